#include "daemon/play/rounds.h"

#include "daemon/play/hosting.h"
#include "daemon/play/opening.h"
#include "daemon/play/subchannel.h"
#include "daemon/play/table_map.h"
#include "engine/json/save.h"
#include "storage/games.h"

char *save_tournament_options(const struct options *options)
{
	struct json_writer w = { 0 };

	jw_object(&w, NULL);
	options_save(&w, options);
	jw_end_object(&w);
	return jw_finish(&w);
}

static bool may_open_tables(struct context *ctx, const struct tournament *t,
                            struct options *options)
{
	json_auto_t *saved = json_loads(t->options, 0, NULL);
	struct error err;

	if (!saved ||
	    !options_load(ctx->env->rulesets, json_object_get(saved, "options"), options, &err) ||
	    (options_map(options) && !chosen_map(ctx, options)))
		return refuse(ctx, "tournament.rules_gone");
	g_strlcpy(options->prefix, ctx->settings.options.prefix, sizeof options->prefix);
	return !ctx->env->ops->open_channel || may_open_subchannel(ctx) ||
	       refuse(ctx, "tournament.no_threads");
}

/* Whether the next round is planned for exactly those who are left. */
static bool plan_holds(const struct tournament *t)
{
	int seated = 0;

	FOR_EACH_TABLE(table, t) {
		for (int i = 0; i < table->count && table->round == t->round + 1; i++) {
			int player = player_with_id(t, table->seats[i].entrant);

			if (player < 0 || entrant_at(t, player)->dropped)
				return false;
			seated++;
		}
	}
	return seated == count_players_left(t);
}

/* Those who are left, by the numbers that the seating gives them. */
struct field_of_players {
	int count;
	int64_t entrants[MOST_ENTRANTS];
};

static void gather_encounters(const struct tournament *t, const struct field_of_players *field,
                              struct encounters *past)
{
	FOR_EACH_TABLE(table, t) {
		int players[LARGEST_TABLE];

		for (int i = 0; i < table->count; i++) {
			players[i] = field->count - 1;
			while (players[i] >= 0 &&
			       field->entrants[players[i]] != table->seats[i].entrant)
				players[i]--;
		}
		encounters_add(past, players, table->count);
	}
}

static void add_table(struct context *ctx, struct tournament *t,
                      const struct tournament_table *table)
{
	g_array_append_vals(t->tables, table, 1);
	store_set_tournament_table(ctx->env->store, t, table);
}

static void plan_rounds(struct context *ctx, struct tournament *t, bool five_fit)
{
	struct encounters *past = arena_own(&ctx->narrator, g_new0(struct encounters, 1));
	struct field_of_players field = { 0 };
	struct seating seating;

	for (guint player = 0; player < t->entrants->len && field.count < MOST_ENTRANTS; player++) {
		if (!entrant_at(t, player)->dropped)
			field.entrants[field.count++] = entrant_at(t, player)->id;
	}
	store_forget_plan(ctx->env->store, t);
	gather_encounters(t, &field, past);
	seat_rounds(&seating, field.count, MIN(t->rounds - t->round, MOST_ROUNDS), five_fit, past,
	            ctx->env->seed ? *ctx->env->seed + t->id : g_random_int());
	for (int round = 0; round < seating.rounds; round++) {
		for (int number = 1; number <= seating.tables; number++) {
			struct tournament_table table = { t->round + 1 + round, number };

			for (int seat = seating.starts[number - 1]; seat < seating.starts[number];
			     seat++)
				table.seats[table.count++].entrant =
					field.entrants[seating.order[round][seat]];
			add_table(ctx, t, &table);
		}
	}
}

static void plan_final(struct context *ctx, struct tournament *t)
{
	const struct standing *ranking = tournament_ranking(&ctx->narrator, t);
	struct tournament_table final = { t->rounds + 1, 1 };

	for (guint place = 0; place < t->entrants->len && final.count < USUAL_TABLE; place++) {
		const struct entrant *entrant = entrant_at(t, ranking[place].player);

		if (!entrant->dropped)
			final.seats[final.count++].entrant = entrant->id;
	}
	add_table(ctx, t, &final);
}

/* Computers take the seats of those who have dropped out, and those that the game needs besides. */
static void fill_seats(struct context *there, const struct tournament *t,
                       struct tournament_table *table)
{
	struct roster *roster = &there->table->roster;

	table->count = CLAMP(table_seats(there).least, table->count, TOURNAMENT_SEATS);
	for (int i = 0; i < table->count; i++) {
		int player = player_with_id(t, table->seats[i].entrant);

		table->seats[i] = (struct tournament_seat){ table->seats[i].entrant };
		if (player >= 0 && !entrant_at(t, player)->dropped) {
			reserve_seat(there, entrant_at(t, player)->user,
			             entrant_at(t, player)->name);
		} else {
			table->seats[i].entrant = 0;
			roster_add_computer(roster, LEVEL_NORMAL);
		}
	}
	context_refresh(there);
}

/* Posts the table's players in the tournament's channel. Returns the same for programs. */
static json_t *announce_table(struct context *there, struct post *post, const struct post *title)
{
	const struct narrator *n = &there->narrator;
	struct list *names = list_new(n);
	json_t *users = json_array();

	for (int seat = 0; seat < n->roster->count; seat++) {
		const char *user = n->roster->seats[seat].user;

		list_add(names, "as_is", USER_NAME("it", *user ? user : NULL, seat_name(n, seat)));
		if (*user)
			json_array_append_new(users, json_string(user));
	}
	say_line(n, post,
	         there->env->ops->open_channel ? "tournament.seats" : "tournament.seats.in_channel",
	         PHRASE("table", title), PHRASE("players", list_commas(names)),
	         QUOTED("channel", there->channel));
	return json_pack("{ss so}", "channel", there->channel, "players", users);
}

/* Where the platform opens none, the table's channel is one that has never had a game. */
static struct context *begin_table(struct context *home, const struct tournament_table *table,
                                   const struct options *options)
{
	enum { LONGEST_STEM = 48 }; /* in characters, so that the name stays a valid id */
	const struct environment *env = home->env;

	if (env->ops->open_channel)
		return begin_subchannel(home, options);
	g_autofree char *stem = g_utf8_substring(
		home->channel, 0, MIN(g_utf8_strlen(home->channel, -1), LONGEST_STEM));
	g_autofree char *first = g_strdup_printf("%s-r%d-t%d", stem, table->round, table->number);
	g_autofree char *name = g_strdup(first);

	for (int again = 2; !is_unused_channel(env, name); again++) {
		g_free(name);
		name = g_strdup_printf("%s-%d", first, again);
	}
	return begin_named_subchannel(home, name, options);
}

static void open_table(struct context *ctx, const struct tournament *t,
                       struct tournament_table *table, const struct options *options,
                       json_t *announced)
{
	struct context *home = context_beside(ctx), *there = begin_table(home, table, options);
	const struct narrator *n = &there->narrator;
	struct post *title = table_title(n, t, table);
	struct post *notice = ctx->env->ops->open_channel ? arena_post(n) : ctx->public;

	there->table->hosted = there->table->in_tournament = true;
	fill_seats(there, t, table);
	table->game = there->table->id;
	table->goal = 2 * (options->points ? options->points : options->rules->points);
	table->scored = false;
	store_set_tournament_table(ctx->env->store, t, table);
	say_line(n, there->public, "tournament.table_opened", PHRASE("table", title),
	         TEXT("game", noun(n, "game", n->rules->name)));
	tell_lobby_rules(there);
	tell_commitment(there);
	json_array_append_new(announced, announce_table(there, notice, title));
	open_subchannel(home, there, post_text(n, title), notice);
	context_end_within(home, ctx);
	context_free(home);
}

/* Opens the present round's table of that number, or all of them for 0. */
static void open_tables(struct context *ctx, struct tournament *t, int number,
                        const struct options *options, struct post *heading)
{
	json_auto_t *data = json_pack("{s[]}", "tables");
	guint first_span;

	post_break(ctx->public);
	post_span(heading, 0)->data = g_strdup("{}"); /* so that it stays a span of its own */
	first_span = ctx->public->spans->len;
	post_append(ctx->public, heading);
	FOR_EACH_TABLE(table, t) {
		if (table->round == t->round && (number == 0 || table->number == number))
			open_table(ctx, t, table, options, json_object_get(data, "tables"));
	}
	g_free(post_span(ctx->public, first_span)->data);
	post_span(ctx->public, first_span)->data = json_dumps(data, JSON_COMPACT);
}

bool begin_next_round(struct context *ctx, struct tournament *t)
{
	struct options options = ctx->settings.options;

	if (!may_open_tables(ctx, t, &options))
		return false;
	if (t->round == t->rounds)
		plan_final(ctx, t);
	else if (!plan_holds(t))
		plan_rounds(ctx, t, seats_for(ctx, &options).most >= LARGEST_TABLE);
	t->round++;
	store_save_progress(ctx->env->store, t);
	open_tables(ctx, t, 0, &options,
	            phrase(&ctx->narrator,
	                   is_in_final(t) ? "tournament.final_begins" : "tournament.round_begins",
	                   NUMBER("round", t->round), NUMBER("rounds", t->rounds)));
	return true;
}

bool replay_table(struct context *ctx, struct tournament *t, struct tournament_table *table)
{
	struct options options = ctx->settings.options;
	bool has_players = false;

	for (int i = 0; i < table->count; i++) {
		int player = player_with_id(t, table->seats[i].entrant);

		has_players |= player >= 0 && !entrant_at(t, player)->dropped;
	}
	if (!has_players)
		return refuse(ctx, "tournament.nobody_to_replay", NUMBER("number", table->number));
	if (!may_open_tables(ctx, t, &options))
		return false;
	open_tables(ctx, t, table->number, &options,
	            phrase(&ctx->narrator, "tournament.replayed",
	                   PHRASE("table", table_title(&ctx->narrator, t, table))));
	return true;
}

void visit_table(struct context *ctx, int64_t game, void (*visit)(struct context *, void *arg),
                 void *arg)
{
	if (ctx->table && ctx->table->id == game) {
		if (table_is_open(ctx->table))
			visit(ctx, arg);
		return;
	}
	struct context *there = context_beside(ctx);

	if (store_is_open_game(ctx->env->store, game) && context_load_table(there, game))
		visit(there, arg);
	context_end_within(there, ctx);
	context_free(there);
}
