#include "daemon/play/command.h"

#include <string.h>

#include "daemon/narration/game_ui.h"
#include "daemon/text/phrase_index.h"
#include "daemon/text/tokens.h"

const char *const group_names[GROUPS] = { "starting", "moves", "cards",   "haggling",
	                                  "looking",  "table", "channel", "organising" };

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
	add_commands(list, n->ui->shared_commands, n->rules);
	return arena_own(n, g_ptr_array_free(list, FALSE));
}

const struct command **all_commands(const struct game_ui *const games[])
{
	GPtrArray *list = g_ptr_array_new_null_terminated(0, NULL, TRUE);

	for (; *games; games++) {
		add_commands(list, (*games)->shared_commands, NULL);
		add_commands(list, (*games)->commands, NULL);
	}
	return (const struct command **)g_ptr_array_free(list, FALSE);
}

static bool has_name(const struct command *c, const char *name)
{
	return *c->name == *name && g_str_equal(c->name, name);
}

/* The first of the narrator's commands that has this name, or else makes this move. */
static const struct command *find_command(const struct narrator *n, const char *name,
                                          const struct move_rule *rule)
{
	const struct command *const *const lists[] = { n->ui->commands, n->ui->shared_commands };

	for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
		for (const struct command *const *c = lists[i]; c && *c; c++) {
			if ((name ? has_name(*c, name) : (*c)->move == rule) &&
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

const char *command_arguments(const struct narrator *n, const struct command *c)
{
	return narrator_find(n, key_of(n, "arguments", c->name));
}

const char *command_example(const struct narrator *n, const struct command *c)
{
	return narrator_find(n, key_of(n, "example", c->name));
}

const char *command_fillers(const struct narrator *n, const struct command *c)
{
	return narrator_find(n, key_of(n, "fillers", c->name));
}

const char *command_aliases(const struct command *c)
{
	return catalogue_find_part("aliases", c->name);
}

/* The longest run of words at the start of `text` that names a command. */
struct match {
	const char *text; /* from its first word on */
	const struct command *command;
	const char *end;
};

static void index_names(struct phrase_index *index, const void *commands)
{
	for (const struct command *const *c = commands; *c; c++) {
		phrase_index_add(index, (*c)->name, *c);
		for (const char *alias = command_aliases(*c); alias; alias = strchr(alias + 1, ','))
			phrase_index_add(index, alias + strspn(alias, ", "), *c);
	}
}

static void try_commands(struct match *m, const struct command *const *commands, const char *verb)
{
	for (const struct indexed_phrase *name = phrases_like(m->text, commands, index_names);
	     name->words; name++) {
		const struct command *c = name->meaning;
		const char *end = m->text;

		if (verb && g_strcmp0(c->verb, verb) != 0)
			continue;
		if (skip_phrase(&end, name->words) && (!m->command || end > m->end)) {
			m->command = c;
			m->end = end;
		}
	}
}

/* Other games' commands are known too, so that they can be refused by name. */
static struct match match_command(const struct context *ctx, const char *text, const char *verb)
{
	struct match m = { token_next_solid(&text).start };

	try_commands(&m, ctx->narrator.ui->commands, verb);
	try_commands(&m, ctx->narrator.ui->shared_commands, verb);
	for (const struct game_ui *const *game = ctx->env->games; *game && !m.command; game++)
		try_commands(&m, (*game)->commands, verb);
	return m;
}

const struct command *read_command(const struct context *ctx, const char **text)
{
	struct match m = match_command(ctx, *text, NULL);

	if (m.command && m.command->acts_as_verb) {
		const char *rest = m.end;

		skip_words(&rest, narrator_find(&ctx->narrator, "words.articles"));
		struct match thing = match_command(ctx, rest, m.command->acts_as_verb);

		if (thing.command)
			m = thing;
	}
	if (m.command)
		*text = m.end;
	return m.command;
}

bool goes_with_verb(const struct command *c, const char *verb)
{
	return c->move && g_strcmp0(c->verb, verb) == 0;
}
