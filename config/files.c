/* config/files.c: reads the config file and the files that hold secrets. */
#include <errno.h>
#include <stdio.h>

#include "base/lines.h"
#include "config/internal.h"

enum { MAX_FILE_MIB = 4, MAX_SECRET = 8192 };

GByteArray *file_read(const char *path, struct error *err)
{
	const size_t most = (size_t)MAX_FILE_MIB << 20;
	FILE *file = fopen(path, "re");
	GByteArray *data = g_byte_array_sized_new(BUFSIZ);
	guint8 piece[BUFSIZ];
	size_t size;
	bool ok = true;

	while (file && data->len <= most && (size = fread(piece, 1, sizeof piece, file)) > 0)
		g_byte_array_append(data, piece, size);
	if (!file || ferror(file))
		ok = error_set(err, "cannot read %s: %s", path, g_strerror(errno));
	else if (data->len > most)
		ok = error_set(err, "%s is larger than %d MiB", path, MAX_FILE_MIB);
	if (file)
		fclose(file);
	if (!ok)
		g_clear_pointer(&data, g_byte_array_unref);
	return data;
}

static char *only_line(struct lines *in, struct error *err)
{
	g_autofree char *found = g_strdup("");
	enum line_status status;
	const char *line;

	while ((status = lines_next(in, &line, err)) == LINE_READ) {
		g_autofree char *text = syntax_unquote(line);

		if (!*text)
			continue;
		if (*found) {
			error_set(err, "the file must hold the secret alone, on one line");
			return NULL;
		}
		g_free(found);
		found = g_steal_pointer(&text);
	}
	return status == LINE_END ? g_steal_pointer(&found) : NULL;
}

char *file_read_secret(const char *path, struct error *err)
{
	g_autoptr(GByteArray) data = file_read(path, err);

	if (!data)
		return NULL;
	FILE *file = fmemopen(data->data, data->len, "r");
	struct lines *in = lines_new(file, MAX_SECRET);
	char *secret = only_line(in, err);

	if (!secret)
		error_prefix(err, "%s:%d: ", path, lines_number(in));
	lines_free(in);
	fclose(file);
	return secret;
}
