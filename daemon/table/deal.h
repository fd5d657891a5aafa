/* daemon/table/deal.h: the chance that starts a game, and the header that lets it be checked. */
#pragma once

#include <jansson.h>

#include "daemon/table/fair_chance.h"
#include "engine/map.h"

struct deal {
	const struct map *map; /* borrowed; NULL where the board comes from none */
	struct setup setup;
	struct opening_roll roll; /* among the players in the order that they joined */
};

void deal_game(struct deal *out, const struct options *options, const struct map *map, int players,
               struct fair_chance *chance);
/* The record's header. It holds the seed, so it must not be shown before the game has ended. */
json_t *deal_header(const struct deal *deal, const struct fair_chance *chance,
                    const char *const names[]);
/* The map that such a header carries, from which `setup` is said to be dealt. */
bool deal_read_map(const json_t *header, const struct setup *setup, struct map *out,
                   struct error *err);
