/* `!sub`: coming back to one's seat, asking for another's, and agreeing to such a request. */
#include "daemon/commands/shared.h"
#include "daemon/play/absence.h"
#include "daemon/play/arguments.h"
#include "daemon/play/hosting.h"
#include "daemon/play/opening.h"
#include "daemon/play/vote_texts.h"
#include "daemon/play/voting.h"

/* A bit for each open request that `args` could mean, by its seat or by its newcomer. */
static unsigned match_requests(const struct context *ctx, const char *args)
{
	const struct votes *all = &ctx->table->votes;
	unsigned by_seat = 0, by_name = 0;
	int best = 1;

	for (int i = 0; i < all->count; i++) {
		const struct vote *vote = &all->open[i];
		int fit = name_fit(args, vote->user, vote->name);

		if (vote->type != VOTE_SUB || !has_a_say(ctx, vote))
			continue;
		if ((text_is_blank(args) && is_playing(ctx)) ||
		    match_player(&ctx->table->roster, args) == seat_bit(vote->seat))
			by_seat |= 1U << i;
		if (fit > best)
			by_name = 0;
		if (fit >= best)
			by_name |= 1U << i;
		best = MAX(best, fit);
	}
	return by_seat | by_name;
}

static bool ask_which_request(struct context *ctx, unsigned matches)
{
	const struct votes *all = &ctx->table->votes;
	struct list *requests = list_new(&ctx->narrator);

	for (int i = 0; i < all->count; i++) {
		if (matches & 1U << i)
			list_add(requests, "sub.request", SEAT(ctx, "player", all->open[i].seat),
			         QUOTED("newcomer",
			                stranger_name(&ctx->narrator, all->open[i].name)));
	}
	return refuse(ctx, "sub.which_request", PHRASE("requests", list_or(requests)));
}

static bool ask_for_seat(struct context *ctx, int seat)
{
	const struct seat *wanted = &ctx->table->roster.seats[seat];
	bool owner_decides = wanted->user[0] && wanted->presence != KICKED;
	const char *key = "sub.asked.moderator";

	if (ctx->line->moderator) {
		substitute(ctx, seat, ctx->line->user, sender_name(ctx));
		return true;
	}
	if (voters_may_give_away(ctx->table, seat))
		key = owner_decides ? "sub.asked.owner_or_table" : "sub.asked.table";
	else if (owner_decides)
		key = "sub.asked.owner";
	tell_vote(ctx, key, propose_as_newcomer(ctx, VOTE_SUB, seat));
	return true;
}

static bool read_wanted_seat(struct context *ctx, const char *args, int *seat)
{
	const struct roster *roster = &ctx->table->roster;
	unsigned vacant = (seat_bit(roster->count) - 1) & ~roster_people(roster);

	if (!text_is_blank(args) || match_player(roster, args))
		return read_player(ctx, args, seat);
	*seat = g_bit_nth_lsf(vacant, -1);
	return __builtin_popcount(vacant) == 1 ||
	       refuse(ctx, "sub.which_seat",
	              PHRASE("players", list_or(seat_list(&ctx->narrator, vacant ? vacant : ~0U))));
}

static bool run_sub(struct context *ctx, const char *args)
{
	const struct seat *seats = ctx->table->roster.seats;
	int seat = ctx->seat;
	unsigned requests = match_requests(ctx, args);

	if (__builtin_popcount(requests) > 1)
		return ask_which_request(ctx, requests);
	if (requests)
		return vote_yes(ctx, &ctx->table->votes.open[g_bit_nth_lsf(requests, -1)]);
	if (is_playing(ctx))
		return refuse(ctx, "sub.nobody_asked", SENDER(ctx, "player"));
	if (seat != NO_SEAT && seats[seat].presence != KICKED) {
		substitute(ctx, seat, ctx->line->user, seats[seat].name);
		return true;
	}
	if (!tournament_allows(ctx))
		return false;
	if (seat == NO_SEAT && (!read_wanted_seat(ctx, args, &seat) || !may_take_a_seat(ctx)))
		return false;
	return ask_for_seat(ctx, seat);
}

const struct command command_sub = {
	.name = "sub",
	.group = GROUP_TABLE,
	.needs = NEEDS_GAME,
	.run = run_sub,
};
