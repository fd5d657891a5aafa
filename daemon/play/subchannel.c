#include "daemon/play/subchannel.h"

#include "daemon/play/opening.h"
#include "storage/subchannels.h"

bool may_open_subchannel(const struct context *ctx)
{
	const struct line *line = ctx->line;

	return ctx->env->ops->open_channel && ctx->channel &&
	       (!line || !line->channel || line->may_open_channel);
}

struct context *begin_subchannel(struct context *ctx, const struct options *options)
{
	const struct environment *env = ctx->env;
	struct context *there = context_new(env, ctx->line, ctx->line_ref);
	g_autofree char *placeholder = store_add_subchannel(
		env->store, env->platform, ctx->parent ? ctx->parent : ctx->channel);

	context_enter_channel(there, placeholder);
	open_lobby(there, options);
	there->table->thread[0] = '\0';
	return there;
}

void open_subchannel(struct context *ctx, struct context *there, const char *name,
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
	name_clean(there->table->channel_name, name);
	context_end_within(there, ctx);
	context_free(there);
}
