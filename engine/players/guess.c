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

static int weight_by_income(const struct player *player, const struct seat_value *value, int kind)
{
	enum { BY_TRADE_OR_THEFT = 2 }; /* as good as an income of two cards in 36 rolls */

	return player->unseen_cards * ((int)(36 * value->economy.income[kind]) + BY_TRADE_OR_THEFT);
}

static int weight_by_count(const struct player *player, float expected, int kind)
{
	float left = expected - player->hand.of[kind];

	return player->unseen_cards == 0 ? 0 : 1 + (left > 0 ? (int)(100 * left) : 0);
}

/* Deals the whole cards of the count, and leaves what is in doubt. */
static void deal_counted(struct game *g, const struct card_count *count)
{
	const float rounding = 0.01F;

	for (int kind = 0; kind < g->rules->kind_count; kind++) {
		int unseen = unseen_of_kind(g, kind);

		for (int seat = 0; seat < g->player_count; seat++) {
			struct player *player = &g->players[seat];
			int sure = (int)(count->expected[seat][kind] + rounding);

			for (; sure > 0 && unseen > 0 && player->unseen_cards > 0;
			     sure--, unseen--) {
				player->unseen_cards--;
				player->hand.of[kind]++;
			}
		}
	}
}

static void deal_card(struct game *g, const struct card_count *count,
                      const struct board_value *board_value, int kind, struct chance *chance)
{
	int weights[MAX_SEATS] = { 0 };

	for (int seat = 0; seat < g->player_count; seat++) {
		const struct player *player = &g->players[seat];

		weights[seat] = count ? weight_by_count(player, count->expected[seat][kind], kind)
		                      : weight_by_income(player, &board_value->of[seat], kind);
	}
	int holder = pick(weights, g->player_count, chance);

	if (holder < 0)
		return;
	g->players[holder].unseen_cards--;
	g->players[holder].hand.of[kind]++;
}

static void deal_hands(struct game *g, const struct card_count *count,
                       const struct board_value *board_value, struct chance *chance)
{
	int unseen[MAX_KINDS] = { 0 };

	if (count)
		deal_counted(g, count);
	for (int kind = 0; kind < g->rules->kind_count; kind++)
		unseen[kind] = unseen_of_kind(g, kind);
	for (int kind; (kind = pick(unseen, g->rules->kind_count, chance)) >= 0; unseen[kind]--)
		deal_card(g, count, board_value, kind, chance);
}

static void deal_dev(int unseen[DEV_CARDS], int count, uint8_t pile[DEV_CARDS],
                     struct chance *chance)
{
	for (int dev; count > 0 && (dev = pick(unseen, DEV_CARDS, chance)) >= 0; count--) {
		unseen[dev]--;
		pile[dev]++;
	}
}

void guess_game(const struct planner *planner, const struct board_value *board_value,
                struct chance *chance, struct game *out)
{
	struct deck *deck = &out->deck;
	int unseen[DEV_CARDS];

	*out = planner->view->known;
	deal_hands(out, planner->count, board_value, chance);
	for (int dev = 0; dev < DEV_CARDS; dev++)
		unseen[dev] = game_unseen_dev(out, dev);
	for (struct player *p = out->players; p < out->players + out->player_count; p++) {
		if (planner->network)
			break;
		deal_dev(unseen, p->unseen_dev, p->dev, chance);
		p->unseen_dev = 0;
	}
	deal_dev(unseen, deck->unseen_top, deck->top, chance);
	deal_dev(unseen, deck->unseen_under, deck->under, chance);
	deck->unseen_top = deck->unseen_under = 0;
}
