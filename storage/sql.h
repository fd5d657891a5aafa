/* storage/sql.h: how the files of storage/ run statements. Values are bound, never pasted. */
#pragma once

#include <glib.h>
#include <sqlite3.h>
#include <stdint.h>

#include "storage/store.h"

struct store {
	sqlite3 *db;
	int lock; /* a descriptor of the file, or -1 */
	bool claimed; /* that descriptor keeps other daemons away */
	char *mark; /* the path of PATH.used, where a daemon has opened the file; see loss.h */
	struct background_check *check; /* or NULL; see check.h */
	bool lost; /* the file was deleted or emptied, and that has been reported */
	int busy_ms; /* how long to wait for another program's lock */
	int64_t busy_since;
	bool writes_forbidden;
	unsigned writes; /* that were asked for, whether or not they were made */
	GHashTable *statements; /* prepared, by the address of their text */
	enum durability durability;
	int version; /* of the schema */
	bool in_transaction, reading, failed;
	/* A savepoint is opened by its first write, so that a command that only reads needs none.
	 */
	enum { SAVEPOINT_NONE, SAVEPOINT_WANTED, SAVEPOINT_OPEN } savepoint;
	bool damaged; /* SQLite has found the file corrupt, so nothing more is written to it */
	struct error failure;
};

struct sql_value {
	enum { SQL_END, SQL_TEXT, SQL_INTEGER } type;
	const char *text; /* NULL binds NULL */
	int64_t integer;
};

#define STR(value) ((struct sql_value){ SQL_TEXT, .text = (value) })
#define INT(value) ((struct sql_value){ SQL_INTEGER, .integer = (value) })
#define SQL_VALUES(...) ((const struct sql_value[]){ __VA_ARGS__, { SQL_END } })

/* In all of these, `sql` is a string literal. This one returns the number of rows changed. */
#define sql_write(s, sql, ...) sql_write_values(s, sql, SQL_VALUES(__VA_ARGS__))
int sql_write_values(struct store *s, const char *sql, const struct sql_value values[]);

/* Step the result with sql_next() until that returns false. */
#define sql_query(s, sql, ...) sql_query_values(s, sql, SQL_VALUES(__VA_ARGS__))
#define sql_plain(s, sql) sql_query_values(s, sql, (const struct sql_value[]){ { SQL_END } })
sqlite3_stmt *sql_query_values(struct store *s, const char *sql, const struct sql_value values[]);
bool sql_next(struct store *s, sqlite3_stmt *query);

/* These read the first column of a query to its end. The caller frees what they return. */
int64_t sql_integer(struct store *s, sqlite3_stmt *query); /* 0 if there is no row */
char *sql_string(struct store *s, sqlite3_stmt *query); /* NULL if there is no row */
char **sql_strings(struct store *s, sqlite3_stmt *query);
GArray *sql_integers(struct store *s, sqlite3_stmt *query); /* of int64_t */

/* A copy of a column of the present row, or NULL. */
char *sql_column(sqlite3_stmt *query, int column);
/* The database's present error, in our words. */
const char *sql_cause(sqlite3 *db);
/* Notes the database's present error as the store's failure, unless it already has one. */
void sql_fail(struct store *s);

/* open.c. This is store_open_shared(), without the path in the error. */
struct store *store_visit(const char *path, struct error *err);
/* Writes the whole file anew, which takes as much space again. */
bool rebuild_file(struct store *s, struct error *err);
/* restore.c */
void mark_as_restored(struct store *s);
/* names.c. It adds the SQL function name_keys(), which the schema needs. */
int add_name_keys_function(sqlite3 *db);
/* erase.c. It commits, and leaves the database to a running daemon for a moment. */
bool end_batch(struct store *s, struct error *err);
