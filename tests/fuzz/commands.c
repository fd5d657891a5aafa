/*
 * The first line of an input picks a table by its first byte. Every other line is a message, whose
 * first byte says who sends it, and whether privately.
 */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/stage.h"

enum { MOST_LINES = 8 };

static const char *const sayings[] = {
	"!new inca quick timer=1h30m points=8; join red; bot easy; start",
	"！ｒｏｌｌ; settle 6 9 3; road 12–17; city 23; buy card; done",
	"!build road 12 to 17; robber ore 8 bo; discard auto; discard 2x wood & a 🐑",
	"!roll; offer two lumber + clay -> whe to <@bo>; counter ore x2 for wool; accept 1; deal cy",
	"!roll; bank wood for ore; play knight C ann; roads 1-4 4-8; plenty ore ore; monopoly rock",
	"`!status`; board text; hand; where settle; costs; log 5; dice; help bank; rules robber",
	"!undo; pause; resume; kick bo; sub ann; leave; abandon; rematch; me autoroll on; games",
	"!set hand-limit 9; set preset async; unset dice; settings; stats bo; top; export; rol",
};

static char **tables(void)
{
	static char **samples;

	if (!samples)
		samples = stage_sample_tables();
	g_assert(samples);
	return samples;
}

void fuzz_sow(void)
{
	int count = g_strv_length(tables());

	g_assert(count > 0);
	for (int table = 0; table < count; table++) {
		const char *saying = sayings[table % G_N_ELEMENTS(sayings)];
		g_auto(GStrv) commands = g_strsplit(saying, "; ", -1);
		g_autofree char *apart = g_strjoinv("\n0!", commands);
		g_autofree char *chained =
			g_strdup_printf("%c\n0%s\n1%s\n2%s", 'A' + table, saying, saying, saying);
		g_autofree char *single = g_strdup_printf("%c\n0%s", 'A' + table, apart);

		fuzz_seed(chained);
		fuzz_seed(single);
	}
	/* What the rule sets add, by its own name and as its help shows it. */
	struct stage *stage = stage_open(NULL);

	for (const struct command_info *c = stage_commands(stage); c->name; c++) {
		g_autofree char *seed = g_strdup_printf("%c\n0!%s %s\n1!%s 12 C\n2!%s wood",
		                                        'A' + g_str_hash(c->name) % count, c->name,
		                                        c->usage, c->name, c->name);

		fuzz_seed(seed);
	}
	stage_close(stage);
}

void fuzz_one(const char *data, size_t size)
{
	g_auto(GStrv) lines = fuzz_lines(data, size);
	int count = MIN(g_strv_length(lines), 1 + MOST_LINES);

	if (count == 0)
		return;
	struct stage *stage = stage_open(tables()[(guchar)data[0] % g_strv_length(tables())]);

	for (int i = 1; i < count && *lines[i]; i++) {
		g_autofree char *text = g_utf8_make_valid(lines[i] + 1, -1);
		guchar sender = *lines[i];

		stage_say(stage, sender % STAGE_USERS, sender > '9', text);
	}
	stage_close(stage);
}
