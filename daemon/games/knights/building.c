/* `!wall`, `!improve` and `!barbarians`. */
#include "daemon/games/knights/commands.h"
#include "daemon/games/knights/reports.h"

const struct command command_wall = {
	.name = "wall",
	.answer = "corner",
	.verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_at_corner,
	.move = &move_wall,
	.spell = spell_place,
	.where = where_sites,
};

static const char *label_level(const struct narrator *n, const struct move *m)
{
	enum track track = KNIGHTS_MOVE(m)->track;

	return post_text(n, next_level_phrase(n, m->seat, track));
}

const struct command command_improve = {
	.name = "improve",
	.answer = "track",
	.verb = "build",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_with_track,
	.move = &move_improve,
	.spell = spell_track,
	.label = label_level,
};

static bool run_barbarians(struct context *ctx, const char *args)
{
	tell_barbarians(&ctx->narrator, reply_item(ctx)->post);
	return true;
}

const struct command command_barbarians = {
	.name = "barbarians",
	.group = GROUP_LOOKING,
	.needs = NEEDS_GAME,
	.run = run_barbarians,
};
