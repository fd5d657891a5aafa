/* A released step never changes: each change is a new step. Times are Unix milliseconds. */
#include <stddef.h>

#include "storage/migrate.h"

static const char first[] =
	"CREATE TABLE games ("
	"  id INTEGER PRIMARY KEY AUTOINCREMENT,"
	"  platform TEXT NOT NULL,"
	"  channel TEXT NOT NULL,"
	"  standing TEXT NOT NULL DEFAULT 'open',"
	"  state TEXT NOT NULL,"
	"  updated INTEGER NOT NULL);"
	"CREATE INDEX games_by_channel ON games (platform, channel, standing);"

	"CREATE TABLE deadlines ("
	"  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,"
	"  platform TEXT NOT NULL,"
	"  at INTEGER NOT NULL);"
	"CREATE INDEX deadlines_by_time ON deadlines (platform, at);"

	/* Everyone who has had a seat at a game. */
	"CREATE TABLE players ("
	"  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
	"  user TEXT NOT NULL,"
	"  seated INTEGER NOT NULL,"
	"  PRIMARY KEY (game, user)) WITHOUT ROWID;"
	"CREATE INDEX players_by_user ON players (user);"

	/* Line 0 is the header. `told` is what the channel heard of the move. */
	"CREATE TABLE records ("
	"  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
	"  line INTEGER NOT NULL,"
	"  json TEXT NOT NULL,"
	"  told TEXT,"
	"  PRIMARY KEY (game, line)) WITHOUT ROWID;"

	"CREATE TABLE heard ("
	"  platform TEXT NOT NULL,"
	"  id TEXT NOT NULL,"
	"  at INTEGER NOT NULL,"
	"  PRIMARY KEY (platform, id)) WITHOUT ROWID;"

	/* `address` is a user if the post is private, and otherwise a channel. */
	"CREATE TABLE outbox ("
	"  id INTEGER PRIMARY KEY AUTOINCREMENT,"
	"  platform TEXT NOT NULL,"
	"  private INTEGER NOT NULL,"
	"  address TEXT NOT NULL,"
	"  letter TEXT NOT NULL);"
	"CREATE INDEX outbox_by_address ON outbox (platform, private, address);"

	"CREATE TABLE notes ("
	"  platform TEXT NOT NULL,"
	"  key TEXT NOT NULL,"
	"  value TEXT NOT NULL,"
	"  PRIMARY KEY (platform, key)) WITHOUT ROWID;"

	"CREATE TABLE users ("
	"  platform TEXT NOT NULL,"
	"  user TEXT NOT NULL,"
	"  autoroll INTEGER NOT NULL DEFAULT 0,"
	"  PRIMARY KEY (platform, user)) WITHOUT ROWID;"

	"CREATE TABLE settings ("
	"  platform TEXT NOT NULL,"
	"  channel TEXT NOT NULL,"
	"  option TEXT NOT NULL,"
	"  value TEXT NOT NULL,"
	"  PRIMARY KEY (platform, channel, option)) WITHOUT ROWID;"

	"CREATE TABLE scores ("
	"  platform TEXT NOT NULL,"
	"  channel TEXT NOT NULL,"
	"  with_computers INTEGER NOT NULL,"
	"  user TEXT NOT NULL,"
	"  name TEXT NOT NULL,"
	"  games INTEGER NOT NULL,"
	"  wins INTEGER NOT NULL,"
	"  rating INTEGER NOT NULL,"
	"  PRIMARY KEY (platform, channel, with_computers, user)) WITHOUT ROWID;";

static const char second[] =
	"ALTER TABLE outbox ADD COLUMN low_priority INTEGER NOT NULL DEFAULT 0;"
	"DROP INDEX outbox_by_address;"
	"CREATE INDEX outbox_in_order ON outbox (platform, private, address, low_priority);"

	/* A preference that has its default value has no row. */
	"CREATE TABLE preferences ("
	"  platform TEXT NOT NULL,"
	"  user TEXT NOT NULL,"
	"  name TEXT NOT NULL,"
	"  value TEXT NOT NULL,"
	"  PRIMARY KEY (platform, user, name)) WITHOUT ROWID;"
	"INSERT INTO preferences SELECT platform, user, 'autoroll', 'on' FROM users WHERE autoroll;"
	"DROP TABLE users;"

	"CREATE TABLE questions ("
	"  platform TEXT NOT NULL,"
	"  user TEXT NOT NULL,"
	"  game INTEGER REFERENCES games ON DELETE CASCADE,"
	"  stamp INTEGER NOT NULL,"
	"  answers TEXT NOT NULL,"
	"  PRIMARY KEY (platform, user)) WITHOUT ROWID;"
	"CREATE INDEX questions_by_game ON questions (game);";

const char *const schema_steps[] = { first, second, NULL };
