#include "storage/tournaments.h"

#include "storage/sql.h"

void store_add_tournament(struct store *s, const char *platform, const char *channel,
                          const char *options, int rounds)
{
	sql_write(s, "DELETE FROM tournaments WHERE platform = ? AND channel = ?", STR(platform),
	          STR(channel));
	sql_write(
		s,
		"INSERT INTO tournaments (platform, channel, options, rounds) VALUES (?, ?, ?, ?)",
		STR(platform), STR(channel), STR(options), INT(rounds));
}

static void clear_entrant(void *item)
{
	struct entrant *entrant = item;

	g_free(entrant->user);
	g_free(entrant->name);
}

static GArray *load_entrants(struct store *s, int64_t id)
{
	GArray *entrants = g_array_new(FALSE, FALSE, sizeof(struct entrant));
	sqlite3_stmt *query = sql_query(
		s, "SELECT id, user, name, dropped FROM entrants WHERE tournament = ? ORDER BY id",
		INT(id));

	g_array_set_clear_func(entrants, clear_entrant);
	while (sql_next(s, query)) {
		struct entrant entrant = { sqlite3_column_int64(query, 0), sql_column(query, 1),
			                   sql_column(query, 2), sqlite3_column_int(query, 3) };

		g_array_append_val(entrants, entrant);
	}
	return entrants;
}

static GArray *load_tables(struct store *s, int64_t id)
{
	GArray *tables = g_array_new(FALSE, TRUE, sizeof(struct tournament_table));
	struct tournament_table *table = NULL;
	sqlite3_stmt *query = sql_query(
		s,
		"SELECT round, number, game, scored, goal, entrant, half_points, won, forfeited"
		" FROM tournament_tables JOIN tournament_seats USING (tournament, round, number)"
		" WHERE tournament = ? AND place BETWEEN 0 AND ? ORDER BY round, number, place",
		INT(id), INT(TOURNAMENT_SEATS - 1));

	while (sql_next(s, query)) {
		struct tournament_table row = { sqlite3_column_int(query, 0),
			                        sqlite3_column_int(query, 1),
			                        sqlite3_column_int64(query, 2),
			                        sqlite3_column_int(query, 3),
			                        sqlite3_column_int(query, 4) };

		if (!table || table->round != row.round || table->number != row.number) {
			g_array_append_val(tables, row);
			table = &g_array_index(tables, struct tournament_table, tables->len - 1);
		}
		table->seats[table->count++] = (struct tournament_seat){
			sqlite3_column_int64(query, 5), sqlite3_column_int(query, 6),
			sqlite3_column_int(query, 7), sqlite3_column_int(query, 8)
		};
	}
	return tables;
}

struct tournament *store_load_tournament(struct store *s, const char *platform, const char *channel)
{
	struct tournament t = { 0 };
	sqlite3_stmt *query =
		sql_query(s,
	                  "SELECT id, options, rounds, round, cancelled FROM tournaments"
	                  " WHERE platform = ? AND channel = ?",
	                  STR(platform), STR(channel));

	while (sql_next(s, query))
		t = (struct tournament){ sqlite3_column_int64(query, 0), sql_column(query, 1),
			                 sqlite3_column_int(query, 2), sqlite3_column_int(query, 3),
			                 sqlite3_column_int(query, 4) };
	if (!t.options)
		return NULL;
	t.entrants = load_entrants(s, t.id);
	t.tables = load_tables(s, t.id);
	return g_memdup2(&t, sizeof t);
}

void tournament_free(struct tournament *t)
{
	if (!t)
		return;
	g_free(t->options);
	g_array_unref(t->entrants);
	g_array_unref(t->tables);
	g_free(t);
}

void store_save_progress(struct store *s, const struct tournament *t)
{
	sql_write(s, "UPDATE tournaments SET round = ?, cancelled = ? WHERE id = ?", INT(t->round),
	          INT(t->cancelled), INT(t->id));
}

void store_set_entrant(struct store *s, const struct tournament *t, const struct entrant *entrant)
{
	sql_write(s,
	          "INSERT INTO entrants (tournament, user, name, dropped) VALUES (?1, ?2, ?3, ?4)"
	          " ON CONFLICT DO UPDATE SET name = ?3, dropped = ?4",
	          INT(t->id), STR(entrant->user), STR(entrant->name), INT(entrant->dropped));
}

void store_delete_entrant(struct store *s, const struct entrant *entrant)
{
	sql_write(s, "DELETE FROM entrants WHERE id = ?", INT(entrant->id));
}

void store_set_tournament_table(struct store *s, const struct tournament *t,
                                const struct tournament_table *table)
{
	sql_write(s,
	          "DELETE FROM tournament_tables WHERE tournament = ? AND round = ? AND number = ?",
	          INT(t->id), INT(table->round), INT(table->number));
	sql_write(s, "INSERT INTO tournament_tables VALUES (?, ?, ?, ?, ?, ?)", INT(t->id),
	          INT(table->round), INT(table->number), INT(table->game), INT(table->scored),
	          INT(table->goal));
	for (int place = 0; place < table->count; place++) {
		const struct tournament_seat *seat = &table->seats[place];

		sql_write(s, "INSERT INTO tournament_seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
		          INT(t->id), INT(table->round), INT(table->number), INT(place),
		          INT(seat->entrant), INT(seat->half_points), INT(seat->won),
		          INT(seat->forfeited));
	}
}

void store_forget_plan(struct store *s, struct tournament *t)
{
	sql_write(s, "DELETE FROM tournament_tables WHERE tournament = ? AND round > ?", INT(t->id),
	          INT(t->round));
	while (t->tables->len > 0 && table_at(t, t->tables->len - 1)->round > t->round)
		g_array_remove_index(t->tables, t->tables->len - 1);
}
