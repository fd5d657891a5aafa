#include "engine/players/guess.h"

/* An index, each as likely as its weight; or -1 if all weights are 0. */
static int pick(const int weights[], int count, struct chance *chance)
{
	int total = 0;

	for (int i = 0; i < count; i++)
		total += weights[i];
	if (total <= 0)
		return -1;
	int left = (int)chance->below(chance, total);

	for (int i = 0; i < count; i++) {
		left -= weights[i];
		if (left < 0)
			return i;
	}
	return -1;
}

static int unseen_of_kind(const struct game *g, int kind)
{
	int count = g->full_bank.of[kind] - g->bank.of[kind];

	for (int seat = 0; seat < g->player_count; seat++)
		count -= g->players[seat].hand.of[kind];
	return count > 0 ? count : 0; /* a saved game may have begun with a larger bank */
}

static void deal_card(struct game *g, const struct board_value *board_value, int kind,
                      struct chance *chance)
{
	enum { BY_TRADE_OR_THEFT = 2 }; /* as good as an income of two cards in 36 rolls */
	int weights[MAX_SEATS] = { 0 };

	for (int seat = 0; seat < g->player_count; seat++) {
		int produced = (int)(36 * board_value->of[seat].economy.income[kind]);

		weights[seat] = g->players[seat].unseen_cards * (produced + BY_TRADE_OR_THEFT);
	}
	int holder = pick(weights, g->player_count, chance);

	if (holder < 0)
		return;
	g->players[holder].unseen_cards--;
	g->players[holder].hand.of[kind]++;
}

static void deal_hands(struct game *g, const struct board_value *board_value, struct chance *chance)
{
	int unseen[MAX_KINDS] = { 0 };

	for (int kind = 0; kind < g->rules->kind_count; kind++)
		unseen[kind] = unseen_of_kind(g, kind);
	for (int kind; (kind = pick(unseen, g->rules->kind_count, chance)) >= 0; unseen[kind]--)
		deal_card(g, board_value, kind, chance);
}

static void deal_dev(int unseen[DEV_CARDS], int count, uint8_t pile[DEV_CARDS],
                     struct chance *chance)
{
	for (int dev; count > 0 && (dev = pick(unseen, DEV_CARDS, chance)) >= 0; count--) {
		unseen[dev]--;
		pile[dev]++;
	}
}

void guess_game(const struct view *view, const struct board_value *board_value,
                struct chance *chance, struct game *out)
{
	struct deck *deck = &out->deck;
	int unseen[DEV_CARDS];

	*out = view->known;
	deal_hands(out, board_value, chance);
	for (int dev = 0; dev < DEV_CARDS; dev++)
		unseen[dev] = game_unseen_dev(out, dev);
	for (struct player *p = out->players; p < out->players + out->player_count; p++) {
		deal_dev(unseen, p->unseen_dev, p->dev, chance);
		p->unseen_dev = 0;
	}
	deal_dev(unseen, deck->unseen_top, deck->top, chance);
	deal_dev(unseen, deck->unseen_under, deck->under, chance);
	deck->unseen_top = deck->unseen_under = 0;
}
