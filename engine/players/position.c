#include "engine/players/position.h"

#include <string.h>

#include "engine/players/guess.h"
#include "engine/players/hand.h"
#include "engine/players/win_chances.h"

static const float WORTH_OF_A_WIN = 100;

void position_imagine(const struct planner *planner, struct position *out)
{
	value_board(planner, &planner->view->known, &out->board_value);
	guess_game(planner, &out->board_value, planner->chance, &out->game);
	memset(out->face_down, 0, sizeof out->face_down);
}

/* A new card is judged face down, as an average one, so it had better not be one that scores. */
static int blank_card(const struct deck *deck)
{
	for (int dev = 0; dev < DEV_CARDS; dev++) {
		if (dev != DEV_POINT && deck->top[dev] > 0)
			return dev;
	}
	return DEV_POINT;
}

static bool same_pieces(const struct game *one, const struct game *other)
{
	return memcmp(one->corners, other->corners,
	              one->board.corner_count * sizeof(struct piece)) == 0 &&
	       memcmp(one->edges, other->edges, one->board.edge_count * sizeof(struct piece)) == 0;
}

void position_after_outcome(const struct planner *planner, const struct position *from,
                            const struct move *move, struct position *out)
{
	*out = *from;
	game_play(&out->game, move, NULL);
	if (!same_pieces(&from->game, &out->game))
		value_board(planner, &out->game, &out->board_value);
}

void position_after(const struct planner *planner, const struct position *from, struct move move,
                    uint64_t luck, struct position *out)
{
	struct quick_chance chance = quick_chance(luck);

	if (move.rule == &move_buy)
		move.drawn = blank_card(&from->game.deck);
	else
		game_draw(&from->game, &move, &chance.chance);
	position_after_outcome(planner, from, &move, out);
	if (move.rule == &move_buy)
		out->face_down[move.drawn]++;
}

/* Cards bought this turn count as average ones. Points that are known are counted elsewhere. */
static float dev_worth(const struct planner *planner, const struct player *player)
{
	const struct weights *w = planner->weights;
	int held = 0, drawn = 0;
	float to_play = 0;

	for (int dev = 0; dev < DEV_CARDS; dev++) {
		if (dev == DEV_POINT)
			continue;
		held += player->dev[dev];
		drawn += player->dev_new[dev];
		to_play += w->dev[dev] * (player->dev[dev] - player->dev_new[dev]);
	}
	if (held == 0)
		return 0;
	to_play += drawn * planner->draw_to_play;
	to_play *= keeping_share(planner) / (1 + w->dev_queue * (held - 1));
	return to_play + drawn * planner->draws[DEV_POINT] * w->dev[DEV_POINT];
}

/* How far `seat` has come towards an award. */
static float award_score(const struct planner *planner, const struct game *g, int seat, int award)
{
	const struct player *player = &g->players[seat];
	float army = player->dev[DEV_KNIGHT] - player->dev_new[DEV_KNIGHT];

	if (award == AWARD_ROUTE)
		return player->route_length;
	if (planner->network) /* which gets to see each card that may have been drawn */
		return player->played[DEV_KNIGHT] +
		       planner->weights->knight_in_hand * player->dev[DEV_KNIGHT];
	for (int dev = 0; dev < DEV_CARDS; dev++) {
		if (dev != DEV_POINT)
			army += planner->draws[DEV_KNIGHT] * player->dev_new[dev];
	}
	return player->played[DEV_KNIGHT] + planner->weights->knight_in_hand * army;
}

/* `share` to the power of `steps`, near enough and much faster. */
static float fading(float share, float steps)
{
	float left = 1;
	int whole = (int)steps;

	if (steps <= 0)
		return 1;
	for (int i = 0; i < whole; i++)
		left *= share;
	return left * (1 - (steps - whole) * (1 - share));
}

/* Adds the hope of an award to each seat's worth, and takes the doubt off its holder's. */
static void weigh_award(const struct planner *planner, const struct game *g, int award,
                        float worths[])
{
	const struct weights *w = planner->weights;
	const struct award_kind *kind = &g->rules->awards[award];
	float points = kind->half_points / 2.0F;
	float prize =
		points + planner->horizon * (w->award[award] - w->award_doubt[award] * points);
	float scores[MAX_SEATS];

	for (int seat = 0; seat < g->player_count; seat++)
		scores[seat] = award_score(planner, g, seat, award);
	for (int seat = 0; seat < g->player_count; seat++) {
		float to_beat = kind->minimum - 1;

		for (int rival = 0; rival < g->player_count; rival++) {
			if (rival != seat && scores[rival] > to_beat)
				to_beat = scores[rival];
		}
		float lead = scores[seat] - to_beat;

		if (g->awards[award] == seat) {
			float risk = w->award_risk[award] * fading(w->award_step[award], lead);

			worths[seat] += prize * (1 - risk) - points;
		} else if (award != AWARD_ROUTE || g->players[seat].stock[PIECE_ROAD] > -lead) {
			worths[seat] +=
				prize * w->award_hope[award] * fading(w->award_step[award], -lead);
		}
	}
}

void weigh_awards(const struct planner *planner, const struct game *g, float worths[])
{
	for (int award = 0; award < AWARDS; award++) {
		if (g->rules->awards[award].minimum > 0)
			weigh_award(planner, g, award, worths);
	}
}

void weigh_robber(const struct planner *planner, const struct game *g, float worths[])
{
	if (g->robber == NO_HEX)
		return;
	const struct hex_links *hex = &g->board.hex_links[g->robber];
	const struct terrain *terrain = &g->rules->terrains[g->board.hexes[g->robber].terrain];

	if (!terrain_produces(terrain))
		return;
	float demand = terrain->gold ? 2 : planner->demand[terrain->yields];
	float loss = planner->weights->robbed * planner->odds[g->robber] * (1 + demand) / 2;

	for (int i = 0; i < 6; i++) {
		if (hex->corners[i] == NO_CORNER)
			continue;
		struct piece piece = g->corners[hex->corners[i]];

		if (piece.type != PIECE_NONE)
			worths[piece.owner] -= loss * g->rules->pieces[piece.type]->yield;
	}
}

float position_worth(const struct planner *planner, const struct position *position)
{
	const struct game *g = &position->game;
	float worths[MAX_SEATS] = { 0 };
	float worth = 0;

	if (g->winner != NO_SEAT)
		return g->winner == planner->view->seat ? WORTH_OF_A_WIN : -WORTH_OF_A_WIN;
	if (planner->network && g->turn_number > 0)
		return position_log_odds(planner, position);
	weigh_robber(planner, g, worths);
	weigh_awards(planner, g, worths);
	for (int seat = 0; seat < g->player_count; seat++) {
		const struct seat_value *seat_value = &position->board_value.of[seat];
		const struct player *player = &g->players[seat];

		worths[seat] += game_half_points(g, seat) / 2.0F + seat_value->worth;
		worths[seat] += hand_worth(planner, g, seat, seat_value, &player->hand);
		worths[seat] += dev_worth(planner, player);
		if (planner->strategy->worth)
			worths[seat] += planner->strategy->worth(planner, g, seat);
		worth -= planner->rivalry[seat] * worths[seat];
	}
	return worth + worths[planner->view->seat];
}
