/* S6, S8 and A8: ships need sea, and roads and settlements need land. */
#include "engine/rules/modules.h"

const struct reason why_road_at_sea = { "road_at_sea", "S6, A8: a road needs land on one side" };
const struct reason why_ship_on_land = { "ship_on_land", "S6, A8: a ship needs sea on one side" };
const struct reason why_corner_at_sea = { "corner_at_sea", "S8, A8: a settlement needs land" };

const struct move_rule move_ship = {
	.name = "ship",
	.fields = fields_at_edge,
	.when = WHEN_ACTING | WHEN_SPECIAL | WHEN_FREE_ROAD,
	.check = check_link,
	.check_means = check_piece_means,
	.apply = apply_build,
	.list = list_links,
};

static struct verdict check_ground(const struct game *g, const struct move *m)
{
	if (m->rule == &move_road && wet_sides(g, m->edge) == 2)
		return REFUSED(why_road_at_sea, .edge = m->edge);
	if (m->rule == &move_ship && wet_sides(g, m->edge) == 0)
		return REFUSED(why_ship_on_land, .edge = m->edge);
	if (m->rule == &move_settle && touches_no_land(g, m->corner))
		return REFUSED(why_corner_at_sea, .corner = m->corner);
	return ALLOWED;
}

const struct rule_module module_ships = {
	.moves = MOVES(&move_ship),
	.check_move = check_ground,
};
