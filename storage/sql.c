#include "storage/sql.h"

#include "storage/migrate.h"

const char *sql_cause(sqlite3 *db)
{
	int cause = sqlite3_system_errno(db);

	switch (sqlite3_errcode(db) & 0xff) {
	case SQLITE_CORRUPT:
	case SQLITE_NOTADB:
		return DAMAGED;
	case SQLITE_FULL:
		return "the disk is full";
	case SQLITE_BUSY:
		return "another program holds a lock on the database";
	case SQLITE_READONLY:
		return "the database or its folder may not be written";
	case SQLITE_CANTOPEN:
	case SQLITE_IOERR:
		return cause ? g_strerror(cause) : "the disk cannot be read or written";
	default:
		return sqlite3_errmsg(db);
	}
}

void sql_fail(struct store *s)
{
	if (!s->failed)
		error_set(&s->failure, "%s", sql_cause(s->db));
	s->failed = true;
	if (sqlite3_errcode(s->db) == SQLITE_CORRUPT || sqlite3_errcode(s->db) == SQLITE_NOTADB) {
		s->damaged = true;
		sqlite3_db_config(s->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	}
}

static sqlite3_stmt *prepared(struct store *s, const char *sql)
{
	sqlite3_stmt *statement = g_hash_table_lookup(s->statements, sql);

	if (statement)
		return statement;
	if (sqlite3_prepare_v3(s->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL)) {
		sql_fail(s);
		return NULL;
	}
	g_hash_table_insert(s->statements, (char *)sql, statement);
	return statement;
}

sqlite3_stmt *sql_query_values(struct store *s, const char *sql, const struct sql_value values[])
{
	sqlite3_stmt *query = prepared(s, sql);

	for (int i = 0; query && values[i].type != SQL_END; i++) {
		int status =
			values[i].type == SQL_TEXT
				? sqlite3_bind_text(query, i + 1, values[i].text, -1, SQLITE_STATIC)
				: sqlite3_bind_int64(query, i + 1, values[i].integer);

		if (status != SQLITE_OK) {
			sql_fail(s);
			return NULL;
		}
	}
	return query;
}

bool sql_next(struct store *s, sqlite3_stmt *query)
{
	if (!query)
		return false;
	int status = sqlite3_step(query);

	if (status == SQLITE_ROW)
		return true;
	if (status != SQLITE_DONE)
		sql_fail(s);
	sqlite3_reset(query);
	return false;
}

int sql_write_values(struct store *s, const char *sql, const struct sql_value values[])
{
	s->writes++;
	store_begin(s, DURABLE);
	/* After a failure SQLite may have rolled back, and this would then commit by itself. */
	if (s->failed || s->writes_forbidden)
		return 0;
	if (s->savepoint == SAVEPOINT_WANTED) {
		s->savepoint = SAVEPOINT_OPEN;
		sql_integer(s, sql_plain(s, "SAVEPOINT command"));
	}
	sql_integer(s, sql_query_values(s, sql, values));
	return s->failed ? 0 : sqlite3_changes(s->db);
}

char *sql_column(sqlite3_stmt *query, int column)
{
	return g_strdup((const char *)sqlite3_column_text(query, column));
}

int64_t sql_integer(struct store *s, sqlite3_stmt *query)
{
	int64_t integer = 0;

	while (sql_next(s, query))
		integer = sqlite3_column_int64(query, 0);
	return integer;
}

char *sql_string(struct store *s, sqlite3_stmt *query)
{
	char *string = NULL;

	while (sql_next(s, query)) {
		g_free(string);
		string = sql_column(query, 0);
	}
	return string;
}

char **sql_strings(struct store *s, sqlite3_stmt *query)
{
	g_autoptr(GStrvBuilder) strings = g_strv_builder_new();

	while (sql_next(s, query)) {
		const char *string = (const char *)sqlite3_column_text(query, 0);

		if (string)
			g_strv_builder_add(strings, string);
	}
	return g_strv_builder_end(strings);
}

GArray *sql_integers(struct store *s, sqlite3_stmt *query)
{
	GArray *integers = g_array_new(FALSE, FALSE, sizeof(int64_t));

	while (sql_next(s, query)) {
		int64_t integer = sqlite3_column_int64(query, 0);

		g_array_append_val(integers, integer);
	}
	return integers;
}
