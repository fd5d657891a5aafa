/* What Cities & Knights adds under the board: the barbarians' way, and each player's tracks. */
#include "daemon/games/knights/art.h"
#include "daemon/picture/lettering.h"
#include "daemon/picture/strip.h"
#include "daemon/text/catalogue.h"

enum { WAVES = 0x1d4f78, EMPTY = 0x8b9bb0, DANGER = 0xff7a66, SAFE = 0x8fe3a4 };

void emblem_paper(cairo_t *cr)
{
	polygon(cr, -0.55, -0.75, 0.25, -0.75, 0.55, -0.45, 0.55, 0.75, -0.55, 0.75);
	fill_rimmed(cr, PAPER, INK, 0.07);
	for (int line = -1; line <= 1; line++)
		segment(cr, -0.3, 0.1 + line * 0.32, 0.3, 0.1 + line * 0.32);
	stroke(cr, INK, 0.1);
}

void emblem_cloth(cairo_t *cr)
{
	polygon(cr, -0.3, -0.65, 0, -0.45, 0.3, -0.65, 0.85, -0.3, 0.62, 0.08, 0.42, -0.03, 0.42,
	        0.7, -0.42, 0.7, -0.42, -0.03, -0.62, 0.08, -0.85, -0.3);
	fill_rimmed(cr, PAPER, INK, 0.07);
}

void emblem_coin(cairo_t *cr)
{
	disc(cr, 0, 0, 0.72);
	fill_rimmed(cr, PAPER, INK, 0.07);
	cairo_rectangle(cr, -0.22, -0.22, 0.44, 0.44);
	fill(cr, INK);
}

/* A bar for each level after the commodity's emblem. They are brass for a metropolis's holder. */
static void paint_track(const struct canvas *c, int seat, enum track track)
{
	const struct terrain_art *art = kind_art(c->art, KIND_PAPER + (int)track);
	bool holds = metropolis_holder(c->game, track) == seat;
	int reached = domain_of(c->game, seat)->levels[track];

	slab(c->cr, 85, 0, 174, 30, 8);
	fill(c->cr, blend(art->colour, INK, 0.45));
	enter(c->cr, (struct point){ 18, 0 }, 16);
	art->emblem(c->cr);
	cairo_restore(c->cr);
	for (int level = 1; level <= TOP_LEVEL; level++) {
		double x = 24 + 26 * level;

		if (holds && level == reached)
			polygon(c->cr, x - 12, -12, x - 6, -2, x, -13, x + 6, -2, x + 12, -12,
			        x + 10, 11, x - 10, 11);
		else
			slab(c->cr, x, 0, level <= reached ? 20 : 8, level <= reached ? 20 : 8, 4);
		fill(c->cr, level > reached ? EMPTY : holds ? BRASS : WHITE);
	}
}

double paint_tracks(const struct canvas *c, int seat)
{
	const double step = 184;

	for (int track = 0; track < TRACKS; track++) {
		enter(c->cr, (struct point){ track * step, 0 }, 1);
		paint_track(c, seat, track);
		cairo_restore(c->cr);
	}
	return TRACKS * step;
}

static void paint_longship(cairo_t *cr, double x)
{
	enter(cr, (struct point){ x, 3 }, 24);
	polygon(cr, -1.1, -0.1, -0.7, 0.35, 0.7, 0.35, 1.1, -0.1, 0.65, 0.85, -0.65, 0.85);
	fill_rimmed(cr, 0x8a5a2b, INK, 0.07);
	polygon(cr, -0.55, -1.05, 0.55, -1.05, 0.7, 0.15, -0.7, 0.15);
	fill_rimmed(cr, WHITE, INK, 0.07);
	cairo_rectangle(cr, -0.4, -1.05, 0.25, 1.2);
	cairo_rectangle(cr, 0.15, -1.05, 0.25, 1.2);
	fill(cr, 0xd8232f);
	cairo_restore(cr);
}

/* The ship sails from the left over seven steps to the island, and the two strengths follow. */
void paint_barbarians(const struct canvas *c)
{
	const double first = 36, step = 44, text = first + BARBARIAN_STEPS * step + 34;
	int taken = knights_state(c->game)->barbarian_steps;
	int strength = barbarian_strength(c->game), defence = total_defence(c->game);
	g_autofree char *sides =
		words(defence < strength ? "picture.knights.losing" : "picture.knights.holding",
	              NUMBER("strength", strength), NUMBER("defence", defence));

	cairo_rectangle(c->cr, 0, -PANEL_HEIGHT / 2.0, STRIP_WIDTH, PANEL_HEIGHT);
	fill(c->cr, WAVES);
	for (int i = taken + 1; i < BARBARIAN_STEPS; i++)
		disc(c->cr, first + i * step, 4, 8);
	fill(c->cr, WHITE);
	hexagon(c->cr, (struct point){ first + BARBARIAN_STEPS * step, 0 }, 21);
	fill(c->cr, SAND);
	paint_longship(c->cr, first + taken * step);
	letter(c->cr, (struct point){ text, 0 }, sides,
	       (struct lettering){ 32, defence < strength ? DANGER : SAFE, STRIP_WIDTH - text - 10,
	                           .from_left = true });
}
