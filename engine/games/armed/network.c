/* Untrained weights, which judge much as the other levels do. */
#include "engine/players/network.h"
#include "engine/games/armed/armed.h"

const struct network network_armed = { .direct = { 1 } };
