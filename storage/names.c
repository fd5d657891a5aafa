#include "storage/names.h"

#include "storage/sql.h"

static char *folded(const char *text)
{
	g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
	g_autofree char *parts = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD);

	return g_utf8_casefold(parts, -1);
}

static bool belongs_in_a_key(gunichar c)
{
	return g_unichar_isalnum(c) || g_unichar_type(c) == G_UNICODE_OTHER_SYMBOL;
}

static void append_key(GString *out, const char *text)
{
	for (const char *at = text; *at; at = g_utf8_next_char(at)) {
		if (belongs_in_a_key(g_utf8_get_char(at)))
			g_string_append_unichar(out, g_utf8_get_char(at));
	}
}

char *name_key(const char *text)
{
	g_autofree char *plain = folded(text);
	GString *key = g_string_new(NULL);

	append_key(key, plain);
	return g_string_free(key, FALSE);
}

/* name_keys(name, user) is a JSON list. Keys hold nothing that JSON would have to escape. */
static void name_keys(sqlite3_context *call, int count, sqlite3_value **arguments)
{
	g_autofree char *name = folded((const char *)sqlite3_value_text(arguments[0]));
	g_autofree char *user = name_key((const char *)sqlite3_value_text(arguments[1]));
	GString *list = g_string_new("[\"");
	bool in_word = false;

	g_string_append(list, user);
	for (const char *at = name; *at; at = g_utf8_next_char(at)) {
		gunichar c = g_utf8_get_char(at);

		if (at == name || (g_unichar_isalpha(c) && !in_word))
			append_key(g_string_append(list, "\",\""), at);
		in_word = g_unichar_isalpha(c) || (in_word && g_unichar_ismark(c));
	}
	sqlite3_result_text(call, g_string_free(g_string_append(list, "\"]"), FALSE), -1, g_free);
}

int add_name_keys_function(sqlite3 *db)
{
	return sqlite3_create_function(db, "name_keys", 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
	                               name_keys, NULL, NULL);
}
