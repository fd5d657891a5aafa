/*
 * One member of the channel, mal, sends any commands at all. The others must still be able to
 * finish their game or free the channel in bounded time, and the result must count for the right
 * people.
 */
#include "base/array.h"
#include "daemon/games/list.h"
#include "daemon/play/command.h"
#include "daemon/table/computer.h"
#include "storage/games.h"
#include "storage/scores.h"
#include "storage/sql.h"
#include "tests/unit/daemon/tests.h"

enum { GAMES = 12, MOST_STEPS = 600, MOST_DAYS = 60, HOUR_MS = 60 * 60 * 1000 };

struct scenario {
	struct rig *rig;
	GRand *dice;
	const struct command **commands;
	char channel[16];
	int friends; /* how many of `friends` take part */
};

static const char *const friends[] = { "ann", "bo" };

static const char *pick(GRand *dice, const char *const words[], int count)
{
	return words[g_rand_int_range(dice, 0, count)];
}

/* The commands that run a table are the dangerous ones, so half are drawn from those. */
static void add_any_command(struct scenario *s, GString *line)
{
	static const char *const harmful[] = { "pause", "abandon", "leave", "sub",     "kick",
		                               "undo",  "no",      "yes",   "restart", "shelve",
		                               "start", "join",    "new",   "resume",  "roll",
		                               "end",   "timer",   "bot",   "rematch" };
	static const char *const arguments[] = { "", "", "", "", "ann", "bo", "10s", "off", "no" };
	int any = g_rand_int_range(s->dice, 0, g_strv_length((char **)s->commands));

	g_string_append_printf(line, "%s %s;",
	                       g_rand_boolean(s->dice)
	                               ? pick(s->dice, harmful, G_N_ELEMENTS(harmful))
	                               : s->commands[any]->name,
	                       pick(s->dice, arguments, G_N_ELEMENTS(arguments)));
}

static void let_mal_speak(struct scenario *s)
{
	for (int lines = g_rand_int_range(s->dice, 0, 4); lines > 0; lines--) {
		g_autoptr(GString) line = g_string_new("!");

		for (int count = g_rand_int_range(s->dice, 1, 3); count > 0; count--)
			add_any_command(s, line);
		rig_say_in(s->rig, g_rand_int_range(s->dice, 0, 5) ? s->channel : NULL, "mal",
		           line->str);
	}
	rig_forget(s->rig);
}

static void friends_say(struct scenario *s, const char *text)
{
	for (int i = 0; i < MIN(s->friends, COUNT_OF(friends)); i++)
		rig_say_in(s->rig, s->channel, friends[i], text);
}

static int64_t open_game(struct scenario *s)
{
	return store_find_game(s->rig->store, s->rig->ops.name, s->channel, STATUS_OPEN);
}

static void follow_hint(struct scenario *s, const char *user)
{
	rig_forget(s->rig);
	rig_say_in(s->rig, s->channel, user, "!hint");
	g_autofree char *hint = rig_text_to(s->rig, user);
	g_auto(GStrv) parts = g_strsplit(hint, "`", 3);

	if (g_strv_length(parts) == 3)
		rig_say_in(s->rig, s->channel, user, parts[1]);
}

/* The friends play when it is their move, and otherwise try to unseat mal and wait. */
static void let_friends_act(struct scenario *s)
{
	g_autofree struct table *t = rig_load(s->rig, s->channel);
	int seat = g_bit_nth_lsf(table_waits_for(t), -1);

	if (t->paused)
		rig_say_in(s->rig, s->channel, "ann", "!resume");
	if (!g_str_equal(t->roster.seats[seat].user, "mal")) {
		follow_hint(s, t->roster.seats[seat].user);
		return;
	}
	friends_say(s, "!kick mal");
	rig_wait(s->rig, INT64_C(7) * HOUR_MS);
}

static struct score score_of(struct scenario *s, const char *user)
{
	struct scoreboard board = { { s->rig->ops.name, s->channel, "" }, 1, "" };
	struct score score;

	store_score(s->rig->store, &board, user, &score);
	struct score numbers = { .games = score.games, .wins = score.wins, .rating = score.rating };

	score_clear(&score);
	return numbers;
}

static void assert_scored_rightly(struct scenario *s, int64_t game, bool mal_plays)
{
	g_autofree struct table *t = rig_load_game(s->rig, game);

	for (int i = 0; i < MIN(s->friends, COUNT_OF(friends)); i++) {
		int seat = roster_find(&t->roster, friends[i]);
		bool won = t->phase == PHASE_WON ? t->game.winner == seat : s->friends == 1;

		assert_int_equal(score_of(s, friends[i]).games, 1);
		assert_int_equal(score_of(s, friends[i]).wins, won);
	}
	assert_int_equal(score_of(s, "mal").games, mal_plays);
}

static void play_against_mal(struct scenario *s, bool mal_plays)
{
	int64_t start = rig_now();

	rig_say_in(s->rig, s->channel, "ann", "!new draft=auto points=4");
	friends_say(s, "!join");
	if (mal_plays)
		rig_say_in(s->rig, s->channel, "mal", "!join");
	rig_say_in(s->rig, s->channel, "ann", "!start");
	int64_t game = open_game(s);

	for (int step = 0; open_game(s) == game; step++) {
		assert_in_range(step, 0, MOST_STEPS);
		let_mal_speak(s);
		if (open_game(s) == game)
			let_friends_act(s);
	}
	assert_in_range((rig_now() - start) / HOUR_MS / 24, 0, MOST_DAYS);
	assert_scored_rightly(s, game, mal_plays);
}

static void run_scenarios(struct rig *rig, int count, void (*run)(struct scenario *, int seed))
{
	for (int seed = 0; seed < count; seed++) {
		struct scenario s = { rig, g_rand_new_with_seed(seed), all_commands(game_uis) };

		g_snprintf(s.channel, sizeof s.channel, "den%d", seed);
		run(&s, seed);
		if (open_game(&s))
			rig_hear(rig, (struct line){ .channel = s.channel,
			                             .user = "mo",
			                             .text = "!abandon",
			                             .moderator = true });
		rig_settle(rig);
		g_rand_free(s.dice);
		g_free(s.commands);
	}
}

/* Mal is the only opponent, one of two, or an onlooker. */
static void finish_a_game(struct scenario *s, int seed)
{
	s->friends = seed % 3 == 0 ? 1 : 2;
	play_against_mal(s, seed % 3 != 2);
}

static void the_others_can_always_finish_their_game(void **state)
{
	run_scenarios(*state, GAMES, finish_a_game);
}

static void take_the_channel_from_mal(struct scenario *s, int seed)
{
	s->friends = 2;
	rig_say_in(s->rig, s->channel, "mal", seed % 2 ? "!new" : "!new draft=auto; bot; start");
	for (int step = 0; step < 10; step++)
		let_mal_speak(s);
	friends_say(s, "!shelve; new");
	friends_say(s, "!new");
	g_autofree struct table *t = rig_load(s->rig, s->channel);

	assert_int_equal(t->phase, PHASE_LOBBY);
	assert_true(
		g_strv_contains((const char *[]){ "ann", "bo", NULL }, t->roster.seats[0].user));
}

static void the_others_can_always_free_the_channel(void **state)
{
	run_scenarios(*state, GAMES, take_the_channel_from_mal);
}

static void moderator_says(struct scenario *s, const char *text)
{
	rig_hear(s->rig,
	         (struct line){
			 .channel = s->channel, .user = "mo", .text = text, .moderator = true });
	rig_settle(s->rig);
}

/* All that organisers decide, as text. The caller frees it. */
static char *organisers_state(struct rig *rig)
{
	static const char *const queries[] = {
		"SELECT channel || option || value FROM settings",
		"SELECT channel || option || locked FROM locks",
		"SELECT channel || name || options FROM presets",
		"SELECT channel || name || season FROM ladders",
		"SELECT ladder || channel || role FROM ladder_members",
		"SELECT id || options || rounds || round || cancelled FROM tournaments",
		"SELECT id || user || dropped FROM entrants WHERE user != 'mal'",
		"SELECT round || number || game || scored FROM tournament_tables",
		"SELECT entrant || half_points || won || forfeited FROM tournament_seats",
		("SELECT game || json_extract(state, '$.options') || standing FROM tournament_tables JOIN games ON games.id = game"
		 " JOIN tournaments ON tournaments.id = tournament WHERE NOT cancelled"),
	};
	GString *all = g_string_new(NULL);

	for (size_t i = 0; i < G_N_ELEMENTS(queries); i++) {
		g_auto(GStrv) rows = sql_strings(rig->store, sql_plain(rig->store, queries[i]));
		g_autofree char *joined = g_strjoinv(", ", rows);

		assert_true(g_strv_length(rows) > 0);
		g_string_append_printf(all, "%s\n", joined);
	}
	return g_string_free(all, FALSE);
}

/* Mal has a seat in a tournament's game with the friends, on a shared ladder in its second season.
 */
static void set_up_a_league(struct scenario *s, const char *table, bool started)
{
	g_autofree char *ladder = g_strdup_printf("!set ladder %s", s->channel);

	moderator_says(s, ladder);
	for (int game = 0; game < 2; game++) {
		rig_say_in(s->rig, s->channel, "ann", "!new");
		rig_say_in(s->rig, s->channel, "bo", "!join; start; resign");
		moderator_says(s, game == 0 ? "!season"
		                            : "!lock all; unlock timer; preset slow timer=1h");
	}
	rig_hear(s->rig,
	         (struct line){
			 .channel = "attic", .user = "mo", .text = ladder, .moderator = true });
	moderator_says(s, "!tournament new");
	friends_say(s, "!tournament join");
	moderator_says(s, "!tournament add <@cy>; tournament add <@mal>; tournament next");
	for (int i = 0; i < MIN(s->friends, COUNT_OF(friends)); i++)
		rig_say_in(s->rig, table, friends[i], "!join");
	if (started)
		moderator_says(s, "!tournament start");
}

static void try_to_organise(struct scenario *s, int seed)
{
	static const char *const commands[] = {
		"lock timer",
		"unlock all",
		"unlock points",
		"set ladder own",
		"unset ladder",
		"set rated off",
		"preset fast points=3",
		"preset delete slow",
		"host <@mal> <@bo>",
		"season",
		"season close",
		"season reopen",
		"ladder admit attic",
		"ladder remove attic",
		"tournament new",
		"tournament next",
		"tournament cancel",
		"tournament start",
		"tournament end 1",
		"tournament replay 1",
		"tournament drop ann",
		"tournament add <@di>",
		"tournament score mal 10 win",
		"options timer=10s",
		"abandon",
		"shelve",
	};
	g_autofree char *table = g_strdup_printf("%s-r1-t1", s->channel);
	const char *const places[] = { s->channel, table, "attic", NULL };

	s->friends = 2;
	set_up_a_league(s, table, seed % 2);
	g_autofree char *before = organisers_state(s->rig);

	for (size_t i = 0; i < G_N_ELEMENTS(commands) * G_N_ELEMENTS(places); i++) {
		g_autofree char *line = g_strconcat("!", commands[i / G_N_ELEMENTS(places)], NULL);

		rig_say_in(s->rig, places[i % G_N_ELEMENTS(places)], "mal", line);
	}
	rig_wait(s->rig, INT64_C(48) * HOUR_MS); /* so that the table looks deserted */
	for (int step = 0; step < 40; step++) {
		g_autoptr(GString) line = g_string_new("!");

		add_any_command(s, line);
		g_string_append(line, pick(s->dice, commands, G_N_ELEMENTS(commands)));
		rig_say_in(s->rig, table, "mal", line->str);
	}
	g_autofree char *after = organisers_state(s->rig);

	assert_string_equal(after, before);
	moderator_says(s, "!tournament cancel");
	rig_say_in(s->rig, table, "mal", "!resign");
}

static void a_member_changes_no_lock_ladder_season_or_tournament(void **state)
{
	run_scenarios(*state, 4, try_to_organise);
}

int test_hostile(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(the_others_can_always_finish_their_game),
		rig_test(the_others_can_always_free_the_channel),
		rig_test(a_member_changes_no_lock_ladder_season_or_tournament),
	};

	return cmocka_run_group_tests_name("hostile", tests, NULL, NULL);
}
