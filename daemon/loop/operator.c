#include "daemon/loop/operator.h"

#include "adapters/notes.h"
#include "base/log.h"
#include "daemon/play/clock.h"
#include "daemon/play/ending.h"
#include "daemon/play/opening.h"
#include "storage/backup.h"
#include "storage/games.h"
#include "storage/loss.h"
#include "storage/platforms.h"
#include "storage/requests.h"

static void on_file_changed(uv_fs_event_t *handle, const char *name, int events, int status)
{
	struct operator_watch *watch = handle->data;
	struct error err;

	if (!store_in_transaction(watch->store) && !store_file_is_there(watch->store, &err))
		return;
	watch->requests_due = true;
	main_loop_wake(watch->main_loop);
}

void operator_watch_open(struct operator_watch *watch, struct main_loop *m,
                         const struct main_loop_setup *setup)
{
	const char *path = store_path(setup->store);

	*watch = (struct operator_watch){ m, setup->store };
	uv_fs_event_init(setup->loop, &watch->file);
	watch->file.data = watch;
	int status = *path ? uv_fs_event_start(&watch->file, on_file_changed, path, 0) : 0;

	if (status < 0)
		log_warning(
			"cannot watch %s, so 'settlerd end' and 'erase' need the bot stopped: %s",
			path, uv_strerror(status));
}

static void end_table(struct context *ctx)
{
	/* Its channel has moved on, perhaps to another game, and is not told. */
	if (ctx->table->phase == PHASE_SHELVED) {
		ctx->table->phase = PHASE_ABANDONED;
		store_close_game(ctx->env->store, ctx->table->id, STATUS_ABANDONED);
	}
	if (!table_is_open(ctx->table))
		return;
	announce(ctx, "operator.ended");
	if (ctx->table->phase == PHASE_LOBBY)
		close_lobby(ctx);
	else
		end_abandoned(ctx);
}

static void tell_rewound(struct context *ctx)
{
	struct table *t = ctx->table;

	if (t->phase == PHASE_SHELVED) /* it shows its new seal when it is taken up */
		return;
	announce(ctx, "operator.rewound");
	tell_commitment(ctx);
	t->board_changed = table_has_game(t);
	ctx->hands_due = roster_people(&t->roster);
	ctx->ask_again = true;
	if (table_has_game(t))
		reset_clock(ctx);
}

static void remember_change(void *sink, const char *key, const char *value)
{
	((struct chat_sink *)sink)->remember(sink, key, value);
}

/* The adapter may write its notes from memory at any time, so both are changed in one step. */
static void forget_user(struct platform *p, const char *user)
{
	g_autoptr(GHashTable) notes = store_notes(p->env.store, p->ops->name);
	GHashTableIter unsaved;
	char *key, *value;

	g_hash_table_iter_init(&unsaved, p->unsaved_notes);
	while (g_hash_table_iter_next(&unsaved, (void **)&key, (void **)&value)) {
		if (value)
			g_hash_table_insert(notes, g_strdup(key), g_strdup(value));
		else
			g_hash_table_remove(notes, key);
	}
	notes_erase_user(p->ops, notes, user, remember_change, &p->sink);
	if (p->adapter && p->ops->forget)
		p->ops->forget(p->adapter, user);
}

static struct platform *platform_named(struct platform *p, const char *name)
{
	while (p && g_strcmp0(p->ops->name, name) != 0)
		p = p->next;
	return p;
}

/* A request for a platform that is not attached waits for a start at which it is. */
static void meet_request(struct store *store, struct platform *platforms,
                         const struct operator_request *request)
{
	struct platform *home = platform_named(platforms, request->platform);

	if (request->kind == REQUEST_FORGET) {
		store_delete_request(store, request->id);
		for (struct platform *p = platforms; p; p = p->next)
			forget_user(p, request->user);
	} else if (home) {
		store_delete_request(store, request->id);
		with_table(home, request->game,
		           request->kind == REQUEST_END ? end_table : tell_rewound);
	}
}

static void tell_table_is_lost(struct platform *p, const char *channel)
{
	if (g_hash_table_add(p->told_of_restore, g_strdup(channel)))
		p->sink.tell(&p->sink, channel, NULL, "operator.rewound.no_table", NULL);
}

void tell_lost_tables(struct platform *p)
{
	g_auto(GStrv) channels = store_take_lost_tables(p->env.store, p->ops->name);

	for (char **channel = channels; *channel; channel++)
		tell_table_is_lost(p, *channel);
}

void meet_requests(struct operator_watch *watch, struct platform *platforms)
{
	g_autoptr(GArray) requests = store_requests(watch->store);

	watch->requests_due = false;
	if (requests->len > 0)
		main_loop_wake(watch->main_loop);
	for (guint i = 0; i < requests->len; i++)
		meet_request(watch->store, platforms,
		             &g_array_index(requests, struct operator_request, i));
}

/* Those lines were answered before the restore, or were meant for a table that it has undone. */
static bool is_from_before_restore(const struct platform *p, const struct context *ctx)
{
	if (!ctx->line->late || !ctx->line->sent_at)
		return false;
	g_autofree char *note = store_note(p->env.store, p->ops->name, NOTE_RESTORED);
	int64_t restored = note ? g_ascii_strtoll(note, NULL, 10) : 0;

	return ctx->line->sent_at < restored && restored <= ctx->now;
}

bool drop_line(struct platform *p, struct context *ctx)
{
	const struct line *line = ctx->line;
	bool ignored = store_is_ignored(p->env.store, line->user);

	if (!ignored && !is_from_before_restore(p, ctx))
		return false;
	if (line->id)
		store_mark_heard(p->env.store, p->ops->name, line->id, ctx->now);
	/* Where the old database is gone too, only these lines show that there was a table. */
	if (!ignored && line->channel && !ctx->table)
		tell_table_is_lost(p, line->channel);
	return true;
}
