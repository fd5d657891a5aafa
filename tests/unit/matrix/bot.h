/*
 * tests/unit/matrix/bot.h: the adapter's account and crypto without a server, and another device
 * that talks to it. The fuzz targets use it too.
 */
#pragma once

#include "adapters/matrix/batch.h"

/* It is "@bot:x". Its calls to the server are never made. */
struct bot {
	struct chat_sink sink;
	GString *heard; /* lines ("~late"), arrivals ("+user"), departures, and moves ("from>to") */
	GHashTable *notes;
	struct matrix_settings settings;
	uv_loop_t loop;
	struct api *api;
	struct crypto *crypto;
	struct account *account;
};

struct bot *bot_new(void);
void bot_free(struct bot *bot);
/* These two take `event`, and give the bot a live sync that holds just that. */
void bot_receive(struct bot *bot, json_t *event);
void bot_receive_in(struct bot *bot, const char *room_id, json_t *event);

/* A device of "@ann:x", with an Olm session to the bot and a Megolm session. */
struct peer {
	char *account, *olm, *megolm;
	json_t *keys;
	const char *bot_key; /* its Curve25519 key */
	const char *bot_signing_key;
};

/* The bot knows the device, as if from /keys/query. */
struct peer *peer_new(struct bot *bot);
void peer_free(struct peer *peer);
/* The caller owns what these give. */
json_t *peer_room_key(const struct peer *peer, const char *room_id); /* the payload */
json_t *peer_encrypt_for_device(struct peer *peer, const char *payload);
json_t *peer_encrypt_for_room(struct peer *peer, const char *payload);
