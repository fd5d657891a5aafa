/* K28 to K31: the three decks, and drawing, holding, discarding and spending progress cards. */
#include <string.h>

#include "engine/games/knights/modules.h"

const char *const progress_names[PROGRESS_CARDS] = {
	[CARD_ALCHEMIST] = "alchemist",
	[CARD_CRANE] = "crane",
	[CARD_ENGINEER] = "engineer",
	[CARD_INVENTOR] = "inventor",
	[CARD_IRRIGATION] = "irrigation",
	[CARD_MEDICINE] = "medicine",
	[CARD_MINING] = "mining",
	[CARD_PRINTER] = "printer",
	[CARD_ROADS] = "roads",
	[CARD_SMITH] = "smith",
	[CARD_HARBOR] = "harbor",
	[CARD_MASTER_MERCHANT] = "master-merchant",
	[CARD_MERCHANT] = "merchant",
	[CARD_FLEET] = "fleet",
	[CARD_RESOURCE_MONOPOLY] = "resource-monopoly",
	[CARD_TRADE_MONOPOLY] = "trade-monopoly",
	[CARD_BISHOP] = "bishop",
	[CARD_CONSTITUTION] = "constitution",
	[CARD_DESERTER] = "deserter",
	[CARD_DIPLOMAT] = "diplomat",
	[CARD_INTRIGUE] = "intrigue",
	[CARD_SABOTEUR] = "saboteur",
	[CARD_SPY] = "spy",
	[CARD_WARLORD] = "warlord",
	[CARD_WEDDING] = "wedding",
};

const struct progress_kind progress_kinds[PROGRESS_CARDS] = {
	[CARD_ALCHEMIST] = { SCIENCE, 2, &move_alchemist },
	[CARD_CRANE] = { SCIENCE, 2, &move_crane },
	[CARD_ENGINEER] = { SCIENCE, 1, &move_engineer },
	[CARD_INVENTOR] = { SCIENCE, 2, &move_inventor },
	[CARD_IRRIGATION] = { SCIENCE, 2, &move_irrigation },
	[CARD_MEDICINE] = { SCIENCE, 2, &move_medicine },
	[CARD_MINING] = { SCIENCE, 2, &move_mining },
	[CARD_PRINTER] = { SCIENCE, 1 },
	[CARD_ROADS] = { SCIENCE, 2, &move_road_building },
	[CARD_SMITH] = { SCIENCE, 2, &move_smith },
	[CARD_HARBOR] = { TRADE, 2, &move_harbor },
	[CARD_MASTER_MERCHANT] = { TRADE, 2, &move_master_merchant },
	[CARD_MERCHANT] = { TRADE, 6, &move_merchant },
	[CARD_FLEET] = { TRADE, 2, &move_fleet },
	[CARD_RESOURCE_MONOPOLY] = { TRADE, 4, &move_resource_monopoly },
	[CARD_TRADE_MONOPOLY] = { TRADE, 2, &move_trade_monopoly },
	[CARD_BISHOP] = { POLITICS, 2, &move_bishop },
	[CARD_CONSTITUTION] = { POLITICS, 1 },
	[CARD_DESERTER] = { POLITICS, 2, &move_deserter },
	[CARD_DIPLOMAT] = { POLITICS, 2, &move_diplomat },
	[CARD_INTRIGUE] = { POLITICS, 2, &move_intrigue },
	[CARD_SABOTEUR] = { POLITICS, 2, &move_saboteur },
	[CARD_SPY] = { POLITICS, 3, &move_spy },
	[CARD_WARLORD] = { POLITICS, 2, &move_warlord },
	[CARD_WEDDING] = { POLITICS, 2, &move_wedding },
};

const struct duty duty_draw = { "draw" }; /* `count` is the deck */
const struct duty duty_reward = { "reward" }; /* a draw from any deck (K24) */
const struct duty duty_drop = { "drop", .together = true };
const struct event_type event_drew = { "drew", .reveals = true };
const struct event_type event_drew_point = { "drew_point", .reveals = true };
const struct event_type event_dropped = { "dropped" };
const struct event_type event_progress_played = { "progress_played", .reveals = true };
const struct reason why_wrong_deck = { "wrong_deck", "K28: the card comes from the gate's deck" };
const struct reason why_deck_is_empty = { "deck_is_empty", "K24: that deck is empty" };
const struct reason why_no_such_card = { "no_such_card", "K31: the seat has no such card" };
const struct reason why_too_many_cards = {
	"too_many_cards",
	"K30: a turn cannot end with more than four progress cards",
};
const struct reason why_few_enough_cards = {
	"few_enough_cards",
	"K30: nobody discards except to get down to four",
};

static bool is_point(int card)
{
	return !progress_kinds[card].move;
}

int card_played_by(const struct move_rule *rule)
{
	int card = PROGRESS_CARDS - 1;

	while (card >= 0 && progress_kinds[card].move != rule)
		card--;
	return card;
}

int progress_count_from(const struct game *g, int seat, enum track deck)
{
	const struct domain *d = domain_of(g, seat);
	int count = d->unseen_cards[deck];

	for (int card = 0; card < PROGRESS_CARDS; card++) {
		if (progress_kinds[card].deck == deck && !is_point(card))
			count += d->cards[card];
	}
	return count;
}

int progress_count(const struct game *g, int seat)
{
	return progress_count_from(g, seat, SCIENCE) + progress_count_from(g, seat, TRADE) +
	       progress_count_from(g, seat, POLITICS);
}

static int fresh_count(const struct decks *decks, enum track deck)
{
	int count = 0;

	for (int card = 0; card < PROGRESS_CARDS; card++)
		count += progress_kinds[card].deck == deck ? decks->fresh[card] : 0;
	return count;
}

static int below_count(const struct decks *decks)
{
	const int8_t *end = memchr(decks->below, NO_CARD, sizeof decks->below);

	return end ? end - decks->below : (int)sizeof decks->below;
}

int progress_deck_size(const struct game *g, enum track deck)
{
	const struct decks *decks = &knights_state(g)->decks;
	int count = fresh_count(decks, deck) + decks->unseen[deck];

	for (int i = below_count(decks) - 1; i >= 0; i--)
		count += progress_kinds[decks->below[i]].deck == deck;
	return count;
}

static void put_under(struct decks *decks, int card)
{
	int count = below_count(decks);

	assert(count < (int)sizeof decks->below);
	decks->below[count] = card;
}

/* The card that has lain longest under a deck, or NO_CARD. */
static int first_below(const struct decks *decks, enum track deck)
{
	for (int i = 0; i < below_count(decks); i++) {
		if (progress_kinds[decks->below[i]].deck == deck)
			return decks->below[i];
	}
	return NO_CARD;
}

static void take_from_deck(struct decks *decks, int card)
{
	if (decks->fresh[card] > 0) {
		decks->fresh[card]--;
		return;
	}
	int8_t *place = memchr(decks->below, card, sizeof decks->below);
	int8_t *last = &decks->below[sizeof decks->below - 1];

	memmove(place, place + 1, last - place);
	*last = NO_CARD;
}

static bool can_be_drawn(const struct game *g, const struct owed *draw)
{
	for (int deck = 0; deck < TRACKS; deck++) {
		if ((draw->duty == &duty_reward || draw->count == deck) &&
		    progress_deck_size(g, deck) > 0)
			return true;
	}
	return false;
}

static void skip_empty_draws(struct game *g)
{
	while (g->owed_count > 0) {
		const struct owed *next = &g->owed[g->owed_count - 1];

		if ((next->duty != &duty_draw && next->duty != &duty_reward) ||
		    can_be_drawn(g, next))
			return;
		owed_done(g, next->seat);
	}
}

void owe_draws(struct game *g, seat_set seats, int deck)
{
	/* The last to draw is the first onto the stack. */
	for (int steps = g->player_count - 1; steps >= 0; steps--) {
		int seat = seat_in_order(g, steps);

		if (!(seats >> seat & 1))
			continue;
		if (deck == NO_TRACK)
			owe(g, &duty_reward, seat);
		else
			owe(g, &duty_draw, seat)->count = deck;
	}
	skip_empty_draws(g);
}

static struct verdict check_draw(const struct game *g, const struct move *m)
{
	int8_t deck = KNIGHTS_MOVE(m)->track;

	if (deck < 0 || deck >= TRACKS)
		return REFUSED_FOR(why_not_in_these_rules);
	if (game_duty(g, m->seat) == &duty_draw && owed_by(g, m->seat)->count != deck)
		return REFUSED(why_wrong_deck, OWN(.track = owed_by(g, m->seat)->count));
	if (progress_deck_size(g, deck) == 0)
		return REFUSED(why_deck_is_empty, OWN(.track = deck));
	return ALLOWED;
}

static bool draw_card(const struct game *g, struct move *m, struct chance *chance)
{
	const struct decks *decks = &knights_state(g)->decks;
	struct knights_move *draw = KNIGHTS_MOVE(m);
	int fresh = fresh_count(decks, draw->track);

	draw->card = NO_CARD;
	if (fresh == 0) {
		draw->card = first_below(decks, draw->track);
		return true;
	}
	for (int left = chance->below(chance, fresh); left >= 0;) {
		if (progress_kinds[++draw->card].deck == draw->track)
			left -= decks->fresh[draw->card];
	}
	return true;
}

static bool check_drawn(const struct game *g, const struct move *m)
{
	const struct decks *decks = &knights_state(g)->decks;
	const struct knights_move *draw = KNIGHTS_MOVE(m);

	if (draw->card < 0 || draw->card >= PROGRESS_CARDS ||
	    progress_kinds[draw->card].deck != draw->track)
		return false;
	return fresh_count(decks, draw->track) > 0 ? decks->fresh[draw->card] > 0
	                                           : first_below(decks, draw->track) == draw->card;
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

static void apply_draw(struct game *g, const struct move *m, struct events *out)
{
	int8_t card = KNIGHTS_MOVE(m)->card;

	take_from_deck(&state_of(g)->decks, card);
	state_of(g)->of[m->seat].cards[card]++;
	owed_done(g, m->seat);
	skip_empty_draws(g);
	if (is_point(card))
		EMIT(out, event_drew_point, .seat = m->seat, .dev = card);
	else
		emit_secret_card(g, &event_drew, m->seat, m->seat, card, out);
}

static const struct field draw_fields[] = {
	{ "deck", FIELD_NAME, FIELD_REQUIRED, MOVE_AT(track), NAMED(track_names) },
	{ "drawn", FIELD_NAME, FIELD_REQUIRED, MOVE_AT(card), NAMED(progress_names) },
	{ NULL },
};

const struct move_rule move_draw = {
	.name = "draw",
	.fields = draw_fields,
	.answers = DUTIES(&duty_draw, &duty_reward),
	.check = check_draw,
	.draw = draw_card,
	.check_chance = check_drawn,
	.apply = apply_draw,
	.list = list_tracks,
};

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
	return card >= 0 && card < PROGRESS_CARDS && !is_point(card) &&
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
		if (is_point(card))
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
	for (int i = below_count(&s->decks); i < (int)sizeof s->decks.below; i++) {
		if (s->decks.below[i] != NO_CARD)
			return "the cards under the decks have a gap";
	}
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
