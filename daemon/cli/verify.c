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
	struct hex_digits first_hash;
	json_t *rewinds; /* the seeds that took over after restores */
	size_t rewinds_used;
	int moves, chances;
};

static bool same_setup(const struct setup *recorded, const struct setup *dealt)
{
	static const char *const names[MAX_SEATS] = { "a", "b", "c", "d", "e", "f", "g", "h" };
	g_autofree char *one = record_write_header(recorded, names);
	g_autofree char *other = record_write_header(dealt, names);

	return g_str_equal(one, other);
}

/* `out` gets the seed, and the number of the first draw that it gives. */
static bool read_rewind(const struct audit *audit, size_t index, struct fair_chance *out,
                        const char **hash)
{
	const char *seed;
	double draw;

	return !json_unpack(json_array_get(audit->rewinds, index), "{sF ss ss}", "draw", &draw,
	                    "hash", hash, "seed", &seed) &&
	       draw >= 0 && draw <= INT_MAX && draw == (int)draw &&
	       fair_chance_restore(out, seed, audit->chance.salt, draw);
}

static enum verdict_status check_rewinds(struct audit *audit, json_t *header, struct error *err)
{
	json_t *rewinds = json_object_get(json_object_get(header, "chance"), "rewinds");
	int earliest = audit->chance.draws;
	struct fair_chance next;
	const char *hash;

	audit->first_hash = fair_chance_commitment(&audit->chance);
	audit->rewinds = json_incref(rewinds);
	if (rewinds && !json_is_null(rewinds) && !json_is_array(rewinds)) {
		error_set(err, "\"rewinds\" must be a list");
		return UNUSABLE;
	}
	for (size_t i = 0; i < json_array_size(rewinds); i++) {
		if (!read_rewind(audit, i, &next, &hash) || next.draws < earliest) {
			error_set(err,
			          "rewind %zu needs a hash, a seed, and a draw that is in order",
			          i + 1);
			return UNUSABLE;
		}
		if (g_ascii_strcasecmp(hash, fair_chance_commitment(&next).text) != 0) {
			error_set(err, "the seed of rewind %zu is not the one that its hash sealed",
			          i + 1);
			return UNFAIR;
		}
		earliest = next.draws;
	}
	return FAIR;
}

static void follow_rewinds(struct audit *audit)
{
	struct fair_chance next;
	const char *hash;

	while (read_rewind(audit, audit->rewinds_used, &next, &hash) &&
	       next.draws == audit->chance.draws) {
		audit->chance = next;
		audit->rewinds_used++;
	}
}

static enum verdict_status check_header(struct audit *audit, json_t *header, struct error *err)
{
	const char *hash, *seed, *salt;
	struct setup setup;
	struct deal deal;
	struct map map;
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
	bool on_map = options_map(&setup.options);

	if (on_map && !deal_read_map(header, &setup, &map, err))
		return UNUSABLE;
	deal_game(&deal, &setup.options, on_map ? &map : NULL, setup.players, &audit->chance);
	game_start(&audit->game, &setup);
	if (g_ascii_strcasecmp(hash, fair_chance_commitment(&audit->chance).text) != 0)
		error_set(err, "the seed is not the one that the hash sealed");
	else if (!same_setup(&setup, &deal.setup))
		error_set(err, "the seed deals another board");
	else if (first != deal.roll.first)
		error_set(err, "by the seed, another player goes first");
	else
		return check_rewinds(audit, header, err);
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
	follow_rewinds(audit);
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

static void print_findings(const struct audit *audit)
{
	struct fair_chance rewound;
	const char *hash;

	printf("The seed gives this board, this order, and the chance in all %d moves that have any (of %d).\n",
	       audit->chances, audit->moves);
	if (audit->game.winner == NO_SEAT)
		puts("The record ends before anyone has won.");
	printf("Check that the table was opened under this hash: %s\n", audit->first_hash.text);
	for (size_t i = 0; read_rewind(audit, i, &rewound, &hash); i++)
		printf("A restore gave it a new seed. Check that the channel was told this hash: %s\n",
		       fair_chance_commitment(&rewound).text);
}

static int verify(struct lines *in)
{
	struct audit audit = { 0 };
	struct error err;
	enum verdict_status verdict = check_lines(&audit, in, &err);

	if (verdict == FAIR)
		print_findings(&audit);
	else
		log_error("line %d: %s", MAX(lines_number(in), 1), err.text);
	json_decref(audit.rewinds);
	return verdict;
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
