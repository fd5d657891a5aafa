/* An input is trade talk. Its first byte picks the game, and whether it follows `!want`. */
#include "daemon/parse/terms.h"
#include "daemon/text/tokens.h"
#include "tests/fuzz/fuzz.h"

void fuzz_sow(void)
{
	fuzz_seed("02 wood for ore to bo");
	fuzz_seed("0anyone got whaet? i can give 2x sheep, brick or 🌲 :)");
	fuzz_seed("0<@bo> your ore 4 my wood and/or clay <3, sheep for wheat");
	fuzz_seed("1wheat or a couple of ore from red, 2:1, not for sheep");
	fuzz_seed("2sorry, no fish. who needs feathers x2? potato in return");
}

static int count_rulesets(void)
{
	int count = 1;

	while (rulesets[count])
		count++;
	return count;
}

static void check_side(const struct ruleset *rules, const struct trade_side *side)
{
	g_assert_true(side->count >= 0 && side->count <= MAX_CHOICES);
	g_assert_true(side_kinds(side) >> rules->kind_count == 0);
	for (int i = 0; i < side->count; i++) {
		for (int kind = 0; kind < MAX_KINDS; kind++) {
			int amount = side->choices[i].of[kind];

			g_assert_true(amount >= 0 && amount <= MAX_CARDS_OF_A_KIND);
		}
	}
}

void fuzz_one(const char *data, size_t size)
{
	if (size == 0)
		return;
	guchar first = *data;
	g_autofree char *valid = g_utf8_make_valid(data + 1, (gssize)size - 1);
	g_autofree char *text = text_fold(valid);
	g_autofree struct roster *roster = g_new0(struct roster, 1);
	struct terms_query query = { rulesets[first / 2 % count_rulesets()], roster, 0,
		                     first % 2 ? WAY_WANTED : WAY_UNSAID };
	struct typed_terms typed;
	struct parse_error err;

	roster_add(roster, "ann", "ann");
	roster_add(roster, "bo", "bo");
	roster_add(roster, "cy", "2 Sheep");
	if (!parse_terms(&query, text, &typed, &err))
		return;
	g_assert_true(typed.count >= 0 && typed.count <= MAX_TERMS);
	g_assert_true(typed.partner == NO_SEAT ||
	              (typed.partner >= 0 && typed.partner < roster->count));
	for (const struct terms *terms = typed.terms; terms < typed.terms + typed.count; terms++) {
		g_assert_true(terms->give.count + terms->get.count > 0);
		check_side(query.rules, &terms->give);
		check_side(query.rules, &terms->get);
	}
}
