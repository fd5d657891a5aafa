/* `!tournament join`, `leave`, `add` and `drop`: who takes part. */
#include "daemon/commands/tournament.h"
#include "daemon/commands/users.h"
#include "daemon/parse/players.h"
#include "daemon/play/absence.h"

struct entrant *read_entrant(struct context *ctx, const struct tournament *t, const char *text)
{
	struct entrant *found = NULL;
	int best = 0;

	for (guint player = 0; player < t->entrants->len; player++) {
		struct entrant *entrant = entrant_at(t, player);
		int fit = name_fit(text, entrant->user, entrant->name);

		if (fit > 0 && fit >= best)
			found = fit > best ? entrant : NULL;
		best = MAX(best, fit);
	}
	if (!found)
		refuse(ctx, best > 0 ? "stats.unclear" : "tournament.no_such_player");
	return found;
}

static bool enter(struct context *ctx, struct tournament *t, struct user user)
{
	int player = player_of_user(t, user.id);
	char name[NAME_BYTES];
	struct entrant entrant = { .user = (char *)user.id, .name = name };

	name_clean(name, player >= 0 ? entrant_at(t, player)->name : user.name);
	if (player >= 0 && !entrant_at(t, player)->dropped)
		return refuse(ctx, "tournament.entered_already", ENTRANT("player", &entrant));
	if (player < 0 && t->entrants->len >= MOST_ENTRANTS)
		return refuse(ctx, "tournament.full", NUMBER("most", MOST_ENTRANTS));
	store_set_entrant(ctx->env->store, t, &entrant);
	say_line(&ctx->narrator, ctx->public,
	         t->round == 0 ? "tournament.joined" : "tournament.added",
	         ENTRANT("player", &entrant), NUMBER("count", count_players_left(t) + 1));
	return true;
}

bool join_tournament(struct context *ctx, struct tournament *t, const char *args)
{
	if (!ctx->line->channel)
		return refuse(ctx, "need.channel");
	if (t->round > 0)
		return refuse(ctx, "tournament.has_begun");
	return enter(ctx, t, (struct user){ ctx->line->user, sender_name(ctx) });
}

bool add_entrant(struct context *ctx, struct tournament *t, const char *args)
{
	struct user user;

	if (!*args)
		return refuse(ctx, "tournament.usage");
	if (is_in_final(t))
		return refuse(ctx, "tournament.no_round_left");
	return read_user(ctx, args, &user) && enter(ctx, t, user);
}

static void give_up_seat(struct context *there, void *user)
{
	int seat = roster_find(&there->table->roster, user);

	if (seat == NO_SEAT || there->table->roster.seats[seat].presence == KICKED)
		return;
	say_line(&there->narrator, there->public, "leave.left", SEAT(there, "player", seat));
	vacate_seat(there, seat, KICKED);
}

static bool drop(struct context *ctx, struct tournament *t, struct entrant *entrant)
{
	if (entrant->dropped)
		return refuse(ctx, "tournament.out_already", ENTRANT("player", entrant));
	entrant->dropped = true;
	if (t->round == 0)
		store_delete_entrant(ctx->env->store, entrant);
	else
		store_set_entrant(ctx->env->store, t, entrant);
	say_line(&ctx->narrator, ctx->public, "tournament.left", ENTRANT("player", entrant),
	         NUMBER("count", count_players_left(t)));
	FOR_EACH_TABLE(table, t) {
		for (int i = 0; i < table->count && table->round == t->round; i++) {
			if (table->seats[i].entrant == entrant->id)
				visit_table(ctx, table->game, give_up_seat, entrant->user);
		}
	}
	return true;
}

bool leave_tournament(struct context *ctx, struct tournament *t, const char *args)
{
	int player = player_of_user(t, ctx->line->user);

	if (player < 0)
		return refuse(ctx, "tournament.not_entered", SENDER(ctx, "player"));
	return drop(ctx, t, entrant_at(t, player));
}

bool drop_entrant(struct context *ctx, struct tournament *t, const char *args)
{
	struct entrant *entrant = read_entrant(ctx, t, args);

	return entrant && drop(ctx, t, entrant);
}
