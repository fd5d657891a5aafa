/*
 * A verb and its subject make a cue: "I need" and "who has" both ask. The next cards take the last
 * cue before them, and cards that have none take one that follows: "sheep is what I need".
 */
#include "daemon/parse/trade_clauses.h"

#include <string.h>

enum subject { SUBJECT_NONE, SUBJECT_SELF, SUBJECT_OTHER };

struct cue {
	const struct trade_word *verb; /* NULL for no cue */
	enum way way;
	bool guessed; /* it is about others, though none was named for it */
	bool to_me; /* "give me" */
	bool both_ways; /* "who will trade": either of the two might give what comes next */
};

struct clause {
	enum subject subject;
	bool subject_is_spent; /* on earlier cards */
	struct cue cue;
	bool negated;
	enum part exception; /* PART_EXCEPT or PART_INSTEAD_OF, if one has come */
	bool asks_leave; /* "may I" */
	bool has_unknown; /* since its subject */
	bool has_cards;
	enum part link; /* PART_FOR, PART_OR or PART_AND if one has come since the last cards */
};

struct reader {
	const struct trade_word *word;
	struct clause clause;
	const struct trade_word *last_verb; /* that cards have taken */
	bool follows_question;
	struct mentions *out;
	struct parse_error *err;
};

/* Stands for the verb where that is the name of the command. */
static const struct trade_word command = { PART_NEEDS };

static struct mention *last_mention(const struct reader *r)
{
	return r->out->count > 0 ? &r->out->items[r->out->count - 1] : NULL;
}

/* The last cards, if nothing has been said of their way. */
static struct mention *waiting_mention(const struct reader *r)
{
	struct mention *last = last_mention(r);

	return last && last->way == WAY_UNSAID && !last->is_price ? last : NULL;
}

static bool is_verb(const struct trade_word *w)
{
	return word_is(w, PART_HAS, PART_GIVES, PART_SWAPS, PART_WANTS, PART_NEEDS);
}

static bool is_asked(const struct trade_word *w)
{
	bool had_cards = false;

	for (w++; !ends_clause(w) && !(had_cards && is_verb(w)); w++)
		had_cards |= w->part == PART_CARD;
	return w->part == PART_QUESTION;
}

static enum force force_of(const struct clause *c)
{
	const struct trade_word *verb = c->cue.verb;

	if (!verb)
		return FORCE_NONE;
	if (c->asks_leave || c->cue.to_me)
		return FORCE_PROPOSES;
	if (is_trade_phrase("trade.weak_cues", verb->text) ||
	    (c->subject == SUBJECT_OTHER && !word_is(verb, PART_OFFERING, PART_ASKING)))
		return FORCE_REPORTS;
	return word_is(verb, PART_HAS, PART_PLENTY) ? FORCE_OWNS : FORCE_PROPOSES;
}

/* A cue that no cards followed is about those before it. */
static void apply_cue_backwards(struct reader *r)
{
	struct clause *c = &r->clause;
	struct mention *waiting = waiting_mention(r);

	if (!waiting || !c->cue.verb || c->negated ||
	    (c->cue.verb->part == PART_SWAPS && c->subject != SUBJECT_SELF))
		return;
	/* "Wheat? I have some" offers it, but "Wheat? I can pay" may well ask for it. */
	if (!c->has_cards && r->follows_question && c->subject != SUBJECT_OTHER &&
	    c->cue.verb->part == PART_GIVES)
		waiting->way = WAY_UNCLEAR;
	else
		waiting->way = c->cue.way;
	waiting->force = force_of(c);
	c->cue = (struct cue){ 0 };
}

static void end_clause(struct reader *r)
{
	if (r->clause.negated && waiting_mention(r))
		r->out->count--; /* "wheat I don't have" */
	else
		apply_cue_backwards(r);
	r->follows_question = r->word->part == PART_QUESTION ||
	                      (r->clause.has_cards && r->word[-1].part == PART_PLEASE);
	r->clause = (struct clause){ 0 };
}

static void set_subject(struct reader *r, enum subject subject)
{
	r->clause.subject = subject;
	r->clause.subject_is_spent = r->clause.has_unknown = false;
}

static bool is_other(const struct trade_word *w)
{
	return word_is(w, PART_OTHER, PART_NAME);
}

/* Takes the subject from "has anyone" and "got any", and else guesses it. */
static bool find_subject(struct reader *r)
{
	const struct trade_word *verb = r->word;
	bool may_ask = word_is(verb, PART_HAS, PART_PLENTY, PART_WANTS);

	if (may_ask && (is_other(verb + 1) || verb[1].part == PART_ANY))
		set_subject(r, SUBJECT_OTHER);
	else if (may_ask && is_asked(verb))
		r->clause.subject = SUBJECT_OTHER;
	else
		return false;
	return verb[1].part != PART_OTHER;
}

static void take_verb(struct reader *r)
{
	struct clause *c = &r->clause;
	const struct trade_word *verb = r->word;
	bool guessed = c->subject == SUBJECT_NONE ? find_subject(r) : c->subject_is_spent;
	bool by_other = c->subject == SUBJECT_OTHER;
	bool receives =
		word_is(verb, PART_WANTS, PART_NEEDS) || (c->asks_leave && verb->part == PART_HAS);
	struct cue cue = { verb, receives == by_other ? WAY_GIVEN : WAY_WANTED,
		           guessed && by_other };

	cue.both_ways = by_other && verb->part == PART_SWAPS;
	if (word_is(verb, PART_GIVES, PART_SWAPS) && is_other(verb + 1)) {
		cue = (struct cue){ verb, WAY_GIVEN };
		r->word++; /* that is who gets them, and no subject */
	}
	c->cue = cue;
	c->link = c->link == PART_FOR ? PART_END : c->link;
}

static void take_fixed_cue(struct reader *r, enum way way)
{
	r->clause.cue = (struct cue){ r->word, way };
	if (r->clause.has_cards && r->clause.link == PART_END)
		apply_cue_backwards(r);
}

static void take_for(struct reader *r)
{
	struct clause *c = &r->clause;
	const struct trade_word *next = r->word + 1;

	if (c->has_cards)
		apply_cue_backwards(r);
	struct mention *waiting = c->has_cards ? waiting_mention(r) : NULL;

	c->link = c->cue.verb == &command && !c->has_cards ? PART_END
	                                                   : PART_FOR; /* `!ask bo for ore` */
	if (!waiting || side_begins(next))
		return;
	if (word_is(next, PART_PURPOSE, PART_MINE))
		waiting->way = WAY_WANTED;
	else
		waiting->leaning = WAY_GIVEN;
}

/* In "anyone have wheat can give sheep", the second verb is the speaker's after all. */
static enum way way_of_cue(const struct reader *r)
{
	const struct cue *cue = &r->clause.cue;
	const struct mention *last = last_mention(r);

	if (cue->guessed && last && last->way == cue->way && r->last_verb &&
	    strcmp(r->last_verb->text, cue->verb->text) != 0 && r->clause.link != PART_OR)
		return opposite_way(cue->way);
	return cue->way;
}

static enum way way_of_cards(const struct reader *r, const struct named_side *named)
{
	const struct clause *c = &r->clause;

	if (named->mine || named->theirs)
		return named->mine ? WAY_GIVEN : WAY_WANTED;
	if (c->link == PART_FOR && c->has_cards)
		return WAY_UNSAID;
	if (!c->cue.verb)
		return c->subject != SUBJECT_NONE && c->has_unknown && !c->has_cards ? WAY_UNCLEAR
		                                                                     : WAY_UNSAID;
	if (c->cue.both_ways && (c->link == PART_FOR || r->word->part == PART_FOR))
		return WAY_UNCLEAR;
	return c->link == PART_FOR ? opposite_way(c->cue.way) : way_of_cue(r);
}

/* "Need my ore" is no offer either, but "take my ore" is. */
static bool is_withheld(const struct reader *r, const struct named_side *named)
{
	const struct clause *c = &r->clause;

	for (const struct trade_word *w = r->word; !ends_clause(w) && !side_begins(w); w++) {
		if (w->part == PART_KEEPS && c->subject != SUBJECT_OTHER)
			return true;
	}
	return c->negated || c->exception != PART_END ||
	       (named->mine && c->subject != SUBJECT_OTHER && c->cue.verb &&
	        c->cue.verb->part == PART_WANTS && c->link != PART_FOR &&
	        !is_trade_phrase("trade.imperatives", c->cue.verb->text));
}

static bool lists_a_hand(const struct reader *r, const struct mention *m)
{
	const struct trade_word *verb = r->clause.cue.verb;

	return verb && word_is(verb, PART_HAS, PART_PLENTY) && m->way == WAY_GIVEN && !m->counted &&
	       m->side.count == 1 && __builtin_popcount(side_kinds(&m->side)) > 1 &&
	       r->word->part != PART_FOR;
}

static bool add_mention(struct reader *r, const struct named_side *named)
{
	const struct clause *c = &r->clause;
	struct mention *last = last_mention(r);
	struct mention m = { named->side, named->counted, way_of_cards(r, named), force_of(c) };
	bool begins_offer = r->word->part == PART_FOR && side_begins(r->word + 1);

	m.lists_a_hand = lists_a_hand(r, &m);
	if (last && (c->link == PART_OR || c->link == PART_AND) && !begins_offer &&
	    (m.way == last->way || (m.way == WAY_UNSAID && ends_clause(r->word))))
		return join_sides(&last->side, c->link, &m.side, r->err);
	m.is_asked = r->follows_question && r->word->part == PART_QUESTION;
	if (c->link == PART_FOR) {
		m.is_price = last && !last->is_price && (c->has_cards || !c->cue.verb);
		m.leaning = WAY_WANTED;
	}
	if (r->out->count == MAX_MENTIONS)
		return parse_fail(r->err, PARSE_MALFORMED);
	r->out->items[r->out->count++] = m;
	return true;
}

/* Leaves `r->word` at the word after the cards. */
static bool take_cards(struct reader *r)
{
	struct clause *c = &r->clause;
	enum side_role role = c->cue.way == WAY_WANTED ? SIDE_WANTED : SIDE_OTHER;
	struct named_side named;

	if (!read_side(&r->word, c->link == PART_FOR ? SIDE_PRICE : role, &named, r->err))
		return false;
	bool withheld = is_withheld(r, &named);

	if (!withheld && !add_mention(r, &named))
		return false;
	r->out->has_negation |= withheld;
	r->out->ends_in_denial = withheld && c->exception == PART_END;
	r->out->excepted |= c->exception == PART_EXCEPT ? side_kinds(&named.side) : 0;
	r->last_verb = c->cue.verb ? c->cue.verb : r->last_verb;
	*c = (struct clause){
		.subject = c->subject,
		.subject_is_spent = true,
		.has_cards = c->has_cards || !withheld,
		.negated = r->out->ends_in_denial && word_is(r->word, PART_FOR, PART_OR),
	};
	return true;
}

/* "I have wheat, and can give 2". Any other number without its cards is not guessed at. */
static bool take_stray_amount(struct reader *r)
{
	struct mention *last = last_mention(r);
	unsigned kinds = last ? side_kinds(&last->side) : 0;
	int amount = r->word->value;

	if (last && r->clause.cue.verb == r->word - 1 && __builtin_popcount(kinds) == 1 &&
	    last->side.count == 1 && amount > 0 && amount <= MAX_CARDS_OF_A_KIND) {
		last->side = side_of(cards_of(g_bit_nth_lsf(kinds, -1), amount));
		return true;
	}
	bool after_cards = r->clause.has_cards && r->word[-1].part == PART_CARD;
	bool is_range = r->word[1].part == PART_OR && r->word[2].part == PART_AMOUNT;

	return (amount == 1 && !after_cards && !is_range) || is_verb(r->word + 1) ||
	       parse_fail(r->err, PARSE_AMOUNT_UNCLEAR);
}

static void take_negation(struct reader *r)
{
	const struct trade_word *w = r->word;
	bool before_cards = side_begins(w + 1) || (w[1].part == PART_PLENTY && side_begins(w + 2));

	r->out->has_negation = true;
	if (w->part == PART_NO && !before_cards)
		return;
	/* "You don't have wheat, do you?" still asks for it. */
	if (r->clause.subject != SUBJECT_OTHER && !(w->part == PART_NOT && is_other(w + 1)))
		r->clause.negated = true;
	else
		r->out->denies_of_others |= r->out->count == 0;
}

static void take_pronoun(struct reader *r, bool is_object)
{
	struct clause *c = &r->clause;

	if (r->word->part == PART_ME && c->cue.verb)
		c->cue = (struct cue){ c->cue.verb, WAY_WANTED, .to_me = true };
	else if (word_is(r->word, PART_ME, PART_SELF, PART_MAY_I))
		set_subject(r, SUBJECT_SELF);
	else if (!is_object)
		set_subject(r, SUBJECT_OTHER);
}

/* "Any wheat?" is short for "Has anyone got any wheat?". */
static void take_any(struct reader *r)
{
	struct clause *c = &r->clause;

	if (c->cue.verb || c->link == PART_FOR || c->subject == SUBJECT_SELF ||
	    r->word[1].part == PART_FOR || ends_clause(r->word + 1))
		return;
	set_subject(r, SUBJECT_OTHER);
	c->cue = (struct cue){ r->word, WAY_WANTED };
}

/* "Wood for ore, I mean for wheat" takes back what came before. */
static void take_correction(struct reader *r)
{
	const struct trade_word *w = r->word;

	while (!word_is(w, PART_END, PART_CARD))
		w++;
	if (r->out->count == 0 || w->part == PART_END)
		return;
	*r->out = (struct mentions){ .corrected = true };
	r->clause = (struct clause){ 0 };
}

static void take_word(struct reader *r, bool follows_toward)
{
	struct clause *c = &r->clause;
	const struct trade_word *w = r->word;

	if (ends_clause(w))
		end_clause(r);
	else if (is_verb(w) || (w->part == PART_PLENTY && !c->cue.verb && c->link != PART_FOR))
		take_verb(r);
	else if (word_is(w, PART_OFFERING, PART_ASKING))
		take_fixed_cue(r, w->part == PART_OFFERING ? WAY_GIVEN : WAY_WANTED);
	else if (word_is(w, PART_SELF, PART_MAY_I, PART_ME, PART_OTHER, PART_NAME))
		take_pronoun(r, follows_toward);
	else if (word_is(w, PART_NO, PART_NOT, PART_KEEPS))
		take_negation(r);
	else if (w->part == PART_CORRECTION)
		take_correction(r);
	else if (w->part == PART_ANY)
		take_any(r);
	else if (w->part == PART_FOR)
		take_for(r);
	else if (word_is(w, PART_OR, PART_AND, PART_AND_OR))
		c->link = w->part == PART_AND ? PART_AND : PART_OR;
	else if (w->part == PART_PURPOSE)
		c->link = PART_END;
	else if (w->part == PART_IN_RETURN && c->has_cards && waiting_mention(r))
		waiting_mention(r)->leaning = WAY_GIVEN;
	else if (word_is(w, PART_EXCEPT, PART_INSTEAD_OF))
		c->exception = w->part;
	c->asks_leave |= w->part == PART_MAY_I;
	c->has_unknown |= w->part == PART_UNKNOWN;
}

bool find_mentions(const struct trade_word *words, enum way lead, struct mentions *out,
                   struct parse_error *err)
{
	struct reader r = { words, .out = out, .err = err };

	*out = (struct mentions){ 0 };
	if (lead != WAY_UNSAID)
		r.clause = (struct clause){ SUBJECT_SELF, .cue = { &command, lead } };
	while (r.word->part != PART_END) {
		if (side_begins(r.word)) {
			if (!take_cards(&r))
				return false;
			continue;
		}
		if (r.word->part == PART_AMOUNT && !take_stray_amount(&r))
			return false;
		take_word(&r, r.word > words && r.word[-1].part == PART_TOWARD);
		r.word++;
	}
	end_clause(&r);
	return true;
}
