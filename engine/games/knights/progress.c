/* K29 to K31: holding, hiding, discarding and spending progress cards. */
#include <string.h>

#include "engine/games/knights/modules.h"

const struct duty duty_drop = { "drop", .together = true };
const struct event_type event_dropped = { "dropped" };
const struct event_type event_progress_played = { "progress_played", .reveals = true };
const struct reason why_no_such_card = { "no_such_card", "K31: the seat has no such card" };
const struct reason why_too_many_cards = {
	"too_many_cards",
	"K30: a turn cannot end with more than four progress cards",
};
const struct reason why_few_enough_cards = {
	"few_enough_cards",
	"K30: nobody discards except to get down to four",
};

int progress_count_from(const struct game *g, int seat, enum track deck)
{
	const struct domain *d = domain_of(g, seat);
	int count = d->unseen_cards[deck];

	for (int card = 0; card < PROGRESS_CARDS; card++) {
		if (progress_kinds[card].deck == deck && !is_point_card(card))
			count += d->cards[card];
	}
	return count;
}

int progress_count(const struct game *g, int seat)
{
	return progress_count_from(g, seat, SCIENCE) + progress_count_from(g, seat, TRADE) +
	       progress_count_from(g, seat, POLITICS);
}

void emit_secret_card(const struct game *g, const struct event_type *type, int seat, int other,
                      int card, struct events *out)
{
	struct event *event = EMIT(out, *type, .seat = seat, .other = other,
	                           OWN(.track = progress_kinds[card].deck));

	event->secret.kind = NO_KIND;
	event->secret.dev = card;
	set_witnesses(g, event, seat, other);
}

void owe_drops(struct game *g)
{
	for (int seat = 0; seat < g->player_count; seat++) {
		if (seat != g->turn && progress_count(g, seat) > PROGRESS_HAND_LIMIT)
			owe(g, &duty_drop, seat);
	}
}

void put_dropped_cards_under(struct game *g)
{
	for (int steps = 0; steps < g->player_count; steps++) {
		struct domain *d = &state_of(g)->of[seat_in_order(g, steps)];

		if (d->dropped != NO_CARD)
			put_under(&state_of(g)->decks, d->dropped);
		d->dropped = NO_CARD;
	}
}

bool is_in_hand(const struct game *g, int seat, int card)
{
	return card >= 0 && card < PROGRESS_CARDS && !is_point_card(card) &&
	       domain_of(g, seat)->cards[card] > 0;
}

static struct verdict check_over_limit(const struct game *g, const struct move *m)
{
	return progress_count(g, m->seat) > PROGRESS_HAND_LIMIT ? ALLOWED
	                                                        : REFUSED_FOR(why_few_enough_cards);
}

static struct verdict check_drop(const struct game *g, const struct move *m)
{
	int8_t card = KNIGHTS_MOVE(m)->card;

	if (card < 0 || card >= PROGRESS_CARDS)
		return REFUSED_FOR(why_not_in_these_rules);
	return is_in_hand(g, m->seat, card) ? ALLOWED : REFUSED(why_no_such_card, .dev = card);
}

static void apply_drop(struct game *g, const struct move *m, struct events *out)
{
	struct domain *d = &state_of(g)->of[m->seat];
	int8_t card = KNIGHTS_MOVE(m)->card;

	d->cards[card]--;
	if (owed_by(g, m->seat)) {
		owed_done(g, m->seat);
		d->dropped = card;
	} else {
		put_under(&state_of(g)->decks, card);
	}
	emit_secret_card(g, &event_dropped, m->seat, m->seat, card, out);
}

const struct move_rule move_drop = {
	.name = "drop",
	.fields = fields_card,
	.when = WHEN_ACTING,
	.answers = DUTIES(&duty_drop),
	.check = check_drop,
	.check_means = check_over_limit,
	.apply = apply_drop,
	.list = list_cards,
};

static struct verdict check_end(const struct game *g, const struct move *m)
{
	if (m->rule == &move_end && progress_count(g, m->seat) > PROGRESS_HAND_LIMIT)
		return REFUSED_FOR(why_too_many_cards);
	return ALLOWED;
}

struct verdict check_card_held(const struct game *g, const struct move *m)
{
	int card = card_played_by(m->rule);

	return is_in_hand(g, m->seat, card) ? ALLOWED : REFUSED(why_no_such_card, .dev = card);
}

void spend_card(struct game *g, const struct move *m, struct events *out)
{
	int card = card_played_by(m->rule);

	state_of(g)->of[m->seat].cards[card]--;
	put_under(&state_of(g)->decks, card);
	EMIT(out, event_progress_played, .seat = m->seat, .other = m->other, .dev = card);
}

static bool spies_on(const struct game *g, int seat, int victim)
{
	return seat != NO_SEAT && game_duty(g, seat) == &duty_spy &&
	       knights_state(g)->victim == victim;
}

static void hide_hand(struct domain *d)
{
	for (int card = 0; card < PROGRESS_CARDS; card++) {
		if (is_point_card(card))
			continue;
		d->unseen_cards[progress_kinds[card].deck] += d->cards[card];
		d->cards[card] = 0;
	}
}

static void hide(struct game *known, int seat)
{
	struct knights_state *s = state_of(known);
	struct decks hidden = { 0 };

	put_dropped_cards_under(known);
	for (int deck = 0; deck < TRACKS; deck++)
		hidden.unseen[deck] = progress_deck_size(known, deck);
	memset(hidden.below, NO_CARD, sizeof hidden.below);
	s->decks = hidden;
	if (known->options.hands == HANDS_OPEN)
		return;
	for (int other = 0; other < known->player_count; other++) {
		if (other != seat && !spies_on(known, seat, other))
			hide_hand(&s->of[other]);
	}
	if (seat != known->turn)
		s->shown = (struct cards){ 0 };
}

static int extra_half_points(const struct game *g, int seat)
{
	const uint8_t *cards = domain_of(g, seat)->cards;

	return 2 * (cards[CARD_PRINTER] + cards[CARD_CONSTITUTION]);
}

static const char *fault(const struct game *g)
{
	const struct knights_state *s = knights_state(g);
	int cards = 0;

	for (int deck = 0; deck < TRACKS; deck++)
		cards += progress_deck_size(g, deck);
	for (int seat = 0; seat < g->player_count; seat++)
		cards += progress_count(g, seat) + (s->of[seat].dropped != NO_CARD);
	if (has_gap_below(&s->decks))
		return "the cards under the decks have a gap";
	return cards > TRACKS * DECK_CARDS ? "there are too many progress cards" : NULL;
}

const struct rule_module module_progress = {
	.moves = MOVES(&move_draw, &move_drop),
	.duties = DUTIES(&duty_draw, &duty_reward, &duty_drop),
	.hide = hide,
	.fault = fault,
	.check_move = check_end,
	.extra_half_points = extra_half_points,
};
