#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <glib/gstdio.h>
#include <string.h>

#include "storage/games.h"
#include "storage/migrate.h"
#include "storage/outbox.h"
#include "storage/platforms.h"
#include "storage/prune.h"

struct place {
	char *folder, *path, *copy;
	struct store *store;
};

static int set_up(void **state)
{
	struct place *p = *state = g_new0(struct place, 1);
	struct error err;

	p->folder = g_dir_make_tmp(NULL, NULL);
	p->path = g_build_filename(p->folder, "games.db", NULL);
	p->copy = g_build_filename(p->folder, "copy.db", NULL);
	p->store = store_open(p->path, &err);
	return !p->store;
}

static int tear_down(void **state)
{
	struct place *p = *state;

	store_close(p->store);
	g_autoptr(GDir) folder = g_dir_open(p->folder, 0, NULL);

	for (const char *name; (name = g_dir_read_name(folder));) {
		g_autofree char *path = g_build_filename(p->folder, name, NULL);

		g_remove(path);
	}
	g_remove(p->folder);
	g_free(p->folder);
	g_free(p->path);
	g_free(p->copy);
	g_free(p);
	return 0;
}

static void commit(struct store *s)
{
	struct error err;

	if (!store_commit(s, &err))
		fail_msg("%s", err.text);
}

static int64_t given_game(struct store *s, const char *channel, const char *user,
                          enum game_status status, int64_t now)
{
	int64_t id = store_add_game(s, "chat", channel, now);

	store_save_game(s, id, user, now);
	store_seat(s, id, user, true);
	store_add_record_line(s, id, 0, user, NULL);
	store_close_game(s, id, status);
	commit(s);
	return id;
}

static bool has_game(struct store *s, int64_t id)
{
	struct stored_game game;
	bool found = store_load_game(s, id, &game);

	stored_game_clear(&game);
	return found;
}

static GBytes *contents(const char *path)
{
	char *data;
	gsize size;

	assert_true(g_file_get_contents(path, &data, &size, NULL));
	return g_bytes_new_take(data, size);
}

static sqlite3 *connect_directly(const char *path, const char *sql)
{
	sqlite3 *db;

	assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
	assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
	return db;
}

static void assert_refused_untouched(const char *path, const char *cause)
{
	g_autoptr(GBytes) before = contents(path);
	struct error err;

	assert_null(store_open(path, &err));
	g_autoptr(GBytes) after = contents(path);

	assert_non_null(strstr(err.text, cause));
	assert_true(g_bytes_equal(before, after));
}

static void only_what_is_committed_survives(void **state)
{
	struct place *p = *state;
	struct error err;

	store_mark_heard(p->store, "chat", "m1", 1);
	commit(p->store);
	store_mark_heard(p->store, "chat", "m2", 2);
	store_close(p->store);
	p->store = store_open(p->path, &err);
	assert_true(store_was_heard(p->store, "chat", "m1"));
	assert_false(store_was_heard(p->store, "chat", "m2"));
	assert_false(store_was_heard(p->store, "other", "m1"));
}

static void one_failed_write_undoes_the_whole_transaction(void **state)
{
	struct store *s = ((struct place *)*state)->store;
	struct error err;

	store_mark_heard(s, "chat", "before", 1);
	store_add_record_line(s, 99, 0, "of no game", NULL);
	store_mark_heard(s, "chat", "after", 1);
	assert_false(store_commit(s, &err));
	assert_non_null(strstr(err.text, "FOREIGN KEY"));
	assert_false(store_was_heard(s, "chat", "before") || store_was_heard(s, "chat", "after"));
	assert_true(has_game(s, given_game(s, "den", "ann", STATUS_OPEN, 1)));
}

static void a_second_daemon_is_refused(void **state)
{
	assert_refused_untouched(((struct place *)*state)->path, "another settlerd is using it");
}

static void a_newer_schema_is_refused(void **state)
{
	struct place *p = *state;

	g_clear_pointer(&p->store, store_close);
	sqlite3_close(connect_directly(p->path, "PRAGMA user_version = 99"));
	assert_refused_untouched(p->path, "a newer settlerd wrote it");
}

static void another_programs_file_is_refused(void **state)
{
	struct place *p = *state;

	sqlite3_close(connect_directly(p->copy, "CREATE TABLE recipes (name)"));
	assert_refused_untouched(p->copy, "another program's database");
}

static void damage_on_any_page_is_found_at_the_start(void **state)
{
	enum { PAGE = 4096 };
	struct place *p = *state;
	gsize size;

	given_game(p->store, "den", "ann", STATUS_OPEN, 1);
	g_clear_pointer(&p->store, store_close);
	g_autoptr(GBytes) sound = contents(p->path);
	const char *pages = g_bytes_get_data(sound, &size);

	for (gsize at = 0; at < size; at += PAGE) {
		g_autofree char *damaged = g_memdup2(pages, size);

		memset(damaged + at, 'x', PAGE);
		assert_true(g_file_set_contents(p->path, damaged, size, NULL));
		assert_refused_untouched(p->path, "damaged");
	}
}

static void scribble_on(const char *path, const char *text)
{
	enum { PAGE = 4096 };
	g_autoptr(GBytes) sound = contents(path);
	const char *pages = g_bytes_get_data(sound, NULL);
	const char *found = memmem(pages, g_bytes_get_size(sound), text, strlen(text));
	FILE *file = fopen(path, "r+");

	assert_non_null(found);
	assert_int_equal(fseek(file, (found - pages) / PAGE * PAGE, SEEK_SET), 0);
	fputs("xxxxxxxxxxxxxxxx", file);
	assert_int_equal(fclose(file), 0);
}

static void a_file_that_was_written_to_after_a_stop_is_checked_before_the_start(void **state)
{
	struct place *p = *state;

	given_game(p->store, "den", "somebody", STATUS_OPEN, 1);
	g_clear_pointer(&p->store, store_close);
	scribble_on(p->path, "somebody");
	assert_refused_untouched(p->path, "damaged");
}

static void a_file_that_was_damaged_unnoticed_is_not_overwritten(void **state)
{
	struct place *p = *state;
	struct error err;

	given_game(p->store, "den", "somebody", STATUS_OPEN, 1);
	assert_true(store_fold_log(p->store));
	scribble_on(p->path, "somebody");
	g_clear_pointer(&p->store, store_close);
	g_autoptr(GBytes) before = contents(p->path);

	p->store = store_open(p->path, &err);
	assert_non_null(p->store);
	/* This commit may come before the damage is found, or after. */
	store_mark_heard(p->store, "chat", "early", 1);
	store_commit(p->store, &err);
	store_fold_log(p->store);
	store_await_check(p->store);
	store_fold_log(p->store);
	store_mark_heard(p->store, "chat", "late", 1);
	assert_false(store_commit(p->store, &err));
	assert_non_null(strstr(err.text, "damaged"));
	g_clear_pointer(&p->store, store_close);
	g_autoptr(GBytes) after = contents(p->path);

	assert_true(g_bytes_equal(before, after));
	assert_refused_untouched(p->path, "damaged");
}

static void a_sound_file_takes_the_log_once_it_is_checked(void **state)
{
	struct place *p = *state;
	struct error err;

	store_close(p->store);
	p->store = store_open(p->path, &err);
	given_game(p->store, "den", "ann", STATUS_OPEN, 1);
	store_await_check(p->store);
	assert_true(store_fold_log(p->store));
}

static int version_of(const char *path, const char *const steps[])
{
	sqlite3 *db = connect_directly(path, "");
	struct error err;
	int version;

	assert_true(schema_version(db, steps, &version, &err));
	sqlite3_close(db);
	return version;
}

static void a_migration_backs_up_first_and_is_all_or_nothing(void **state)
{
	static const char *const first[] = { "CREATE TABLE a (x);", NULL };
	static const char *const good[] = { "", "CREATE TABLE b (x);", "DROP TABLE a;", NULL };
	static const char *const bad[] = { "", "CREATE TABLE b (x);", "nonsense;", NULL };
	struct place *p = *state;
	g_autofree char *backup = g_strconcat(p->copy, ".v1", NULL);
	sqlite3 *db = connect_directly(p->copy, "");
	struct error err;

	assert_true(schema_migrate(db, first, 0, &err));
	assert_false(schema_migrate(db, bad, 1, &err));
	assert_int_equal(version_of(p->copy, good), 1);
	assert_true(schema_migrate(db, good, 1, &err));
	sqlite3_close(db);
	assert_int_equal(version_of(p->copy, good), 3);
	assert_int_equal(version_of(backup, good), 1);
	sqlite3_close(connect_directly(backup, "SELECT * FROM a"));
}

static void prune(struct store *s, int64_t before)
{
	struct pruning round = { .games_before = before, .ids_before = before };
	struct error err;
	enum prune_status status;

	while ((status = store_prune_batch(s, &round, &err)) == PRUNE_MORE)
		assert_false(store_in_transaction(s));
	assert_int_equal(status, PRUNE_DONE);
	pruning_clear(&round);
}

static void pruning_spares_open_and_recent_games(void **state)
{
	struct store *s = ((struct place *)*state)->store;
	int64_t won = given_game(s, "a", "ann", STATUS_WON, 10);
	int64_t open = given_game(s, "b", "ann", STATUS_OPEN, 10);
	int64_t damaged = given_game(s, "c", "ann", STATUS_DAMAGED, 10);
	int64_t recent = given_game(s, "d", "ann", STATUS_WON, 30);

	prune(s, 20);
	g_auto(GStrv) record = store_record(s, won);

	assert_false(has_game(s, won));
	assert_null(record[0]);
	assert_true(has_game(s, open) && has_game(s, damaged) && has_game(s, recent));
}

static void pruning_finds_every_old_id(void **state)
{
	enum { IDS = 1700 };
	struct store *s = ((struct place *)*state)->store;
	char id[16];

	for (int i = 0; i < IDS; i++) {
		g_snprintf(id, sizeof id, "m%d", i);
		store_mark_heard(s, i % 2 ? "chat" : "other", id, i % 3 ? 10 : 30);
	}
	commit(s);
	prune(s, 20);
	for (int i = 0; i < IDS; i++) {
		g_snprintf(id, sizeof id, "m%d", i);
		assert_int_equal(store_was_heard(s, i % 2 ? "chat" : "other", id), i % 3 == 0);
	}
}

static goffset size_of(const char *path, const char *suffix)
{
	g_autofree char *name = g_strconcat(path, suffix, NULL);
	GStatBuf status;

	assert_int_equal(g_stat(name, &status), 0);
	return status.st_size;
}

static void pruning_needs_little_room_and_gives_the_space_back(void **state)
{
	struct place *p = *state;
	g_autofree char *move = g_strnfill(200, 'x');
	struct error err;

	for (int i = 0; i < 100; i++) {
		int64_t game = store_add_game(p->store, "chat", "den", 1);

		for (int line = 0; line < 200; line++)
			store_add_record_line(p->store, game, line, move, NULL);
		store_close_game(p->store, game, STATUS_WON);
	}
	commit(p->store);
	store_close(p->store);
	p->store = store_open(p->path, &err);
	store_await_check(p->store);
	goffset before = size_of(p->path, "");

	prune(p->store, 2);
	assert_true(size_of(p->path, "-wal") < before / 10);
	assert_true(size_of(p->path, "") < before / 10);
}

static void pruning_waits_for_a_reader_instead_of_filling_the_log(void **state)
{
	struct place *p = *state;
	struct pruning round = { .games_before = 2 };
	sqlite3 *reader = connect_directly(p->path, "BEGIN; SELECT * FROM games");
	int64_t game = given_game(p->store, "den", "ann", STATUS_WON, 1);
	struct error err;

	assert_int_equal(store_prune_batch(p->store, &round, &err), PRUNE_BLOCKED);
	sqlite3_close(reader);
	assert_int_equal(store_prune_batch(p->store, &round, &err), PRUNE_MORE);
	assert_false(has_game(p->store, game));
	pruning_clear(&round);
}

static void items_keep_their_order_for_each_address(void **state)
{
	struct store *s = ((struct place *)*state)->store;
	const struct address room = { "chat", false, "ann" }, user = { "chat", true, "ann" };
	int64_t first = store_enqueue(s, &room, "one");
	int64_t secret = store_enqueue(s, &user, "secret");
	int64_t second = store_enqueue(s, &room, "two");
	int64_t third = store_enqueue(s, &room, "three");

	store_lower_priority(s, first);
	store_dequeue(s, second);
	g_autoptr(GArray) left = store_queued(s, &room), private = store_queued(s, &user);
	g_autofree char *text = store_queued_item(s, third);

	assert_int_equal(left->len, 2);
	assert_int_equal(g_array_index(left, struct queued, 0).id, third);
	assert_int_equal(g_array_index(left, struct queued, 1).id, first);
	assert_string_equal(text, "three");
	assert_int_equal(private->len, 1);
	assert_int_equal(g_array_index(private, struct queued, 0).id, secret);
}

static void deadlines_come_due_in_order_and_can_be_postponed(void **state)
{
	struct store *s = ((struct place *)*state)->store;
	int64_t late = given_game(s, "a", "ann", STATUS_OPEN, 1);
	int64_t early = given_game(s, "b", "bo", STATUS_OPEN, 1);

	store_set_deadline(s, "chat", late, 200);
	store_set_deadline(s, "chat", early, 100);
	store_postpone_deadlines(s, "chat", 50);
	g_autoptr(GArray) due = store_games_due(s, "chat", 249, 10);

	assert_int_equal(due->len, 1);
	assert_int_equal(g_array_index(due, int64_t, 0), early);
	store_close_game(s, early, STATUS_ABANDONED);
	assert_int_equal(store_next_deadline(s, "chat"), 250);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
	const struct CMUnitTest tests[] = {
		TEST(only_what_is_committed_survives),
		TEST(one_failed_write_undoes_the_whole_transaction),
		TEST(a_second_daemon_is_refused),
		TEST(a_newer_schema_is_refused),
		TEST(another_programs_file_is_refused),
		TEST(damage_on_any_page_is_found_at_the_start),
		TEST(a_file_that_was_written_to_after_a_stop_is_checked_before_the_start),
		TEST(a_file_that_was_damaged_unnoticed_is_not_overwritten),
		TEST(a_sound_file_takes_the_log_once_it_is_checked),
		TEST(a_migration_backs_up_first_and_is_all_or_nothing),
		TEST(pruning_spares_open_and_recent_games),
		TEST(pruning_finds_every_old_id),
		TEST(pruning_needs_little_room_and_gives_the_space_back),
		TEST(pruning_waits_for_a_reader_instead_of_filling_the_log),
		TEST(items_keep_their_order_for_each_address),
		TEST(deadlines_come_due_in_order_and_can_be_postponed),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
