#include "daemon/cli/record_file.h"

#include <errno.h>
#include <glib.h>
#include <string.h>

#include "base/json_error.h"
#include "base/log.h"

enum { MAX_LINE_BYTES = 64 * 1024 };

int with_record_file(const char *path, int (*read)(struct lines *), int unusable)
{
	bool piped = !path || strcmp(path, "-") == 0;
	FILE *file = piped ? stdin : fopen(path, "rb");

	if (!file) {
		log_error("cannot open %s: %s", path, g_strerror(errno));
		return unusable;
	}
	struct lines *in = lines_new(file, MAX_LINE_BYTES);
	int result = read(in);

	lines_free(in);
	if (!piped)
		fclose(file);
	return result;
}

enum line_status record_file_next(struct lines *in, json_t **object, struct error *err)
{
	enum line_status status;
	const char *line;
	json_error_t fault;

	do
		status = lines_next(in, &line, err);
	while (status == LINE_READ && line[strspn(line, " \t")] == '\0');
	if (status != LINE_READ)
		return status;

	*object = json_loads(line, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault);
	if (json_is_object(*object))
		return LINE_READ;
	if (*object) {
		error_set(err, "each line must be one JSON object");
	} else {
		json_error_explain(&fault, line, err);
		error_prefix(err, "not JSON, at column %d: ", fault.column);
	}
	json_decref(*object);
	return LINE_BAD;
}
