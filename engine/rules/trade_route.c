/* S7 and S13: a road and a ship are joined only by their owner's building. */
#include "engine/rules/modules.h"

const struct reason why_links_apart = {
	"links_apart",
	"S7: a road and a ship are joined only by the seat's building",
};

static bool parts_links(const struct game *g, int seat, corner_id corner)
{
	return !has_building_at(g, seat, corner);
}

static bool leads_to(const struct game *g, struct piece link, corner_id corner)
{
	const edge_id *edges = g->board.corners[corner].edges;

	if (is_building(g, corner) || opponent_stands_at(g, link.owner, corner))
		return g->corners[corner].owner == link.owner;
	for (int i = 0; i < 3; i++) {
		if (edges[i] != NO_EDGE && g->edges[edges[i]].owner == link.owner &&
		    g->edges[edges[i]].type == link.type)
			return true;
	}
	return false;
}

static struct verdict check_joined(const struct game *g, const struct move *m)
{
	if (m->rule != &move_road && m->rule != &move_ship)
		return ALLOWED;
	struct piece link = { piece_built_by(g->rules, m->rule), m->seat };
	const corner_id *ends = g->board.edges[m->edge].ends;

	if (leads_to(g, link, ends[0]) || leads_to(g, link, ends[1]))
		return ALLOWED;
	return REFUSED(why_links_apart, .edge = m->edge, .piece = link.type,
	               .corner = ends[!may_lay_from(g, m->seat, ends[0])]);
}

const struct rule_module module_trade_route = {
	.check_move = check_joined,
	.parts_links = parts_links,
};
