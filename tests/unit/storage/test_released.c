/*
 * Loads the tables and unsent posts of a database that a release wrote, and saves them again. Every
 * field that the release stored must come back with the same value; new fields may be added.
 * usage: test_released DATABASE
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <sqlite3.h>

#include "daemon/outbox/item.h"
#include "daemon/table/table.h"
#include "engine/games/list.h"
#include "engine/json/save.h"

static const char *fixture;

/* The first column of each row. The fixture is opened so that nothing is written beside it. */
static char **released(const char *sql)
{
	g_autoptr(GStrvBuilder) rows = g_strv_builder_new();
	g_autofree char *path = g_uri_escape_string(fixture, "/", FALSE);
	g_autofree char *uri = g_strconcat("file:", path, "?immutable=1", NULL);
	sqlite3_stmt *query;
	sqlite3 *db;

	assert_int_equal(sqlite3_open_v2(uri, &db, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL),
	                 0);
	assert_int_equal(sqlite3_prepare_v2(db, sql, -1, &query, NULL), SQLITE_OK);
	while (sqlite3_step(query) == SQLITE_ROW)
		g_strv_builder_add(rows, (const char *)sqlite3_column_text(query, 0));
	sqlite3_finalize(query);
	sqlite3_close(db);
	return g_strv_builder_end(rows);
}

/* Adds the keys that it has compared to `seen`. */
static void assert_kept(const char *path, json_t *old, json_t *new, GHashTable *seen)
{
	const char *key;
	json_t *value;
	size_t index;

	if (json_is_object(old)) {
		json_object_foreach(old, key, value) {
			g_autofree char *inner = g_strconcat(path, ".", key, NULL);

			g_hash_table_add(seen, g_strdup(key));
			assert_kept(inner, value, json_object_get(new, key), seen);
		}
	} else if (json_is_array(old) && json_array_size(old) == json_array_size(new)) {
		json_array_foreach(old, index, value) {
			assert_kept(path, value, json_array_get(new, index), seen);
		}
	} else if (!json_equal(old, new)) {
		fail_msg("%s is lost or changed", path);
	}
}

static void assert_all_kept(const char *sql, char *(*load_and_save)(const char *), const char *keys)
{
	g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_auto(GStrv) texts = released(sql), expected = g_strsplit(keys, " ", -1);

	for (char **text = texts; *text; text++) {
		g_autofree char *again = load_and_save(*text);
		json_auto_t *old = json_loads(*text, 0, NULL);
		json_auto_t *new = json_loads(again, 0, NULL);

		assert_kept("", old, new, seen);
	}
	for (char **key = expected; *key; key++) {
		if (!g_hash_table_contains(seen, *key))
			fail_msg("the fixture has no \"%s\"", *key);
	}
}

static struct table *loaded_table(const char *saved)
{
	struct table *t = g_new(struct table, 1);
	struct error err;

	if (!table_load(rulesets, saved, t, &err))
		fail_msg("%s", err.text);
	return t;
}

static char *table_saved_again(const char *saved)
{
	g_autofree struct table *t = loaded_table(saved);

	return table_save(t);
}

static void every_field_of_a_table_is_kept(void **state)
{
	assert_all_kept("SELECT state FROM games", table_saved_again,
	                "channel_name thread phase lines stamp undoer board_changed paused asleep "
	                "clock unanswered blind_before last_offer seats user name colour presence "
	                "level misses last_turn_line habits options chance seed salt draws game "
	                "rolls offers number from to takers refusers changed_at give get recent "
	                "motions type seat ayes turn_number before_last");
}

static void a_game_loads_and_stays_whole_after_its_supply_has_shrunk(void **state)
{
	g_auto(GStrv) texts = released(
		"SELECT json_extract(state, '$.game') FROM games WHERE json_extract(state, '$.game.turn_number') > 0 AND json_extract(state, '$.options.rules') IS NULL");
	struct ruleset shrunk = *rulesets[0];
	const struct ruleset *const games[] = { &shrunk, NULL };
	struct piece_kind road = *shrunk.pieces[PIECE_ROAD];
	const struct piece_kind *pieces[] = { &piece_none, &road, shrunk.pieces[PIECE_SETTLEMENT],
		                              shrunk.pieces[PIECE_CITY] };

	road.supply = 1;
	shrunk.pieces = pieces;
	assert_non_null(texts[0]);
	for (char **text = texts; *text; text++) {
		json_auto_t *saved = json_loads(*text, 0, NULL);
		struct game then, now;
		struct error err;

		assert_true(game_load(rulesets, saved, &then, &err));
		assert_true(game_load(games, saved, &now, &err));
		assert_memory_equal(now.edges, then.edges, sizeof now.edges);
		for (const struct player *p = now.players; p < now.players + now.player_count;
		     p++) {
			assert_true(p->placed[PIECE_ROAD] > road.supply);
			assert_int_equal(p->placed[PIECE_ROAD] + p->stock[PIECE_ROAD],
			                 now.supply[PIECE_ROAD]);
		}
	}
}

static char *item_saved_again(const char *saved)
{
	struct outbox_item *item = outbox_item_load(rulesets, saved);

	assert_non_null(item);
	char *again = outbox_item_save(item);

	outbox_item_free(item);
	return again;
}

static void every_field_of_an_unsent_post_is_kept(void **state)
{
	assert_all_kept("SELECT letter FROM outbox", item_saved_again,
	                "key cause post hand scene table_channel addressee spans text code quoted "
	                "mention user files data suggestions label command emoji marked");
}

static struct table *table_in(const char *channel)
{
	g_autofree char *sql =
		g_strdup_printf("SELECT state FROM games WHERE channel = '%s'", channel);
	g_auto(GStrv) saved = released(sql);

	return loaded_table(saved[0]);
}

/* Two keys that were swapped in both loading and saving would pass the tests above. */
static void the_fields_keep_their_meaning(void **state)
{
	g_autofree struct table *offers = table_in("offers"), *votes = table_in("votes"),
				*absences = table_in("absences"), *silence = table_in("silence");

	assert_int_equal(offers->offers.open[0].to, NO_SEAT);
	assert_int_equal(offers->offers.open[0].takers, seat_bit(1));
	assert_int_equal(offers->offers.open[0].refusers, seat_bit(2));
	assert_int_equal(offers->offers.open[1].from, 1);
	assert_int_equal(votes->votes.open[0].type, VOTE_KICK);
	assert_int_equal(votes->votes.open[0].seat, 3);
	assert_int_equal(votes->votes.open[0].in_favour, seat_bit(1));
	assert_int_equal(votes->votes.open[1].type, VOTE_ABANDON);
	assert_string_equal(votes->votes.open[2].user, "zebedee");
	assert_int_equal(absences->roster.seats[2].presence, KICKED);
	assert_int_equal(absences->roster.seats[3].presence, AWAY);
	assert_true(votes->paused && !votes->asleep && silence->asleep && !silence->paused);
}

int main(int argc, char **argv)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_field_of_a_table_is_kept),
		cmocka_unit_test(a_game_loads_and_stays_whole_after_its_supply_has_shrunk),
		cmocka_unit_test(every_field_of_an_unsent_post_is_kept),
		cmocka_unit_test(the_fields_keep_their_meaning),
	};

	fixture = argv[1];
	return argc == 2 ? cmocka_run_group_tests(tests, NULL, NULL) : 2;
}
