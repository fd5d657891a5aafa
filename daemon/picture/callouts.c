#include "daemon/picture/callouts.h"

#include <math.h>

#include "daemon/picture/faces.h"
#include "daemon/picture/harbors.h"
#include "daemon/picture/land.h"
#include "daemon/picture/lettering.h"
#include "daemon/picture/marks.h"
#include "daemon/picture/pieces.h"
#include "daemon/picture/strip.h"
#include "daemon/text/catalogue.h"

enum { SLOTS_IN_A_BAND = 3, SLOTS = 2 * SLOTS_IN_A_BAND, CALLOUT = 0xff5fc8 };

/* As parts of the picture's width, so that captions have one size on every board. */
#define BAND_HEIGHT 0.105
#define PIXEL (1.0 / PICTURE_WIDTH)

/* In edges. */
#define CLEARANCE 1.1 /* between two examples */
#define COST_OF_HIDING 1.5
#define MOST_COST 14

/* A thing on the board that a caption may point at. */
struct example {
	struct point at;
	double radius; /* of the ring around it */
	char name[16];
	int terrain; /* of a hex */
};

/* "callout.NAME" is its heading, and "callout.NAME.use" the line under that. */
struct subject {
	const char *name;
	/* Whether the hex, corner, edge or harbor with that index will do. */
	bool (*find)(const struct canvas *, int index, struct example *out);
};

struct callout {
	const struct subject *subject; /* NULL while its slot is free */
	struct point caption; /* the middle */
	struct example example;
};

static bool is_open_field(const struct canvas *c, int hex)
{
	return hex < c->board->hex_count && c->board->hexes[hex].number && c->game->robber != hex &&
	       c->game->rules->terrains[c->board->hexes[hex].terrain].yields != NO_KIND &&
	       !is_crowded(c->art, c->game, hex);
}

static bool find_robber(const struct canvas *c, int hex, struct example *out)
{
	if (hex >= c->board->hex_count || hex != c->game->robber)
		return false;
	*out = (struct example){ robber_point(c->board, hex), 0.47 };
	return true;
}

static bool find_harbor(const struct canvas *c, int harbor, struct example *out)
{
	if (harbor >= c->board->harbor_count)
		return false;
	*out = (struct example){ harbor_point(c, &c->board->harbors[harbor]), 0.53 };
	return true;
}

static bool find_hex(const struct canvas *c, int hex, struct example *out)
{
	if (!is_open_field(c, hex))
		return false;
	*out = (struct example){ hex_label_point(c, hex), 0.25,
		                 .terrain = c->board->hexes[hex].terrain };
	g_strlcpy(out->name, hex_label(hex).text, sizeof out->name);
	return true;
}

static bool find_number(const struct canvas *c, int hex, struct example *out)
{
	if (!is_open_field(c, hex))
		return false;
	*out = (struct example){ token_point(c, hex), 0.42 };
	g_snprintf(out->name, sizeof out->name, "%d", c->board->hexes[hex].number);
	return true;
}

static bool has_piece(const struct canvas *c, int corner, int piece, struct example *out)
{
	if (corner >= c->board->corner_count || c->game->corners[corner].type != piece ||
	    is_at_sea(c, corner))
		return false;
	*out = (struct example){ corner_point(c->board, corner), piece == PIECE_NONE ? 0.3 : 0.5 };
	g_strlcpy(out->name, corner_label(corner).text, sizeof out->name);
	return true;
}

static bool find_corner(const struct canvas *c, int corner, struct example *out)
{
	return has_piece(c, corner, PIECE_NONE, out);
}

static bool find_settlement(const struct canvas *c, int corner, struct example *out)
{
	return has_piece(c, corner, PIECE_SETTLEMENT, out) &&
	       building_art(c->art, c->game, corner) == piece_art(c->art, PIECE_SETTLEMENT);
}

static bool find_edge(const struct canvas *c, int index, struct example *out)
{
	if (index >= c->board->edge_count || c->game->edges[index].type != PIECE_NONE)
		return false;
	const struct edge *edge = &c->board->edges[index];

	*out = (struct example){ edge_point(c->board, index), 0.2 };
	g_snprintf(out->name, sizeof out->name, "%s-%s", corner_label(edge->ends[0]).text,
	           corner_label(edge->ends[1]).text);
	return is_land(c->game, edge->hexes[0]) || is_land(c->game, edge->hexes[1]);
}

/* Those with the fewest examples choose first. The last gets a slot if the board lacks another. */
static const struct subject subjects[] = {
	{ "robber", find_robber },         { "harbor", find_harbor }, { "hex", find_hex },
	{ "number", find_number },         { "corner", find_corner }, { "edge", find_edge },
	{ "settlement", find_settlement },
};

static double distance(struct point one, struct point other)
{
	return hypot(one.x - other.x, one.y - other.y);
}

static bool is_clear_of_others(const struct callout callouts[SLOTS], struct point at)
{
	for (int slot = 0; slot < SLOTS; slot++) {
		if (callouts[slot].subject && distance(callouts[slot].example.at, at) < CLEARANCE)
			return false;
	}
	return true;
}

/* Whether the line to `example` passes within `reach` of something else, which is at `at`. */
static bool crosses(struct point caption, const struct example *example, struct point at,
                    double reach)
{
	double length = distance(caption, example->at);
	struct point abreast =
		point_between(caption, example->at, fmin(1, distance(caption, at) / length));

	return distance(at, example->at) > example->radius && distance(abreast, at) < reach;
}

/* The length of the line, and more for each corner's number, token or harbor that it hides. */
static double line_cost(const struct canvas *c, struct point caption, const struct example *example)
{
	int hidden = 0;

	for (int i = 0; i < c->board->corner_count; i++)
		hidden += crosses(caption, example, corner_point(c->board, i), 0.25);
	for (int i = 0; i < c->board->hex_count; i++)
		hidden += crosses(caption, example, token_point(c, i), 0.35);
	for (int i = 0; i < c->board->harbor_count; i++)
		hidden += crosses(caption, example, harbor_point(c, &c->board->harbors[i]), 0.45);
	return distance(caption, example->at) + hidden * COST_OF_HIDING;
}

/* Takes the free slot and the example with the best line between them, if any will do. */
static void place(const struct canvas *c, struct callout callouts[SLOTS],
                  const struct subject *subject)
{
	struct callout *best = NULL;
	struct example example, chosen = { 0 };
	double least = MOST_COST;

	/* A board has more edges than places of any other kind. */
	for (int index = 0; index < c->board->edge_count; index++) {
		if (!subject->find(c, index, &example) || !is_clear_of_others(callouts, example.at))
			continue;
		for (struct callout *slot = callouts; slot < callouts + SLOTS; slot++) {
			double cost = slot->subject ? least : line_cost(c, slot->caption, &example);

			if (cost < least) {
				least = cost;
				best = slot;
				chosen = example;
			}
		}
	}
	if (best)
		*best = (struct callout){ subject, best->caption, chosen };
}

static void paint_pointer(cairo_t *cr, const struct callout *callout, double width)
{
	const struct example *example = &callout->example;
	struct point tip = point_between(example->at, callout->caption,
	                                 example->radius / distance(example->at, callout->caption));

	segment(cr, callout->caption.x, callout->caption.y, tip.x, tip.y);
	disc(cr, example->at.x, example->at.y, example->radius);
	use_colour(cr, INK, 1);
	cairo_set_line_width(cr, 9 * PIXEL * width);
	cairo_stroke_preserve(cr);
	stroke(cr, CALLOUT, 5 * PIXEL * width);
}

static void paint_caption(const struct canvas *c, const struct callout *callout, double width)
{
	const struct example *example = &callout->example;
	g_autofree char *key = g_strconcat("callout.", callout->subject->name, NULL);
	g_autofree char *use_key = g_strconcat(key, ".use", NULL);
	g_autofree char *kind = terrain_words(c->game->rules, example->terrain);
	g_autofree char *heading = words(key, TEXT("name", example->name));
	g_autofree char *use = words(use_key, TEXT("kind", kind));

	enter(c->cr, callout->caption, PIXEL * width);
	slab(c->cr, 0, 0, 252, 70, 12);
	fill_rimmed(c->cr, WHITE, CALLOUT, 4);
	letter(c->cr, (struct point){ 0, -17 }, heading,
	       (struct lettering){ 28, INK, .room = 242 });
	letter(c->cr, (struct point){ 0, 15 }, use, (struct lettering){ 23, INK, .room = 242 });
	cairo_restore(c->cr);
}

struct box extent_with_callouts(struct box board)
{
	double band = BAND_HEIGHT * (board.right - board.left);

	return (struct box){ board.left, board.top - band, board.right, board.bottom + band };
}

void paint_callouts(const struct canvas *c, struct box extent)
{
	struct callout callouts[SLOTS] = { 0 };
	double width = extent.right - extent.left, inset = BAND_HEIGHT * width / 2;

	for (int slot = 0; slot < SLOTS; slot++)
		callouts[slot].caption = (struct point){
			extent.left + width * (slot % SLOTS_IN_A_BAND + 0.5) / SLOTS_IN_A_BAND,
			slot < SLOTS_IN_A_BAND ? extent.top + inset : extent.bottom - inset,
		};
	for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++)
		place(c, callouts, &subjects[i]);
	for (int slot = 0; slot < SLOTS; slot++) {
		if (!callouts[slot].subject)
			continue;
		paint_pointer(c->cr, &callouts[slot], width);
		paint_caption(c, &callouts[slot], width);
	}
}
