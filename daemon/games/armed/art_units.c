#include "daemon/games/armed/art.h"
#include "daemon/picture/lettering.h"
#include "daemon/picture/marks.h"
#include "daemon/picture/pieces.h"
#include "daemon/text/catalogue.h"
#include "engine/games/armed/units.h"

#define COUNTER_WIDTH 0.58
#define COUNTER_HEIGHT 0.66

/* Outlines add to the path, within 1 of the origin across and 0.6 up and down. */
static void outline_plane(cairo_t *cr)
{
	polygon(cr, 1, 0, 0.78, 0.13, 0.36, 0.13, -0.14, 0.7, -0.38, 0.7, -0.14, 0.13, -0.6, 0.1,
	        -0.82, 0.36, -1, 0.36, -0.88, 0, -1, -0.36, -0.82, -0.36, -0.6, -0.1, -0.14, -0.13,
	        -0.38, -0.7, -0.14, -0.7, 0.36, -0.13, 0.78, -0.13);
}

static void outline_battleship(cairo_t *cr)
{
	polygon(cr, -1, 0.14, -0.55, 0.14, -0.55, -0.14, -0.36, -0.14, -0.36, -0.44, -0.14, -0.44,
	        -0.14, -0.14, 0, -0.14, 0, -0.64, 0.18, -0.64, 0.18, -0.14, 0.44, -0.14, 0.44, 0.14,
	        1.05, 0.08, 0.72, 0.54, -0.84, 0.54);
}

static void outline_tank(cairo_t *cr)
{
	slab(cr, -0.05, 0.3, 1.8, 0.52, 0.26);
	slab(cr, -0.15, -0.28, 0.9, 0.46, 0.16);
	cairo_rectangle(cr, 0.2, -0.38, 0.82, 0.17);
}

static void outline_soldier(cairo_t *cr)
{
	disc(cr, 0, -0.32, 0.32);
	cairo_rectangle(cr, -0.44, -0.34, 0.88, 0.13);
	polygon(cr, -0.38, 0.08, 0.38, 0.08, 0.62, 0.6, -0.62, 0.6);
	polygon(cr, -0.92, -0.56, -0.8, -0.6, -0.5, 0.5, -0.68, 0.5);
}

static void (*const outlines[UNIT_TYPES])(cairo_t *) = {
	[AIR] = outline_plane,
	[BATTLESHIP] = outline_battleship,
	[ARMOR] = outline_tank,
	[INFANTRY] = outline_soldier,
};

static void paint_outline(cairo_t *cr, int unit, struct point at, double size, uint32_t colour)
{
	enter(cr, at, size);
	outlines[type_of(unit)](cr);
	fill(cr, colour);
	cairo_restore(cr);
}

/* Around the origin. Its foot wears its owner's pattern, as a building's plinth does. */
static void paint_counter(const struct canvas *c, int seat, int unit)
{
	const struct player_style *style = player_style_of(c->scene, seat);
	uint32_t ink = ink_on(style->colour);
	char strength[] = { '0' + unit_of(c->game, seat, unit)->strength, '\0' };

	slab(c->cr, 0, 0, COUNTER_WIDTH, COUNTER_HEIGHT, 0.05);
	fill_rimmed(c->cr, style->colour, INK, 0.028);
	paint_outline(c->cr, unit, (struct point){ -0.11, -0.19 }, 0.16, ink);
	letter(c->cr, (struct point){ 0, 0.075 }, unit_names[unit],
	       (struct lettering){ 0.3, ink, .room = COUNTER_WIDTH });
	paint_pattern(c->cr, style, (struct point){ 0, 0.265 }, COUNTER_WIDTH - 0.04, 0.14);

	slab(c->cr, 0.185, -0.195, 0.21, 0.27, 0.04);
	fill_rimmed(c->cr, PAPER, INK, 0.02);
	letter(c->cr, (struct point){ 0.185, -0.195 }, strength, (struct lettering){ 0.29, INK });
}

struct place {
	int seat, unit;
};

/* The north's come first. Returns how many there are. */
static int units_in(const struct game *g, hex_id hex, struct place out[SIDES * UNITS])
{
	int count = 0;

	for (int seat = 0; seat < SIDES; seat++) {
		for (int unit = 0; unit < UNITS; unit++) {
			if (unit_of(g, seat, unit)->hex == hex)
				out[count++] = (struct place){ seat, unit };
		}
	}
	return count;
}

static void paint_row(const struct canvas *c, const struct place units[], int count,
                      struct point middle, double scale)
{
	for (int i = 0; i < count; i++) {
		double x = (i - (count - 1) / 2.0) * (COUNTER_WIDTH + 0.05) * scale;

		enter(c->cr, (struct point){ middle.x + x, middle.y }, scale);
		paint_counter(c, units[i].seat, units[i].unit);
		cairo_restore(c->cr);
	}
}

/* A larger battle takes the whole hex, a row for each side, and pushes its letter aside. */
static void paint_battle(const struct canvas *c, hex_id hex, const struct place units[], int count)
{
	int north = units_at(c->game, NORTH, hex);
	struct point label = { -0.7, 0 };

	slab(c->cr, 0.06, 0, 1.18, 1.3, 0.1);
	slab(c->cr, label.x, label.y, 0.46, 0.42, 0.08);
	fill_rimmed(c->cr, HIGHLIGHT, INK, 0.03);
	paint_row(c, units, north, (struct point){ 0.07, -0.315 }, 0.87);
	paint_row(c, units + north, count - north, (struct point){ 0.07, 0.315 }, 0.87);
	paint_hex_label(c, hex, label, HIGHLIGHT);
}

void paint_counters(const struct canvas *c)
{
	for (int hex = 0; hex < c->board->hex_count; hex++) {
		struct place units[SIDES * UNITS];
		int count = units_in(c->game, hex, units);

		enter(c->cr, hex_point(c->board, hex), 1);
		if (count > MAX_STACK)
			paint_battle(c, hex, units, count);
		else
			paint_row(c, units, count, (struct point){ 0, 0.26 },
			          count == 1 ? 1.12 : 1);
		cairo_restore(c->cr);
	}
}

double paint_reserve(const struct canvas *c, int seat)
{
	const double step = 50;
	g_autofree char *heading = words("picture.armed.reserve");
	double x = 0;

	for (int unit = 0; unit < UNITS; unit++) {
		const struct unit *state = unit_of(c->game, seat, unit);

		if (state->hex != NO_HEX || state->captured)
			continue;
		if (x == 0)
			x = 0.7 * step + letter(c->cr, (struct point){ 0, 0 }, heading,
			                        (struct lettering){ 26, WHITE, .from_left = true });
		paint_outline(c->cr, unit, (struct point){ x, 0 }, 21, WHITE);
		x += step;
	}
	return x;
}
