/* daemon/narration/coaching.h: words what a review has found. The narrator has the finding's view.
 */
#pragma once

#include "daemon/narration/narrator.h"
#include "engine/players/review/judge.h"

enum { MOST_MOVES_TOLD = 6 }; /* of a better way */

/* What to type for a move. That stands in for it if there is no sentence "review.move.MOVE". */
typedef const char *spell_fn(const struct narrator *, const struct move *);

/* `rank` is 1 for the costliest. */
void tell_mistake(const struct narrator *n, struct post *post, const struct finding *finding,
                  int rank, spell_fn *spell);
void tell_good_move(const struct narrator *n, struct post *post, const struct finding *finding,
                    spell_fn *spell);
