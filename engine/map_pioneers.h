/*
 * engine/map_pioneers.h: a .game file of Pioneers as it is written, which keeps a map together with
 * its rules. map_pioneers_read.c reads it, and map_pioneers.c makes a map of ours from it.
 */
#pragma once

#include "engine/map_internal.h"

enum { MAX_SIDE = 32, MAX_CHITS = MAX_SIDE * MAX_SIDE, UNNUMBERED = -1 };

enum pioneers_number {
	PLAYERS,
	POINTS,
	BANK,
	BRIDGES,
	WALLS,
	SEVENS,
	IGNORED,
	STOCK, /* one for each piece */
	DECK = STOCK + MAP_PIECES, /* one for each development card */
	FURTHER_POINT_CARDS = DECK + DEV_CARDS,
	NUMBERS = FURTHER_POINT_CARDS + 4,
};

enum pioneers_flag { DEALS, STRICT_TRADE, SHUFFLED, PIRATE, LATE_WIN, DRAWN_DICE, FLAGS };

struct pioneers_file {
	struct map *map;
	struct map_size *size;
	int line;
	int numbers[NUMBERS];
	bool flags[FLAGS];
	uint8_t chits[MAX_CHITS];
	int chit_count, chits_line;

	bool is_drawing;
	int rows;
	/* Of each hex: its place in the dealing order, and whether shuffling leaves it alone. */
	int order[MAP_MAX_HEXES];
	bool pinned[MAP_MAX_HEXES];
	uint8_t barred[MAP_MAX_HEXES]; /* a bit for each corner that takes no draft settlement */
};

/* Fills `f`, and puts the words, hexes and harbors into `map`, which must have been begun. */
bool pioneers_read(const char *text, struct map *map, struct pioneers_file *f, struct error *err);
