#include "storage/migrate.h"

#include "storage/copy.h"
#include "storage/files.h"
#include "storage/sql.h"

static int count_steps(const char *const steps[])
{
	return g_strv_length((char **)steps);
}

bool schema_version(sqlite3 *db, const char *const steps[], int *version, struct error *err)
{
	static const char sql[] = "SELECT user_version, application_id,"
				  " (SELECT count(*) FROM sqlite_master)"
				  " FROM pragma_user_version, pragma_application_id";
	sqlite3_stmt *query = NULL;

	if (sqlite3_prepare_v2(db, sql, -1, &query, NULL) || sqlite3_step(query) != SQLITE_ROW) {
		error_set(err, "%s", sql_cause(db));
		sqlite3_finalize(query);
		return false;
	}
	*version = sqlite3_column_int(query, 0);
	bool ours = sqlite3_column_int(query, 1) == APPLICATION_ID && *version > 0;
	bool empty = sqlite3_column_int(query, 2) == 0 && *version == 0;

	sqlite3_finalize(query);
	if (!ours && !empty)
		return error_set(err, "it is another program's database");
	if (*version > count_steps(steps))
		return error_set(err,
		                 "a newer settlerd wrote it (schema %d; this one knows up to %d)",
		                 *version, count_steps(steps));
	return true;
}

static bool back_up(sqlite3 *db, int version, struct error *err)
{
	const char *path = sqlite3_db_filename(db, "main");
	g_autofree char *copy = g_strdup_printf("%s.v%d", path, version);

	return (database_copy(db, copy, err) && copy_owner(path, copy, err)) ||
	       error_prefix(err, "it must be copied before its schema is changed, but we ");
}

bool schema_migrate(sqlite3 *db, const char *const steps[], int version, struct error *err)
{
	if (!steps[version])
		return true;
	if (version > 0 && !back_up(db, version, err))
		return false;
	g_autoptr(GString) script = g_string_new("BEGIN IMMEDIATE;");

	for (int step = version; steps[step]; step++)
		g_string_append(script, steps[step]);
	g_string_append_printf(script,
	                       "PRAGMA user_version = %d; PRAGMA application_id = %d; COMMIT;",
	                       count_steps(steps), APPLICATION_ID);
	if (sqlite3_exec(db, script->str, NULL, NULL, NULL) == SQLITE_OK)
		return true;
	error_set(err, "cannot bring its schema up from version %d: %s", version, sql_cause(db));
	sqlite3_exec(db, "ROLLBACK", NULL, NULL, NULL);
	return false;
}
