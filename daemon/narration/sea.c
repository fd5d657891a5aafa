#include "daemon/narration/sea.h"

#include "daemon/narration/facts.h"
#include "daemon/narration/sites.h"
#include "engine/rules/sea.h"

void word_ship_moved(const struct narrator *n, struct post *post, const struct event *e)
{
	say_facts(n, post, &e->facts, "action.ship_moved",
	          TEXT("from", edge_text(n, OWN_FACTS(struct ship_origin, &e->facts)->from)));
}

void list_new_islands(const struct narrator *n, struct list *list, int seat)
{
	const struct game *g = &n->view->known;

	if (island_bonus(g) > 0 && new_islands_of(g, seat) > 0)
		list_add(list, "status.new_islands", NUMBER("count", new_islands_of(g, seat)));
}

static bool ruleset_has_fog(const struct ruleset *rules)
{
	for (int terrain = 0; terrain < rules->terrain_count; terrain++) {
		if (rules->terrains[terrain].fog)
			return true;
	}
	return false;
}

static void tell_fog(const struct narrator *n, struct post *post)
{
	const struct fog_stacks *stacks = fog_stacks(&n->view->known);
	struct list *terrains = list_new(n), *tokens = list_new(n);

	for (int terrain = 0; terrain < n->rules->terrain_count; terrain++) {
		if (stacks->terrains[terrain] > 0)
			list_add(terrains, "status.fog.terrain",
			         NUMBER("count", stacks->terrains[terrain]),
			         TEXT("terrain",
			              noun(n, "terrain", n->rules->terrains[terrain].name)));
	}
	for (int number = 0; number < TOKEN_NUMBERS; number++) {
		for (int i = 0; i < stacks->tokens[number]; i++)
			list_add(tokens, "as_is", NUMBER("it", number));
	}
	if (list_length(terrains) > 0)
		say_line(n, post, "status.fog", PHRASE("terrains", list_and(terrains)));
	if (list_length(tokens) > 0)
		say(n, post, "status.fog.tokens", PHRASE("tokens", list_and(tokens)));
}

void tell_sea_status(const struct narrator *n, struct post *post)
{
	int bonus = island_bonus(&n->view->known);

	if (bonus > 0)
		say_line(n, post, "status.island_bonus", NUMBER("count", bonus));
	if (ruleset_has_fog(n->rules))
		tell_fog(n, post);
}

void tell_sea_board(const struct narrator *n, struct post *post)
{
	const struct game *g = &n->view->known;

	for (int island = 1; island < MAX_ISLANDS; island++) {
		bool is_open = g->turn_number == 0 && is_start_island(g, island);
		struct list *hexes = list_new(n);

		for (hex_id hex = 0; hex < g->board.hex_count; hex++) {
			if (island_of_hex(g, hex) == island)
				list_add(hexes, "as_is", TEXT("it", hex_label(hex).text));
		}
		if (list_length(hexes) > 0)
			say_line(n, post, is_open ? "board.island.start" : "board.island",
			         NUMBER("number", island), PHRASE("hexes", list_commas(hexes)));
	}
	tell_sea_status(n, post);
}

void tell_sea_costs(const struct narrator *n, struct post *post)
{
	say_line(n, post, "cost.sailing");
}

struct moves *sites_of_ship(const struct narrator *n, int seat, edge_id from)
{
	struct moves *sites = sites_of(n, seat, &move_move_ship);
	int count = 0;

	for (int i = 0; i < sites->count; i++) {
		if (ship_origin(&sites->items[i]) == from)
			sites->items[count++] = sites->items[i];
	}
	sites->count = count;
	return sites;
}
