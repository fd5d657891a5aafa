/*
 * daemon/play/arguments.h: reads the present command's arguments. Each function runs the parser of
 * the like name in daemon/parse/, and refuses the command if that fails.
 */
#pragma once

#include "daemon/parse/cards.h"
#include "daemon/parse/players.h"
#include "daemon/play/context.h"
#include "daemon/text/word_lists.h"

bool read_cards(struct context *ctx, const char *text, struct typed_cards *out);
bool read_swap(struct context *ctx, const char *text, struct typed_cards *give,
               struct typed_cards *get);
bool read_kind(struct context *ctx, const char *text, int *kind);
bool read_player(struct context *ctx, const char *text, int *seat);
bool read_colour(struct context *ctx, const char *text, enum colour *colour);

/* These fill the place into `m`, whose rule and seat say which places are legal. */
bool read_corner(struct context *ctx, const char *text, struct move *m);
bool read_edge(struct context *ctx, const char *text, struct move *m);
/* Cuts off the next edge's words: up to and including its second number. */
const char *cut_edge(struct context *ctx, const char **args);
/* Moves `*text` past the hex, since a player may follow it. */
bool read_hex(struct context *ctx, const char **text, struct move *m);

/* A game's number, or 0 if `args` are anything else. It refuses nothing. */
int64_t game_number(const char *args);

/* Words the refusal, and returns false. */
bool refuse_words(struct context *ctx, const struct parse_error *err);
