#include "daemon/parse/terms.h"

#include "daemon/parse/exact_terms.h"
#include "daemon/parse/spelling.h"

/* What another mention of the same cards says: "I need wheat. Wheat for sheep?" */
static enum way way_said_elsewhere(const struct mentions *all, const struct mention *m)
{
	for (const struct mention *other = all->items; other < all->items + all->count; other++) {
		if (way_is_known(other->way) && side_kinds(&other->side) == side_kinds(&m->side))
			return other->way;
	}
	return WAY_UNSAID;
}

/* The way of X in "X for Y". With nothing else to go by, the speaker gives it. */
static enum way way_of_pair(const struct mentions *all, const struct mention *x,
                            const struct mention *y)
{
	enum way ways[] = { opposite_way(y->way), x->way, way_said_elsewhere(all, x),
		            opposite_way(way_said_elsewhere(all, y)) };

	for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
		if (ways[i] != WAY_UNSAID)
			return ways[i];
	}
	return WAY_GIVEN;
}

static void settle_pairs(const struct mentions *all, enum way lead, struct typed_terms *out)
{
	for (const struct mention *y = all->items + 1; y < all->items + all->count; y++) {
		if (!y->is_price)
			continue;
		struct terms terms = { y[-1].side, y->side };
		enum way way = way_of_pair(all, y - 1, y);

		out->terms[out->count++] = way == WAY_WANTED ? terms_mirrored(&terms) : terms;
		out->unclear |= way == WAY_UNCLEAR;
		out->loose |= way != (lead == WAY_UNSAID ? WAY_GIVEN : lead);
	}
}

/* The way of the first cards whose way is known, or else the leaning of the first that have one. */
static const struct mention *find_anchor(const struct mentions *all, enum way *way)
{
	const struct mention *leaning = NULL;

	for (const struct mention *m = all->items; m < all->items + all->count; m++) {
		*way = m->way;
		if (way_is_known(m->way))
			return m;
		if (!leaning && m->leaning != WAY_UNSAID)
			leaning = m;
	}
	*way = leaning ? leaning->leaning : WAY_UNSAID;
	return leaning;
}

/* Cards that come again take the place of their first mention, and other ones are a choice. */
static bool add_to_side(struct trade_side *side, const struct mention *m, struct parse_error *err)
{
	if (!(side_kinds(side) & side_kinds(&m->side)))
		return join_sides(side, PART_OR, &m->side, err);
	if (m->counted || side_kinds(side) != side_kinds(&m->side))
		*side = m->side;
	return true;
}

/* Cards of which nothing is said go against those of which something is. */
static enum way way_beside(const struct mentions *all, const struct mention *m, enum way fallback)
{
	enum way way;
	const struct mention *anchor = find_anchor(all, &way);

	if (way_is_known(way_said_elsewhere(all, m)))
		return way_is_known(m->way) ? m->way : way_said_elsewhere(all, m);
	if (!anchor)
		return fallback;
	/* "Anyone got wood? Brick?" goes on asking. */
	return m == anchor || (m > anchor && m->leaning == WAY_UNSAID && m->is_asked)
	               ? way
	               : opposite_way(way);
}

static bool has_unclear_mention(const struct mentions *all)
{
	for (int i = 0; i < all->count; i++) {
		if (all->items[i].way == WAY_UNCLEAR)
			return true;
	}
	return false;
}

static bool settle_sides(const struct trade_words *words, const struct mentions *all,
                         struct typed_terms *out, struct parse_error *err)
{
	const int *counts = words->counts;
	bool asks = counts[PART_QUESTION] || counts[PART_PLEASE] || counts[PART_OTHER];
	struct terms *terms = &out->terms[out->count++];
	enum way way;

	if (!find_anchor(all, &way)) {
		out->unclear =
			has_unclear_mention(all) || counts[PART_UNKNOWN] || (!asks && out->loose);
		out->bare = !out->unclear;
	}
	for (const struct mention *m = all->items; m < all->items + all->count; m++) {
		/* "Ore ore ore, I need ore" asks for one. */
		if (m->way == WAY_UNSAID && !m->counted && way_is_known(way_said_elsewhere(all, m)))
			continue;
		struct mention meant = *m;

		/* "I have wood and sheep, and need ore" does not pay with both. */
		if (m->lists_a_hand && all->count > 1)
			meant.side = single_cards(&m->side);
		way = way_beside(all, m, asks ? WAY_WANTED : WAY_GIVEN);
		if (!add_to_side(way == WAY_GIVEN ? &terms->give : &terms->get, &meant, err))
			return false;
	}
	out->loose |= all->count > 1;
	return true;
}

/* A ratio counts what is given first. It changes only single cards, which had no amount. */
static bool apply_ratio(const int ratio[2], struct terms *terms, struct parse_error *err)
{
	struct trade_side *sides[] = { &terms->give, &terms->get };

	for (int i = 0; i < 2; i++) {
		if (ratio[i] < 1 || ratio[i] > MAX_CARDS_OF_A_KIND)
			return parse_fail(err, PARSE_AMOUNT_UNCLEAR);
		for (struct cards *c = sides[i]->choices; c < sides[i]->choices + sides[i]->count;
		     c++) {
			for (int kind = 0; kind < MAX_KINDS && cards_total(c) == 1; kind++)
				c->of[kind] *= ratio[i];
		}
	}
	return true;
}

/* "Anything but sheep" is a choice of the other kinds. It stays open if they are too many. */
static void leave_out(const struct ruleset *rules, unsigned excepted, struct terms *terms)
{
	unsigned named = excepted | side_kinds(&terms->give) | side_kinds(&terms->get);
	struct trade_side others = { 0 };

	for (int kind = 0; kind < rules->kind_count; kind++) {
		struct cards one = cards_of(kind, 1);

		if (!(named & 1U << kind) && !side_add(&others, &one))
			return;
	}
	*(terms->give.count ? &terms->get : &terms->give) = others;
}

static int count_parts(const struct trade_words *words, const enum part parts[])
{
	int count = 0;

	for (; *parts != PARTS; parts++)
		count += words->counts[*parts];
	return count;
}

/* Cards, what joins them, and whom they are for. */
static bool is_plain(const struct trade_words *words, bool unknown_too)
{
	int all = 0;

	for (int part = 0; part < PARTS; part++)
		all += part == PART_UNKNOWN && unknown_too ? 0 : words->counts[part];
	return !words->has_slip && !words->has_ratio &&
	       all == count_parts(words, PARTS_OF(PART_END, PART_ARTICLE, PART_CARD, PART_AMOUNT,
	                                          PART_TIMES, PART_FOR, PART_OR, PART_AND,
	                                          PART_COMMA, PART_STOP, PART_QUESTION, PART_TOWARD,
	                                          PART_NAME, PART_PLEASE));
}

static int only_partner(const struct trade_words *words, int speaker)
{
	unsigned seats = 0;

	for (const struct trade_word *w = words_of(words); w->part != PART_END; w++)
		seats |= w->part == PART_NAME && w->value != speaker ? seat_bit(w->value) : 0;
	return __builtin_popcount(seats) == 1 ? g_bit_nth_lsf(seats, -1) : NO_SEAT;
}

/* "Sheep!" is talk about the game. */
static bool sounds_like_trade(const struct trade_words *words, const struct typed_terms *read)
{
	return read->count > 0 && read->intent != INTENT_DOUBTFUL &&
	       (!read->unclear || words->counts[PART_SWAPS]) &&
	       (!read->bare || read->terms->get.count > 0) &&
	       !(terms_are_open(read->terms) && read->declines && read->unknown_words);
}

/* "No thanks, I have plenty of wood" gives a reason, and offers nothing. */
static bool has_enough(const struct trade_words *words, const struct mentions *all)
{
	return all->count == 1 && words_of(words)->part == PART_KEEPS &&
	       words->counts[PART_PLENTY] && !words->counts[PART_STOP];
}

static bool read_talk(const struct terms_query *query, const char *text,
                      const struct trade_words *words, struct typed_terms *out,
                      struct parse_error *err)
{
	struct mentions all;

	if (!find_mentions(words_of(words), query->lead, &all, err))
		return false;
	*out = (struct typed_terms){
		.partner = says_any(text, "trade.everyone") ? NO_SEAT
		                                            : only_partner(words, query->speaker),
		.loose = !is_plain(words, false),
		.only_odd_words = is_plain(words, true),
		.declines = all.has_negation,
		.unknown_words = words->counts[PART_UNKNOWN],
	};
	if (has_enough(words, &all))
		all.count = 0;
	settle_pairs(&all, query->lead, out);
	if (out->count == 0 && all.count > 0 && !settle_sides(words, &all, out, err))
		return false;
	if (out->count > 0 && out->loose && query->lead == WAY_UNSAID)
		out->intent = judge_intent(text, words, &all, out->terms);
	if (out->count > 0 && all.excepted && terms_are_open(out->terms))
		leave_out(query->rules, all.excepted, out->terms);
	if (words->has_ratio && !apply_ratio(words->ratio, out->terms, err))
		return false;
	out->is_trade_talk = sounds_like_trade(words, out);
	return true;
}

static bool parse_talk(const struct terms_query *query, const char *text, struct typed_terms *out,
                       struct parse_error *err)
{
	struct trade_words words;
	bool read = read_trade_words(query->rules, query->roster, text, &words, err) &&
	            read_talk(query, text, &words, out, err);

	g_array_unref(words.list);
	return read;
}

/* In "gold for wood" the odd word is meant as a card, and in "wood for ore to zed" as a player. */
static bool has_one_odd_name(const struct typed_terms *talk, const struct parse_error *exact)
{
	if (talk->unknown_words == 0)
		return exact->fault == PARSE_PLAYER_UNCLEAR;
	if (exact->fault == PARSE_KIND_UNKNOWN || exact->fault == PARSE_KIND_UNCLEAR)
		return talk->only_odd_words && (talk->count == 0 || terms_are_open(talk->terms));
	return exact->fault == PARSE_PLAYER_UNCLEAR ||
	       (exact->fault == PARSE_PLAYER_UNKNOWN && talk->only_odd_words);
}

bool parse_terms(const struct terms_query *query, const char *text, struct typed_terms *out,
                 struct parse_error *err)
{
	g_autofree char *plain = without_emoticons(text);
	struct parse_error exact = { PARSE_MALFORMED };

	*out = (struct typed_terms){ .count = 1, .is_trade_talk = true };
	if (query->lead == WAY_UNSAID && parse_exact_terms(query->rules, query->roster, plain,
	                                                   out->terms, &out->partner, &exact)) {
		return true;
	}
	if (!parse_talk(query, plain, out, err))
		return false;
	if (!has_one_odd_name(out, &exact))
		return true;
	*err = exact;
	return false;
}
