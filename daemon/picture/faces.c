#include "daemon/picture/faces.h"

#include "daemon/picture/harbors.h"
#include "daemon/picture/lettering.h"
#include "daemon/picture/marks.h"

enum { RED_TOKEN = 0xb30d16, BEST_ODDS = 5 };

#define FAR 1.5 /* the distance from which a token takes room from the emblem */

/* Where the three go, from the middle of the hex, clear of the pieces around it. */
struct face {
	struct point emblem, token, label;
	double emblem_size, token_scale;
};

static const struct face full = { { 0, -0.39 }, { 0, 0.22 }, { -0.54, -0.03 }, 0.345, 1 };
static const struct face distant = { { 0, -0.5 }, { 0.05, 0.2 }, { -0.57, -0.17 }, 0.27, 1.25 };
static const struct face barren = { { 0, -0.05 }, .label = { -0.54, -0.03 }, .emblem_size = 0.345 };
static const struct face blank = { .label = { 0, 0 } };
static const struct face crowded = {
	{ 0.47, -0.3 }, { 0.02, -0.42 }, { -0.46, -0.25 }, 0.19, 0.76
};

static void paint_emblem_design(cairo_t *cr, const struct design *design)
{
	const struct terrain_art *terrain = design->subject;

	terrain->emblem(cr);
}

void paint_emblem(const struct canvas *c, const struct terrain_art *terrain, struct point at,
                  double size)
{
	if (!terrain->emblem)
		return;
	enter(c->cr, at, size);
	paint_sprite(c->sprites, c->cr,
	             (struct design){ paint_emblem_design, terrain, .reach = 1.25 });
	cairo_restore(c->cr);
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

static const struct face *face_of(const struct canvas *c, hex_id id)
{
	const struct game *g = c->game;
	const struct hex *hex = &g->board.hexes[id];

	if (is_crowded(c->art, g, id))
		return &crowded;
	if (hex->number)
		return c->distance > FAR ? &distant : &full;
	return terrain_art(c->art, hex->terrain)->emblem || has_harbor(g, id) ? &barren : &blank;
}

static struct point within(const struct canvas *c, hex_id hex, struct point offset)
{
	struct point middle = hex_point(c->board, hex);

	return (struct point){ middle.x + offset.x, middle.y + offset.y };
}

struct point token_point(const struct canvas *c, hex_id hex)
{
	return within(c, hex, face_of(c, hex)->token);
}

struct point hex_label_point(const struct canvas *c, hex_id hex)
{
	return within(c, hex, face_of(c, hex)->label);
}

static void paint_face(const struct canvas *c, hex_id id)
{
	const struct hex *hex = &c->board->hexes[id];
	const struct terrain_art *terrain = terrain_art(c->art, hex->terrain);
	const struct face *face = face_of(c, id);

	enter(c->cr, hex_point(c->board, id), 1);
	paint_emblem(c, terrain, face->emblem, face->emblem_size);
	if (hex->number) {
		enter(c->cr, face->token, face->token_scale);
		paint_token(c->cr, hex->number);
		cairo_restore(c->cr);
	}
	cairo_restore(c->cr);
}

void paint_faces(const struct canvas *c)
{
	for (int hex = 0; hex < c->board->hex_count; hex++)
		paint_face(c, hex);
}

void paint_hex_labels(const struct canvas *c)
{
	for (int hex = 0; hex < c->board->hex_count; hex++) {
		enter(c->cr, hex_point(c->board, hex), 1);
		paint_hex_label(c, hex, face_of(c, hex)->label,
		                terrain_art(c->art, c->board->hexes[hex].terrain)->colour);
		cairo_restore(c->cr);
	}
}
