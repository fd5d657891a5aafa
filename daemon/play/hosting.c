#include "daemon/play/hosting.h"

#include "daemon/play/absence.h"
#include "daemon/play/ending.h"
#include "daemon/play/opening.h"
#include "daemon/play/suggest.h"
#include "daemon/play/table_map.h"
#include "storage/games.h"

void unconfirm_seat(struct context *ctx, int seat)
{
	struct table *t = ctx->table;

	t->roster.seats[seat].unasked = true;
	t->roster.seats[seat].membership = LEFT_CHANNEL;
	store_seat(ctx->env->store, t->id, t->roster.seats[seat].user, false);
	t->stamp++;
}

void reserve_seat(struct context *ctx, const char *user, const char *name)
{
	unconfirm_seat(ctx, seat_person(ctx, user, name));
}

static unsigned unconfirmed(const struct table *t)
{
	unsigned seats = 0;

	for (int seat = 0; seat < t->roster.count; seat++)
		seats |= t->roster.seats[seat].unasked ? seat_bit(seat) : 0;
	return seats & roster_people(&t->roster);
}

void tell_who_must_confirm(struct context *ctx, struct post *post)
{
	const struct narrator *n = &ctx->narrator;
	const struct table *t = ctx->table;
	int missing = table_seats(ctx).least - t->roster.count;
	struct list *awaited = list_new(n);

	for (int seat = 0; seat < t->roster.count; seat++) {
		if (unconfirmed(t) & seat_bit(seat))
			list_add(awaited, "as_is",
			         MENTION("it", t->roster.seats[seat].user, seat_name(n, seat)));
	}
	if (missing > 0)
		say_line(n, post, "host.needs_more", NUMBER("count", missing));
	else
		say_line(n, post, unconfirmed(t) ? "host.starts_when_confirmed" : "host.ready");
	if (unconfirmed(t))
		say_line(n, post, "host.confirm", PHRASE("players", list_and(awaited)));
	suggest_commands(ctx, post, unconfirmed(t) ? "join" : "start");
}

bool has_anyone_confirmed(const struct table *t)
{
	return unconfirmed(t) != roster_people(&t->roster);
}

void forfeit_reserved_seat(struct context *ctx, int seat)
{
	unconfirm_seat(ctx, seat);
	ctx->table->roster.seats[seat].presence = KICKED;
	if (!roster_people(&ctx->table->roster)) {
		announce(ctx, "lobby.emptied");
		close_lobby(ctx);
		return;
	}
	announce(ctx, "absence.computer_plays.tournament");
	start_if_all_confirmed(ctx);
}

void start_hosted_game(struct context *ctx)
{
	struct table *t = ctx->table;
	unsigned absent = has_anyone_confirmed(t) ? unconfirmed(t) : 0;

	if (absent)
		say_line(&ctx->narrator, ctx->public, "host.stand_ins",
		         PHRASE("players", list_and(seat_list(&ctx->narrator, absent))));
	for (int seat = 0; seat < t->roster.count; seat++) {
		if (absent & seat_bit(seat))
			t->roster.seats[seat].presence = AWAY;
		else if (seat_is_person(&t->roster.seats[seat]))
			rejoin_channel(ctx, seat);
	}
	start_game(ctx);
}

void start_if_all_confirmed(struct context *ctx)
{
	const struct table *t = ctx->table;

	if (t->hosted && !unconfirmed(t) && t->roster.count >= table_seats(ctx).least)
		start_hosted_game(ctx);
}

bool host_allows(struct context *ctx)
{
	return !ctx->table->hosted || ctx->line->moderator || refuse(ctx, "host.moderators_only");
}

bool tournament_allows(struct context *ctx)
{
	return !ctx->table->in_tournament || host_allows(ctx);
}
