#include "daemon/play/offer_messages.h"

#include "daemon/play/offer_posts.h"

void note_deal(struct context *ctx, int number, int maker, int taker)
{
	if (!ctx->env->ops->edit)
		return;
	begin_offer_section(ctx, ABOUT_DEAL, number);
	announce(ctx, "offer.ended.deal", SEAT(ctx, "player", maker), SEAT(ctx, "other", taker));
	begin_section(ctx, ABOUT_TABLE);
}

static bool was_open(const struct context *ctx, int number)
{
	for (int i = 0; i < ctx->shown.offer_count; i++) {
		if (ctx->shown.offers[i] == number)
			return true;
	}
	return false;
}

static struct offer *open_offer(struct context *ctx, int number)
{
	return table_is_open(ctx->table) ? offers_find(&ctx->table->offers, number) : NULL;
}

static bool answers_typing(const struct context *ctx)
{
	return ctx->line && !ctx->narrator.by_buttons;
}

/* One that a computer has dealt with at once never gets a message. */
bool offer_is_told_at_table(struct context *ctx, const struct section *section)
{
	if (section->subject != ABOUT_OFFER && section->subject != ABOUT_ANSWERING)
		return false;
	if (was_open(ctx, section->offer))
		return answers_typing(ctx);
	return !open_offer(ctx, section->offer);
}

static bool tells_of(struct context *ctx, const struct section *section, int number)
{
	return section->offer == number && section->subject == ABOUT_OFFER;
}

static bool asks_about(struct context *ctx, const struct section *section, int number)
{
	return section->offer == number && section->subject == ABOUT_ANSWERING;
}

static bool concludes(struct context *ctx, const struct section *section, int number)
{
	return section->offer == number && section->subject == ABOUT_DEAL;
}

/* `footer` may be empty. */
static struct outbox_item *item_for(struct context *ctx, int number, enum slot_use use,
                                    const struct post *footer)
{
	struct outbox_item *item = further_channel_item(ctx);

	item->slot = g_strdup_printf("offer %" G_GINT64_FORMAT " %d", ctx->table->id, number);
	item->slot_use = use;
	item->footer = post_is_empty(footer) ? NULL : post_copy(footer);
	post_append(item->post, text_of_sections(ctx, tells_of, number));
	return item;
}

static struct post *who_is_awaited(struct context *ctx, const struct offer *offer)
{
	const struct narrator *n = &ctx->narrator;
	unsigned seats = awaited_seats(ctx, offer) & roster_people(n->roster);

	if (offer->takers)
		return phrase(n, seats ? "offer.state.taken_so_far" : "offer.state.taken",
		              SEAT(ctx, "player", offer->from),
		              PHRASE("players", list_and(seat_list(n, seats))));
	return seats ? phrase(n, "offer.state.waiting",
	                      PHRASE("players", list_and(seat_list(n, seats))))
	             : arena_post(n);
}

static void update_open_offer(struct context *ctx, const struct offer *offer)
{
	struct post *news = text_of_sections(ctx, tells_of, offer->number);
	struct post *question = text_of_sections(ctx, asks_about, offer->number);

	if (post_is_empty(news))
		return;
	struct outbox_item *item =
		item_for(ctx, offer->number, SLOT_EDIT, who_is_awaited(ctx, offer));

	suggest_for_offer(ctx, item->post, offer);
	if (!answers_typing(ctx) && post_has_mention(question))
		post_append(further_channel_item(ctx)->post, question);
}

static void close_offer(struct context *ctx, int number)
{
	const struct table *t = ctx->table;
	struct post *ending = text_of_sections(ctx, concludes, number);
	bool lapsed = !table_is_open(t) || table_turn(t) != ctx->shown.turn;

	if (post_is_empty(ending))
		ending = phrase(&ctx->narrator,
		                lapsed ? "offer.ended.lapsed" : "offer.ended.closed");
	item_for(ctx, number, SLOT_EDIT_OR_DROP, ending);
}

void lay_out_offers(struct context *ctx)
{
	if (!ctx->table)
		return;
	for (int i = 0; i < ctx->shown.offer_count; i++) {
		const struct offer *offer = open_offer(ctx, ctx->shown.offers[i]);

		if (offer)
			update_open_offer(ctx, offer);
		else
			close_offer(ctx, ctx->shown.offers[i]);
	}
	FOR_EACH_OFFER(offer, &ctx->table->offers) {
		if (was_open(ctx, offer->number))
			continue;
		struct post *question = text_of_sections(ctx, asks_about, offer->number);

		suggest_for_offer(ctx, item_for(ctx, offer->number, SLOT_REPLACE, question)->post,
		                  offer);
	}
}
