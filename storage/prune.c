#include "storage/prune.h"

#include "storage/games.h"
#include "storage/sql.h"

/* A batch is about as much work as a few commands. A long game is a batch by itself. */
enum { GAMES_AT_ONCE = 8, LINES_AT_ONCE = 300, IDS_AT_ONCE = 500 };

guint store_delete_batch(struct store *s, const GArray *games)
{
	guint count = 0;

	for (int lines = 0; count < MIN(games->len, GAMES_AT_ONCE) && lines < LINES_AT_ONCE;
	     count++) {
		int64_t game = g_array_index(games, int64_t, count);

		lines += sql_write(s, "DELETE FROM records WHERE game = ?", INT(game));
		store_delete_game(s, game);
	}
	return count;
}

static bool has_free_pages(struct store *s)
{
	return sql_integer(s, sql_plain(s, "PRAGMA freelist_count")) > 0 &&
	       sql_integer(s, sql_plain(s, "PRAGMA auto_vacuum")) != 0;
}

bool store_shrink(struct store *s)
{
	if (!has_free_pages(s))
		return false;
	store_begin(s, NOT_SYNCED);
	if (!s->failed)
		sql_integer(s, sql_plain(s, "PRAGMA incremental_vacuum(32)"));
	return !s->failed && has_free_pages(s);
}

bool store_fold_log(struct store *s)
{
	int pages, moved;

	return sqlite3_wal_checkpoint_v2(s->db, NULL, SQLITE_CHECKPOINT_PASSIVE, &pages, &moved) ==
	               SQLITE_OK &&
	       pages == moved;
}

static bool prune_games(struct store *s, struct pruning *pruning)
{
	g_autoptr(GArray) games = sql_integers(
		s, sql_query(s,
	                     "SELECT id FROM games INDEXED BY ended_games"
	                     " WHERE standing IN ('won', 'abandoned') AND updated < ? LIMIT ?",
	                     INT(pruning->games_before), INT(GAMES_AT_ONCE)));

	if (games->len == 0)
		return false;
	store_begin(s, NOT_SYNCED);
	pruning->games += store_delete_batch(s, games);
	return true;
}

/* An index by time would cost every command a write, so this walks through all the ids instead. */
static void prune_ids(struct store *s, struct pruning *pruning)
{
	g_autofree char *platform = pruning->platform ? pruning->platform : g_strdup("");
	g_autofree char *id = pruning->id ? pruning->id : g_strdup("");
	sqlite3_stmt *last =
		sql_query(s,
	                  "SELECT platform, id, min(at) OVER () FROM (SELECT * FROM heard"
	                  " WHERE (platform, id) > (?, ?) ORDER BY platform, id LIMIT ?)"
	                  " ORDER BY platform DESC, id DESC LIMIT 1",
	                  STR(platform), STR(id), INT(IDS_AT_ONCE));
	int64_t oldest = INT64_MAX;

	pruning->platform = pruning->id = NULL;
	while (sql_next(s, last)) {
		pruning->platform = sql_column(last, 0);
		pruning->id = sql_column(last, 1);
		oldest = sqlite3_column_int64(last, 2);
	}
	pruning->ids_done = !pruning->id;
	if (oldest >= pruning->ids_before)
		return;
	store_begin(s, NOT_SYNCED);
	sql_write(s,
	          "DELETE FROM heard WHERE (platform, id) > (?, ?) AND (platform, id) <= (?, ?)"
	          " AND at < ?",
	          STR(platform), STR(id), STR(pruning->platform), STR(pruning->id),
	          INT(pruning->ids_before));
}

/* With the log folded in before each batch, it is used again from its start, and does not grow. */
enum prune_status store_prune_batch(struct store *s, struct pruning *pruning, struct error *err)
{
	if (s->lost || s->damaged)
		return PRUNE_DONE;
	if (!store_fold_log(s) &&
	    (sqlite3_errcode(s->db) == SQLITE_OK || sqlite3_errcode(s->db) == SQLITE_BUSY))
		return PRUNE_BLOCKED;
	bool more = prune_games(s, pruning);

	if (!more && !pruning->ids_done) {
		prune_ids(s, pruning);
		more = true;
	}
	store_shrink(s);
	more |= store_in_transaction(s);
	if (!store_commit(s, err))
		return PRUNE_FAILED;
	return more ? PRUNE_MORE : PRUNE_DONE;
}

void pruning_clear(struct pruning *pruning)
{
	g_free(pruning->platform);
	g_free(pruning->id);
	*pruning = (struct pruning){ 0 };
}
