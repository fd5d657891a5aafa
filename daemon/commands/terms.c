#include "daemon/commands/terms.h"

#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/play/arguments.h"
#include "daemon/play/haggling.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"

/* For this long, an `!accept` may have been typed for the terms that an offer replaced. */
enum { CHANGE_UNSEEN_MS = 5000 };

bool read_terms(struct context *ctx, const char *text, enum way lead, struct typed_terms *out)
{
	const struct narrator *n = &ctx->narrator;
	struct terms_query query = { n->rules, n->roster, ctx->seat, lead };
	struct parse_error err;

	if (!parse_terms(&query, text, out, &err))
		return refuse_words(ctx, &err);
	/* The "please" of "wheat please" has been taken off the arguments, but it asks for wheat.
	 */
	const char *polite = strrchr(ctx->typed, ' ');

	if (out->bare && out->terms->give.count > 0 && polite &&
	    skip_any_phrase(&polite, narrator_find(n, "trade.please")))
		*out->terms = terms_mirrored(out->terms);
	return out->partner != ctx->seat || refuse(ctx, "offer.to_yourself");
}

static void expect_way(struct context *ctx, const char *way, const struct terms *terms, int partner)
{
	const struct narrator *n = &ctx->narrator;
	const char *whom = partner == NO_SEAT ? ""
	                                      : plain(n, "offer.spell.partner",
	                                              TEXT("whom", seat_word(n, partner)));
	const char *command =
		arena_own(n, g_strdup_printf("offer %s %s", spell_terms(n, terms), whom));

	expect_answer(ctx, ctx->seat, way, command);
	suggest(ctx, ctx->refusal, noun(n, "button.way", way), NULL, command);
}

bool ask_which_way(struct context *ctx, const struct typed_terms *typed)
{
	const struct narrator *n = &ctx->narrator;
	struct terms giving =
		typed->terms->give.count ? *typed->terms : terms_mirrored(typed->terms);
	struct terms getting = terms_mirrored(&giving);

	expect_way(ctx, "give", &giving, typed->partner);
	expect_way(ctx, "get", &getting, typed->partner);
	if (typed->intent == INTENT_DOUBTFUL)
		refuse(ctx, "offer.doubtful");
	return refuse(ctx, giving.get.count ? "offer.which_way.both" : "offer.which_way",
	              SENDER(ctx, "player"), TEXT("cards", side_text(n, &giving.give)),
	              TEXT("price", side_text(n, &giving.get)));
}

/* Off turn there is only one player to trade with, and so there is at a table of two. */
bool send_offer(struct context *ctx, struct offer offer)
{
	int turn = ctx->table->game.turn;

	if (ctx->seat != turn && offer.to != NO_SEAT && offer.to != turn)
		return refuse(ctx, "offer.only_with_turn", SEAT(ctx, "player", turn));
	if (ctx->seat != turn)
		offer.to = turn;
	else if (ctx->table->roster.count == 2)
		offer.to = 1 - turn;
	/* Terms that fit what their partner has left open answer it, however they were typed. */
	FOR_EACH_OFFER(open, &ctx->table->offers) {
		if (!offer.answers && open->from == offer.to && offer_is_for(open, ctx->seat) &&
		    !terms_are_complete(&open->terms) && terms_allow(&open->terms, &offer.terms))
			offer.answers = open->number;
	}
	return make_offer(ctx, offer);
}

static struct cards only_kinds(const struct cards *cards, unsigned kinds)
{
	struct cards some = { 0 };

	for (int kind = 0; kind < MAX_KINDS; kind++)
		some.of[kind] = kinds & 1U << kind ? cards->of[kind] : 0;
	return some;
}

/*
 * Where cards of a kind that the offer does not name would go: to the side that is open, or that
 * the sender's own request left open. Failing that it is a guess, that a counter names its price,
 * and that a counter to a counter names its payment.
 */
static bool new_kinds_are_given(struct context *ctx, const struct offer *offer, bool *guessed)
{
	const struct offer *request = offers_find(&ctx->table->offers, offer->answers);

	if (terms_are_open(&offer->terms))
		return offer->terms.get.count == 0;
	if (request && terms_are_open(&request->terms))
		return request->terms.give.count == 0;
	*guessed = true;
	return offer->answers != 0;
}

/* Cards that are only named go to the side that has their kind. Returns whether it guessed. */
static bool place_bare_cards(struct context *ctx, const struct offer *offer,
                             const struct trade_side *named, struct terms *out)
{
	unsigned kinds = side_kinds(named), given = side_kinds(&offer->terms.get);
	unsigned new_kinds = kinds & ~given & ~side_kinds(&offer->terms.give);
	bool guessed = false;

	if (new_kinds && new_kinds_are_given(ctx, offer, &guessed))
		given |= new_kinds;
	*out = (struct terms){ 0 };
	if (named->count == 1 && kinds & given && kinds & ~given) {
		out->give = side_of(only_kinds(named->choices, given));
		out->get = side_of(only_kinds(named->choices, ~given));
	} else {
		*(kinds & given ? &out->give : &out->get) = *named;
	}
	return guessed;
}

struct offer answer_to(struct context *ctx, const struct offer *offer,
                       const struct typed_terms *typed)
{
	const struct terms standing = terms_mirrored(&offer->terms);
	struct offer answer = { .from = ctx->seat,
		                .to = offer->from,
		                .terms = *typed->terms,
		                .answers = offer->number,
		                .loose = typed->loose };
	struct terms *t = &answer.terms;

	if (typed->bare || (typed->unclear && terms_are_open(t)))
		answer.loose |= place_bare_cards(
			ctx, offer, t->give.count ? &typed->terms->give : &typed->terms->get, t);
	/* Its maker's own words for the offer, or for one of its choices, mean the same deal. */
	else if (ctx->command == &command_accept && terms_allow(&standing, t) &&
	         !terms_are_open(t) && !terms_allow(&offer->terms, t))
		*t = terms_mirrored(t);
	if (terms_are_open(t))
		answer.shown_at = ctx->now;
	t->give = t->give.count ? t->give : standing.give;
	t->get = t->get.count ? t->get : standing.get;
	return answer;
}

bool may_agree(struct context *ctx, const struct offer *offer, bool by_number)
{
	int64_t typed_at = ctx->line->late ? ctx->line->sent_at : ctx->now;

	if (!offer_was_seen(ctx, offer))
		return refuse(ctx, "offer.not_seen", NUMBER("number", offer->number));
	if (by_number || !offer->changed_at || typed_at >= offer->changed_at + CHANGE_UNSEEN_MS)
		return true;
	refuse(ctx, "offer.just_changed", NUMBER("number", offer->number));
	tell_offer(ctx, ctx->refusal, offer);
	return false;
}

bool agree_to(struct context *ctx, struct offer *offer)
{
	return terms_are_complete(&offer->terms) ? take_offer(ctx, offer, ctx->seat)
	                                         : ask_to_fill_in(ctx, offer);
}

bool send_answer(struct context *ctx, struct offer *offer, const struct offer *answer)
{
	if (answer->loose || !terms_are_complete(&answer->terms) || terms_are_open(&offer->terms) ||
	    !terms_allow(&offer->terms, &answer->terms))
		return send_offer(ctx, *answer);
	if (terms_are_complete(&offer->terms) || (offer->to != NO_SEAT && !offer->loose))
		return take_choice(ctx, offer, ctx->seat, &answer->terms);
	return send_offer(ctx, *answer);
}
