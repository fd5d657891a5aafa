#include "daemon/parse/spelling.h"

#include <string.h>

#include "base/nearest.h"
#include "daemon/text/catalogue.h"
#include "daemon/text/word_lists.h"

/* "ore<3" has one, but the colon in "ore:3" only comes before an amount. */
static bool is_emoticon_at(const char *text, const char *at, const char *emoticon)
{
	return *emoticon && g_str_has_prefix(at, emoticon) &&
	       !g_ascii_isalnum(at[strlen(emoticon)]) &&
	       (at == text || *at == '<' || !g_ascii_isalnum(at[-1]));
}

char *without_emoticons(const char *text)
{
	g_auto(GStrv) emoticons = g_strsplit_set(catalogue_find("trade.emoticons"), " \n", -1);
	char *plain = g_strdup(text);

	for (const char *at = text; *at; at++) {
		/* A platform may spell an emoji of its own as <:name:number>. */
		size_t length = g_str_has_prefix(at, "<:") ? strcspn(at, " >") + 1 : 0;

		for (char **emoticon = emoticons; *emoticon && !length; emoticon++)
			length = is_emoticon_at(text, at, *emoticon) ? strlen(*emoticon) : 0;
		memset(plain + (at - text), ' ', strnlen(at, length));
	}
	return g_strstrip(plain);
}

char *without_doubled_letters(const char *word)
{
	GString *single = g_string_new(NULL);

	for (const char *at = word; *at; at++) {
		if (*at != at[1])
			g_string_append_c(single, *at);
	}
	return g_string_free(single, FALSE);
}

static bool is_slip_for(const char *typed, const char *meant)
{
	struct nearest nearest = { .typed = typed };

	if (*typed != *meant || !g_str_is_ascii(meant))
		return false;
	g_autofree char *one = without_doubled_letters(typed);
	g_autofree char *other = without_doubled_letters(meant);

	nearest_consider(&nearest, meant);
	return (nearest.best && nearest.distance == 1) || g_str_equal(one, other);
}

bool is_slip_for_any(const char *typed, const char *list)
{
	g_auto(GStrv) words = g_strsplit_set(list ? list : "", ", \n", -1);

	for (char **word = words; *word; word++) {
		if (is_slip_for(typed, *word))
			return true;
	}
	return false;
}

unsigned misspelt_kinds(const struct ruleset *rules, const char *typed)
{
	unsigned kinds = 0;

	for (int kind = 0; kind < rules->kind_count; kind++) {
		g_autofree char *key = g_strconcat("names.", rules->kinds[kind], NULL);

		kinds |= is_slip_for_any(typed, word_list(rules, key)) ? 1U << kind : 0;
	}
	return kinds;
}
