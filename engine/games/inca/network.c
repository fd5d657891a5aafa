/* Untrained weights, which judge much as the other levels do. */
#include "engine/players/network.h"
#include "engine/games/inca/inca.h"

const struct network network_inca = { .direct = { 1 } };
