/* Untrained weights, which judge much as the other levels do. */
#include "engine/players/network.h"
#include "engine/games/knights/knights.h"

const struct network network_knights = { .direct = { 1 } };
