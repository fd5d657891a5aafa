/* daemon/games/armed/wording.h: how Armed Settlers is told, for its game UI to gather. */
#pragma once

#include "daemon/narration/game_ui.h"

extern const struct event_wording armed_event_wordings[]; /* events.c */
extern const struct refusal_wording armed_refusal_wordings[]; /* refusals.c */
extern const struct prompt armed_prompts[]; /* prompts.c */

/* status.c */
void armed_list_seat(const struct narrator *n, struct list *list, int seat);
void armed_tell_status(const struct narrator *n, struct post *post);
void armed_tell_board(const struct narrator *n, struct post *post);
void armed_tell_hand(const struct narrator *n, struct post *post);
void armed_tell_costs(const struct narrator *n, struct post *post);
