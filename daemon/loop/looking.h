/*
 * daemon/loop/looking.h: answers commands that change nothing, such as `!status`, while the
 * database cannot be written.
 */
#pragma once

#include "daemon/loop/platform.h"

/* One block of memory with all its strings, which the caller frees. */
struct line *line_copy(const struct line *line);
/*
 * Plays a line whose commit has failed again, on what is on disk, since its first answer may tell
 * of a move that was then undone. Returns false, and says nothing, if the line would change
 * anything.
 */
bool answer_without_saving(struct platform *p, const struct line *line, struct line_ref *line_ref);
