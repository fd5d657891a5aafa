#include "daemon/commands/which_offer.h"

#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/play/arguments.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"

/* A name may begin with digits too, but an open offer's number beats it. */
bool read_pointer(struct context *ctx, const char *args, struct pointer *out)
{
	const struct roster *roster = ctx->narrator.roster;
	const char *rest = args;

	*out = (struct pointer){ .player = NO_SEAT };
	skip_words(&rest, narrator_find(&ctx->narrator, "words.before_number"));
	struct token number = token_next_solid(&rest);

	if (number.type == TOKEN_NUMBER)
		out->offer = offers_find(&ctx->table->offers, number.number);
	if (number.type == TOKEN_NUMBER && !out->offer && !match_player(roster, args))
		return refuse(ctx, "offer.not_open", NUMBER("number", number.number));
	if (out->offer && (*rest == ' ' || text_is_blank(rest)))
		args = rest;
	else
		out->offer = NULL;
	if (!match_player(roster, args)) {
		skip_words(&args, narrator_find(&ctx->narrator, "words.before_number"));
		skip_words(&args, narrator_find(&ctx->narrator, "words.before_partner"));
	}
	return (text_is_blank(args) && !match_player(roster, args)) ||
	       read_player(ctx, args, &out->player);
}

bool read_number_before_terms(struct context *ctx, const char **text, struct pointer *out)
{
	const struct ruleset *rules = ctx->narrator.rules;
	const char *rest = *text;

	*out = (struct pointer){ .player = NO_SEAT };
	skip_words(&rest, word_list(rules, "words.before_number"));
	struct token number = token_next_solid(&rest);
	const char *after = rest;
	struct token next = token_next(&after);
	bool marked = number.start > *text && number.start[-1] == '#';
	bool may_be_amount = (strlen(next.text) > 1 && match_kind(rules, next.text)) ||
	                     *rest == 'x' || is_listed(rules, next.text, "words.times") ||
	                     is_listed(rules, next.text, "words.around_cards") ||
	                     g_ascii_isalpha(*rest);

	if (number.type != TOKEN_NUMBER || (may_be_amount && !marked))
		return true;
	out->offer = offers_find(&ctx->table->offers, number.number);
	*text = rest;
	return out->offer || refuse(ctx, "offer.not_open", NUMBER("number", number.number));
}

struct candidates own_offers(struct context *ctx)
{
	struct candidates own = { 0 };

	FOR_EACH_OFFER(offer, &ctx->table->offers) {
		if (offer->from == ctx->seat)
			own.items[own.count++] = offer;
	}
	return own;
}

struct candidates offers_to_sender(struct context *ctx, const struct pointer *p)
{
	struct candidates all = { 0 };

	FOR_EACH_OFFER(offer, &ctx->table->offers) {
		if (offer_is_for(offer, ctx->seat) && (!p->offer || p->offer == offer) &&
		    (p->player == NO_SEAT || p->player == offer->from))
			all.items[all.count++] = offer;
	}
	return all;
}

struct offer *only_candidate(struct context *ctx, const struct candidates *c, const char *rest)
{
	const struct narrator *n = &ctx->narrator;
	const char *name = ctx->command->name;

	if (c->count == 1)
		return c->items[0];
	refuse(ctx, "offer.which", NUMBER("number", c->items[c->count - 1]->number));
	expect_answer(ctx, ctx->seat, "number",
	              arena_own(n, g_strdup_printf("%s #{} %s", name, rest)));
	for (struct offer *const *offer = c->items; offer < c->items + c->count; offer++) {
		int number = (*offer)->number;

		tell_offer(ctx, ctx->refusal, *offer);
		suggest(ctx, ctx->refusal, plain(n, "button.which", NUMBER("number", number)), NULL,
		        g_strchomp(arena_own(n, g_strdup_printf("%s #%d %s", name, number, rest))));
	}
	return NULL;
}

static bool has_takers(struct context *ctx)
{
	struct candidates own = own_offers(ctx);

	for (int i = 0; i < own.count; i++) {
		if (own.items[i]->takers)
			return true;
	}
	return false;
}

struct offer *offer_to_answer(struct context *ctx, const struct pointer *p, const char *rest)
{
	struct candidates all = offers_to_sender(ctx, p), unanswered = { 0 };

	for (int i = 0; i < all.count; i++) {
		if (offer_awaits(all.items[i], ctx->seat))
			unanswered.items[unanswered.count++] = all.items[i];
	}
	if (all.count > 0)
		return only_candidate(ctx, unanswered.count == 1 ? &unanswered : &all, rest);
	if (has_takers(ctx) && ctx->command == &command_accept)
		refuse(ctx, "offer.use_deal");
	else if (p->offer)
		refuse(ctx, "offer.not_for_you", NUMBER("number", p->offer->number));
	else if (p->player != NO_SEAT)
		refuse(ctx, "offer.none_from", SEAT(ctx, "player", p->player));
	else
		refuse(ctx, "offer.none_for_you", SENDER(ctx, "player"));
	return NULL;
}
