#include "daemon/picture/pieces.h"

#include <math.h>

#include "daemon/picture/lettering.h"

#define RIM 0.032

static const struct player_style player_styles[COLOURS] = {
	[COLOUR_RED] = { 0xd8232f, PATTERN_PLAIN, 0xe03535 },
	[COLOUR_BLUE] = { 0x1c56d6, PATTERN_LINE, 0x3b78f0 },
	[COLOUR_WHITE] = { 0xffffff, PATTERN_BARS, 0 },
	[COLOUR_ORANGE] = { 0xff9a1f, PATTERN_DOTS, 0xd07000 },
	[COLOUR_GREEN] = { 0x0b8a4d, PATTERN_BLOCK, 0x14984f },
	[COLOUR_PURPLE] = { 0x7a2fb8, PATTERN_DOTS, 0xa558e0 },
	[COLOUR_CYAN] = { 0x5fe3ec, PATTERN_LINE, 0x0e97a5 },
	[COLOUR_MAGENTA] = { 0xff8ad8, PATTERN_BLOCK, 0xd83fb4 },
};

const struct player_style *player_style_of(const struct scene *scene, int seat)
{
	return &player_styles[scene->seats[seat].colour];
}

void paint_pattern(cairo_t *cr, const struct player_style *style, struct point at, double length,
                   double height)
{
	int count = (int)lround(length / height);

	if (style->pattern == PATTERN_LINE)
		slab(cr, at.x, at.y, length - height / 3, height * 0.36, height * 0.18);
	if (style->pattern == PATTERN_BLOCK)
		cairo_rectangle(cr, at.x - height * 0.55, at.y - height / 2, height * 1.1, height);
	for (int i = 0; i < count; i++) {
		double x = at.x + (i - (count - 1) / 2.0) * length / count;

		if (style->pattern == PATTERN_BARS)
			cairo_rectangle(cr, x - height * 0.18, at.y - height / 2, height * 0.36,
			                height);
		else if (style->pattern == PATTERN_DOTS)
			disc(cr, x, at.y, height * 0.29);
	}
	fill(cr, ink_on(style->colour));
}

void fill_piece(cairo_t *cr, const struct player_style *style)
{
	use_colour(cr, WHITE, 1);
	cairo_set_line_width(cr, 3.6 * RIM);
	cairo_stroke_preserve(cr);
	fill_rimmed(cr, style->colour, INK, RIM);
}

void paint_road(cairo_t *cr, const struct player_style *style)
{
	cairo_rectangle(cr, -0.4, -0.09, 0.8, 0.18);
	fill_piece(cr, style);
	paint_pattern(cr, style, (struct point){ 0, 0 }, 0.56, 0.18);
}

/* The boat stays upright, whichever way its edge runs. */
void paint_ship(cairo_t *cr, const struct player_style *style)
{
	cairo_matrix_t matrix;

	cairo_rectangle(cr, -0.4, -0.03, 0.8, 0.06);
	fill_rimmed(cr, style->colour, INK, 0.02);

	cairo_get_matrix(cr, &matrix);
	cairo_rotate(cr, -atan2(matrix.yx, matrix.xx));
	polygon(cr, 0.03, -0.31, 0.22, 0, 0.03, 0);
	polygon(cr, -0.02, -0.24, -0.02, 0, -0.18, 0);
	fill_rimmed(cr, WHITE, INK, 0.024);
	polygon(cr, -0.26, 0.04, 0.26, 0.04, 0.17, 0.21, -0.17, 0.21);
	fill_piece(cr, style);
	paint_pattern(cr, style, (struct point){ 0, 0.125 }, 0.34, 0.15);
}

/* Finishes a building whose outline is the path. It stands on a plinth that looks like a road. */
static void paint_walls(cairo_t *cr, const struct player_style *style, double width)
{
	fill_piece(cr, style);
	paint_pattern(cr, style, (struct point){ 0, 0.215 }, width, 0.14);
	cairo_rectangle(cr, -width / 2, 0.13, width, 0.018);
	fill(cr, INK);
}

void paint_settlement(cairo_t *cr, const struct player_style *style)
{
	polygon(cr, 0, -0.36, 0.28, -0.12, 0.22, -0.12, 0.22, 0.285, -0.22, 0.285, -0.22, -0.12,
	        -0.28, -0.12);
	paint_walls(cr, style, 0.44);
}

void paint_city(cairo_t *cr, const struct player_style *style)
{
	polygon(cr, -0.31, 0.285, -0.31, -0.3, -0.19, -0.3, -0.19, -0.2, -0.1, -0.2, -0.1, -0.38,
	        0.1, -0.38, 0.1, -0.2, 0.19, -0.2, 0.19, -0.3, 0.31, -0.3, 0.31, 0.285);
	paint_walls(cr, style, 0.62);
}

struct point robber_point(const struct board *b, hex_id hex)
{
	struct point middle = hex_point(b, hex);

	return (struct point){ middle.x + 0.54, middle.y };
}

void paint_robber(cairo_t *cr, struct point at, bool recent)
{
	enter(cr, at, 1);
	cairo_move_to(cr, 0, -0.42);
	cairo_curve_to(cr, 0.15, -0.36, 0.21, -0.18, 0.13, -0.06);
	cairo_curve_to(cr, 0.21, 0.02, 0.23, 0.2, 0.24, 0.34);
	cairo_line_to(cr, -0.24, 0.34);
	cairo_curve_to(cr, -0.23, 0.2, -0.21, 0.02, -0.13, -0.06);
	cairo_curve_to(cr, -0.21, -0.18, -0.15, -0.36, 0, -0.42);
	cairo_close_path(cr);
	fill_rimmed(cr, 0x12161d, recent ? HIGHLIGHT : WHITE, recent ? 2 * RIM : RIM);
	oval(cr, -0.06, -0.19, 0.046, 0.026, 20);
	oval(cr, 0.06, -0.19, 0.046, 0.026, -20);
	fill(cr, WHITE);
	cairo_restore(cr);
}

/* Lights up the path, to show the last move. */
static void glow(cairo_t *cr)
{
	fill_rimmed(cr, HIGHLIGHT, INK, 0.018);
}

static void paint_piece_design(cairo_t *cr, const struct design *design)
{
	const struct piece_art *art = design->subject;

	art->paint(cr, design->variant);
}

static void paint_piece(const struct canvas *c, const struct piece_art *art, int owner)
{
	paint_sprite(
		c->sprites, c->cr,
		(struct design){ paint_piece_design, art, player_style_of(c->scene, owner), 0.55 });
}

static void paint_edge(const struct canvas *c, edge_id edge)
{
	struct piece piece = c->game->edges[edge];

	enter(c->cr, edge_point(c->board, edge), 1);
	cairo_rotate(c->cr, edge_angle(c->board, edge));
	if (c->scene->recent.edges[edge]) {
		slab(c->cr, 0, 0, 1.04, 0.48, 0.2);
		glow(c->cr);
	}
	paint_piece(c, piece_art(c->art, piece.type), piece.owner);
	cairo_restore(c->cr);
}

static void paint_corner(const struct canvas *c, corner_id corner)
{
	struct piece piece = c->game->corners[corner];
	const struct player_style *style = player_style_of(c->scene, piece.owner);
	struct lettering number = { 0.29, ink_on(style->colour), .room = 0.42 };

	enter(c->cr, corner_point(c->board, corner), 1);
	if (c->scene->recent.corners[corner]) {
		disc(c->cr, 0, 0, 0.48);
		glow(c->cr);
	}
	paint_piece(c, building_art(c->art, c->game, corner), piece.owner);
	letter(c->cr, (struct point){ 0, -0.025 }, corner_label(corner).text, number);
	cairo_restore(c->cr);
}

void paint_pieces(const struct canvas *c)
{
	for (int edge = 0; edge < c->board->edge_count; edge++) {
		if (c->game->edges[edge].type != PIECE_NONE)
			paint_edge(c, edge);
	}
	for (int corner = 0; corner < c->board->corner_count; corner++) {
		if (c->game->corners[corner].type != PIECE_NONE)
			paint_corner(c, corner);
	}
	if (c->game->robber != NO_HEX)
		paint_robber(c->cr, robber_point(c->board, c->game->robber),
		             c->scene->recent.hexes[c->game->robber]);
}
