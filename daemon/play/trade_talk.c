#include "daemon/play/trade_talk.h"

#include "daemon/parse/cards.h"
#include "daemon/parse/exact_terms.h"
#include "daemon/parse/players.h"
#include "daemon/parse/spelling.h"
#include "daemon/parse/terms.h"

static bool may_be_haggling(const struct context *ctx, bool was_called)
{
	const struct table *t = ctx->table;

	if (!t || t->phase != PHASE_PLAYING || ctx->seat == NO_SEAT)
		return false;
	return was_called || (t->options.talk && t->game.turn_number > 0 && !t->paused &&
	                      seat_is_person(&t->roster.seats[ctx->seat]));
}

static bool is_awaited(const struct context *ctx)
{
	FOR_EACH_OFFER(offer, &ctx->table->offers) {
		if (offer_awaits(offer, ctx->seat))
			return true;
	}
	return false;
}

static bool is_asked_for_terms(const struct context *ctx)
{
	FOR_EACH_OFFER(offer, &ctx->table->offers) {
		if (offer_awaits(offer, ctx->seat) && terms_are_open(&offer->terms))
			return true;
	}
	return false;
}

static bool has_last_word(const struct context *ctx)
{
	FOR_EACH_OFFER(offer, &ctx->table->offers) {
		if (offer->from == ctx->seat
		            ? offer->takers || (offer->loose && offer->to != NO_SEAT &&
		                                terms_are_complete(&offer->terms))
		            : offer->to == ctx->seat && offer_fills_in(&ctx->table->offers, offer))
			return true;
	}
	return false;
}

/* A whole message has to be the agreement, though it may name the partner. */
static const char *agreement(struct context *ctx, const char *text)
{
	const struct narrator *n = &ctx->narrator;
	bool deals = has_last_word(ctx);

	if (!skip_any_phrase(&text, narrator_find(n, "trade.agreement")) ||
	    !(deals || is_awaited(ctx)))
		return NULL;
	skip_words(&text, narrator_find(n, "words.polite"));
	if (text_is_blank(text))
		return deals ? "deal" : "accept";
	return match_player(n->roster, text)
	               ? arena_own(n, g_strconcat(deals ? "deal " : "accept ", text, NULL))
	               : NULL;
}

const char *command_for_trade_talk(struct context *ctx, const char *text, bool was_called)
{
	const struct narrator *n = &ctx->narrator;
	struct terms_query query = { n->rules, n->roster, ctx->seat };
	struct typed_terms typed;
	struct parse_error err;

	if (!may_be_haggling(ctx, was_called))
		return NULL;
	/* A semicolon in talk begins no further command. */
	char *talk = g_strdelimit(arena_own(n, without_emoticons(text)), ";", '.');
	const char *agreed = agreement(ctx, talk);
	g_autofree char *bank_swap = was_called ? swap_with_bank(n->rules, n->roster, talk) : NULL;

	if (bank_swap && begins_with_cards(n->rules, bank_swap))
		return arena_own(n, g_strconcat("bank ", bank_swap, NULL));
	if (agreed || !parse_terms(&query, talk, &typed, &err))
		return agreed;
	if (typed.is_trade_talk &&
	    (typed.intent == INTENT_CLEAR || was_called || is_asked_for_terms(ctx)))
		return arena_own(n, g_strconcat("offer ", talk, NULL));
	return typed.count == 0 && typed.declines && !typed.unknown_words && is_awaited(ctx)
	               ? "reject all"
	               : NULL;
}
