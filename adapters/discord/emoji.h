/*
 * adapters/discord/emoji.h: the daemon's icons as the application's emoji, which work in every
 * server. One stands beside its word and never replaces it, so a screen reader loses nothing.
 */
#pragma once

#include "adapters/discord/bot.h"

struct emoji *emoji_new(struct bot *bot);
void emoji_free(struct emoji *emoji); /* the bot's requests must have been halted */

/* Looks at what Discord has, and uploads what is missing. Failures are logged. */
void emoji_register(struct emoji *emoji);
/* Does without them until the next start. Returns whether there were any. */
bool emoji_give_up(struct emoji *emoji);

/* The next two accept NULL for `emoji`, and the caller owns what they return. */

/* `markdown` with an icon after each amount of a thing, such as "2 wood". */
char *emoji_add_to(const struct emoji *emoji, const char *markdown);
/* For a button whose label ends with a thing's word; otherwise NULL. */
json_t *emoji_for_label(const struct emoji *emoji, const char *label);

/* The body of a request that makes one. */
json_t *emoji_upload(const char *name, GBytes *png);
