/* `settlerd referee`: judges a game record, and answers each line at once (docs/records.md). */
#include <errno.h>
#include <glib.h>

#include "base/json_writer.h"
#include "base/log.h"
#include "daemon/cli/record_file.h"
#include "daemon/cli/referee.h"
#include "daemon/cli/subcommands.h"

enum { ALL_ACCEPTED, SOME_REFUSED, UNUSABLE };

static char *refusal(const struct error *err, int line)
{
	struct json_writer w = { 0 };

	jw_object(&w, NULL);
	jw_raw(&w, "ok", "false");
	jw_string(&w, "error", err->text);
	jw_int(&w, "line", line);
	jw_end_object(&w);
	return jw_finish(&w);
}

/* Takes `answer`; NULL stands for a refusal. Returns false if nobody can be listening. */
static bool send_answer(char *answer, const struct error *err, int line)
{
	g_autofree char *text = answer ? answer : refusal(err, line);

	if (puts(text) != EOF && fflush(stdout) == 0)
		return true;
	log_error("cannot write the answer: %s", g_strerror(errno));
	return false;
}

static bool open_game(struct lines *in, struct referee *r)
{
	struct error err;
	json_t *header;
	char *answer = NULL;
	enum line_status status = record_file_next(in, &header, &err);

	if (status == LINE_END)
		error_set(&err, "the record is empty");
	if (status == LINE_READ) {
		answer = referee_start(r, header, &err);
		json_decref(header);
	}
	bool usable = answer != NULL;
	return send_answer(answer, &err, lines_number(in)) && usable;
}

static int judge_moves(struct lines *in, struct referee *r)
{
	int verdict = ALL_ACCEPTED;
	enum line_status status;
	struct error err;
	json_t *line;

	while ((status = record_file_next(in, &line, &err)) != LINE_END) {
		char *answer = NULL;

		if (status == LINE_READ) {
			answer = referee_answer(r, line, &err);
			json_decref(line);
		}
		if (!answer)
			verdict = SOME_REFUSED;
		if (!send_answer(answer, &err, lines_number(in)))
			return UNUSABLE;
	}
	return verdict;
}

static int judge_record(struct lines *in)
{
	struct referee referee;

	return open_game(in, &referee) ? judge_moves(in, &referee) : UNUSABLE;
}

int referee_main(int argc, char **argv)
{
	static const struct usage usage = {
		.arguments = "[FILE]",
		.summary = "Judge a game record, from FILE or standard input, line by line.",
		.most = 1,
	};

	if (!parse_arguments(&usage, &argc, &argv))
		return EXIT_USAGE;
	return with_record_file(argc > 1 ? argv[1] : NULL, judge_record, UNUSABLE);
}
