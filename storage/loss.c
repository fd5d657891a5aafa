#include "storage/loss.h"

#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/log.h"
#include "storage/copy.h"
#include "storage/files.h"
#include "storage/sql.h"

static char *beside(const char *path, const char *suffix)
{
	g_autofree char *real = follow_links(path);

	return g_strconcat(real, suffix, NULL);
}

/* -1 if there is no such file. */
static off_t size_of(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 ? status.st_size : -1;
}

bool check_not_lost(const char *path, struct error *err)
{
	g_autofree char *used = beside(path, ".used"), *log = beside(path, "-wal"),
			*rescued = beside(path, ".rescued");
	off_t size = size_of(path);

	if (size <= 0 && size_of(rescued) > 0)
		return error_set(
			err,
			"it was deleted while the bot ran; 'settlerd restore %s' brings it "
			"back, and deleting that file starts afresh",
			rescued);
	if (size == 0 && (size_of(used) >= 0 || size_of(log) > 0))
		return error_set(err, "it was in use and has been emptied; restore a backup, or "
		                      "delete the file to start afresh");
	return true;
}

void note_fresh_start(const char *path)
{
	g_autofree char *used = beside(path, ".used");

	if (size_of(path) < 0 && unlink(used) == 0)
		log_warning("the database %s was deleted, so this one starts without games", path);
}

/* On a full disk this fails, which must not keep the bot from starting. */
char *note_in_use(const char *path)
{
	char *used = beside(path, ".used");

	if (size_of(used) < 0)
		g_file_set_contents_full(used, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
	return used;
}

/* A line that differs after any write to the file, or NULL. The caller frees it. */
static char *describe_file(int file)
{
	struct stat status;

	if (fstat(file, &status) != 0)
		return NULL;
	return g_strdup_printf("inode %ju, %jd bytes, modified %jd.%09ld, changed %jd.%09ld\n",
	                       (uintmax_t)status.st_ino, (intmax_t)status.st_size,
	                       (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
	                       (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

void note_how_it_is_left(const struct store *s)
{
	struct timespec times[2] = { { .tv_nsec = UTIME_OMIT } };

	/* The kernel dates writes by a coarse clock, so one right after ours could get our time. */
	clock_gettime(CLOCK_REALTIME, &times[1]);
	g_autofree char *line =
		!s->damaged && futimens(s->lock, times) == 0 ? describe_file(s->lock) : NULL;

	g_file_set_contents_full(s->mark, line ? line : "", -1, G_FILE_SET_CONTENTS_NONE, 0600,
	                         NULL);
}

bool is_as_it_was_left(const struct store *s)
{
	g_autofree char *used = beside(store_path(s), ".used"), *line = describe_file(s->lock);
	g_autofree char *noted = NULL;

	return size_of(sqlite3_filename_wal(store_path(s))) <= 0 &&
	       g_file_get_contents(used, &noted, NULL, NULL) && g_strcmp0(noted, line) == 0;
}

/* The open connection can still read a file that has lost its name. */
static void rescue(struct store *s)
{
	g_autofree char *rescued = beside(store_path(s), ".rescued");
	struct error err;

	if (database_copy(s->db, rescued, &err))
		log_error("all that it held is saved; stop the bot and run 'settlerd restore %s'",
		          rescued);
	else
		log_error("what it held is lost when the bot stops: %s", err.text);
}

static void set_lost(struct store *s, bool lost)
{
	s->lost = lost;
	/* Closing would delete the log by its name, which may by then be another file's. */
	sqlite3_db_config(s->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, lost || s->damaged, NULL);
}

bool store_file_is_there(struct store *s, struct error *err)
{
	struct stat held, named;

	if (!s->claimed || fstat(s->lock, &held) != 0)
		return true;
	bool gone = stat(store_path(s), &named) != 0 || named.st_ino != held.st_ino ||
	            named.st_dev != held.st_dev;

	if (!gone && held.st_size > 0) {
		if (s->lost)
			set_lost(s, false);
		return true;
	}
	error_set(err, "the database %s has been %s", store_path(s),
	          gone ? "deleted or replaced" : "emptied; stop the bot and restore a backup");
	/* Whatever is written to an emptied file later does not fit the log. */
	s->damaged |= !gone;
	if (!s->lost) {
		set_lost(s, true);
		log_error("%s", err->text);
		if (gone)
			rescue(s);
	}
	return false;
}
