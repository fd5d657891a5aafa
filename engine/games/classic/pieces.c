/* C4 and C10 to C12, and S6: the pieces that are paid for with classic's cards. */
#include "engine/games/classic/classic.h"
#include "engine/rules/sea.h"

const struct piece_kind piece_road = {
	.name = "road",
	.price = { { [WOOD] = 1, [BRICK] = 1 } },
	.supply = 15,
	.on_edge = true,
	.move = &move_road,
};

const struct piece_kind piece_settlement = {
	.name = "settlement",
	.price = { { [WOOD] = 1, [BRICK] = 1, [SHEEP] = 1, [WHEAT] = 1 } },
	.supply = 5,
	.half_points = 2,
	.yield = 1,
	.move = &move_settle,
};

const struct piece_kind piece_city = {
	.name = "city",
	.price = { { [WHEAT] = 2, [ORE] = 3 } },
	.supply = 4,
	.half_points = 4,
	.yield = 2,
	.move = &move_city,
};

const struct piece_kind piece_ship = {
	.name = "ship",
	.price = { { [WOOD] = 1, [SHEEP] = 1 } },
	.supply = 15,
	.on_edge = true,
	.move = &move_ship,
};
