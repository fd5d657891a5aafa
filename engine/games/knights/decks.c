/* K24, K28: the three decks of progress cards, and drawing from them. */
#include <string.h>

#include "engine/games/knights/modules.h"

const struct duty duty_draw = { "draw" }; /* `count` is the deck */
const struct duty duty_reward = { "reward" }; /* a draw from any deck (K24) */
const struct event_type event_drew = { "drew", .reveals = true };
const struct event_type event_drew_point = { "drew_point", .reveals = true };
const struct reason why_wrong_deck = { "wrong_deck", "K28: the card comes from the gate's deck" };
const struct reason why_deck_is_empty = { "deck_is_empty", "K24: that deck is empty" };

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

bool has_gap_below(const struct decks *decks)
{
	for (int i = below_count(decks); i < (int)sizeof decks->below; i++) {
		if (decks->below[i] != NO_CARD)
			return true;
	}
	return false;
}

void put_under(struct decks *decks, int card)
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

static void apply_draw(struct game *g, const struct move *m, struct events *out)
{
	int8_t card = KNIGHTS_MOVE(m)->card;

	take_from_deck(&state_of(g)->decks, card);
	state_of(g)->of[m->seat].cards[card]++;
	owed_done(g, m->seat);
	skip_empty_draws(g);
	if (is_point_card(card))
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
