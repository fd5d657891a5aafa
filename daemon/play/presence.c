#include "daemon/play/presence.h"

#include "daemon/play/absence.h"
#include "daemon/play/command.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/scores.h"

void note_presence(struct context *ctx)
{
	const struct line *line = ctx->line;
	struct table *t = ctx->table;
	char name[NAME_BYTES];

	if (line->channel)
		rename_scores(ctx);
	if (table_is_open(t) && line->channel)
		t->unreachable = false;
	if (!table_is_open(t) || ctx->seat == NO_SEAT)
		return;
	if (line->channel) {
		name_clean(name, line->name ? line->name : "");
		if (*name)
			g_strlcpy(t->roster.seats[ctx->seat].name, name, NAME_BYTES);
	}
	/* A late line may have been typed before its sender left. */
	if (line->channel && !line->late)
		rejoin_channel(ctx, ctx->seat);
	if (t->phase == PHASE_PLAYING && !t->unreachable)
		wake_table(ctx);
	if (t->phase == PHASE_PLAYING)
		note_speaker(ctx);
	ctx->typed_blind = line->late && line->sent_at < t->blind_before;
}

/* The table follows its players into a thread when they play there, but not when they only look. */
void note_change(struct context *ctx)
{
	const struct line *line = ctx->line;
	struct table *t = ctx->table;

	if (ctx->seat == NO_SEAT)
		return;
	if (line->channel)
		g_strlcpy(t->thread, line->thread ? line->thread : "", sizeof t->thread);
	t->roster.seats[ctx->seat].uses_buttons = ctx->narrator.by_buttons;
	if (ctx->command->needs != NEEDS_PLAY)
		return;
	t->roster.seats[ctx->seat].moved_at = ctx->now;
	t->roster.seats[ctx->seat].yet_to_move = t->roster.seats[ctx->seat].unasked = false;
	for (int i = t->votes.count - 1; i >= 0; i--) {
		if (t->votes.open[i].type == VOTE_RESTART)
			votes_remove(&t->votes, &t->votes.open[i]);
	}
}
