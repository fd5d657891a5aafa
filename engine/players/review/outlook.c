#include "engine/players/review/outlook.h"

#include <math.h>

#include "engine/players/hand.h"
#include "engine/players/win_chances.h"

/* A difference in a count is told if it is at least `step`, whose sign says which way is better. */
static const struct {
	const char *name;
	float step;
} counts[MEASURES] = {
	[MEASURE_WON] = { "won", 10 },
	[MEASURE_LOST] = { "lost", -10 },
	[MEASURE_HALF_POINTS] = { "points", 1.5F },
	[MEASURE_RIVAL_HALF_POINTS] = { "rival_points", -1.5F },
	[MEASURE_STRENGTH] = { "strength", 1 },
	[MEASURE_INCOME] = { "income", 1.5F },
	[MEASURE_KINDS] = { "kinds", 0.75F },
	[MEASURE_BLOCKED] = { "blocked", -1.5F },
	[MEASURE_LEADER_BLOCKED] = { "leader_blocked", 1.5F },
	[MEASURE_RIVALS_BLOCKED] = { "rivals_blocked", 1.5F },
	[MEASURE_AT_RISK] = { "at_risk", -2 },
	[MEASURE_LINKS_TO_SITE] = { "links_to_site", -0.75F },
	[MEASURE_ROUTE] = { "route", 1.5F },
	[MEASURE_SHORT_OF_CITY] = { "short_of_city", -1.5F },
	[MEASURE_SHORT_OF_SETTLEMENT] = { "short_of_settlement", -1.5F },
	[MEASURE_CARDS] = { "cards", 1.5F },
};

static float chance_after_turn(const struct game *imagined, int seat)
{
	struct move end = move_of(&move_end, imagined->turn);
	struct game g = *imagined;
	float chances[MAX_SEATS];
	struct view view;

	game_play(&g, &end, NULL); /* which is refused before the roll, and while a move is owed */
	if (g.winner != NO_SEAT && g.winner == imagined->winner)
		return g.winner == seat;
	game_view(g.winner == NO_SEAT ? &g : imagined, seat, &view);
	win_chances(&view, chances);
	return chances[seat];
}

/* A new card counts as an average one, so a point card must not count for its point too. */
static struct position with_new_cards_face_down(const struct planner *planner, const struct game *g)
{
	int seat = planner->view->seat;
	struct position position = { .game = *g };
	struct player *player = &position.game.players[seat];
	int points = player->dev[DEV_POINT] - planner->view->known.players[seat].dev[DEV_POINT];

	if (points > 0 && g->winner == NO_SEAT) {
		player->dev[DEV_POINT] -= points;
		player->dev_new[DEV_POINT] -= points;
		player->dev[DEV_KNIGHT] += points;
		player->dev_new[DEV_KNIGHT] += points;
	}
	value_board(planner, g, &position.board_value);
	return position;
}

static int rival_half_points(const struct game *g, int seat)
{
	int most = 0;

	for (int rival = 0; rival < g->player_count; rival++) {
		if (rival != seat && game_public_half_points(g, rival) > most)
			most = game_public_half_points(g, rival);
	}
	return most;
}

static void count_blocked(const struct game *g, int seat, struct outlook *out)
{
	for (int i = 0; i < 6 && g->robber != NO_HEX; i++) {
		corner_id corner = g->board.hex_links[g->robber].corners[i];

		if (corner == NO_CORNER || g->corners[corner].type == PIECE_NONE)
			continue;
		struct piece piece = g->corners[corner];
		int cards = token_odds(g->board.hexes[g->robber].number) *
		            g->rules->pieces[piece.type]->yield;

		out->of[piece.owner == seat ? MEASURE_BLOCKED : MEASURE_RIVALS_BLOCKED] += cards;
		if (piece.owner != seat && g->player_count > 2 &&
		    game_public_half_points(g, piece.owner) == rival_half_points(g, seat))
			out->of[MEASURE_LEADER_BLOCKED] += cards;
	}
}

static void count_board(const struct game *g, const struct seat_value *value, struct outlook *out)
{
	int links = 0;

	for (int kind = 0; kind < g->rules->kind_count; kind++) {
		out->of[MEASURE_INCOME] += DICE_OUTCOMES * value->economy.income[kind];
		out->of[MEASURE_KINDS] += value->economy.income[kind] > 0;
	}
	while (links <= MAX_REACH && value->settlement_gain[links] <= 0)
		links++;
	out->of[MEASURE_LINKS_TO_SITE] = links;
}

static int short_of(const struct game *g, int seat, int piece)
{
	struct cards lacking =
		cards_lacking(&g->players[seat].hand, &g->rules->pieces[piece]->price);

	return cards_total(&lacking);
}

static void count_hand(const struct game *g, int seat, struct outlook *out)
{
	int size = game_hand_size(g, seat), discard = size / 2;

	out->of[MEASURE_CARDS] = size;
	if (size > game_hand_limit(g, seat) && !game_is_sheltered(g, seat))
		out->of[MEASURE_AT_RISK] = discard;
	out->of[MEASURE_SHORT_OF_CITY] = short_of(g, seat, PIECE_CITY);
	out->of[MEASURE_SHORT_OF_SETTLEMENT] = short_of(g, seat, PIECE_SETTLEMENT);
}

static void add_forces(const struct planner *planner, const struct game *g, struct outlook *out)
{
	for (int seat = 0; seat < g->player_count && planner->strategy->forces; seat++) {
		struct forces forces = planner->strategy->forces(g, seat);
		bool is_own = seat == planner->view->seat;

		out->of[MEASURE_STRENGTH] += is_own ? forces.strength : -forces.strength;
		out->of[MEASURE_WORTH] += forces.worth * (is_own ? 1 : -planner->rivalry[seat]);
	}
}

struct outlook outlook_of(const struct planner *planner, const struct game *imagined,
                          const struct game *counted)
{
	int seat = planner->view->seat;
	struct position position = with_new_cards_face_down(planner, imagined);
	const struct game *g = &position.game;
	struct outlook out = { 0 };

	out.of[MEASURE_CHANCE] = chance_after_turn(imagined, seat);
	out.of[MEASURE_WORTH] = position_worth(planner, &position) -
	                        hand_risk(planner, g, seat, game_hand_size(g, seat));
	add_forces(planner, g, &out);
	if (counted != imagined)
		position = with_new_cards_face_down(planner, counted);
	if (g->winner != NO_SEAT)
		out.of[g->winner == seat ? MEASURE_WON : MEASURE_LOST] = 100;
	out.of[MEASURE_HALF_POINTS] = game_half_points(g, seat);
	out.of[MEASURE_RIVAL_HALF_POINTS] = rival_half_points(g, seat);
	out.of[MEASURE_ROUTE] = g->players[seat].route_length;
	count_board(g, &position.board_value.of[seat], &out);
	count_blocked(g, seat, &out);
	if (g->turn_number > 0)
		count_hand(g, seat, &out);
	return out;
}

int outlook_contrasts(const struct outlook *better, const struct outlook *worse,
                      struct contrast out[], int most)
{
	int count = 0;

	for (enum measure m = MEASURE_WON; m < MEASURES && count < most; m++) {
		struct contrast contrast = { m, counts[m].name, (int)lroundf(better->of[m]),
			                     (int)lroundf(worse->of[m]) };

		if ((better->of[m] - worse->of[m]) / counts[m].step < 1 ||
		    contrast.better == contrast.worse)
			continue;
		out[count++] = contrast;
		if (m == MEASURE_WON && contrast.better == 100)
			break; /* nothing else matters then */
		if (m == MEASURE_LEADER_BLOCKED)
			m = MEASURE_RIVALS_BLOCKED; /* which would say much the same */
	}
	return count;
}
