#include "daemon/games/knights/art.h"

#include "daemon/picture/art_sea.h"
#include "daemon/picture/sheet.h"
#include "daemon/text/catalogue.h"

/* No hex has these, but the cards' icons and the tracks do. */
static const struct terrain_art commodities[] = {
	{ "paper", 0x3f9b5c, 0x2e8b4f, emblem_paper },
	{ "cloth", 0xc9971c, 0xab8400, emblem_cloth },
	{ "coin", 0x4a78c2, 0x3b78f0, emblem_coin },
	{ 0 },
};

static char *domain_note(const struct game *g, int seat)
{
	int points = domain_of(g, seat)->defender_points;

	return points ? words("picture.knights.defender", NUMBER("count", points)) : g_strdup("");
}

static void sketch_merchant(const struct scene *scene, struct sheet *sheet)
{
	const struct game *g = &scene->view.known;
	hex_id hex = knights_state(g)->merchant;

	if (hex == NO_HEX)
		return;
	g_autofree char *text =
		g_strdup_printf(hex == g->robber ? "#%s$" : "$%s$", hex_label(hex).text);

	sheet_write(sheet, sheet_cell(sheet, hex_point(&g->board, hex)), -1, text, TINT_ALERT);
}

static void sketch_key(const struct scene *scene, struct post *out)
{
	const struct game *g = &scene->view.known;
	g_autofree char *key = words(
		"sketch.knights.key",
		NUMBER("steps", BARBARIAN_STEPS - knights_state(g)->barbarian_steps),
		NUMBER("strength", barbarian_strength(g)), NUMBER("defence", total_defence(g)));

	add_tinted(out, "\n", TINT_QUIET);
	add_tinted(out, key, TINT_QUIET);
}

static void paint_over_sea(const struct canvas *c)
{
	paint_merchant(c);
	paint_pirate(c);
}

static void sketch_at_sea(const struct scene *scene, struct sheet *sheet)
{
	sketch_merchant(scene, sheet);
	sketch_pirate(scene, sheet);
}

static void sketch_key_at_sea(const struct scene *scene, struct post *out)
{
	sketch_sea_key(scene, out);
	sketch_key(scene, out);
}

static const struct column column_progress = { "picture.knights.progress", progress_count };
static const struct column column_defence = { "picture.knights.defence", defence_of };

#define SHARED_ART \
	.terrains = commodities, .pieces = knights_pieces, .odd_building = special_piece, \
	.note = domain_note, .paint_gauge = paint_tracks, .paint_panel = paint_barbarians

const struct art art_knights = {
	SHARED_ART,
	.rules = &ruleset_knights,
	.columns = (const struct column *const[]){ &column_cards, &column_progress, &column_defence,
	                                           &column_route, NULL },
	.paint_over_pieces = paint_merchant,
	.sketch = sketch_merchant,
	.sketch_key = sketch_key,
};

const struct art art_knights_at_sea = {
	SHARED_ART,
	.rules = &ruleset_knights_at_sea,
	.columns = (const struct column *const[]){ &column_cards, &column_progress, &column_defence,
	                                           &column_trade_route, NULL },
	.is_crowded = has_pirate,
	.paint_over_pieces = paint_over_sea,
	.sketch = sketch_at_sea,
	.sketch_key = sketch_key_at_sea,
};
