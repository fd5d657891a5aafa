#include "daemon/commands/shared.h"

#include <string.h>

#include "daemon/game_ui.h"
#include "daemon/parse/tokens.h"

const char *const group_names[GROUPS] = { "starting", "moves", "cards",  "haggling",
	                                  "looking",  "table", "channel" };

const struct command *const shared_commands[] = {
	&command_new,      &command_join,    &command_leave,
	&command_bot,      &command_start,   &command_rematch,
	&command_roll,     &command_settle,  &command_road,
	&command_city,     &command_buy,     &command_build,
	&command_discard,  &command_robber,  &command_bank,
	&command_special,  &command_end,     &command_play,
	&command_knight,   &command_roads,   &command_plenty,
	&command_monopoly, &command_offer,   &command_accept,
	&command_reject,   &command_counter, &command_deal,
	&command_cancel,   &command_offers,  &command_status,
	&command_board,    &command_hand,    &command_where,
	&command_hint,     &command_costs,   &command_log,
	&command_dice,     &command_help,    &command_rules,
	&command_undo,     &command_pause,   &command_resume,
	&command_kick,     &command_sub,     &command_abandon,
	&command_me,       &command_games,   &command_settings,
	&command_set,      &command_unset,   &command_stats,
	&command_top,      &command_export,  NULL,
};

static gboolean same_name(const void *a, const void *b)
{
	return g_str_equal(((const struct command *)a)->name, ((const struct command *)b)->name);
}

static bool is_usable(const struct command *command, const struct ruleset *rules)
{
	return !command->move || ruleset_has_move(rules, command->move);
}

/* With `rules`, only those that its games can use. A name that is already listed is passed over. */
static void add_commands(GPtrArray *list, const struct command *const *commands,
                         const struct ruleset *rules)
{
	for (; commands && *commands; commands++) {
		if (rules && !is_usable(*commands, rules))
			continue;
		if (!g_ptr_array_find_with_equal_func(list, *commands, same_name, NULL))
			g_ptr_array_add(list, (void *)*commands);
	}
}

const struct command **commands_of(const struct narrator *n)
{
	GPtrArray *list = g_ptr_array_new_null_terminated(0, NULL, TRUE);

	add_commands(list, n->ui->commands, n->rules);
	add_commands(list, shared_commands, n->rules);
	return arena_own(n, g_ptr_array_free(list, FALSE));
}

const struct command **all_commands(void)
{
	GPtrArray *list = g_ptr_array_new_null_terminated(0, NULL, TRUE);

	add_commands(list, shared_commands, NULL);
	for (const struct game_ui *const *game_ui = game_uis; *game_ui; game_ui++)
		add_commands(list, (*game_ui)->commands, NULL);
	return (const struct command **)g_ptr_array_free(list, FALSE);
}

/* The first of the narrator's commands that has this name, or else makes this move. */
static const struct command *find_command(const struct narrator *n, const char *name,
                                          const struct move_rule *rule)
{
	const struct command *const *const lists[] = { n->ui->commands, shared_commands };

	for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
		for (const struct command *const *c = lists[i]; c && *c; c++) {
			if ((name ? g_str_equal((*c)->name, name) : (*c)->move == rule) &&
			    is_usable(*c, n->rules))
				return *c;
		}
	}
	return NULL;
}

const struct command *command_named(const struct narrator *n, const char *name)
{
	return find_command(n, name, NULL);
}

const struct command *command_for_move(const struct narrator *n, const struct move_rule *rule)
{
	return rule ? find_command(n, NULL, rule) : NULL;
}

/* The longest run of words at the start of `text` that names a command. */
struct match {
	const char *text; /* from its first word on */
	const struct command *command;
	const char *end;
};

static void try_phrase(struct match *m, const struct command *command, const char *phrase)
{
	const char *end = m->text;

	while (*phrase == ' ')
		phrase++;
	if (*phrase == *end && skip_phrase(&end, phrase) && (!m->command || end > m->end)) {
		m->command = command;
		m->end = end;
	}
}

static void try_commands(struct match *m, const struct command *const *commands, const char *verb)
{
	for (; commands && *commands; commands++) {
		const struct command *c = *commands;

		if (verb && g_strcmp0(c->verb, verb) != 0)
			continue;
		try_phrase(m, c, c->name);
		for (const char *alias = c->aliases; alias; alias = strchr(alias + 1, ','))
			try_phrase(m, c, alias + (*alias == ','));
	}
}

/* Other rule sets' commands are known too, so that they can be refused by name. */
static struct match match_command(const struct narrator *n, const char *text, const char *verb)
{
	struct match m = { token_next_solid(&text).start };

	try_commands(&m, n->ui->commands, verb);
	try_commands(&m, shared_commands, verb);
	for (const struct game_ui *const *game_ui = game_uis; *game_ui && !m.command; game_ui++)
		try_commands(&m, (*game_ui)->commands, verb);
	return m;
}

const struct command *read_command(const struct narrator *n, const char **text)
{
	struct match m = match_command(n, *text, NULL);

	if (m.command == &command_build || m.command == &command_buy ||
	    m.command == &command_play) {
		const char *rest = m.end;

		skip_words(&rest, narrator_find(n, "words.articles"));
		struct match thing =
			match_command(n, rest, m.command == &command_play ? "play" : "build");

		if (thing.command)
			m = thing;
	}
	if (m.command)
		*text = m.end;
	return m.command;
}

bool goes_with_verb(const struct command *c, const char *verb)
{
	return c->move && g_strcmp0(c == &command_buy ? "build" : c->verb, verb) == 0;
}

bool refuse_usage(struct context *ctx)
{
	const struct command *c = ctx->command;

	if (!c->usage)
		return refuse(ctx, "usage.bare", TEXT("command", c->name));
	return refuse(ctx, "usage.arguments", TEXT("command", c->name), TEXT("usage", c->usage),
	              TEXT("example", command_example(&ctx->narrator, c)));
}

const char *command_example(const struct narrator *n, const struct command *c)
{
	const char *own = narrator_find(n, key_of(n, "example", c->name));

	return own ? own : c->example;
}
