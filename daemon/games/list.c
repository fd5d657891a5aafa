#include "daemon/games/list.h"

#include "daemon/games/armed/ui.h"
#include "daemon/games/classic/ui.h"
#include "daemon/games/inca/ui.h"
#include "daemon/games/knights/ui.h"
#include "daemon/games/seafarers/ui.h"

const struct game_ui *const game_uis[] = {
	&game_ui_classic, &game_ui_inca, &game_ui_armed, &game_ui_seafarers, &game_ui_knights, NULL,
};
