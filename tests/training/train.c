/*
 * Learns a rule set's network from self-play, and prints it as C. The same arguments give the same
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
	MEMORY = 500000, /* the newest samples, from which the batches are drawn */
	BATCH = 256,
	USES = 6, /* of each sample, on average */
	GAMES_BEFORE_LEARNING = 100,
	REPORTS = 10,
};
static const float FIRST_RATE = 0.0007F;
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

static struct learner learner;
static struct sample memory[MEMORY];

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

static void train(const char *rules, int games)
{
	static struct sample fresh[MAX_SAMPLES_A_GAME];
	struct quick_chance random = quick_chance(1);
	long stored = 0, seen = 0, seen_at_report = 0;
	double squares = 0;

	learner_init(&learner, &random.chance);
	for (int game = 1; game <= games; game++) {
		const struct training_table *table = next_table(rules);
		struct options options = options_of(table);
		int count = gather_experience(&learner.network.named, &options, table->players,
		                              FIRST_SEED + game, fresh);

		for (int i = 0; i < count; i++)
			memory[stored++ % MEMORY] = fresh[i];
		for (; game >= MIN(GAMES_BEFORE_LEARNING, games) && seen < USES * stored; seen++) {
			unsigned any = random.chance.below(&random.chance, MIN(stored, MEMORY));

			squares += learner_see(&learner, &memory[any]);
			if (seen % BATCH == BATCH - 1)
				learner_step(&learner, FIRST_RATE * (games + 1 - game) / games);
		}
		if (game % MAX(1, games / REPORTS) == 0 && seen > seen_at_report) {
			fprintf(stderr, "%s: %d games, %ld turns, mean squared error %.4f\n", rules,
			        game, stored, squares / (seen - seen_at_report));
			squares = 0;
			seen_at_report = seen;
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
	print_network(argv[1], games, &learner.network.named);
	return EXIT_SUCCESS;
}
