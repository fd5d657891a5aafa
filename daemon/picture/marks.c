#include "daemon/picture/marks.h"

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

void paint_hex_label(const struct canvas *c, hex_id hex, struct point at, uint32_t ground)
{
	enum emphasis emphasis = hex_emphasis(c->scene, hex);
	struct lettering how = { 0.33, ink_on(ground), .room = 0.42 };

	if (emphasis != QUIET) {
		slab(c->cr, at.x, at.y, 0.42, 0.4, 0.07);
		how.colour = paint_sign(c->cr, emphasis);
		how.room = 0.39;
	}
	letter(c->cr, at, hex_label(hex).text, how);
}

static void paint_edge_mark(const struct canvas *c, edge_id edge)
{
	enum emphasis emphasis = edge_emphasis(c->scene, edge);

	enter(c->cr, edge_point(c->board, edge), 1);
	cairo_rotate(c->cr, edge_angle(c->board, edge));
	if (emphasis == MARKED) {
		slab(c->cr, 0, 0, 0.9, 0.13, 0.06);
		paint_sign(c->cr, emphasis);
	} else if (emphasis == OPEN) {
		segment(c->cr, -0.5, 0, 0.5, 0);
		stroke(c->cr, INK, 0.035);
	}
	cairo_restore(c->cr);
}

void paint_marks_under_pieces(const struct canvas *c)
{
	for (int edge = 0; edge < c->board->edge_count; edge++)
		paint_edge_mark(c, edge);
	for (int corner = 0; corner < c->board->corner_count; corner++) {
		enum emphasis emphasis = corner_emphasis(c->scene, corner);
		struct point at = corner_point(c->board, corner);

		if (emphasis != QUIET && c->game->corners[corner].type != PIECE_NONE) {
			disc(c->cr, at.x, at.y, 0.44);
			paint_sign(c->cr, emphasis);
		}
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

static void paint_corner_label(const struct canvas *c, corner_id corner)
{
	enum emphasis emphasis = corner_emphasis(c->scene, corner);
	struct point at = corner_point(c->board, corner);
	struct lettering how = { 0.24, 0x4f4024, .room = 0.31 };

	if (emphasis != QUIET) {
		disc(c->cr, at.x, at.y, 0.235);
		how = (struct lettering){ 0.31, paint_sign(c->cr, emphasis), .room = 0.42 };
	} else if (ends_an_open_edge(c, corner)) {
		disc(c->cr, at.x, at.y, 0.205);
		fill_rimmed(c->cr, SAND, INK, 0.03);
		how = (struct lettering){ 0.29, INK, .room = 0.38 };
	} else if (ends_a_piece(c, corner)) {
		disc(c->cr, at.x, at.y, 0.17);
		fill_rimmed(c->cr, SAND, INK, 0.02);
	} else {
		disc(c->cr, at.x, at.y, 0.18);
		fill(c->cr, SAND);
	}
	letter(c->cr, at, corner_label(corner).text, how);
}

void paint_corner_labels(const struct canvas *c)
{
	for (int corner = 0; corner < c->board->corner_count; corner++) {
		if (c->game->corners[corner].type == PIECE_NONE)
			paint_corner_label(c, corner);
	}
}
