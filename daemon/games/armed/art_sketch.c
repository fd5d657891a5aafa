/* A hex has no room for its units, so it says whose are there, and a list gives the rest. */
#include "daemon/games/armed/art.h"
#include "daemon/picture/names.h"
#include "daemon/picture/pieces.h"
#include "daemon/picture/sheet.h"
#include "daemon/text/catalogue.h"
#include "engine/games/armed/units.h"

static void sketch_canal(const struct game *g, struct sheet *sheet, const struct canal *canal)
{
	const struct hex_links *west = &g->board.hex_links[canal->banks[0]];
	edge_id edge = west->edges[1];
	struct cell at = sheet_cell(sheet, edge_point(&g->board, edge));

	for (int side = -1; side <= 1; side += 2)
		sheet_write(sheet, (struct cell){ at.column + side, at.line }, 0, "~", TINT_SEA);
}

static void sketch_units_at(const struct scene *scene, struct sheet *sheet, hex_id hex)
{
	const struct game *g = &scene->view.known;
	int seat = units_at(g, NORTH, hex) ? NORTH : SOUTH;
	bool contested = has_hex(contested_hexes(g), hex);
	char text[16];

	g_snprintf(text, sizeof text, "%s+%c", hex_label(hex).text,
	           contested ? '!' : owner_letter(scene, seat));
	sheet_write(sheet, sheet_cell(sheet, hex_point(&g->board, hex)), -1, text,
	            contested ? TINT_ALERT : player_style_of(scene, seat)->tint);
}

void sketch_forces(const struct scene *scene, struct sheet *sheet)
{
	const struct game *g = &scene->view.known;

	for (int i = 0; i < CANALS; i++)
		sketch_canal(g, sheet, &canals[i]);
	for (hex_set held = occupied_hexes(g, NORTH) | occupied_hexes(g, SOUTH); held;)
		sketch_units_at(scene, sheet, take_hex(&held));
}

static void sketch_army(const struct scene *scene, int seat, struct post *out)
{
	g_autoptr(GString) line = g_string_new(NULL);

	g_string_printf(line, "\n  %c", owner_letter(scene, seat));
	for (int id = 0; id < UNITS; id++) {
		const struct unit *unit = unit_of(&scene->view.known, seat, id);

		if (unit->hex != NO_HEX)
			g_string_append_printf(line, " %s:%d@%s", unit_names[id], unit->strength,
			                       hex_label(unit->hex).text);
	}
	add_tinted(out, line->str, player_style_of(scene, seat)->tint);
}

void sketch_unit_list(const struct scene *scene, struct post *out)
{
	g_autofree char *key = words("sketch.armed.key");

	add_tinted(out, "\n", TINT_QUIET);
	add_tinted(out, key, TINT_QUIET);
	for (int seat = 0; seat < SIDES; seat++) {
		if (army_size(&scene->view.known, seat))
			sketch_army(scene, seat, out);
	}
}
