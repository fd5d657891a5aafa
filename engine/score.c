/* Points, and counts of development cards. All of this works on a view as on a game. */
#include "engine/rule.h"

int game_public_half_points(const struct game *g, int seat)
{
	const struct ruleset *rules = g->rules;
	int half_points = 0;

	FOR_EACH_MODULE_WITH(extra_half_points, module, g)
		half_points += module->extra_half_points(g, seat);
	for (int piece = PIECE_ROAD; piece < rules->piece_count; piece++)
		half_points += g->players[seat].placed[piece] * rules->pieces[piece]->half_points;
	for (int award = 0; award < AWARDS; award++) {
		if (g->awards[award] == seat)
			half_points += rules->awards[award].half_points;
	}
	return half_points;
}

int game_half_points(const struct game *g, int seat)
{
	return game_public_half_points(g, seat) + 2 * g->players[seat].dev[DEV_POINT];
}

int game_points_to_win(const struct game *g)
{
	return g->options.points ? g->options.points : g->rules->points;
}

int game_dev_count(const struct game *g, int seat)
{
	int count = g->players[seat].unseen_dev;

	for (int dev = 0; dev < DEV_CARDS; dev++)
		count += g->players[seat].dev[dev];
	return count;
}

int game_deck_size(const struct game *g)
{
	int count = g->deck.unseen_top + g->deck.unseen_under;

	for (int dev = 0; dev < DEV_CARDS; dev++)
		count += g->deck.top[dev] + g->deck.under[dev];
	return count;
}

int game_unseen_dev(const struct game *g, int dev)
{
	int count = g->deck.issued[dev];

	for (int seat = 0; seat < g->player_count; seat++)
		count -= g->players[seat].dev[dev] + g->players[seat].played[dev];
	return count;
}
