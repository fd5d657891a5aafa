#include "daemon/play/tournament.h"

#include "daemon/table/results.h"

_Static_assert((int)TOURNAMENT_SEATS == (int)LARGEST_TABLE,
               "a stored table must hold a seated one");

struct tournament *load_tournament(const struct context *ctx)
{
	return store_load_tournament(ctx->env->store, ctx->env->platform, ctx->home);
}

int player_with_id(const struct tournament *t, int64_t entrant)
{
	int player = (int)t->entrants->len - 1;

	while (player >= 0 && entrant_at(t, player)->id != entrant)
		player--;
	return player;
}

int player_of_user(const struct tournament *t, const char *user)
{
	int player = (int)t->entrants->len - 1;

	while (player >= 0 && !g_str_equal(entrant_at(t, player)->user, user))
		player--;
	return player;
}

int count_players_left(const struct tournament *t)
{
	int count = 0;

	for (guint player = 0; player < t->entrants->len; player++)
		count += !entrant_at(t, player)->dropped;
	return count;
}

bool is_in_final(const struct tournament *t)
{
	return t->round > t->rounds;
}

bool tournament_is_over(const struct tournament *t)
{
	return t->cancelled ||
	       (is_in_final(t) && t->tables->len > 0 && table_at(t, t->tables->len - 1)->scored);
}

struct post *table_title(const struct narrator *n, const struct tournament *t,
                         const struct tournament_table *table)
{
	return phrase(n, table->round > t->rounds ? "tournament.final" : "tournament.table",
	              NUMBER("round", table->round), NUMBER("table", table->number));
}

struct list *unscored_tables(const struct narrator *n, const struct tournament *t)
{
	struct list *numbers = list_new(n);

	FOR_EACH_TABLE(table, t) {
		if (table->round == t->round && !table->scored)
			list_add(numbers, "as_is", NUMBER("it", table->number));
	}
	return numbers;
}

static struct played_table as_played(const struct tournament *t,
                                     const struct tournament_table *table)
{
	struct played_table played = { table->count, table->goal };

	for (int i = 0; i < table->count; i++) {
		const struct tournament_seat *seat = &table->seats[i];

		played.seats[i] =
			(struct played_seat){ player_with_id(t, seat->entrant), seat->half_points,
			                      seat->won, seat->forfeited };
	}
	return played;
}

struct standing *tournament_ranking(const struct narrator *n, const struct tournament *t)
{
	struct standing *ranking = arena_own(n, g_new(struct standing, t->entrants->len + 1));
	struct played_table *played = arena_own(n, g_new(struct played_table, t->tables->len + 1));
	struct played_table final = { 0 };
	int count = 0;

	FOR_EACH_TABLE(table, t) {
		if (table->scored && table->round > t->rounds)
			final = as_played(t, table);
		else if (table->scored)
			played[count++] = as_played(t, table);
	}
	rank_players(ranking, t->entrants->len, played, count);
	rank_by_final(ranking, t->entrants->len, &final);
	return ranking;
}

/* The game's seat that `user` began in, and that is not yet `taken`. Computers have no user. */
static int seat_begun_by(const struct results *results, const char *user, unsigned taken)
{
	for (int seat = 0; seat < results->count; seat++) {
		if (!(taken & seat_bit(seat)) && g_str_equal(results->seats[seat].user, user))
			return seat;
	}
	return NO_SEAT;
}

/* Someone who was added by a mention may have had no name until they played. */
static void update_name(struct context *ctx, const struct tournament *t, int player,
                        const char *name)
{
	struct entrant *entrant = entrant_at(t, player);

	g_free(entrant->name);
	entrant->name = g_strdup(name);
	store_set_entrant(ctx->env->store, t, entrant);
}

void score_table(struct context *ctx, const struct tournament *t, struct tournament_table *table,
                 const struct table *game, int winner)
{
	struct results results =
		table_has_game(game) ? table_results(game, winner) : (struct results){ 0 };
	unsigned taken = 0;

	for (struct tournament_seat *s = table->seats; s < table->seats + table->count; s++) {
		int player = player_with_id(t, s->entrant);
		int seat = seat_begun_by(&results, player >= 0 ? entrant_at(t, player)->user : "",
		                         taken);

		*s = (struct tournament_seat){ s->entrant, .forfeited = true };
		if (seat == NO_SEAT)
			continue;
		if (player >= 0)
			update_name(ctx, t, player, results.seats[seat].name);
		taken |= seat_bit(seat);
		s->half_points = game_half_points(&game->game, seat);
		s->forfeited = !results.seats[seat].stayed || !results.seats[seat].counts;
		s->won = seat == winner && !s->forfeited;
		table->goal = 2 * game_points_to_win(&game->game);
	}
	table->scored = true;
	store_set_tournament_table(ctx->env->store, t, table);
}

static void tell_what_follows(const struct narrator *n, struct post *post,
                              const struct tournament *t)
{
	if (list_length(unscored_tables(n, t)) > 0 || t->entrants->len == 0)
		return;
	if (is_in_final(t))
		say_line(n, post, "tournament.won",
		         ENTRANT("player", entrant_at(t, tournament_ranking(n, t)->player)));
	else
		say_line(n, post,
		         t->round == t->rounds ? "tournament.round_over.last"
		                               : "tournament.round_over",
		         NUMBER("round", t->round));
}

void tell_table_result(const struct narrator *n, struct post *post, const struct tournament *t,
                       const struct tournament_table *table)
{
	struct list *seats = list_new(n);

	for (const struct tournament_seat *s = table->seats; s < table->seats + table->count; s++) {
		int player = player_with_id(t, s->entrant);

		if (player >= 0)
			list_add(
				seats,
				s->forfeited ? "tournament.forfeited"
				: s->won     ? "results.winner"
					     : "results.player",
				ENTRANT("player", entrant_at(t, player)),
				TEXT("points", points_figure(n, MIN(s->half_points, table->goal))));
	}
	say_line(n, post, "tournament.result", PHRASE("table", table_title(n, t, table)),
	         PHRASE("players", list_commas(seats)));
	tell_what_follows(n, post, t);
}

struct post *post_for_home(struct context *ctx)
{
	if (!ctx->parent)
		return ctx->public;
	struct outbox_item *item = outbox_item_new();

	context_add_item(ctx, &(struct address){ ctx->env->platform, false, ctx->home }, item);
	return item->post;
}

void report_to_tournament(struct context *ctx, bool decided)
{
	const struct narrator *n = &ctx->narrator;
	g_autoptr(tournament) t = ctx->table->in_tournament ? load_tournament(ctx) : NULL;

	if (!t)
		return;
	FOR_EACH_TABLE(table, t) {
		if (table->game != ctx->table->id || table->scored)
			continue;
		if (!decided) {
			say_line(n, post_for_home(ctx), "tournament.no_result",
			         PHRASE("table", table_title(n, t, table)),
			         NUMBER("number", table->number));
			continue;
		}
		score_table(ctx, t, table, ctx->table, table_winner(ctx->table));
		tell_table_result(n, post_for_home(ctx), t, table);
	}
}
