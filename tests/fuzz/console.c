/* An input is what the console reads, in either mode; each line is echoed as a post too. */
#include <stdlib.h>
#include <string.h>

#include "adapters/console/mode.h"
#include "base/lines.h"
#include "tests/fuzz/fuzz.h"

void fuzz_sow(void)
{
	fuzz_seed_json("{'id':7,'channel':'den','user':'ann','name':'Ann','text':'!roll',"
	               "'moderator':true}\r\n{'id':'m','user':'bo','text':'\\u00e9'}");
	fuzz_seed("Bo: !roll\n\033[1m a line that is long enough to wrap 🎲\n");
}

static int narrow(void)
{
	return 12;
}

static void converse(struct console_mode *mode, const char *data, size_t size)
{
	FILE *file = fmemopen((char *)data, size, "r");
	struct lines *in = lines_new(file, 200);
	enum line_status status;
	const char *line;
	struct error err;

	while ((status = lines_next(in, &line, &err)) != LINE_END) {
		struct post *echo = post_new();

		if (status == LINE_READ) {
			mode->take(mode, line);
			post_add(echo, size % SPAN_MENTION, line);
			post_mention(echo, line, line);
		} else {
			mode->refuse(mode, err.text);
		}
		mode->show(mode, &(struct envelope){ PLAIN_CHANNEL }, echo, (char *[]){ NULL });
		mode->end_answer(mode);
		post_free(echo);
	}
	mode->free(mode);
	lines_free(in);
	fclose(file);
}

void fuzz_one(const char *data, size_t size)
{
	char *output;
	size_t length;
	FILE *out = open_memstream(&output, &length);

	converse(json_mode_new(out, fuzz_sink()), data, size);
	converse(plain_mode_new(out, fuzz_sink(), (struct screen){ .width = narrow }, "ann"), data,
	         size);
	fclose(out);
	g_assert_true(g_utf8_validate(output, length, NULL));
	g_assert_null(strpbrk(output, "\033\r\a\b"));
	free(output);
}
