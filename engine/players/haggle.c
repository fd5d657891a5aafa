/*
 * engine/players/haggle.c: trading with other players. Every deal must leave the hand better by a
 * margin and, off turn, no smaller, so that no run of offers can lead in a circle or drain it.
 */
#include <math.h>
#include <stddef.h>

#include "engine/players/guess.h"
#include "engine/players/hand.h"
#include "engine/players/position.h"

/* Nobody is helped who is this many points from the win, or nearer. */
static const float NEARLY_WON = 2;
/* In points: the gain that a deal must bring, and more for each point that the partner leads by. */
static const float LEAST_GAIN = 0.05F, GAIN_FOR_EACH_POINT = 0.05F;

enum { ROUNDS_BETWEEN_OFFERS = 3 }; /* off turn, where each is a line of chat for people to read */
enum { MOST_EXTRA_CARDS = 2, DEAREST_PRICE = 4 }; /* of the prices that it names */
enum { HANDS_GUESSED = 24 };
/* Beside the chance that the partner can pay: what a point of its own gain and a card more count.
 */
static const float APPEAL_OF_GAIN = 0.1F, APPEAL_OF_A_CARD = 0.3F;

struct haggler {
	struct planner planner;
	struct board_value board_value;
};

static void haggler_init(struct haggler *h, const struct view *view, enum level level)
{
	planner_init(&h->planner, view, level, NULL);
	value_board(&h->planner, &view->known, &h->board_value);
}

static struct cards hand_after(const struct view *view, const struct cards *give,
                               const struct cards *get)
{
	struct cards hand = view->known.players[view->seat].hand;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		hand.of[kind] += get->of[kind] - give->of[kind];
	return hand;
}

static float worth_to_hold(const struct haggler *h, const struct cards *hand)
{
	const struct view *view = h->planner.view;

	return hand_worth(&h->planner, &view->known, view->seat, &h->board_value.of[view->seat],
	                  hand) -
	       hand_risk(&h->planner, &view->known, view->seat, cards_total(hand));
}

static float gain_from(const struct haggler *h, const struct cards *give, const struct cards *get)
{
	const struct view *view = h->planner.view;
	struct cards after = hand_after(view, give, get);

	return worth_to_hold(h, &after) - worth_to_hold(h, &view->known.players[view->seat].hand);
}

static bool newly_covers(const struct cards *before, const struct cards *after,
                         const struct cards *price)
{
	return !cards_cover(before, price) && cards_cover(after, price);
}

/* Whether the deal pays for a building that it has a place for. */
static bool completes_building(const struct haggler *h, const struct cards *give,
                               const struct cards *get)
{
	const struct view *view = h->planner.view;
	const struct seat_value *seat_value = &h->board_value.of[view->seat];
	const struct cards *before = &view->known.players[view->seat].hand;
	struct cards after = hand_after(view, give, get);

	return (seat_value->city_gain > 0 &&
	        newly_covers(before, &after, &h->planner.prices[GOAL_CITY])) ||
	       (seat_value->settlement_gain[0] > 0 &&
	        newly_covers(before, &after, &h->planner.prices[GOAL_SETTLEMENT]));
}

static bool nearly_won(const struct game *g, int seat)
{
	return likely_points(g, seat) >= game_points_to_win(g) - NEARLY_WON;
}

/* For an expert: whether the deal does more for it than for a partner who may build at once. */
static bool raises_chances(const struct haggler *h, int partner, const struct cards *give,
                           const struct cards *get)
{
	struct quick_chance chance = quick_chance(0);
	struct position position = { .board_value = h->board_value };
	struct cards *own = &position.game.players[h->planner.view->seat].hand;
	struct cards *theirs = &position.game.players[partner].hand;

	guess_game(&h->planner, &h->board_value, &chance.chance, &position.game);
	position.game.rolled = false; /* so that the seat on turn counts as the next to act */
	struct cards missed = cards_lacking(theirs, get);

	*theirs = cards_sum(theirs, &missed);
	float before = position_worth(&h->planner, &position);

	cards_move(own, theirs, *give);
	cards_move(theirs, own, *get);
	return position_worth(&h->planner, &position) > before;
}

static bool takes(const struct haggler *h, int partner, const struct cards *give,
                  const struct cards *get)
{
	const struct view *view = h->planner.view;
	const struct game *g = &view->known;
	float lead = likely_points(g, partner) - likely_points(g, view->seat);
	int loss = cards_total(give) - cards_total(get);
	int bearable = g->turn == view->seat && completes_building(h, give, get) ? 1 : 0;

	if (cards_total(give) == 0)
		return gain_from(h, give, get) > 0;
	if (nearly_won(g, partner) || loss > bearable)
		return false;
	if (gain_from(h, give, get) <= LEAST_GAIN + (lead > 0 ? GAIN_FOR_EACH_POINT * lead : 0))
		return false;
	return !h->planner.network || raises_chances(h, partner, give, get);
}

bool player_would_trade(const struct view *view, enum level level, int partner,
                        const struct cards *give, const struct cards *get)
{
	struct haggler h;

	if (level == LEVEL_RANDOM || !cards_cover(&view->known.players[view->seat].hand, give))
		return false;
	haggler_init(&h, view, level);
	return takes(&h, partner, give, get);
}

/* Whether the rules allow the deal, as far as the view can tell. */
static bool may_trade(const struct view *view, int partner, const struct cards *give,
                      const struct cards *get)
{
	struct move trade = move_of(&move_trade, view->known.turn);
	bool on_turn = view->known.turn == view->seat;

	trade.other = on_turn ? partner : view->seat;
	trade.give = on_turn ? *give : *get;
	trade.get = on_turn ? *get : *give;
	return !game_check(&view->known, &trade).why;
}

/* Whether `partner` holds a card of `kind` in at least half of some guesses at the hands. */
static bool probably_holds(const struct haggler *h, int partner, int kind)
{
	enum { GUESSES = 8 };
	struct quick_chance chance = quick_chance(0);
	struct game g;
	int held = 0;

	for (int guess = 0; guess < GUESSES; guess++) {
		guess_game(&h->planner, &h->board_value, &chance.chance, &g);
		held += g.players[partner].hand.of[kind] > 0;
	}
	return 2 * held >= GUESSES;
}

/* Whether one card of `spare` for one of `wanted` is worth putting to `partner`. */
static bool might_take(const struct haggler *h, int partner, int spare, int wanted)
{
	const float *income = h->board_value.of[partner].economy.income;
	struct cards give = cards_of(spare, 1), get = cards_of(wanted, 1);

	return income[wanted] > income[spare] && takes(h, partner, &give, &get) &&
	       may_trade(h->planner.view, partner, &give, &get) &&
	       probably_holds(h, partner, wanted);
}

static bool has_likely_taker(const struct haggler *h, int spare, int wanted)
{
	const struct view *view = h->planner.view;

	if (view->known.turn != view->seat)
		return might_take(h, view->known.turn, spare, wanted);
	for (int partner = 0; partner < view->known.player_count; partner++) {
		if (partner != view->seat && might_take(h, partner, spare, wanted))
			return true;
	}
	return false;
}

/* The search for the terms that the partner is likeliest to agree to. */
struct bargaining {
	struct haggler haggler;
	const struct request_for_terms *request;
	struct cards hands[HANDS_GUESSED]; /* the partner's */
	struct bargain tried, best;
	float best_appeal;
};

static void guess_hands(struct bargaining *b)
{
	const struct haggler *h = &b->haggler;
	struct quick_chance chance = quick_chance(0);
	struct game g;

	for (int guess = 0; guess < HANDS_GUESSED; guess++) {
		guess_game(&h->planner, &h->board_value, &chance.chance, &g);
		const struct cards *hand = &g.players[b->request->partner].hand;
		struct cards missed = cards_lacking(hand, &b->request->shown);

		b->hands[guess] = cards_sum(hand, &missed);
	}
}

static float chance_to_pay(const struct bargaining *b)
{
	int paying = 0;

	if (b->request->get)
		return 1;
	for (int guess = 0; guess < HANDS_GUESSED; guess++)
		paying += cards_cover(&b->hands[guess], &b->tried.get);
	return (float)paying / HANDS_GUESSED;
}

/* The partner wants to pay few cards, and to get what its own land does not yield. */
static void weigh_bargain(struct bargaining *b)
{
	const struct haggler *h = &b->haggler;
	const struct bargain *t = &b->tried;
	int partner = b->request->partner;
	float appeal = chance_to_pay(b);

	if (appeal == 0 || !takes(h, partner, &t->give, &t->get) ||
	    !may_trade(h->planner.view, partner, &t->give, &t->get))
		return;
	appeal += APPEAL_OF_GAIN * gain_from(h, &t->give, &t->get) -
	          APPEAL_OF_A_CARD * cards_total(&t->get);
	for (int kind = 0; kind < MAX_KINDS; kind++)
		appeal -= t->give.of[kind] * h->board_value.of[partner].economy.income[kind];
	if (appeal > b->best_appeal) {
		b->best_appeal = appeal;
		b->best = *t;
	}
}

/* Weighs each price that has up to `more` further cards, of the kinds from `first` on. */
static void try_prices(struct bargaining *b, int more, int first)
{
	if (cards_total(&b->tried.get) > 0)
		weigh_bargain(b);
	for (int kind = first; more > 0 && kind < b->haggler.planner.view->known.rules->kind_count;
	     kind++) {
		if (b->tried.give.of[kind] > 0)
			continue;
		b->tried.get.of[kind]++;
		try_prices(b, more - 1, kind);
		b->tried.get.of[kind]--;
	}
}

static void try_giving(struct bargaining *b, struct cards give)
{
	const struct view *view = b->haggler.planner.view;
	int most = cards_total(&give) + MOST_EXTRA_CARDS;

	if (!cards_cover(&view->known.players[view->seat].hand, &give))
		return;
	b->tried = (struct bargain){ .give = give };
	if (!b->request->get) {
		try_prices(b, most < DEAREST_PRICE ? most : DEAREST_PRICE, 0);
		return;
	}
	b->tried.get = *b->request->get;
	weigh_bargain(b);
}

bool player_name_terms(const struct view *view, enum level level,
                       const struct request_for_terms *request, struct bargain *out)
{
	struct bargaining b = { .request = request, .best_appeal = -INFINITY };

	if (level == LEVEL_RANDOM)
		return false;
	haggler_init(&b.haggler, view, level);
	if (!request->get)
		guess_hands(&b);
	if (request->give)
		try_giving(&b, *request->give);
	for (int kind = 0; !request->give && kind < view->known.rules->kind_count; kind++)
		try_giving(&b, cards_of(kind, 1));
	*out = b.best;
	return b.best_appeal > -INFINITY;
}

const char *player_objection(const struct game *known, int partner, bool asks_more_than_it_gives)
{
	bool leads = true;

	for (int seat = 0; seat < known->player_count; seat++)
		leads &= seat == partner || game_public_half_points(known, seat) <
		                                    game_public_half_points(known, partner);
	if (nearly_won(known, partner))
		return "nearly_won";
	if (asks_more_than_it_gives)
		return "too_dear";
	return leads ? "leads" : "no_use";
}

static bool is_time_to_offer(const struct view *view)
{
	const struct game *g = &view->known;
	int round = g->turn_number / g->player_count;

	if (game_duty(g, g->turn) != &duty_act)
		return false;
	if (g->turn != view->seat)
		return (round + view->seat) % ROUNDS_BETWEEN_OFFERS == 0;
	/* Anyone may take an offer to the table, so all must be safe to help. */
	for (int seat = 0; seat < g->player_count; seat++) {
		if (seat != view->seat && nearly_won(g, seat))
			return false;
	}
	return true;
}

bool player_propose(const struct view *view, enum level level, struct cards *give,
                    struct cards *get)
{
	const struct game *g = &view->known;
	struct haggler h;
	float best = 0;

	if (level == LEVEL_RANDOM || !is_time_to_offer(view))
		return false;
	haggler_init(&h, view, level);
	for (int spare = 0; spare < g->rules->kind_count; spare++) {
		for (int wanted = 0; wanted < g->rules->kind_count; wanted++) {
			struct cards offered = cards_of(spare, 1), asked = cards_of(wanted, 1);

			if (!cards_cover(&g->players[view->seat].hand, &offered) ||
			    !completes_building(&h, &offered, &asked))
				continue;
			float gain = gain_from(&h, &offered, &asked);

			if (gain > best && has_likely_taker(&h, spare, wanted)) {
				best = gain;
				*give = offered;
				*get = asked;
			}
		}
	}
	return best > 0;
}
