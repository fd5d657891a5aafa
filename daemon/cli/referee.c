/* `settlerd referee`: judges a game record, and answers each line at once (docs/records.md). */
#include <errno.h>
#include <glib.h>
#include <string.h>

#include "base/lines.h"
#include "base/log.h"
#include "daemon/cli/referee.h"
#include "daemon/cli/subcommands.h"

enum { MAX_LINE_BYTES = 64 * 1024 };
enum { ALL_ACCEPTED, SOME_REFUSED, UNUSABLE };

/* Returns LINE_READ with the object of the next line that is not blank. */
static enum line_status read_object(struct lines *in, json_t **object, struct error *err)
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
	if (*object)
		error_set(err, "each line must be one JSON object");
	else
		error_set(err, "not JSON, at column %d: %s", fault.column, fault.text);
	json_decref(*object);
	return LINE_BAD;
}

/* Takes `answer`; NULL stands for a refusal. Returns false if nobody can be listening. */
static bool send_answer(json_t *answer, const struct error *err, int line)
{
	if (!answer)
		answer = json_pack("{sb ss si}", "ok", false, "error", err->text, "line", line);
	json_dumpf(answer, stdout, JSON_COMPACT);
	json_decref(answer);
	if (putchar('\n') != EOF && fflush(stdout) == 0)
		return true;
	log_error("cannot write the answer: %s", g_strerror(errno));
	return false;
}

static bool open_game(struct lines *in, struct game *g)
{
	struct error err;
	json_t *header, *answer = NULL;
	enum line_status status = read_object(in, &header, &err);

	if (status == LINE_END)
		error_set(&err, "the record is empty");
	if (status == LINE_READ) {
		answer = referee_start(g, header, &err);
		json_decref(header);
	}
	bool usable = answer != NULL;
	return send_answer(answer, &err, lines_number(in)) && usable;
}

static int judge_moves(struct lines *in, struct game *g)
{
	int verdict = ALL_ACCEPTED;
	enum line_status status;
	struct error err;
	json_t *line;

	while ((status = read_object(in, &line, &err)) != LINE_END) {
		json_t *answer = NULL;

		if (status == LINE_READ) {
			answer = referee_answer(g, line, &err);
			json_decref(line);
		}
		if (!answer)
			verdict = SOME_REFUSED;
		if (!send_answer(answer, &err, lines_number(in)))
			return UNUSABLE;
	}
	return verdict;
}

static int judge_record(FILE *file)
{
	struct lines *in = lines_new(file, MAX_LINE_BYTES);
	struct game game;
	int verdict = open_game(in, &game) ? judge_moves(in, &game) : UNUSABLE;

	lines_free(in);
	return verdict;
}
int referee_main(int argc, char **argv)
{
	static const struct usage usage = {
		.arguments = "[FILE]",
		.summary = "Judge a game record, from FILE or standard input, line by line.",
		.most = 1,
	};
	FILE *file;
	int verdict;

	if (!parse_arguments(&usage, &argc, &argv))
		return EXIT_USAGE;
	if (argc < 2 || strcmp(argv[1], "-") == 0)
		return judge_record(stdin);
	file = fopen(argv[1], "rb");
	if (!file) {
		log_error("cannot open %s: %s", argv[1], g_strerror(errno));
		return UNUSABLE;
	}
	verdict = judge_record(file);
	fclose(file);
	return verdict;
}
