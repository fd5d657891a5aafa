/*
 * No list can hold every remark, so the rule is the other way round: terms count as an offer only
 * where something asks for an answer, or where nothing else stands beside them.
 */
#include "daemon/parse/trade_intent.h"

enum { MOST_UNKNOWN_WORDS = 3, LARGEST_LIKELY_AMOUNT = 4, LARGEST_LIKELY_PRICE = 2 };

struct talk {
	const char *text;
	const struct trade_words *words;
	const struct mentions *all;
	enum force force; /* the greatest of any mention */
	bool invites; /* something asks for an answer */
	bool has_remark; /* in a clause that names cards */
	int unknown_words; /* in such clauses */
};

static bool makes_remark(const struct trade_word *w)
{
	switch (w->part) {
	case PART_IS: /* "ore is rare", but not "ore is what I need" or "the ore is yours" */
		return !word_is(w + 1, PART_OFFERING, PART_ASKING) &&
		       !(w[1].part == PART_SELF && word_is(w + 2, PART_WANTS, PART_NEEDS));
	case PART_NAME: /* "bo needs ore" */
		return is_trade_phrase("trade.third_person", w[1].text) ||
		       is_trade_phrase("trade.past", w[1].text);
	case PART_SELF: /* "I offered ore" */
	case PART_OTHER:
		return is_trade_phrase("trade.past", w[1].text);
	case PART_PURPOSE: /* "a city needs ore" */
		return w[1].part == PART_WANTS;
	case PART_AMOUNT: /* "the 8 ore" */
		return w->value > LARGEST_LIKELY_AMOUNT;
	default:
		return w->part == PART_OTHER_TOPIC;
	}
}

static void look_at_clauses(struct talk *t)
{
	for (const struct trade_word *w = words_of(t->words); w->part != PART_END;) {
		bool has_cards = false, has_remark = false;
		int unknown_words = 0;

		do {
			has_cards |= w->part == PART_CARD;
			has_remark |= makes_remark(w);
			unknown_words += w->part == PART_UNKNOWN;
		} while (!ends_clause(++w));
		t->has_remark |= has_cards && has_remark;
		t->unknown_words += has_cards ? unknown_words : 0;
	}
}

static bool invites_answer(const struct talk *t)
{
	for (const struct trade_word *w = words_of(t->words); w->part != PART_END; w++) {
		if (w->part == PART_NOT && w[1].part == PART_SWAPS)
			w++;
		else if (word_is(w, PART_QUESTION, PART_PLEASE, PART_SWAPS))
			return true;
	}
	return says_any(t->text, "trade.invitations") || says_any(t->text, "trade.everyone");
}

/* "Wood for ore, and I'll add a sheep" names cards that are in no pair. */
static bool leaves_cards_over(const struct mentions *all)
{
	unsigned named = 0, paired = 0;

	for (const struct mention *m = all->items; m < all->items + all->count; m++) {
		named |= side_kinds(&m->side);
		paired |= m->is_price ? side_kinds(&m->side) | side_kinds(&m[-1].side) : 0;
	}
	return paired && paired != named;
}

/* "I have 4 sheep and need ore" need not pay with all four. */
static bool counts_a_hand(const struct talk *t)
{
	for (const struct mention *m = t->all->items; m < t->all->items + t->all->count; m++) {
		if (m->force == FORCE_OWNS && cards_total(m->side.choices) > LARGEST_LIKELY_PRICE)
			return m->counted && !t->words->counts[PART_FOR];
	}
	return false;
}

/* "Wood for ore? Forget it" turns down what it repeats, and "not you, cy" names no partner. */
static bool ends_in_refusal(const struct talk *t)
{
	bool refuses = false, was_asked = false;

	for (const struct trade_word *w = words_of(t->words); w->part != PART_END; w++) {
		if (word_is(w, PART_CARD, PART_QUESTION)) {
			refuses = false;
			was_asked = w->part == PART_QUESTION && t->force == FORCE_NONE;
		}
		refuses |= is_trade_phrase("trade.refusals", w->text) ||
		           (was_asked && word_is(w, PART_UNKNOWN, PART_NOT, PART_KEEPS)) ||
		           (w->part == PART_NOT && word_is(w + 1, PART_OTHER, PART_NAME));
	}
	return refuses;
}

static bool is_in_doubt(const struct talk *t)
{
	return t->has_remark || t->unknown_words > MOST_UNKNOWN_WORDS ||
	       (t->all->denies_of_others && !t->words->counts[PART_QUESTION]) ||
	       leaves_cards_over(t->all) || counts_a_hand(t) || ends_in_refusal(t) ||
	       says_any(t->text, "trade.scorn");
}

/* "Wheat, anyone?" and "for a sheep" need no verb, but "sheep again?" and "you and your sheep" do.
 */
static bool needs_no_verb(const struct talk *t)
{
	const int *counts = t->words->counts;

	if (t->unknown_words > 0)
		return false;
	if (t->all->items->leaning != WAY_UNSAID || counts[PART_PLEASE] ||
	    says_any(t->text, "trade.everyone"))
		return true;
	return !counts[PART_FILLER] && !counts[PART_SELF] && !counts[PART_OTHER];
}

/* "Gimme wheat, take sheep" is no choice between them. */
static bool joins_unlike_clauses(const struct talk *t)
{
	const struct mention *first = t->all->items, *last = first + t->all->count - 1;

	return side_kinds(&first->side) != side_kinds(&last->side) && last->force == FORCE_PROPOSES;
}

/* One side alone says little, so it is held to more. */
static enum intent judge_one_side(const struct talk *t)
{
	if (t->all->corrected || joins_unlike_clauses(t) ||
	    (t->force == FORCE_OWNS && t->all->ends_in_denial) ||
	    (t->force == FORCE_NONE && !needs_no_verb(t)))
		return INTENT_DOUBTFUL;
	if (t->invites)
		return INTENT_CLEAR;
	if (t->force == FORCE_REPORTS || t->unknown_words > 0 || says_any(t->text, "trade.asides"))
		return INTENT_DOUBTFUL;
	if (t->force == FORCE_PROPOSES || t->all->items->leaning != WAY_UNSAID)
		return INTENT_CLEAR;
	return t->words->counts[PART_UNKNOWN] || t->words->counts[PART_OTHER_TOPIC]
	               ? INTENT_DOUBTFUL
	               : INTENT_IF_EXPECTED;
}

static enum intent judge_two_sides(const struct talk *t)
{
	if (t->invites || t->force == FORCE_PROPOSES)
		return INTENT_CLEAR;
	return t->force == FORCE_REPORTS || t->unknown_words > 1 ? INTENT_DOUBTFUL : INTENT_CLEAR;
}

enum intent judge_intent(const char *text, const struct trade_words *words,
                         const struct mentions *all, const struct terms *terms)
{
	struct talk t = { text, words, all };

	for (int i = 0; i < all->count; i++)
		t.force = MAX(t.force, all->items[i].force);
	t.invites = invites_answer(&t);
	look_at_clauses(&t);
	if (is_in_doubt(&t))
		return INTENT_DOUBTFUL;
	enum intent intent = terms_are_open(terms) ? judge_one_side(&t) : judge_two_sides(&t);
	bool has_other_talk =
		words->counts[PART_OTHER_TOPIC] || words->counts[PART_UNKNOWN] > MOST_UNKNOWN_WORDS;

	return intent == INTENT_CLEAR && has_other_talk ? INTENT_IF_EXPECTED : intent;
}
