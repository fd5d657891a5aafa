/* `settlerd verify`: deals a finished game again from its seed, and compares (docs/fairness.md). */
#include "base/log.h"
#include "daemon/cli/record_file.h"
#include "daemon/cli/subcommands.h"
#include "daemon/table/deal.h"
#include "engine/games/list.h"
#include "engine/json/record.h"

enum verdict_status { FAIR, UNFAIR, UNUSABLE };

struct audit {
	struct fair_chance chance;
	struct game game;
	int moves, chances;
};

static bool same_setup(const struct setup *recorded, const struct setup *dealt)
{
	static const char *const names[MAX_SEATS] = { "a", "b", "c", "d", "e", "f", "g", "h" };
	g_autofree char *one = record_write_header(recorded, names);
	g_autofree char *other = record_write_header(dealt, names);

	return g_str_equal(one, other);
}

static enum verdict_status check_header(struct audit *audit, json_t *header, struct error *err)
{
	const char *hash, *seed, *salt;
	struct setup setup;
	struct deal deal;
	double first; /* 1.0 is 1 */

	if (!record_read_header(rulesets, header, &setup, err))
		return UNUSABLE;
	if (json_unpack(header, "{s{ss ss ss sF}}", "chance", "hash", &hash, "seed", &seed, "salt",
	                &salt, "first", &first) ||
	    !fair_chance_restore(&audit->chance, seed, salt, 0)) {
		error_set(
			err,
			"the header has no usable \"chance\"; only a record from !export has one");
		return UNUSABLE;
	}
	deal_game(&deal, &setup.options, setup.players, &audit->chance);
	game_start(&audit->game, &setup);
	if (g_ascii_strcasecmp(hash, fair_chance_commitment(&audit->chance).text) != 0)
		error_set(err, "the seed is not the one that the hash sealed");
	else if (!same_setup(&setup, &deal.setup))
		error_set(err, "the seed deals another board");
	else if (first != deal.roll.first)
		error_set(err, "by the seed, another player goes first");
	else
		return FAIR;
	return UNFAIR;
}

static enum verdict_status check_move(struct audit *audit, json_t *line, struct error *err)
{
	struct game *g = &audit->game;
	struct move recorded;

	if (!record_read_move(g, line, &recorded, err))
		return UNUSABLE;
	struct move dealt = recorded;
	const struct reason *why = game_check(g, &recorded).why;

	if (why) {
		error_set(err, "the rules refuse this move: %s", why->rule);
		return UNFAIR;
	}
	audit->chances += game_draw(g, &dealt, &audit->chance.base);
	g_autofree char *made = record_write_move(g, &recorded);
	g_autofree char *fair = record_write_move(g, &dealt);

	if (!g_str_equal(made, fair)) {
		error_set(err, "by the seed, this move is %s", fair);
		return UNFAIR;
	}
	game_play(g, &dealt, NULL);
	audit->moves++;
	return FAIR;
}

static enum verdict_status check_lines(struct audit *audit, struct lines *in, struct error *err)
{
	enum verdict_status verdict = FAIR;
	enum line_status status = LINE_READ;
	bool has_header = false;
	json_t *line;

	while (verdict == FAIR && (status = record_file_next(in, &line, err)) == LINE_READ) {
		verdict =
			has_header ? check_move(audit, line, err) : check_header(audit, line, err);
		has_header = true;
		json_decref(line);
	}
	if (status == LINE_END && !has_header)
		error_set(err, "the record is empty");
	return status == LINE_BAD || !has_header ? UNUSABLE : verdict;
}

static int verify(struct lines *in)
{
	struct audit audit = { 0 };
	struct error err;
	enum verdict_status verdict = check_lines(&audit, in, &err);

	if (verdict != FAIR) {
		log_error("line %d: %s", MAX(lines_number(in), 1), err.text);
		return verdict;
	}
	printf("The seed gives this board, this order, and the chance in all %d moves that have any (of %d).\n",
	       audit.chances, audit.moves);
	if (audit.game.winner == NO_SEAT)
		puts("The record ends before anyone has won.");
	printf("Check that the table was opened under this hash: %s\n",
	       fair_chance_commitment(&audit.chance).text);
	return FAIR;
}

int verify_main(int argc, char **argv)
{
	static const struct usage usage = {
		.arguments = "RECORD",
		.summary =
			"Check that a finished game's board, dice, cards and thefts came from its seed.",
		.least = 1,
		.most = 1,
	};

	if (!parse_arguments(&usage, &argc, &argv))
		return EXIT_USAGE;
	return with_record_file(argv[1], verify, UNUSABLE);
}
