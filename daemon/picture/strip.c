#include "daemon/picture/strip.h"

#include "daemon/picture/faces.h"
#include "daemon/picture/lettering.h"
#include "daemon/picture/names.h"
#include "daemon/picture/pieces.h"
#include "daemon/text/catalogue.h"

enum { KEY_HEIGHT = 55, HEADINGS_HEIGHT = 46, ROW_HEIGHT = 62, NOTE_HEIGHT = 32, MARGIN = 10 };
enum { NAME_LEFT = 150, COLUMN_WIDTH = 100, KINDS_IN_A_ROW = 5 };

char *stage_words(const struct game *g)
{
	const char *key = g->turn_number ? "picture.turn" : "picture.set_up";

	return words(g->winner == NO_SEAT ? key : "picture.over", NUMBER("turn", g->turn_number),
	             NUMBER("points", game_points_to_win(g)));
}

char *points_words(const struct game *g, int seat)
{
	int halves = game_half_points(g, seat);

	return words(halves % 2 ? "picture.score.half" : "picture.score",
	             NUMBER("points", halves / 2));
}

char *terrain_words(const struct ruleset *rules, int terrain)
{
	g_autofree char *key = g_strconcat("terrain.", rules->terrains[terrain].name, NULL);

	return catalogue_find(key) ? words(key) : g_strdup(rules->terrains[terrain].name);
}

static int key_rows(const struct canvas *c)
{
	return (resource_count(c->game->rules) + KINDS_IN_A_ROW - 1) / KINDS_IN_A_ROW;
}

static int row_height(const struct canvas *c)
{
	return ROW_HEIGHT + (c->art->note ? NOTE_HEIGHT : 0);
}

/* Of what lies above the headings. */
static int top_height(const struct canvas *c)
{
	return key_rows(c) * KEY_HEIGHT + (c->art->paint_panel ? PANEL_HEIGHT : 0);
}

int strip_height(const struct canvas *c)
{
	if (c->scene->sample)
		return key_rows(c) * KEY_HEIGHT;
	return top_height(c) + HEADINGS_HEIGHT + c->game->player_count * row_height(c) + MARGIN;
}

static void paint_kind(const struct canvas *c, int kind, double width)
{
	const struct ruleset *rules = c->game->rules;
	int terrain = terrain_of_kind(rules, kind);
	const struct terrain_art *art = terrain_art(c->art, terrain);
	g_autofree char *name = terrain_words(rules, terrain);
	struct point at = { width / 2 - 50, KEY_HEIGHT / 2.0 };

	cairo_rectangle(c->cr, 0, 0, width, KEY_HEIGHT);
	fill(c->cr, art->colour);
	paint_emblem(c, art, at, 24);
	at.x += 34;
	letter(c->cr, at, name,
	       (struct lettering){ 28, ink_on(art->colour), width - at.x, .from_left = true });
}

static void paint_key(const struct canvas *c)
{
	int kinds = resource_count(c->game->rules);
	int across = (kinds + key_rows(c) - 1) / key_rows(c);
	double width = (double)STRIP_WIDTH / across;

	for (int kind = 0; kind < kinds; kind++) {
		int row = kind / across, column = kind % across;

		enter(c->cr, (struct point){ column * width, row * KEY_HEIGHT }, 1);
		paint_kind(c, kind, width);
		cairo_restore(c->cr);
	}
}

static int column_count(const struct canvas *c)
{
	int count = 0;

	while (art_columns(c->art)[count])
		count++;
	return count;
}

/* The middle of a column. The points come after the rule set's own. */
static struct point column_point(const struct canvas *c, int column)
{
	return (struct point){
		STRIP_WIDTH - MARGIN - (column_count(c) - column + 0.5) * COLUMN_WIDTH, 0
	};
}

static void paint_headings(const struct canvas *c)
{
	g_autofree char *stage = stage_words(c->game);
	int count = column_count(c);

	letter(c->cr, (struct point){ 2 * MARGIN, 0 }, stage,
	       (struct lettering){ 26, FAINT, column_point(c, 0).x - 80, .from_left = true });
	for (int i = 0; i <= count; i++) {
		g_autofree char *heading =
			words(i < count ? art_columns(c->art)[i]->heading : "picture.points");

		letter(c->cr, column_point(c, i), heading,
		       (struct lettering){ 25, FAINT, .room = COLUMN_WIDTH - 4 });
	}
}

static void paint_crown(cairo_t *cr, struct point at, uint32_t colour)
{
	enter(cr, at, 15);
	polygon(cr, -1, -0.55, -0.48, 0, 0, -0.85, 0.48, 0, 1, -0.55, 0.8, 0.7, -0.8, 0.7);
	fill(cr, colour);
	cairo_restore(cr);
}

static void paint_figure(cairo_t *cr, struct point at, const char *text, struct lettering how,
                         bool crowned)
{
	if (crowned) {
		slab(cr, at.x, at.y, COLUMN_WIDTH - 6, 46, 23);
		fill(cr, HIGHLIGHT);
		paint_crown(cr, (struct point){ at.x - 22, at.y }, INK);
		at.x += 18;
		how.colour = INK;
		how.room = 46;
	}
	letter(cr, at, text, how);
}

static void paint_figures(const struct canvas *c, int seat)
{
	g_autofree char *points = points_words(c->game, seat);
	int count = column_count(c);

	for (int i = 0; i < count; i++) {
		const struct column *column = art_columns(c->art)[i];
		int value = column->count(c->game, seat);
		g_autofree char *text = g_strdup_printf("%d", value);

		paint_figure(c->cr, column_point(c, i), text,
		             (struct lettering){ 34, value ? WHITE : blend(FAINT, ROW, 0.3) },
		             column->crowned && column->crowned(c->game, seat));
	}
	paint_figure(c->cr, column_point(c, count), points, (struct lettering){ 44, WHITE },
	             c->game->winner == seat);
}

/* A settlement with a road, to match against the board. */
static void paint_sample(cairo_t *cr, const struct player_style *style)
{
	slab(cr, 92, 0, 100, 48, 10);
	fill(cr, SAND);
	enter(cr, (struct point){ 106, 4 }, 70);
	paint_road(cr, style);
	cairo_restore(cr);
	enter(cr, (struct point){ 66, 2 }, 56);
	paint_settlement(cr, style);
	cairo_restore(cr);
}

static void paint_note(const struct canvas *c, int seat)
{
	g_autofree char *note = c->art->note(c->game, seat);
	const double left = 42, room = STRIP_WIDTH - left - 2 * MARGIN;

	enter(c->cr, (struct point){ left, (ROW_HEIGHT + NOTE_HEIGHT) / 2.0 - 5 }, 1);

	double gauge = c->art->paint_gauge ? c->art->paint_gauge(c, seat) : 0;

	letter(c->cr, (struct point){ gauge, 0 }, note,
	       (struct lettering){ 26, blend(FAINT, WHITE, 0.4), room - gauge, .from_left = true });
	cairo_restore(c->cr);
}

/* The origin is at the left, level with the name. */
static void paint_row(const struct canvas *c, int seat)
{
	bool over = c->game->winner != NO_SEAT;
	bool foremost = seat == (over ? c->game->winner : c->game->turn);
	g_autofree char *name = shown_name(c->scene, seat);
	double room = column_point(c, 0).x - COLUMN_WIDTH / 3.0 - NAME_LEFT - MARGIN;

	slab(c->cr, STRIP_WIDTH / 2.0, (row_height(c) - ROW_HEIGHT) / 2.0, STRIP_WIDTH - 2 * MARGIN,
	     row_height(c) - 4, 12);
	fill(c->cr, foremost ? ROW_ON_TURN : ROW);
	if (foremost && !over) {
		polygon(c->cr, 18, -13, 36, 0, 18, 13);
		fill(c->cr, HIGHLIGHT);
	}
	paint_sample(c->cr, player_style_of(c->scene, seat));
	paint_figures(c, seat);
	if (c->art->note)
		paint_note(c, seat);

	/* Some letters are far taller than a row. */
	cairo_rectangle(c->cr, NAME_LEFT, -ROW_HEIGHT / 2.0, room + MARGIN, ROW_HEIGHT);
	cairo_clip(c->cr);
	letter(c->cr, (struct point){ NAME_LEFT + 6, 0 }, name,
	       (struct lettering){ 35, WHITE, room, .from_left = true, .shorten = true });
}

void paint_strip(const struct canvas *c)
{
	cairo_rectangle(c->cr, 0, 0, STRIP_WIDTH, strip_height(c));
	fill(c->cr, PANEL);
	paint_key(c);
	if (c->scene->sample)
		return;

	int top = top_height(c);

	if (c->art->paint_panel) {
		enter(c->cr, (struct point){ 0, top - PANEL_HEIGHT / 2.0 }, 1);
		c->art->paint_panel(c);
		cairo_restore(c->cr);
	}
	enter(c->cr, (struct point){ 0, top + HEADINGS_HEIGHT / 2.0 }, 1);
	paint_headings(c);
	cairo_restore(c->cr);

	for (int seat = 0; seat < c->game->player_count; seat++) {
		double middle = top + HEADINGS_HEIGHT + seat * row_height(c) + ROW_HEIGHT / 2.0;

		enter(c->cr, (struct point){ 0, middle }, 1);
		paint_row(c, seat);
		cairo_restore(c->cr);
	}
}
