/*
 * Pairs of games that differ only in something hidden. The channel's words, buttons and pictures,
 * and the private messages of all who are not in on it, must be the same until it is used.
 */
#include <string.h>

#include "config/maps.h"
#include "tests/unit/daemon/tests.h"

/* All that anyone can ask for, or try, without using a hidden card. */
static const char *const probes[] = {
	"!status", "!board text", "!where road", "!where robber", "!log",
	"!dice",   "!offers",     "!help",       "!hand",         "!hint",
	"!export", "!roll",       "!settle",     "!pieces",       "!income",
};

struct pair {
	struct rig *games[2];
};

static struct pair given_pair(void)
{
	struct pair pair = { { rig_new(), rig_new() } };

	for (int i = 0; i < 2; i++) {
		rig_start_game(pair.games[i], "den", "ann bo cy", "");
		pair.games[i]->ops.text_board = false;
	}
	return pair;
}

static void stage_each(const struct pair *pair, const char *one, const char *other)
{
	assert_true(stage(pair->games[0], "den", one));
	assert_true(stage(pair->games[1], "den", other ? other : one));
}

static void say(const struct pair *pair, const char *user, const char *text)
{
	rig_say(pair->games[0], user, text);
	rig_say(pair->games[1], user, text);
}

static void probe(const struct pair *pair)
{
	for (size_t i = 0; i < G_N_ELEMENTS(probes); i++)
		say(pair, "cy", probes[i]);
	say(pair, "ann", "!status; hand; hint; log");
	say(pair, "bo", "!status; hand; hint; log");
}

/* Everything that went to `address`, pictures included. */
static char *seen_by(const struct rig *rig, const char *address)
{
	struct json_writer posts = { 0 };

	for (guint i = 0; i < rig->sent->len; i++) {
		const struct sent *sent = attempt(rig, i);

		if (g_str_equal(sent->channel ? sent->channel : sent->user, address))
			post_save(&posts, NULL, sent->post);
	}
	assert_true(posts.length > 0);
	return jw_finish(&posts);
}

static bool can_tell_apart(const struct pair *pair, const char *address)
{
	g_autofree char *one = seen_by(pair->games[0], address);
	g_autofree char *other = seen_by(pair->games[1], address);

	return !g_str_equal(one, other);
}

static void free_pair(struct pair *pair)
{
	int pictures = 0;

	for (guint i = 0; i < pair->games[0]->sent->len; i++)
		pictures += attempt(pair->games[0], i)->post->files->len;
	assert_true(pictures > 0);
	rig_free(pair->games[0]);
	rig_free(pair->games[1]);
}

static void only_the_thief_and_the_victim_learn_what_was_stolen(void **state)
{
	struct pair pair = given_pair();

	stage_each(&pair, "hand bo 2 wood 2 ore", NULL);
	stage_each(&pair, "hand ann 3 wood", NULL);
	stage_each(&pair, "hand cy 1 sheep", NULL);
	stage_each(&pair, "dice 3 4", NULL);
	say(&pair, "ann", "!roll");
	stage_each(&pair, "steal bo wood", "steal bo ore");
	say(&pair, "ann", "!robber F bo");
	say(&pair, "cy", "!offer sheep for ore");
	probe(&pair);
	say(&pair, "ann", "!end");
	stage_each(&pair, "dice 4 4", NULL);
	say(&pair, "bo", "!roll; offer wood for sheep");
	say(&pair, "cy", "!accept");
	probe(&pair);
	assert_false(can_tell_apart(&pair, "den"));
	assert_false(can_tell_apart(&pair, "cy"));
	assert_true(can_tell_apart(&pair, "ann"));
	assert_true(can_tell_apart(&pair, "bo"));

	say(&pair, "bo", "!offer 2 ore for sheep");
	assert_true(can_tell_apart(&pair, "den"));
	free_pair(&pair);
}

static void only_the_buyer_learns_the_card(const char *one, const char *other)
{
	struct pair pair = given_pair();

	stage_each(&pair, "hand ann 1 sheep 1 wheat 1 ore", NULL);
	stage_each(&pair, "dice 1 1", NULL);
	say(&pair, "ann", "!roll");
	stage_each(&pair, one, other);
	say(&pair, "ann", "!buy");
	say(&pair, "ann", "!knight");
	say(&pair, "ann", "!monopoly ore");
	probe(&pair);
	for (const char *const *user = (const char *[]){ "ann", "bo", "cy", NULL }; *user; user++) {
		stage_each(&pair, "dice 1 1", NULL);
		say(&pair, *user, "!roll");
		say(&pair, *user, "!end");
	}
	say(&pair, "ann", "!play");
	probe(&pair);
	assert_false(can_tell_apart(&pair, "den"));
	assert_false(can_tell_apart(&pair, "bo"));
	assert_false(can_tell_apart(&pair, "cy"));
	assert_true(can_tell_apart(&pair, "ann"));

	say(&pair, "ann", "!knight");
	assert_true(can_tell_apart(&pair, "den"));
	free_pair(&pair);
}

static void a_knight_looks_like_a_point_card_until_it_is_played(void **state)
{
	only_the_buyer_learns_the_card("draw knight", "draw point");
}

static void a_knight_looks_like_a_monopoly_until_it_is_played(void **state)
{
	only_the_buyer_learns_the_card("draw knight", "draw monopoly");
}

/* Looking back plays the record again, so nothing but chance is staged here. */
static void looking_back_shows_no_point_card_and_no_stolen_kind(void **state)
{
	struct pair pair = { { rig_new(), rig_new() } };

	say(&pair, "ann", "!new beginner order=joined robber=normal");
	say(&pair, "bo", "!join");
	say(&pair, "ann", "!start");
	pair.games[0]->ops.text_board = pair.games[1]->ops.text_board = false;
	stage_each(&pair, "dice 2 3", NULL);
	say(&pair, "ann", "!roll; offer brick for sheep to bo");
	say(&pair, "bo", "!accept");
	say(&pair, "ann", "!end");
	stage_each(&pair, "dice 3 3", NULL);
	say(&pair, "bo", "!roll; end");
	stage_each(&pair, "dice 3 4", NULL);
	say(&pair, "ann", "!roll");
	stage_each(&pair, "steal bo wood", "steal bo brick");
	say(&pair, "ann", "!robber sheep 5");
	stage_each(&pair, "draw point", "draw knight");
	say(&pair, "ann", "!buy; end");
	say(&pair, "bo", "!recap; recap text; replay 3; replay 3 text; bank left; pieces; income");
	assert_int_equal(times_told(pair.games[0], "den", "The game so far"), 2);
	assert_int_equal(times_told(pair.games[0], "den", "steals a card"), 3);
	assert_int_equal(times_told(pair.games[0], "den", "buys a development card"), 3);
	assert_false(can_tell_apart(&pair, "den"));
	free_pair(&pair);
}

/* ann has rolled, and bo holds wheat in one game and ore in the other. */
static struct pair given_haggling(void)
{
	struct pair pair = given_pair();

	stage_each(&pair, "rolled", NULL);
	stage_each(&pair, "hand ann 4 wood 2 brick 2 sheep", NULL);
	stage_each(&pair, "hand bo 5 wheat", "hand bo 5 ore");
	say(&pair, "ann", "!board");
	return pair;
}

static void try_offers(const struct pair *pair)
{
	static const char *const offers[] = {
		"!want wheat",
		"!want wheat from bo",
		"!offer sheep",
		"!offer sheep or brick for wheat",
		"!offer sheep for wheat or ore to bo",
		"!offer 2 sheep 2 brick for wheat",
		"!offer bo i need wheat, and can give 4 wood",
		"!ask bo",
	};

	for (size_t i = 0; i < G_N_ELEMENTS(offers); i++) {
		say(pair, "ann", offers[i]);
		say(pair, "ann", "!offers; hint");
		say(pair, "cy", "!reject all");
		say(pair, "ann", "!cancel all");
	}
}

static void assert_only_bo_can_tell(const struct pair *pair)
{
	assert_false(can_tell_apart(pair, "den"));
	assert_false(can_tell_apart(pair, "ann"));
	assert_false(can_tell_apart(pair, "cy"));
}

static void open_offers_ask_everyone_alike(void **state)
{
	struct pair pair = given_haggling();

	try_offers(&pair);
	assert_only_bo_can_tell(&pair);
	assert_true(can_tell_apart(&pair, "bo"));
	free_pair(&pair);
}

/* The answer is in the offer's own post, so it cannot be quicker in one game. */
static void an_automatic_no_is_the_same_whatever_the_hand(void **state)
{
	struct pair pair = given_haggling();

	say(&pair, "bo", "!me offers off");
	try_offers(&pair);
	assert_true(times_told(pair.games[0], "den", "bo turns down") > 0);
	assert_only_bo_can_tell(&pair);
	free_pair(&pair);
}

static void an_absent_hand_shows_only_in_a_deal_that_binds(void **state)
{
	struct pair pair = given_haggling();

	say(&pair, "bo", "!leave");
	try_offers(&pair);
	say(&pair, "ann", "!offer 4 wood for wheat");
	say(&pair, "ann", "!bank 4 wood for ore");
	say(&pair, "ann", "!deal bo");
	assert_only_bo_can_tell(&pair);

	say(&pair, "ann", "!offer 2 sheep 2 brick 1 ore for wheat; deal bo");
	assert_int_equal(times_told(pair.games[0], "den", "ann gives bo"), 1);
	assert_int_equal(times_told(pair.games[1], "den", "ann gives bo"), 0);
	free_pair(&pair);
}

static void hands_and_cards_stay_hidden_on(const struct map *map)
{
	g_autofree char *new = g_strdup_printf("!new map=%s draft=auto order=joined", map->name);
	struct pair pair = { { rig_new(), rig_new() } };

	say(&pair, "ann", new);
	say(&pair, "bo", "!join");
	say(&pair, "cy", "!join");
	say(&pair, "ann", "!start");
	stage_each(&pair, "hand ann 1 sheep 1 wheat 1 ore 1 wood",
	           "hand ann 1 sheep 1 wheat 2 ore");
	stage_each(&pair, "hand bo 2 ore", "hand bo 1 ore 1 wood");
	stage_each(&pair, "rolled", NULL);
	stage_each(&pair, "draw knight", "draw point");
	say(&pair, "ann", "!buy");
	probe(&pair);
	pair.games[0]->ops.text_board = pair.games[1]->ops.text_board = false;
	say(&pair, "cy", "!board");
	assert_false(can_tell_apart(&pair, "den"));
	assert_false(can_tell_apart(&pair, "cy"));
	assert_true(can_tell_apart(&pair, "ann"));
	free_pair(&pair);
}

static void hands_and_cards_stay_hidden_on_every_built_in_map(void **state)
{
	struct rig *rig = rig_new();

	assert_non_null(*config_maps(rig->config));
	for (const struct map *const *map = config_maps(rig->config); *map; map++)
		hands_and_cards_stay_hidden_on(*map);
	rig_free(rig);
}

/* Ann's ship at 36-43 has found the sea on T, and her next one will lift the fog on U. */
static struct pair given_fog_ahead(void)
{
	struct pair pair = { { rig_new(), rig_new() } };

	pair.games[0]->ops.text_board = pair.games[1]->ops.text_board = false;
	say(&pair, "ann", "!new seafarers map=fog order=joined");
	say(&pair, "bo", "!join");
	say(&pair, "ann", "!start");
	stage_each(&pair, "find 36-43 sea", NULL);
	say(&pair, "ann", "!settle 36; ship 43");
	say(&pair, "bo", "!settle 120; road 127; settle 122; road 129");
	say(&pair, "ann", "!settle 31; road 23");
	stage_each(&pair, "cards ann roads", NULL);
	stage_each(&pair, "dice 1 1", NULL);
	say(&pair, "ann", "!roll");
	stage_each(&pair, "hand ann 1 wood 1 sheep", NULL);
	return pair;
}

static void nobody_learns_what_fog_hides_until_it_is_lifted_for_good(void **state)
{
	struct pair pair = given_fog_ahead();

	stage_each(&pair, "find 43-51 ore", "find 43-51 gold");
	probe(&pair);
	say(&pair, "ann", "!ship 43-50; undo; where ship; where sail; sail; board; rules fog");
	say(&pair, "ann", "!ship 44-51");
	say(&pair, "bo", "!ship 43-51");
	for (const char *const *to = (const char *[]){ "den", "ann", "bo", NULL }; *to; to++)
		assert_false(can_tell_apart(&pair, *to));

	/* A second edge that would be refused must not put the fog back. */
	say(&pair, "ann", "!roads 43-51 1-7");
	say(&pair, "ann", "!undo");
	assert_true(can_tell_apart(&pair, "den"));
	for (int i = 0; i < 2; i++) {
		g_autofree struct table *t = rig_load(pair.games[i], "den");

		assert_int_not_equal(t->game.board.hexes['U' - 'A'].number, 0);
	}
	free_pair(&pair);
}

/* Ann is about to roll, and bo leads. The hands are empty. */
static struct pair given_knights(const char *options)
{
	struct pair pair = { { rig_new(), rig_new() } };
	g_autofree char *new = g_strconcat("!new knights draft=auto order=joined ", options, NULL);

	for (int i = 0; i < 2; i++)
		pair.games[i]->ops.text_board = false;
	say(&pair, "ann", new);
	say(&pair, "bo", "!join");
	say(&pair, "cy", "!join");
	say(&pair, "ann", "!start");
	stage_each(&pair, "hand ann 2 wood", NULL);
	stage_each(&pair, "hand cy", NULL);
	stage_each(&pair, "progress bo printer", NULL);
	stage_each(&pair, "dice 3 4 ship", NULL);
	say(&pair, "ann", "!roll");
	return pair;
}

static void whisper(const struct pair *pair, const char *user, const char *one, const char *other)
{
	rig_say_in(pair->games[0], NULL, user, one);
	rig_say_in(pair->games[1], NULL, user, other);
}

static void what_progress_cards_show_reaches_only_the_two(const char *options)
{
	struct pair pair = given_knights(options);

	stage_each(&pair, "hand bo 2 ore 2 coin", "hand bo 2 wheat 1 paper 1 cloth");
	stage_each(&pair, "progress ann spy master-merchant harbor wedding", NULL);
	stage_each(&pair, "progress bo crane mining", "progress bo smith smith");
	say(&pair, "ann", "!spy bo");
	probe(&pair);
	say(&pair, "ann", "!takecard alchemist");
	whisper(&pair, "ann", "takecard crane", "takecard smith");
	say(&pair, "ann", "!crane trade 9; smith 9");
	say(&pair, "ann", "!master bo");
	probe(&pair);
	whisper(&pair, "ann", "pick 2 ore", "pick 2 wheat");
	say(&pair, "ann", "!commercial");
	whisper(&pair, "ann", "visit ore bo", "visit wheat bo");
	probe(&pair);
	whisper(&pair, "bo", "gift coin", "gift paper");
	say(&pair, "ann", "!wedding");
	probe(&pair);
	assert_false(can_tell_apart(&pair, "den"));
	assert_false(can_tell_apart(&pair, "cy"));
	assert_true(can_tell_apart(&pair, "ann"));
	for (int i = 0; i < 2; i++) {
		g_autofree struct table *t = rig_load(pair.games[i], "den");

		assert_int_equal(game_hand_size(&t->game, 0), 6);
	}
	free_pair(&pair);
}

static void progress_cards_keep_their_secrets_on_land_and_at_sea(void **state)
{
	what_progress_cards_show_reaches_only_the_two("");
	what_progress_cards_show_reaches_only_the_two("map=shores");
}

static void an_automatic_roll_does_not_show_who_has_the_alchemist(void **state)
{
	struct pair pair = given_knights("");

	stage_each(&pair, "progress bo alchemist", "progress bo mining");
	say(&pair, "bo", "!me autoroll on");
	say(&pair, "ann", "!end");
	probe(&pair);
	assert_false(can_tell_apart(&pair, "den"));
	free_pair(&pair);
}

int test_secrecy(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(only_the_thief_and_the_victim_learn_what_was_stolen),
		cmocka_unit_test(a_knight_looks_like_a_point_card_until_it_is_played),
		cmocka_unit_test(a_knight_looks_like_a_monopoly_until_it_is_played),
		cmocka_unit_test(looking_back_shows_no_point_card_and_no_stolen_kind),
		cmocka_unit_test(open_offers_ask_everyone_alike),
		cmocka_unit_test(an_automatic_no_is_the_same_whatever_the_hand),
		cmocka_unit_test(an_absent_hand_shows_only_in_a_deal_that_binds),
		cmocka_unit_test(hands_and_cards_stay_hidden_on_every_built_in_map),
		cmocka_unit_test(nobody_learns_what_fog_hides_until_it_is_lifted_for_good),
		cmocka_unit_test(progress_cards_keep_their_secrets_on_land_and_at_sea),
		cmocka_unit_test(an_automatic_roll_does_not_show_who_has_the_alchemist),
	};

	return cmocka_run_group_tests_name("secrecy", tests, NULL, NULL);
}
