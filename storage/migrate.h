/* storage/migrate.h: the schema, as the steps that lead from an empty file to the present one. */
#pragma once

#include <sqlite3.h>

#include "base/error.h"

#define DAMAGED "the file is damaged; 'settlerd restore' puts a backup in its place"

/* A database's version is the number of steps that it has taken. The list ends with NULL. */
extern const char *const schema_steps[];

/* Writes nothing. Refuses a database that is another program's, or newer than `steps`. */
bool schema_version(sqlite3 *db, const char *const steps[], int *version, struct error *err);
/*
 * Takes the steps after `version` in one transaction. A database that is not empty is first copied
 * to its own path with ".vN" added.
 */
bool schema_migrate(sqlite3 *db, const char *const steps[], int version, struct error *err);
