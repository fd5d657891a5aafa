/*
 * storage/games.h: saved games, who plays them, their records and their deadlines.
 * A game's state is text that means nothing here. The caller frees all that is returned.
 */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "storage/store.h"

enum game_status { STATUS_OPEN, STATUS_WON, STATUS_ABANDONED, STATUS_DAMAGED, STATUS_SHELVED };

struct stored_game {
	int64_t id;
	char *channel;
	char *state;
	int64_t updated;
};

void stored_game_clear(struct stored_game *game);

/* Returns the id of the new, open game. */
int64_t store_add_game(struct store *s, const char *platform, const char *channel, int64_t now);
/* Notes that the game's channel is a thread or room of `parent`. */
void store_set_parent(struct store *s, int64_t id, const char *parent);
void store_save_game(struct store *s, int64_t id, const char *state, int64_t now);
void store_close_game(struct store *s, int64_t id, enum game_status status);
bool store_is_open_game(struct store *s, int64_t id);
void store_reopen_game(struct store *s, int64_t id); /* one that was shelved */
void store_delete_game(struct store *s, int64_t id);
bool store_load_game(struct store *s, int64_t id, struct stored_game *out);

/* The newest game of that status in the channel, or 0. */
int64_t store_find_game(struct store *s, const char *platform, const char *channel,
                        enum game_status status);
int store_count_games(struct store *s, const char *platform, const char *channel);
/*
 * The latest `most` games before the game `before` that were won in the channel or in its threads
 * and rooms, newest first, as int64_t.
 */
GArray *store_won_games(struct store *s, const char *platform, const char *channel, int64_t before,
                        int most);
/* Whether the game was won or abandoned in the channel or in one of its threads and rooms. */
bool store_ended_in(struct store *s, const char *platform, const char *channel, int64_t game);
char **store_busy_channels(struct store *s, const char *platform);

void store_seat(struct store *s, int64_t game, const char *user, bool seated);
/* The open games at which `user` has a seat, oldest first, as int64_t. */
GArray *store_games_of(struct store *s, const char *platform, const char *user);

/* The newest shelved game in the channel at which `user` has a seat, or 0. */
int64_t store_shelved_game_of(struct store *s, const char *platform, const char *channel,
                              const char *user);
/* Of the latest of store_won_games(), at most `most` that had `user` in them, newest first. */
GArray *store_won_games_with(struct store *s, const char *platform, const char *channel,
                             const char *user, int most);
/* How many of the latest of store_won_games() ended after `since` and had both users in them. */
int store_count_meetings(struct store *s, const char *platform, const char *channel,
                         const char *user, const char *other, int64_t since);

/* Line 0 is the header. `told` is what the channel heard of it, or NULL. */
void store_add_record_line(struct store *s, int64_t game, int line, const char *json,
                           const char *told);
char *store_record_header(struct store *s, int64_t game); /* or NULL */
void store_set_record_header(struct store *s, int64_t game, const char *json);
/* Drops `line` and all after it. */
void store_cut_record(struct store *s, int64_t game, int line);
char **store_record(struct store *s, int64_t game);
char **store_told_since(struct store *s, int64_t game, int line);

/* An `at` of 0 means none. */
void store_set_deadline(struct store *s, const char *platform, int64_t game, int64_t at);
int64_t store_deadline(struct store *s, int64_t game);
int64_t store_next_deadline(struct store *s, const char *platform);
/* At most `most` games whose deadline has come, as int64_t. */
GArray *store_games_due(struct store *s, const char *platform, int64_t now, int most);
void store_postpone_deadlines(struct store *s, const char *platform, int64_t by_ms);
