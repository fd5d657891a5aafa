#include "daemon/play/vote_texts.h"

#include <string.h>

#include "daemon/play/sections.h"
#include "daemon/play/suggest.h"
#include "daemon/play/voting.h"

static const char *timer_text(const struct narrator *n, int seconds)
{
	return seconds ? duration_text(n, seconds) : plain(n, "timer.none");
}

struct post *vote_matter(const struct narrator *n, const struct vote *vote)
{
	const char *key = key_of(n, "matter", vote_type_names[vote->type]);

	return phrase(n, version_of(n, key, vote->user[0] ? "newcomer" : NULL),
	              PLAYER(n, "other", MAX(vote->seat, 0)),
	              QUOTED("newcomer", stranger_name(n, vote->name)),
	              TEXT("time", timer_text(n, vote->seconds)));
}

static bool has_rival(const struct votes *all, const struct vote *vote)
{
	for (const struct vote *other = all->open; other < all->open + all->count; other++) {
		if (other != vote && other->type == vote->type && other->seat == vote->seat)
			return true;
	}
	return false;
}

/* The seat, or else the newcomer if several ask for the same thing. */
static const char *subject_word(const struct context *ctx, const struct vote *vote)
{
	if (vote->seat == NO_SEAT || has_rival(&ctx->table->votes, vote))
		return vote->name;
	return player_word(&ctx->narrator, vote->seat);
}

/* What to type after `!vote yes` to mean this vote and no other: "kick red". */
static const char *spell_vote(const struct context *ctx, const struct vote *vote)
{
	char *text = g_strjoin(" ", vote_type_names[vote->type], subject_word(ctx, vote), NULL);

	return g_strchomp(arena_own(&ctx->narrator, text));
}

static struct post *missing_voters(const struct context *ctx, const struct vote *vote)
{
	return list_and(
		seat_list(&ctx->narrator, voters(ctx->table, vote->seat) & ~vote->in_favour));
}

static void suggest_answer(struct context *ctx, const struct vote *vote, const char *answer)
{
	const struct narrator *n = &ctx->narrator;
	g_autofree char *command = g_strjoin(" ", "vote", answer, spell_vote(ctx, vote), NULL);

	/* A long name would not fit in a button, and typing still works. */
	if (strlen(command) <= 64)
		suggest(ctx, ctx->public, noun(n, "button.vote", answer), NULL, command);
}

void tell_vote(struct context *ctx, const char *key, const struct vote *vote)
{
	const struct narrator *n = &ctx->narrator;

	begin_section(ctx, ABOUT_VOTE);
	say_line(n, ctx->public, key, SENDER(ctx, "player"), SEAT(ctx, "other", MAX(vote->seat, 0)),
	         QUOTED("whom", subject_word(ctx, vote)),
	         QUOTED("newcomer", stranger_name(n, vote->name)),
	         TEXT("time", timer_text(n, vote->seconds)),
	         PHRASE("voters", missing_voters(ctx, vote)));
	suggest_answer(ctx, vote, "yes");
	suggest_answer(ctx, vote, "no");
	begin_section(ctx, ABOUT_TABLE);
}

static void warn_of_lone_kick(struct context *ctx, const struct vote *vote)
{
	const struct narrator *n = &ctx->narrator;
	const struct table *t = ctx->table;
	int64_t left_ms =
		MAX(vote->opened_at, table_idle_since(t)) + table_patience_ms(t) - ctx->now;

	say_line(n, ctx->public, "kick.alone",
	         MENTION("other", t->roster.seats[vote->seat].user, seat_name(n, vote->seat)),
	         QUOTED("whom", player_word(n, vote->seat)),
	         TEXT("time",
	              duration_text(n, (left_ms > 0 ? left_ms : table_patience_ms(t)) / 1000)));
}

void tell_vote_so_far(struct context *ctx, const struct vote *vote)
{
	if (vote->type == VOTE_KICK && __builtin_popcount(voters(ctx->table, vote->seat)) < 2)
		warn_of_lone_kick(ctx, vote);
	else
		tell_vote(ctx, key_of(&ctx->narrator, vote_type_names[vote->type], "vote"), vote);
}

void tell_open_votes(struct context *ctx, struct post *post)
{
	const struct narrator *n = &ctx->narrator;
	const struct votes *all = &ctx->table->votes;

	for (const struct vote *vote = all->open; vote < all->open + all->count; vote++) {
		say_line(n, post, version_of(n, "vote.open", vote_type_names[vote->type]),
		         PHRASE("matter", vote_matter(n, vote)),
		         QUOTED("vote", spell_vote(ctx, vote)));
	}
}
