/*
 * Learns a rule set's network by playing, and prints it as C. The same arguments give the same
 * weights. Usage: train RULES GAMES
 */
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "engine/games/list.h"
#include "tests/training/learner.h"

enum {
	MEMORY = 300000, /* the newest samples, from which the batches are drawn */
	BATCH = 256,
	USES = 4, /* of each sample, on average */
	GAMES_BEFORE_LEARNING = 100,
	GAMES_PER_EVEN_TABLE = 5, /* which has no expert, for the chances that people are shown */
	REPORTS = 10,
};
static const float FIRST_RATE = 0.0007F;
/* The judge is trusted more as it learns, and lambda is halfway down after so many games. */
static const float FIRST_LAMBDA = 0.95F, LAST_LAMBDA = 0.45F, GAMES_TO_HALFWAY = 6000;
static const uint64_t FIRST_SEED = UINT64_C(7777) << 32; /* which no figure is measured on */

#define DUEL "points=15 hand-limit=9 robber=friendly dice=deck deals=off"

/* A rule set's tables take turns. */
static const struct training_table {
	const char *rules;
	int players;
	const char *options;
} tables[] = {
	{ "classic", 4, "deals=off" },
	{ "classic", 2, DUEL },
	{ "classic", 4, "" },
	{ "classic", 4, "deals=off" },
	{ "classic", 3, "" },
	{ "classic", 4, "deals=off" },
	{ "classic", 2, DUEL },
	{ "classic", 4, "" },
	{ "classic", 4, "deals=off" },
	{ "classic", 2, "" },
	{ "classic", 4, "deals=off" },
	{ "classic", 6, "" },
	{ "seafarers", 4, "map=shores" },
	{ "seafarers", 3, "map=islands" },
	{ "seafarers", 4, "map=fog" },
	{ "seafarers", 2, "map=shores" },
	{ "seafarers", 4, "map=desert" },
	{ "seafarers", 3, "map=world" },
	{ "knights", 4, "" },
	{ "knights", 3, "" },
	{ "knights", 4, "" },
	{ "knights", 2, "" },
	{ "knights", 4, "" },
	{ "knights", 3, "map=shores" },
	{ "inca", 4, "" },
	{ "inca", 3, "priests=on" },
	{ "inca", 4, "priests=on" },
	{ "inca", 3, "" },
	{ "armed", 2, "" },
};

/* A network, with the samples that it learns from. */
struct pupil {
	struct learner learner;
	struct samples fresh;
	struct sample *memory;
	long stored, seen;
	double squares; /* of its errors, and their number, since the last report */
	long errors;
};

static struct pupil expert, judge;

static void set_option(struct options *options, const char *name, const char *value)
{
	struct error err;

	if (!option_set(options, option_find(options, name), value, &err)) {
		fprintf(stderr, "train: %s\n", err.text);
		exit(EXIT_FAILURE);
	}
}

static struct options options_of(const struct training_table *table)
{
	struct options options = options_default(rulesets);
	g_auto(GStrv) words = g_strsplit_set(table->options, " =", -1);

	set_option(&options, "rules", table->rules);
	for (char **word = words; *word; word += 2)
		set_option(&options, word[0], word[1]);
	return options;
}

static const struct training_table *next_table(const char *rules)
{
	static int next;

	for (int tries = 0; tries < COUNT_OF(tables); tries++) {
		const struct training_table *table = &tables[next++ % COUNT_OF(tables)];

		if (strcmp(table->rules, rules) == 0)
			return table;
	}
	fprintf(stderr, "train: there is no table for '%s'\n", rules);
	exit(EXIT_FAILURE);
}

static void pupil_init(struct pupil *pupil, struct chance *chance)
{
	learner_init(&pupil->learner, chance);
	pupil->memory = g_new(struct sample, MEMORY);
}

static void remember(struct pupil *pupil)
{
	for (int i = 0; i < pupil->fresh.count; i++)
		pupil->memory[pupil->stored++ % MEMORY] = pupil->fresh.items[i];
}

static void study(struct pupil *pupil, float rate, struct chance *chance)
{
	while (pupil->seen < USES * pupil->stored) {
		unsigned any = chance->below(chance, MIN(pupil->stored, MEMORY));

		pupil->squares += learner_see(&pupil->learner, &pupil->memory[any]);
		pupil->errors++;
		if (++pupil->seen % BATCH == 0)
			learner_step(&pupil->learner, rate);
	}
}

static struct training_game plan_game(const char *rules, int number, struct chance *chance)
{
	const struct training_table *table = next_table(rules);
	bool is_even = chance->below(chance, GAMES_PER_EVEN_TABLE) == 0;

	return (struct training_game){
		.options = options_of(table),
		.players = table->players,
		.expert = is_even ? NO_SEAT : (int)chance->below(chance, table->players),
		.seed = FIRST_SEED + number,
		.lambda = LAST_LAMBDA +
		          (FIRST_LAMBDA - LAST_LAMBDA) / (1 + number / GAMES_TO_HALFWAY),
		.network = &expert.learner.network.named,
		.judge = &judge.learner.network.named,
	};
}

static void train(const char *rules, int games)
{
	struct quick_chance random = quick_chance(1);

	pupil_init(&expert, &random.chance);
	pupil_init(&judge, &random.chance);
	for (int number = 1; number <= games; number++) {
		struct training_game game = plan_game(rules, number, &random.chance);
		float rate = FIRST_RATE * (games + 1 - number) / games;

		gather_experience(&game, &expert.fresh, &judge.fresh);
		remember(&expert);
		remember(&judge);
		if (number < MIN(GAMES_BEFORE_LEARNING, games))
			continue;
		study(&expert, rate, &random.chance);
		study(&judge, rate, &random.chance);
		if (number % MAX(1, games / REPORTS) == 0 && expert.errors > 0) {
			fprintf(stderr, "%s: %d games, %ld turns, mean squared error %.4f\n", rules,
			        number, expert.stored, expert.squares / expert.errors);
			expert.squares = expert.errors = 0;
		}
	}
}

static void print_row(const char *before, const float *weights, int count)
{
	enum { ON_A_LINE = 8 };

	printf("%s{", before);
	for (int i = 0; i < count; i++)
		printf("%s%.3f,", i % ON_A_LINE ? " " : "\n\t\t", weights[i]);
	printf(" },\n");
}

static void print_network(const char *rules, int games, const struct network *network)
{
	printf("/* What the expert has learned in %d games. tests/training/run writes this file. */\n"
	       "#include \"engine/players/network.h\"\n#include \"engine/games/%s/%s.h\"\n\n"
	       "/* clang-format off */\nconst struct network network_%s = {\n",
	       games, rules, rules, rules);
	for (int from = 0; from < NETWORK_INPUTS; from++) {
		printf("\t.first[%d]", from);
		print_row(" = ", network->first[from], NETWORK_FIRST);
	}
	print_row("\t.first_bias = ", network->first_bias, NETWORK_FIRST);
	for (int from = 0; from < NETWORK_FIRST; from++) {
		printf("\t.second[%d]", from);
		print_row(" = ", network->second[from], NETWORK_SECOND);
	}
	print_row("\t.second_bias = ", network->second_bias, NETWORK_SECOND);
	print_row("\t.last = ", network->last, NETWORK_SECOND);
	print_row("\t.direct = ", network->direct, NETWORK_INPUTS);
	printf("};\n");
}

int main(int argc, char **argv)
{
	gint64 games;

	if (argc != 3 || !g_ascii_string_to_signed(argv[2], 10, 1, G_MAXINT, &games, NULL)) {
		fprintf(stderr, "usage: train RULES GAMES\n");
		return EXIT_FAILURE;
	}
	train(argv[1], games);
	print_network(argv[1], games, &expert.learner.network.named);
	return EXIT_SUCCESS;
}
