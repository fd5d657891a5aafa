/* engine/games/armed/map.h: the one map (A1 to A4), and sets of its hexes. */
#pragma once

#include "engine/games/armed/armed.h"

typedef uint64_t hex_set;

enum { MAP_HEXES = 55, CANALS = 2, HOME_SETTLEMENTS = 3, HOME_SHIPS = 2, GOLD_HEX = MAP_HEXES / 2 };

struct canal {
	hex_id banks[2], mouths[2];
};

extern const struct canal canals[CANALS];

/* Empty for NO_HEX. */
static inline hex_set hex_bit(hex_id hex)
{
	return hex < MAP_HEXES ? (hex_set)1 << hex : 0;
}

static inline bool has_hex(hex_set set, hex_id hex)
{
	return set & hex_bit(hex);
}

static inline hex_id first_hex(hex_set set)
{
	return set ? __builtin_ctzll(set) : NO_HEX;
}

/* Removes the first hex of the set, and returns it. */
static inline hex_id take_hex(hex_set *set)
{
	hex_id hex = first_hex(*set);

	*set &= *set - 1;
	return hex;
}

static inline int count_hexes(hex_set set)
{
	return __builtin_popcountll(set);
}

static inline bool is_sea(const struct board *b, hex_id hex)
{
	return b->hexes[hex].terrain == TERRAIN_SEA;
}

hex_set sea_hexes(const struct board *b);
hex_set hexes_next_to(const struct board *b, hex_id hex);
hex_set hexes_around(const struct board *b, corner_id corner);
hex_set hexes_beside(const struct board *b, edge_id edge);
hex_set island_hexes(const struct board *b); /* the gold too */
/* Whether the corner touches the centre island, where alone new settlements may go. */
bool is_on_island(const struct board *b, corner_id corner);

/* The south's hexes mirror the north's, in the same order. */
hex_id homeland_hex(int seat, int index);
hex_set homeland_hexes(int seat);
hex_id home_waters(int seat); /* the sea hex at the forward settlement */
/* The starting roads meet there. The settlements are its neighbours. */
corner_id home_junction(const struct board *b, int seat);

/* The starting ships lead from the forward settlement to the island. */
edge_id home_ship_edge(const struct board *b, int seat, int index);

/* For the rule set. */
void map_deal(struct setup *setup, struct chance *chance);
bool map_has_edge(const struct board *b, hex_id one, hex_id other);
const char *map_fault(const struct board *b);
