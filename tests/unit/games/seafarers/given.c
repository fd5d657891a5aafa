#include "tests/unit/games/seafarers/given.h"

#include <glib.h>
#include <string.h>

#include "engine/games/list.h"
#include "engine/map.h"
#include "engine/rule.h"

static const char small_map[] = "rules seafarers\n"
				"players 2\n"
				"points 12\n"
				"bonus 2\n"
				"map\n"
				"wo5*  sh9   br6   ~     go4   ~!\n"
				"   wh10  or3   sh8   ~     ~     ~\n"
				"de=   de=   de=   ~     ~     ~\n"
				"   wo11  ?     ~     ?     ?     ?\n"
				"end\n"
				"terrains ? ore, gold, desert, sea\n"
				"tokens ? 5 9\n";

struct game *given_map(const char *text, const char *options)
{
	static struct game game;
	static struct map map;
	g_autofree char *all = g_strconcat("rules=seafarers ", options, NULL);
	struct options chosen = given_options(all);
	struct quick_chance dice = quick_chance(1);
	struct setup setup;
	struct error err;

	if (!map_read(rulesets, "test", text, &map, &err))
		fail_msg("%s", err.text);
	setup_deal_on(&setup, &chosen, &map, 2, &dice.chance);
	game_start(&game, &setup);
	return &game;
}

struct game *given_sea_draft(const char *options)
{
	return given_map(small_map, options);
}

struct game *given_sea_turn(const char *options)
{
	struct game *g = given_sea_draft(options);

	owed_done(g, ANN);
	g->turn_number = 1;
	g->rolled = true;
	return g;
}

void given_ship(struct game *g, int seat, edge_id edge)
{
	put_on_edge(g, edge, (struct piece){ piece_type(g->rules, &piece_ship), seat });
}

void given_road(struct game *g, int seat, edge_id edge)
{
	put_on_edge(g, edge, (struct piece){ PIECE_ROAD, seat });
}

void given_roll(struct game *g, int one, int other)
{
	g->rolled = false;
	assert_played(g, roll(g->turn, one, other));
}

struct move link_at(const struct move_rule *rule, int seat, edge_id edge)
{
	struct move m = move_of(rule, seat);

	m.edge = edge;
	return m;
}

struct move pirate(int seat, hex_id hex, int victim, int stolen)
{
	struct move m = rob(seat, hex, victim, stolen);

	m.rule = &move_pirate;
	return m;
}

struct move gold(const struct game *g, int seat, const char *cards)
{
	return exchange(g, &move_gold, seat, "", cards);
}

struct move finding(const struct game *g, struct move m, hex_id hex, const char *terrain,
                    int number)
{
	m.reveal = (struct reveal){ hex, 0, number };
	while (strcmp(g->rules->terrains[m.reveal.terrain].name, terrain) != 0)
		assert_true(++m.reveal.terrain < g->rules->terrain_count);
	return m;
}
