/* Untrained weights, which judge much as the other levels do. */
#include "engine/players/network.h"
#include "engine/games/classic/classic.h"

const struct network network_classic = { .direct = { 1 } };
