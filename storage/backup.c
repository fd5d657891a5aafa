#include "storage/backup.h"

#include <string.h>

#include "storage/copy.h"
#include "storage/files.h"
#include "storage/sql.h"

static bool is_part_of(const char *database, const char *path)
{
	g_autofree char *real = follow_links(database);

	for (const char *const *suffix = sqlite_suffixes; *suffix; suffix++) {
		g_autofree char *part = g_strconcat(real, *suffix, NULL);

		if (same_file(part, path))
			return true;
	}
	return same_file(database, path);
}

static bool may_replace(const char *database, const char *path, struct error *err)
{
	struct file_facts source, target;

	if (is_part_of(database, path))
		return error_set(err, "%s is the database itself", path);
	if (!examine_file(database, &source, err) || !examine_file(path, &target, err))
		return false;
	if (target.in_use)
		return error_set(err, "%s is a database that is in use", path);
	if (target.kind == FILE_FOREIGN_DATABASE)
		return error_set(err, "%s is another program's database", path);
	if (target.kind == FILE_OTHER)
		return error_set(err, "%s exists and is no backup", path);
	if (source.kind == FILE_OURS && !source.uses_log && target.uses_log)
		return error_set(err, "%s is a backup and %s is not, so they seem swapped",
		                 database, path);
	return true;
}

bool store_backup(const char *database, const char *path, struct error *err)
{
	if (!may_replace(database, path, err))
		return error_prefix(err, "nothing was copied: ");
	struct store *s = store_open_shared(database, err);
	bool ok = s && store_check(s, err) && database_copy(s->db, path, err);

	store_close(s);
	return ok;
}

char **store_old_copies(const struct store *s)
{
	g_autofree char *folder = g_path_get_dirname(store_path(s));
	g_autofree char *name = g_path_get_basename(store_path(s));
	g_autoptr(GStrvBuilder) copies = g_strv_builder_new();
	g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

	for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
		g_autofree char *path = g_build_filename(folder, entry, NULL);

		if (g_str_has_prefix(entry, name) &&
		    g_regex_match_simple("^\\.(before-restore(-\\d+)?|v\\d+|rescued|partial)$",
		                         entry + strlen(name), 0, 0))
			g_strv_builder_add(copies, path);
	}
	return g_strv_builder_end(copies);
}
