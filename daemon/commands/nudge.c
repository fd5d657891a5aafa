/* `!nudge`: pings whoever the table waits for, but not often. */
#include "daemon/commands/shared.h"
#include "daemon/narration/prompts.h"
#include "daemon/play/arguments.h"
#include "daemon/play/time_off.h"
#include "daemon/play/voting.h"
#include "daemon/play/waiting.h"

/* The pause after a nudge doubles with each one that brings no move. */
enum { FIRST_PAUSE_MS = 5 * 60 * 1000, MOST_DOUBLINGS = 8 };

static int64_t ms_until_next_nudge(const struct context *ctx)
{
	const struct table *t = ctx->table;
	int64_t pause = (int64_t)FIRST_PAUSE_MS << CLAMP(t->nudges - 1, 0, MOST_DOUBLINGS);

	return MIN(t->nudged_at + pause - ctx->now, pause);
}

static bool nudge(struct context *ctx, int seat)
{
	const struct narrator *n = &ctx->narrator;
	const char *user = ctx->table->roster.seats[seat].user;
	int64_t back = time_off_ends(ctx, user);

	if (back)
		return refuse(ctx, "nudge.time_off", SEAT(ctx, "player", seat),
		              TEXT("time", duration_text(n, (back - ctx->now) / 1000)));
	say_line(n, ctx->public, "nudge.done", MENTION("other", user, seat_name(n, seat)),
	         SENDER(ctx, "player"), PHRASE("task", task_phrase(n, seat)));
	remind_in_private(ctx, seat);
	return true;
}

static bool run_nudge(struct context *ctx, const char *args)
{
	struct table *t = ctx->table;
	unsigned seats = table_waits_for(t) & voters(t, ctx->seat);
	int named = NO_SEAT, nudged = 0;

	if (!text_is_blank(args) && !read_player(ctx, args, &named))
		return false;
	if (named != NO_SEAT)
		seats &= seat_bit(named);
	if (!seats) {
		refuse(ctx, "nudge.not_waited_for");
		tell_waiting(&ctx->narrator, ctx->refusal);
		return false;
	}
	if (ms_until_next_nudge(ctx) > 0)
		return refuse(ctx, "nudge.too_soon",
		              TEXT("time", duration_text(&ctx->narrator,
		                                         (ms_until_next_nudge(ctx) + 999) / 1000)));
	for (int seat = 0; seat < t->roster.count; seat++)
		nudged += seats & seat_bit(seat) && nudge(ctx, seat);
	t->nudges = t->nudged_at >= t->moved_at ? t->nudges + 1 : 1;
	t->nudged_at = ctx->now;
	return nudged > 0;
}

const struct command command_nudge = {
	.name = "nudge",
	.group = GROUP_TABLE,
	.needs = NEEDS_PLAY,
	.run = run_nudge,
};
