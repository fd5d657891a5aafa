#include "daemon/parse/trade_intent.h"

enum { MOST_UNKNOWN_WORDS = 3, LARGEST_LIKELY_AMOUNT = 4, LARGEST_PLAIN_PRICE = 2 };

/* What the clauses that name cards have in them. */
struct surroundings {
	int unknown_words;
	bool has_remark;
};

/* "Ore is rare", "bo needs ore" and "the 8 ore" are remarks, but "ore is what I need" is not. */
static bool makes_remark(const struct trade_word *w)
{
	if (w->part == PART_IS)
		return !word_is(w + 1, PART_SELF, PART_OFFERING, PART_ASKING);
	if (w->part == PART_NAME)
		return is_trade_phrase("trade.third_person", w[1].text);
	if (w->part == PART_PURPOSE)
		return w[1].part == PART_WANTS; /* "a road needs brick" */
	return w->part == PART_OTHER_TOPIC ||
	       (w->part == PART_AMOUNT && w->value > LARGEST_LIKELY_AMOUNT);
}

static struct surroundings surroundings_of_cards(const struct trade_word *w)
{
	struct surroundings all = { 0 };

	while (w->part != PART_END) {
		struct surroundings clause = { 0 };
		bool has_cards = false;

		do {
			has_cards |= w->part == PART_CARD;
			clause.unknown_words += w->part == PART_UNKNOWN;
			clause.has_remark |= makes_remark(w);
		} while (!ends_clause(++w));
		all.unknown_words += has_cards ? clause.unknown_words : 0;
		all.has_remark |= has_cards && clause.has_remark;
	}
	return all;
}

static enum force greatest_force(const struct mentions *all)
{
	enum force force = FORCE_NONE;

	for (int i = 0; i < all->count; i++)
		force = MAX(force, all->items[i].force);
	return force;
}

/* One side alone says little, so something has to show that an answer is wanted. */
static enum intent judge_open(const char *text, const struct mentions *all, bool invites,
                              int unknown_words)
{
	enum force force = greatest_force(all);

	if (all->corrected || (force == FORCE_NONE && unknown_words > 0) ||
	    (force == FORCE_OWNS && all->ends_in_denial))
		return INTENT_DOUBTFUL;
	if (invites)
		return INTENT_CLEAR;
	/* Without a verb, the way is known only from the likes of "your": "you and your sheep". */
	if (force == FORCE_REPORTS || (force == FORCE_NONE && way_is_known(all->items->way)) ||
	    says_any(text, "trade.asides") || unknown_words > (force == FORCE_PROPOSES ? 1 : 0))
		return INTENT_DOUBTFUL;
	return force == FORCE_OWNS ? INTENT_IF_EXPECTED : INTENT_CLEAR;
}

static enum intent judge_two_sides(const struct mentions *all, bool invites, int unknown_words)
{
	enum force force = greatest_force(all);

	if (invites || force == FORCE_PROPOSES)
		return INTENT_CLEAR;
	return force == FORCE_REPORTS || unknown_words > 1 ? INTENT_DOUBTFUL : INTENT_CLEAR;
}

static bool invites_answer(const char *text, const struct trade_words *words)
{
	for (const struct trade_word *w = words_of(words); w->part != PART_END; w++) {
		if (w->part == PART_NOT && w[1].part == PART_SWAPS)
			w++;
		else if (word_is(w, PART_QUESTION, PART_PLEASE, PART_SWAPS))
			return true;
	}
	return says_any(text, "trade.invitations") || says_any(text, "trade.everyone");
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

/* "Wood for ore? No way" turns down what it repeats, and "not you, cy" names no partner. */
static bool ends_in_refusal(const struct trade_words *words)
{
	bool refuses = false;

	for (const struct trade_word *w = words_of(words); w->part != PART_END; w++) {
		if (word_is(w, PART_CARD, PART_QUESTION))
			refuses = false;
		else
			refuses |= is_trade_phrase("trade.refusals", w->text) ||
			           (w->part == PART_NOT && word_is(w + 1, PART_OTHER, PART_NAME));
	}
	return refuses;
}

/* "I have 4 sheep and need ore" need not pay with all four. */
static bool has_doubtful_amount(const struct trade_words *words, const struct mentions *all)
{
	for (const struct mention *m = all->items; m < all->items + all->count; m++) {
		if (m->force == FORCE_OWNS && m->counted && !words->counts[PART_FOR] &&
		    cards_total(m->side.choices) > LARGEST_PLAIN_PRICE)
			return true;
	}
	return false;
}

enum intent judge_intent(const char *text, const struct trade_words *words,
                         const struct mentions *all, const struct terms *terms)
{
	struct surroundings around = surroundings_of_cards(words_of(words));
	bool invites = invites_answer(text, words);

	if (around.has_remark || around.unknown_words > MOST_UNKNOWN_WORDS ||
	    (all->denies_of_others && !words->counts[PART_QUESTION]) || leaves_cards_over(all) ||
	    ends_in_refusal(words) || has_doubtful_amount(words, all) ||
	    says_any(text, "trade.scorn"))
		return INTENT_DOUBTFUL;
	enum intent intent = terms_are_open(terms)
	                             ? judge_open(text, all, invites, around.unknown_words)
	                             : judge_two_sides(all, invites, around.unknown_words);
	bool strays = words->counts[PART_OTHER_TOPIC] ||
	              words->counts[PART_UNKNOWN] > (invites ? MOST_UNKNOWN_WORDS : 2);

	return intent == INTENT_CLEAR && strays ? INTENT_IF_EXPECTED : intent;
}
