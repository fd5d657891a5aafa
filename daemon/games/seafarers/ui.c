/* Seafarers is told with the shared commands, sentences and art for play at sea. */
#include "daemon/games/seafarers/ui.h"

#include "daemon/commands/sea.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/sea.h"
#include "daemon/picture/art_sea.h"
#include "engine/games/seafarers/seafarers.h"

static const struct art art = {
	.rules = &ruleset_seafarers,
	.columns = (const struct column *const[]){ &column_cards, &column_dev, &column_army,
	                                           &column_trade_route, NULL },
	.is_crowded = has_pirate,
	.paint_over_pieces = paint_pirate,
	.sketch = sketch_pirate,
	.sketch_key = sketch_sea_key,
};

const struct game_ui game_ui_seafarers = {
	.rules = &ruleset_seafarers,
	.art = &art,
	.wordings = (const char *const[]){ "sea", "ships", NULL },
	.commands = (const struct command *const[]){ &command_ship, &command_sail, &command_pirate,
	                                             &command_gold, NULL },
	.shared_commands = shared_commands,
	.safe_points = 16,
	.list_seat = list_new_islands,
	.tell_status = tell_sea_status,
	.tell_board = tell_sea_board,
	.tell_costs = tell_sea_costs,
};
