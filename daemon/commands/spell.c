/* Writes moves as the commands that make them, for hints and buttons. */
#include <string.h>

#include "daemon/commands/command.h"

const char *spell_move(const struct voice *v, const struct move *m)
{
	const struct command *command = command_for_move(v, m->rule);

	if (!command->spell)
		return command->name;
	return g_strchomp(keep(v, g_strconcat(command->name, " ", command->spell(v, m), NULL)));
}

const char *spell_place(const struct voice *v, const struct move *m)
{
	if (m->corner != NO_CORNER)
		return keep(v, g_strdup(corner_label(m->corner).text));
	if (m->edge != NO_EDGE)
		return edge_text(v, m->edge);
	if (m->hex != NO_HEX)
		return keep(v, g_strdup(hex_label(m->hex).text));
	const char *nowhere = voice_find(v, "names.nowhere");

	return nowhere ? keep(v, g_strndup(nowhere, strcspn(nowhere, " "))) : "";
}

const char *spell_cards(const struct voice *v, const struct cards *cards)
{
	GString *text = g_string_new(NULL);

	for (int kind = 0; kind < v->rules->kind_count; kind++) {
		if (cards->of[kind] > 0)
			g_string_append_printf(text, "%d %s ", cards->of[kind],
			                       v->rules->kinds[kind]);
	}
	return g_strchomp(keep(v, g_string_free(text, FALSE)));
}

const char *spell_swap(const struct voice *v, const struct move *m)
{
	return keep(v,
	            g_strconcat(spell_cards(v, &m->give), " for ", spell_cards(v, &m->get), NULL));
}
