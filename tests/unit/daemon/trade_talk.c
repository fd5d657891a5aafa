/*
 * Reads sentences of trade talk as ann's, at a classic table with bo and cy, and compares the terms
 * with those after the "=>". It prints each that differs and the count, and fails if any does.
 *
 *     trade_talk FILE
 */
#include <stdio.h>
#include <string.h>

#include "daemon/parse/terms.h"
#include "daemon/text/tokens.h"
#include "engine/games/list.h"

static const char NO_OFFER[] = "no offer";

static void spell_side(GString *out, const struct ruleset *rules, const struct trade_side *side)
{
	if (side->count == 0)
		g_string_append(out, "anything");
	for (int i = 0; i < side->count; i++) {
		const char *joiner = i > 0 ? " or " : "";

		for (int kind = 0; kind < rules->kind_count; kind++) {
			if (side->choices[i].of[kind] == 0)
				continue;
			g_string_append_printf(out, "%s%d %s", joiner, side->choices[i].of[kind],
			                       rules->kinds[kind]);
			joiner = " and ";
		}
	}
}

/* A question back makes no offer either. The caller frees the result. */
static char *reading_of(const struct terms_query *query, const char *sentence)
{
	g_autofree char *text = text_fold(sentence);
	struct typed_terms typed;
	struct parse_error err;

	if (!parse_terms(query, text, &typed, &err) || typed.count == 0 || typed.unclear ||
	    typed.intent == INTENT_DOUBTFUL)
		return g_strdup(NO_OFFER);
	GString *out = g_string_new(NULL);

	spell_side(out, query->rules, &typed.terms->give);
	g_string_append(out, " for ");
	spell_side(out, query->rules, &typed.terms->get);
	if (typed.partner != NO_SEAT)
		g_string_append_printf(out, " to %s", query->roster->seats[typed.partner].name);
	return g_string_free(out, FALSE);
}

int main(int argc, char **argv)
{
	g_autofree struct roster *roster = g_new0(struct roster, 1);
	struct terms_query query = { rulesets[0], roster };
	g_autofree char *file = NULL;
	int count = 0, unread = 0, misread = 0;

	if (argc != 2 || !g_file_get_contents(argv[1], &file, NULL, NULL))
		g_error("usage: trade_talk FILE");
	g_auto(GStrv) lines = g_strsplit(file, "\n", -1);

	roster_add(roster, "ann", "ann");
	roster_add(roster, "bo", "bo");
	roster_add(roster, "cy", "cy");
	for (char **line = lines; *line; line++) {
		g_auto(GStrv) parts = g_strsplit(*line, " => ", 2);

		if (**line == '#' || g_strv_length(parts) < 2)
			continue;
		g_autofree char *reading = reading_of(&query, parts[0]);

		count++;
		if (strcmp(reading, parts[1]) == 0)
			continue;
		printf("%s => %s\n", parts[0], reading);
		*(strcmp(reading, NO_OFFER) == 0 ? &unread : &misread) += 1;
	}
	printf("%d of %d right, %d misread\n", count - unread - misread, count, misread);
	return count == 0 || unread + misread > 0;
}
