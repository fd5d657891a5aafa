#include "daemon/picture/land.h"

#include <math.h>

#include "daemon/picture/harbors.h"
#include "engine/rules/sea.h"

#define TILE 0.925 /* the radius of a hex, less the path around it */

bool is_land(const struct game *g, hex_id hex)
{
	return !is_water(g, hex) && !is_fog(g, hex);
}

struct box land_extent(const struct canvas *c)
{
	const struct game *g = c->game;
	struct box box = { INFINITY, INFINITY, -INFINITY, -INFINITY };

	for (int hex = 0; hex < g->board.hex_count; hex++)
		box_include(&box, hex_point(&g->board, hex), HEX_WIDTH / 2 + 0.06,
		            is_land(g, hex) ? 1.4 : 1.06);
	for (int corner = 0; corner < g->board.corner_count; corner++)
		box_include(&box, corner_point(&g->board, corner), 0.6, 0.55);
	for (int i = 0; i < g->board.harbor_count; i++)
		box_include(&box, harbor_point(c, &g->board.harbors[i]), 0.43, 0.5);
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

static bool is_on_board(const struct game *g, hex_id hex)
{
	return hex != NO_HEX;
}

/* A band around the land, but not where an `inland` hex lies beside it. */
static void paint_shore(const struct canvas *c, bool (*inland)(const struct game *, hex_id),
                        uint32_t colour, double width)
{
	for (int hex = 0; hex < c->board->hex_count; hex++) {
		if (!is_land(c->game, hex))
			continue;
		for (int side = 0; side < 6; side++) {
			double from = (side - 1.5) * M_PI / 3, to = from + M_PI / 3;
			struct point at = hex_point(c->board, hex);

			if (!inland(c->game, c->board->hex_links[hex].neighbours[side]))
				segment(c->cr, at.x + cos(from), at.y + sin(from), at.x + cos(to),
				        at.y + sin(to));
		}
	}
	stroke(c->cr, colour, 2 * width);
}

static void paint_tile(cairo_t *cr, const struct design *design)
{
	uint32_t colour = ((const struct terrain_art *)design->subject)->colour;
	const struct point at = { 0, 0 };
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

static void paint_land_hex(const struct canvas *c, hex_id id)
{
	const struct hex *hex = &c->board->hexes[id];
	const struct terrain_art *terrain = terrain_art(c->art, hex->terrain);

	enter(c->cr, hex_point(c->board, id), 1);
	paint_sprite(c->sprites, c->cr, (struct design){ paint_tile, terrain, .reach = 1.04 });
	if (c->game->robber == id && hex->number)
		paint_hatching(c->cr, blend(terrain->colour, INK, 0.3));
	cairo_restore(c->cr);
}

static void paint_water_hexes(const struct canvas *c)
{
	for (int hex = 0; hex < c->board->hex_count; hex++) {
		if (is_land(c->game, hex))
			continue;
		hexagon(c->cr, hex_point(c->board, hex), 0.965);
		fill(c->cr, terrain_art(c->art, c->board->hexes[hex].terrain)->colour);
	}
}

void paint_land(const struct canvas *c, struct box sea)
{
	paint_sea(c, sea);
	paint_shore(c, is_on_board, SHALLOWS, 0.42);
	paint_water_hexes(c);
	paint_piers(c);
	paint_shore(c, is_land, SAND, 0.13);
	for (int hex = 0; hex < c->board->hex_count; hex++) {
		if (is_land(c->game, hex))
			paint_land_hex(c, hex);
	}
}
