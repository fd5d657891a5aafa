#include "adapters/discord/fields.h"

#include <inttypes.h>

#define DISCORD_EPOCH_MS INT64_C(1420070400000)
#define ID_TIME_SHIFT 22

struct id_text id_text(snowflake id)
{
	struct id_text text;

	g_snprintf(text.digits, sizeof text.digits, "%" PRIu64, id);
	return text;
}

snowflake id_parse(const char *text)
{
	guint64 id;

	return text && g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &id, NULL) ? id : 0;
}

int64_t id_time(snowflake id)
{
	return (int64_t)(id >> ID_TIME_SHIFT) + DISCORD_EPOCH_MS;
}

int id_shard(snowflake guild, int count)
{
	return (int)((guild >> 22) % count);
}

bool ids_contain(const GArray *ids, snowflake id)
{
	for (guint i = 0; ids && i < ids->len; i++)
		if (g_array_index(ids, snowflake, i) == id)
			return true;
	return false;
}

static guint id_hash(gconstpointer key)
{
	snowflake id = *(const snowflake *)key;

	return id ^ id >> ID_TIME_SHIFT; /* the low bits alone are nearly always the same */
}

GHashTable *id_table_new(GDestroyNotify free_entry)
{
	return g_hash_table_new_full(id_hash, g_int64_equal, free_entry, NULL);
}

uint64_t field_id(const json_t *object, const char *key)
{
	return id_parse(field_text(object, key));
}

GArray *field_ids(const json_t *object, const char *key)
{
	const json_t *list = json_object_get(object, key), *item;
	GArray *ids;
	size_t i;

	if (!json_is_array(list))
		return NULL;
	ids = g_array_new(false, false, sizeof(snowflake));
	json_array_foreach(list, i, item) {
		snowflake id = id_parse(json_string_value(item));

		if (id)
			g_array_append_val(ids, id);
	}
	return ids;
}

static size_t units_at(const char *character)
{
	return g_utf8_get_char(character) > 0xFFFF ? 2 : 1;
}

size_t text_units(const char *text)
{
	size_t units = 0;

	for (; *text; text = g_utf8_next_char(text))
		units += units_at(text);
	return units;
}

json_t *text_clipped(const char *text, size_t most)
{
	g_autofree char *valid = g_utf8_make_valid(text, -1);
	const char *end = valid;

	if (text_units(valid) <= most)
		return json_string(valid);
	for (size_t units = units_at(end); units < most; units += units_at(end))
		end = g_utf8_next_char(end);
	return json_sprintf("%.*s…", (int)(end - valid), valid);
}
