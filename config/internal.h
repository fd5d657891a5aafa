/* config/internal.h: what the files of config/ share. */
#pragma once

#include <stdio.h>

#include "config/config.h"

/* One `key = value`. */
struct entry {
	char *value;
	char *source; /* for errors: "FILE:LINE", or the name of a variable */
};

enum section_kind { SECTION_KEYS, SECTION_DEFAULTS, SECTION_CHANNEL, SECTION_PRESET };

struct section {
	enum section_kind kind;
	char *name; /* of the platform, channel or preset */
	GHashTable *entries; /* of struct entry, by key */
};

struct config {
	struct options defaults; /* which also have the list of games */
	char *folder; /* of the file, which relative paths start from; or NULL */
	GArray *keys; /* of struct config_key: those of [settlerd], then the platforms' */
	GHashTable *sections; /* of struct section, by kind and name */
	GPtrArray *presets; /* of struct preset; ends with NULL */
	GPtrArray *maps; /* of struct map; ends with NULL */

	enum log_level log_level;
	int retention_days;
	char *metrics_address;
	int metrics_port;
};

#define DAEMON_SECTION "settlerd"

/* sections.c */
struct section *section_find(const struct config *config, enum section_kind kind, const char *name);
struct section *section_ensure(struct config *config, enum section_kind kind, const char *name);
void section_free(void *pointer);
const struct entry *section_get(const struct section *section, const char *key); /* accepts NULL */
void section_put(struct section *section, const char *key, const char *value, const char *source);

/* schema.c: which headings and keys there are. */
struct section *schema_open_section(struct config *config, const char *heading, struct error *err);
bool schema_add_entry(struct config *config, struct section *section, const char *key,
                      const char *value, const char *source, struct error *err);
/* Refuses `typed` as a `what`, and suggests the nearest of `known`, or else lists them. */
bool refuse_unknown(const char *what, const char *typed, const GPtrArray *known, struct error *err);
/* A path as the file gives it, made usable from anywhere. The caller frees it. */
char *path_from_config(const struct config *config, const char *path);

/* syntax.c */
bool syntax_parse(struct config *config, const char *path, FILE *file, struct error *err);
/* Takes the blanks off `text`, and a pair of quotes around it. The caller frees the result. */
char *syntax_unquote(const char *text);

/* files.c: each names the file in an error. */
FILE *file_open(const char *path, struct error *err);
/* Calls `take` for each line, and stops at the first that is unreadable or that it refuses. */
bool file_each_line(FILE *file, const char *path,
                    bool (*take)(void *arg, const char *line, int number, struct error *err),
                    void *arg, struct error *err);
/* The one line that a file holds, or "" if it has none. The caller frees it. */
char *file_read_secret(const char *path, struct error *err);

/* daemon_keys.c: the section [settlerd]. */
void daemon_keys_list(GArray *keys);
bool daemon_keys_apply(struct config *config, struct error *err);

/* maps.c */
void maps_gather_built_in(struct config *config);

/* presets.c */
bool preset_check_name(const struct config *config, const char *name, struct error *err);
void presets_gather(struct config *config);

/* settings.c */
bool settings_check(const struct config *config, const struct section *section, struct error *err);
