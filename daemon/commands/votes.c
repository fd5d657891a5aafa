#include "daemon/commands/votes.h"

bool is_playing(const struct context *ctx)
{
	return ctx->seat != NO_SEAT && seat_is_person(&ctx->table->roster.seats[ctx->seat]);
}

unsigned voters(const struct context *ctx, int seat)
{
	return roster_people(&ctx->table->roster) & ~(seat == NO_SEAT ? 0 : seat_bit(seat));
}

struct vote *propose(struct context *ctx, enum vote_type type, int seat)
{
	struct vote wanted = { type, seat, .turn_number = ctx->table->game.turn_number };

	if (type == VOTE_SUB) {
		g_strlcpy(wanted.user, ctx->line->user, sizeof wanted.user);
		name_clean(wanted.name, sender_name(ctx));
	}
	return votes_open(&ctx->table->votes, &wanted);
}

static unsigned missing_ayes(const struct context *ctx, const struct vote *vote)
{
	return voters(ctx, vote->seat) & ~vote->in_favour;
}

bool cast_vote(struct context *ctx, struct vote *vote)
{
	vote->in_favour |= seat_bit(ctx->seat);
	return !missing_ayes(ctx, vote);
}

/* What to type after the command: the seat, or the newcomer if several ask for that seat. */
static const char *vote_word(const struct context *ctx, const struct vote *vote)
{
	const struct votes *all = &ctx->table->votes;

	for (const struct vote *m = all->open; m < all->open + all->count; m++) {
		if (m != vote && m->type == vote->type && m->seat == vote->seat)
			return vote->name;
	}
	return player_word(&ctx->narrator, MAX(vote->seat, 0));
}

bool tell_vote(struct context *ctx, const char *key, const struct vote *vote)
{
	const struct narrator *n = &ctx->narrator;

	say_line(n, ctx->public, key, SENDER(ctx, "player"), SEAT(ctx, "other", MAX(vote->seat, 0)),
	         QUOTED("whom", vote_word(ctx, vote)),
	         QUOTED("newcomer", stranger_name(n, vote->name)),
	         PHRASE("voters", list_and(seat_list(n, missing_ayes(ctx, vote)))));
	return true;
}
