/* daemon/cli/console.c: `settlerd console`: the same moderator with no network. */
#include <stdlib.h>

#include "adapters/console/console.h"
#include "config/maps.h"
#include "daemon/cli/subcommands.h"
#include "daemon/service/platforms.h"
#include "daemon/service/service.h"
#include "engine/game.h"
#include "engine/games/list.h"

static const struct adapter_ops *choose_board(const char *board, bool json)
{
	if (!board)
		return json ? &console_with_pictures : &console_with_sketches;
	if (g_str_equal(board, "text"))
		return &console_with_sketches;
	if (g_str_equal(board, "picture"))
		return &console_with_pictures;
	log_error("--board is text or picture");
	return NULL;
}

static char *opening_against(int bots)
{
	GString *opening = g_string_new("new; ");

	for (int i = 0; i < bots; i++)
		g_string_append(opening, "bot; ");
	return g_string_free(g_string_append(opening, "start"), FALSE);
}

static GHashTable *console_settings(bool json, int bots)
{
	GHashTable *settings = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);

	g_hash_table_insert(settings, (char *)"user", g_strdup(g_get_user_name()));
	if (json)
		g_hash_table_insert(settings, (char *)"json", g_strdup("on"));
	if (bots > 0)
		g_hash_table_insert(settings, (char *)"opening", opening_against(bots));
	return settings;
}

int console_main(int argc, char **argv)
{
	g_autofree char *config_path = NULL, *database = NULL, *seed_text = NULL, *board = NULL;
	gboolean json = FALSE;
	int bots = 0;
	const GOptionEntry flags[] = {
		{ "bots", 0, 0, G_OPTION_ARG_INT, &bots, "Start against N computer players", "N" },
		{ "db", 0, 0, G_OPTION_ARG_FILENAME, &database, "Keep the games in FILE", "FILE" },
		CONFIG_FLAG(&config_path),
		SEED_FLAG(&seed_text),
		{ "json", 0, 0, G_OPTION_ARG_NONE, &json, "Read and write lines of JSON" },
		{ "board", 0, 0, G_OPTION_ARG_STRING, &board, "Show it as text or picture",
		  "FORM" },
		{ NULL },
	};
	const struct usage usage = {
		.summary = "Plays at this terminal. Without --db, games are lost when it ends.",
		.flags = flags,
	};
	uint64_t seed;
	struct error err;

	if (!parse_arguments(&usage, &argc, &argv) || (seed_text && !parse_seed(seed_text, &seed)))
		return EXIT_USAGE;
	if (bots < 0 || bots >= rulesets[0]->max_players || (bots && json)) {
		log_error("--bots is 1 to %d, and does not go with --json",
		          rulesets[0]->max_players - 1);
		return EXIT_USAGE;
	}
	g_autoptr(GHashTable) settings = console_settings(json, bots);
	struct service_setup setup = {
		.database = database,
		.seed = seed_text ? &seed : NULL,
		.console = choose_board(board, json),
		.console_settings = settings,
	};

	if (!setup.console)
		return EXIT_USAGE;
	/* The daemon's tokens and database are none of the console's business. */
	setup.config = config_read(rulesets, config_path, platform_keys(), &err);
	if (setup.config && !config_add_maps(setup.config, &err))
		g_clear_pointer(&setup.config, config_free);
	if (!setup.config) {
		log_error("%s", err.text);
		return EXIT_CONFIG;
	}
	return service_run(&setup);
}
