/* I3 to I5: jungle in the north, coast in the south, and land between. */
#include "base/array.h"
#include "engine/games/classic/classic.h"
#include "engine/games/inca/modules.h"
#include "engine/layout.h"

static const int rows[] = { 5, 6, 7, 6, 5 };

/* Hexes by their ids, which follow reading order. */
static const hex_id jungle[] = { 0, 1, 2, 3, 4, 10 };
static const hex_id land[] = { 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23 };
static const hex_id coast[] = { 24, 25, 26, 27, 28 };
static const hex_id jungle_and_fish[] = { 0, 1, 2, 3, 4, 10, 24, 26, 28 };

static const uint8_t jungle_terrains[COUNT_OF(jungle)] = {
	INCA_COCA, INCA_COCA, INCA_COCA, INCA_FEATHERS, INCA_FEATHERS, INCA_FEATHERS,
};
static const uint8_t land_terrains[COUNT_OF(land)] = {
	INCA_WOOD,   INCA_WOOD,   INCA_WOOD,   INCA_WOOD, INCA_STONE, INCA_STONE,
	INCA_STONE,  INCA_WOOL,   INCA_WOOL,   INCA_WOOL, INCA_WOOL,  INCA_POTATO,
	INCA_POTATO, INCA_POTATO, INCA_POTATO, INCA_ORE,  INCA_ORE,   INCA_ORE,
};
static const uint8_t goods_tokens[COUNT_OF(jungle_and_fish)] = { 3, 4, 5, 5, 6, 8, 9, 10, 11 };

static bool is_land(const struct board *b, hex_id hex)
{
	return hex != NO_HEX && b->hexes[hex].terrain < INCA_RESOURCES;
}

bool inca_has_edge(const struct board *b, hex_id one, hex_id other)
{
	return is_land(b, one) || is_land(b, other);
}

void inca_deal(struct setup *setup, struct chance *chance)
{
	struct board *b = &setup->board;

	layout_rows(b, rows, COUNT_OF(rows));
	layout_terrains(b, jungle, jungle_terrains, COUNT_OF(jungle), chance);
	layout_terrains(b, land, land_terrains, COUNT_OF(land), chance);
	for (int i = 0; i < COUNT_OF(coast); i++)
		b->hexes[coast[i]].terrain = i % 2 ? INCA_WATER : INCA_FISH;
	layout_join(b, inca_has_edge);
	do {
		layout_tokens(b, land, classic_tokens, COUNT_OF(land), chance);
		layout_tokens(b, jungle_and_fish, goods_tokens, COUNT_OF(jungle_and_fish), chance);
	} while (setup->options.reds == REDS_APART && layout_reds_touch(b));
}
