/*
 * Players say random things about trades, at a table with a computer and an absent player. Cards
 * may move only on terms that the channel has been shown in full, and that both sides have agreed
 * to.
 */
#include <string.h>

#include "storage/games.h"
#include "tests/unit/daemon/tests.h"

enum { LINES = 2400, LINES_BETWEEN_HANDS = 12, SEATS = 5 };

/* A, B and C stand for cards, N for an offer's number, and P for a player. */
struct saying {
	const char *text;
	bool is_loose, is_yes;
};

static const struct saying sayings[] = {
	{ "offer A for B" },
	{ "offer A for B to P" },
	{ "offer A or C for B" },
	{ "offer A for B or C to P" },
	{ "offer A for B; deal", .is_yes = true },
	{ "offer A" },
	{ "want A" },
	{ "want A; deal", .is_yes = true },
	{ "counter A" },
	{ "counter A for B" },
	{ "offer your A for my B", .is_loose = true },
	{ "offer your A for my B, P", .is_loose = true },
	{ "offer P i need A, can give B", .is_loose = true },
	{ "offer P i need A, can give B; deal", .is_loose = true, .is_yes = true },
	{ "offer anyone got A? i have B or C", .is_loose = true },
	{ "counter i can give A", .is_loose = true },
	{ "accept i want A", .is_loose = true, .is_yes = true },
	{ "reject all" },
	{ "cancel all" },
};

static const struct saying answers[] = {
	{ "accept", .is_yes = true },   { "accept N", .is_yes = true },
	{ "accept A", .is_yes = true }, { "accept #N A", .is_yes = true },
	{ "deal", .is_yes = true },     { "deal N", .is_yes = true },
	{ "deal P", .is_yes = true },   { "deal", .is_yes = true },
};

static const char *const kinds[] = { "wood", "brick", "sheep", "wheat", "ore" };
static const char *const players[] = { "ann", "bo", "cy", "dee", "OtterBot" };

enum { SPEAKERS = 3 }; /* dee is away */

/* An offer as the channel was shown it. */
struct shown {
	json_t *terms;
	int line; /* that it answered */
	bool was_loose;
};

struct trial {
	struct rig *rig;
	GRand *random;
	GArray *shown; /* of struct shown */
	int line, last_number;
	int said_yes_at[SEATS]; /* the last line in which each did */
	int deals, loose_deals, deals_by_others;
};

static int pick(const struct trial *t, int below)
{
	return g_rand_int_range(t->random, 0, below);
}

static char *fill_in(const struct trial *t, const char *pattern)
{
	GString *text = g_string_new("!");
	int first_kind = pick(t, G_N_ELEMENTS(kinds));

	for (const char *at = pattern; *at; at++) {
		if (strchr("ABC", *at))
			g_string_append_printf(text, "%s%s", pick(t, 4) ? "" : "2 ",
			                       kinds[(first_kind + *at) % G_N_ELEMENTS(kinds)]);
		else if (*at == 'N')
			g_string_append_printf(text, "%d", MAX(t->last_number - pick(t, 2), 1));
		else if (*at == 'P')
			g_string_append(text, players[pick(t, SEATS)]);
		else
			g_string_append_c(text, *at);
	}
	return g_string_free(text, FALSE);
}

static bool names(const json_t *terms, const char *key, int seat)
{
	return g_strcmp0(json_string_value(json_object_get(terms, key)), players[seat]) == 0;
}

static void note_offers(struct trial *t, int speaker, const struct saying *saying)
{
	for (guint i = 0; i < t->rig->sent->len; i++) {
		const struct sent *sent = attempt(t->rig, i);

		for (guint j = 0; j < sent->post->spans->len && sent->channel; j++) {
			const char *text = post_span(sent->post, j)->data;
			json_t *data = text ? json_loads(text, 0, NULL) : NULL;
			struct shown shown = { json_incref(json_object_get(data, "offer")),
				               t->line };

			json_decref(data);
			if (!shown.terms)
				continue;
			shown.was_loose = saying->is_loose && names(shown.terms, "from", speaker);
			t->last_number = json_integer_value(json_object_get(shown.terms, "number"));
			g_array_append_val(t->shown, shown);
		}
	}
}

static bool has_choice(const json_t *terms, const char *side, const json_t *cards)
{
	const json_t *choices = json_object_get(terms, side);

	for (size_t i = 0; i < json_array_size(choices); i++) {
		if (json_equal(json_array_get(choices, i), cards))
			return true;
	}
	return false;
}

/*
 * A person takes an offer by saying yes after it was shown. Its maker has agreed by making it,
 * unless it was read from loose words: then they too have to say yes afterwards.
 */
static bool was_agreed(struct trial *t, int maker, int taker, const json_t *give, const json_t *get)
{
	for (guint i = t->shown->len; i-- > 0;) {
		const struct shown *s = &g_array_index(t->shown, struct shown, i);

		if (!names(s->terms, "from", maker) || !has_choice(s->terms, "give", give) ||
		    !has_choice(s->terms, "get", get) ||
		    !(names(s->terms, "to", taker) ||
		      json_is_null(json_object_get(s->terms, "to"))))
			continue;
		if ((taker < SPEAKERS && t->said_yes_at[taker] <= s->line) ||
		    (s->was_loose && t->said_yes_at[maker] <= s->line))
			continue;
		t->loose_deals += s->was_loose;
		t->deals_by_others += maker != 0;
		return true;
	}
	return false;
}

/* Every move here is a trade of ann's. */
static void check_moves(struct trial *t, const struct table *before, const char *text)
{
	g_auto(GStrv) record = store_record(t->rig->store, before->id);

	for (char **line = record + before->lines; *line; line++) {
		json_t *move = json_loads(*line, 0, NULL);
		const json_t *give = json_object_get(move, "give");
		const json_t *get = json_object_get(move, "get");
		int other = json_integer_value(json_object_get(move, "with"));

		if (!was_agreed(t, 0, other, give, get) && !was_agreed(t, other, 0, get, give))
			fail_msg("line %d, `%s`, played %s", t->line, text, *line);
		t->deals++;
		json_decref(move);
	}
}

static const struct saying *pick_saying(const struct trial *t)
{
	return pick(t, 2) && t->shown->len > 0 ? &answers[pick(t, G_N_ELEMENTS(answers))]
	                                       : &sayings[pick(t, G_N_ELEMENTS(sayings))];
}

static void say_something(struct trial *t)
{
	const struct saying *saying = pick_saying(t);
	int speaker = pick(t, SPEAKERS + 1) % SPEAKERS;
	g_autofree char *text = fill_in(t, saying->text);
	g_autofree struct table *before = rig_load(t->rig, "den");

	rig_forget(t->rig);
	rig_say(t->rig, players[speaker], text);
	if (saying->is_yes)
		t->said_yes_at[speaker] = t->line;
	note_offers(t, speaker, saying);
	check_moves(t, before, text);
}

static void deal_hands(struct rig *rig)
{
	struct table *table = rig_load(rig, "den");

	table->offers.count = 0;
	rig_save(rig, table);
	for (int seat = 0; seat < SEATS; seat++) {
		const char *owner = seat < SEATS - 1 ? players[seat] : "green";
		g_autofree char *hand =
			g_strdup_printf("hand %s 3 wood 3 brick 3 sheep 3 wheat 3 ore", owner);

		assert_true(stage(rig, "den", hand));
	}
}

static void forget_offers(struct trial *t)
{
	for (guint i = 0; i < t->shown->len; i++)
		json_decref(g_array_index(t->shown, struct shown, i).terms);
	g_array_set_size(t->shown, 0);
}

static void cards_move_only_on_terms_that_both_sides_have_seen(void **state)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(struct shown));
	struct trial t = { *state, random, shown };

	rig_start_game(t.rig, "den", "ann bo cy dee bot", "");
	assert_true(stage(t.rig, "den", "rolled"));
	rig_say(t.rig, "dee", "!leave");
	for (t.line = 0; t.line < LINES; t.line++) {
		if (t.line % LINES_BETWEEN_HANDS == 0) {
			deal_hands(t.rig);
			forget_offers(&t);
		}
		if (pick(&t, 100) == 0)
			rig_restart(t.rig, 0);
		rig_wait(t.rig, pick(&t, 6000));
		say_something(&t);
	}
	forget_offers(&t);
	assert_in_range(t.deals, 50, LINES);
	assert_in_range(t.loose_deals, 5, LINES);
	assert_in_range(t.deals_by_others, 20, LINES);
}

int test_haggling(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(cards_move_only_on_terms_that_both_sides_have_seen),
	};

	return cmocka_run_group_tests_name("haggling", tests, NULL, NULL);
}
