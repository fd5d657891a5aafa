/*
 * engine/map.h: a map is the plan from which boards are dealt: where the hexes lie, what is
 * shuffled over them, and what comes in the box. It is plain data. docs/maps.md has its text.
 * A game keeps only what was dealt, and the map's name.
 */
#pragma once

#include "engine/game.h"

enum {
	MAP_MAX_HEXES = 150,
	MAP_MAX_SIZES = 4,
	MAP_MAX_PILES = 8, /* from A to H */
	MAP_TOKENS = 13, /* a token's number indexes a list */
	MAP_TITLE_BYTES = 64,
	MAP_ABOUT_BYTES = 400,
	MAP_MAX_OPTIONS = 8,
	MAP_UNSET = -1, /* in place of a number that is left to the rule set */
	NO_PILE = -1,
};

/* A rule set's terrains, kinds of card and pieces are matched to these by their names. */
enum map_terrain {
	MAP_WOOD,
	MAP_BRICK,
	MAP_SHEEP,
	MAP_WHEAT,
	MAP_ORE,
	MAP_GOLD,
	MAP_DESERT,
	MAP_SEA,
	MAP_FOG,
	MAP_TERRAINS,
};

/* A harbor trades what one of the first five terrains yields, or any kind at 3:1. */
enum { MAP_ANY = MAP_ORE + 1, MAP_HARBOR_KINDS };
enum { MAP_ROAD, MAP_SETTLEMENT, MAP_CITY, MAP_SHIP, MAP_PIECES };

extern const char *const map_terrain_names[MAP_TERRAINS];
extern const char *const map_harbor_names[MAP_HARBOR_KINDS];
extern const char *const map_piece_names[MAP_PIECES];

/* Each `line` below is where the thing stands in the map's file, for errors. */
struct map_hex {
	struct coord at;
	int8_t terrain; /* MAP_UNSET if it comes from the pile */
	uint8_t token; /* 0 if it comes from the pile, or there is none */
	int8_t pile;
	bool robber, pirate; /* begins here */
	bool start; /* it is on an island where the draft may go (S4) */
	bool belt; /* a desert that belongs to no island (S24) */
	int line;
};

struct map_harbor {
	struct coord water; /* which may be outside the map */
	uint8_t side; /* of that hex, on which the land lies, as in struct hex_links */
	int8_t kind; /* MAP_UNSET if it is shuffled */
	int line;
};

struct map_pile {
	uint8_t terrains[MAP_TERRAINS], tokens[MAP_TOKENS]; /* how many of each */
	/*
	 * With an order, the tokens are not shuffled, but laid as they are listed. It gives each
	 * hex of the pile its place, from 1.
	 */
	uint8_t token_list[MAP_MAX_HEXES], order[MAP_MAX_HEXES];
	int order_count;
	int terrains_line, tokens_line, order_line;
};

/* A map as it is for some numbers of players. */
struct map_size {
	int min_players, max_players;
	int points; /* 0 leaves them to the rule set */
	int bonus; /* for each new island (S20) */
	int bank; /* cards of each kind */
	int stock[MAP_PIECES], deck[DEV_CARDS]; /* these and the bank may be MAP_UNSET */
	bool robber_outside; /* even if there is a desert */

	int hex_count, harbor_count;
	struct map_hex hexes[MAP_MAX_HEXES]; /* in reading order */
	struct map_harbor harbors[MAX_HARBORS];
	struct map_pile piles[MAP_MAX_PILES], fog;
	/* For the shuffled harbors. Those left over are dealt to shores at random (S27). */
	uint8_t harbor_pile[MAP_HARBOR_KINDS];
	int line, players_line, points_line, stock_line, harbors_line;
};

/* A house rule that comes with the map, unless the players choose otherwise. */
struct map_option {
	char name[OPTION_TEXT], value[OPTION_TEXT];
	int line;
};

/* How a map that was made for another program is played differently here. */
enum map_change {
	CHANGE_BRIDGES,
	CHANGE_WALLS,
	CHANGE_SEVENS,
	CHANGE_LATE_WIN,
	CHANGE_PIRATE,
	CHANGE_DRAFT,
	CHANGE_BONUS,
	CHANGE_HARBORS,
	CHANGE_BOX,
	CHANGE_VARIANT,
	MAP_CHANGES,
};

/* The catalogue explains each as "map.change.NAME". */
extern const char *const map_change_names[MAP_CHANGES];

struct map {
	char name[OPTION_TEXT]; /* as in `map=NAME` */
	char title[MAP_TITLE_BYTES], about[MAP_ABOUT_BYTES];
	const struct ruleset *rules;
	bool changes[MAP_CHANGES];
	int option_count, size_count;
	struct map_option options[MAP_MAX_OPTIONS];
	struct map_size sizes[MAP_MAX_SIZES];
};

/* A file that is compiled in. A list of these ends with one that has no name. */
struct map_text {
	const char *name, *text;
};

/* What was dealt beside the board and the robber, for a rule set to keep what it needs. */
struct map_extras {
	/* Of each hex, from 1 in reading order; 0 for sea, fog and a belt (S3). */
	uint8_t island[MAX_HEXES];
	bool names_start; /* if not, the draft may go anywhere */
	bool is_start[MAX_HEXES]; /* by the number of an island */
	int bonus;
	hex_id pirate; /* NO_HEX for the frame */
	/* How many of each lie in the fog's stacks. These terrains are the rule set's. */
	uint8_t fog_terrains[MAX_HEXES], fog_tokens[MAP_TOKENS];
	int producing; /* hexes, those in the fog's stack included (S29) */
};

/*
 * Reads our format from lines of UTF-8, and checks that the map can be dealt, drafted and won.
 * `games` is the list of rule sets. An error begins with its line.
 */
bool map_read(const struct ruleset *const *games, const char *name, const char *text,
              struct map *out, struct error *err);
/* The same for a .game file of Pioneers. */
bool map_read_pioneers(const struct ruleset *const *games, const char *name, const char *text,
                       struct map *out, struct error *err);
/* What map_read() would read as the same map. The caller frees it. */
char *map_write(const struct map *map);
/* Whether `rules` can be played on it. */
bool map_suits(const struct map *map, const struct ruleset *rules);
/* Whether `rules` has a built-in map of that name. `out` may be NULL. */
bool map_built_in(const struct ruleset *rules, const char *name, struct map *out);
/* How many players both the map and its rule set take. */
int map_least_players(const struct map *map);
int map_most_players(const struct map *map);
/* NULL if the map is not for so many. */
const struct map_size *map_size_for(const struct map *map, int players);

/*
 * Deals into a setup that has only its options and players. It fails if the board is too large,
 * which it never is for a map that was read.
 */
bool map_lay_out(struct setup *setup, const struct map_size *size, struct chance *chance,
                 struct map_extras *extras);

static inline bool map_terrain_produces(int terrain)
{
	return terrain >= MAP_WOOD && terrain <= MAP_GOLD;
}
