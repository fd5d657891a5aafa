#include "daemon/picture/charts.h"

#include <math.h>

#include "daemon/picture/names.h"
#include "daemon/picture/strip.h"
#include "daemon/picture/symbols.h"
#include "daemon/text/catalogue.h"

enum { TITLE_HEIGHT = 52, AXIS_HEIGHT = 36, KEY_ROW = 30, SYMBOL = 10 };
/* The two charts over the turns have the same edges, and their keys stand to the right. */
enum { PLOT_LEFT = 56, PLOT_RIGHT = 540, KEY_LEFT = 572, KEY_FIGURE = 756 };
enum { DICE_PLOT_HEIGHT = 124 };

void paint_seat_key(cairo_t *cr, const struct scene *scene, int seat, struct point at, double room)
{
	g_autofree char *name = shown_name(scene, seat);

	paint_symbol(cr, scene, seat, at, SYMBOL);
	cairo_save(cr);
	cairo_rectangle(cr, at.x, at.y - KEY_ROW / 2.0 - 2, room + 4 * SYMBOL, KEY_ROW + 4);
	cairo_clip(cr); /* some letters are far taller than a row */
	letter(cr, (struct point){ at.x + 2 * SYMBOL, at.y }, name,
	       (struct lettering){ 24, WHITE, room, .from_left = true, .shorten = true });
	cairo_restore(cr);
}

static void paint_number(cairo_t *cr, struct point at, int number, uint32_t colour)
{
	g_autofree char *text = g_strdup_printf("%d", number);

	letter(cr, at, text, (struct lettering){ SMALL_LETTERS, colour });
}

/* Takes `note`, which may be NULL. */
static void paint_title(cairo_t *cr, const char *key, char *note)
{
	g_autofree char *title = words(key);
	struct point at = { CHART_MARGIN, TITLE_HEIGHT / 2.0 };

	at.x += letter(cr, at, title,
	               (struct lettering){ LARGE_LETTERS, WHITE, .from_left = true });
	at.x += CHART_MARGIN;
	if (note)
		letter(cr, at, note,
		       (struct lettering){ SMALL_LETTERS, FAINT,
		                           PICTURE_WIDTH - CHART_MARGIN - at.x,
		                           .from_left = true });
	g_free(note);
}

/* The least of 1, 2, 5, 10, 20 and so on that divides `range` into at most `most` parts. */
static int round_step(int range, int most)
{
	int step = 1;

	for (int i = 0; range > step * most; i++)
		step = i % 3 == 1 ? step / 2 * 5 : step * 2;
	return step;
}

static double x_of_turn(const struct recap *recap, int turn)
{
	return PLOT_LEFT + (double)(PLOT_RIGHT - PLOT_LEFT) * turn / recap->turns;
}

static double x_of_sample(const struct recap *recap, int sample)
{
	return x_of_turn(recap, recap_turn_of(recap, sample));
}

static void paint_turn_axis(cairo_t *cr, const struct recap *recap, double bottom)
{
	g_autofree char *word = words("recap.axis.turn");
	double y = bottom + AXIS_HEIGHT * 0.65;

	for (int turn = 0; turn <= recap->turns; turn += round_step(recap->turns, 8)) {
		segment(cr, x_of_turn(recap, turn), bottom, x_of_turn(recap, turn), bottom + 7);
		stroke(cr, FAINT, 2);
		paint_number(cr, (struct point){ x_of_turn(recap, turn), y }, turn, FAINT);
	}
	letter(cr, (struct point){ KEY_LEFT - SYMBOL + 6, y }, word,
	       (struct lettering){ SMALL_LETTERS, FAINT, .from_left = true });
}

static int plot_height(const struct scene *scene, int least)
{
	return MAX(least, scene->view.known.player_count * KEY_ROW);
}

/* Takes `figure`, which may be NULL. */
static void paint_key_row(cairo_t *cr, const struct scene *scene, int seat, double y, char *figure)
{
	double right = figure ? KEY_FIGURE - 28 : PICTURE_WIDTH - CHART_MARGIN;

	paint_seat_key(cr, scene, seat, (struct point){ KEY_LEFT, y },
	               right - KEY_LEFT - 2 * SYMBOL);
	if (figure)
		letter(cr, (struct point){ KEY_FIGURE + 4, y }, figure,
		       (struct lettering){ 24, WHITE, .room = 60 });
	g_free(figure);
}

struct points_plot {
	const struct scene *scene;
	double top, bottom;
	int most; /* points, at the top */
};

static int points_plot_height(const struct scene *scene)
{
	return plot_height(scene, 190) + 20;
}

int points_chart_height(const struct scene *scene)
{
	return TITLE_HEIGHT + SYMBOL + points_plot_height(scene) + AXIS_HEIGHT;
}

static int most_points(const struct scene *scene)
{
	int most = game_points_to_win(&scene->view.known);

	for (int i = 0; i < recap_sample_count(&scene->recap); i++) {
		for (int seat = 0; seat < scene->view.known.player_count; seat++)
			most = MAX(most, (scene->recap.samples[i].half_points[seat] + 1) / 2);
	}
	return most;
}

static double y_of_points(const struct points_plot *plot, double points)
{
	return plot->bottom - (plot->bottom - plot->top) * points / plot->most;
}

/* Seats with equal points run side by side, so that none hides another. */
static struct point point_on_line(const struct points_plot *plot, int seat, int sample)
{
	const struct recap *recap = &plot->scene->recap;
	int players = plot->scene->view.known.player_count;
	double apart = fmin(3.5, 0.7 * (plot->bottom - y_of_points(plot, 1)) / players);

	return (struct point){ x_of_sample(recap, sample),
		               y_of_points(plot, recap->samples[sample].half_points[seat] / 2.0) +
		                       (seat - (players - 1) / 2.0) * apart };
}

static void paint_points_grid(cairo_t *cr, const struct points_plot *plot)
{
	int goal = game_points_to_win(&plot->scene->view.known), step = round_step(plot->most, 7);

	for (int points = 0; points <= plot->most; points += step) {
		double y = y_of_points(plot, points);

		segment(cr, PLOT_LEFT, y, PLOT_RIGHT, y);
		stroke(cr, ROW_ON_TURN, 1);
		paint_number(cr, (struct point){ PLOT_LEFT - 26, y }, points, FAINT);
	}
	cairo_set_dash(cr, (const double[]){ 6, 8 }, 2, 0);
	segment(cr, PLOT_LEFT, y_of_points(plot, goal), PLOT_RIGHT, y_of_points(plot, goal));
	stroke(cr, FAINT, 2);
	cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_line(cairo_t *cr, const struct points_plot *plot, int seat)
{
	for (int i = 0; i < recap_sample_count(&plot->scene->recap); i++) {
		struct point at = point_on_line(plot, seat, i);

		cairo_line_to(cr, at.x, at.y);
	}
	stroke(cr, chart_colour(plot->scene, seat), 3.5);
}

/* The seats take turns along the chart, so that no symbol covers another. */
static void paint_line_symbols(cairo_t *cr, const struct points_plot *plot)
{
	int players = plot->scene->view.known.player_count;
	int samples = recap_sample_count(&plot->scene->recap);
	int count = MIN(players * MIN(24 / players, 5), samples);

	for (int i = 0; i < count; i++)
		paint_symbol(cr, plot->scene, i % players,
		             point_on_line(plot, i % players, (2 * i + 1) * samples / (2 * count)),
		             SYMBOL - 1);
}

/* Each row of the key is as near to the end of its line as the other rows allow. */
static void paint_points_key(cairo_t *cr, const struct points_plot *plot)
{
	const struct scene *scene = plot->scene;
	int players = scene->view.known.player_count, last = recap_sample_count(&scene->recap) - 1;
	const uint8_t *half_points = scene->recap.samples[last].half_points;
	double y = plot->top - KEY_ROW;
	int placed = 0;

	for (int level = 2 * plot->most; level >= 0; level--) {
		for (int seat = 0; seat < players; seat++) {
			if (half_points[seat] != level)
				continue;
			struct point end = point_on_line(plot, seat, last);

			y = fmin(fmax(end.y, y + KEY_ROW),
			         plot->bottom - (players - ++placed) * KEY_ROW - SYMBOL);
			segment(cr, end.x, end.y, KEY_LEFT, y);
			stroke(cr, chart_colour(scene, seat), 1.5);
			paint_key_row(cr, scene, seat, y, points_words(&scene->view.known, seat));
		}
	}
}

void paint_points_chart(cairo_t *cr, const struct scene *scene)
{
	struct points_plot plot = { scene, TITLE_HEIGHT + SYMBOL,
		                    points_chart_height(scene) - AXIS_HEIGHT, most_points(scene) };

	paint_title(cr, "recap.title.points",
	            words("recap.note.points",
	                  NUMBER("points", game_points_to_win(&scene->view.known))));
	paint_points_grid(cr, &plot);
	paint_turn_axis(cr, &scene->recap, plot.bottom);
	for (int seat = 0; seat < scene->view.known.player_count; seat++)
		paint_line(cr, &plot, seat);
	paint_line_symbols(cr, &plot);
	paint_points_key(cr, &plot);
}

static int chances_plot_height(const struct scene *scene)
{
	return plot_height(scene, 160);
}

int chances_chart_height(const struct scene *scene)
{
	return TITLE_HEIGHT + chances_plot_height(scene) + AXIS_HEIGHT;
}

/* The upper edge of the seat's band. The bands lie in the order of the seats, and fill the plot. */
static struct point band_edge(const struct scene *scene, int seat, int sample)
{
	int above = 0, total = 0;

	for (int other = 0; other < scene->view.known.player_count; other++) {
		above += other < seat ? scene->recap.samples[sample].chances[other] : 0;
		total += scene->recap.samples[sample].chances[other];
	}
	return (struct point){ x_of_sample(&scene->recap, sample),
		               TITLE_HEIGHT +
		                       (double)chances_plot_height(scene) * above / MAX(total, 1) };
}

/* Each band covers the lower part of the one before it. */
static void paint_band(cairo_t *cr, const struct scene *scene, int seat)
{
	double bottom = TITLE_HEIGHT + chances_plot_height(scene);

	for (int i = 0; i < recap_sample_count(&scene->recap); i++) {
		struct point at = band_edge(scene, seat, i);

		cairo_line_to(cr, at.x, at.y);
	}
	cairo_line_to(cr, PLOT_RIGHT, bottom);
	cairo_line_to(cr, PLOT_LEFT, bottom);
	cairo_close_path(cr);
	use_colour(cr, chart_colour(scene, seat), 1);
	cairo_fill_preserve(cr);
	stroke(cr, PANEL, 2.5);
}

/* The heights between which the band lies, for the whole width of a symbol at that sample. */
static struct box room_in_band(const struct scene *scene, int seat, int sample)
{
	int samples = recap_sample_count(&scene->recap);
	int reach = samples * SYMBOL / (PLOT_RIGHT - PLOT_LEFT);
	struct box room = { .bottom = INFINITY };

	for (int i = MAX(sample - reach, 0); i <= MIN(sample + reach, samples - 1); i++) {
		room.top = fmax(room.top, band_edge(scene, seat, i).y);
		room.bottom = fmin(room.bottom, band_edge(scene, seat + 1, i).y);
	}
	return room;
}

/* In each third of the chart, a band has its symbol where it is thickest, if it fits there. */
static void paint_band_symbols(cairo_t *cr, const struct scene *scene, int seat)
{
	int samples = recap_sample_count(&scene->recap);

	for (int third = 0; third < 3; third++) {
		double thickest = 1.5 * SYMBOL;
		struct point middle = { 0 };

		for (int i = third * samples / 3; i < (third + 1) * samples / 3; i++) {
			struct box room = room_in_band(scene, seat, i);
			double x = x_of_sample(&scene->recap, i);
			double along = 3 * (x - PLOT_LEFT) / (PLOT_RIGHT - PLOT_LEFT) - third;

			if (room.bottom - room.top > thickest && along > 0.1 && along < 0.8) {
				thickest = room.bottom - room.top;
				middle = (struct point){ x, room.top + thickest / 2 };
			}
		}
		if (middle.x > 0)
			add_symbol(cr, seat, middle, fmin(SYMBOL, thickest / 2.6));
	}
	fill(cr, PANEL);
}

void paint_chances_chart(cairo_t *cr, const struct scene *scene)
{
	const struct recap *recap = &scene->recap;
	const struct game *g = &scene->view.known;
	const uint8_t *latest = recap->samples[recap_sample_count(recap) - 1].chances;
	struct swing swing = recap_swing(recap, g);
	double height = chances_plot_height(scene);

	paint_title(cr, "recap.title.chances",
	            swing.seat == NO_SEAT
	                    ? NULL
	                    : words("recap.note.swing",
	                            NUMBER("turn", recap_turn_of(recap, swing.sample))));
	for (int seat = 0; seat < g->player_count; seat++)
		paint_band(cr, scene, seat);
	for (int seat = 0; seat < g->player_count; seat++) {
		paint_band_symbols(cr, scene, seat);
		paint_key_row(cr, scene, seat,
		              TITLE_HEIGHT + height * (seat + 0.5) / g->player_count,
		              g->winner != NO_SEAT
		                      ? NULL
		                      : words("recap.percent", NUMBER("percent", latest[seat])));
	}
	paint_turn_axis(cr, recap, TITLE_HEIGHT + height);
}

int dice_chart_height(const struct scene *scene)
{
	return TITLE_HEIGHT + DICE_PLOT_HEIGHT + AXIS_HEIGHT;
}

void paint_dice_chart(cairo_t *cr, const struct scene *scene)
{
	enum { BAR_WIDTH = 44, COUNT_HEIGHT = 26 };
	const struct tally *tally = &scene->recap.tally;
	const double bottom = TITLE_HEIGHT + DICE_PLOT_HEIGHT;
	double most = fmax(1, rolls_expected(tally, 7));

	for (int sum = 2; sum <= 12; sum++)
		most = fmax(most, tally->rolls[sum]);
	paint_title(cr, "recap.title.dice",
	            words("recap.note.dice", NUMBER("count", tally_rolls(tally))));
	for (int sum = 2; sum <= 12; sum++) {
		double x = CHART_MARGIN + (sum - 1.5) * (PICTURE_WIDTH - 2 * CHART_MARGIN) / 11;
		double unit = (DICE_PLOT_HEIGHT - COUNT_HEIGHT) / most;
		double top = bottom - unit * tally->rolls[sum];
		double odds = bottom - unit * rolls_expected(tally, sum);
		double under_count = top - odds > COUNT_HEIGHT + 2 ? top : fmin(top, odds - 2);

		cairo_rectangle(cr, x - BAR_WIDTH / 2.0, top, BAR_WIDTH, bottom - top);
		fill(cr, SEA);
		cairo_rectangle(cr, x - BAR_WIDTH / 2.0 - 6, odds - 2, BAR_WIDTH + 12, 4);
		fill(cr, HIGHLIGHT);
		paint_number(cr, (struct point){ x, under_count - COUNT_HEIGHT / 2.0 },
		             tally->rolls[sum], FAINT);
		disc(cr, x, bottom + AXIS_HEIGHT / 2.0 + 4, 18);
		fill(cr, PAPER);
		paint_number(cr, (struct point){ x, bottom + AXIS_HEIGHT / 2.0 + 4 }, sum, INK);
	}
}
