/* engine/games/classic/classic.h: the cards and terrains of classic Catan (docs/classic.md). */
#pragma once

#include "engine/rules/common.h"

/* Each of the five is both a kind of card and the terrain that yields it. */
enum { WOOD, BRICK, SHEEP, WHEAT, ORE, CLASSIC_KINDS };
enum { DESERT = CLASSIC_KINDS };

enum { CLASSIC_TOKENS = 18 };

extern const struct ruleset ruleset_classic;
extern const struct network network_classic;
extern const char *const classic_kinds[CLASSIC_KINDS];
extern const struct piece_kind piece_road, piece_settlement, piece_city;
extern const struct piece_kind piece_ship; /* for the games that add it */
/* In the order in which a spiral board deals them. */
extern const uint8_t classic_tokens[CLASSIC_TOKENS];

void classic_deal(struct setup *setup, struct chance *chance);
const struct starting_place *classic_starting_places(const struct game *g, int seat);
