#include "engine/players/description.h"

#include <string.h>

#include "engine/players/summary.h"

/* The seat that is being described, and where its next number goes. */
struct writer {
	const struct planner *planner;
	const struct game *g;
	int seat;
	const struct player *player;
	const struct seat_value *value;
	const struct exposure *exposure;
	const struct longer_routes *routes;
	const struct summary *summary;
	float *next;
};

static inline void put(struct writer *w, float value)
{
	*w->next++ = value;
}

static inline float own(const struct writer *w, enum standing standing)
{
	return w->summary->own[standing];
}

static inline float best_rival(const struct writer *w, enum standing standing)
{
	return w->summary->rivals[standing];
}

static inline float lead(const struct writer *w, enum standing standing, float most)
{
	return clamp(own(w, standing) - best_rival(w, standing), -most, most);
}

static void put_race(struct writer *w)
{
	int goal = game_points_to_win(w->g);
	float left = goal - own(w, STANDING_POINTS);
	float rival_left = goal - best_rival(w, STANDING_POINTS);

	put(w, clamp(left, -1, 15) / 4 - 1);
	for (int near = 1; near <= 4; near++)
		put(w, clamp(near + 1 - left, 0, 1));
	put(w, clamp(rival_left, -1, 15) / 4 - 1);
	put(w, clamp(4 - rival_left, 0, 3) / 2);
	put(w, lead(w, STANDING_WORTH, 10) / 3);
	put(w, own(w, STANDING_INCOME) * 2 - 1.6F);
	put(w, lead(w, STANDING_INCOME, 10) * 2);
	put(w, 4.0F / w->g->player_count - 1);
}

static void put_awards(struct writer *w)
{
	put(w, clamp(own(w, STANDING_PLAYED), 0, 6) / 2);
	put(w, lead(w, STANDING_PLAYED, 3) / 2);
	put(w, lead(w, STANDING_ARMY, 4) / 2);
	put(w, own(w, STANDING_ROUTE) / 3 - 1);
	put(w, lead(w, STANDING_ROUTE, 5) / 2);
	for (int award = 0; award < AWARDS; award++) {
		put(w, w->g->awards[award] == w->seat);
		put(w, w->g->awards[award] == NO_SEAT);
	}
}

static void put_board(struct writer *w)
{
	const struct seat_value *value = w->value;

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		put(w, 5 * value->economy.income[kind]);
		put(w, clamp(4 * value->economy.exchange[kind] - 1, 0, 1));
	}
	put(w, value->city_gain / 2);
	for (int roads = 0; roads < MAX_REACH; roads++)
		put(w, value->settlement_gain[roads] / 2);
	put(w, value->site_worth);
	put(w, clamp(value->site_count, 0, 12) / 6);
	put(w, 4 * w->exposure->best_hex - 1);
	put(w, w->player->stock[PIECE_ROAD] / 5.0F - 2);
	put(w, w->player->stock[PIECE_SETTLEMENT] / 2.0F - 1);
	put(w, w->player->stock[PIECE_CITY] / 2.0F - 1);
}

static float income_from_bank(const struct economy *economy)
{
	float cards = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		cards += economy->income[kind] * economy->exchange[kind];
	return cards;
}

/* How well the kinds go together, and with the harbors. */
static void put_pace(struct writer *w)
{
	for (int goal = 0; goal < GOALS; goal++) {
		float rolls = 0;

		for (int kind = 0; kind < MAX_KINDS; kind++)
			rolls += w->planner->prices[goal].of[kind] * w->value->delays[kind];
		put(w, 20 / rolls - 1);
	}
	put(w, 6 * income_from_bank(&w->value->economy) - 1.5F);
	put(w, w->value->worth / 4 - 1.5F);
}

static void put_cards(struct writer *w)
{
	const struct player *player = w->player;
	float point_cards = w->planner->draws[DEV_POINT];

	for (int kind = 0; kind < MAX_KINDS; kind++)
		put(w, clamp(player->hand.of[kind], 0, 8) / 2);
	for (int goal = 0; goal < GOALS; goal++) {
		struct cards lacking = cards_lacking(&player->hand, &w->planner->prices[goal]);

		put(w, cards_total(&lacking) / 2.0F - 1);
	}
	put(w, w->summary->hand_worth - 1);
	put(w, 2 * w->summary->hand_risk);
	put(w, 5 * w->summary->robbed);
	for (int dev = 0; dev < DEV_CARDS; dev++)
		put(w, player->dev[dev]);
	put(w, player->unseen_dev * (1 - point_cards));
	put(w, player->unseen_dev * point_cards * 2);
}

static void put_timing(struct writer *w)
{
	put(w, 2.0F * w->summary->wait / w->g->player_count - 1);
	put(w, w->summary->wait == 0);
	put(w, 2 * w->planner->horizon - 1);
	put(w, clamp(game_deck_size(w->g), 0, 10) / 10 - 1);
}

static void put_rule_sets_own(struct writer *w)
{
	memset(w->next, 0, OWN_INPUTS * sizeof *w->next);
	if (w->planner->strategy->describe)
		w->planner->strategy->describe(w->g, w->seat, w->next);
	w->next += OWN_INPUTS;
}

static void put_premises(struct writer *w)
{
	bool is_on_turn = w->g->turn == w->seat, after_roll = w->planner->judges_after_roll;
	bool robber_moves = after_roll && game_duty(w->g, w->g->turn) == &duty_robber;
	int stronger = w->planner->stronger_seat;

	put(w, stronger == w->seat);
	put(w, stronger != w->seat && stronger != NO_SEAT);
	put(w, robber_moves && is_on_turn);
	put(w, robber_moves && !is_on_turn);
	put(w, after_roll && is_on_turn && w->g->card_played);
}

static void put_route_to_come(struct writer *w)
{
	bool holds = w->g->awards[AWARD_ROUTE] == w->seat;
	float length = own(w, STANDING_ROUTE);

	for (int roads = 1; roads <= ROADS_AHEAD; roads++) {
		put(w, (w->routes->with[roads] - length - roads) / 2);
		put(w, !holds && w->routes->with[roads] > w->summary->to_beat[AWARD_ROUTE]);
	}
	put(w, lead(w, STANDING_ROUTE_AT_BEST, 5) / 2);
	put(w, clamp(own(w, STANDING_ROUTE_SOON) - best_rival(w, STANDING_ROUTE), -3, 3) / 2);
	put(w, holds * clamp(best_rival(w, STANDING_ROUTE_SOON) - length + 2, 0, 3) / 2);
	put(w, holds * clamp(best_rival(w, STANDING_ROUTE_AT_BEST) - length + 1, 0, 4) / 2);
	put(w, w->value->corners_in_reach / 12.0F - 1.5F);
}

static void put_points_to_come(struct writer *w)
{
	bool lacks_army = w->g->awards[AWARD_ARMY] != w->seat;
	float to_beat = w->summary->to_beat[AWARD_ARMY];
	int goal = game_points_to_win(w->g);

	put(w, lacks_army && own(w, STANDING_PLAYED) >= to_beat);
	put(w, lacks_army * clamp(own(w, STANDING_ARMY) - to_beat + 1, 0, 3) / 2);
	put(w, clamp(own(w, STANDING_POINTS_SOON) - goal + 3, 0, 4) / 2);
	put(w, clamp(best_rival(w, STANDING_POINTS_SOON) - goal + 3, 0, 4) / 2);
	put(w, own(w, STANDING_POINTS_SOON) - own(w, STANDING_POINTS));
}

static void put_harvest(struct writer *w, corner_id corner)
{
	for (int kind = 0; kind < MAX_KINDS; kind++)
		put(w, corner == NO_CORNER ? 0 : 8 * w->planner->harvests[corner][kind]);
}

static void put_next_buildings(struct writer *w)
{
	const struct next_site *site = &w->value->next_site;
	struct economy with_harbor = w->value->economy;

	if (site->corner != NO_CORNER)
		economy_add(w->planner, &with_harbor, site->corner, 0);
	put_harvest(w, site->corner);
	put_harvest(w, w->value->next_city);
	put(w, 12 * (income_from_bank(&with_harbor) - income_from_bank(&w->value->economy)));
	put(w, site->roads / 2.0F - 0.5F);
	put(w, site->roads == 0);
	put(w, 1 - site->race_share);
	put(w, w->summary->site_threat);
	for (int i = 1; i < SITES_THAT_COUNT; i++)
		put(w, w->value->best_sites[i]);
}

static void put_risks(struct writer *w)
{
	const float *income = w->value->economy.income;
	float in_hand = own(w, STANDING_ARMY) - own(w, STANDING_PLAYED);

	for (int kind = 0; kind < MAX_KINDS; kind++)
		put(w, 6 * w->summary->blocked[kind]);
	for (int kind = 0; kind < MAX_KINDS; kind++)
		put(w, income[kind] / (income[kind] + 0.06F));
	put(w, 5 * w->summary->robbed * clamp(in_hand, 0, 1));
	put(w, 10 * w->exposure->blocked - 1);
	put(w, w->g->player_count * w->exposure->thefts - 1);
	put(w, 6 * w->exposure->paying_rolls - 3.3F);
	put(w, w->exposure->squares / (own(w, STANDING_INCOME) + 0.01F) - 1.7F);
}

/* The most cards that its Monopoly would bring, if it is known to hold one. */
static int monopoly_haul(const struct game *g, const struct player *player)
{
	int most = 0;

	for (int kind = 0; kind < MAX_KINDS && player->dev[DEV_MONOPOLY] > 0; kind++) {
		int haul = g->full_bank.of[kind] - g->bank.of[kind] - player->hand.of[kind];

		most = haul > most ? haul : most;
	}
	return most;
}

static void put_cards_to_come(struct writer *w)
{
	const struct card_count *count = w->planner->count;
	float size = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		put(w, w->player->hand.of[kind] > 0);
		size += w->summary->hand_soon[kind];
	}
	for (int goal = 0; goal < GOALS; goal++) {
		put(w, clamp(2 - w->summary->short_now[goal], 0, 2) / 2);
		put(w, clamp(w->summary->short_soon[goal], -2, 4) / 2);
	}
	put(w, clamp(size - game_hand_limit(w->g, w->seat) + 1, 0, 4) / 2);
	put(w, monopoly_haul(w->g, w->player) / 6.0F);
	put(w, count ? clamp(count->unplayed_dev[w->seat], 0, w->player->unseen_dev) : 0);
}

void describe_seats(const struct planner *planner, const struct position *position,
                    float out[][NETWORK_INPUTS])
{
	const struct board_value *board = &position->board_value;
	const struct game *g = &position->game;
	float apparent[MAX_SEATS] = { 0 }, mean_apparent = 0, mean_worth = 0;
	struct summary summaries[MAX_SEATS];

	summarise_seats(planner, position, summaries);
	for (int seat = 0; seat < g->player_count; seat++) {
		apparent[seat] = apparent_points(g, seat);
		mean_apparent += apparent[seat] / g->player_count;
		mean_worth += summaries[seat].own[STANDING_WORTH] / g->player_count;
	}
	for (int seat = 0; seat < g->player_count; seat++) {
		struct writer w = {
			.planner = planner,
			.g = g,
			.seat = seat,
			.player = &g->players[seat],
			.value = &board->of[seat],
			.exposure = &board->exposure[seat],
			.routes = &board->routes[seat],
			.summary = &summaries[seat],
			.next = out[seat],
		};

		put(&w, (own(&w, STANDING_WORTH) - mean_worth) / 2);
		put(&w, summaries[seat].awards);
		put_race(&w);
		put_awards(&w);
		put_board(&w);
		put_pace(&w);
		put_cards(&w);
		put_timing(&w);
		put_rule_sets_own(&w);
		put_premises(&w);
		put(&w, (apparent[seat] - mean_apparent) / 2);
		put_route_to_come(&w);
		put_points_to_come(&w);
		put_next_buildings(&w);
		put_risks(&w);
		put_cards_to_come(&w);
		assert(w.next == out[seat] + NETWORK_INPUTS);
	}
}
