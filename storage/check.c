#include "storage/check.h"

#include "base/log.h"
#include "storage/migrate.h"
#include "storage/sql.h"

struct background_check {
	struct store *reader; /* a connection of its own */
	GThread *thread; /* NULL once it has been waited for */
	int failed; /* atomic */
};

bool check_pages(struct store *s, struct error *err)
{
	g_autofree char *verdict = sql_string(s, sql_plain(s, "PRAGMA quick_check(1)"));

	if (s->failed && !s->damaged)
		return error_set(err, "%s", s->failure.text);
	if (g_strcmp0(verdict, "ok") == 0)
		return true;
	sqlite3_db_config(s->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
	return error_set(err, DAMAGED);
}

bool store_check(struct store *s, struct error *err)
{
	return check_pages(s, err) ||
	       error_prefix(err, "cannot use the database %s: ", store_path(s));
}

/* After a failure the transaction stays open, so that the log is never folded into the file. */
static void *read_all_pages(void *arg)
{
	struct background_check *check = arg;
	struct error err;

	if (store_check(check->reader, &err)) {
		store_close(g_steal_pointer(&check->reader));
	} else {
		log_error("%s", err.text);
		g_atomic_int_set(&check->failed, true);
	}
	return NULL;
}

bool check_in_background(struct store *s)
{
	static const char begin_reading[] = "PRAGMA cache_size = 32; BEGIN; PRAGMA schema_version";
	struct background_check *check = s->check = g_new0(struct background_check, 1);
	struct error err;

	check->reader = store_visit(store_path(s), &err);
	if (!check->reader || sqlite3_exec(check->reader->db, begin_reading, NULL, NULL, NULL)) {
		check_end(s);
		return false;
	}
	check->thread = g_thread_new("check", read_all_pages, check);
	return true;
}

void check_take_verdict(struct store *s)
{
	if (!s->check || !g_atomic_int_get(&s->check->failed))
		return;
	s->damaged = true;
	sqlite3_db_config(s->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

void store_await_check(struct store *s)
{
	if (s->check && s->check->thread)
		g_thread_join(g_steal_pointer(&s->check->thread));
	check_take_verdict(s);
}

void check_end(struct store *s)
{
	store_await_check(s);
	if (s->check)
		store_close(s->check->reader);
	g_clear_pointer(&s->check, g_free);
}
