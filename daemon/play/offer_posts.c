#include "daemon/play/offer_posts.h"

#include <string.h>

#include "daemon/play/auto_answers.h"
#include "daemon/play/next.h"
#include "daemon/play/questions.h"
#include "daemon/play/sections.h"
#include "daemon/play/suggest.h"
#include "daemon/play/time_off.h"
#include "daemon/play/waiting.h"
#include "engine/json/save.h"

/* A speaker's time is noted only now and then, so that most looks at a table do not change it. */
enum { JUST_SPOKEN_MS = 60000, NOTE_SPEAKER_EVERY_MS = 20000 };

const char *side_text(const struct narrator *n, const struct trade_side *side)
{
	const char *text = "";

	/* A choice may have commas of its own, so each has its "or". */
	for (int i = 0; i < side->count; i++) {
		const char *cards = cards_text(n, &side->choices[i]);

		text = i ? plain(n, "list.or", TEXT("some", text), TEXT("more", cards)) : cards;
	}
	return text;
}

static const char *spell_side(const struct narrator *n, const struct trade_side *side)
{
	const char *spelt = plain(n, "offer.spell.open");

	for (int i = 0; i < side->count; i++) {
		const char *cards = spell_cards(n, &side->choices[i]);

		spelt = i ? plain(n, "list.or", TEXT("some", spelt), TEXT("more", cards)) : cards;
	}
	return spelt;
}

const char *spell_terms(const struct narrator *n, const struct terms *terms)
{
	return plain(n, "offer.spell", TEXT("give", spell_side(n, &terms->give)),
	             TEXT("get", spell_side(n, &terms->get)));
}

static struct post *offer_phrase(struct context *ctx, const struct offer *offer)
{
	const struct narrator *n = &ctx->narrator;
	const struct terms *t = &offer->terms;
	const char *key = t->give.count ? "offer.terms.give" : "offer.terms.get";
	struct post *terms = phrase(
		n, terms_are_open(t) ? key : "offer.terms.both", SEAT(ctx, "player", offer->from),
		TEXT("give", side_text(n, &t->give)), TEXT("get", side_text(n, &t->get)));

	return phrase(n, offer->to == NO_SEAT ? "offer.to_table" : "offer.to_one",
	              NUMBER("number", offer->number), SEAT(ctx, "other", MAX(offer->to, 0)),
	              PHRASE("terms", terms));
}

void tell_offer(struct context *ctx, struct post *post, const struct offer *offer)
{
	post_break(post);
	post_append(post, offer_phrase(ctx, offer));
}

void tell_offers(struct context *ctx, struct post *post)
{
	FOR_EACH_OFFER(offer, &ctx->table->offers) {
		tell_offer(ctx, post, offer);
		if (offer->takers)
			say(&ctx->narrator, post, "offer.takers",
			    PHRASE("players", list_and(seat_list(&ctx->narrator, offer->takers))));
	}
}

/* A computer's own seat has no account, so it goes by its name. */
static void write_seat(struct json_writer *w, const char *key, const struct table *t, int seat)
{
	if (seat == NO_SEAT)
		jw_raw(w, key, "null");
	else if (t->roster.seats[seat].user[0])
		jw_string(w, key, t->roster.seats[seat].user);
	else
		jw_string(w, key, t->roster.seats[seat].name);
}

static void write_side(struct json_writer *w, const char *key, const struct table *t,
                       const struct trade_side *side)
{
	if (side->count == 0) {
		jw_raw(w, key, "null");
		return;
	}
	jw_list(w, key);
	for (int i = 0; i < side->count; i++)
		cards_save(w, NULL, t->game.rules, &side->choices[i]);
	jw_end_list(w);
}

static char *offer_as_json(const struct table *t, const struct offer *offer)
{
	struct json_writer w = { 0 };

	jw_object(&w, NULL);
	jw_object(&w, "offer");
	jw_int(&w, "number", offer->number);
	write_seat(&w, "from", t, offer->from);
	write_seat(&w, "to", t, offer->to);
	write_side(&w, "give", t, &offer->terms.give);
	write_side(&w, "get", t, &offer->terms.get);
	jw_end_object(&w);
	jw_end_object(&w);
	return jw_finish(&w);
}

void announce_offer(struct context *ctx, const struct offer *offer)
{
	struct post *line = offer_phrase(ctx, offer);

	begin_offer_section(ctx, ABOUT_OFFER, offer->number);
	post_span(line, 0)->data = offer_as_json(ctx->table, offer);
	post_break(ctx->public);
	post_append(ctx->public, line);
}

void note_speaker(struct context *ctx)
{
	int64_t *spoke_at = &ctx->table->offers.spoke_at[ctx->seat];

	if (!ctx->line->late && ABS(ctx->now - *spoke_at) >= NOTE_SPEAKER_EVERY_MS)
		*spoke_at = ctx->now;
}

static bool needs_ping(const struct context *ctx, int seat)
{
	return seat != ctx->seat && seat_is_person(&ctx->table->roster.seats[seat]) &&
	       ctx->now - ctx->table->offers.spoke_at[seat] > JUST_SPOKEN_MS &&
	       wants_pings(ctx, seat) && !time_off_ends(ctx, ctx->table->roster.seats[seat].user);
}

/* The names of those seats, which ping whoever has neither just spoken nor asked for quiet. */
static struct post *call(struct context *ctx, unsigned seats)
{
	struct list *names = list_new(&ctx->narrator);

	for (int seat = 0; seat < ctx->table->roster.count; seat++) {
		const char *user = ctx->table->roster.seats[seat].user;

		if (seats & seat_bit(seat))
			list_add(names, "as_is",
			         needs_ping(ctx, seat)
			                 ? MENTION("it", user, seat_name(&ctx->narrator, seat))
			                 : SEAT(ctx, "it", seat));
	}
	return list_commas(names);
}

unsigned awaited_seats(const struct context *ctx, const struct offer *offer)
{
	unsigned seats = 0;

	for (int seat = 0; seat < ctx->table->roster.count; seat++)
		seats |= offer_awaits(offer, seat) ? seat_bit(seat) : 0;
	return seats;
}

struct post *deal_phrase(struct context *ctx, const struct offer *offer, int partner)
{
	const struct narrator *n = &ctx->narrator;

	if (partner == NO_SEAT)
		return phrase(n, "offer.confirm", NUMBER("number", offer->number));
	bool needs_number = offers_count_from(&ctx->table->offers, offer->from) > 1;

	return phrase(n, needs_number ? "offer.deal_by_number" : "offer.deal",
	              NUMBER("number", offer->number), TEXT("whom", player_word(n, partner)));
}

void suggest_deal(struct context *ctx, struct post *post, const struct offer *offer, int partner)
{
	const struct narrator *n = &ctx->narrator;
	int other = partner == NO_SEAT ? offer->to : partner;

	suggest(ctx, post, plain(n, "button.deal", SEAT(ctx, "player", other)), NULL,
	        arena_own(n, g_strdup_printf("deal %d %s", offer->number, seat_word(n, other))));
}

void invite_deal(struct context *ctx, const struct offer *offer)
{
	struct list *deals = list_new(&ctx->narrator);
	unsigned people = roster_people(&ctx->table->roster);

	begin_offer_section(ctx, ABOUT_ANSWERING, offer->number);
	for (int seat = 0; seat < ctx->table->roster.count; seat++) {
		if (!(offer->takers & seat_bit(seat)))
			continue;
		list_add_post(deals, deal_phrase(ctx, offer, seat));
		suggest_deal(ctx, ctx->public, offer, seat);
	}
	announce(ctx, awaited_seats(ctx, offer) & people ? "offer.pick_or_wait" : "offer.pick",
	         NUMBER("number", offer->number),
	         PHRASE("player", call(ctx, seat_bit(offer->from))),
	         PHRASE("deals", list_or(deals)));
}

/* The choices of `side`, or for an open one a card of each kind that `other` does not have. */
static int ways_to_fill(const struct narrator *n, const struct trade_side *side,
                        const struct trade_side *other, struct cards ways[MAX_KINDS])
{
	int count = side->count;

	memcpy(ways, side->choices, count * sizeof *ways);
	for (int kind = 0; kind < n->rules->kind_count && side->count == 0; kind++) {
		if (!(side_kinds(other) & 1U << kind))
			ways[count++] = cards_of(kind, 1);
	}
	return count;
}

/* Without its amount, one card cannot be taken for an offer's number. */
static const char *spell_briefly(const struct narrator *n, const struct cards *cards)
{
	const char *spelt = spell_cards(n, cards);

	return cards_total(cards) == 1 ? strchr(spelt, ' ') + 1 : spelt;
}

/* Suggests the terms that an answer may make. Returns cards that would do for one, as typed. */
static const char *suggest_answers(struct context *ctx, struct post *post,
                                   const struct offer *offer)
{
	const struct narrator *n = &ctx->narrator;
	const struct terms answer = terms_mirrored(&offer->terms);
	struct cards gives[MAX_KINDS] = { 0 }, gets[MAX_KINDS] = { 0 };
	int give_count = ways_to_fill(n, &answer.give, &answer.get, gives);
	int get_count = ways_to_fill(n, &answer.get, &answer.give, gets);
	const char *menu = plain(n, "menu.answer", NUMBER("number", offer->number));

	for (int i = 0; i < give_count * get_count; i++) {
		struct terms t = { side_of(gives[i / get_count]), side_of(gets[i % get_count]) };

		suggest_in(ctx, post, menu,
		           plain(n, "choice.answer", CARDS(n, "give", t.give.choices),
		                 CARDS(n, "get", t.get.choices)),
		           arena_own(n, g_strdup_printf("accept %d %s", offer->number,
		                                        spell_terms(n, &t))));
	}
	if (answer.give.count != 1 && answer.get.count != 1)
		return spell_terms(n, &(struct terms){ side_of(*gives), side_of(*gets) });
	return spell_briefly(n, answer.give.count == 1 ? gets : gives);
}

/* What is left to whoever answers. */
static const char *task_key(const struct terms *terms)
{
	if (terms->give.count == 0)
		return "offer.task.price";
	return terms->get.count == 0 ? "offer.task.payment" : "offer.task.choice";
}

bool ask_to_fill_in(struct context *ctx, const struct offer *offer)
{
	const struct narrator *n = &ctx->narrator;
	const char *example = suggest_answers(ctx, ctx->refusal, offer);

	expect_answer(ctx, ctx->seat, "cards",
	              arena_own(n, g_strdup_printf("accept #%d {}", offer->number)));
	tell_offer(ctx, ctx->refusal, offer);
	return refuse(ctx, "offer.fill_in.ask", SENDER(ctx, "player"),
	              PHRASE("task", phrase(n, task_key(&offer->terms))), TEXT("example", example));
}

static void suggest_by_number(struct context *ctx, struct post *post, const char *command,
                              int number)
{
	const struct narrator *n = &ctx->narrator;

	suggest(ctx, post, plain(n, key_of(n, "button", command), NUMBER("number", number)),
	        command, arena_own(n, g_strdup_printf("%s %d", command, number)));
}

/* Also suggests that in `post`. */
static struct post *how_to_answer(struct context *ctx, struct post *post, const struct offer *offer)
{
	const struct narrator *n = &ctx->narrator;
	bool needs_number = ctx->table->offers.count > 1 || offer->changed_at;

	if (!terms_are_complete(&offer->terms))
		return phrase(n, needs_number ? "offer.fill_in.by_number" : "offer.fill_in",
		              NUMBER("number", offer->number),
		              PHRASE("task", phrase(n, task_key(&offer->terms))),
		              TEXT("example", suggest_answers(ctx, post, offer)));
	if (!offer_fills_in(&ctx->table->offers, offer) || offer->changed_at) {
		suggest_by_number(ctx, post, "accept", offer->number);
		return phrase(n, needs_number ? "offer.answer_by_number" : "offer.answer",
		              NUMBER("number", offer->number));
	}
	suggest_deal(ctx, post, offer, offer->from);
	return phrase(n, "offer.answer_by_deal", NUMBER("number", offer->number),
	              PHRASE("deal", deal_phrase(ctx, offer, offer->from)));
}

/* Who is called, and who gets their hand, never depends on what they hold. */
void invite_answers(struct context *ctx, const struct offer *offer, unsigned people)
{
	struct table *t = ctx->table;

	begin_offer_section(ctx, ABOUT_ANSWERING, offer->number);
	announce(ctx, "offer.call", PHRASE("players", call(ctx, people)),
	         PHRASE("how", how_to_answer(ctx, ctx->public, offer)));
	suggest_by_number(ctx, ctx->public, "reject", offer->number);
	for (int seat = 0; seat < t->roster.count && t->options.hands != HANDS_OPEN; seat++) {
		if (people & ~t->offers.hands_shown & seat_bit(seat) && seat != ctx->seat)
			show_hand(ctx, seat);
	}
	t->offers.hands_shown |= people;
}

void suggest_for_offer(struct context *ctx, struct post *post, const struct offer *offer)
{
	const struct roster *roster = &ctx->table->roster;
	unsigned addressed = offer->to == NO_SEAT ? ~seat_bit(offer->from) : seat_bit(offer->to);
	unsigned partners = offer->takers | awaited_stand_ins(ctx, offer);

	for (int seat = 0; seat < roster->count; seat++) {
		if (partners & seat_bit(seat))
			suggest_deal(ctx, post, offer, seat);
	}
	if (addressed & roster_people(roster)) {
		how_to_answer(ctx, post, offer);
		suggest_by_number(ctx, post, "reject", offer->number);
		if (ctx->env->ops->has_forms)
			suggest_by_number(ctx, post, "counter", offer->number);
	}
	if (offer->loose && offer->to != NO_SEAT && terms_are_complete(&offer->terms))
		suggest_deal(ctx, post, offer, NO_SEAT);
	if (seat_is_person(&roster->seats[offer->from]))
		suggest_by_number(ctx, post, "cancel", offer->number);
}
