/* daemon/play/table_map.h: the map that a lobby has chosen, and how many may play on it. */
#pragma once

#include "config/maps.h"
#include "daemon/play/context.h"

struct seat_range {
	int least, most;
};

/* NULL if the options choose none, or if its file has gone. */
const struct map *chosen_map(const struct context *ctx, const struct options *options);
/* What the game, its map and the option `players` allow. */
struct seat_range seats_for(const struct context *ctx, const struct options *options);
/* The same for the context's table. */
struct seat_range table_seats(const struct context *ctx);
/* What it takes to win: in the running game, or else by the options and their map. */
int points_for(const struct context *ctx, const struct options *options);
/* Describes the lobby's map, if it has one. */
void tell_table_map(struct context *ctx, struct post *post);
/* Refuses if the lobby's map has gone or changed, so that the game cannot start. */
bool map_suits_table(struct context *ctx);
/* For a game that must start regardless: gives such a map up, and says so. */
void drop_unsuitable_map(struct context *ctx);
