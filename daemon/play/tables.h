/* daemon/play/tables.h: a glance at every table where the sender has a seat. */
#pragma once

#include "daemon/play/context.h"
#include "daemon/table/replay.h"

struct table_summary {
	int64_t id;
	char channel_name[NAME_BYTES];
	char prefix[sizeof(struct options){ 0 }.prefix];
	const struct ruleset *rules;
	enum phase phase;
	bool paused, unreachable, has_offers, waits_for_sender;
};

/* Of struct table_summary, oldest first. The caller's. */
GArray *tables_of_sender(const struct context *ctx);
/* Whether no table is open in the line's channel, and the sender had a seat at the last one. */
bool sender_played_last_game(const struct context *ctx);
/* Fills in a copy that is never saved. False if the game is damaged or unknown. */
bool read_table(const struct context *ctx, int64_t id, struct table *out);
/* A copy that the context owns, and never saves. NULL if the game is damaged or unknown. */
const struct table *peek_at_table(const struct context *ctx, int64_t id);
/*
 * The stored record of a game, such as last_game_in_channel(), before its first move. The caller
 * frees it. The flood guard charges the sender for it.
 */
struct replay *replay_of_game(struct context *ctx, int64_t id);
