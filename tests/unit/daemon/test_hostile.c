/*
 * One member of the channel, mal, sends any commands at all. The others must still be able to
 * finish their game or free the channel in bounded time, and the result must count for the right
 * people.
 */
#include "daemon/games/list.h"
#include "daemon/play/command.h"
#include "daemon/table/computer.h"
#include "storage/games.h"
#include "storage/scores.h"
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
	for (int i = 0; i < s->friends; i++)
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
	rig_wait(s->rig, 7 * HOUR_MS);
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

	for (int i = 0; i < s->friends; i++) {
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

static void run_scenarios(struct rig *rig, void (*run)(struct scenario *, int seed))
{
	for (int seed = 0; seed < GAMES; seed++) {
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
	run_scenarios(*state, finish_a_game);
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
	run_scenarios(*state, take_the_channel_from_mal);
}

int test_hostile(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(the_others_can_always_finish_their_game),
		rig_test(the_others_can_always_free_the_channel),
	};

	return cmocka_run_group_tests_name("hostile", tests, NULL, NULL);
}
