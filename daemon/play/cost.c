#include "daemon/play/cost.h"

#include <string.h>

#include "daemon/play/meaning.h"

enum { BYTES_PER_UNIT = 250, RECORD_LINES_PER_UNIT = 400 };
enum { PICTURE_COST = 3, FILE_COST = 8, HINT_COST = 2, REVIEW_COST = 15 };

static int item_cost(const struct outbox_item *item)
{
	return (int)(post_length(item->post) / BYTES_PER_UNIT) +
	       (int)item->post->files->len * FILE_COST + (item->scene ? PICTURE_COST : 0);
}

int line_cost(const struct context *ctx)
{
	int cost = ctx->spending.commands + (ctx->hint_due ? HINT_COST : 0) +
	           (ctx->review_due ? REVIEW_COST : 0) +
	           ctx->spending.record_lines / RECORD_LINES_PER_UNIT;

	for (guint i = 0; i < ctx->items->len; i++)
		cost += item_cost(g_array_index(ctx->items, struct addressed_item, i).item);
	return cost;
}

void survey_chain(struct context *ctx, char *const chain[])
{
	for (; *chain && ctx->spending.limited; chain++) {
		const struct command *c = meaning_of(ctx, *chain).command;

		ctx->spending.mixes |= c && c->group != GROUP_LOOKING;
	}
}

/* A look beside a move becomes part of the game's post, which nothing overtakes, so it gets less.
 */
static bool can_afford(const struct context *ctx, const struct command *c)
{
	const struct spending *s = &ctx->spending;
	bool beside_a_move = s->mixes && c && c->group == GROUP_LOOKING;

	return (c && c->move) ||
	       line_cost(ctx) < (beside_a_move ? s->light_allowance : s->allowance);
}

bool pay_for_command(struct context *ctx, const struct command *c)
{
	struct spending *s = &ctx->spending;

	if (s->limited && !can_afford(ctx, c)) {
		s->ran_out = true;
		return false;
	}
	s->commands++;
	return true;
}

bool repeats_a_look(struct context *ctx, const struct command *c, const char *args)
{
	struct spending *s = &ctx->spending;

	if (c->group != GROUP_LOOKING) {
		s->acted = true;
		s->looks = NULL;
		return false;
	}
	/* No command holds a semicolon, since that ends it. */
	g_autofree char *look = g_strdup_printf(";%s %s;", c->name, args);

	if (s->looks && strstr(s->looks, look))
		return true;
	s->looks = arena_own(&ctx->narrator, g_strconcat(look, s->looks, NULL));
	return false;
}

void set_priority(const struct context *ctx, struct outbox_item *item)
{
	const struct spending *s = &ctx->spending;

	if (!s->limited || ctx->ask_again || (s->acted && ctx->table_changed))
		return;
	/* A hand or a picker that was overtaken would arrive after a newer one. */
	item->low_priority = s->gives_way && !item->hand && !(item->slot && item->addressee);
	if (item->low_priority) /* nor may it take the buttons off a newer post */
		g_clear_pointer(&item->slot, g_free);
	item->answers_a_look = s->looks && !s->acted;
}
