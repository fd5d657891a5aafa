/*
 * tests/fuzz/fuzz.h: what the libFuzzer targets share. Each takes its corpus folder as its last
 * argument, and puts its own seeds there, so that they never fall behind the formats.
 */
#pragma once

#include "adapters/adapter.h"
#include "engine/game.h"
#include "engine/games/list.h"

/* Each target defines these two. */
void fuzz_sow(void);
void fuzz_one(const char *data, size_t size);

void fuzz_seed(const char *text);
/* JSON written with 'single quotes', which read better in C. */
void fuzz_seed_json(const char *text);
/* Takes `line`. */
void fuzz_add_line(GString *text, char *line);
/* The lines of an input. The caller frees them with g_strfreev(). */
char **fuzz_lines(const char *data, size_t size);
/* It checks that all that it hears is UTF-8, and keeps nothing. */
struct chat_sink *fuzz_sink(void);

/* Deals a game of `rulesets[rules]`, for one of the numbers of players that it takes. */
void fuzz_deal(struct setup *out, int rules, struct chance *chance);
/* Plays a random move, with its chance, and leaves it in `*played`. False if there is none. */
bool fuzz_play(struct game *g, struct chance *chance, struct move *played);
