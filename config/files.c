/* config/files.c: reads the config file and the files that hold secrets. */
#include <errno.h>
#include <string.h>

#include "base/lines.h"
#include "config/internal.h"

enum { MAX_FILE_MIB = 4, MAX_LINE = 8192 };

FILE *file_open(const char *path, struct error *err)
{
	FILE *file = fopen(path, "re");

	if (!file)
		error_set(err, "cannot read %s: %s", path, g_strerror(errno));
	return file;
}

bool file_each_line(FILE *file, const char *path,
                    bool (*take)(void *arg, const char *line, int number, struct error *err),
                    void *arg, struct error *err)
{
	struct lines *in = lines_new(file, MAX_LINE);
	enum line_status status;
	const char *line;
	size_t size = 0;

	while ((status = lines_next(in, &line, err)) == LINE_READ) {
		size += strlen(line) + 1;
		if (size > (size_t)MAX_FILE_MIB << 20) {
			error_set(err, "the file is larger than %d MiB", MAX_FILE_MIB);
			break;
		}
		if (!take(arg, line, lines_number(in), err))
			break;
	}
	if (status != LINE_END)
		error_prefix(err, "%s:%d: ", path, lines_number(in));
	lines_free(in);
	return status == LINE_END;
}

static bool take_secret(void *arg, const char *line, int number, struct error *err)
{
	GString *secret = arg;
	g_autofree char *text = syntax_unquote(line);

	if (*text && secret->len > 0)
		return error_set(err, "the file must hold the secret alone, on one line");
	g_string_append(secret, text);
	return true;
}

char *file_read_secret(const char *path, struct error *err)
{
	FILE *file = file_open(path, err);

	if (!file)
		return NULL;
	GString *secret = g_string_new(NULL);
	bool ok = file_each_line(file, path, take_secret, secret, err);

	fclose(file);
	return g_string_free(secret, !ok);
}
