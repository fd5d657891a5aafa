#include "storage/outbox.h"

#include "storage/sql.h"

#define AT_ADDRESS " platform = ? AND private = ? AND address = ?"
#define ADDRESS(to) STR((to)->platform), INT((to)->private), STR((to)->name)

int64_t store_enqueue(struct store *s, const struct address *to, const char *item)
{
	if (!sql_write(
		    s,
		    "INSERT INTO outbox (platform, private, address, letter) VALUES (?, ?, ?, ?)",
		    ADDRESS(to), STR(item)))
		return 0;
	return sqlite3_last_insert_rowid(s->db);
}

static void clear_queued(void *queued)
{
	g_free(((struct queued *)queued)->item);
}

GArray *store_queued(struct store *s, const struct address *to, int64_t after, int most)
{
	sqlite3_stmt *query = sql_query(s,
	                                "SELECT id, letter FROM outbox WHERE" AT_ADDRESS
	                                " AND id > ? ORDER BY id LIMIT ?",
	                                ADDRESS(to), INT(after), INT(most));
	GArray *items = g_array_new(FALSE, FALSE, sizeof(struct queued));

	g_array_set_clear_func(items, clear_queued);
	while (sql_next(s, query)) {
		struct queued queued = { sqlite3_column_int64(query, 0), sql_column(query, 1) };

		g_array_append_val(items, queued);
	}
	return items;
}

int store_count_queued(struct store *s, const struct address *to)
{
	return sql_integer(
		s, sql_query(s, "SELECT count(*) FROM outbox WHERE" AT_ADDRESS, ADDRESS(to)));
}

void store_rewrite_queued(struct store *s, int64_t id, const char *item)
{
	sql_write(s, "UPDATE outbox SET letter = ? WHERE id = ?", STR(item), INT(id));
}

void store_dequeue(struct store *s, const struct address *to, int64_t first, int64_t last)
{
	sql_write(s, "DELETE FROM outbox WHERE" AT_ADDRESS " AND id BETWEEN ? AND ?", ADDRESS(to),
	          INT(first), INT(last));
}

char **store_queued_addresses(struct store *s, const char *platform, bool private)
{
	return sql_strings(
		s,
		sql_query(s,
	                  "SELECT DISTINCT address FROM outbox WHERE platform = ? AND private = ?",
	                  STR(platform), INT(private)));
}

int64_t store_last_queued(struct store *s, const struct address *to)
{
	return sql_integer(
		s, sql_query(s, "SELECT max(id) FROM outbox WHERE" AT_ADDRESS, ADDRESS(to)));
}
