#include "daemon/parse/trade_sides.h"

/* One kind with its amount: "2 of my spare sheep", "wood x2". */
struct item {
	int kind, amount; /* -1 if none was given */
	bool mine, theirs;
};

static const struct trade_word *skip_owner(const struct trade_word *w, struct item *item)
{
	item->mine |= w->part == PART_MINE;
	item->theirs |= w->part == PART_THEIRS;
	return word_is(w, PART_MINE, PART_THEIRS) ? w + 1 : w;
}

/* Returns the word after the card's name, or NULL if no item begins at `w`. */
static const struct trade_word *read_up_to_kind(const struct trade_word *w, struct item *item)
{
	const struct trade_word *first = w;

	*item = (struct item){ .amount = -1 };
	w = skip_owner(w, item);
	if (w->part == PART_AMOUNT) {
		item->amount = w->value;
		w = skip_owner(w + 1, item);
	}
	if (w > first && word_is(w, PART_TIMES, PART_PLENTY, PART_UNKNOWN))
		w++;
	item->kind = w->value;
	return w->part == PART_CARD ? w + 1 : NULL;
}

bool side_begins(const struct trade_word *word)
{
	return read_up_to_kind(word, &(struct item){ 0 });
}

static const struct trade_word *read_item(const struct trade_word *w, struct item *item)
{
	w = read_up_to_kind(w, item);
	if (!w || item->amount >= 0)
		return w;
	if (w->part == PART_TIMES && w[1].part == PART_AMOUNT)
		w++;
	else if (w->part != PART_AMOUNT || side_begins(w) ||
	         !word_is(w + 1, PART_END, PART_FOR, PART_COMMA, PART_AND, PART_OR, PART_QUESTION))
		return w;
	item->amount = w->value;
	return w + 1;
}

/* Moves `*w` past what joins two items, and returns what that amounts to. */
static enum part read_joiner(const struct trade_word **w)
{
	enum part joiner = PART_AND;

	for (; word_is(*w, PART_COMMA, PART_AND, PART_OR, PART_AND_OR); ++*w)
		joiner = (*w)->part;
	if (word_is(*w, PART_PLENTY, PART_ANY))
		++*w;
	return joiner;
}

/* In "wood, brick or ore" the comma is an "or" too. */
static enum part meaning_of_comma(const struct trade_word *w)
{
	struct item item;
	enum part joiner = PART_COMMA;

	while (joiner == PART_COMMA && (w = read_item(w, &item)))
		joiner = read_joiner(&w);
	return joiner != PART_COMMA && side_begins(w) ? joiner : PART_AND;
}

static bool add_to_last(struct trade_side *side, const struct cards *more, struct parse_error *err)
{
	struct cards *last = &side->choices[side->count - 1];

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		if (last->of[kind] + more->of[kind] > MAX_CARDS_OF_A_KIND)
			return parse_fail(err, PARSE_AMOUNT_TOO_LARGE);
		last->of[kind] += more->of[kind];
	}
	return true;
}

bool join_sides(struct trade_side *side, enum part joiner, const struct trade_side *more,
                struct parse_error *err)
{
	if (joiner == PART_AND && side->count > 0 && more->count == 1)
		return add_to_last(side, more->choices, err);
	struct trade_side both = *side;

	for (int i = 0; i < more->count; i++) {
		if (!side_add(side, &more->choices[i]))
			return parse_fail(err, PARSE_TOO_MANY_CHOICES);
	}
	if (joiner != PART_AND_OR || both.count == 0)
		return true;
	return add_to_last(&both, more->choices, err) &&
	       (side_add(side, &both.choices[both.count - 1]) ||
	        parse_fail(err, PARSE_TOO_MANY_CHOICES));
}

static bool add_item(struct named_side *out, enum part joiner, const struct item *item,
                     struct parse_error *err)
{
	if (item->amount > MAX_CARDS_OF_A_KIND)
		return parse_fail(err, PARSE_AMOUNT_TOO_LARGE);
	if (item->amount == 0)
		return parse_fail(err, PARSE_AMOUNT_UNCLEAR);
	struct trade_side more = side_of(cards_of(item->kind, MAX(item->amount, 1)));

	out->counted |= item->amount >= 0;
	out->mine |= item->mine;
	out->theirs |= item->theirs;
	return join_sides(&out->side, joiner, &more, err);
}

/* Whether the words after an item show that it belongs to another side than the item before. */
static bool stands_apart(const struct trade_word *after)
{
	return (after->part == PART_FOR && side_begins(after + 1)) ||
	       word_is(after, PART_IN_RETURN, PART_OFFERING);
}

bool read_side(const struct trade_word **word, enum side_role role, struct named_side *out,
               struct parse_error *err)
{
	const struct trade_word *next = *word;
	enum part joiner = PART_AND;
	bool may_end = false, is_plenty = false; /* as in "need wood, lots of ore" */
	struct item item;

	*out = (struct named_side){ 0 };
	while ((next = read_item(next, &item))) {
		/* "Give me wood and the sheep is yours" */
		bool is_subject =
			role == SIDE_WANTED && out->side.count > 0 && next->part == PART_IS;

		if ((may_end && (stands_apart(next) || is_plenty)) || is_subject ||
		    (item.mine && out->theirs) || (item.theirs && out->mine))
			break;
		if (!add_item(out, joiner, &item, err))
			return false;
		*word = next;
		joiner = read_joiner(&next);
		is_plenty = next[-1].part == PART_PLENTY;
		may_end = role == SIDE_PRICE || (role == SIDE_WANTED && joiner == PART_COMMA);
		if (joiner == PART_COMMA)
			joiner = meaning_of_comma(next);
	}
	return true;
}
