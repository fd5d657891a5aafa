/* Untrained weights, which judge much as the other levels do. */
#include "engine/players/network.h"
#include "engine/games/seafarers/seafarers.h"

const struct network network_seafarers = { .direct = { 1 } };
