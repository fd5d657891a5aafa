/* adapters/discord/editor.h: changes messages that the bot has sent. */
#pragma once

#include "adapters/discord/bot.h"

struct editor *editor_new(struct bot *bot);
/* Fails the edits under way as unsure. The bot's requests must have been halted. */
void editor_free(struct editor *editor);
/* As `edit` in struct adapter_ops. */
void editor_edit(struct editor *editor, const struct edit *edit, sent_fn *sent, void *arg);
