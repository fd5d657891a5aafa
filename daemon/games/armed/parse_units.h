/*
 * daemon/games/armed/parse_units.h: reads units and a hex, in any order: "I1 and the tank to ore
 * 8". Like every reader, these take folded text, never guess, and word the refusal when they fail.
 */
#pragma once

#include "daemon/games/armed/commands.h"

enum { NO_TYPE = -1 };

/* What the 2 is in "plane 2", where no other amount is given. */
enum number_after_type { NUMBER_NAMES_UNIT, NUMBER_IS_AMOUNT };

/* A unit by its name, or only by its type. */
struct named_unit {
	int unit, type;
	int amount; /* a number that goes with it, or 0 */
};

struct named_units {
	int count;
	struct named_unit items[UNITS];
	const char *place; /* the words that are left */
};

/* Moves `*text` past "I1", "infantry 1" or "infantry", if that comes next. */
bool skip_named_unit(const struct narrator *n, const char **text, struct named_unit *out);
bool read_named_units(struct context *ctx, const char *text, struct named_units *out);
/* For commands that take amounts and no place: "I1 2, T1" or "2 on I1". */
bool read_amounts(struct context *ctx, const char *text, enum number_after_type number,
                  struct named_units *out);
/* Fills in `m->hex`, which is NO_HEX if no place was named. */
bool read_named_hex(struct context *ctx, const struct named_units *said, struct move *m);
/* Turns a type into the one unit that is meant. `suitable` has a bit for each that would do. */
bool resolve_named_unit(struct context *ctx, int seat, unsigned suitable,
                        struct named_unit *named_unit);

/* Bits for the `suitable` above. */
unsigned units_reaching(const struct game *g, int seat, hex_id hex);
unsigned units_standing_at(const struct game *g, int seat, hex_id hex);
