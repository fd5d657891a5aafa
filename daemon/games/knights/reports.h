/* daemon/games/knights/reports.h: what Cities & Knights adds to events, hands and looks. */
#pragma once

#include "daemon/narration/game_ui.h"
#include "engine/games/knights/moves.h"

/* "Science 2" */
struct post *next_level_phrase(const struct narrator *n, int seat, enum track track);
/* How far off they are, the two strengths, and what an attack would do now. */
void tell_barbarians(const struct narrator *n, struct post *post);

/* The members of the game's UI that have the like names. */
int own_blanks(const struct narrator *n, const struct facts *f, const char *sentence,
               struct blank out[]);
void list_domain(const struct narrator *n, struct list *list, int seat);
void tell_knights_board(const struct narrator *n, struct post *post);
void tell_knights_hand(const struct narrator *n, struct post *post);
void tell_knights_costs(const struct narrator *n, struct post *post);
bool tell_card_rule(const struct narrator *n, struct post *post, const char *text);
