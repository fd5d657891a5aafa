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
static const uint8_t goods_tokens[COUNT_OF(jungle_and_fish)] = { 3, 4, 5, 9, 6, 8, 9, 10, 11 };
static const uint8_t goods_tokens_of_revision_1[] = { 3, 4, 5, 5, 6, 8, 9, 10, 11 };

/* The board that the rulebook prints for beginners, in reading order, and each seat's pieces. */
static const struct {
	uint8_t terrain, number;
} printed_hexes[] = {
	{ INCA_FEATHERS, 8 }, { INCA_COCA, 11 },   { INCA_FEATHERS, 10 }, { INCA_COCA, 5 },
	{ INCA_FEATHERS, 4 }, { INCA_WOOD, 2 },    { INCA_WOOD, 9 },      { INCA_STONE, 4 },
	{ INCA_ORE, 9 },      { INCA_WOOD, 6 },    { INCA_COCA, 9 },      { INCA_STONE, 11 },
	{ INCA_POTATO, 6 },   { INCA_POTATO, 10 }, { INCA_WOOL, 12 },     { INCA_WOOL, 3 },
	{ INCA_POTATO, 5 },   { INCA_POTATO, 3 },  { INCA_WOOL, 4 },      { INCA_WOOD, 5 },
	{ INCA_STONE, 8 },    { INCA_ORE, 11 },    { INCA_ORE, 8 },       { INCA_WOOL, 10 },
	{ INCA_FISH, 6 },     { INCA_WATER, 0 },   { INCA_FISH, 3 },      { INCA_WATER, 0 },
	{ INCA_FISH, 9 },
};
static const struct starting_place printed_places[][2] = {
	{ { 35, 27 }, { 44, 51 } },
	{ { 39, 46 }, { 7, 1 } },
	{ { 23, 16 }, { 8, 14 } },
	{ { 29, 36 }, { 9, 15 } },
};

bool inca_is_land(const struct board *b, hex_id hex)
{
	return hex != NO_HEX && b->hexes[hex].terrain < INCA_RESOURCES;
}

bool inca_has_edge(const struct board *b, hex_id one, hex_id other)
{
	return inca_is_land(b, one) || inca_is_land(b, other);
}

static void deal_printed(struct board *b)
{
	for (int hex = 0; hex < COUNT_OF(printed_hexes); hex++) {
		b->hexes[hex].terrain = printed_hexes[hex].terrain;
		b->hexes[hex].number = printed_hexes[hex].number;
	}
	layout_join(b, inca_has_edge);
}

static void deal_random(struct board *b, const struct options *o, struct chance *chance)
{
	const uint8_t *tokens = o->revision == 1 ? goods_tokens_of_revision_1 : goods_tokens;

	layout_terrains(b, jungle, jungle_terrains, COUNT_OF(jungle), chance);
	layout_terrains(b, land, land_terrains, COUNT_OF(land), chance);
	for (int i = 0; i < COUNT_OF(coast); i++)
		b->hexes[coast[i]].terrain = i % 2 ? INCA_WATER : INCA_FISH;
	layout_join(b, inca_has_edge);
	do {
		layout_tokens(b, land, classic_tokens, COUNT_OF(land), chance);
		layout_tokens(b, jungle_and_fish, tokens, COUNT_OF(jungle_and_fish), chance);
	} while (o->reds == REDS_APART && layout_reds_touch(b));
}

void inca_deal(struct setup *setup, struct chance *chance)
{
	layout_rows(&setup->board, rows, COUNT_OF(rows));
	if (setup->options.board == BOARD_BEGINNER)
		deal_printed(&setup->board);
	else
		deal_random(&setup->board, &setup->options, chance);
}

const struct starting_place *inca_starting_places(const struct game *g, int seat)
{
	return g->options.board == BOARD_BEGINNER ? printed_places[seat] : NULL;
}
