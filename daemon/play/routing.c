#include "daemon/play/routing.h"

#include "daemon/play/questions.h"
#include "daemon/play/tables.h"
#include "daemon/text/tokens.h"

/* How a request would fare at one of the sender's tables. */
struct candidate {
	const struct table_summary *table;
	struct trial trial;
	bool is_in; /* it has not been ruled out */
};

struct candidates {
	struct candidate *each;
	int count;
};

static bool makes_sense(const struct candidate *c)
{
	return c->trial.accepted;
}

static bool is_reachable(const struct candidate *c)
{
	return !c->table->unreachable;
}

static bool is_understood(const struct candidate *c)
{
	return c->trial.command;
}

static bool waits(const struct candidate *c)
{
	return c->table->waits_for_sender;
}

/* Whose turn it is says nothing about where someone wants to leave, or whose offer they take. */
static bool could_be_meant_out_of_turn(const struct candidate *c)
{
	enum group group = c->trial.command ? c->trial.command->group : GROUP_LOOKING;

	return group == GROUP_STARTING || group == GROUP_TABLE ||
	       (group == GROUP_HAGGLING && c->table->has_offers);
}

static int count_of(const struct candidates *all, bool (*test)(const struct candidate *))
{
	int count = 0;

	for (const struct candidate *c = all->each; c < all->each + all->count; c++)
		count += c->is_in && (!test || test(c));
	return count;
}

/* Rules out those that fail the test, unless all do. Returns whether any passed. */
static bool narrow(struct candidates *all, bool (*test)(const struct candidate *))
{
	if (count_of(all, test) == 0)
		return false;
	for (struct candidate *c = all->each; c < all->each + all->count; c++)
		c->is_in &= test(c);
	return true;
}

static struct blank channel_of(const struct context *ctx, const struct table_summary *t)
{
	return QUOTED("channel", stranger_name(&ctx->narrator, t->channel_name));
}

static bool name_is_shared(const struct candidates *all, const struct candidate *one)
{
	for (const struct candidate *c = all->each; c < all->each + all->count; c++) {
		if (c != one &&
		    !g_ascii_strcasecmp(c->table->channel_name, one->table->channel_name))
			return true;
	}
	return false;
}

/* The table's number answers it, and so does its channel's name. */
static bool ask_which_table(struct context *ctx, const char *text, const struct candidates *all)
{
	const struct narrator *n = &ctx->narrator;
	g_autofree char *typed = g_strstrip(g_strdup(text));

	refuse(ctx, "private.which_table");
	for (const struct candidate *c = all->each; c < all->each + all->count; c++) {
		g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, c->table->id);
		g_autofree char *command = g_strjoin(" ", "at", number, typed, NULL);

		if (!c->is_in)
			continue;
		say_line(n, ctx->refusal, "private.table", channel_of(ctx, c->table),
		         NUMBER("game", c->table->id), QUOTED("command", typed));
		expect_words(ctx, NO_SEAT, number, command);
		if (!name_is_shared(all, c))
			expect_words(ctx, NO_SEAT, c->table->channel_name, command);
	}
	return false;
}

/* To ask which table would only lead to one of these. */
static bool tell_each_refusal(struct context *ctx, const struct candidates *all)
{
	for (const struct candidate *c = all->each; c < all->each + all->count; c++) {
		if (c->is_in)
			say_line(&ctx->narrator, ctx->refusal, "private.refused_at",
			         channel_of(ctx, c->table), PHRASE("why", c->trial.refusal));
	}
	return false;
}

static bool load_table(struct context *ctx, int64_t id)
{
	return context_load_table(ctx, id) || refuse(ctx, "private.no_table");
}

/* The answer names the table, so that a wrong choice shows at once. */
static bool load_one_of_several(struct context *ctx, const struct request *request,
                                const struct table_summary *t)
{
	if (!ctx->pressed && (!request->first || request->first->needs != NEEDS_NOTHING))
		reply(ctx, "private.at", channel_of(ctx, t), NUMBER("game", t->id));
	return load_table(ctx, t->id);
}

static bool choose_table(struct context *ctx, const struct request *request, const GArray *tables)
{
	struct candidates all = { arena_own(&ctx->narrator, g_new0(struct candidate, tables->len)),
		                  tables->len };

	for (int i = 0; i < all.count; i++) {
		const struct table_summary *t = &g_array_index(tables, struct table_summary, i);

		all.each[i] = (struct candidate){ t, .is_in = true };
		if (!request->unfinished)
			all.each[i].trial = try_request(ctx, t->id, request);
	}
	narrow(&all, is_reachable);
	bool understood = narrow(&all, is_understood), sensible = narrow(&all, makes_sense);

	if (count_of(&all, could_be_meant_out_of_turn) == 0)
		narrow(&all, waits);
	for (int i = 0; i < all.count && count_of(&all, NULL) == 1; i++) {
		if (all.each[i].is_in)
			return load_one_of_several(ctx, request, all.each[i].table);
	}
	if (!understood)
		return true;
	return sensible ? ask_which_table(ctx, request->text, &all) : tell_each_refusal(ctx, &all);
}

static bool find_private_table(struct context *ctx, const struct request *request)
{
	g_autoptr(GArray) tables = tables_of_sender(ctx);

	if (!request->game && tables->len != 1)
		return tables->len == 0 || choose_table(ctx, request, tables);
	for (guint i = 0; i < tables->len; i++) {
		const struct table_summary *t = &g_array_index(tables, struct table_summary, i);

		if (!request->game || t->id == request->game)
			return tables->len == 1 ? load_table(ctx, t->id)
			                        : load_one_of_several(ctx, request, t);
	}
	return refuse(ctx, ctx->pressed ? "button.stale" : "private.not_your_table",
	              NUMBER("game", request->game));
}

bool find_table(struct context *ctx, const struct request *request)
{
	if (!ctx->line->channel && !find_private_table(ctx, request))
		return false;
	if (request->game && !ctx->table)
		context_load_last_game(ctx);
	if (request->game && (!ctx->table || ctx->table->id != request->game))
		return refuse(ctx, ctx->pressed ? "button.stale" : "private.not_here",
		              NUMBER("game", request->game));
	return true;
}
