#include "storage/backup.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "storage/migrate.h"
#include "storage/sql.h"

struct store_counts store_count_all(struct store *s)
{
	static const char games[] = "SELECT count(*) FROM games WHERE standing IN (?, ?)";

	return (struct store_counts){
		.open = sql_integer(s, sql_query(s, games, STR("open"), STR(NULL))),
		.finished = sql_integer(s, sql_query(s, games, STR("won"), STR("abandoned"))),
		.damaged = sql_integer(s, sql_query(s, games, STR("damaged"), STR(NULL))),
		.waiting_posts = sql_integer(s, sql_plain(s, "SELECT count(*) FROM outbox")),
	};
}

static bool same_file(const char *a, const char *b)
{
	struct stat one, other;

	return stat(a, &one) == 0 && stat(b, &other) == 0 && one.st_dev == other.st_dev &&
	       one.st_ino == other.st_ino;
}

static bool may_replace(const char *path)
{
	static const char magic[] = "SQLite format 3";
	char start[sizeof magic] = "";
	FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "re") : NULL;

	if (!file)
		return !g_file_test(path, G_FILE_TEST_EXISTS);
	size_t size = fread(start, 1, sizeof start, file);

	fclose(file);
	return size == 0 || memcmp(start, magic, sizeof magic) == 0;
}

bool store_backup(struct store *s, const char *path, struct error *err)
{
	const char *own = sqlite3_db_filename(s->db, "main");

	if (same_file(own, path) || same_file(sqlite3_filename_wal(own), path))
		return error_set(err, "%s is the database itself; name another file", path);
	if (!may_replace(path))
		return error_set(err, "%s exists and is no backup; name another file", path);
	return database_copy(s->db, path, err);
}

static char *unused_name(const char *path)
{
	char *name = g_strconcat(path, ".before-restore", NULL);

	for (int n = 2; access(name, F_OK) == 0; n++) {
		g_free(name);
		name = g_strdup_printf("%s.before-restore-%d", path, n);
	}
	return name;
}

/* A log that stayed behind would be played into the restored file, and ruin it. */
static bool move_database(const char *from, const char *to, struct error *err)
{
	static const char *const parts[] = { "", "-wal", "-shm" };

	for (int i = 0; i < COUNT_OF(parts); i++) {
		g_autofree char *old = g_strconcat(from, parts[i], NULL);
		g_autofree char *new = g_strconcat(to, parts[i], NULL);

		if (rename(old, new) != 0 && errno != ENOENT)
			return error_set(err, "cannot move %s: %s", old, g_strerror(errno));
	}
	return true;
}

/* When root restores, the service must still own its file. */
static bool give_to_owner(const char *path, const struct stat *old, struct error *err)
{
	g_autofree char *folder = g_path_get_dirname(path);
	struct stat owner = *old;

	if (geteuid() != 0)
		return true;
	if ((old->st_size == 0 && stat(folder, &owner) != 0) ||
	    chown(path, owner.st_uid, owner.st_gid) != 0)
		return error_set(err, "cannot set the owner of %s: %s", path, g_strerror(errno));
	return true;
}

static bool replace(struct store *from, const char *path, int lock, char **set_aside,
                    struct error *err)
{
	g_autofree char *copy = g_strconcat(path, ".restoring", NULL);
	g_autofree char *aside = unused_name(path);
	struct stat old;

	if (fstat(lock, &old) != 0)
		return error_set(err, "%s", g_strerror(errno));
	if (!database_copy(from->db, copy, err) || !give_to_owner(copy, &old, err) ||
	    !move_database(path, aside, err))
		return false;
	if (old.st_size > 0)
		*set_aside = g_steal_pointer(&aside);
	else
		unlink(aside);
	return move_database(copy, path, err);
}

bool store_restore(const char *backup, const char *path, char **set_aside, struct error *err)
{
	if (same_file(backup, path))
		return error_set(err, "%s is the database itself; name a backup", backup);
	struct store *from = store_open_shared(backup, err);

	if (!from)
		return false;
	int lock = store_claim(path, err);
	bool ok = lock >= 0 && replace(from, path, lock, set_aside, err);

	if (lock >= 0)
		close(lock);
	store_close(from);
	return ok || error_prefix(err, "cannot replace %s: ", path);
}
