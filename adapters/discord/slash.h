/* adapters/discord/slash.h: the daemon's commands as Discord's slash commands. */
#pragma once

#include "adapters/discord/bot.h"

enum { SLASH_MAX_CHOICES = 25 };

/* Looks at what Discord has, and replaces it only if it differs. Failures are logged. */
void slash_register(struct bot *bot);

/* The caller owns these two. */
json_t *slash_definitions(const struct command_info *commands);
json_t *slash_choices(const struct completion *completions, int count);
/*
 * Clients sometimes submit a completion's label in place of its value. If that is what the slash
 * command in `line` holds, this gives its text with the value, which the caller frees; or else
 * NULL.
 */
char *slash_resolve_label(struct chat_sink *sink, const struct line *line);
/* Whether `registered`, in any order and with whatever Discord adds, says what `wanted` does. */
bool slash_same(const json_t *wanted, const json_t *registered);
