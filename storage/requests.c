#include "storage/requests.h"

#include <utime.h>

#include "base/array.h"
#include "storage/sql.h"

static const char *const kind_names[] = {
	[REQUEST_END] = "end",
	[REQUEST_TELL_REWOUND] = "rewound",
	[REQUEST_FORGET] = "forget",
};

void store_add_request(struct store *s, enum request_kind kind, int64_t game, const char *user)
{
	sql_write(
		s,
		"INSERT OR IGNORE INTO requests (kind, game, subject) VALUES (?, nullif(?, 0), ?)",
		STR(kind_names[kind]), INT(game), STR(user));
}

static void clear_request(void *item)
{
	struct operator_request *request = item;

	g_free(request->platform);
	g_free(request->user);
}

GArray *store_requests(struct store *s)
{
	GArray *requests = g_array_new(FALSE, FALSE, sizeof(struct operator_request));
	sqlite3_stmt *query = sql_plain(s, "SELECT requests.id, kind, game, platform, subject"
	                                   " FROM requests LEFT JOIN games ON games.id = game"
	                                   " ORDER BY requests.id");

	g_array_set_clear_func(requests, clear_request);
	while (sql_next(s, query)) {
		for (int kind = 0; kind < COUNT_OF(kind_names); kind++) {
			if (g_strcmp0(kind_names[kind],
			              (const char *)sqlite3_column_text(query, 1)) != 0)
				continue;
			struct operator_request request = { sqlite3_column_int64(query, 0), kind,
				                            sqlite3_column_int64(query, 2),
				                            sql_column(query, 3),
				                            sql_column(query, 4) };

			g_array_append_val(requests, request);
		}
	}
	return requests;
}

void store_delete_request(struct store *s, int64_t id)
{
	sql_write(s, "DELETE FROM requests WHERE id = ?", INT(id));
}

bool store_has_request_about(struct store *s, const char *user)
{
	return sql_integer(s, sql_query(s, "SELECT 1 FROM requests WHERE subject = ?", STR(user)));
}

void store_delete_requests_about(struct store *s, const char *user)
{
	sql_write(s, "DELETE FROM requests WHERE subject = ?", STR(user));
}

void store_wake_daemon(struct store *s)
{
	utime(store_path(s), NULL);
}
