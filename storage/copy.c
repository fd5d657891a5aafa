#include "storage/copy.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/array.h"
#include "storage/files.h"
#include "storage/sql.h"

static const int fatal_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGXFSZ };

/* The partial file and those that SQLite keeps beside it, for the signal handler. */
static char unfinished[4][PATH_MAX];

static void delete_unfinished(void)
{
	for (int i = 0; i < COUNT_OF(unfinished); i++)
		unlink(unfinished[i]);
}

static void on_fatal_signal(int number)
{
	delete_unfinished();
	signal(number, SIG_DFL);
	raise(number);
}

/* A signal that the program handles or ignores does not end it, and is left alone. */
static void replace_handlers(void (*old)(int), void (*new)(int))
{
	for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
		struct sigaction present;

		if (sigaction(fatal_signals[i], NULL, &present) == 0 && present.sa_handler == old)
			signal(fatal_signals[i], new);
	}
}

bool partial_open(struct partial_file *file, const char *path, struct error *err)
{
	file->path = follow_links(path);
	file->name = g_strconcat(file->path, ".partial", NULL);
	file->descriptor = open(file->name, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
	if (file->descriptor < 0 || flock(file->descriptor, LOCK_EX | LOCK_NB) != 0) {
		error_set(err, "%s",
		          errno == EWOULDBLOCK ? "another settlerd is writing it"
		                               : g_strerror(errno));
		g_clear_pointer(&file->name, g_free);
		return false;
	}
	for (int i = 0; i < COUNT_OF(unfinished); i++)
		g_snprintf(unfinished[i], PATH_MAX, "%s%s", file->name,
		           sqlite_suffixes[i] ? sqlite_suffixes[i] : "");
	replace_handlers(SIG_DFL, on_fatal_signal);
	if (ftruncate(file->descriptor, 0) != 0)
		return error_set(err, "%s", g_strerror(errno));
	return remove_sqlite_files(file->name, err);
}

bool partial_finish(struct partial_file *file, struct error *err)
{
	if (fsync(file->descriptor) != 0)
		return error_set(err, "%s", g_strerror(errno));
	/* SQLite would play the old file's log into the new one, and ruin it. */
	if (!remove_sqlite_files(file->path, err))
		return false;
	if (rename(file->name, file->path) != 0)
		return error_set(err, "%s", g_strerror(errno));
	sync_folder_of(file->path);
	return true;
}

void partial_close(struct partial_file *file)
{
	if (file->name)
		delete_unfinished();
	replace_handlers(on_fatal_signal, SIG_DFL);
	if (file->descriptor >= 0)
		close(file->descriptor);
	g_free(file->path);
	g_free(file->name);
}

bool copy_pages(sqlite3 *db, const char *path, struct error *err)
{
	sqlite3 *to = NULL;
	sqlite3_backup *backup = NULL;
	bool ok = sqlite3_open(path, &to) == SQLITE_OK &&
	          (backup = sqlite3_backup_init(to, "main", db, "main")) &&
	          sqlite3_backup_step(backup, -1) == SQLITE_DONE;

	sqlite3_backup_finish(backup);
	/* The copy has taken on the original's write-ahead mode, which needs files beside it. */
	ok = ok && sqlite3_exec(to, "SELECT 1 FROM sqlite_master; PRAGMA journal_mode = DELETE",
	                        NULL, NULL, NULL) == SQLITE_OK;
	if (!ok)
		error_set(err, "%s", sql_cause(to));
	sqlite3_close(to);
	return ok;
}

bool database_copy(sqlite3 *db, const char *path, struct error *err)
{
	struct partial_file file;
	bool ok = partial_open(&file, path, err) && copy_pages(db, file.name, err) &&
	          partial_finish(&file, err);

	partial_close(&file);
	return ok || error_prefix(err, "cannot write %s: ", path);
}
