#include "daemon/play/context.h"

#include "base/log.h"
#include "daemon/narration/game_ui.h"
#include "daemon/play/channel.h"
#include "daemon/play/clock.h"
#include "daemon/play/cost.h"
#include "daemon/play/layout.h"
#include "daemon/play/next.h"
#include "daemon/play/questions.h"
#include "daemon/play/voting.h"
#include "daemon/table/computer.h"
#include "storage/games.h"
#include "storage/subchannels.h"

static void clear_item(void *item)
{
	outbox_item_free(((struct addressed_item *)item)->item);
}

GArray *addressed_items_new(void)
{
	GArray *items = g_array_new(FALSE, FALSE, sizeof(struct addressed_item));

	g_array_set_clear_func(items, clear_item);
	return items;
}

static char *parent_of(const struct context *ctx, const char *channel)
{
	const struct line *line = ctx->line;

	if (line && line->parent && g_strcmp0(channel, line->channel) == 0)
		return g_strdup(line->parent);
	return channel ? store_parent_of(ctx->env->store, ctx->env->platform, channel) : NULL;
}

void context_enter_channel(struct context *ctx, const char *channel)
{
	ctx->channel = arena_own(&ctx->narrator, g_strdup(channel));
	ctx->parent = arena_own(&ctx->narrator, parent_of(ctx, channel));
	ctx->home = ctx->parent ? ctx->parent : ctx->channel;
	ctx->settings = channel_settings(ctx);
	context_refresh(ctx);
}

struct context *context_new(const struct environment *env, const struct line *line,
                            struct line_ref *line_ref)
{
	struct context *ctx = g_new(struct context, 1);

	*ctx = (struct context){
		.env = env,
		.line = line,
		.line_ref = line_ref,
		.now = env->now(),
		.last_line.seat = NO_SEAT,
		.narrator.arena = arena_new(),
		.items = addressed_items_new(),
	};
	ctx->public = channel_item(ctx)->post;
	ctx->refusal = arena_post(&ctx->narrator);
	ctx->shortfall = arena_post(&ctx->narrator);
	context_enter_channel(ctx, line ? line->channel : NULL);
	return ctx;
}

void context_free(struct context *ctx)
{
	g_array_unref(ctx->items);
	arena_free(ctx->narrator.arena);
	g_free((struct view *)ctx->narrator.view);
	g_free(ctx->saved);
	g_free(ctx->table);
	g_free(ctx);
}

void context_refresh(struct context *ctx)
{
	const struct table *t = ctx->table;
	const struct options *options = t ? &t->options : &ctx->settings.options;
	struct view *view = (struct view *)ctx->narrator.view;

	if (table_has_game(t)) {
		view = view ? view : g_new(struct view, 1);
		game_view(&t->game, NO_SEAT, view);
	} else {
		g_clear_pointer(&view, g_free);
	}
	ctx->seat = t && ctx->line ? roster_find(&t->roster, ctx->line->user) : NO_SEAT;
	ctx->narrator.view = view;
	ctx->narrator.prefix = table_is_open(t) ? options->prefix : ctx->settings.options.prefix;
	ctx->narrator.rules = options_ruleset(options);
	ctx->narrator.ui = game_ui_of(ctx->env->games, ctx->narrator.rules);
	ctx->narrator.roster = t ? &t->roster : NULL;
}

const struct narrator *narrator_of(struct context *ctx, int seat)
{
	struct narrator *n =
		arena_own(&ctx->narrator, g_memdup2(&ctx->narrator, sizeof ctx->narrator));
	struct view *view = arena_own(n, g_new(struct view, 1));

	game_view(&ctx->table->game, seat, view);
	n->view = view;
	return n;
}

const struct narrator *narrator_to(struct context *ctx, int seat)
{
	struct narrator *n =
		arena_own(&ctx->narrator, g_memdup2(&ctx->narrator, sizeof ctx->narrator));

	n->by_buttons = ctx->table->roster.seats[seat].uses_buttons;
	return n;
}

static void save_table(struct context *ctx)
{
	if (!ctx->table)
		return;
	g_autofree char *state = table_save(ctx->table);

	if (g_strcmp0(state, ctx->saved) == 0)
		return;
	ctx->table_changed = true;
	store_save_game(ctx->env->store, ctx->table->id, state, ctx->now);
	table_cache_put(ctx->env->tables, ctx->table, state);
}

/* Takes `table` and `saved`. */
static void replace_table(struct context *ctx, struct table *table, char *saved)
{
	save_table(ctx);
	g_free(ctx->table);
	g_free(ctx->saved);
	ctx->table = table;
	ctx->saved = saved;
	ctx->stamp = table->stamp;
	ctx->hands_due = 0;
	note_what_is_shown(ctx);
	for (int seat = 0; seat < MAX_SEATS; seat++)
		ctx->duties[seat] = table_waits_for(table) & seat_bit(seat)
		                            ? game_duty(&table->game, seat)
		                            : NULL;
	context_refresh(ctx);
}

void context_set_table(struct context *ctx, const struct table *table)
{
	replace_table(ctx, g_memdup2(table, sizeof *table), NULL);
}

void context_set_aside(struct context *ctx, int64_t id)
{
	ctx->damaged_game = id;
	store_close_game(ctx->env->store, id, STATUS_DAMAGED);
	announce(ctx, "trouble.damaged", NUMBER("game", id));
}

bool context_load_table(struct context *ctx, int64_t id)
{
	struct stored_game stored;
	struct error err;

	if (id == 0 || !store_load_game(ctx->env->store, id, &stored))
		return false;
	struct table *t = g_new(struct table, 1);
	bool loaded =
		table_cache_load(ctx->env->tables, ctx->env->rulesets, id, stored.state, t, &err);

	if (g_strcmp0(ctx->channel, stored.channel) != 0)
		context_enter_channel(ctx, stored.channel);
	if (loaded) {
		if (!t->moved_at) /* the first release did not save it */
			t->moved_at = stored.updated;
		if (ctx->line && ctx->line->channel)
			follow_channel_prefix(t, &ctx->settings);
		replace_table(ctx, t, g_steal_pointer(&stored.state));
	} else {
		g_free(t);
		log_error("game %" G_GINT64_FORMAT
		          " is damaged, and is set aside in the database: %s",
		          id, err.text);
		context_set_aside(ctx, id);
	}
	stored_game_clear(&stored);
	return loaded;
}

int64_t last_game_in_channel(const struct context *ctx)
{
	const struct environment *env = ctx->env;
	int64_t won = store_find_game(env->store, env->platform, ctx->channel, STATUS_WON);
	int64_t abandoned =
		store_find_game(env->store, env->platform, ctx->channel, STATUS_ABANDONED);

	return MAX(won, abandoned);
}

bool context_load_last_game(struct context *ctx)
{
	int64_t last = last_game_in_channel(ctx);

	return (ctx->table && ctx->table->id == last) || context_load_table(ctx, last);
}

static struct outbox_item *item_to(struct context *ctx, bool private, const char *name)
{
	struct addressed_item fresh = { { ctx->env->platform, private } };

	for (guint i = 0; i < ctx->items->len; i++) {
		const struct addressed_item *a = addressed_item_at(ctx, i);

		if (!a->complete && g_strcmp0(a->to.name, name) == 0)
			return a->item;
	}
	fresh.to.name = arena_own(&ctx->narrator, g_strdup(name));
	fresh.item = outbox_item_new();
	g_array_append_val(ctx->items, fresh);
	return fresh.item;
}

/* It has no address until the end, because a private line may lead to any table. */
struct outbox_item *channel_item(struct context *ctx)
{
	return item_to(ctx, false, NULL);
}

struct outbox_item *further_channel_item(struct context *ctx)
{
	struct addressed_item fresh = { { ctx->env->platform }, outbox_item_new() };

	g_array_append_val(ctx->items, fresh);
	return fresh.item;
}

struct outbox_item *user_item(struct context *ctx, const char *user, const char *name)
{
	struct outbox_item *item = item_to(ctx, true, user);

	if (!item->addressee)
		item->addressee = g_strdup(name);
	return item;
}

struct outbox_item *secret_item(struct context *ctx, int seat)
{
	if (ctx->table->options.hands == HANDS_OPEN)
		return seat == ctx->seat ? reply_item(ctx) : channel_item(ctx);
	return user_item(ctx, ctx->table->roster.seats[seat].user, seat_name(&ctx->narrator, seat));
}

struct outbox_item *reply_item(struct context *ctx)
{
	if (ctx->line->channel && !ctx->line->private_reply)
		return channel_item(ctx);
	return user_item(ctx, ctx->line->user, sender_name(ctx));
}

struct outbox_item *further_reply_item(struct context *ctx)
{
	const struct outbox_item *first = reply_item(ctx);
	struct addressed_item fresh = { .item = outbox_item_new() };

	for (guint i = 0; i < ctx->items->len; i++) {
		if (addressed_item_at(ctx, i)->item == first)
			fresh.to = addressed_item_at(ctx, i)->to;
	}
	fresh.item->addressee = g_strdup(first->addressee);
	g_array_append_val(ctx->items, fresh);
	return fresh.item;
}

bool context_refuse(struct context *ctx, bool secretly, const char *key,
                    const struct blank blanks[])
{
	ctx->refusal_is_secret |= secretly;
	narrator_say(&ctx->narrator, ctx->refusal, key, blanks);
	return false;
}

const char *sender_name(const struct context *ctx)
{
	if (ctx->seat != NO_SEAT)
		return seat_name(&ctx->narrator, ctx->seat);
	const char *name = stranger_name(&ctx->narrator, ctx->line->name ? ctx->line->name : "");

	if (!*name)
		name = stranger_name(&ctx->narrator, ctx->line->user);
	return *name ? name : plain(&ctx->narrator, "name.none");
}

static void complete_item(struct context *ctx, struct addressed_item *a)
{
	const struct line *line = ctx->line;
	struct outbox_item *item = a->item;

	if (a->to.private) {
		item->table_channel = g_strdup(ctx->channel);
	} else {
		a->to.name = ctx->channel;
		if (line && line->channel)
			item->thread = g_strdup(line->thread);
		else if (ctx->table && ctx->table->thread[0])
			item->thread = g_strdup(ctx->table->thread);
	}
	if (line && (!a->to.private || g_str_equal(a->to.name, line->user)))
		item->cause = g_strdup(line->id);
	set_priority(ctx, item);
	a->complete = true;
}

void context_add_item(struct context *ctx, const struct address *to, struct outbox_item *item)
{
	struct addressed_item added = { *to, item, .complete = true };

	added.to.name = arena_own(&ctx->narrator, g_strdup(to->name));
	g_array_append_val(ctx->items, added);
}

static void enqueue_item(struct context *ctx, struct addressed_item *a)
{
	if (!a->to.name || (outbox_item_is_empty(a->item) && !a->item->slot))
		return;
	if (ctx->unsaved)
		outbox_add_notice(ctx->env->outbox, &a->to, g_steal_pointer(&a->item),
		                  ctx->line_ref);
	else
		outbox_add(ctx->env->outbox, &a->to, g_steal_pointer(&a->item), ctx->line_ref);
}

static void conclude(struct context *ctx)
{
	recount_votes(ctx);
	if (ctx->table) {
		say_what_is_next(ctx);
		update_clock(ctx);
		save_table(ctx);
	}
	save_questions(ctx);
	lay_out_items(ctx);
	for (guint i = 0; i < ctx->items->len; i++) {
		if (!addressed_item_at(ctx, i)->complete)
			complete_item(ctx, addressed_item_at(ctx, i));
	}
}

void context_end(struct context *ctx)
{
	conclude(ctx);
	for (guint i = 0; i < ctx->items->len; i++)
		enqueue_item(ctx, addressed_item_at(ctx, i));
}

void context_end_within(struct context *inner, struct context *outer)
{
	conclude(inner);
	if (inner->table && computer_is_due(inner->table))
		outer->woken =
			arena_own(&outer->narrator,
		                  g_memdup2(&(struct woken_table){ inner->table->id, outer->woken },
		                            sizeof *outer->woken));
	for (guint i = 0; i < inner->items->len; i++) {
		struct addressed_item *a = addressed_item_at(inner, i);

		context_add_item(outer, &a->to, g_steal_pointer(&a->item));
	}
}

struct context *context_beside(const struct context *ctx)
{
	struct context *beside = context_new(ctx->env, NULL, ctx->line_ref);

	context_enter_channel(beside, ctx->home);
	return beside;
}
