/*
 * Whatever the bot shows as a command to send is accepted. Seeded games are played, and on the way
 * every command is given with no arguments and with wrong ones, to draw out its usage line.
 */
#include <string.h>

#include "daemon/games/list.h"
#include "daemon/play/dispatch.h"
#include "daemon/text/tokens.h"
#include "engine/games/list.h"
#include "tests/unit/daemon/tests.h"

enum { MOST_MOVES = 260, MOVES_BETWEEN_PROBES = 23 };

static const char *const users[] = { "ann", "bo", "cy" };
static const char *const wrong_arguments[] = { "", "xyzzy", "8", "6 9" };

struct walk {
	struct rig *rig;
	struct environment env;
	struct table *table;
	GRand *random;
	GHashTable *probed; /* the duties */
	int examples;
	bool as_moderator;
};

/* The trial's refusal is returned as text, which the caller frees. NULL if it was not refused. */
static char *refusal_of(struct walk *w, int seat, const char *channel, const char *text)
{
	struct line line = { .channel = channel,
		             .user = w->table->roster.seats[seat].user,
		             .text = text,
		             .moderator = w->as_moderator };
	struct context *ctx = context_new(&w->env, &line, NULL);
	struct request request;

	assert_true(read_request(ctx, &request));
	struct trial trial = try_request(ctx, w->table->id, &request);
	char *refusal = trial.command && !trial.accepted ? post_plain(trial.refusal) : NULL;

	context_free(ctx);
	return refusal;
}

/* A bare move is only named, but a bare look is a place that the player is sent to. */
static bool is_to_be_sent(const char *code)
{
	if (*code != '!' || g_regex_match_simple("[A-Z]{3}|\\bN\\b|…|\\[|\\|", code, 0, 0))
		return false;
	return strchr(code, ' ') ||
	       word_among(code, "!where !status !board !hand !offers !units !odds");
}

/* It may be meant for any player, as in "First bo has to ...". */
static void assert_accepted(struct walk *w, const char *example, const char *source)
{
	for (int seat = 0; seat < w->table->roster.count; seat++) {
		g_autofree char *refusal = refusal_of(w, seat, "den", example);

		if (!refusal)
			return;
	}
	fail_msg("`%s` is refused after: %s", example, source);
}

static void check_text(struct walk *w, const char *text)
{
	g_auto(GStrv) parts = g_strsplit(text, "`", -1);

	for (guint i = 1; i < g_strv_length(parts); i += 2) {
		if (!is_to_be_sent(parts[i]))
			continue;
		w->as_moderator = strstr(text, "A moderator") != NULL;
		assert_accepted(w, parts[i], text);
		w->as_moderator = false;
		w->examples++;
	}
}

static void say_and_check(struct walk *w, int seat, const char *channel, const char *text)
{
	rig_forget(w->rig);
	rig_say_in(w->rig, channel, w->table->roster.seats[seat].user, text);
	g_free(w->table);
	w->table = rig_load(w->rig, "den");
	for (guint i = 0; i < w->rig->sent->len; i++) {
		g_autofree char *posted = post_plain(attempt(w->rig, i)->post);

		check_text(w, posted);
	}
}

/* One that is accepted is really sent only if it is likely to show choices. */
static void probe_command(struct walk *w, const struct narrator *n, int seat,
                          const struct command *c)
{
	const char *channel = g_rand_boolean(w->random) ? "den" : NULL;
	g_autofree char *help = g_strconcat("!help ", c->name, NULL);

	if (!command_arguments(n, c) || c->group == GROUP_STARTING)
		return;
	for (size_t i = 0; i < G_N_ELEMENTS(wrong_arguments); i++) {
		g_autofree char *text = g_strconcat("!", c->name, " ", wrong_arguments[i], NULL);
		g_autofree char *refusal = refusal_of(w, seat, channel, text);

		if (refusal)
			check_text(w, refusal);
		else if (i == 0 && c->group <= GROUP_CARDS)
			say_and_check(w, seat, channel, text);
	}
	if (g_rand_int_range(w->random, 0, 4) == 0)
		say_and_check(w, seat, channel, help);
}

static struct context *context_at_table(struct walk *w)
{
	struct context *ctx = context_new(&w->env, NULL, NULL);

	assert_true(context_load_table(ctx, w->table->id));
	return ctx;
}

static void probe(struct walk *w, int seat)
{
	struct context *ctx = context_at_table(w);

	for (const struct command **c = commands_of(&ctx->narrator); *c; c++)
		probe_command(w, &ctx->narrator, seat, *c);
	say_and_check(w, seat, "den", "!xyzzy");
	context_free(ctx);
}

/* Chance moves reach the odd corners, and the computer's keep the game going. */
static void make_a_move(struct walk *w, int seat)
{
	struct context *ctx = context_at_table(w);
	const struct narrator *n = narrator_of(ctx, seat);
	struct quick_chance chance = fair_chance_for_ai(&w->table->chance, w->table->lines);
	struct advice advice;

	assert_true(player_choose(n->view, w->table->lines % 2 ? LEVEL_RANDOM : LEVEL_EASY,
	                          &chance.chance, &advice));
	say_and_check(w, seat, "den",
	              arena_own(n, g_strconcat("!", spell_move(n, &advice.move), NULL)));
	context_free(ctx);
}

static int awaited_seat(const struct walk *w)
{
	return g_bit_nth_lsf(table_waits_for(w->table), -1);
}

static void walk_through(struct rig *rig, const char *opening, const char *const names[3],
                         int least_duties)
{
	struct walk w = { rig,
		          { .platform = rig->ops.name,
		            .ops = &rig->ops,
		            .store = rig->store,
		            .config = rig->config,
		            .games = game_uis,
		            .rulesets = rulesets,
		            .counters = &(struct counters){ 0 },
		            .now = rig_now },
		          .random = g_rand_new_with_seed(15),
		          .probed = g_hash_table_new(NULL, NULL) };

	for (int i = 0; i < 3; i++) {
		rig_hear(rig, (struct line){ .channel = "den",
		                             .user = users[i],
		                             .name = names[i],
		                             .text = i == 0 ? opening : "!join" });
		rig_settle(rig);
	}
	rig_say(rig, "ann", "!start");
	w.table = rig_load(rig, "den");
	for (int moves = 0; moves < MOST_MOVES; moves++) {
		const struct duty *duty = game_duty(&w.table->game, awaited_seat(&w));

		if (g_hash_table_add(w.probed, (void *)duty))
			probe(&w, awaited_seat(&w));
		else if (moves % MOVES_BETWEEN_PROBES == 0)
			probe(&w, g_rand_int_range(w.random, 0, 4) ? awaited_seat(&w) : 0);
		make_a_move(&w, awaited_seat(&w));
	}
	assert_in_range(w.examples, 100, G_MAXINT);
	assert_in_range(g_hash_table_size(w.probed), least_duties, G_MAXINT);
	g_hash_table_unref(w.probed);
	g_rand_free(w.random);
	g_free(w.table);
}

static void every_example_in_classic_is_accepted(void **state)
{
	walk_through(*state, "!new points=12", users, 6);
}

static void every_example_is_accepted_whatever_the_names(void **state)
{
	walk_through(*state, "!new points=12", (const char *[]){ "White", "m", "Red" }, 5);
}

static void every_example_in_inca_is_accepted(void **state)
{
	walk_through(*state, "!new inca priests=on", users, 6);
}

static void every_example_in_armed_is_accepted(void **state)
{
	walk_through(*state, "!new armed", users, 4);
}

int test_examples(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(every_example_in_classic_is_accepted),
		rig_test(every_example_is_accepted_whatever_the_names),
		rig_test(every_example_in_inca_is_accepted),
		rig_test(every_example_in_armed_is_accepted),
	};

	return cmocka_run_group_tests_name("examples", tests, NULL, NULL);
}
