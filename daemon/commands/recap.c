/* `!recap`: the charts of the running game, or of one that has ended here. */
#include "daemon/play/recap.h"

#include "daemon/commands/shared.h"

static bool run_recap(struct context *ctx, const char *args)
{
	int64_t number;
	bool in_words;

	if (!read_number_and_text(ctx, args, &number, &in_words))
		return false;
	const struct table *t = game_to_look_back_at(ctx, number);

	if (!t || tell_if_too_early(ctx, t) || ctx->is_trial)
		return t != NULL;
	struct scene *scene = recap_scene(ctx, t);
	const char *over = number < 0 ? "recap.last" : "recap.number";

	if (!scene)
		return refuse(ctx, "recap.unreadable");
	reply_with_scene(ctx,
	                 phrase(&ctx->narrator, table_is_open(t) ? "recap.running" : over,
	                        NUMBER("number", t->id)),
	                 scene, in_words);
	return true;
}

const struct command command_recap = {
	.name = "recap",
	.group = GROUP_LOOKING,
	.needs = NEEDS_CHANNEL,
	.run = run_recap,
};
