#include "storage/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdint.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"

/* From sqlite.org/fileformat2.html. */
enum { HEADER_BYTES = 100, WRITE_VERSION_AT = 18, APPLICATION_ID_AT = 68, LOCK_BYTES_AT = 1 << 30 };

const char *const sqlite_suffixes[] = { "-wal", "-shm", "-journal", NULL };

static const char *compressor_of(const char *header)
{
	static const char *const formats[][2] = {
		{ "\x1f\x8b", "gzip" },         { "\3757zXZ", "xz" }, { "BZh", "bzip2" },
		{ "\x28\xb5\x2f\xfd", "zstd" }, { "PK\3\4", "zip" },
	};

	for (int i = 0; i < COUNT_OF(formats); i++) {
		if (g_str_has_prefix(header, formats[i][0]))
			return formats[i][1];
	}
	return NULL;
}

static bool is_locked(int file)
{
	struct flock wanted = { .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = LOCK_BYTES_AT };

	return (flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
	       (fcntl(file, F_GETLK, &wanted) == 0 && wanted.l_type != F_UNLCK);
}

static bool read_header(int file, struct file_facts *out)
{
	char header[HEADER_BYTES + 1] = "";
	ssize_t size = read(file, header, HEADER_BYTES);
	uint32_t application;

	if (size < 0)
		return false;
	memcpy(&application, header + APPLICATION_ID_AT, sizeof application);
	if (size == 0)
		out->kind = FILE_EMPTY;
	else if (!g_str_equal(header, "SQLite format 3"))
		out->compressor = compressor_of(header);
	else if (GUINT32_FROM_BE(application) == APPLICATION_ID)
		out->kind = FILE_OURS;
	else
		out->kind = FILE_FOREIGN_DATABASE;
	out->uses_log = header[WRITE_VERSION_AT] == 2;
	out->in_use = is_locked(file);
	return true;
}

bool examine_file(const char *path, struct file_facts *out, struct error *err)
{
	struct stat status;

	*out = (struct file_facts){ FILE_MISSING };
	if (stat(path, &status) != 0)
		return errno == ENOENT ||
		       error_set(err, "cannot read %s: %s", path, g_strerror(errno));
	out->kind = FILE_OTHER;
	if (!S_ISREG(status.st_mode))
		return true;
	int file = open(path, O_RDONLY | O_CLOEXEC);
	bool ok = (file >= 0 && read_header(file, out)) ||
	          error_set(err, "cannot read %s: %s", path, g_strerror(errno));

	if (file >= 0)
		close(file);
	return ok;
}

bool same_file(const char *a, const char *b)
{
	struct stat one, other;

	return stat(a, &one) == 0 && stat(b, &other) == 0 && one.st_dev == other.st_dev &&
	       one.st_ino == other.st_ino;
}

char *follow_links(const char *path)
{
	enum { MOST_LINKS = 40 };
	char *at = g_strdup(path);

	for (int links = 0; links < MOST_LINKS; links++) {
		g_autofree char *target = g_file_read_link(at, NULL);
		g_autofree char *folder = g_path_get_dirname(at);

		if (!target)
			break;
		g_free(at);
		at = g_build_filename(g_path_is_absolute(target) ? "" : folder, target, NULL);
	}
	return at;
}

bool remove_sqlite_files(const char *path, struct error *err)
{
	for (const char *const *suffix = sqlite_suffixes; *suffix; suffix++) {
		g_autofree char *name = g_strconcat(path, *suffix, NULL);

		if (unlink(name) != 0 && errno != ENOENT)
			return error_set(err, "cannot delete %s: %s", name, g_strerror(errno));
	}
	return true;
}

void sync_folder_of(const char *path)
{
	g_autofree char *name = g_path_get_dirname(path);
	int folder = open(name, O_RDONLY | O_CLOEXEC);

	if (folder < 0)
		return;
	fsync(folder);
	close(folder);
}

bool copy_owner(const char *model, const char *path, struct error *err)
{
	struct stat owner;

	if (geteuid() != 0 ||
	    (stat(model, &owner) == 0 && chown(path, owner.st_uid, owner.st_gid) == 0))
		return true;
	return error_set(err, "cannot set the owner of %s: %s", path, g_strerror(errno));
}
