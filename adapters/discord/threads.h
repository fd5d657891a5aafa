/*
 * adapters/discord/threads.h: opens a public thread for a table.
 * The thread starts from a notice in its channel, and has that message's id. Discord knows a notice
 * that is sent again, and a message can start one thread only, so a crash makes no second thread.
 */
#pragma once

#include "adapters/discord/bot.h"

struct threads *threads_new(struct bot *bot);
/* Fails the requests under way as unsure. The bot's requests must have been halted. */
void threads_free(struct threads *threads);

/* Whether the bot may open a thread in `channel`, or beside it if that is a thread. */
bool threads_allowed(const struct bot *bot, snowflake channel);
/* As `open_channel` in struct adapter_ops. */
void threads_open(struct threads *threads, const struct channel_request *request, sent_fn *sent,
                  void *arg);
/* The body of the request that starts one. The caller owns it. */
json_t *thread_payload(const char *name);
