/* `!vote`: answers one of the table's open votes, or lists them. */
#include "daemon/commands/shared.h"
#include "daemon/parse/players.h"
#include "daemon/play/vote_texts.h"
#include "daemon/play/voting.h"
#include "daemon/text/word_lists.h"

/* `words` may name the vote's type, and then its seat or its newcomer. */
static bool is_meant(const struct context *ctx, const struct vote *vote, const char *words)
{
	skip_phrase(&words, vote_type_names[vote->type]);
	return text_is_blank(words) || name_fit(words, vote->user, vote->name) ||
	       (vote->seat != NO_SEAT &&
	        match_player(&ctx->table->roster, words) == seat_bit(vote->seat));
}

/* Returns NULL once it has refused. One that the sender has yet to answer beats the others. */
static struct vote *read_vote(struct context *ctx, const char *words)
{
	struct votes *all = &ctx->table->votes;
	unsigned meant = 0, unanswered = 0;

	for (int i = 0; i < all->count; i++) {
		if (!has_a_say(ctx, &all->open[i]) || !is_meant(ctx, &all->open[i], words))
			continue;
		meant |= 1U << i;
		if (ctx->seat == NO_SEAT || !(all->open[i].in_favour & seat_bit(ctx->seat)))
			unanswered |= 1U << i;
	}
	if (__builtin_popcount(unanswered) == 1)
		meant = unanswered;
	if (__builtin_popcount(meant) == 1)
		return &all->open[g_bit_nth_lsf(meant, -1)];
	refuse(ctx, meant ? "vote.which" : "vote.none_for_you", SENDER(ctx, "player"));
	if (meant)
		tell_open_votes(ctx, ctx->refusal);
	return NULL;
}

static bool run_vote(struct context *ctx, const char *args)
{
	bool yes = skip_listed(ctx->narrator.rules, &args, "words.vote_yes");
	bool no = !yes && skip_listed(ctx->narrator.rules, &args, "words.vote_no");

	if (ctx->table->votes.count == 0)
		return refuse(ctx, "vote.none_open");
	if (!yes && !no && !text_is_blank(args))
		return refuse_usage(ctx);
	if (!yes && !no) {
		tell_open_votes(ctx, reply_item(ctx)->post);
		if (ctx->table->offers.count > 0)
			reply(ctx, "vote.or_offer");
		return true;
	}
	struct vote *vote = read_vote(ctx, args);

	if (vote && no)
		vote_no(ctx, vote);
	return vote && (no || vote_yes(ctx, vote));
}

const struct command command_vote = {
	.name = "vote",
	.group = GROUP_TABLE,
	.needs = NEEDS_GAME,
	.run = run_vote,
};
