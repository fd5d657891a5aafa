/*
 * How many messages a turn costs in a typed game of four: those typed, the channel's posts and the
 * private ones. Each game is played once by `!hint`, and its moves are then typed again in each
 * manner. Fails if the last row misses the target.
 *
 *     bench-messages [GAMES]
 */
#include <stdio.h>
#include <stdlib.h>

#include "daemon/play/chain.h"
#include "storage/games.h"
#include "tests/unit/daemon/rig.h"

enum { TARGET = 5, LONGEST_PAUSE_MS = 20000, PATIENCE_MS = 1000 };

static const char *const users[] = { "ann", "bo", "cy", "di" };

/* One move of a game. */
struct step {
	char user[8], command[120];
	int line, turn; /* of the record, and of the game, before it */
	bool met_chance; /* so the next move cannot be typed in the same message */
};

struct manner {
	const char *label, *preferences;
	bool chains;
	int typed, public, private;
};

static struct manner manners[] = {
	{ "one command a message", "!me" },
	{ "the same, with `autoroll`", "!me autoroll on" },
	{ "the same, with `autoroll` and `autopass`", "!me autoroll on; me autopass on" },
	{ "chained with `;`", "!me", true },
	{ "the same, with `autoroll`", "!me autoroll on", true },
	{ "the same, with `autoroll` and `autopass`", "!me autoroll on; me autopass on", true },
};

static struct rig *start_game(int seed, const char *preferences)
{
	struct rig *rig = rig_new();

	rig->seed = seed;
	for (size_t i = 0; i < G_N_ELEMENTS(users); i++) {
		rig_say(rig, users[i], i == 0 ? "!new" : "!join");
		rig_say(rig, users[i], preferences);
	}
	rig_say(rig, users[0], "!start");
	rig->unseeded = true; /* the dice are fixed by now, and autopass pauses as in service */
	rig_restart(rig, 0);
	return rig;
}

static bool is_over(const struct rig *rig)
{
	return store_find_game(rig->store, rig->ops.name, "den", STATUS_OPEN) == 0;
}

static struct step follow_hint(struct rig *rig)
{
	g_autofree struct table *t = rig_load(rig, "den");
	const char *user = t->roster.seats[g_bit_nth_lsf(table_waits_for(t), -1)].user;
	struct step step = { .line = t->lines, .turn = t->game.turn_number };

	rig_forget(rig);
	rig_say(rig, user, "!hint");
	g_autofree char *hint = rig_text_to(rig, user);
	g_auto(GStrv) parts = g_strsplit(hint, "`", 3);

	if (g_strv_length(parts) != 3)
		g_error("%s has no move: %s", user, hint);
	g_strlcpy(step.user, user, sizeof step.user);
	g_strlcpy(step.command, parts[1], sizeof step.command);
	rig_say(rig, user, step.command);
	g_autofree struct table *after = is_over(rig) ? NULL : rig_load(rig, "den");

	step.met_chance = !after || after->chance.draws != t->chance.draws;
	return step;
}

static GArray *play_by_hints(int seed)
{
	GArray *steps = g_array_new(TRUE, FALSE, sizeof(struct step));
	struct rig *rig = start_game(seed, "!me");

	while (!is_over(rig)) {
		struct step step = follow_hint(rig);

		g_array_append_val(steps, step);
	}
	rig_free(rig);
	return steps;
}

/* Sends `step`, and with it those after it that need no answer first. */
static void type(struct rig *rig, const struct step *step, bool chains)
{
	g_autoptr(GString) text = g_string_new(step->command);

	for (int i = 1; chains && i < MAX_CHAIN && !step[i - 1].met_chance &&
	                step[i].turn == step->turn && g_str_equal(step[i].user, step->user);
	     i++)
		g_string_append_printf(text, "; %s", step[i].command);
	rig_say(rig, step->user, text->str);
}

static void wait_for_the_pass(struct rig *rig)
{
	for (int ms = 0; ms <= LONGEST_PAUSE_MS && rig->sent->len == 0; ms += PATIENCE_MS)
		rig_wait(rig, PATIENCE_MS);
}

static void type_again(int seed, const struct step *steps, struct manner *manner)
{
	struct rig *rig = start_game(seed, manner->preferences);

	for (const struct step *step = steps; step->line && !is_over(rig); step++) {
		g_autofree struct table *t = rig_load(rig, "den");

		if (t->lines > step->line)
			continue; /* it was automatic, or part of a chain */
		rig_forget(rig);
		if (t->pass.is_set)
			wait_for_the_pass(rig);
		else
			type(rig, step, manner->chains);
		if (step->turn == 0)
			continue;
		manner->typed += !t->pass.is_set;
		for (guint i = 0; i < rig->sent->len; i++) {
			const struct sent *sent = g_ptr_array_index(rig->sent, i);

			*(sent->channel ? &manner->public : &manner->private) += 1;
		}
	}
	if (!is_over(rig))
		g_error("game %d went another way when it was typed again", seed);
	rig_free(rig);
}

int main(int argc, char **argv)
{
	int games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 20;
	double turns = 0, all = 0;

	for (int seed = 1; seed <= games; seed++) {
		g_autoptr(GArray) steps = play_by_hints(seed);

		turns += g_array_index(steps, struct step, steps->len - 1).turn;
		for (size_t i = 0; i < G_N_ELEMENTS(manners); i++)
			type_again(seed, &g_array_index(steps, struct step, 0), &manners[i]);
	}
	puts("| manner | typed | in the channel | in private | in all |\n"
	     "| --- | --- | --- | --- | --- |");
	for (const struct manner *m = manners; m < manners + G_N_ELEMENTS(manners); m++) {
		all = (m->typed + m->public + m->private) / turns;
		printf("| %s | %.1f | %.1f | %.1f | %.1f |\n", m->label, m->typed / turns,
		       m->public / turns, m->private / turns, all);
	}
	return all > TARGET;
}
