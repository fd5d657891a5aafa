/* storage/files.h: what can be learned of a database file from outside, without SQLite. */
#pragma once

#include "base/error.h"

enum { APPLICATION_ID = 0x5e771e2d };

/* What is added to a database's path for the files that SQLite keeps beside it. Ends with NULL. */
extern const char *const sqlite_suffixes[];

struct file_facts {
	enum { FILE_MISSING, FILE_EMPTY, FILE_OTHER, FILE_FOREIGN_DATABASE, FILE_OURS } kind;
	const char *compressor; /* such as "xz", if it is FILE_OTHER and that program wrote it */
	bool uses_log; /* it is in write-ahead mode, as every database is that a bot has opened */
	bool in_use;
};

/* Not for a file that this process has open in SQLite, since closing it drops SQLite's locks. */
bool examine_file(const char *path, struct file_facts *out, struct error *err);
bool same_file(const char *a, const char *b);
/* Where `path` leads, even if the last link points at nothing yet. The caller frees it. */
char *follow_links(const char *path);
/* Deletes the files that SQLite keeps beside `path`. */
bool remove_sqlite_files(const char *path, struct error *err);
/* Makes a new name in the folder survive a power cut, where the file system can. */
void sync_folder_of(const char *path);
/* If we are root, gives `path` to the owner of `model`, so that the service can use it. */
bool copy_owner(const char *model, const char *path, struct error *err);
