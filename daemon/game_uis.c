/* The list that registers each rule set's side of the conversation. */
#include "daemon/game_ui.h"

#include "daemon/games/armed/ui.h"
#include "daemon/games/inca/ui.h"

/* The shared commands and sentences are classic's, so it adds none. */
static const struct game_ui game_ui_classic = { .rules = &ruleset_classic, .safe_points = 12 };

const struct game_ui *const game_uis[] = {
	&game_ui_classic,
	&game_ui_inca,
	&game_ui_armed,
	NULL,
};

const struct game_ui *game_ui_of(const struct ruleset *rules)
{
	for (const struct game_ui *const *game_ui = game_uis; *game_ui; game_ui++) {
		if ((*game_ui)->rules == rules)
			return *game_ui;
	}
	return &game_ui_classic;
}
