/*
 * daemon/play/questions.h: questions that a player's next whole message answers, with or without
 * the prefix. An answer stands for a command, which is then run as if the player had typed it.
 *
 * A user has one question at a time. It is saved along with its table, so it survives a restart,
 * and it stays even if the command that asked it is refused. It lapses when the game moves on, and
 * when they give a command that is more than a look. The sentence that asks is the caller's to say.
 *
 * A prompt needs none of this: what the game waits for is itself a question, if the command that
 * makes its move has an `answer`.
 */
#pragma once

#include "daemon/play/context.h"

/*
 * Adds one way for `seat` to answer, or for the sender if that is NO_SEAT. The calls within one
 * context make one question. `kind` is
 * "player", "victim", "corner", "edge", "hex", "cards" or "number", or else NAME for one of the
 * phrases in the sentence "answer.NAME". `command` has no prefix, and the answer takes the place of
 * its "{}":
 *
 *     expect_answer(ctx, seat, "player", "robber G {}");
 *     expect_answer(ctx, seat, "yes", "offer wood for ore");
 *
 * An empty `command` only drops the question.
 */
void expect_answer(struct context *ctx, int seat, const char *kind, const char *command);
/* The same for an answer that is just these `words`, which may be a user's. */
void expect_words(struct context *ctx, int seat, const char *words, const char *command);
/* Drops the question that the sender was asked earlier. */
void forget_question(struct context *ctx);
/* Stores the questions that the context has asked, about its table as that now stands. */
void save_questions(struct context *ctx);

/*
 * These return the command that all of the sender's folded `text` stands for, or NULL, and change
 * nothing. For a private answer, `*game` becomes the table that asked.
 */
const char *answer_to_question(struct context *ctx, const char *text, bool has_prefix,
                               int64_t *game);
const char *answer_to_prompt(struct context *ctx, const char *text);
