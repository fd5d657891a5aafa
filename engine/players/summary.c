#include "engine/players/summary.h"

#include <string.h>

#include "engine/players/hand.h"

/* In points: what a development card counts for until the network has judged it. */
static const float WORTH_OF_A_CARD = 0.6F;
/* Of the spare cards that a seat can expect, the share that will come in whole lots. */
static const float SHARE_IN_LOTS = 0.7F;

/* Needs the parts of the worth that the robber and the awards make. */
static void find_standing(const struct planner *planner, const struct position *position, int seat,
                          struct summary *s)
{
	const struct game *g = &position->game;
	const struct player *player = &g->players[seat];
	const struct seat_value *value = &position->board_value.of[seat];
	int cards = game_dev_count(g, seat) - player->dev[DEV_POINT];
	float income = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		income += value->economy.income[kind];
	s->hand_worth = hand_worth(planner, g, seat, value, &player->hand);
	s->hand_risk = hand_risk(planner, g, seat, game_hand_size(g, seat));
	s->own[STANDING_POINTS] = game_half_points(g, seat) / 2.0F;
	s->own[STANDING_WORTH] = s->own[STANDING_POINTS] + value->worth + s->hand_worth +
	                         WORTH_OF_A_CARD * cards - s->hand_risk + s->robbed + s->awards;
	if (planner->strategy->worth)
		s->own[STANDING_WORTH] += planner->strategy->worth(planner, g, seat);
	s->own[STANDING_INCOME] = income;
	s->own[STANDING_PLAYED] = player->played[DEV_KNIGHT];
	s->own[STANDING_ARMY] = player->played[DEV_KNIGHT] + player->dev[DEV_KNIGHT] +
	                        planner->draws[DEV_KNIGHT] * player->unseen_dev;
	s->own[STANDING_ROUTE] = player->route_length;
	s->own[STANDING_ROUTE_AT_BEST] = position->board_value.routes[seat].with[ROADS_AHEAD];
}

static void find_blocked(const struct planner *planner, const struct game *g, struct summary out[])
{
	float cards[MAX_SEATS];

	if (g->robber == NO_HEX)
		return;
	int kind = g->rules->terrains[g->board.hexes[g->robber].terrain].yields;

	count_cards_at(g, g->robber, cards);
	for (int seat = 0; seat < g->player_count && kind != NO_KIND; seat++)
		out[seat].blocked[kind] = planner->odds[g->robber] * cards[seat];
}

static int lacking_now(const struct player *player, const struct cards *price)
{
	int lacking = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		int over = player->hand.of[kind] - price->of[kind];

		if (over < 0)
			lacking -= over;
		else if (over > 1)
			lacking -= over / player->bank_rates.of[kind];
	}
	return lacking;
}

static float lacking_soon(const struct summary *s, const struct economy *economy,
                          const struct cards *price)
{
	float parts[MAX_KINDS], lacking = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		float over = s->hand_soon[kind] - price->of[kind];

		parts[kind] = over * (over < 0 ? 1 : SHARE_IN_LOTS * economy->exchange[kind]);
	}
	for (int kind = 0; kind < MAX_KINDS; kind++)
		lacking -= parts[kind];
	return lacking;
}

static void foresee_hand(const struct planner *planner, const struct position *position, int seat,
                         struct summary *s)
{
	const struct player *player = &position->game.players[seat];
	const struct seat_value *value = &position->board_value.of[seat];
	int rolls = s->wait + !planner->judges_after_roll;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		s->hand_soon[kind] = player->hand.of[kind] +
		                     rolls * (value->economy.income[kind] - s->blocked[kind]);
	for (int goal = 0; goal < GOALS; goal++) {
		struct cards price = planner->prices[goal];

		for (int road = 0; goal == GOAL_SETTLEMENT && road < value->next_site.roads; road++)
			price = cards_sum(&price, &planner->prices[GOAL_ROAD]);
		s->short_now[goal] = lacking_now(player, &price);
		s->short_soon[goal] = lacking_soon(s, &value->economy, &price);
	}
}

static void foresee_route(const struct planner *planner, const struct position *position, int seat,
                          struct summary *s)
{
	const struct economy *economy = &position->board_value.of[seat].economy;
	struct cards price = planner->prices[GOAL_ROAD];
	int roads = position->game.players[seat].dev[DEV_ROADS] > 0 ? 2 : 0;

	for (; roads < ROADS_AHEAD && lacking_soon(s, economy, &price) < 0.5F; roads++)
		price = cards_sum(&price, &planner->prices[GOAL_ROAD]);
	s->own[STANDING_ROUTE_SOON] = position->board_value.routes[seat].with[roads];
}

static void find_scores_to_beat(const struct game *g, int seat, float out[AWARDS])
{
	for (int award = 0; award < AWARDS; award++)
		out[award] = g->rules->awards[award].minimum - 1;
	for (const struct player *p = g->players; p < g->players + g->player_count; p++) {
		if (p != &g->players[seat] && p->route_length > out[AWARD_ROUTE])
			out[AWARD_ROUTE] = p->route_length;
		if (p != &g->players[seat] && p->played[DEV_KNIGHT] > out[AWARD_ARMY])
			out[AWARD_ARMY] = p->played[DEV_KNIGHT];
	}
}

static void foresee_points(const struct position *position, int seat, struct summary *s)
{
	const struct game *g = &position->game;
	const struct seat_value *value = &position->board_value.of[seat];
	float points = s->own[STANDING_POINTS];

	if (g->awards[AWARD_ROUTE] != seat && s->own[STANDING_ROUTE_SOON] > s->to_beat[AWARD_ROUTE])
		points += 0.75F * g->rules->awards[AWARD_ROUTE].half_points / 2;
	if (g->awards[AWARD_ARMY] != seat && s->own[STANDING_PLAYED] >= s->to_beat[AWARD_ARMY])
		points += clamp(s->own[STANDING_ARMY] - s->own[STANDING_PLAYED], 0, 1) *
		          g->rules->awards[AWARD_ARMY].half_points / 2;
	if (value->next_city != NO_CORNER)
		points += clamp(1 - s->short_soon[GOAL_CITY] / 2, 0, 1);
	if (value->next_site.corner != NO_CORNER && g->players[seat].stock[PIECE_SETTLEMENT] > 0)
		points += clamp(1 - s->short_soon[GOAL_SETTLEMENT] / 2, 0, 1);
	s->own[STANDING_POINTS_SOON] = points;
}

static void compare_with_rivals(const struct position *position, int seat, struct summary all[])
{
	const struct seat_value *values = position->board_value.of;
	corner_id site = values[seat].next_site.corner;
	struct summary *s = &all[seat];

	memcpy(s->rivals, all[seat == 0].own, sizeof s->rivals);
	for (int rival = 0; rival < position->game.player_count; rival++) {
		const float *theirs = all[rival].own;
		corner_id their_site = values[rival].next_site.corner;

		if (rival == seat)
			continue;
		for (int i = 0; i < STANDINGS; i++)
			s->rivals[i] = theirs[i] > s->rivals[i] ? theirs[i] : s->rivals[i];
		if (site != NO_CORNER && their_site != NO_CORNER &&
		    rules_out(&position->game.board, their_site, site))
			s->site_threat = clamp(1 - all[rival].short_soon[GOAL_SETTLEMENT] / 4,
			                       s->site_threat, 1);
	}
}

void summarise_seats(const struct planner *planner, const struct position *position,
                     struct summary out[MAX_SEATS])
{
	const struct game *g = &position->game;
	int next = g->rolled && !planner->judges_after_roll ? game_next_turn(g) : g->turn;
	float robbed[MAX_SEATS] = { 0 }, awards[MAX_SEATS] = { 0 };

	memset(out, 0, g->player_count * sizeof *out);
	weigh_robber(planner, g, robbed);
	weigh_awards(planner, g, awards);
	find_blocked(planner, g, out);
	for (int seat = 0; seat < g->player_count; seat++) {
		struct summary *s = &out[seat];

		s->robbed = robbed[seat];
		s->awards = awards[seat];
		s->wait = seat - next + (seat < next ? g->player_count : 0);
		find_standing(planner, position, seat, s);
		find_scores_to_beat(g, seat, s->to_beat);
		foresee_hand(planner, position, seat, s);
		foresee_route(planner, position, seat, s);
		foresee_points(position, seat, s);
	}
	for (int seat = 0; seat < g->player_count; seat++)
		compare_with_rivals(position, seat, out);
}
