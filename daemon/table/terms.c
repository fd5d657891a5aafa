#include "daemon/table/terms.h"

#include <string.h>

static bool side_has(const struct trade_side *side, const struct cards *cards)
{
	for (int i = 0; i < side->count; i++) {
		if (memcmp(&side->choices[i], cards, sizeof *cards) == 0)
			return true;
	}
	return false;
}

bool side_add(struct trade_side *side, const struct cards *choice)
{
	if (side_has(side, choice))
		return true;
	if (side->count == MAX_CHOICES)
		return false;
	side->choices[side->count++] = *choice;
	return true;
}

unsigned side_kinds(const struct trade_side *side)
{
	unsigned kinds = 0;

	for (int i = 0; i < side->count; i++) {
		for (int kind = 0; kind < MAX_KINDS; kind++)
			kinds |= side->choices[i].of[kind] > 0 ? 1U << kind : 0;
	}
	return kinds;
}

struct trade_side single_cards(const struct trade_side *side)
{
	struct trade_side singles = { 0 };

	for (int kind = 0; kind < MAX_KINDS; kind++) {
		struct cards one = cards_of(kind, 1);

		if (side_kinds(side) & 1U << kind)
			side_add(&singles, &one);
	}
	return singles;
}

bool side_allows(const struct trade_side *side, const struct trade_side *narrower)
{
	if (side->count == 0)
		return true;
	for (int i = 0; i < narrower->count; i++) {
		if (!side_has(side, &narrower->choices[i]))
			return false;
	}
	return narrower->count > 0;
}

bool terms_allow(const struct terms *terms, const struct terms *answer)
{
	return side_allows(&terms->give, &answer->get) && side_allows(&terms->get, &answer->give);
}

bool terms_equal(const struct terms *one, const struct terms *other)
{
	struct terms mirrored = terms_mirrored(other);

	return one->give.count == other->give.count && one->get.count == other->get.count &&
	       terms_allow(one, &mirrored);
}
