/* daemon/narration/refusals.h: words a refusal: the rule, the facts and a way forward. */
#pragma once

#include "daemon/narration/game_ui.h"

/*
 * Beside the blanks of its facts, "refusal.NAME" may have {instead}, for tell_other_sites().
 * "refusal.NAME.COMMAND" replaces it where the way forward depends on the command that was typed.
 */
void tell_refusal(const struct narrator *n, struct post *post, const struct move *m,
                  const struct verdict *verdict);
/* Says where such a move could go, as "where.MOVE" with {sites}, or else "nowhere.MOVE". */
void tell_other_sites(const struct narrator *n, struct post *post, const struct move *m);
