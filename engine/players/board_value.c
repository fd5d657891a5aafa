#include "engine/players/board_value.h"

#include <string.h>

#include "engine/pieces.h"
#include "engine/rule.h"

struct site {
	corner_id corner;
	float worth;
};

static inline bool may_build_onward(const struct game *g, int seat, corner_id at)
{
	return g->corners[at].type == PIECE_NONE ||
	       (g->corners[at].owner == seat && !game_is_abandoned(g, at));
}

static bool may_settle(const struct planner *planner, const struct game *g, int seat, corner_id at)
{
	if ((g->corners[at].type != PIECE_NONE && !game_is_abandoned(g, at)) ||
	    building_beside(g, at) != NO_CORNER)
		return false;
	return !planner->strategy->may_settle || planner->strategy->may_settle(g, seat, at);
}

static bool may_upgrade(const struct planner *planner, const struct game *g, int seat, corner_id at)
{
	if (g->corners[at].owner != seat || g->corners[at].type != PIECE_SETTLEMENT ||
	    game_is_abandoned(g, at))
		return false;
	return !planner->strategy->may_upgrade || planner->strategy->may_upgrade(g, seat, at);
}

static void reach_spread(const struct game *g, int seat, struct reach *r)
{
	const struct corner *corners = g->board.corners;
	int stock = g->players[seat].stock[PIECE_ROAD];
	int most = stock < MAX_REACH ? stock : MAX_REACH;

	for (int next = 0; next < r->count; next++) {
		corner_id from = r->corners[next];
		const struct corner *corner = &corners[from];
		int roads = r->roads[from];

		if (roads == most)
			break;
		if (!may_build_onward(g, seat, from))
			continue;
		for (int i = 0; i < 3; i++) {
			if (corner->edges[i] != NO_EDGE &&
			    g->edges[corner->edges[i]].type == PIECE_NONE)
				reach_add(r, corner->neighbours[i], roads + 1);
		}
	}
}

static void add_building(const struct planner *planner, const struct game *g,
                         struct economy *economy, corner_id corner)
{
	int cards = g->rules->pieces[g->corners[corner].type]->yield;
	bool differ = cards > 1 && g->rules->commodity_count > 0;

	economy_add(planner, economy, corner, differ ? 1 : cards);
	if (differ)
		economy_upgrade(planner, economy, corner);
}

/* Finds each player's income and reach. */
static void read_pieces(const struct planner *planner, const struct game *g,
                        struct board_value *board_value, struct reach reaches[])
{
	size_t corners = g->board.corner_count, edges = g->board.edge_count;

	for (size_t corner = 0; corner < corners; corner++) {
		struct piece piece = g->corners[corner];

		if (!is_building(g, corner))
			continue;
		add_building(planner, g, &board_value->of[piece.owner].economy, corner);
		if (may_build_onward(g, piece.owner, corner))
			reach_add(&reaches[piece.owner], corner, 0);
	}
	for (size_t edge = 0; edge < edges; edge++) {
		if (g->edges[edge].type == PIECE_NONE)
			continue;
		for (int end = 0; end < 2; end++)
			reach_add(&reaches[g->edges[edge].owner], g->board.edges[edge].ends[end],
			          0);
	}
	for (int seat = 0; seat < g->player_count; seat++) {
		if (planner->strategy->spread_reach)
			planner->strategy->spread_reach(g, seat, &reaches[seat]);
		else
			reach_spread(g, seat, &reaches[seat]);
	}
}

/* A point, and what one more card from each hex around `corner` adds to `economy`. */
static float building_gain(const struct planner *planner, const struct game *g,
                           const struct economy *economy, float worth, corner_id corner)
{
	struct economy grown = *economy;
	float gain = 1;

	if (g->rules->commodity_count > 0 && is_building(g, corner))
		economy_upgrade(planner, &grown, corner);
	else
		economy_add(planner, &grown, corner, 1);
	gain += planner->horizon * (economy_worth(planner, &grown) - worth);
	if (planner->strategy->site_worth)
		gain += planner->strategy->site_worth(planner, g, corner);
	return gain;
}

/* The share of a site that is left once the race for it is allowed for. */
static float race_share(const struct planner *planner, const struct game *g, int seat,
                        const struct reach reaches[], corner_id site)
{
	float share = 1;

	for (int rival = 0; rival < g->player_count; rival++) {
		if (rival == seat || reaches[rival].roads[site] > reaches[seat].roads[site])
			continue;
		if (reaches[rival].roads[site] < reaches[seat].roads[site])
			return planner->weights->lost_race;
		share = planner->weights->level_race;
	}
	return share;
}

/* Takes the best site off the list, with the neighbours that settling there would rule out. */
static struct site take_best_site(const struct board *board, struct site sites[], int count)
{
	struct site best = { NO_CORNER, 0 };

	for (int i = 0; i < count; i++) {
		if (sites[i].worth > best.worth)
			best = sites[i];
	}
	for (int i = 0; i < count && best.corner != NO_CORNER; i++) {
		if (rules_out(board, best.corner, sites[i].corner))
			sites[i].worth = 0;
	}
	return best;
}

static void note_city(struct site site, struct seat_value *seat_value)
{
	if (site.worth <= seat_value->city_gain)
		return;
	seat_value->city_gain = site.worth;
	seat_value->next_city = site.corner;
}

static void note_settlement(const struct planner *planner, const struct reach *reach,
                            struct site site, struct seat_value *seat_value)
{
	int roads = reach->roads[site.corner];

	if (roads > MAX_REACH || site.worth <= seat_value->settlement_gain[roads])
		return;
	seat_value->settlement_gain[roads] = site.worth;
	seat_value->by_ship[roads] = planner->strategy->spread_reach && reach->by_ship[site.corner];
}

static void weigh_sites(const struct planner *planner, const struct game *g, int seat,
                        const struct reach reaches[], struct seat_value *seat_value)
{
	const struct reach *reach = &reaches[seat];
	const uint8_t *stock = g->players[seat].stock;
	float income_worth = economy_worth(planner, &seat_value->economy);
	struct site sites[MAX_CORNERS];
	int count = 0;

	for (int i = 0; i < reach->count; i++) {
		corner_id at = reach->corners[i];
		bool is_city = stock[PIECE_CITY] > 0 && may_upgrade(planner, g, seat, at);

		if (!is_city && !may_settle(planner, g, seat, at))
			continue;
		float gain = building_gain(planner, g, &seat_value->economy, income_worth, at);

		if (is_city) {
			note_city((struct site){ at, gain }, seat_value);
			continue;
		}
		if (planner->strategy->settler_worth)
			gain += planner->strategy->settler_worth(planner, g, seat, at);
		gain *= race_share(planner, g, seat, reaches, at);
		if (stock[PIECE_SETTLEMENT] > 0)
			note_settlement(planner, reach, (struct site){ at, gain }, seat_value);
		for (int road = 0; road < reach->roads[at]; road++)
			gain *= planner->weights->each_road;
		sites[count++] = (struct site){ at, gain };
	}

	seat_value->worth += planner->horizon * income_worth;
	/* One site more than there are settlements for, because a city gives one back. */
	for (int i = 0; i < SITES_THAT_COUNT && i <= stock[PIECE_SETTLEMENT]; i++) {
		struct site site = take_best_site(&g->board, sites, count);
		float worth = planner->weights->sites[i] * site.worth;

		if (i == 0 && site.corner != NO_CORNER)
			seat_value->next_site = (struct next_site){
				site.corner,
				reach->roads[site.corner],
				race_share(planner, g, seat, reaches, site.corner),
			};
		seat_value->best_sites[i] = site.worth;
		seat_value->worth += worth;
		seat_value->site_worth += worth;
	}
	seat_value->site_count = count;
	seat_value->corners_in_reach = reach->count;
}

/* Rewards kinds that go together, as ore and wheat do. */
static void weigh_pace(const struct planner *planner, struct seat_value *seat_value)
{
	economy_delays(planner, &seat_value->economy, seat_value->delays);
	for (int goal = 0; goal < GOALS; goal++) {
		float rolls = 0;

		for (int kind = 0; kind < MAX_KINDS; kind++)
			rolls += planner->prices[goal].of[kind] * seat_value->delays[kind];
		seat_value->worth += planner->horizon * planner->weights->pace[goal] / rolls;
	}
}

void value_board(const struct planner *planner, const struct game *g, struct board_value *out)
{
	struct economy nothing = economy_of_nothing(g->rules);
	struct reach reaches[MAX_SEATS];

	for (int seat = 0; seat < MAX_SEATS; seat++)
		reaches[seat].count = 0;
	for (int seat = 0; seat < g->player_count; seat++) {
		out->of[seat] = (struct seat_value){ .economy = nothing,
			                             .next_site = { NO_CORNER, MAX_REACH + 1 },
			                             .next_city = NO_CORNER };
		memset(reaches[seat].roads, FAR, g->board.corner_count);
	}
	read_pieces(planner, g, out, reaches);
	for (int seat = 0; seat < g->player_count; seat++) {
		weigh_sites(planner, g, seat, reaches, &out->of[seat]);
		weigh_pace(planner, &out->of[seat]);
	}
	if (planner->network) {
		find_exposure(planner, g, out->exposure);
		find_longer_routes(g, out->routes);
	}
}

bool is_robbed(const struct game *g, int seat)
{
	return g->robber != NO_HEX && seats_at_hex(g, g->robber) & 1U << seat;
}
