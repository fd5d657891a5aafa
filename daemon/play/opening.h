/* daemon/play/opening.h: from an empty channel to the first move. */
#pragma once

#include "daemon/play/context.h"

enum { MAX_TABLES_EACH = 20 }; /* at which one user has a seat */

/* Opens a table with no seats in the context's channel. */
void open_lobby(struct context *ctx, const struct options *options);
/* Words the refusal and returns false if the sender's line cannot open one. */
bool channel_is_free_for_a_table(struct context *ctx);
bool has_room_for_a_seat(const struct context *ctx, const char *user);
/* Words the refusal and returns false if the sender has too many seats to take another. */
bool may_take_a_seat(struct context *ctx);
/* These keep the database's list of who sits where. */
int seat_person(struct context *ctx, const char *user, const char *name);
void seat_sender(struct context *ctx);
void unseat(struct context *ctx, int seat);
/* Seats the person or computer of an earlier game's seat, if they were still there and it has room.
 */
void seat_again(struct context *ctx, const struct seat *old, bool unasked);
/* `user` cannot join this lobby. It remembers one such user. */
void bar_from_lobby(struct context *ctx, const char *user);
/* The seat of the person who has been in the lobby longest. */
int lobby_opener(const struct table *t);
/* Whether the sender is a moderator, or that person at a table that is not hosted. */
bool runs_lobby(const struct context *ctx);
/* Says by which house rules the lobby's game will be played, and what follows from them. */
void tell_lobby_rules(struct context *ctx);
/* Shows the hash of the table's seed. */
void tell_commitment(struct context *ctx);
/* Says who is seated and how to go on. */
void tell_lobby(struct context *ctx, struct post *post);
void start_game(struct context *ctx);
