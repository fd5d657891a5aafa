#include "engine/players/description.h"

#include <string.h>

#include "engine/players/hand.h"

/* In points: what a development card counts for until the network has judged it. */
static const float WORTH_OF_A_CARD = 0.6F;

/* What is compared between seats. */
enum measure { POINTS, WORTH, INCOME, ARMY, ROUTE, MEASURES };

struct summary {
	float measures[MEASURES];
	float dev[DEV_CARDS]; /* with those that lie face down as average ones */
	float hand_worth, robbed;
};

struct writer {
	float *next;
};

static inline void put(struct writer *w, float value)
{
	*w->next++ = value;
}

static inline float clamp(float value, float least, float most)
{
	return value < least ? least : value > most ? most : value;
}

static void summarise(const struct planner *planner, const struct position *position, int seat,
                      struct summary *out)
{
	const struct game *g = &position->game;
	const struct player *player = &g->players[seat];
	const struct seat_value *value = &position->board_value.of[seat];
	bool is_own = seat == planner->view->seat;
	int face_down = is_own ? position_face_down(position) : 0;
	float cards = player->unseen_dev, income = 0;

	for (int dev = 0; dev < DEV_CARDS; dev++) {
		out->dev[dev] = player->dev[dev] + face_down * planner->draws[dev] -
		                (is_own ? position->face_down[dev] : 0);
		cards += dev == DEV_POINT ? 0 : out->dev[dev];
	}
	for (int kind = 0; kind < MAX_KINDS; kind++)
		income += value->economy.income[kind];
	out->hand_worth = hand_worth(planner, g, seat, value, &player->hand);
	out->measures[POINTS] =
		game_half_points(g, seat) / 2.0F + out->dev[DEV_POINT] - player->dev[DEV_POINT];
	out->measures[WORTH] = out->measures[POINTS] + value->worth + out->hand_worth +
	                       WORTH_OF_A_CARD * cards -
	                       hand_risk(planner, g, seat, game_hand_size(g, seat));
	if (planner->strategy->worth)
		out->measures[WORTH] += planner->strategy->worth(planner, g, seat);
	out->measures[INCOME] = income;
	out->measures[ARMY] = player->played[DEV_KNIGHT] + out->dev[DEV_KNIGHT] +
	                      planner->draws[DEV_KNIGHT] * player->unseen_dev;
	out->measures[ROUTE] = player->route_length;
}

static void put_race(struct writer *w, const struct game *g, const float own[MEASURES],
                     const float rivals[MEASURES], int goal)
{
	float left = goal - own[POINTS], rival_left = goal - rivals[POINTS];

	put(w, clamp(left, -1, 15) / 4 - 1);
	for (int near = 1; near <= 4; near++)
		put(w, clamp(near + 1 - left, 0, 1));
	put(w, clamp(rival_left, -1, 15) / 4 - 1);
	put(w, clamp(4 - rival_left, 0, 3) / 2);
	put(w, clamp(own[WORTH] - rivals[WORTH], -10, 10) / 3);
	put(w, own[INCOME] * 2 - 1.6F);
	put(w, (own[INCOME] - rivals[INCOME]) * 2);
	put(w, 4.0F / g->player_count - 1);
}

static void put_awards(struct writer *w, const struct game *g, int seat, const float own[MEASURES],
                       const float rivals[MEASURES])
{
	int played = g->players[seat].played[DEV_KNIGHT], most_played = 0;

	for (int other = 0; other < g->player_count; other++) {
		if (other != seat && g->players[other].played[DEV_KNIGHT] > most_played)
			most_played = g->players[other].played[DEV_KNIGHT];
	}
	put(w, clamp(played, 0, 6) / 2);
	put(w, clamp(played - most_played, -3, 3) / 2);
	put(w, clamp(own[ARMY] - rivals[ARMY], -4, 4) / 2);
	put(w, own[ROUTE] / 3 - 1);
	put(w, clamp(own[ROUTE] - rivals[ROUTE], -5, 5) / 2);
	for (int award = 0; award < AWARDS; award++) {
		put(w, g->awards[award] == seat);
		put(w, g->awards[award] == NO_SEAT);
	}
}

static void put_board(struct writer *w, const struct player *player, const struct seat_value *value)
{
	for (int kind = 0; kind < MAX_KINDS; kind++) {
		put(w, 5 * value->economy.income[kind]);
		put(w, clamp(4 * value->economy.exchange[kind] - 1, 0, 1));
	}
	put(w, value->city_gain / 2);
	for (int roads = 0; roads < MAX_REACH; roads++)
		put(w, value->settlement_gain[roads] / 2);
	put(w, value->site_worth);
	put(w, clamp(value->site_count, 0, 12) / 6);
	put(w, 4 * value->best_hex - 1);
	put(w, player->stock[PIECE_ROAD] / 5.0F - 2);
	put(w, player->stock[PIECE_SETTLEMENT] / 2.0F - 1);
	put(w, player->stock[PIECE_CITY] / 2.0F - 1);
}

/* How well the kinds go together, and with the harbors. */
static void put_pace(struct writer *w, const struct planner *planner,
                     const struct seat_value *value)
{
	float traded = 0;

	for (int goal = 0; goal < GOALS; goal++) {
		float rolls = 0;

		for (int kind = 0; kind < MAX_KINDS; kind++)
			rolls += planner->prices[goal].of[kind] * value->delays[kind];
		put(w, 20 / rolls - 1);
	}
	for (int kind = 0; kind < MAX_KINDS; kind++)
		traded += value->economy.income[kind] * value->economy.exchange[kind];
	put(w, 6 * traded - 1.5F);
	put(w, value->worth / 4 - 1.5F);
}

static void put_cards(struct writer *w, const struct planner *planner, const struct game *g,
                      int seat, const struct summary *summary)
{
	const struct player *player = &g->players[seat];
	int size = game_hand_size(g, seat);

	for (int kind = 0; kind < MAX_KINDS; kind++)
		put(w, clamp(player->hand.of[kind], 0, 8) / 2);
	for (int goal = 0; goal < GOALS; goal++) {
		struct cards lacking = cards_lacking(&player->hand, &planner->prices[goal]);

		put(w, cards_total(&lacking) / 2.0F - 1);
	}
	put(w, summary->hand_worth - 1);
	put(w, 2 * hand_risk(planner, g, seat, size));
	put(w, 5 * summary->robbed);
	for (int dev = 0; dev < DEV_CARDS; dev++)
		put(w, summary->dev[dev]);
	put(w, player->unseen_dev * (1 - planner->draws[DEV_POINT]));
	put(w, player->unseen_dev * planner->draws[DEV_POINT] * 2);
}

static void put_timing(struct writer *w, const struct planner *planner, const struct game *g,
                       int seat)
{
	int next = g->rolled ? game_next_turn(g) : g->turn;
	int wait = (seat - next + g->player_count) % g->player_count;

	put(w, 2.0F * wait / g->player_count - 1);
	put(w, wait == 0);
	put(w, 2 * planner->horizon - 1);
	put(w, clamp(game_deck_size(g), 0, 10) / 10 - 1);
}

static void find_best_rivals(const struct summary summaries[], int count, int seat,
                             float out[MEASURES])
{
	memcpy(out, summaries[seat == 0].measures, sizeof summaries->measures);
	for (int other = 0; other < count; other++) {
		for (int i = 0; i < MEASURES && other != seat; i++)
			out[i] = summaries[other].measures[i] > out[i]
			                 ? summaries[other].measures[i]
			                 : out[i];
	}
}

void describe_seats(const struct planner *planner, const struct position *position,
                    float out[][NETWORK_INPUTS])
{
	const struct game *g = &position->game;
	float robbed[MAX_SEATS] = { 0 }, awards[MAX_SEATS] = { 0 }, mean = 0;
	struct summary summaries[MAX_SEATS];
	int goal = game_points_to_win(g);

	weigh_robber(planner, g, robbed);
	weigh_awards(planner, g, awards);
	for (int seat = 0; seat < g->player_count; seat++) {
		summarise(planner, position, seat, &summaries[seat]);
		summaries[seat].robbed = robbed[seat];
		summaries[seat].measures[WORTH] += robbed[seat] + awards[seat];
		mean += summaries[seat].measures[WORTH] / g->player_count;
	}
	for (int seat = 0; seat < g->player_count; seat++) {
		const float *own = summaries[seat].measures;
		struct writer w = { out[seat] };
		float rivals[MEASURES];

		memset(out[seat], 0, sizeof out[seat]);
		find_best_rivals(summaries, g->player_count, seat, rivals);
		put(&w, (own[WORTH] - mean) / 2);
		put(&w, awards[seat]);
		put_race(&w, g, own, rivals, goal);
		put_awards(&w, g, seat, own, rivals);
		put_board(&w, &g->players[seat], &position->board_value.of[seat]);
		put_pace(&w, planner, &position->board_value.of[seat]);
		put_cards(&w, planner, g, seat, &summaries[seat]);
		put_timing(&w, planner, g, seat);
		assert(w.next + OWN_INPUTS == out[seat] + NETWORK_INPUTS);
		if (planner->strategy->describe)
			planner->strategy->describe(g, seat, w.next);
	}
}
