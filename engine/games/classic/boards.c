/* C1 to C3, C23 and C25: the classic boards. */
#include "base/array.h"
#include "engine/games/classic/classic.h"
#include "engine/layout.h"

struct harbor_site {
	struct coord beside[2];
	int8_t kind; /* on the fixed frame */
};

struct island {
	const int *rows;
	const uint8_t *terrains, *tokens;
	const struct harbor_site *harbors;
	int row_count, harbor_count;
};

const uint8_t classic_tokens[CLASSIC_TOKENS] = {
	5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11,
};

static const int small_rows[] = { 3, 4, 5, 4, 3 };
/* These two are the beginner board, in reading order. */
static const uint8_t small_terrains[] = {
	ORE,  SHEEP, WOOD, WHEAT, BRICK, SHEEP, BRICK, WHEAT, WOOD,  DESERT,
	WOOD, ORE,   WOOD, ORE,   WHEAT, SHEEP, BRICK, WHEAT, SHEEP,
};
static const uint8_t beginner_tokens[] = {
	10, 2, 9, 12, 6, 4, 10, 9, 11, 0, 3, 8, 8, 3, 4, 5, 5, 6, 11,
};
static const struct harbor_site small_harbors[] = {
	{ { { 0, -2 }, { 0, -3 } }, NO_KIND }, { { { 1, -2 }, { 2, -3 } }, WHEAT },
	{ { { 2, -1 }, { 3, -2 } }, ORE },     { { { 2, 0 }, { 3, 0 } }, NO_KIND },
	{ { { 1, 1 }, { 1, 2 } }, SHEEP },     { { { -1, 2 }, { -1, 3 } }, NO_KIND },
	{ { { -2, 2 }, { -3, 3 } }, NO_KIND }, { { { -2, 1 }, { -3, 1 } }, BRICK },
	{ { { -1, -1 }, { -2, -1 } }, WOOD },
};

static const struct island small_island = {
	.rows = small_rows,
	.terrains = small_terrains,
	.tokens = classic_tokens,
	.harbors = small_harbors,
	.row_count = COUNT_OF(small_rows),
	.harbor_count = COUNT_OF(small_harbors),
};

static const int large_rows[] = { 3, 4, 5, 6, 5, 4, 3 };
static const uint8_t large_terrains[] = {
	WOOD,  WOOD,  WOOD,  WOOD,  WOOD,  WOOD,  BRICK, BRICK, BRICK,  BRICK,
	BRICK, SHEEP, SHEEP, SHEEP, SHEEP, SHEEP, SHEEP, WHEAT, WHEAT,  WHEAT,
	WHEAT, WHEAT, WHEAT, ORE,   ORE,   ORE,   ORE,   ORE,   DESERT, DESERT,
};
static const uint8_t large_tokens[] = {
	2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 8, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 11, 12, 12,
};
static const struct harbor_site large_harbors[] = {
	{ { { 0, -3 }, { 0, -4 } }, NO_KIND }, { { { 1, -3 }, { 2, -4 } }, SHEEP },
	{ { { 2, -2 }, { 3, -3 } }, NO_KIND }, { { { 2, -1 }, { 3, -1 } }, BRICK },
	{ { { 1, 1 }, { 2, 1 } }, NO_KIND },   { { { 0, 2 }, { 0, 3 } }, WOOD },
	{ { { -2, 3 }, { -2, 4 } }, SHEEP },   { { { -3, 3 }, { -4, 4 } }, NO_KIND },
	{ { { -3, 1 }, { -4, 2 } }, WHEAT },   { { { -3, 0 }, { -4, 0 } }, NO_KIND },
	{ { { -2, -1 }, { -2, -2 } }, ORE },
};

static const struct island large_island = {
	.rows = large_rows,
	.terrains = large_terrains,
	.tokens = large_tokens,
	.harbors = large_harbors,
	.row_count = COUNT_OF(large_rows),
	.harbor_count = COUNT_OF(large_harbors),
};

static const int huge_rows[] = { 3, 4, 5, 6, 7, 6, 5, 4, 3 };
static const uint8_t huge_terrains[] = {
	WOOD,  WOOD,  WOOD,  WOOD,  WOOD,  WOOD,  WOOD,  WOOD,   BRICK,  BRICK,  BRICK,
	BRICK, BRICK, BRICK, BRICK, SHEEP, SHEEP, SHEEP, SHEEP,  SHEEP,  SHEEP,  SHEEP,
	SHEEP, SHEEP, WHEAT, WHEAT, WHEAT, WHEAT, WHEAT, WHEAT,  WHEAT,  WHEAT,  WHEAT,
	ORE,   ORE,   ORE,   ORE,   ORE,   ORE,   ORE,   DESERT, DESERT, DESERT,
};
static const uint8_t huge_tokens[] = {
	2, 2, 3, 3, 3, 3, 4, 4, 4, 4,  4,  5,  5,  5,  5,  5,  6,  6,  6,  6,
	8, 8, 8, 8, 9, 9, 9, 9, 9, 10, 10, 10, 10, 10, 11, 11, 11, 11, 12, 12,
};
/* None lies at either end of the middle row, where it would make the picture wider. */
static const struct harbor_site huge_harbors[] = {
	{ { { 2, -4 }, { 2, -5 } }, NO_KIND },   { { { 3, -4 }, { 4, -4 } }, WOOD },
	{ { { 3, -2 }, { 4, -3 } }, NO_KIND },   { { { 3, -1 }, { 4, -1 } }, SHEEP },
	{ { { 2, 1 }, { 3, 1 } }, BRICK },       { { { 1, 2 }, { 1, 3 } }, NO_KIND },
	{ { { -1, 4 }, { 0, 4 } }, WHEAT },      { { { -2, 4 }, { -2, 5 } }, NO_KIND },
	{ { { -3, 4 }, { -4, 4 } }, ORE },       { { { -3, 2 }, { -4, 3 } }, NO_KIND },
	{ { { -3, 1 }, { -4, 1 } }, SHEEP },     { { { -2, -1 }, { -3, -1 } }, WOOD },
	{ { { -1, -2 }, { -1, -3 } }, NO_KIND }, { { { 1, -4 }, { 0, -4 } }, WHEAT },
};

static const struct island huge_island = {
	.rows = huge_rows,
	.terrains = huge_terrains,
	.tokens = huge_tokens,
	.harbors = huge_harbors,
	.row_count = COUNT_OF(huge_rows),
	.harbor_count = COUNT_OF(huge_harbors),
};

/* One for each of the rule set's boxes. */
static const struct island *const islands[] = { &small_island, &large_island, &huge_island };

static void shuffle_terrains(struct board *b, const struct island *island, struct chance *chance)
{
	hex_id all[MAX_HEXES];

	for (int hex = 0; hex < MAX_HEXES; hex++)
		all[hex] = hex;
	layout_terrains(b, all, island->terrains, b->hex_count, chance);
}

static void shuffle_tokens(struct setup *setup, const struct island *island, struct chance *chance)
{
	struct board *b = &setup->board;
	hex_id producing[MAX_HEXES];
	int count = 0;

	for (int hex = 0; hex < b->hex_count; hex++) {
		if (b->hexes[hex].terrain != DESERT)
			producing[count++] = hex;
	}
	do
		layout_tokens(b, producing, island->tokens, count, chance);
	while (setup->options.reds == REDS_APART && layout_reds_touch(b));
}

static void deal_token(struct hex *hex, int *dealt)
{
	if (hex->terrain != DESERT && *dealt < CLASSIC_TOKENS)
		hex->number = classic_tokens[(*dealt)++];
}

/* Sides are numbered clockwise, so the way round a ring takes them in falling order. */
static void deal_spiral(struct board *b, struct chance *chance)
{
	int outwards = chance->below(chance, 6), dealt = 0;
	hex_id centre = board_hex_at(b, (struct coord){ 0, 0 });

	for (int ring = 2; ring > 0; ring--) {
		hex_id hex = centre;

		for (int step = 0; step < ring; step++)
			hex = b->hex_links[hex].neighbours[outwards];
		for (int step = 0; step < 6 * ring; step++) {
			deal_token(&b->hexes[hex], &dealt);
			hex = b->hex_links[hex].neighbours[(outwards + 10 - step / ring) % 6];
		}
	}
	deal_token(&b->hexes[centre], &dealt);
}

static void deal_beginner(struct board *b)
{
	for (int hex = 0; hex < COUNT_OF(small_terrains); hex++) {
		b->hexes[hex].terrain = small_terrains[hex];
		b->hexes[hex].number = beginner_tokens[hex];
	}
}

static void deal_harbors(struct board *b, const struct island *island, bool shuffled,
                         struct chance *chance)
{
	uint8_t order[MAX_HARBORS];

	for (int i = 0; i < MAX_HARBORS; i++)
		order[i] = i;
	if (shuffled)
		chance_shuffle(chance, order, island->harbor_count);
	for (int i = 0; i < island->harbor_count; i++)
		layout_harbor(b, island->harbors[i].beside, island->harbors[order[i]].kind);
}

void classic_deal(struct setup *setup, struct chance *chance)
{
	const struct island *island =
		islands[ruleset_box(&ruleset_classic, setup->players) - ruleset_classic.boxes];
	int style = island == &small_island ? setup->options.board : BOARD_RANDOM;
	struct board *b = &setup->board;

	layout_rows(b, island->rows, island->row_count);
	layout_join(b, ruleset_classic.has_edge);
	if (style == BOARD_BEGINNER)
		deal_beginner(b);
	else
		shuffle_terrains(b, island, chance);
	if (style == BOARD_SPIRAL)
		deal_spiral(b, chance);
	else if (style == BOARD_RANDOM)
		shuffle_tokens(setup, island, chance);
	deal_harbors(b, island,
	             style != BOARD_BEGINNER && setup->options.harbors == HARBORS_SHUFFLED, chance);

	setup->robber = 0;
	while (b->hexes[setup->robber].terrain != DESERT)
		setup->robber++;
}

/* Chosen by trial, so that each seat wins about equally often (docs/figures.md). */
const struct starting_place *classic_starting_places(const struct game *g, int seat)
{
	static const struct starting_place on_wheat_9[] = { { 13, 8 }, { 33, 27 } };
	static const struct starting_place on_sheep_11[] = { { 45, 41 }, { 14, 9 } };
	static const struct starting_place on_ore_3[] = { { 44, 40 }, { 34, 28 } };
	static const struct starting_place on_brick_5[] = { { 36, 31 }, { 43, 47 } };
	static const struct starting_place *const by_players[][4] = {
		[2] = { on_ore_3, on_brick_5 },
		[3] = { on_wheat_9, on_ore_3, on_brick_5 },
		[4] = { on_wheat_9, on_sheep_11, on_ore_3, on_brick_5 },
	};

	if (g->options.board != BOARD_BEGINNER || g->player_count >= COUNT_OF(by_players))
		return NULL;
	return by_players[g->player_count][seat];
}
