/* What happens before the first move. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/map.h"
#include "engine/pieces.h"
#include "engine/rule.h"

static int throw_two_dice(struct chance *chance)
{
	int first = 1 + chance->below(chance, 6);

	return first + 1 + chance->below(chance, 6);
}

/* Everyone still in throws, and all but the highest drop out. Returns how many are left. */
static int throw_round(int players, bool *dropped, int *totals, struct chance *chance)
{
	int highest = 0, left = 0;

	for (int seat = 0; seat < players; seat++) {
		totals[seat] = dropped[seat] ? 0 : throw_two_dice(chance);
		if (totals[seat] > highest)
			highest = totals[seat];
	}
	for (int seat = 0; seat < players; seat++) {
		dropped[seat] = totals[seat] < highest;
		left += !dropped[seat];
	}
	return left;
}

struct opening_roll roll_for_first(int players, struct chance *chance)
{
	struct opening_roll roll = { 0 };
	bool dropped[MAX_SEATS] = { false };
	int again[MAX_SEATS];
	int left = throw_round(players, dropped, roll.totals, chance);

	roll.tied = left > 1;
	while (left > 1)
		left = throw_round(players, dropped, again, chance);
	while (dropped[roll.first])
		roll.first++;
	return roll;
}

static void deal_map(struct setup *setup, const struct map *map, struct chance *chance)
{
	const struct map_size *size = map_size_for(map, setup->players);
	struct map_extras extras;

	if (!size || !map_lay_out(setup, size, chance, &extras))
		abort();
}

static void deal_built_in_map(struct setup *setup, struct chance *chance)
{
	struct map map;

	if (!map_built_in(options_ruleset(&setup->options), options_map(&setup->options), &map))
		abort();
	snprintf(setup->options.map, sizeof setup->options.map, "%s", map.name);
	deal_map(setup, &map, chance);
}

void setup_deal(struct setup *out, const struct options *options, int players,
                struct chance *chance)
{
	setup_deal_on(out, options, NULL, players, chance);
}

void setup_deal_on(struct setup *out, const struct options *options, const struct map *map,
                   int players, struct chance *chance)
{
	struct options chosen = *options; /* they may be those in `out` */

	memset(out, 0, sizeof *out);
	out->options = chosen;
	if (map)
		snprintf(out->options.map, sizeof out->options.map, "%s", map->name);
	options_drop_unfit(&out->options);
	if (chosen.revision == 0)
		out->options.revision = chosen.rules->revision;
	out->players = players;
	out->robber = NO_HEX;
	out->supplies = ruleset_supplies(chosen.rules, players);
	if (map)
		deal_map(out, map, chance);
	else if (options_map(&out->options))
		deal_built_in_map(out, chance);
	else
		chosen.rules->deal(out, chance);
}

void game_start(struct game *g, const struct setup *setup)
{
	const struct ruleset *rules = options_ruleset(&setup->options);
	const struct supplies *box = &setup->supplies;

	memset(g, 0, sizeof *g); /* the padding too, so that equal games are equal byte for byte */
	g->rules = rules;
	modules_index(g);
	g->options = setup->options;
	if (g->options.points == rules->points && !options_map(&g->options))
		g->options.points = 0;
	g->player_count = setup->players;
	g->board = setup->board;
	g->robber = setup->robber;
	g->own = setup->own;
	g->bank = g->full_bank = box->bank;
	memcpy(g->deck.top, box->deck, sizeof g->deck.top);
	memcpy(g->deck.issued, box->deck, sizeof g->deck.issued);
	g->awards[AWARD_ROUTE] = g->awards[AWARD_ARMY] = g->winner = NO_SEAT;
	pieces_start(g);
	for (int type = PIECE_ROAD; type < rules->piece_count; type++)
		pieces_set_supply(g, type, box->stock[type]);

	for (const struct rule_module *const *module = rules->modules; *module; module++) {
		if ((*module)->start)
			(*module)->start(g);
	}
}
