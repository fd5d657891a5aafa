#include "engine/players/survey.h"

#include <string.h>

#include "base/array.h"
#include "engine/pieces.h"

enum { FAR = UINT8_MAX };

/* The corners that a player's roads could get to, nearest first. */
struct reach {
	uint8_t roads[MAX_CORNERS]; /* still to build, or FAR */
	corner_id corners[MAX_CORNERS];
	int count;
};

struct site {
	corner_id corner;
	float worth;
};

static bool is_abandoned(const struct game *g, corner_id at)
{
	return g->rules->is_abandoned && g->rules->is_abandoned(g, at);
}

static bool may_build_onward(const struct game *g, int seat, corner_id at)
{
	return g->corners[at].type == PIECE_NONE ||
	       (g->corners[at].owner == seat && !is_abandoned(g, at));
}

static bool may_settle(const struct mind *mind, const struct game *g, int seat, corner_id at)
{
	if ((g->corners[at].type != PIECE_NONE && !is_abandoned(g, at)) ||
	    building_beside(g, at) != NO_CORNER)
		return false;
	return !mind->judgement->may_settle || mind->judgement->may_settle(g, seat, at);
}

static bool may_upgrade(const struct mind *mind, const struct game *g, int seat, corner_id at)
{
	if (g->corners[at].owner != seat || g->corners[at].type != PIECE_SETTLEMENT ||
	    is_abandoned(g, at))
		return false;
	return !mind->judgement->may_upgrade || mind->judgement->may_upgrade(g, seat, at);
}

static void reach_add(struct reach *reach, corner_id corner, int roads)
{
	if (reach->roads[corner] != FAR)
		return;
	reach->roads[corner] = roads;
	reach->corners[reach->count++] = corner;
}

static void reach_spread(const struct game *g, int seat, struct reach *r)
{
	for (int next = 0; next < r->count; next++) {
		corner_id from = r->corners[next];
		const struct corner *corner = &g->board.corners[from];

		if (r->roads[from] == MAX_REACH ||
		    r->roads[from] == g->players[seat].stock[PIECE_ROAD])
			break;
		if (!may_build_onward(g, seat, from))
			continue;
		for (int i = 0; i < 3; i++) {
			if (corner->edges[i] != NO_EDGE &&
			    g->edges[corner->edges[i]].type == PIECE_NONE)
				reach_add(r, corner->neighbours[i], r->roads[from] + 1);
		}
	}
}

/* Finds each player's income and reach. */
static void read_pieces(const struct mind *mind, const struct game *g, struct survey *survey,
                        struct reach reaches[])
{
	for (corner_id corner = 0; corner < g->board.corner_count; corner++) {
		struct piece piece = g->corners[corner];

		if (piece.type == PIECE_NONE)
			continue;
		economy_add(mind, &survey->of[piece.owner].economy, corner,
		            g->rules->pieces[piece.type].yield);
		if (may_build_onward(g, piece.owner, corner))
			reach_add(&reaches[piece.owner], corner, 0);
	}
	for (edge_id edge = 0; edge < g->board.edge_count; edge++) {
		if (g->edges[edge].type == PIECE_NONE)
			continue;
		for (int end = 0; end < 2; end++)
			reach_add(&reaches[g->edges[edge].owner], g->board.edges[edge].ends[end],
			          0);
	}
	for (int seat = 0; seat < g->player_count; seat++)
		reach_spread(g, seat, &reaches[seat]);
}

/* A point, and what one more card from each hex around `corner` adds to `economy`. */
static float building_gain(const struct mind *mind, const struct game *g,
                           const struct economy *economy, float worth, corner_id corner)
{
	struct economy grown = *economy;
	float gain = 1;

	economy_add(mind, &grown, corner, 1);
	gain += mind->horizon * (economy_worth(mind, &grown) - worth);
	if (mind->judgement->site_worth)
		gain += mind->judgement->site_worth(mind, g, corner);
	return gain;
}

/* The share of a site that is left once the race for it is allowed for. */
static float race_share(const struct mind *mind, const struct game *g, int seat,
                        const struct reach reaches[], corner_id site)
{
	float share = 1;

	for (int rival = 0; rival < g->player_count; rival++) {
		if (rival == seat || reaches[rival].roads[site] > reaches[seat].roads[site])
			continue;
		if (reaches[rival].roads[site] < reaches[seat].roads[site])
			return mind->weights->lost_race;
		share = mind->weights->level_race;
	}
	return share;
}

/* Takes the best site off the list, with the neighbours that settling there would rule out. */
static float take_best_site(const struct board *board, struct site sites[], int count)
{
	struct site best = { NO_CORNER, 0 };

	for (int i = 0; i < count; i++) {
		if (sites[i].worth > best.worth)
			best = sites[i];
	}
	if (best.corner == NO_CORNER)
		return 0;
	const corner_id *beside = board->corners[best.corner].neighbours;

	for (int i = 0; i < count; i++) {
		corner_id at = sites[i].corner;

		if (at == best.corner || at == beside[0] || at == beside[1] || at == beside[2])
			sites[i].worth = 0;
	}
	return best.worth;
}

static void raise_to(float *most, float value)
{
	if (value > *most)
		*most = value;
}

static void weigh_sites(const struct mind *mind, const struct game *g, int seat,
                        const struct reach reaches[], struct outlook *outlook)
{
	const struct reach *reach = &reaches[seat];
	const uint8_t *stock = g->players[seat].stock;
	float income_worth = economy_worth(mind, &outlook->economy);
	struct site sites[MAX_CORNERS];
	int count = 0;

	for (int i = 0; i < reach->count; i++) {
		corner_id at = reach->corners[i];

		if (stock[PIECE_CITY] > 0 && may_upgrade(mind, g, seat, at))
			raise_to(&outlook->city_gain,
			         building_gain(mind, g, &outlook->economy, income_worth, at));
		if (!may_settle(mind, g, seat, at))
			continue;
		float gain = building_gain(mind, g, &outlook->economy, income_worth, at) *
		             race_share(mind, g, seat, reaches, at);

		if (stock[PIECE_SETTLEMENT] > 0)
			raise_to(&outlook->settlement_gain[reach->roads[at]], gain);
		for (int road = 0; road < reach->roads[at]; road++)
			gain *= mind->weights->each_road;
		sites[count++] = (struct site){ at, gain };
	}

	outlook->worth += mind->horizon * income_worth;
	/* One site more than there are settlements for, because a city gives one back. */
	for (int i = 0; i < COUNT_OF(mind->weights->sites) && i <= stock[PIECE_SETTLEMENT]; i++)
		outlook->worth += mind->weights->sites[i] * take_best_site(&g->board, sites, count);
}

/* Rewards kinds that go together, as ore and wheat do. */
static void weigh_pace(const struct mind *mind, struct outlook *outlook)
{
	economy_delays(mind, &outlook->economy, outlook->delays);
	for (int goal = 0; goal < GOALS; goal++) {
		float rolls = 0;

		for (int kind = 0; kind < MAX_KINDS; kind++)
			rolls += mind->prices[goal].of[kind] * outlook->delays[kind];
		outlook->worth += mind->horizon * mind->weights->pace[goal] / rolls;
	}
}

void survey_board(const struct mind *mind, const struct game *g, struct survey *out)
{
	struct economy nothing = economy_of_nothing(g->rules);
	struct reach reaches[MAX_SEATS] = { 0 };

	for (int seat = 0; seat < g->player_count; seat++) {
		out->of[seat] = (struct outlook){ .economy = nothing };
		memset(reaches[seat].roads, FAR, sizeof reaches[seat].roads);
	}
	read_pieces(mind, g, out, reaches);
	for (int seat = 0; seat < g->player_count; seat++) {
		weigh_sites(mind, g, seat, reaches, &out->of[seat]);
		weigh_pace(mind, &out->of[seat]);
	}
}

bool is_robbed(const struct game *g, int seat)
{
	return g->robber != NO_HEX && seats_at_hex(g, g->robber) & 1U << seat;
}
