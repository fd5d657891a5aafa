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

	"CREATE TABLE hints ("
	"  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
	"  user TEXT NOT NULL,"
	"  PRIMARY KEY (game, user)) WITHOUT ROWID;"

	/* The queue of those who wait for a review. */
	"CREATE TABLE reviews ("
	"  id INTEGER PRIMARY KEY,"
	"  platform TEXT NOT NULL,"
	"  user TEXT NOT NULL,"
	"  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
	"  UNIQUE (platform, user));"
	"CREATE INDEX reviews_by_game ON reviews (game);"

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
	"CREATE INDEX questions_by_game ON questions (game);"

	"CREATE INDEX open_games ON games (platform, channel) WHERE standing = 'open';"
	"CREATE INDEX ended_games ON games (updated) WHERE standing IN ('won', 'abandoned');"

	/* The seats at open games, so that finding a user's does not read their finished ones. */
	"CREATE TABLE open_seats ("
	"  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
	"  user TEXT NOT NULL,"
	"  PRIMARY KEY (game, user)) WITHOUT ROWID;"
	"CREATE INDEX open_seats_by_user ON open_seats (user);"
	"INSERT INTO open_seats SELECT game, user FROM games JOIN players ON game = id"
	"  WHERE standing = 'open' AND seated;"
	"CREATE TRIGGER seat_changed AFTER INSERT ON players BEGIN"
	"  DELETE FROM open_seats WHERE game = new.game AND user = new.user;"
	"  INSERT INTO open_seats SELECT id, new.user FROM games"
	"    WHERE id = new.game AND standing = 'open' AND new.seated; END;"
	"CREATE TRIGGER game_closed AFTER UPDATE OF standing ON games WHEN new.standing != 'open'"
	"  BEGIN DELETE FROM open_seats WHERE game = new.id; END;"

	/* The channel to which the game's thread or room belongs. */
	"ALTER TABLE games ADD COLUMN parent TEXT;"
	"CREATE INDEX games_by_parent ON games (platform, parent, standing) WHERE parent NOT NULL;"

	/* `option` may be 'all', to which the channel's other rows are exceptions. */
	"CREATE TABLE locks ("
	"  platform TEXT NOT NULL,"
	"  channel TEXT NOT NULL,"
	"  option TEXT NOT NULL,"
	"  locked INTEGER NOT NULL,"
	"  PRIMARY KEY (platform, channel, option)) WITHOUT ROWID;"

	/* `options` is `name=value`, with spaces between them. */
	"CREATE TABLE presets ("
	"  platform TEXT NOT NULL,"
	"  channel TEXT NOT NULL,"
	"  name TEXT NOT NULL,"
	"  options TEXT NOT NULL,"
	"  PRIMARY KEY (platform, channel, name)) WITHOUT ROWID;"

	/* A channel's own ladder has no name, and a named one has no channel. */
	"CREATE TABLE ladders ("
	"  id INTEGER PRIMARY KEY,"
	"  platform TEXT NOT NULL,"
	"  channel TEXT NOT NULL,"
	"  name TEXT NOT NULL,"
	"  season INTEGER NOT NULL DEFAULT 1,"
	"  UNIQUE (platform, channel, name));"
	"INSERT INTO ladders (platform, channel, name)"
	"  SELECT DISTINCT platform, channel, '' FROM scores;"

	/* The channels that share a named ladder, or ask to. */
	"CREATE TABLE ladder_members ("
	"  id INTEGER PRIMARY KEY AUTOINCREMENT,"
	"  ladder INTEGER NOT NULL REFERENCES ladders,"
	"  channel TEXT NOT NULL,"
	"  channel_name TEXT NOT NULL,"
	"  role TEXT NOT NULL,"
	"  UNIQUE (ladder, channel));"

	/* `rules` is empty on the boards that count every rule set. */
	"CREATE TABLE boards ("
	"  id INTEGER PRIMARY KEY,"
	"  ladder INTEGER NOT NULL REFERENCES ladders,"
	"  season INTEGER NOT NULL,"
	"  rules TEXT NOT NULL,"
	"  with_computers INTEGER NOT NULL,"
	"  UNIQUE (ladder, season, rules, with_computers));"
	"INSERT INTO boards (ladder, season, rules, with_computers)"
	"  SELECT DISTINCT id, 1, '', with_computers"
	"  FROM scores JOIN ladders USING (platform, channel);"

	"ALTER TABLE scores RENAME TO channel_scores;"
	"CREATE TABLE scores ("
	"  board INTEGER NOT NULL REFERENCES boards,"
	"  user TEXT NOT NULL,"
	"  name TEXT NOT NULL,"
	"  games INTEGER NOT NULL,"
	"  wins INTEGER NOT NULL,"
	"  rating INTEGER NOT NULL,"
	"  PRIMARY KEY (board, user)) WITHOUT ROWID;"
	"CREATE INDEX scores_by_rank ON scores (board, rating DESC, wins DESC, user);"

	/* How many players have each rating and number of wins, which gives a player's place. */
	"CREATE TABLE score_counts ("
	"  board INTEGER NOT NULL,"
	"  rating INTEGER NOT NULL,"
	"  wins INTEGER NOT NULL,"
	"  players INTEGER NOT NULL,"
	"  PRIMARY KEY (board, rating, wins)) WITHOUT ROWID;"
	"CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN"
	"  INSERT INTO score_counts VALUES (new.board, new.rating, new.wins, 1)"
	"    ON CONFLICT DO UPDATE SET players = players + 1;"
	"END;"
	"CREATE TRIGGER score_deleted AFTER DELETE ON scores BEGIN"
	"  UPDATE score_counts SET players = players - 1"
	"    WHERE (board, rating, wins) = (old.board, old.rating, old.wins);"
	"  DELETE FROM score_counts"
	"    WHERE (board, rating, wins, players) = (old.board, old.rating, old.wins, 0);"
	"END;"

	/* The keys under which a score is found by name; see names.h. */
	"CREATE TABLE score_names ("
	"  board INTEGER NOT NULL,"
	"  user TEXT NOT NULL,"
	"  key TEXT NOT NULL,"
	"  PRIMARY KEY (board, user, key),"
	"  FOREIGN KEY (board, user) REFERENCES scores ON DELETE CASCADE) WITHOUT ROWID;"
	"CREATE INDEX score_names_by_key ON score_names (board, key);"

	"INSERT INTO scores SELECT boards.id, user, old.name, games, wins, rating"
	"  FROM channel_scores old JOIN ladders USING (platform, channel)"
	"  JOIN boards ON ladder = ladders.id AND boards.with_computers = old.with_computers;"
	"DROP TABLE channel_scores;"
	"INSERT OR IGNORE INTO score_names SELECT board, user, value"
	"  FROM scores, json_each(name_keys(name, user));"

	/* The messages whose buttons are live. `address` is as in the outbox. */
	"CREATE TABLE slots ("
	"  id INTEGER PRIMARY KEY,"
	"  platform TEXT NOT NULL,"
	"  private INTEGER NOT NULL,"
	"  address TEXT NOT NULL,"
	"  name TEXT NOT NULL,"
	"  state TEXT NOT NULL,"
	"  UNIQUE (platform, private, address, name));"

	/* The threads and rooms that the bot has opened, or that have had a table. */
	"CREATE TABLE subchannels ("
	"  id INTEGER PRIMARY KEY AUTOINCREMENT,"
	"  platform TEXT NOT NULL,"
	"  channel TEXT,"
	"  parent TEXT NOT NULL,"
	"  UNIQUE (platform, channel));"
	"CREATE INDEX subchannels_by_parent ON subchannels (platform, parent);"

	/* A channel keeps its latest one. The round after the last of `rounds` is the final. */
	"CREATE TABLE tournaments ("
	"  id INTEGER PRIMARY KEY AUTOINCREMENT,"
	"  platform TEXT NOT NULL,"
	"  channel TEXT NOT NULL,"
	"  options TEXT NOT NULL,"
	"  rounds INTEGER NOT NULL,"
	"  round INTEGER NOT NULL DEFAULT 0,"
	"  cancelled INTEGER NOT NULL DEFAULT 0,"
	"  UNIQUE (platform, channel));"

	"CREATE TABLE entrants ("
	"  id INTEGER PRIMARY KEY AUTOINCREMENT,"
	"  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,"
	"  user TEXT NOT NULL,"
	"  name TEXT NOT NULL,"
	"  dropped INTEGER NOT NULL,"
	"  UNIQUE (tournament, user));"

	/* The results outlive their games and entrants, since others' shares depend on them. */
	"CREATE TABLE tournament_tables ("
	"  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,"
	"  round INTEGER NOT NULL,"
	"  number INTEGER NOT NULL,"
	"  game INTEGER NOT NULL,"
	"  scored INTEGER NOT NULL,"
	"  goal INTEGER NOT NULL,"
	"  PRIMARY KEY (tournament, round, number)) WITHOUT ROWID;"
	"CREATE TABLE tournament_seats ("
	"  tournament INTEGER NOT NULL,"
	"  round INTEGER NOT NULL,"
	"  number INTEGER NOT NULL,"
	"  place INTEGER NOT NULL,"
	"  entrant INTEGER NOT NULL,"
	"  half_points INTEGER NOT NULL,"
	"  won INTEGER NOT NULL,"
	"  forfeited INTEGER NOT NULL,"
	"  PRIMARY KEY (tournament, round, number, place),"
	"  FOREIGN KEY (tournament, round, number) REFERENCES tournament_tables"
	"    ON DELETE CASCADE) WITHOUT ROWID;"

	"CREATE TABLE ignored (user TEXT PRIMARY KEY NOT NULL) WITHOUT ROWID;"

	/* What the daemon has yet to do for the operator, about a game or about a user. */
	"CREATE TABLE requests ("
	"  id INTEGER PRIMARY KEY AUTOINCREMENT,"
	"  kind TEXT NOT NULL,"
	"  game INTEGER REFERENCES games ON DELETE CASCADE,"
	"  subject TEXT,"
	"  UNIQUE (game, kind));";

const char *const schema_steps[] = { first, second, NULL };
