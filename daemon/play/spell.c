/* Writes moves as the commands that make them, for hints and buttons. */
#include "daemon/play/command.h"

const char *spell_move(const struct narrator *n, const struct move *m)
{
	const struct command *command = command_for_move(n, m->rule);

	if (!command->spell)
		return command->name;
	return g_strchomp(
		arena_own(n, g_strconcat(command->name, " ", command->spell(n, m), NULL)));
}

const char *spell_cards(const struct narrator *n, const struct cards *cards)
{
	GString *text = g_string_new(NULL);

	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		if (cards->of[kind] > 0)
			g_string_append_printf(text, "%d %s ", cards->of[kind],
			                       n->rules->kinds[kind]);
	}
	return g_strchomp(arena_own(n, g_string_free(text, FALSE)));
}

const char *spell_swap(const struct narrator *n, const struct move *m)
{
	return arena_own(n, g_strjoin(" ", spell_cards(n, &m->give), narrator_find(n, "words.for"),
	                              spell_cards(n, &m->get), NULL));
}
