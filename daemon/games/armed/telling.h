/* daemon/games/armed/telling.h: how Armed Settlers is told, for its edition to gather. */
#pragma once

#include "daemon/edition.h"

extern const struct telling armed_tellings[]; /* events.c */
extern const struct explanation armed_explanations[]; /* refusals.c */
extern const struct prompt armed_prompts[]; /* prompts.c */

/* reports.c */
void armed_list_seat(const struct voice *v, struct list *list, int seat);
void armed_tell_status(const struct voice *v, struct post *post);
void armed_tell_board(const struct voice *v, struct post *post);
void armed_tell_hand(const struct voice *v, struct post *post);
void armed_tell_costs(const struct voice *v, struct post *post);
