#include "storage/ladders.h"

#include "storage/sql.h"

static const char *const role_names[] = {
	[LADDER_STRANGER] = "",
	[LADDER_ASKING] = "asking",
	[LADDER_GUEST] = "guest",
	[LADDER_KEEPER] = "keeper",
};

static enum ladder_role role_named(const char *name)
{
	enum ladder_role role = LADDER_KEEPER;

	while (role > LADDER_STRANGER && g_strcmp0(name, role_names[role]) != 0)
		role--;
	return role;
}

void ensure_ladder(struct store *s, const struct ladder *ladder)
{
	sql_write(s, "INSERT OR IGNORE INTO ladders (platform, channel, name) VALUES (?, ?, ?)",
	          LADDER(ladder));
}

bool store_has_ladder(struct store *s, const struct ladder *ladder)
{
	return sql_integer(s, sql_query(s, "SELECT " LADDER_ID, LADDER(ladder))) != 0;
}

int store_season(struct store *s, const struct ladder *ladder)
{
	int season = sql_integer(s, sql_query(s, "SELECT season FROM ladders WHERE id = " LADDER_ID,
	                                      LADDER(ladder)));

	return MAX(season, 1);
}

void store_set_season(struct store *s, const struct ladder *ladder, int season)
{
	ensure_ladder(s, ladder);
	sql_write(s, "UPDATE ladders SET season = ?4 WHERE id = " LADDER_ID, LADDER(ladder),
	          INT(season));
}

enum ladder_role store_ladder_role(struct store *s, const struct ladder *ladder,
                                   const char *channel)
{
	g_autofree char *name =
		sql_string(s, sql_query(s,
	                                "SELECT role FROM ladder_members WHERE ladder = " LADDER_ID
	                                " AND channel = ?4",
	                                LADDER(ladder), STR(channel)));

	return role_named(name);
}

void store_set_ladder_member(struct store *s, const struct ladder *ladder,
                             const struct ladder_member *member)
{
	if (member->role == LADDER_STRANGER) {
		sql_write(s,
		          "DELETE FROM ladder_members WHERE ladder = " LADDER_ID
		          " AND channel = ?4",
		          LADDER(ladder), STR(member->channel));
		return;
	}
	ensure_ladder(s, ladder);
	sql_write(s,
	          "INSERT INTO ladder_members (ladder, channel, channel_name, role)"
	          " VALUES (" LADDER_ID ", ?4, ?5, ?6) ON CONFLICT DO UPDATE SET role = ?6",
	          LADDER(ladder), STR(member->channel), STR(member->channel_name),
	          STR(role_names[member->role]));
}

static void clear_member(void *item)
{
	struct ladder_member *member = item;

	g_free(member->channel);
	g_free(member->channel_name);
}

GArray *store_ladder_members(struct store *s, const struct ladder *ladder)
{
	GArray *members = g_array_new(FALSE, FALSE, sizeof(struct ladder_member));
	sqlite3_stmt *query = sql_query(s,
	                                "SELECT id, channel, channel_name, role FROM ladder_members"
	                                " WHERE ladder = " LADDER_ID " ORDER BY id",
	                                LADDER(ladder));

	g_array_set_clear_func(members, clear_member);
	while (sql_next(s, query)) {
		g_autofree char *role = sql_column(query, 3);
		struct ladder_member member = { sqlite3_column_int64(query, 0),
			                        sql_column(query, 1), sql_column(query, 2),
			                        role_named(role) };

		g_array_append_val(members, member);
	}
	return members;
}
