#include "daemon/play/checkpoint.h"

struct checkpoint {
	struct context copy; /* it owns its `table`, `saved` and `items`, and borrows the rest */
};

static GArray *copy_items(const GArray *items)
{
	GArray *copies = addressed_items_new();

	for (guint i = 0; i < items->len; i++) {
		struct addressed_item copy = g_array_index(items, struct addressed_item, i);

		copy.item = outbox_item_copy(copy.item);
		g_array_append_val(copies, copy);
	}
	return copies;
}

static void free_copied_members(struct context *ctx)
{
	g_free(ctx->table);
	g_free(ctx->saved);
	g_array_unref(ctx->items);
}

struct checkpoint *checkpoint_new(struct context *ctx)
{
	struct checkpoint *checkpoint = g_new(struct checkpoint, 1);

	checkpoint->copy = *ctx;
	checkpoint->copy.table = g_memdup2(ctx->table, sizeof *ctx->table);
	checkpoint->copy.saved = g_strdup(ctx->saved);
	checkpoint->copy.items = copy_items(ctx->items);
	store_begin_savepoint(ctx->env->store);
	return checkpoint;
}

void checkpoint_keep_changes(struct checkpoint *checkpoint, struct context *ctx)
{
	store_end_savepoint(ctx->env->store, true);
	free_copied_members(&checkpoint->copy);
	g_free(checkpoint);
}

void checkpoint_undo_changes(struct checkpoint *checkpoint, struct context *ctx)
{
	struct context refused = *ctx;

	store_end_savepoint(ctx->env->store, false);
	*ctx = checkpoint->copy;
	ctx->narrator = refused.narrator;
	ctx->command = refused.command;
	ctx->refusal_is_secret = refused.refusal_is_secret;
	ctx->asked = refused.asked;
	ctx->spending.record_lines = refused.spending.record_lines;
	ctx->public = channel_item(ctx)->post;
	context_refresh(ctx);
	if (refused.damaged_game != ctx->damaged_game)
		context_set_aside(ctx, refused.damaged_game);
	free_copied_members(&refused);
	g_free(checkpoint);
}
