#include "daemon/play/subchannel.h"

#include "daemon/play/opening.h"
#include "storage/games.h"
#include "storage/subchannels.h"

bool may_open_subchannel(const struct context *ctx)
{
	const struct line *line = ctx->line;

	return ctx->env->ops->open_channel && ctx->channel &&
	       (!line || !line->channel || line->may_open_channel);
}

struct context *begin_named_subchannel(struct context *ctx, const char *channel,
                                       const struct options *options)
{
	struct context *there = context_new(ctx->env, ctx->line, ctx->line_ref);

	store_note_subchannel(ctx->env->store, ctx->env->platform, channel, ctx->home);
	context_enter_channel(there, channel);
	open_lobby(there, options);
	there->table->thread[0] = '\0';
	return there;
}

struct context *begin_subchannel(struct context *ctx, const struct options *options)
{
	g_autofree char *placeholder =
		store_add_subchannel(ctx->env->store, ctx->env->platform, ctx->home);

	return begin_named_subchannel(ctx, placeholder, options);
}

bool is_unused_channel(const struct environment *env, const char *channel)
{
	g_autofree char *parent = store_parent_of(env->store, env->platform, channel);

	return !parent && store_count_games(env->store, env->platform, channel) == 0;
}

static void request_channel(struct context *ctx, struct context *there, const char *name,
                            const struct post *notice)
{
	struct roster *roster = &there->table->roster;
	struct outbox_item *request = outbox_item_new();
	char *users[MAX_SEATS + 1] = { NULL };

	for (int seat = 0, count = 0; seat < roster->count; seat++) {
		if (seat_is_person(&roster->seats[seat]))
			users[count++] = roster->seats[seat].user;
	}
	request->new_channel = new_channel_of(there->channel, name, users);
	post_append(request->post, notice);
	context_add_item(ctx, &(struct address){ ctx->env->platform, false, there->home }, request);
}

void open_subchannel(struct context *ctx, struct context *there, const char *name,
                     const struct post *notice)
{
	if (ctx->env->ops->open_channel)
		request_channel(ctx, there, name, notice);
	name_clean(there->table->channel_name, name);
	context_end_within(there, ctx);
	context_free(there);
}
