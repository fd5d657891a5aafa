/* The terrains, pieces and columns that a game gets where its own art has none. */
#include "daemon/picture/art.h"
#include "daemon/picture/emblems.h"
#include "daemon/picture/pieces.h"

int army_cards_played(const struct game *g, int seat)
{
	return g->players[seat].played[DEV_KNIGHT];
}

int route_length(const struct game *g, int seat)
{
	return g->players[seat].route_length;
}

bool holds_army_award(const struct game *g, int seat)
{
	return g->awards[AWARD_ARMY] == seat;
}

bool holds_route_award(const struct game *g, int seat)
{
	return g->awards[AWARD_ROUTE] == seat;
}

const struct column column_cards = { "picture.cards", game_hand_size };
const struct column column_dev = { "picture.dev", game_dev_count };
const struct column column_army = { "picture.army", army_cards_played, holds_army_award };
const struct column column_route = { "picture.route", route_length, holds_route_award };

static const struct terrain_art terrains[] = {
	{ "wood", 0x2f7a47, 0x2e8b4f, emblem_trees },
	{ "brick", 0xc4663c, 0xc45a2c, emblem_bricks },
	{ "sheep", 0xa5d064, 0x6a9a1f, emblem_sheep },
	{ "wheat", 0xf2c744, 0xab8400, emblem_wheat },
	{ "ore", 0x9ca7b8, 0x74809a, emblem_mountains },
	{ "desert", 0xdcc79a, 0x96825a, emblem_cactus },
	{ "gold", 0x7b4f1d, 0xb8800f, emblem_coins },
	{ "fog", 0xc9d6e2, 0x808080, emblem_cloud },
	{ 0 },
};

static const struct piece_art pieces[] = {
	{ "road", paint_road },
	{ "ship", paint_ship, "()" },
	{ "settlement", paint_settlement, "[]" },
	{ "city", paint_city, "[]", .capital = true },
	{ 0 },
};

const struct art art_shared = {
	.terrains = terrains,
	.pieces = pieces,
	.columns = (const struct column *const[]){ &column_cards, &column_dev, &column_army,
	                                           &column_route, NULL },
};
