#include "daemon/play/layout.h"

#include "daemon/play/next.h"
#include "daemon/play/offer_messages.h"
#include "daemon/play/sections.h"
#include "daemon/play/suggest.h"
#include "daemon/table/computer.h"

/* These names are stored. */
#define SLOT_TABLE "table"
#define SLOT_VOTE "vote"
#define SLOT_PICKER "picker"

void note_what_is_shown(struct context *ctx)
{
	struct table *t = ctx->table;

	ctx->shown = (struct shown){ .turn = table_turn(t), .votes = t->votes.count };
	FOR_EACH_OFFER(offer, &t->offers)
		ctx->shown.offers[ctx->shown.offer_count++] = offer->number;
}

static bool has_moved_on(const struct context *ctx)
{
	if (!table_is_open(ctx->table))
		return ctx->table_changed;
	return ctx->table->stamp != ctx->stamp || ctx->ask_again;
}

static bool is_about(struct context *ctx, const struct section *section, int subject)
{
	return (int)section->subject == subject;
}

static bool is_for_table(struct context *ctx, const struct section *section, int unused)
{
	return section->subject == ABOUT_TABLE || offer_is_told_at_table(ctx, section);
}

static bool asks_someone_new(const struct context *ctx)
{
	const struct table *t = ctx->table;

	for (int seat = 0; seat < t->roster.count; seat++) {
		if (table_waits_for(t) & seat_bit(seat) && !ctx->duties[seat] && seat != ctx->seat)
			return true;
	}
	return table_turn(t) != ctx->shown.turn;
}

/* A tutorial's lessons are part of its prompts, and must stay to be read again. */
static bool belongs_in_last_message(const struct context *ctx, const struct post *text)
{
	const struct table *t = ctx->table;

	if (!ctx->narrator.by_buttons || !table_is_open(t) || !ctx->saved || t->tutorial.on ||
	    ctx->ask_again || post_has_mention(text))
		return false;
	return computer_is_due(t) || !asks_someone_new(ctx);
}

static void lay_out_table(struct context *ctx)
{
	struct outbox_item *item = channel_item(ctx);
	struct post *text = text_of_sections(ctx, is_for_table, 0);
	struct post *footer = text_of_sections(ctx, is_about, ABOUT_NEXT_STEP);
	bool has_buttons = item->post->suggestions->len > 0;

	post_cut(item->post, 0);
	post_append(item->post, text);
	item->footer = post_is_empty(footer) ? NULL : post_copy(footer);
	if (!has_moved_on(ctx) &&
	    !(has_buttons && table_is_open(ctx->table) && !outbox_item_is_empty(item)))
		return;
	item->slot = g_strdup(SLOT_TABLE);
	if (has_buttons && table_is_open(ctx->table) && table_has_game(ctx->table))
		suggest_commands(ctx, item->post, "board");
	if (!belongs_in_last_message(ctx, text))
		return;
	item->slot_use = SLOT_EDIT;
	if (ctx->changed_board && !item->scene)
		show_board(ctx, item, NULL);
}

static void lay_out_vote(struct context *ctx)
{
	const struct section *last = ctx->section;
	int open = table_is_open(ctx->table) ? ctx->table->votes.count : 0;

	while (last && last->subject != ABOUT_VOTE)
		last = last->previous;
	if (!last && open >= ctx->shown.votes)
		return;
	struct outbox_item *item = further_channel_item(ctx);

	item->slot = g_strdup(SLOT_VOTE);
	post_append(item->post, text_of_sections(ctx, is_about, ABOUT_VOTE));
	if (last && open > 0)
		post_append(item->post, last->buttons);
}

/* One player's discard leaves the others' pickers as good as they were. */
static bool picker_is_spent(const struct context *ctx, int seat)
{
	const struct table *t = ctx->table;

	if (!table_is_open(t) || seat == ctx->seat || table_turn(t) != ctx->shown.turn)
		return true;
	return ctx->duties[seat] && (ctx->traded || game_duty(&t->game, seat) != ctx->duties[seat]);
}

static void close_spent_pickers(struct context *ctx)
{
	const struct roster *roster = &ctx->table->roster;

	for (int seat = 0; seat < roster->count; seat++) {
		const char *user = roster->seats[seat].user;
		struct address to = { ctx->env->platform, true, user };

		if (*user && picker_is_spent(ctx, seat) &&
		    outbox_may_have_slot(ctx->env->outbox, &to, SLOT_PICKER))
			user_item(ctx, user, seat_name(&ctx->narrator, seat))->slot =
				g_strdup(SLOT_PICKER);
	}
}

static void lay_out_private(struct context *ctx, const struct addressed_item *a)
{
	const struct line *line = ctx->line;
	struct outbox_item *item = a->item;

	if (line && g_str_equal(a->to.name, line->user) && !outbox_item_is_empty(item))
		item->overwrites = g_strdup(line->private_message);
	if (!item->slot && (item->overwrites || item->post->suggestions->len > 0))
		item->slot = g_strdup(SLOT_PICKER);
}

void lay_out_items(struct context *ctx)
{
	if (!ctx->env->ops->edit || ctx->unsaved)
		return;
	begin_section(ctx, ABOUT_TABLE);
	lay_out_offers(ctx);
	lay_out_vote(ctx);
	lay_out_table(ctx); /* after those, since it takes their text out of the post */
	if (ctx->table && has_moved_on(ctx))
		close_spent_pickers(ctx);
	for (guint i = 0; i < ctx->items->len; i++) {
		const struct addressed_item *a = addressed_item_at(ctx, i);

		if (a->to.private && !a->complete)
			lay_out_private(ctx, a);
	}
}
