/* Knights, walls, metropolises, ruins and the merchant. Their shapes tell them apart, not colour.
 */
#include <math.h>

#include "daemon/games/knights/art.h"
#include "daemon/picture/pieces.h"

/* A shield with a plume for each point of strength. An active knight has a star behind it. */
static void paint_knight(cairo_t *cr, const struct player_style *style, int strength, bool active)
{
	enum { RAYS = 10 };

	for (int i = 0; active && i < 2 * RAYS; i++) {
		double reach = i % 2 ? 0.52 : 0.37;

		cairo_line_to(cr, reach * sin(i * M_PI / RAYS), reach * cos(i * M_PI / RAYS));
	}
	cairo_close_path(cr);
	fill_rimmed(cr, BRASS, INK, 0.02);
	cairo_move_to(cr, -0.24, -0.18);
	cairo_line_to(cr, 0.24, -0.18);
	cairo_curve_to(cr, 0.26, 0.15, 0.18, 0.3, 0, 0.39);
	cairo_curve_to(cr, -0.18, 0.3, -0.26, 0.15, -0.24, -0.18);
	cairo_close_path(cr);
	fill_piece(cr, style);
	paint_pattern(cr, style, (struct point){ 0, 0.2 }, 0.28, 0.12);
	for (int i = 0; i < strength; i++)
		disc(cr, (i - (strength - 1) / 2.0) * 0.25, -0.31, 0.095);
	fill_rimmed(cr, WHITE, INK, 0.035);
}

#define KNIGHT(name, strength, active) \
	static void name(cairo_t *cr, const struct player_style *style) \
	{ \
		paint_knight(cr, style, strength, active); \
	}

KNIGHT(paint_basic, 1, false)
KNIGHT(paint_strong, 2, false)
KNIGHT(paint_mighty, 3, false)
KNIGHT(paint_active_basic, 1, true)
KNIGHT(paint_active_strong, 2, true)
KNIGHT(paint_active_mighty, 3, true)

static void paint_ruin(cairo_t *cr, const struct player_style *style)
{
	polygon(cr, -0.28, 0.285, -0.28, -0.3, -0.16, -0.18, -0.08, -0.27, 0.03, -0.17, 0.14, -0.24,
	        0.28, -0.1, 0.28, 0.285);
	fill_piece(cr, style);
	paint_pattern(cr, style, (struct point){ 0, 0.215 }, 0.56, 0.14);
}

static void paint_wall(cairo_t *cr)
{
	polygon(cr, -0.5, -0.1, -0.36, -0.1, -0.36, 0.32, 0.36, 0.32, 0.36, -0.1, 0.5, -0.1, 0.5,
	        0.48, -0.5, 0.48);
	fill_rimmed(cr, STONE, INK, 0.035);
	for (int i = -2; i <= 2; i++)
		segment(cr, i * 0.18, 0.33, i * 0.18, 0.48);
	stroke(cr, INK, 0.025);
}

static void paint_crown(cairo_t *cr)
{
	polygon(cr, -0.3, -0.2, -0.38, -0.52, -0.17, -0.39, 0, -0.54, 0.17, -0.39, 0.38, -0.52, 0.3,
	        -0.2);
	fill_rimmed(cr, BRASS, INK, 0.03);
}

static void paint_walled_city(cairo_t *cr, const struct player_style *style)
{
	paint_city(cr, style);
	paint_wall(cr);
}

static void paint_metropolis(cairo_t *cr, const struct player_style *style)
{
	paint_city(cr, style);
	paint_crown(cr);
}

static void paint_walled_metropolis(cairo_t *cr, const struct player_style *style)
{
	paint_walled_city(cr, style);
	paint_crown(cr);
}

const struct piece_art knights_pieces[] = {
	{ "basic_knight", paint_basic, "1." },
	{ "strong_knight", paint_strong, "2." },
	{ "mighty_knight", paint_mighty, "3." },
	{ "ruin", paint_ruin, "[_" },
	{ 0 },
};

const struct piece_art *special_piece(const struct game *g, corner_id corner)
{
	static const struct piece_art active[MIGHTY] = {
		{ NULL, paint_active_basic, "1!" },
		{ NULL, paint_active_strong, "2!" },
		{ NULL, paint_active_mighty, "3!" },
	};
	static const struct piece_art walled = { NULL, paint_walled_city, "{}", .capital = true };
	static const struct piece_art metropolis = { NULL, paint_metropolis, "[^",
		                                     .capital = true };
	static const struct piece_art both = { NULL, paint_walled_metropolis, "{^",
		                               .capital = true };

	if (knight_strength(g, corner))
		return knight_is_active(g, corner) ? &active[knight_strength(g, corner) - 1] : NULL;
	if (metropolis_at(g, corner) != NO_TRACK)
		return has_wall(g, corner) ? &both : &metropolis;
	return has_wall(g, corner) ? &walled : NULL;
}

/* A purse in its holder's colour and pattern, where the robber would stand, or else above. */
void paint_merchant(const struct canvas *c)
{
	const struct knights_state *s = knights_state(c->game);

	if (s->merchant == NO_HEX)
		return;
	const struct player_style *style = player_style_of(c->scene, s->merchant_holder);
	struct point at = robber_point(c->board, s->merchant);

	if (s->merchant == c->game->robber)
		at = (struct point){ at.x - 0.5, at.y - 0.5 };
	enter(c->cr, at, 1.1);
	disc(c->cr, 0, 0.07, 0.2);
	polygon(c->cr, 0, 0, -0.15, -0.25, 0.15, -0.25);
	fill_piece(c->cr, style);
	paint_pattern(c->cr, style, (struct point){ 0, 0.09 }, 0.28, 0.12);
	slab(c->cr, 0, -0.11, 0.24, 0.06, 0.03);
	fill_rimmed(c->cr, BRASS, INK, 0.015);
	cairo_restore(c->cr);
}
