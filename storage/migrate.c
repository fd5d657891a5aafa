#include "storage/migrate.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <unistd.h>

enum { APPLICATION_ID = 0x5e771e2d };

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
		bool damaged = sqlite3_errcode(db) == SQLITE_CORRUPT ||
		               sqlite3_errcode(db) == SQLITE_NOTADB;

		error_set(err, "%s", damaged ? DAMAGED : sqlite3_errmsg(db));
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

static bool copy_pages(sqlite3 *from, const char *path, struct error *err)
{
	sqlite3 *to = NULL;
	sqlite3_backup *backup = NULL;
	int status = sqlite3_open(path, &to);

	if (status == SQLITE_OK)
		backup = sqlite3_backup_init(to, "main", from, "main");
	if (backup) {
		status = sqlite3_backup_step(backup, -1);
		sqlite3_backup_finish(backup);
	} else {
		status = sqlite3_errcode(to);
	}
	sqlite3_close(to);
	return status == SQLITE_DONE || error_set(err, "%s", sqlite3_errstr(status));
}

/* Makes a new name in the folder survive a power cut, where the file system can. */
static void sync_folder_of(const char *path)
{
	g_autofree char *name = g_path_get_dirname(path);
	int folder = open(name, O_RDONLY | O_CLOEXEC);

	if (folder < 0)
		return;
	fsync(folder);
	close(folder);
}

bool database_copy(sqlite3 *db, const char *path, struct error *err)
{
	g_autofree char *partial = g_strconcat(path, ".XXXXXX", NULL);
	int file = g_mkstemp_full(partial, O_RDWR | O_CLOEXEC, 0600);

	if (file < 0)
		return error_set(err, "cannot write %s: %s", path, g_strerror(errno));
	close(file);
	if (!copy_pages(db, partial, err))
		goto fail;
	if (rename(partial, path) != 0) {
		error_set(err, "%s", g_strerror(errno));
		goto fail;
	}
	sync_folder_of(path);
	return true;
fail:
	unlink(partial);
	return error_prefix(err, "cannot write %s: ", path);
}

static bool back_up(sqlite3 *db, int version, struct error *err)
{
	g_autofree char *copy = g_strdup_printf("%s.v%d", sqlite3_db_filename(db, "main"), version);

	return database_copy(db, copy, err);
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
	error_set(err, "cannot bring its schema up from version %d: %s", version,
	          sqlite3_errmsg(db));
	sqlite3_exec(db, "ROLLBACK", NULL, NULL, NULL);
	return false;
}
