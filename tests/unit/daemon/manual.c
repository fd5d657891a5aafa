/*
 * Writes docs/commands.md and docs/options.md from the tables, and fails if those on disk differ.
 * usage: manual [--update] DOCS-FOLDER
 */
#include <stdio.h>

#include "config/config.h"
#include "daemon/commands/options.h"
#include "daemon/games/list.h"
#include "daemon/play/command.h"
#include "engine/games/classic/classic.h"
#include "engine/games/list.h"

static const char generated[] =
	"<!-- Made from the program's tables: `meson compile -C build-sanitized update-docs`. -->\n";

static void add_cell(GString *page, const char *text)
{
	g_autoptr(GString) cell = g_string_new(text);

	g_string_replace(cell, "|", "\\|", 0);
	g_string_append_printf(page, "| %s ", cell->str);
}

static void add_row(GString *page, const char *const cells[])
{
	for (; *cells; cells++)
		add_cell(page, *cells);
	g_string_append(page, "|\n");
}

static void add_command(GString *page, const struct narrator *n, const struct command *c)
{
	const char *arguments = command_arguments(n, c), *aliases = command_aliases(c);
	g_autofree char *usage = g_strdup_printf("`!%s%s%s`", c->name, arguments ? " " : "",
	                                         arguments ? arguments : "");
	g_autofree char *example =
		arguments ? g_strdup_printf("`!%s %s`", c->name, command_example(n, c))
			  : g_strdup("");

	add_row(page, (const char *[]){ usage, noun(n, "help", c->name), example,
	                                aliases ? aliases : "", NULL });
}

static void add_command_table(GString *page, const struct narrator *n, const char *title,
                              const struct command *const *commands, int group)
{
	g_string_append_printf(
		page, "\n## %s\n\n| command | does | example | also |\n| --- | --- | --- | --- |\n",
		title);
	for (; *commands; commands++) {
		if (group < 0 || (int)(*commands)->group == group)
			add_command(page, n, *commands);
	}
}

static void write_commands(GString *page)
{
	struct narrator n = { arena_new(), "!", &ruleset_classic, game_uis[0] };

	g_string_append(
		page,
		"# Commands\n\n"
		"[Playing](playing.md) shows how they are used. `;` chains up to ten of them. In private,\n"
		"`!at NUMBER COMMAND` says which of your `!games` a command is for.\n");
	for (int group = 0; group < GROUPS; group++)
		add_command_table(page, &n, noun(&n, "group", group_names[group]),
		                  n.ui->shared_commands, group);
	for (const struct game_ui *const *game_ui = game_uis; *game_ui; game_ui++) {
		n.ui = *game_ui;
		n.rules = (*game_ui)->rules;
		g_autofree char *title =
			g_strconcat("Only in ", noun(&n, "game", n.rules->name), NULL);

		if ((*game_ui)->commands)
			add_command_table(page, &n, title, (*game_ui)->commands, -1);
	}
	arena_free(n.arena);
}

static char *games_taking(const struct option *option)
{
	g_autoptr(GString) names = g_string_new(NULL);
	bool all = true;

	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		if (!option_is_variant(option) || g_strv_contains((*rules)->options, option->name))
			g_string_append_printf(names, "%s%s", names->len ? ", " : "",
			                       (*rules)->name);
		else
			all = false;
	}
	return g_strdup(all ? "all" : names->str);
}

static void add_option_table(GString *page, const char *title, bool table_only)
{
	struct options defaults = options_default(rulesets);
	char value[OPTION_TEXT];
	struct narrator n = { arena_new(), "!", rulesets[0], game_uis[0] };

	g_string_append_printf(
		page,
		"\n## %s\n\n| option | values | default | games | meaning |\n| --- | --- | --- | --- | --- |\n",
		title);
	FOR_EACH_OPTION(o, &defaults) {
		g_autofree char *name = g_strdup_printf("`%s`", o->name);
		g_autofree char *initial =
			g_strdup_printf("`%s`", option_format(&defaults, o, value));
		g_autofree char *games = games_taking(o);
		g_autofree char *values =
			words("as_is", PHRASE("it", option_values(&n, &defaults, o)));

		if (o->table_only == table_only)
			add_row(page, (const char *[]){ name, values, initial, games,
			                                noun(&n, "option.help", o->name), NULL });
	}
	arena_free(n.arena);
}

static void write_options(GString *page)
{
	struct config *config = config_default(rulesets);

	g_string_append(
		page,
		"# Options\n\n"
		"Each layer beats the one before it:\n\n"
		"1. the default;\n"
		"2. `[defaults]` in the [config file](operating.md);\n"
		"3. `[channel ID]` there;\n"
		"4. `!set OPTION VALUE` by the channel's moderators, which a thread inherits;\n"
		"5. `!new option=value`, for that game only.\n\n"
		"The operator can lock an option against the last two, and [moderators](organising.md) against the last.\n"
		"`!settings` shows what is in force and why.\n"
		"A game keeps the options that it started with. One that does not fit its rule set is refused where\n"
		"`!new` names both, and is otherwise left out.\n");
	add_option_table(page, "Rules", false);
	add_option_table(page, "Table", true);
	g_string_append(
		page,
		"\n## Presets\n\n`!new quick` or `!set preset quick`. Operators add their own as `[preset NAME]`, and moderators\n"
		"with `!preset`.\n\n"
		"| preset | sets |\n| --- | --- |\n");
	for (const struct preset *const *preset = config_presets(config); *preset; preset++) {
		g_string_append_printf(page, "| `%s` |", (*preset)->name);
		for (int i = 0; i < (*preset)->count; i++)
			g_string_append_printf(page, " `%s=%s`", (*preset)->sets[i].option->name,
			                       (*preset)->sets[i].value);
		g_string_append(page, " |\n");
	}
	config_free(config);
}

static bool is_current(const char *folder, const char *name, void (*write)(GString *), bool update)
{
	g_autofree char *path = g_build_filename(folder, name, NULL);
	g_autoptr(GString) page = g_string_new(generated);
	g_autofree char *on_disk = NULL;

	write(page);
	if (update)
		return g_file_set_contents(path, page->str, -1, NULL);
	if (g_file_get_contents(path, &on_disk, NULL, NULL) && g_str_equal(on_disk, page->str))
		return true;
	fprintf(stderr, "%s is stale; its first line says how to make it again\n", path);
	return false;
}

int main(int argc, char **argv)
{
	bool update = argc > 2 && g_str_equal(argv[1], "--update");

	g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
	bool commands = is_current(argv[argc - 1], "commands.md", write_commands, update);
	bool options = is_current(argv[argc - 1], "options.md", write_options, update);

	return !(commands && options);
}
