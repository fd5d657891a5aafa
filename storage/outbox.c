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

void store_lower_priority(struct store *s, int64_t id)
{
	sql_write(s, "UPDATE outbox SET low_priority = 1 WHERE id = ?", INT(id));
}

void store_rewrite_queued(struct store *s, int64_t id, const char *item)
{
	sql_write(s, "UPDATE outbox SET letter = ? WHERE id = ?", STR(item), INT(id));
}

void store_readdress_queued(struct store *s, const struct address *from, const char *name)
{
	sql_write(s, "UPDATE outbox SET address = ? WHERE" AT_ADDRESS, STR(name), ADDRESS(from));
}

void store_dequeue(struct store *s, int64_t id)
{
	sql_write(s, "DELETE FROM outbox WHERE id = ?", INT(id));
}

GArray *store_queued(struct store *s, const struct address *to)
{
	sqlite3_stmt *query = sql_query(s,
	                                "SELECT id, low_priority FROM outbox WHERE" AT_ADDRESS
	                                " ORDER BY low_priority, id",
	                                ADDRESS(to));
	GArray *rows = g_array_new(FALSE, FALSE, sizeof(struct queued));

	while (sql_next(s, query)) {
		struct queued row = { sqlite3_column_int64(query, 0),
			              sqlite3_column_int(query, 1) };

		g_array_append_val(rows, row);
	}
	return rows;
}

char *store_queued_item(struct store *s, int64_t id)
{
	return sql_string(s, sql_query(s, "SELECT letter FROM outbox WHERE id = ?", INT(id)));
}

char **store_queued_addresses(struct store *s, const char *platform, bool private)
{
	return sql_strings(
		s,
		sql_query(s,
	                  "SELECT DISTINCT address FROM outbox WHERE platform = ? AND private = ?",
	                  STR(platform), INT(private)));
}

void store_set_slot(struct store *s, const struct address *at, const char *name, const char *state)
{
	if (state)
		sql_write(
			s,
			"INSERT INTO slots (platform, private, address, name, state)"
			" VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET state = excluded.state",
			ADDRESS(at), STR(name), STR(state));
	else
		sql_write(s, "DELETE FROM slots WHERE" AT_ADDRESS " AND name = ?", ADDRESS(at),
		          STR(name));
}

char *store_slot(struct store *s, const struct address *at, const char *name)
{
	return sql_string(s,
	                  sql_query(s, "SELECT state FROM slots WHERE" AT_ADDRESS " AND name = ?",
	                            ADDRESS(at), STR(name)));
}
