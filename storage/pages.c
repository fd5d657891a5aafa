#include "storage/pages.h"

#include <string.h>
#include <sys/stat.h>

#include "storage/sql.h"

enum { INDEX_BRANCH = 2, TABLE_BRANCH = 5, INDEX_LEAF = 10, TABLE_LEAF = 13 };

/* SQLite's own descriptor is used, since closing another would drop its locks. */
static sqlite3_file *file_of(struct store *s)
{
	sqlite3_file *file;

	sqlite3_file_control(s->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
	return file;
}

static int page_size(struct store *s)
{
	return sql_integer(s, sql_plain(s, "SELECT page_size FROM pragma_page_size"));
}

GArray *pages_holding(struct store *s, const char *text)
{
	GArray *pages = g_array_new(FALSE, FALSE, sizeof(int64_t));
	sqlite3_file *file = file_of(s);
	int size = page_size(s);
	char *page = g_malloc(size);

	for (int64_t at = 0; size > 0 && file->pMethods->xRead(file, page, size, at) == SQLITE_OK;
	     at += size) {
		if (memmem(page, size, text, strlen(text)))
			g_array_append_val(pages, at);
	}
	g_free(page);
	return pages;
}

/* Returns the gap's length, or 0 if this is no page of a table or an index. */
static int find_gap(const uint8_t *page, int size, int *start)
{
	bool leaf = page[0] == INDEX_LEAF || page[0] == TABLE_LEAF;
	int rows = page[3] << 8 | page[4], end = page[5] << 8 | page[6];

	if (!leaf && page[0] != INDEX_BRANCH && page[0] != TABLE_BRANCH)
		return 0;
	*start = (leaf ? 8 : 12) + 2 * rows;
	return *start < end && end <= size ? end - *start : 0;
}

/*
 * Two other kinds of page could begin with one of those four bytes. A pointer map has a byte below
 * 6 in every five, so it cannot hold a longer text. A page that begins with the number of another
 * could only in a file of 2^25 pages.
 */
static bool pages_can_be_told_apart(struct store *s, const char *text)
{
	return strcspn(text, "\1\2\3\4\5") >= 5 &&
	       sql_integer(s, sql_plain(s, "PRAGMA page_count")) < 1 << 25;
}

static void blank_gap(sqlite3_file *file, int64_t at, int size, const char *text)
{
	g_autofree uint8_t *page = g_malloc(size);
	int start = 0, length = file->pMethods->xRead(file, page, size, at) == SQLITE_OK
	                                ? find_gap(page, size, &start)
	                                : 0;

	if (memmem(page + start, length, text, strlen(text)))
		file->pMethods->xWrite(file, memset(page, 0, length), length, at + start);
}

static bool log_is_empty(const struct store *s)
{
	struct stat log;

	return stat(sqlite3_filename_wal(store_path(s)), &log) == 0 && log.st_size == 0;
}

/* Any write makes the daemon drop the pages that it has cached, which it might write back. */
static void write_something(struct store *s)
{
	g_autofree char *sql = g_strdup_printf("PRAGMA user_version = %d", s->version);

	if (sqlite3_exec(s->db, sql, NULL, NULL, NULL) != SQLITE_OK)
		sql_fail(s);
}

bool blank_gaps(struct store *s, const GArray *pages, const char *text)
{
	sqlite3_file *file = file_of(s);
	int size = page_size(s);
	struct error err;

	store_begin(s, DURABLE);
	bool alone = !s->failed && log_is_empty(s);

	if (alone && pages_can_be_told_apart(s, text) && !s->failed) {
		for (guint i = 0; i < pages->len; i++)
			blank_gap(file, g_array_index(pages, int64_t, i), size, text);
		write_something(s);
	}
	return store_commit(s, &err) && alone &&
	       file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) == SQLITE_OK;
}
