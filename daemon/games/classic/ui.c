#include "daemon/games/classic/ui.h"

#include "daemon/commands/shared.h"
#include "daemon/picture/art.h"
#include "engine/games/classic/classic.h"

/* The shared commands, sentences and art are all that this game needs. */
const struct game_ui game_ui_classic = {
	.rules = &ruleset_classic,
	.art = &(const struct art){ .rules = &ruleset_classic },
	.shared_commands = shared_commands,
	.safe_points = 12,
};
