/* tests/unit/picture/scenes.h: scenes from seeded games, for tests, benchmarks and the manual. */
#pragma once

#include "daemon/picture/picture.h"
#include "engine/players/player.h"

struct recipe {
	const char *rules;
	int players;
	int turn; /* computer players play until its dice are rolled; 0 for an untouched board */
	int seed;
	enum level level;
	const char *duty; /* they play on until the game waits for this; or NULL */
	const char *switched_on; /* an option, or NULL */
};

/* The players are ann, bo, cy, di, ed and flo. Free it with g_free(). */
struct scene *scene_from(struct recipe recipe);
/* The lines of that game's record, and the recap of a record. The caller frees them. */
char **record_from(struct recipe recipe);
struct scene *recap_from(char **record);
const struct art *art_for(const struct scene *scene);
/* The PNG, which the caller owns. Aborts if there is none. */
GBytes *png_of(const struct scene *scene);
char *sketch_of(const struct scene *scene); /* without its tints; the caller frees it */
