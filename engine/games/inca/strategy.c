/* What the computer players know of Rise of the Inca. */
#include <stddef.h>

#include "engine/games/inca/inca.h"
#include "engine/players/choose.h"

/* Only buildings score, and none lasts, so all else counts for less than in classic. */
static const struct weights weights_inca = {
	.last_horizon = 0.1F,
	.rivalry = 0.6F,
	.crowding = 0.27F,
	.envy = 0.25F,

	.appetite = { 2.0F, 1.5F, 0.6F, 0.5F },
	.income = 0.4F,
	.income_in_demand = 0.4F,
	.income_to_trade = 1.2F,
	.variety = 0.4F,
	.enough = 0.12F,
	.pace = { 0.8F, 3.0F, 1.0F, 0.7F },
	.trade_flow = 0.5F,
	.robbed = 0.4F,

	.sites = { 0.45F, 0.2F, 0.08F },
	.each_road = 0.6F,
	.level_race = 0.85F,
	.lost_race = 0.4F,

	.card = 0.006F,
	.card_in_demand = 0.013F,
	.card_scarce = 0.04F,
	.card_to_trade = 0.06F,
	.glut = 0.16F,
	.saving = { 0.04F, 0.42F, 0.42F, 0.05F },
	.patience = 8.0F,
	.spare_lot = 0.5F,
	.spare_card = 0.33F,
	.over_limit = 0.08F,

	.dev = { 0.1F, 0.0F, 0.25F, 0.25F, 0.4F },
	.dev_drawn = 0.15F,
	.dev_queue = 0.17F,
	.dev_late = 0.1F,
	.knight_in_hand = 0.9F,

	.award = { 0.4F, 0.6F },
	.award_doubt = { 0.0F, 0.0F },
	.award_hope = { 0.5F, 0.6F },
	.award_step = { 0.5F, 0.46F },
	.award_risk = { 0.2F, 0.11F },
};

/* In points. A priest is used when that gains more than this. */
static const float priest_worths[PRIESTS] = {
	[PRIEST_SUN] = 0.4F,  [PRIEST_MOON] = 0.1F,     [PRIEST_EARTH] = 0.3F,
	[PRIEST_SEA] = 0.35F, [PRIEST_THUNDER] = 0.25F,
};

/* Makes up for the first tribe's income, which the second decline ends and no delay can save. */
static const float WORTH_OF_LAST_TRIBE = 2.5F;
/* Roads come back only with a decline, so a tribe that wastes them may never get there. */
static const float WORTH_OF_A_NEEDED_ROAD = 0.1F;
enum { ROADS_FOR_A_SITE = 2 };

static int points_left_to_tribe(const struct game *g, int seat)
{
	if (inca_tribe(g, seat) < TRIBES)
		return POINTS_TO_DECLINE - inca_tribe_points(g, seat);
	return game_points_to_win(g) - inca_state(g)->players[seat].points;
}

static float worth(const struct planner *planner, const struct game *g, int seat)
{
	int8_t priest = inca_state(g)->players[seat].priest;
	int roads_short = ROADS_FOR_A_SITE * points_left_to_tribe(g, seat) -
	                  g->players[seat].stock[PIECE_ROAD];
	float total = 0;

	if (priest != NO_PRIEST)
		total += priest_worths[priest] * keeping_share(planner);
	if (inca_tribe(g, seat) == TRIBES)
		total += WORTH_OF_LAST_TRIBE * planner->horizon;
	if (roads_short > 0)
		total -= WORTH_OF_A_NEEDED_ROAD * roads_short;
	return total;
}

static void describe(const struct game *g, int seat, float out[OWN_INPUTS])
{
	const struct inca_player *player = &inca_state(g)->players[seat];

	out[0] = inca_tribe(g, seat) == 1;
	out[1] = inca_tribe(g, seat) == TRIBES;
	out[2] = points_left_to_tribe(g, seat) / 2.0F;
	out[3] = points_left_to_tribe(g, seat) == 1;
	out[4] = player->has_city;
	out[5] = player->priest == NO_PRIEST ? 0 : 3 * priest_worths[player->priest];
	out[6] = player->under_moon;
}

static bool may_upgrade(const struct game *g, int seat, corner_id own_settlement)
{
	return !inca_state(g)->players[seat].has_city;
}

/* Takes `count` cards out of `spare`, each of the kind that there is most of; goods on a tie. */
static struct cards most_plentiful(struct cards spare, int count)
{
	struct cards taken = { 0 };

	for (; count > 0; count--) {
		int most = 0;

		for (int kind = 1; kind < INCA_KINDS; kind++) {
			if (spare.of[kind] >= spare.of[most])
				most = kind;
		}
		cards_move(&spare, &taken, cards_of(most, 1));
	}
	return taken;
}

static void list_sea_swap_for(const struct game *g, int seat, const struct cards *price,
                              struct moves *out)
{
	const struct cards *hand = &g->players[seat].hand;
	struct move swap = move_of(&move_sea, seat);
	struct cards spare = cards_lacking(price, hand);

	swap.get = cards_lacking(hand, price);
	if (cards_total(&swap.get) > cards_total(&spare))
		return;
	swap.give = most_plentiful(spare, cards_total(&swap.get));
	if (!game_check(g, &swap).why)
		moves_add(out, &swap);
}

/* The engine lists only single cards. These are the swaps that pay for a building at once. */
static void list_sea_swaps(const struct game *g, int seat, struct moves *out)
{
	const struct piece_kind *const *pieces = g->rules->pieces;
	struct cards price = pieces[PIECE_SETTLEMENT]->price;

	out->count = 0;
	if (inca_state(g)->players[seat].priest != PRIEST_SEA)
		return;
	list_sea_swap_for(g, seat, &pieces[PIECE_CITY]->price, out);
	for (int roads = 0; roads <= ROADS_FOR_A_SITE; roads++) {
		list_sea_swap_for(g, seat, &price, out);
		price = cards_sum(&price, &pieces[PIECE_ROAD]->price);
	}
}

static bool always(const struct game *g, int seat)
{
	return true;
}

static const struct known_move moves[] = {
	{ &move_swap, "swap", .first_only = true },
	{ &move_banish, "banish", .first_only = true, .before_roll = always },
	{ &move_priest, "priest" },
	{ &move_sun, "sun", .first_only = true, .before_roll = always },
	{ &move_moon, "moon" },
	{ &move_earth, "earth", .first_only = true },
	{ &move_sea, "sea", .first_only = true, .list = list_sea_swaps },
	{ &move_thunder, "thunder", .first_only = true },
	{ NULL },
};

static void choose(const struct planner *planner, struct advice *out)
{
	choose_by_search(planner, out);
	if (game_duty(&planner->view->known, planner->view->seat) == &duty_found)
		out->motive = "found";
}

const struct strategy strategy_inca = {
	.weights = &weights_inca,
	.network = &network_inca,
	.moves = moves,
	.choose = choose,
	.worth = worth,
	.describe = describe,
	.may_upgrade = may_upgrade,
};
