#include "daemon/picture/harbors.h"

#include "daemon/picture/faces.h"
#include "daemon/picture/land.h"
#include "daemon/picture/lettering.h"
#include "daemon/text/catalogue.h"

enum { DARK_TIMBER = 0x4d3116, TIMBER = 0xc08a4d };

struct coord harbor_water(const struct game *g, const struct harbor *harbor)
{
	const struct edge *shore = &g->board.edges[harbor->edge];

	return shore->beside[is_land(g, shore->hexes[0]) ? 1 : 0];
}

bool has_harbor(const struct game *g, hex_id water)
{
	for (int i = 0; i < g->board.harbor_count; i++) {
		if (board_hex_at(&g->board, harbor_water(g, &g->board.harbors[i])) == water)
			return true;
	}
	return false;
}

static bool is_squeezed(const struct canvas *c, const struct harbor *harbor)
{
	return is_crowded(c->art, c->game, board_hex_at(c->board, harbor_water(c->game, harbor)));
}

/* On a hex of the board it leaves room for the letter; beyond the board it hugs the shore. */
struct point harbor_point(const struct canvas *c, const struct harbor *harbor)
{
	const struct game *g = c->game;
	struct coord water = harbor_water(g, harbor);
	struct point at = coord_point(water);

	if (board_hex_at(&g->board, water) == NO_HEX)
		return point_between(edge_point(&g->board, harbor->edge), at, 0.8);
	if (is_squeezed(c, harbor))
		return (struct point){ at.x + 0.14, at.y - 0.44 };
	return (struct point){ at.x + 0.1, at.y };
}

static void paint_piers_of(const struct canvas *c, const struct harbor *harbor)
{
	struct point at = harbor_point(c, harbor);

	for (int end = 0; end < 2; end++) {
		struct point corner =
			corner_point(c->board, c->board->edges[harbor->edge].ends[end]);

		segment(c->cr, at.x, at.y, corner.x, corner.y);
	}
	use_colour(c->cr, DARK_TIMBER, 1);
	cairo_set_line_width(c->cr, 0.17);
	cairo_stroke_preserve(c->cr);
	stroke(c->cr, TIMBER, 0.115);
}

static void paint_harbor(const struct canvas *c, const struct harbor *harbor)
{
	const struct ruleset *rules = c->game->rules;
	bool any = harbor->kind == NO_KIND;
	g_autofree char *rate = words("picture.harbor", NUMBER("rate", harbor_rate(harbor)));

	enter(c->cr, harbor_point(c, harbor), is_squeezed(c, harbor) ? 0.76 : 1);
	if (any) {
		slab(c->cr, 0, 0, 0.64, 0.46, 0.14);
		fill_rimmed(c->cr, WHITE, DARK_TIMBER, 0.03);
		letter(c->cr, (struct point){ 0, 0 }, rate,
		       (struct lettering){ 0.32, INK, .room = 0.56 });
	} else {
		const struct terrain_art *terrain =
			terrain_art(c->art, terrain_of_kind(rules, harbor->kind));

		slab(c->cr, 0, 0, 0.68, 0.76, 0.14);
		fill_rimmed(c->cr, WHITE, DARK_TIMBER, 0.03);
		slab(c->cr, 0, -0.135, 0.62, 0.43, 0.11);
		fill(c->cr, terrain->colour);
		paint_emblem(c, terrain, (struct point){ 0, -0.135 }, 0.24);
		letter(c->cr, (struct point){ 0, 0.225 }, rate,
		       (struct lettering){ 0.28, INK, .room = 0.56 });
	}
	cairo_restore(c->cr);
}

void paint_piers(const struct canvas *c)
{
	for (int i = 0; i < c->board->harbor_count; i++)
		paint_piers_of(c, &c->board->harbors[i]);
}

void paint_harbors(const struct canvas *c)
{
	for (int i = 0; i < c->board->harbor_count; i++)
		paint_harbor(c, &c->board->harbors[i]);
}
