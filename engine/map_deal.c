/* S28: deals a board from a map. docs/fairness.md fixes the order of these draws. */
#include <string.h>

#include "engine/layout.h"
#include "engine/map_internal.h"

enum { TOKEN_ATTEMPTS = 50 };

/* A board's hexes stand in the same order as the map's, but for sea that its game does without. */
struct dealing {
	const struct ruleset *rules;
	const struct map_size *size;
	struct board *board;
	struct chance *chance;
	bool reds_apart;
	const struct map_hex *plan[MAX_HEXES]; /* of each hex of the board */
	uint8_t terrain[MAX_HEXES]; /* as maps number them */
};

/* Lists the contents of a pile in rising order, and returns how many there are. */
static int spread(const uint8_t *counts, int kinds, uint8_t out[])
{
	int count = 0;

	for (int kind = 0; kind < kinds; kind++) {
		memset(out + count, kind, counts[kind]);
		count += counts[kind];
	}
	return count;
}

static void deal_terrains(struct dealing *d)
{
	struct board *b = d->board;
	uint8_t piles[MAP_MAX_PILES][MAX_HEXES], taken[MAP_MAX_PILES] = { 0 };

	for (int i = 0; i < MAP_MAX_PILES; i++)
		chance_shuffle(d->chance, piles[i],
		               spread(d->size->piles[i].terrains, MAP_TERRAINS, piles[i]));
	for (int i = 0; i < d->size->hex_count; i++) {
		const struct map_hex *hex = &d->size->hexes[i];
		int terrain = hex->terrain != MAP_UNSET ? hex->terrain
		                                        : piles[hex->pile][taken[hex->pile]++];
		int own = map_terrain_in(d->rules, terrain);

		if (own == MAP_UNSET)
			continue;
		d->plan[b->hex_count] = hex;
		d->terrain[b->hex_count] = terrain;
		b->hexes[b->hex_count++] = (struct hex){ hex->at, own, hex->token };
	}
}

static bool is_land(const struct dealing *d, hex_id hex)
{
	return hex != NO_HEX && d->terrain[hex] < MAP_SEA;
}

/* The pile from which a hex takes its token, or NO_PILE. */
static int token_pile(const struct dealing *d, hex_id hex)
{
	return map_terrain_produces(d->terrain[hex]) && !d->plan[hex]->token ? d->plan[hex]->pile
	                                                                     : NO_PILE;
}

/* Whether a 6 or 8 may lie on `hex`, once the one on `leaving` has gone. */
static bool suits_red(const struct dealing *d, hex_id hex, hex_id leaving)
{
	for (int side = 0; side < 6 && d->reds_apart; side++) {
		hex_id next = d->board->hex_links[hex].neighbours[side];

		if (next != leaving && layout_is_red(d->board, next))
			return false;
	}
	return d->terrain[hex] != MAP_GOLD;
}

/* Swaps the token with one of its pile that lies where a red may, if there is any. */
static bool move_red(struct dealing *d, hex_id from)
{
	struct hex *hexes = d->board->hexes;
	hex_id places[MAX_HEXES];
	int count = 0, red = hexes[from].number;

	for (int hex = 0; hex < d->board->hex_count; hex++) {
		if (token_pile(d, hex) == token_pile(d, from) && !layout_is_red(d->board, hex) &&
		    suits_red(d, hex, from))
			places[count++] = hex;
	}
	if (count == 0)
		return false;
	hex_id to = places[d->chance->below(d->chance, count)];

	hexes[from].number = hexes[to].number;
	hexes[to].number = red;
	return true;
}

static void lay_tokens_in_order(struct dealing *d, int pile)
{
	const struct map_pile *p = &d->size->piles[pile];
	hex_id by_place[MAX_HEXES] = { 0 };
	int laid = 0;

	for (int hex = 0, count = 0; hex < d->board->hex_count; hex++) {
		if (d->plan[hex]->pile == pile)
			by_place[p->order[count++] - 1] = hex;
	}
	for (int i = 0; i < p->order_count; i++) {
		if (token_pile(d, by_place[i]) == pile)
			d->board->hexes[by_place[i]].number = p->token_list[laid++];
	}
}

static void shuffle_tokens(struct dealing *d, int pile)
{
	uint8_t tokens[MAX_HEXES];
	hex_id hexes[MAX_HEXES];
	int count = 0;

	for (int hex = 0; hex < d->board->hex_count; hex++) {
		if (token_pile(d, hex) == pile)
			hexes[count++] = hex;
	}
	spread(d->size->piles[pile].tokens, MAP_TOKENS, tokens);
	layout_tokens(d->board, hexes, tokens, count, d->chance);
}

/* Returns whether every 6 and 8 found a place that suits it. */
static bool deal_tokens(struct dealing *d)
{
	bool all_placed = true;

	for (int pile = 0; pile < MAP_MAX_PILES; pile++) {
		if (d->size->piles[pile].order_count > 0)
			lay_tokens_in_order(d, pile);
		else
			shuffle_tokens(d, pile);
	}
	for (int hex = 0; hex < d->board->hex_count; hex++) {
		int pile = token_pile(d, hex);

		if (pile != NO_PILE && d->size->piles[pile].order_count == 0 &&
		    layout_is_red(d->board, hex) && !suits_red(d, hex, NO_HEX))
			all_placed &= move_red(d, hex);
	}
	return all_placed;
}

static int harbor_kind(const struct dealing *d, int kind)
{
	return kind == MAP_ANY ? NO_KIND
	                       : d->rules->terrains[map_terrain_in(d->rules, kind)].yields;
}

static bool is_free_shore(const struct dealing *d, edge_id id)
{
	const struct edge *edge = &d->board->edges[id];

	for (int i = 0; i < 2; i++) {
		if (board_harbor_at(d->board, edge->ends[i]) ||
		    (edge->hexes[i] != NO_HEX && d->terrain[edge->hexes[i]] == MAP_FOG))
			return false;
	}
	return is_land(d, edge->hexes[0]) != is_land(d, edge->hexes[1]);
}

static void scatter_harbor(struct dealing *d, int kind)
{
	edge_id shores[MAX_EDGES];
	int count = 0;

	for (int edge = 0; edge < d->board->edge_count; edge++) {
		if (is_free_shore(d, edge))
			shores[count++] = edge;
	}
	if (count > 0)
		layout_harbor(d->board,
		              d->board->edges[shores[d->chance->below(d->chance, count)]].beside,
		              harbor_kind(d, kind));
}

static void deal_harbors(struct dealing *d)
{
	uint8_t pile[MAX_HARBORS];
	int count = spread(d->size->harbor_pile, MAP_HARBOR_KINDS, pile), taken = 0;

	chance_shuffle(d->chance, pile, count);
	for (int i = 0; i < d->size->harbor_count; i++) {
		const struct map_harbor *harbor = &d->size->harbors[i];
		struct coord beside[2] = { harbor->water,
			                   map_neighbour(harbor->water, harbor->side) };
		int kind = harbor->kind == MAP_UNSET ? pile[taken++] : harbor->kind;

		layout_harbor(d->board, beside, harbor_kind(d, kind));
	}
	while (taken < count)
		scatter_harbor(d, pile[taken++]);
}

static hex_id robber_start(const struct dealing *d)
{
	hex_id first_desert = NO_HEX;

	for (int hex = d->board->hex_count - 1; hex >= 0; hex--) {
		if (d->plan[hex]->robber)
			return hex;
		if (d->terrain[hex] == MAP_DESERT)
			first_desert = hex;
	}
	return d->size->robber_outside ? NO_HEX : first_desert;
}

/* Returns whether there was any land at `hex` that had no island yet. */
static bool claim_for_island(const struct dealing *d, hex_id hex, int island,
                             struct map_extras *out)
{
	if (!is_land(d, hex) || d->plan[hex]->belt || out->island[hex])
		return false;
	out->island[hex] = island;
	out->is_start[island] |= d->plan[hex]->start;
	for (int side = 0; side < 6; side++)
		claim_for_island(d, d->board->hex_links[hex].neighbours[side], island, out);
	return true;
}

static struct map_extras extras_of(const struct dealing *d)
{
	const struct map_pile *fog = &d->size->fog;
	struct map_extras extras = { .bonus = d->size->bonus, .pirate = NO_HEX };
	int islands = 0;

	for (int hex = 0; hex < d->board->hex_count; hex++) {
		islands += claim_for_island(d, hex, islands + 1, &extras);
		extras.names_start |= d->plan[hex]->start;
		extras.producing += map_terrain_produces(d->terrain[hex]);
		if (d->plan[hex]->pirate)
			extras.pirate = hex;
	}
	for (int terrain = 0; terrain < MAP_TERRAINS; terrain++) {
		if (fog->terrains[terrain] > 0)
			extras.fog_terrains[map_terrain_in(d->rules, terrain)] =
				fog->terrains[terrain];
	}
	memcpy(extras.fog_tokens, fog->tokens, sizeof extras.fog_tokens);
	extras.producing += map_count(fog->tokens, MAP_TOKENS);
	return extras;
}

bool map_lay_out(struct setup *setup, const struct map_size *size, struct chance *chance,
                 struct map_extras *extras)
{
	struct dealing d = {
		.rules = options_ruleset(&setup->options),
		.size = size,
		.board = &setup->board,
		.chance = chance,
		.reds_apart = setup->options.reds == REDS_APART,
	};

	deal_terrains(&d);
	if (!board_join(d.board, d.rules->has_edge))
		return false;
	/* On a map so tight that no attempt succeeds, the last one stands. */
	for (int attempt = 1; !deal_tokens(&d) && attempt < TOKEN_ATTEMPTS; attempt++)
		;
	deal_harbors(&d);
	setup->robber = robber_start(&d);
	setup->supplies = map_supplies(d.rules, size, setup->players);
	if (setup->options.points == 0 && size->points > 0)
		setup->options.points = size->points + d.rules->extra_map_points;
	*extras = extras_of(&d);
	if (d.rules->take_map)
		d.rules->take_map(setup, extras);
	return true;
}
