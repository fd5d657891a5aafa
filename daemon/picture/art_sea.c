#include "daemon/picture/art_sea.h"

#include "daemon/picture/harbors.h"
#include "daemon/picture/sheet.h"
#include "daemon/text/catalogue.h"
#include "engine/rules/sea.h"

enum { PITCH = 0x12161d };

const struct column column_trade_route = { "picture.trade_route", route_length, holds_route_award };

bool has_pirate(const struct game *g, hex_id hex)
{
	return hex == pirate_hex(g);
}

static void paint_skull(cairo_t *cr)
{
	disc(cr, 0, -0.22, 0.115);
	cairo_rectangle(cr, -0.06, -0.15, 0.12, 0.09);
	fill(cr, WHITE);
	disc(cr, -0.047, -0.22, 0.032);
	disc(cr, 0.047, -0.22, 0.032);
	fill(cr, PITCH);
}

/* It lies low in its hex, under the letter and any harbor. */
void paint_pirate(const struct canvas *c)
{
	hex_id hex = pirate_hex(c->game);

	if (hex == NO_HEX)
		return;
	struct point middle = hex_point(c->board, hex);
	bool recent = c->scene->recent.hexes[hex], shares = has_harbor(c->game, hex);

	enter(c->cr, (struct point){ middle.x + 0.04, middle.y + (shares ? 0.36 : 0.17) },
	      shares ? 0.8 : 1.1);
	polygon(c->cr, -0.44, 0.08, 0.44, 0.08, 0.28, 0.33, -0.28, 0.33);
	polygon(c->cr, -0.2, -0.44, 0.2, -0.44, 0.26, 0.02, -0.26, 0.02);
	cairo_rectangle(c->cr, -0.025, -0.54, 0.05, 0.64);
	fill_rimmed(c->cr, PITCH, recent ? HIGHLIGHT : WHITE, recent ? 0.064 : 0.032);
	paint_skull(c->cr);
	cairo_restore(c->cr);
}

void sketch_pirate(const struct scene *scene, struct sheet *sheet)
{
	const struct game *g = &scene->view.known;
	hex_id hex = pirate_hex(g);

	if (hex == NO_HEX)
		return;
	g_autofree char *text = g_strdup_printf("!%s!", hex_label(hex).text);

	sheet_write(sheet, sheet_cell(sheet, hex_point(&g->board, hex)), -1, text, TINT_ALERT);
}

void sketch_sea_key(const struct scene *scene, struct post *out)
{
	g_autofree char *key = words("sketch.sea.key");

	add_tinted(out, "\n", TINT_QUIET);
	add_tinted(out, key, TINT_QUIET);
}
