#include "daemon/games/armed/art.h"

#include <math.h>

#include "daemon/picture/emblems.h"
#include "daemon/picture/lettering.h"
#include "daemon/picture/pieces.h"
#include "daemon/text/catalogue.h"
#include "engine/games/armed/battle.h"

static void emblem_unknown(cairo_t *cr)
{
	letter(cr, (struct point){ 0, 0 }, "?", (struct lettering){ 2.2, 0x857c68 });
}

static const struct terrain_art terrains[] = {
	{ "homeland", 0xc9c1ad, 0x808080, emblem_unknown },
	{ 0 },
};

/* Wider than a road, which may be built along it. */
static void paint_canal(const struct canvas *c, const struct canal *canal)
{
	struct point at = point_between(hex_point(c->board, canal->banks[0]),
	                                hex_point(c->board, canal->banks[1]), 0.5);

	cairo_rectangle(c->cr, at.x - 0.26, at.y - 0.6, 0.52, 1.2);
	fill(c->cr, WHITE);
	slab(c->cr, at.x, at.y, 0.44, 1.6, 0.2);
	fill(c->cr, blend(SEA, INK, 0.25));
}

/* A battle that still waits to be fought is white. */
static void paint_battle_burst(const struct canvas *c, hex_id hex)
{
	enum { RAYS = 12 };
	bool raging = battle_of(c->game)->hex == hex;

	enter(c->cr, hex_point(c->board, hex), 1);
	for (int i = 0; i < 2 * RAYS; i++) {
		double reach = i % 2 ? 0.72 : 0.98;

		cairo_line_to(c->cr, reach * sin(i * M_PI / RAYS), reach * cos(i * M_PI / RAYS));
	}
	cairo_close_path(c->cr);
	fill_rimmed(c->cr, raging ? HIGHLIGHT : WHITE, raging ? 0xb30d16 : INK, 0.04);
	cairo_restore(c->cr);
}

static void paint_on_ground(const struct canvas *c)
{
	for (int i = 0; i < CANALS; i++)
		paint_canal(c, &canals[i]);
	for (hex_set contested = contested_hexes(c->game); contested;)
		paint_battle_burst(c, take_hex(&contested));
}

static bool has_units(const struct game *g, hex_id hex)
{
	return units_at(g, NORTH, hex) || units_at(g, SOUTH, hex);
}

static char *seat_note(const struct game *g, int seat)
{
	const struct battle *battle = battle_of(g);

	if (battle->hex == NO_HEX || g->winner != NO_SEAT)
		return words("picture.armed.lost", NUMBER("count", units_lost(g, seat)));
	return words(seat == g->turn ? "picture.armed.attacks" : "picture.armed.defends",
	             TEXT("hex", hex_label(battle->hex).text),
	             NUMBER("round", MIN(battle->round, ROUNDS)));
}

static const struct column column_gold = { "picture.armed.gold", gold_of };
static const struct column column_forces = { "picture.armed.army", army_size, holds_army_award };

const struct art art_armed = {
	.rules = &ruleset_armed,
	.terrains = terrains,
	.columns = (const struct column *const[]){ &column_cards, &column_dev, &column_gold,
	                                           &column_forces, &column_route, NULL },
	.is_crowded = has_units,
	.note = seat_note,
	.paint_gauge = paint_reserve,
	.paint_on_ground = paint_on_ground,
	.paint_over_pieces = paint_counters,
	.sketch = sketch_forces,
	.sketch_key = sketch_unit_list,
};
