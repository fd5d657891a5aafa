/*
 * The board for a terminal. A hex, with red's road from a settlement at 4 to corner 1:
 *
 *            1
 *        /r/    \
 *     [r4]   A     5
 *      |   wheat   |
 *      8   (10)    9
 *         \     /
 *           13
 */
#include <string.h>

#include "daemon/picture/framing.h"
#include "daemon/picture/harbors.h"
#include "daemon/picture/land.h"
#include "daemon/picture/marks.h"
#include "daemon/picture/names.h"
#include "daemon/picture/pieces.h"
#include "daemon/picture/sheet.h"
#include "daemon/picture/strip.h"
#include "daemon/text/catalogue.h"

enum { NAME_LETTERS = 14, COLUMN_WIDTH = 8 };

static void sketch_hex(const struct scene *scene, const struct art *art, struct sheet *sheet,
                       hex_id id)
{
	const struct game *g = &scene->view.known;
	const struct hex *hex = &g->board.hexes[id];
	struct cell at = sheet_cell(sheet, hex_point(&g->board, id));
	uint32_t tint = terrain_art(art, hex->terrain)->tint;
	g_autofree char *terrain = terrain_words(g->rules, hex->terrain);
	char text[16];

	if (g->robber == id) {
		g_snprintf(text, sizeof text, "#%s#", hex_label(id).text);
		sheet_write(sheet, at, -1, text, TINT_ALERT);
	} else if (hex_emphasis(scene, id) != QUIET) {
		g_snprintf(text, sizeof text, "<%s>", hex_label(id).text);
		sheet_write(sheet, at, -1, text, TINT_NONE);
	} else {
		sheet_write(sheet, at, -1, hex_label(id).text, tint);
	}
	sheet_write(sheet, at, 0,
	            !g->rules->terrains[hex->terrain].water || hex->number ? terrain : "~", tint);
	if (hex->number) {
		g_snprintf(text, sizeof text, "(%d)", hex->number);
		sheet_write(sheet, at, 1, text, tint);
	}
}

static char slant(const struct board *b, edge_id edge)
{
	double across = corner_point(b, b->edges[edge].ends[1]).x - edge_point(b, edge).x;
	double down = corner_point(b, b->edges[edge].ends[1]).y - edge_point(b, edge).y;

	if (ABS(across) < 0.1)
		return '|';
	return across * down > 0 ? '\\' : '/';
}

static void sketch_piece(const struct scene *scene, struct sheet *sheet, struct cell at,
                         const struct piece_art *art, int owner, const char *label)
{
	char initial = owner_letter(scene, owner);
	char text[16];

	g_snprintf(text, sizeof text, "%c%c%s%c", art->brackets[0],
	           art->capital ? g_ascii_toupper(initial) : initial, label, art->brackets[1]);
	sheet_write(sheet, at, 0, text, player_style_of(scene, owner)->tint);
}

static void sketch_edge(const struct scene *scene, const struct art *art, struct sheet *sheet,
                        edge_id edge)
{
	const struct game *g = &scene->view.known;
	struct cell at = sheet_cell(sheet, edge_point(&g->board, edge));
	struct piece piece = g->edges[edge];
	char side = slant(&g->board, edge);

	if (piece.type != PIECE_NONE) {
		struct piece_art shape = *piece_art(art, piece.type);
		const char slants[] = { side, side };

		if (!shape.brackets)
			shape.brackets = slants;
		sketch_piece(scene, sheet, at, &shape, piece.owner, "");
	} else if (edge_emphasis(scene, edge) != QUIET) {
		sheet_write(sheet, at, 0, "?", TINT_ALERT);
	} else {
		sheet_write(sheet, at, 0, (char[]){ side, 0 }, TINT_QUIET);
	}
}

static void sketch_corner(const struct scene *scene, const struct art *art, struct sheet *sheet,
                          corner_id corner)
{
	const struct game *g = &scene->view.known;
	struct cell at = sheet_cell(sheet, corner_point(&g->board, corner));
	struct label label = corner_label(corner);
	char text[16];

	if (g->corners[corner].type != PIECE_NONE) {
		sketch_piece(scene, sheet, at, building_art(art, g, corner),
		             g->corners[corner].owner, label.text);
	} else if (corner_emphasis(scene, corner) != QUIET) {
		g_snprintf(text, sizeof text, "<%s>", label.text);
		sheet_write(sheet, at, 0, text, TINT_NONE);
	} else {
		sheet_write(sheet, at, 0, label.text, TINT_QUIET);
	}
}

/* A long label would run into the corners on either side, so it takes two lines. */
static void sketch_harbor_corners(struct sheet *sheet, struct cell at, struct label label)
{
	if (strlen(label.text) > strlen("12-17")) {
		char *second = strchr(label.text, '-') + 1;

		sheet_write(sheet, at, 2, second, TINT_SEA);
		*second = '\0';
	}
	sheet_write(sheet, at, 1, label.text, TINT_SEA);
}

/* It names the corners that it serves. On a hex of the board, the letter takes its first line. */
static void sketch_harbor(const struct game *g, struct sheet *sheet, const struct harbor *harbor)
{
	struct coord water = harbor_water(g, harbor);
	struct cell at = sheet_cell(sheet, coord_point(water));
	bool any = harbor->kind == NO_KIND;
	g_autofree char *rate = words("picture.harbor", NUMBER("rate", harbor_rate(harbor)));
	g_autofree char *kind =
		any ? words("sketch.any")
		    : terrain_words(g->rules, terrain_of_kind(g->rules, harbor->kind));

	if (board_hex_at(&g->board, water) == NO_HEX) {
		sheet_write(sheet, at, -1, rate, TINT_SEA);
		sheet_write(sheet, at, 0, kind, TINT_SEA);
	} else {
		g_autofree char *both = words("sketch.harbor", NUMBER("rate", harbor_rate(harbor)),
		                              TEXT("kind", kind));

		sheet_write(sheet, at, 0, both, TINT_NONE);
	}
	sketch_harbor_corners(sheet, at, edge_label(&g->board, harbor->edge));
}

static void sketch_board(const struct scene *scene, const struct art *art, struct post *out)
{
	const struct game *g = &scene->view.known;
	struct canvas c = { .scene = scene, .game = g, .board = &g->board, .art = art };
	struct box part = part_to_show(&c), whole = land_extent(&c);
	struct sheet sheet;

	sheet_init(&sheet, &g->board);
	if (part.left > whole.left || part.right < whole.right)
		sheet_keep_to(&sheet, part);
	for (int hex = 0; hex < g->board.hex_count; hex++)
		sketch_hex(scene, art, &sheet, hex);
	for (int i = 0; i < g->board.harbor_count; i++)
		sketch_harbor(g, &sheet, &g->board.harbors[i]);
	for (int edge = 0; edge < g->board.edge_count; edge++)
		sketch_edge(scene, art, &sheet, edge);
	for (int corner = 0; corner < g->board.corner_count; corner++)
		sketch_corner(scene, art, &sheet, corner);
	if (art->sketch)
		art->sketch(scene, &sheet);
	sheet_print(&sheet, out);
	sheet_clear(&sheet);
}

static void append_column(GString *line, const char *text, bool crowned)
{
	for (long i = g_utf8_strlen(text, -1); i < COLUMN_WIDTH - 1; i++)
		g_string_append_c(line, ' ');
	g_string_append_printf(line, "%s%c", text, crowned ? '*' : ' ');
}

static void sketch_headings(const struct game *g, const struct art *art, struct post *out)
{
	g_autoptr(GString) line = g_string_new("\n   ");
	g_autofree char *points = words("picture.points");
	g_autofree char *stage = stage_words(g);

	for (const struct column *const *column = art_columns(art); *column; column++) {
		g_autofree char *heading = words((*column)->heading);

		append_column(line, heading, false);
	}
	append_column(line, points, false);
	g_string_append_printf(line, "  %s\n", stage);
	add_tinted(out, line->str, TINT_QUIET);
}

/* The name comes last, where its width and its direction disturb nothing. */
static void sketch_player(const struct scene *scene, const struct art *art, int seat,
                          struct post *out)
{
	const struct game *g = &scene->view.known;
	g_autoptr(GString) line = g_string_new(NULL);
	g_autofree char *points = points_words(g, seat);
	g_autofree char *name = shown_name(scene, seat);
	bool long_name = g_utf8_strlen(name, -1) > NAME_LETTERS;

	g_string_printf(line, "%c %c", g->turn == seat && g->winner == NO_SEAT ? '>' : ' ',
	                owner_letter(scene, seat));
	for (const struct column *const *each = art_columns(art); *each; each++) {
		const struct column *column = *each;
		g_autofree char *count = g_strdup_printf("%d", column->count(g, seat));

		append_column(line, count, column->crowned && column->crowned(g, seat));
	}
	append_column(line, points, g->winner == seat);
	if (long_name)
		*g_utf8_offset_to_pointer(name, NAME_LETTERS - 1) = '\0';
	g_string_append_printf(line, "  %s%s\n", name, long_name ? "…" : "");
	if (art->note) {
		g_autofree char *note = art->note(g, seat);

		g_string_append_printf(line, "     %s\n", note);
	}
	add_tinted(out, line->str, player_style_of(scene, seat)->tint);
}

void picture_sketch(const struct scene *scene, const struct art *art, struct post *out)
{
	const struct game *g = &scene->view.known;
	g_autofree char *key = words("sketch.key");

	sketch_board(scene, art, out);
	if (scene->sample)
		return;
	sketch_headings(g, art, out);
	for (int seat = 0; seat < g->player_count; seat++)
		sketch_player(scene, art, seat, out);
	add_tinted(out, key, TINT_QUIET);
	if (art->sketch_key)
		art->sketch_key(scene, out);
}
