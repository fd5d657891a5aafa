#include "daemon/games/inca/art.h"

#include <math.h>

#include "daemon/games/inca/art_emblems.h"
#include "daemon/picture/emblems.h"
#include "daemon/picture/land.h"
#include "daemon/picture/lettering.h"
#include "daemon/picture/pieces.h"
#include "daemon/picture/sheet.h"
#include "daemon/text/catalogue.h"
#include "engine/games/inca/inca.h"

enum { LEAF = 0x9be04a, THICKET = 0x123d1c };

static const struct terrain_art terrains[] = {
	{ "stone", 0xb97d5c, 0xb0683c, emblem_stone_wall },
	{ "wool", 0xa5d064, 0x6a9a1f, emblem_llama },
	{ "potato", 0xf0c968, 0xab8400, emblem_potatoes },
	{ "fish", 0x74c0e3, 0x2a8fc0, emblem_fish },
	{ "coca", 0x11605a, 0x12907e, emblem_coca },
	{ "feathers", 0x5cc2ab, 0xd0505a, emblem_feather },
	{ 0 },
};

static void leaf(cairo_t *cr, double x, double y, double degrees)
{
	enter(cr, (struct point){ x, y }, 1);
	cairo_rotate(cr, degrees * M_PI / 180);
	cairo_move_to(cr, -0.1, 0);
	cairo_curve_to(cr, -0.05, -0.08, 0.05, -0.08, 0.12, 0);
	cairo_curve_to(cr, 0.05, 0.08, -0.05, 0.08, -0.1, 0);
	cairo_restore(cr);
	fill_rimmed(cr, LEAF, THICKET, 0.018);
}

/* The building sinks into a dark thicket, against which its shape and pattern still show. */
static void paint_overgrown(cairo_t *cr, const struct player_style *style,
                            void (*paint_building)(cairo_t *, const struct player_style *))
{
	enum { FRONDS = 9 };

	for (int i = 0; i < 2 * FRONDS; i++) {
		double reach = i % 2 ? 0.49 : 0.39;

		cairo_line_to(cr, reach * sin(i * M_PI / FRONDS), reach * cos(i * M_PI / FRONDS));
	}
	cairo_close_path(cr);
	fill_rimmed(cr, THICKET, LEAF, 0.025);
	enter(cr, (struct point){ 0, 0 }, 0.9);
	paint_building(cr, style);
	cairo_restore(cr);
	leaf(cr, -0.3, 0.15, -110);
	leaf(cr, 0.3, 0.15, -70);
}

static void paint_overgrown_settlement(cairo_t *cr, const struct player_style *style)
{
	paint_overgrown(cr, style, paint_settlement);
}

static void paint_overgrown_city(cairo_t *cr, const struct player_style *style)
{
	paint_overgrown(cr, style, paint_city);
}

static const struct piece_art *overgrown_building(const struct game *g, corner_id corner)
{
	static const struct piece_art settlement = { NULL, paint_overgrown_settlement, "~~" };
	static const struct piece_art city = { NULL, paint_overgrown_city, "~~", .capital = true };

	if (!inca_state(g)->overgrown[corner])
		return NULL;
	return g->corners[corner].type == PIECE_CITY ? &city : &settlement;
}

/* The frame has no place of its own, so the robber waits on a rock where the map leaves room. */
static void paint_robber_on_frame(const struct canvas *c)
{
	if (c->game->robber != NO_HEX)
		return;

	struct box sea = land_extent(c);
	g_autofree char *caption = words("picture.inca.frame");

	enter(c->cr, (struct point){ sea.left + 0.85, sea.top + 0.75 }, 1.2);
	oval(c->cr, 0, 0.33, 0.46, 0.15, 0);
	fill_rimmed(c->cr, SAND, SHALLOWS, 0.07);
	paint_robber(c->cr, (struct point){ 0, 0 }, false);
	letter(c->cr, (struct point){ 0, 0.75 }, caption,
	       (struct lettering){ 0.28, WHITE, .room = 1.3 });
	cairo_restore(c->cr);
}

/* A bead for each point up to the win, strung tribe by tribe. */
static double paint_tribes(const struct canvas *c, int seat)
{
	const double step = 26, gap = 14;
	int points = inca_state(c->game)->players[seat].points;
	double x = step / 2;

	for (int point = 1; point <= c->game->rules->points; point++) {
		bool declined = point <= (inca_tribe(c->game, seat) - 1) * POINTS_TO_DECLINE;

		if (declined) {
			enter(c->cr, (struct point){ x, 0 }, 140);
			leaf(c->cr, 0, 0, -50);
			cairo_restore(c->cr);
		} else if (point <= points) {
			disc(c->cr, x, 0, 11);
			fill(c->cr, WHITE);
		} else {
			disc(c->cr, x, 0, 9);
			stroke(c->cr, 0x8b9bb0, 3);
		}
		x += point % POINTS_TO_DECLINE ? step : step + gap;
	}
	return x + gap;
}

static void add_remark(GString *note, char *remark)
{
	g_string_append_printf(note, " · %s", remark);
	g_free(remark);
}

static char *tribe_note(const struct game *g, int seat)
{
	const struct inca_player *player = &inca_state(g)->players[seat];
	int tribe = inca_tribe(g, seat), points = inca_tribe_points(g, seat);
	int needed = MIN(POINTS_TO_DECLINE, g->rules->points - (tribe - 1) * POINTS_TO_DECLINE);
	g_autofree char *progress = words("picture.inca.tribe", NUMBER("tribe", tribe),
	                                  NUMBER("points", points), NUMBER("needed", needed));
	GString *note = g_string_new(progress);

	if (tribe < TRIBES && points == needed - 1)
		add_remark(note, words("picture.inca.near_decline"));
	if (player->priest != NO_PRIEST) {
		g_autofree char *key =
			g_strconcat("picture.inca.priest.", priest_names[player->priest], NULL);

		add_remark(note, words(key));
	}
	if (player->under_moon)
		add_remark(note, words("picture.inca.sheltered"));
	return g_string_free(note, FALSE);
}

static void sketch_key(const struct scene *scene, struct post *out)
{
	bool on_frame = scene->view.known.robber == NO_HEX;
	g_autofree char *key = words(on_frame ? "sketch.inca.key.frame" : "sketch.inca.key");

	add_tinted(out, "\n", TINT_QUIET);
	add_tinted(out, key, TINT_QUIET);
}

static const struct column column_combat = { "picture.inca.combat", army_cards_played,
	                                     holds_army_award };
static const struct column column_trade_route = { "picture.inca.route", route_length,
	                                          holds_route_award };

const struct art art_inca = {
	.rules = &ruleset_inca,
	.terrains = terrains,
	.columns = (const struct column *const[]){ &column_cards, &column_dev, &column_combat,
	                                           &column_trade_route, NULL },
	.odd_building = overgrown_building,
	.note = tribe_note,
	.paint_gauge = paint_tribes,
	.paint_over_pieces = paint_robber_on_frame,
	.sketch_key = sketch_key,
};
