/* Writes moves as the commands that make them, for hints and buttons. */
#include <string.h>

#include "daemon/commands/command.h"

const char *spell_move(const struct narrator *n, const struct move *m)
{
	const struct command *command = command_for_move(n, m->rule);

	if (!command->spell)
		return command->name;
	return g_strchomp(
		arena_own(n, g_strconcat(command->name, " ", command->spell(n, m), NULL)));
}

const char *spell_place(const struct narrator *n, const struct move *m)
{
	if (m->corner != NO_CORNER)
		return arena_own(n, g_strdup(corner_label(m->corner).text));
	if (m->edge != NO_EDGE)
		return edge_text(n, m->edge);
	if (m->hex != NO_HEX)
		return arena_own(n, g_strdup(hex_label(m->hex).text));
	const char *nowhere = narrator_find(n, "names.nowhere");

	return nowhere ? arena_own(n, g_strndup(nowhere, strcspn(nowhere, " "))) : "";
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
	return arena_own(
		n, g_strconcat(spell_cards(n, &m->give), " for ", spell_cards(n, &m->get), NULL));
}
