/*
 * daemon/games/armed/reading.h: reads units and a hex, in any order: "I1 and the tank to ore 8".
 * Like every reader, these take folded text, never guess, and word the refusal when they fail.
 */
#pragma once

#include "daemon/games/armed/commands.h"

enum { NO_TYPE = -1 };

/* What the 2 is in "plane 2", where no other amount is given. */
enum number_after_type { NUMBER_NAMES_UNIT, NUMBER_IS_AMOUNT };

/* A unit by its name, or only by its type. */
struct mention {
	int unit, type;
	int amount; /* a number that goes with it, or 0 */
};

struct mentions {
	int count;
	struct mention items[UNITS];
	const char *place; /* the words that are left */
};

/* Moves `*text` past "I1", "infantry 1" or "infantry", if that comes next. */
bool skip_mention(const struct narrator *n, const char **text, struct mention *out);
bool read_mentions(struct context *ctx, const char *text, struct mentions *out);
/* For commands that take amounts and no place: "I1 2, T1" or "2 on I1". */
bool read_amounts(struct context *ctx, const char *text, enum number_after_type number,
                  struct mentions *out);
/* Fills in `m->hex`, which is NO_HEX if no place was named. */
bool read_named_hex(struct context *ctx, const struct mentions *said, struct move *m);
/* Turns a type into the one unit that is meant. `apt` has a bit for each that would do. */
bool resolve_mention(struct context *ctx, int seat, unsigned apt, struct mention *mention);

/* Bits for the `apt` above. */
unsigned units_reaching(const struct game *g, int seat, hex_id hex);
unsigned units_standing_at(const struct game *g, int seat, hex_id hex);
