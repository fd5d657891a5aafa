#include "storage/subchannels.h"

#include "storage/sql.h"

#define PLACEHOLDER "(new channel "

char *store_add_subchannel(struct store *s, const char *platform, const char *parent)
{
	sql_write(s, "INSERT INTO subchannels (platform, parent) VALUES (?, ?)", STR(platform),
	          STR(parent));
	int64_t id = sqlite3_last_insert_rowid(s->db);
	char *channel = g_strdup_printf(PLACEHOLDER "%" G_GINT64_FORMAT ")", id);

	sql_write(s, "UPDATE subchannels SET channel = ? WHERE id = ?", STR(channel), INT(id));
	return channel;
}

void store_note_subchannel(struct store *s, const char *platform, const char *channel,
                           const char *parent)
{
	sql_write(s,
	          "INSERT OR IGNORE INTO subchannels (platform, channel, parent) VALUES (?, ?, ?)",
	          STR(platform), STR(channel), STR(parent));
}

void store_delete_subchannel(struct store *s, const char *platform, const char *channel)
{
	sql_write(s, "DELETE FROM subchannels WHERE platform = ? AND channel = ?", STR(platform),
	          STR(channel));
}

char *store_parent_of(struct store *s, const char *platform, const char *channel)
{
	return sql_string(
		s, sql_query(s, "SELECT parent FROM subchannels WHERE platform = ? AND channel = ?",
	                     STR(platform), STR(channel)));
}

bool is_placeholder(const char *channel)
{
	return g_str_has_prefix(channel, PLACEHOLDER);
}
