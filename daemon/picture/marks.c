#include "daemon/picture/marks.h"

#include <math.h>
#include <string.h>

#include "daemon/picture/land.h"
#include "daemon/picture/lettering.h"

static enum emphasis emphasis_of(bool open, bool marked)
{
	if (marked)
		return MARKED;
	return open ? OPEN : QUIET;
}

enum emphasis hex_emphasis(const struct scene *scene, hex_id hex)
{
	return emphasis_of(scene->open.hexes[hex], scene->marked.hexes[hex]);
}

enum emphasis edge_emphasis(const struct scene *scene, edge_id edge)
{
	return emphasis_of(scene->open.edges[edge], scene->marked.edges[edge]);
}

enum emphasis corner_emphasis(const struct scene *scene, corner_id corner)
{
	return emphasis_of(scene->open.corners[corner], scene->marked.corners[corner]);
}

/* Paints the path as a sign, and returns the colour for its text. Tokens never look like these. */
static uint32_t paint_sign(cairo_t *cr, enum emphasis emphasis)
{
	if (emphasis == MARKED) {
		fill_rimmed(cr, HIGHLIGHT, INK, 0.05);
		return INK;
	}
	fill_rimmed(cr, INK, WHITE, 0.022);
	return WHITE;
}

/* How much larger than usual the label of an open place is drawn, up to `most`. */
static double enlargement(const struct canvas *c, double most)
{
	return c->scene->small ? most : CLAMP(c->distance, 1, most);
}

void paint_hex_label(const struct canvas *c, hex_id hex, struct point at, uint32_t ground)
{
	enum emphasis emphasis = hex_emphasis(c->scene, hex);
	struct label label = hex_label(hex);
	struct lettering how = { 0.33, ink_on(ground), .room = 0.41 };

	if (emphasis != QUIET) {
		double scale = enlargement(c, 1.35);

		how.size *= scale;
		how.room *= scale;
		slab(c->cr, at.x, at.y, 0.44 * scale, 0.4 * scale, 0.07);
		how.colour = paint_sign(c->cr, emphasis);
	} else if (c->distance > 1 && (!is_land(c->game, hex) || c->game->turn_number == 0)) {
		return;
	} else {
		/* It shows only where a piece reaches under the letter. */
		slab(c->cr, at.x, at.y, strlen(label.text) > 1 ? 0.44 : 0.3, 0.3, 0.09);
		fill(c->cr, ground);
	}
	letter(c->cr, at, label.text, how);
}

static void paint_edge_mark(const struct canvas *c, edge_id edge, enum emphasis emphasis)
{
	bool taken = c->game->edges[edge].type != PIECE_NONE;

	enter(c->cr, edge_point(c->board, edge), 1);
	cairo_rotate(c->cr, edge_angle(c->board, edge));
	if (taken || emphasis == MARKED) {
		slab(c->cr, 0, 0, 0.9, taken ? 0.42 : 0.13, 0.06);
		paint_sign(c->cr, emphasis);
	} else {
		segment(c->cr, -0.5, 0, 0.5, 0);
		stroke(c->cr, INK, 0.035);
	}
	cairo_restore(c->cr);
}

void paint_edge_marks(const struct canvas *c)
{
	for (int edge = 0; edge < c->board->edge_count; edge++) {
		enum emphasis emphasis = edge_emphasis(c->scene, edge);

		if (emphasis != QUIET)
			paint_edge_mark(c, edge, emphasis);
	}
}

/* A road is typed as its two ends, so they must be easy to read wherever it may go. */
static bool ends_an_open_edge(const struct canvas *c, corner_id corner)
{
	for (int i = 0; i < 3; i++) {
		edge_id edge = c->board->corners[corner].edges[i];

		if (edge != NO_EDGE && edge_emphasis(c->scene, edge) != QUIET)
			return true;
	}
	return false;
}

static bool ends_a_piece(const struct canvas *c, corner_id corner)
{
	for (int i = 0; i < 3; i++) {
		edge_id edge = c->board->corners[corner].edges[i];

		if (edge != NO_EDGE && c->game->edges[edge].type != PIECE_NONE)
			return true;
	}
	return false;
}

bool is_at_sea(const struct canvas *c, corner_id corner)
{
	const hex_id *hexes = c->board->corners[corner].hexes;

	return !is_land(c->game, hexes[0]) && !is_land(c->game, hexes[1]) &&
	       !is_land(c->game, hexes[2]);
}

static void paint_corner_label(const struct canvas *c, corner_id corner)
{
	enum emphasis emphasis = corner_emphasis(c->scene, corner);
	struct label label = corner_label(corner);
	struct point at = corner_point(c->board, corner);
	bool large = emphasis != QUIET || ends_an_open_edge(c, corner);
	struct lettering how = { large ? 0.31 : 0.24, 0x4f4024 };
	bool enlarged = large && (c->scene->small || c->distance > 1);

	if (!large && c->distance > 1)
		return;
	if (enlarged)
		how.size *= enlargement(c, 0.46 / 0.31);

	double height = how.size * (enlarged ? 1.3 : 1.47),
	       width = height + (strlen(label.text) > 2 ? how.size / 2 : 0);

	slab(c->cr, at.x, at.y, width, height, height / 2);
	if (emphasis != QUIET) {
		how.colour = paint_sign(c->cr, emphasis);
	} else if (large || ends_a_piece(c, corner)) {
		fill_rimmed(c->cr, SAND, INK, 0.02);
		how.colour = INK;
	} else if (is_at_sea(c, corner)) {
		fill(c->cr, SEA);
		how.colour = WHITE;
	} else {
		fill(c->cr, SAND);
	}
	how.room = width * 0.92;
	letter(c->cr, at, label.text, how);
}

static void paint_ring(const struct canvas *c, corner_id corner)
{
	enum emphasis emphasis = corner_emphasis(c->scene, corner);
	struct point at = corner_point(c->board, corner);

	disc(c->cr, at.x, at.y, 0.46);
	stroke(c->cr, emphasis == MARKED ? INK : WHITE, emphasis == MARKED ? 0.13 : 0.1);
	disc(c->cr, at.x, at.y, 0.46);
	stroke(c->cr, emphasis == MARKED ? HIGHLIGHT : INK, emphasis == MARKED ? 0.075 : 0.055);
}

void paint_rings(const struct canvas *c)
{
	for (int corner = 0; corner < c->board->corner_count; corner++) {
		if (c->game->corners[corner].type != PIECE_NONE &&
		    corner_emphasis(c->scene, corner) != QUIET)
			paint_ring(c, corner);
	}
}

void paint_corner_labels(const struct canvas *c)
{
	for (int corner = 0; corner < c->board->corner_count; corner++) {
		if (c->game->corners[corner].type == PIECE_NONE)
			paint_corner_label(c, corner);
	}
}
