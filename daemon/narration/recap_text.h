/* daemon/narration/recap_text.h: a recap in sentences, for those who cannot see its picture. */
#pragma once

#include "daemon/narration/narrator.h"
#include "daemon/table/recap.h"

/* The narrator's view is of the game as the recap leaves it. */
void tell_recap(const struct narrator *n, struct post *post, const struct recap *recap);
/* A short description of the picture. */
void tell_recap_alt_text(const struct narrator *n, struct post *post, const struct recap *recap);
