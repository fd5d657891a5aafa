/* daemon/play/dispatch.h: from a line to the commands in it. */
#pragma once

#include "daemon/play/meaning.h"

/* A line that was meant for the bot. */
struct request {
	const char *text; /* folded, without the prefix; the context owns it */
	int64_t game; /* that "at GAME" names, or 0 */
	int stamp; /* that "at GAME.STAMP" names, or -1 */
	int turn; /* that "at GAME/TURN" names, or -1 */
	const struct command *first; /* NULL where it only resembles one */
	bool is_answer; /* to a question, and `text` is the command that it stands for */
	bool unfinished; /* it is still being typed, so it is not tried anywhere */
	bool too_long;
};

/* Takes the table of the line's channel. Returns false for other talk, which gets no answer. */
bool read_request(struct context *ctx, struct request *out);
/* Runs its commands up to the first refusal. */
void run_request(struct context *ctx, const struct request *request);

struct trial {
	const struct command *command; /* NULL if it is not understood, or needs no table */
	bool accepted;
	const struct post *refusal; /* the context owns it */
};

/* How the request's first command would fare at the table `game`. Nothing of it lasts. */
struct trial try_request(const struct context *ctx, int64_t game, const struct request *request);
