#include "daemon/play/voting.h"

#include "daemon/play/absence.h"
#include "daemon/play/clock.h"
#include "daemon/play/ending.h"
#include "daemon/play/restart.h"
#include "daemon/play/vote_texts.h"
#include "daemon/text/word_lists.h"

bool is_playing(const struct context *ctx)
{
	return ctx->seat != NO_SEAT && seat_is_person(&ctx->table->roster.seats[ctx->seat]);
}

unsigned voters(const struct table *t, int seat)
{
	return roster_people(&t->roster) & ~(seat == NO_SEAT ? 0 : seat_bit(seat));
}

bool voters_may_give_away(const struct table *t, int seat)
{
	return __builtin_popcount(voters(t, seat)) >=
	       (seat_is_person(&t->roster.seats[seat]) ? 2 : 1);
}

/* The owner of a seat may give it away, and the opener of a table may take it back to its lobby. */
static bool decides_alone(const struct table *t, const struct vote *vote, int seat)
{
	if (seat == NO_SEAT || t->roster.seats[seat].presence == KICKED)
		return false;
	if (vote->type == VOTE_SUB)
		return seat == vote->seat;
	return vote->type == VOTE_RESTART && t->roster.seats[seat].opened_table;
}

bool has_a_say(const struct context *ctx, const struct vote *vote)
{
	if (g_str_equal(vote->user, ctx->line->user) || vote->type == VOTE_SHELVE)
		return false;
	return ctx->line->moderator || decides_alone(ctx->table, vote, ctx->seat) ||
	       (is_playing(ctx) && ctx->seat != vote->seat);
}

static struct vote new_vote(const struct context *ctx, enum vote_type type, int seat)
{
	return (struct vote){ type, seat, .turn_number = ctx->table->game.turn_number,
		              .opened_at = ctx->now };
}

struct vote *propose(struct context *ctx, enum vote_type type, int seat)
{
	struct vote wanted = new_vote(ctx, type, seat);

	return votes_open(&ctx->table->votes, &wanted);
}

struct vote *propose_as_newcomer(struct context *ctx, enum vote_type type, int seat)
{
	struct vote wanted = new_vote(ctx, type, seat);

	g_strlcpy(wanted.user, ctx->line->user, sizeof wanted.user);
	name_clean(wanted.name, sender_name(ctx));
	return votes_open(&ctx->table->votes, &wanted);
}

/* One player alone unseats another only if that one has held the game up since being warned. */
static bool may_unseat(const struct context *ctx, const struct vote *vote)
{
	const struct table *t = ctx->table;

	return __builtin_popcount(voters(t, vote->seat)) > 1 ||
	       (vote->opened_at && table_waits_for(t) & seat_bit(vote->seat) &&
	        ctx->now - MAX(vote->opened_at, table_idle_since(t)) >= table_patience_ms(t));
}

static bool has_passed(const struct context *ctx, const struct vote *vote)
{
	unsigned needed = voters(ctx->table, vote->seat);

	if (!needed || needed & ~vote->in_favour)
		return false;
	if (vote->seat == NO_SEAT)
		return vote->type != VOTE_SUB && vote->type != VOTE_KICK;
	if (vote->type == VOTE_SUB)
		return voters_may_give_away(ctx->table, vote->seat);
	return vote->type != VOTE_KICK || may_unseat(ctx, vote);
}

static void change_timer(struct context *ctx, int seconds)
{
	struct table *t = ctx->table;

	t->options.timer = seconds;
	reset_clock(ctx);
	t->undoer = NO_SEAT;
	say_line(&ctx->narrator, ctx->public, seconds ? "timer.changed" : "timer.changed.off",
	         TEXT("time", duration_text(&ctx->narrator, seconds)));
}

static void carry_out(struct context *ctx, struct vote *open)
{
	struct vote vote = *open;

	votes_remove(&ctx->table->votes, open);
	post_break(ctx->public);
	if (vote.type == VOTE_ABANDON)
		end_abandoned(ctx);
	else if (vote.type == VOTE_KICK)
		kick_player(ctx, vote.seat);
	else if (vote.type == VOTE_SUB)
		substitute(ctx, vote.seat, vote.user, vote.name);
	else if (vote.type == VOTE_TIMER)
		change_timer(ctx, vote.seconds);
	else
		restart_with(ctx, vote.user, vote.name);
}

bool vote_yes(struct context *ctx, struct vote *vote)
{
	bool enough = ctx->line->moderator || decides_alone(ctx->table, vote, ctx->seat);

	if (!enough && vote->type == VOTE_SUB && !voters_may_give_away(ctx->table, vote->seat))
		return refuse(ctx, "sub.owner_only", SEAT(ctx, "player", vote->seat));
	if (ctx->seat != NO_SEAT)
		vote->in_favour |= seat_bit(ctx->seat);
	if (enough || has_passed(ctx, vote))
		carry_out(ctx, vote);
	else
		tell_vote_so_far(ctx, vote);
	return true;
}

void vote_no(struct context *ctx, struct vote *vote)
{
	say_line(&ctx->narrator, ctx->public, "vote.failed", SENDER(ctx, "player"),
	         PHRASE("matter", vote_matter(&ctx->narrator, vote)));
	votes_remove(&ctx->table->votes, vote);
}

static bool is_asked_to_vote(const struct context *ctx)
{
	const struct votes *all = &ctx->table->votes;

	for (const struct vote *vote = all->open; vote < all->open + all->count; vote++) {
		if (has_a_say(ctx, vote) &&
		    (ctx->seat == NO_SEAT || !(vote->in_favour & seat_bit(ctx->seat))))
			return true;
	}
	return false;
}

static bool is_asked_to_trade(const struct context *ctx)
{
	const struct offers *all = &ctx->table->offers;

	for (const struct offer *offer = all->open; offer < all->open + all->count; offer++) {
		if (is_playing(ctx) && offer_is_for(offer, ctx->seat))
			return true;
	}
	return false;
}

const char *as_answer_to_vote(const struct context *ctx, const char *text)
{
	const struct narrator *n = &ctx->narrator;
	const char *rest = text;

	if (!ctx->table || ctx->table->phase != PHASE_PLAYING || !is_asked_to_vote(ctx))
		return text;
	if (!skip_listed(n->rules, &rest, "words.vote_yes") &&
	    !skip_listed(n->rules, &rest, "words.vote_no"))
		return text;
	skip_words(&rest, narrator_find(n, "words.polite"));
	if (!text_is_blank(rest))
		return text;
	return is_asked_to_trade(ctx) ? "vote" : arena_own(n, g_strconcat("vote ", text, NULL));
}

/* A lone player's wish to unseat the other never passes unless they repeat it. */
static struct vote *first_passed(struct context *ctx)
{
	struct votes *all = &ctx->table->votes;

	for (struct vote *vote = all->open; vote < all->open + all->count; vote++) {
		bool lone = vote->type == VOTE_KICK &&
		            __builtin_popcount(voters(ctx->table, vote->seat)) < 2;

		if (!lone && has_passed(ctx, vote))
			return vote;
	}
	return NULL;
}

void recount_votes(struct context *ctx)
{
	struct vote *vote;

	while (ctx->table && ctx->table->phase == PHASE_PLAYING && (vote = first_passed(ctx)))
		carry_out(ctx, vote);
}
