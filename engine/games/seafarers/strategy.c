/* What the computer players know of the sea. */
#include <math.h>
#include <string.h>

#include "engine/games/seafarers/seafarers.h"
#include "engine/pieces.h"
#include "engine/players/choose.h"
#include "engine/players/hand.h"
#include "engine/players/position.h"
#include "engine/rule.h"

enum {
	MOST_SHIPS_AHEAD = 5, /* a site that needs more is out of reach */
	MOST_SHIP_MOVES = 100, /* that are compared in one decision */
};

/* In cards of the usual sort, since it is always the one that is needed. */
static const float WORTH_OF_GOLD = 1.3F;
/* In points: what a seat loses while the pirate holds up a ship that could sail on. */
static const float WORTH_OF_A_FREE_SHIP = 0.12F;
/* In points, early on: a first settlement abroad opens up sites that lie beyond a plan's reach. */
static const float WORTH_OF_A_FOOTHOLD = 4.5F;

/* Adds a terrain that pays in `odds` of the rolls to the corners of `hex`. */
static void add_harvest(struct planner *planner, hex_id hex, const struct terrain *terrain,
                        float odds)
{
	const struct game *g = &planner->view->known;

	for (int i = 0; i < 6; i++) {
		float *harvest = planner->harvests[g->board.hex_links[hex].corners[i]];

		if (terrain->yields != NO_KIND)
			harvest[terrain->yields] += odds;
		for (int kind = 0; terrain->gold && kind < CLASSIC_KINDS; kind++)
			harvest[kind] += odds * WORTH_OF_GOLD / CLASSIC_KINDS;
	}
}

/* Fog counts as the average of what is left in its stacks, which is public. */
static void add_fog(struct planner *planner, hex_id hex)
{
	const struct game *g = &planner->view->known;
	const struct fog_stacks *stacks = fog_stacks(g);
	float terrains = 0, tokens = 0, odds = 0;

	for (int number = 0; number < TOKEN_NUMBERS; number++) {
		tokens += stacks->tokens[number];
		odds += stacks->tokens[number] * token_odds(number) / 36.0F;
	}
	for (int terrain = 0; terrain < g->rules->terrain_count; terrain++)
		terrains += stacks->terrains[terrain];
	for (int terrain = 0; terrain < g->rules->terrain_count && tokens > 0; terrain++)
		add_harvest(planner, hex, &g->rules->terrains[terrain],
		            odds / tokens * stacks->terrains[terrain] / terrains);
}

static void prepare(struct planner *planner)
{
	const struct game *g = &planner->view->known;

	planner->ship_price = piece_ship.price;
	for (hex_id hex = 0; hex < g->board.hex_count; hex++) {
		if (terrain_at(g, hex)->gold)
			add_harvest(planner, hex, terrain_at(g, hex), planner->odds[hex]);
		else if (is_fog(g, hex))
			add_fog(planner, hex);
	}
}

/* Whether the piece could be laid from `corner` with nothing else built first. */
static bool starts_at(const struct game *g, struct piece link, corner_id corner)
{
	for (int i = 0; i < 3; i++) {
		edge_id edge = g->board.corners[corner].edges[i];

		if (edge != NO_EDGE && g->edges[edge].owner == link.owner &&
		    g->edges[edge].type == link.type)
			return true;
	}
	return g->corners[corner].owner == link.owner;
}

/* Fog may turn out to take either. */
static bool may_take(const struct game *g, edge_id edge, bool ship)
{
	if (edge == NO_EDGE || g->edges[edge].type != PIECE_NONE)
		return false;
	const hex_id *beside = g->board.edges[edge].hexes;

	if (ship)
		return wet_sides(g, edge) > 0 || is_fog(g, beside[0]) || is_fog(g, beside[1]);
	return wet_sides(g, edge) < 2;
}

/* Adds what lines of one type of piece get to sooner, from the first `reached` corners of `all`. */
static void spread_by(const struct game *g, struct piece link, int most, int reached,
                      struct reach *all)
{
	int stock = g->players[link.owner].stock[link.type];
	bool ship = link.type != PIECE_ROAD;
	struct reach r;

	r.count = 0;
	memset(r.roads, FAR, g->board.corner_count);
	for (int i = 0; i < reached; i++) {
		if (starts_at(g, link, all->corners[i]))
			reach_add(&r, all->corners[i], 0);
	}
	for (int next = 0; next < r.count; next++) {
		corner_id at = r.corners[next];
		const struct corner *corner = &g->board.corners[at];
		int links = r.roads[at];

		if (links < all->roads[at]) {
			reach_add(all, at, links);
			all->roads[at] = links;
			all->by_ship[at] = ship;
		}
		if (links == most || links == stock || opponent_stands_at(g, link.owner, at))
			continue;
		for (int i = 0; i < 3; i++) {
			if (may_take(g, corner->edges[i], ship))
				reach_add(&r, corner->neighbours[i], links + 1);
		}
	}
}

static void spread_reach(const struct game *g, int seat, struct reach *reach)
{
	struct piece road = { PIECE_ROAD, seat },
		     ship = { piece_type(g->rules, &piece_ship), seat };
	int reached = reach->count;

	memset(reach->by_ship, false, g->board.corner_count);
	spread_by(g, road, MAX_REACH, reached, reach);
	spread_by(g, ship, MOST_SHIPS_AHEAD, reached, reach);
}

static bool may_settle(const struct game *g, int seat, corner_id corner)
{
	return !touches_no_land(g, corner);
}

static float foothold_worth(const struct planner *planner)
{
	return WORTH_OF_A_FOOTHOLD * sqrtf(planner->horizon);
}

/* Without a bonus, what counts is land out of the fog, which belongs to no island. */
static bool has_foothold(const struct game *g, int seat)
{
	int corners = island_bonus(g) == 0 ? g->board.corner_count : 0;

	for (int corner = 0; corner < corners; corner++) {
		if (g->corners[corner].owner == seat && island_of_corner(g, corner) == NO_ISLAND)
			return true;
	}
	return new_islands_of(g, seat) > 0;
}

static float settler_worth(const struct planner *planner, const struct game *g, int seat,
                           corner_id corner)
{
	int island = island_of_corner(g, corner);

	if (island == NO_ISLAND ? island_bonus(g) > 0 : has_settled_island(g, seat, island))
		return 0;
	return island_bonus(g) + (has_foothold(g, seat) ? 0 : foothold_worth(planner));
}

static float worth(const struct planner *planner, const struct game *g, int seat)
{
	float total = has_foothold(g, seat) ? foothold_worth(planner) : 0;
	hex_id pirate = pirate_hex(g);

	for (int i = 0; pirate != NO_HEX && i < 6; i++) {
		edge_id edge = g->board.hex_links[pirate].edges[i];

		if (g->edges[edge].owner == seat &&
		    check_ship_may_leave(g, seat, edge).why == &why_pirate_blocks)
			total -= WORTH_OF_A_FREE_SHIP;
	}
	return total;
}

static void describe(const struct game *g, int seat, float out[OWN_INPUTS])
{
	out[0] = has_foothold(g, seat);
	out[1] = new_islands_of(g, seat);
	out[2] = island_bonus(g) / 2.0F;
	out[3] = g->players[seat].stock[piece_type(g->rules, &piece_ship)] / 5.0F - 2;
}

void list_some_ship_moves(const struct game *g, int seat, struct moves *out)
{
	game_legal_of(g, seat, &move_move_ship, out);
	if (out->count > MOST_SHIP_MOVES)
		out->count = MOST_SHIP_MOVES;
}

static const struct known_move moves[] = { KNOWN_MOVES_AT_SEA, { NULL } };

static struct move choose_gold(const struct planner *planner)
{
	const struct game *g = &planner->view->known;
	struct move gold = move_of(&move_gold, planner->view->seat);

	gold.get = hand_wishes(planner, gold_owed(g, gold.seat));
	return gold;
}

static void choose(const struct planner *planner, struct advice *out)
{
	if (game_duty(&planner->view->known, planner->view->seat) == &duty_gold)
		*out = (struct advice){ choose_gold(planner), "gold" };
	else
		choose_by_search(planner, out);
}

const struct strategy strategy_seafarers = {
	.network = &network_seafarers,
	.moves = moves,
	.prepare = prepare,
	.choose = choose,
	.worth = worth,
	.describe = describe,
	.settler_worth = settler_worth,
	.spread_reach = spread_reach,
	.may_settle = may_settle,
};
