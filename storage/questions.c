#include "storage/questions.h"

#include "storage/sql.h"

void store_set_question(struct store *s, const char *platform, const char *user,
                        const struct stored_question *question)
{
	if (question)
		sql_write(s, "INSERT OR REPLACE INTO questions VALUES (?, ?, nullif(?, 0), ?, ?)",
		          STR(platform), STR(user), INT(question->game), INT(question->stamp),
		          STR(question->answers));
	else
		sql_write(s, "DELETE FROM questions WHERE platform = ? AND user = ?", STR(platform),
		          STR(user));
}

struct stored_question store_question(struct store *s, const char *platform, const char *user)
{
	sqlite3_stmt *query = sql_query(
		s, "SELECT game, stamp, answers FROM questions WHERE platform = ? AND user = ?",
		STR(platform), STR(user));
	struct stored_question question = { 0 };

	while (sql_next(s, query))
		question = (struct stored_question){ sqlite3_column_int64(query, 0),
			                             sqlite3_column_int(query, 1),
			                             sql_column(query, 2) };
	return question;
}
