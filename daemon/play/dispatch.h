/* daemon/play/dispatch.h: from a line to the commands in it. */
#pragma once

#include "daemon/play/command.h"

enum { MAX_COMMAND_CHARACTERS = 500, MAX_CHAIN = 10 };

/* A line that was meant for the bot. */
struct request {
	const char *text; /* folded, without the prefix; the context owns it */
	int64_t game; /* that "at GAME" names, or 0 */
	int stamp; /* that "at GAME.STAMP" names, or -1 */
	int turn; /* that "at GAME/TURN" names, or -1 */
	const struct command *first; /* NULL where it only resembles one */
	bool is_answer; /* to a question, and `text` is the command that it stands for */
	bool too_long;
};

/* Takes the table of the line's channel. Returns false for other talk, which gets no answer. */
bool read_request(struct context *ctx, struct request *out);
/* Finds the table that a private request is for. Returns false once it has worded a refusal. */
bool find_table(struct context *ctx, const struct request *request);
/* Runs its commands up to the first refusal. */
void run_request(struct context *ctx, const struct request *request);

/* Moves `*text` past a prefix that works here, if it starts with one. */
bool skip_any_prefix(const struct context *ctx, const char **text);
/* The command that the first word of `text` is a slip away from, or NULL. */
const char *nearest_command(const struct context *ctx, const char *text);
