#include "engine/cards.h"

const char *const dev_card_names[DEV_CARDS] = { "knight", "point", "roads", "plenty", "monopoly" };
