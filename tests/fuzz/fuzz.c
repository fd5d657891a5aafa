#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "engine/games/list.h"
#include "engine/players/player.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *corpus;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
	const char *last = (*argv)[*argc - 1];

	log_set_level(LEVEL_ERROR);
	g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
	/* A file in the folder's place is an input to try again. */
	if (*last != '-' && g_mkdir_with_parents(last, 0700) == 0) {
		corpus = last;
		fuzz_sow();
	}
	return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	fuzz_one((const char *)data, size);
	return 0;
}

void fuzz_seed(const char *text)
{
	static int count;
	g_autofree char *path = g_strdup_printf("%s/seed-%d", corpus, ++count);

	if (!g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
		g_error("cannot write %s", path);
}

void fuzz_seed_json(const char *text)
{
	g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');

	fuzz_seed(json);
}

void fuzz_add_line(GString *text, char *line)
{
	g_string_append_printf(text, "%s\n", line);
	g_free(line);
}

char **fuzz_lines(const char *data, size_t size)
{
	g_autofree char *text = g_strndup(size ? data : "", size);

	return g_strsplit(text, "\n", -1);
}

void fuzz_deal(struct setup *out, int rules, struct chance *chance)
{
	struct options options = options_default(rulesets);
	int fewest = rulesets[rules]->min_players, most = rulesets[rules]->max_players;

	options.rules = rulesets[rules];
	setup_deal(out, &options, fewest + chance->below(chance, most - fewest + 1), chance);
}

bool fuzz_play(struct game *g, struct chance *chance, struct move *played)
{
	for (int seat = 0; seat < g->player_count; seat++) {
		if (game_duty(g, seat) && player_choose_random(g, seat, chance, played)) {
			game_draw(g, played, chance);
			return !game_play(g, played, NULL).why;
		}
	}
	return false;
}
