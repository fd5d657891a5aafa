/* daemon/table/deal.h: the chance that starts a game, and the header that lets it be checked. */
#pragma once

#include <jansson.h>

#include "daemon/table/dealer.h"
#include "engine/game.h"

struct deal {
	struct setup setup;
	struct opening_roll roll; /* among the players in the order that they joined */
};

void deal_game(struct deal *out, const struct options *options, int players, struct dealer *dealer);
/* The record's header. It holds the seed, so it must not be shown before the game has ended. */
json_t *deal_header(const struct deal *deal, const struct dealer *dealer,
                    const char *const names[]);
