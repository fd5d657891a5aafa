#include "daemon/picture/land.h"

#include <math.h>

#include "daemon/picture/lettering.h"
#include "daemon/picture/marks.h"
#include "daemon/text/catalogue.h"

#define TILE 0.925 /* the radius of a hex, less the path around it */

enum { RED_TOKEN = 0xb30d16, BEST_ODDS = 5 };

static bool is_land(const struct game *g, hex_id hex)
{
	return hex != NO_HEX && !g->rules->terrains[g->board.hexes[hex].terrain].water;
}

struct coord offshore(const struct game *g, edge_id edge)
{
	const struct edge *shore = &g->board.edges[edge];

	return shore->beside[is_land(g, shore->hexes[0]) ? 1 : 0];
}

static struct point harbor_point(const struct game *g, const struct harbor *harbor)
{
	return point_between(edge_point(&g->board, harbor->edge),
	                     coord_point(offshore(g, harbor->edge)), 0.8);
}

struct box land_extent(const struct game *g)
{
	struct box box = { INFINITY, INFINITY, -INFINITY, -INFINITY };

	for (int hex = 0; hex < g->board.hex_count; hex++)
		box_include(&box, hex_point(&g->board, hex), HEX_WIDTH / 2 + 0.06,
		            is_land(g, hex) ? 1.4 : 1.06);
	for (int corner = 0; corner < g->board.corner_count; corner++)
		box_include(&box, corner_point(&g->board, corner), 0.6, 0.55);
	for (int i = 0; i < g->board.harbor_count; i++)
		box_include(&box, harbor_point(g, &g->board.harbors[i]), 0.43, 0.5);
	return box;
}

/* Waves lie where further hexes would, clear of the board. */
static void paint_sea(const struct canvas *c, struct box sea)
{
	cairo_rectangle(c->cr, sea.left, sea.top, sea.right - sea.left, sea.bottom - sea.top);
	fill(c->cr, SEA);
	for (int r = (int)floor(sea.top / 1.5); r * 1.5 < sea.bottom; r++) {
		int first = (int)floor(sea.left / HEX_WIDTH - r / 2.0);

		for (int q = first; (q + r / 2.0) * HEX_WIDTH < sea.right; q++) {
			struct point at = coord_point((struct coord){ q, r });

			if (board_hex_at(c->board, (struct coord){ q, r }) != NO_HEX)
				continue;
			cairo_move_to(c->cr, at.x - 0.3, at.y);
			for (int i = 0; i < 2; i++)
				cairo_rel_curve_to(c->cr, 0.08, 0.1, 0.22, 0.1, 0.3, 0);
		}
	}
	stroke(c->cr, SHALLOWS, 0.045);
}

/* A band of `colour` around all the land, `width` wide. */
static void paint_shore(const struct canvas *c, uint32_t colour, double width)
{
	for (int hex = 0; hex < c->board->hex_count; hex++) {
		if (!is_land(c->game, hex))
			continue;
		for (int side = 0; side < 6; side++) {
			double from = (side - 1.5) * M_PI / 3, to = from + M_PI / 3;
			struct point at = hex_point(c->board, hex);

			if (!is_land(c->game, c->board->hexes[hex].neighbours[side]))
				segment(c->cr, at.x + cos(from), at.y + sin(from), at.x + cos(to),
				        at.y + sin(to));
		}
	}
	stroke(c->cr, colour, 2 * width);
}

static void paint_tile(cairo_t *cr, struct point at, uint32_t colour)
{
	const double side = HEX_WIDTH / 2;

	hexagon(cr, at, 1.02);
	fill(cr, SAND);
	hexagon(cr, at, TILE);
	fill(cr, colour);

	enter(cr, at, TILE);
	cairo_move_to(cr, -side, 0.3);
	cairo_curve_to(cr, -0.3, 0.05, 0.3, 0.4, side, 0.12);
	cairo_line_to(cr, side, 0.5);
	cairo_line_to(cr, 0, 1);
	cairo_line_to(cr, -side, 0.5);
	fill(cr, blend(colour, INK, 0.1));
	cairo_restore(cr);
}

/* Over the tile at the origin. Darkening it all would make one terrain look like another. */
static void paint_hatching(cairo_t *cr, uint32_t colour)
{
	cairo_save(cr);
	hexagon(cr, (struct point){ 0, 0 }, TILE);
	cairo_clip(cr);
	for (int i = -4; i <= 4; i++)
		segment(cr, i * 0.3 - 1, 1, i * 0.3 + 1, -1);
	stroke(cr, colour, 0.1);
	cairo_restore(cr);
}

void paint_emblem(cairo_t *cr, const struct terrain_art *terrain, struct point at, double size)
{
	if (!terrain->emblem)
		return;
	enter(cr, at, size);
	terrain->emblem(cr);
	cairo_restore(cr);
}

/* The number, over a dot for each of the 36 rolls that make it. */
static void paint_token(cairo_t *cr, int number)
{
	int odds = token_odds(number);
	uint32_t ink = odds == BEST_ODDS ? RED_TOKEN : INK;
	char text[8];

	disc(cr, 0, 0.03, 0.365);
	use_colour(cr, INK, 0.3);
	cairo_fill(cr);
	disc(cr, 0, 0, 0.355);
	fill(cr, PAPER);

	g_snprintf(text, sizeof text, "%d", number);
	letter(cr, (struct point){ 0, -0.06 }, text, (struct lettering){ 0.45, ink, .room = 0.54 });
	for (int i = 0; i < odds; i++)
		disc(cr, (i - (odds - 1) / 2.0) * 0.092, 0.195, 0.035);
	fill(cr, ink);
}

static void paint_hex(const struct canvas *c, hex_id id)
{
	const struct hex *hex = &c->board->hexes[id];
	const struct terrain_art *terrain = terrain_art(c->game->rules, hex->terrain);
	bool robbed = c->game->robber == id;
	uint32_t ground = terrain->colour;
	struct point at = hex_point(c->board, id);

	if (is_land(c->game, id))
		paint_tile(c->cr, at, ground);
	enter(c->cr, at, 1);
	if (robbed && hex->number)
		paint_hatching(c->cr, blend(ground, INK, 0.3));
	paint_emblem(c->cr, terrain, (struct point){ 0, hex->number ? -0.39 : -0.1 }, 0.345);
	if (hex->number) {
		enter(c->cr, (struct point){ 0, 0.22 }, 1);
		paint_token(c->cr, hex->number);
		cairo_restore(c->cr);
	}
	paint_hex_label(c, id, (struct point){ -0.54, -0.03 }, ground);
	cairo_restore(c->cr);
}

static void paint_piers(const struct canvas *c, const struct harbor *harbor)
{
	struct point at = harbor_point(c->game, harbor);

	for (int end = 0; end < 2; end++) {
		struct point corner =
			corner_point(c->board, c->board->edges[harbor->edge].ends[end]);

		segment(c->cr, at.x, at.y, corner.x, corner.y);
	}
	use_colour(c->cr, 0x4d3116, 1);
	cairo_set_line_width(c->cr, 0.17);
	cairo_stroke_preserve(c->cr);
	stroke(c->cr, 0xc08a4d, 0.115);
}

static void paint_harbor(const struct canvas *c, const struct harbor *harbor)
{
	const struct ruleset *rules = c->game->rules;
	bool any = harbor->kind == NO_KIND;
	g_autofree char *rate = words("picture.harbor", NUMBER("rate", any ? 3 : 2));

	enter(c->cr, harbor_point(c->game, harbor), 1);
	if (any) {
		slab(c->cr, 0, 0, 0.64, 0.46, 0.14);
		fill_rimmed(c->cr, WHITE, 0x4d3116, 0.03);
		letter(c->cr, (struct point){ 0, 0 }, rate,
		       (struct lettering){ 0.32, INK, .room = 0.56 });
	} else {
		const struct terrain_art *terrain =
			terrain_art(rules, terrain_of_kind(rules, harbor->kind));

		slab(c->cr, 0, 0, 0.68, 0.76, 0.14);
		fill_rimmed(c->cr, WHITE, 0x4d3116, 0.03);
		slab(c->cr, 0, -0.135, 0.62, 0.43, 0.11);
		fill(c->cr, terrain->colour);
		paint_emblem(c->cr, terrain, (struct point){ 0, -0.135 }, 0.24);
		letter(c->cr, (struct point){ 0, 0.225 }, rate,
		       (struct lettering){ 0.28, INK, .room = 0.56 });
	}
	cairo_restore(c->cr);
}

static void paint_water_hexes(const struct canvas *c)
{
	for (int hex = 0; hex < c->board->hex_count; hex++) {
		if (is_land(c->game, hex))
			continue;
		hexagon(c->cr, hex_point(c->board, hex), 0.965);
		fill(c->cr, terrain_art(c->game->rules, c->board->hexes[hex].terrain)->colour);
	}
}

void paint_land(const struct canvas *c, struct box sea)
{
	paint_sea(c, sea);
	paint_shore(c, SHALLOWS, 0.42);
	paint_water_hexes(c);
	for (int i = 0; i < c->board->harbor_count; i++)
		paint_piers(c, &c->board->harbors[i]);
	paint_shore(c, SAND, 0.13);
	for (int hex = 0; hex < c->board->hex_count; hex++)
		paint_hex(c, hex);
	for (int i = 0; i < c->board->harbor_count; i++)
		paint_harbor(c, &c->board->harbors[i]);
}
