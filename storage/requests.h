/*
 * storage/requests.h: what the daemon has yet to do for the operator. A command such as
 * `settlerd end` leaves a request, and the daemon deletes it in the commit that carries it out.
 */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "storage/store.h"

enum request_kind {
	REQUEST_END, /* end the game */
	REQUEST_TELL_REWOUND, /* tell the game's channel that it goes on from a backup */
	REQUEST_FORGET, /* drop what is held in memory about the user */
};

struct operator_request {
	int64_t id;
	enum request_kind kind;
	int64_t game;
	char *platform; /* of that game, or NULL */
	char *user; /* or NULL */
};

/* It is about a game or a user; the other is 0 or NULL. A game has one request of each kind. */
void store_add_request(struct store *s, enum request_kind kind, int64_t game, const char *user);
/* Of struct operator_request, the oldest first. The caller frees the array. */
GArray *store_requests(struct store *s);
void store_delete_request(struct store *s, int64_t id);
bool store_has_request_about(struct store *s, const char *user);
void store_delete_requests_about(struct store *s, const char *user);
/* After the commit: touches the database's file, which a running daemon watches. */
void store_wake_daemon(struct store *s);
