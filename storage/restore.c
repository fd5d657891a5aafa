/* A backup is copied beside the database and checked there. Only then does it take its place. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
#include <zlib.h>

#include "storage/backup.h"
#include "storage/check.h"
#include "storage/copy.h"
#include "storage/files.h"
#include "storage/migrate.h"
#include "storage/platforms.h"
#include "storage/sql.h"

static const char restored_key[] = "just-restored", lost_tables_key[] = "lost-tables";

static bool copy_stream(gzFile in, FILE *out, struct error *err)
{
	char block[1 << 16];
	int status;

	for (int size; (size = gzread(in, block, sizeof block)) > 0;) {
		if (fwrite(block, size, 1, out) != 1)
			return error_set(err, "%s", g_strerror(errno));
	}
	gzerror(in, &status);
	return status == Z_OK ||
	       error_set(err, "%s",
	                 status == Z_ERRNO ? g_strerror(errno) : "it is damaged or cut short");
}

/* zlib unpacks a gzipped file, and reads any other as it is. */
static bool copy_bytes(const char *from, const char *to, struct error *err)
{
	gzFile in = gzopen(from, "rbe");
	int descriptor = in ? open(to, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600) : -1;
	FILE *out = descriptor < 0 ? NULL : fdopen(descriptor, "w");
	bool ok = out ? copy_stream(in, out, err) : error_set(err, "%s", g_strerror(errno));

	if (out && fclose(out) != 0 && ok)
		ok = error_set(err, "%s", g_strerror(errno));
	gzclose(in);
	return ok;
}

/* A database that was set aside after a crash has its newest moves in its log. A backup has none.
 */
static bool copy_log(const char *from, const char *to, struct error *err)
{
	g_autofree char *real = follow_links(from);
	g_autofree char *log = g_strconcat(real, "-wal", NULL);
	g_autofree char *copy = g_strconcat(to, "-wal", NULL);

	return access(log, F_OK) != 0 || copy_bytes(log, copy, err);
}

static bool copy_live_database(const char *from, const char *to, struct error *err)
{
	struct store *s = store_open_shared(from, err);
	bool ok = s && copy_pages(s->db, to, err);

	store_close(s);
	return ok;
}

static bool copy_backup(const char *from, const char *to, struct error *err)
{
	struct file_facts facts;

	if (!examine_file(from, &facts, err))
		return false;
	if (facts.in_use && facts.uses_log)
		return copy_live_database(from, to, err);
	return copy_bytes(from, to, err) &&
	       (facts.kind != FILE_OURS || !facts.uses_log || copy_log(from, to, err));
}

static bool looks_like_a_database(const char *path, struct error *err)
{
	struct file_facts facts;

	if (!examine_file(path, &facts, err))
		return false;
	if (facts.compressor)
		return error_set(err, "it is compressed with %s; unpack it first",
		                 facts.compressor);
	if (facts.kind == FILE_EMPTY || facts.kind == FILE_OTHER)
		return error_set(err, facts.kind == FILE_EMPTY ? "it is empty" : "it is no backup");
	return true;
}

/* The schema stays as it is, so that the version that made the backup can still use it. */
static bool check_and_mark(const char *path, struct error *err)
{
	struct store *s = store_visit(path, err);
	bool ok = s && check_pages(s, err);

	if (ok) {
		sql_integer(s, sql_plain(s, "PRAGMA journal_mode = DELETE"));
		mark_as_restored(s);
		ok = store_commit(s, err);
	}
	if (!ok && g_str_equal(err->text, DAMAGED))
		error_set(err, "it is damaged");
	store_close(s);
	return ok;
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

static bool move_if_there(const char *from, const char *to, const char *suffix, struct error *err)
{
	g_autofree char *old = g_strconcat(from, suffix, NULL);
	g_autofree char *new = g_strconcat(to, suffix, NULL);

	return rename(old, new) == 0 || errno == ENOENT ||
	       error_set(err, "cannot move %s: %s", old, g_strerror(errno));
}

static bool move_database(const char *from, const char *to, struct error *err)
{
	bool ok = remove_sqlite_files(to, err) && move_if_there(from, to, "", err);

	for (const char *const *suffix = sqlite_suffixes; ok && *suffix; suffix++)
		ok = move_if_there(from, to, *suffix, err);
	return ok;
}

/* No signal may come between the two moves, when there is no database. */
static bool swap_in(struct partial_file *file, char **set_aside, struct error *err)
{
	g_autofree char *aside = unused_name(file->path);
	sigset_t all, usual;
	struct error ignored;

	if (fsync(file->descriptor) != 0)
		return error_set(err, "%s", g_strerror(errno));
	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &usual);
	bool ok = move_database(file->path, aside, err) && partial_finish(file, err);

	if (ok)
		*set_aside = g_steal_pointer(&aside);
	else if (access(file->path, F_OK) != 0)
		move_database(aside, file->path, &ignored);
	sigprocmask(SIG_SETMASK, &usual, NULL);
	return ok;
}

static bool replace(struct partial_file *file, char **set_aside, struct error *err)
{
	g_autofree char *folder = g_path_get_dirname(file->path);
	int lock = store_claim(file->path, err);

	if (lock < 0)
		return false;
	bool ok = lseek(lock, 0, SEEK_END) > 0
	                  ? copy_owner(file->path, file->name, err) && swap_in(file, set_aside, err)
	                  : copy_owner(folder, file->name, err) && partial_finish(file, err);

	close(lock);
	return ok;
}

bool store_restore(const char *backup, const char *path, char **set_aside, struct error *err)
{
	g_autofree char *folder = g_path_get_dirname(path);
	struct partial_file file;

	if (same_file(backup, path))
		return error_set(err, "%s is the database itself; name a backup", backup);
	if (access(backup, R_OK) != 0)
		return error_set(err, "cannot read %s: %s", backup, g_strerror(errno));
	g_mkdir_with_parents(folder, 0700); /* if this fails, the next step says why */
	bool ok = partial_open(&file, path, err) || error_prefix(err, "cannot write %s: ", path);

	if (ok && !(copy_backup(backup, file.name, err) && looks_like_a_database(file.name, err) &&
	            check_and_mark(file.name, err)))
		ok = error_prefix(err, "cannot restore from %s: ", backup);
	if (ok && !replace(&file, set_aside, err))
		ok = error_prefix(err, "cannot replace %s: ", path);
	partial_close(&file);
	return ok;
}

void mark_as_restored(struct store *s)
{
	store_set_note(s, NO_PLATFORM, restored_key, "yes");
}

bool store_is_freshly_restored(struct store *s)
{
	g_autofree char *mark = store_note(s, NO_PLATFORM, restored_key);

	return mark != NULL;
}

void store_note_restored(struct store *s, const char *key, int64_t now)
{
	store_set_note(s, NO_PLATFORM, restored_key, NULL);
	sql_write(s,
	          "INSERT OR REPLACE INTO notes (platform, key, value) SELECT platform, ?, ? FROM"
	          " (SELECT platform FROM notes UNION SELECT platform FROM games)",
	          STR(key), INT(now));
}

void store_add_lost_table(struct store *s, const char *platform, const char *channel)
{
	sql_write(s,
	          "INSERT INTO notes (platform, key, value) VALUES (?1, ?2, json_array(?3))"
	          " ON CONFLICT DO UPDATE SET value = json_insert(value, '$[#]', ?3)",
	          STR(platform), STR(lost_tables_key), STR(channel));
}

char **store_take_lost_tables(struct store *s, const char *platform)
{
	char **channels = sql_strings(
		s, sql_query(s,
	                     "SELECT list.value FROM notes, json_each(notes.value) AS list"
	                     " WHERE platform = ? AND notes.key = ?",
	                     STR(platform), STR(lost_tables_key)));

	if (channels[0])
		store_set_note(s, platform, lost_tables_key, NULL);
	return channels;
}
