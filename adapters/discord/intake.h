/*
 * adapters/discord/intake.h: hands remarks to the daemon, each once and in the order they were
 * made. While a shard is down or a backlog is being fetched, the bot is offline and remarks are
 * held, as an earlier one may be yet to come. Then all are sorted and heard, and the bot goes
 * online.
 */
#pragma once

#include "adapters/discord/bot.h"
#include "adapters/discord/remark.h"

struct intake *intake_new(struct bot *bot);
/* The bot's requests must have been halted. */
void intake_free(struct intake *intake);

bool intake_is_online(const struct intake *intake);
/* Takes over `remark`. */
void intake_take(struct intake *intake, struct remark *remark);
/* Keeps the bot offline until the promise is kept, with a remark or with NULL. */
void intake_promise(struct intake *intake);
void intake_keep_promise(struct intake *intake, struct remark *remark);
/* The daemon's ways to finish `remark`. Returns how many. */
int intake_complete(struct intake *intake, const struct remark *remark, struct completion *out,
                    int most);

void intake_connected(struct intake *intake); /* every shard is live */
/* One is not. It was last heard from at `heard_at` on the loop's clock. */
void intake_disconnected(struct intake *intake, uint64_t heard_at);
void intake_new_session(struct intake *intake);
void intake_guild_returned(struct intake *intake);
