/* The progress cards: their names, their decks and the moves that play them. */
#include "engine/games/knights/modules.h"

const char *const progress_names[PROGRESS_CARDS] = {
	[CARD_ALCHEMIST] = "alchemist",
	[CARD_CRANE] = "crane",
	[CARD_ENGINEER] = "engineer",
	[CARD_INVENTOR] = "inventor",
	[CARD_IRRIGATION] = "irrigation",
	[CARD_MEDICINE] = "medicine",
	[CARD_MINING] = "mining",
	[CARD_PRINTER] = "printer",
	[CARD_ROADS] = "roads",
	[CARD_SMITH] = "smith",
	[CARD_HARBOR] = "harbor",
	[CARD_MASTER_MERCHANT] = "master-merchant",
	[CARD_MERCHANT] = "merchant",
	[CARD_FLEET] = "fleet",
	[CARD_RESOURCE_MONOPOLY] = "resource-monopoly",
	[CARD_TRADE_MONOPOLY] = "trade-monopoly",
	[CARD_BISHOP] = "bishop",
	[CARD_CONSTITUTION] = "constitution",
	[CARD_DESERTER] = "deserter",
	[CARD_DIPLOMAT] = "diplomat",
	[CARD_INTRIGUE] = "intrigue",
	[CARD_SABOTEUR] = "saboteur",
	[CARD_SPY] = "spy",
	[CARD_WARLORD] = "warlord",
	[CARD_WEDDING] = "wedding",
};

const struct progress_kind progress_kinds[PROGRESS_CARDS] = {
	[CARD_ALCHEMIST] = { SCIENCE, 2, &move_alchemist },
	[CARD_CRANE] = { SCIENCE, 2, &move_crane },
	[CARD_ENGINEER] = { SCIENCE, 1, &move_engineer },
	[CARD_INVENTOR] = { SCIENCE, 2, &move_inventor },
	[CARD_IRRIGATION] = { SCIENCE, 2, &move_irrigation },
	[CARD_MEDICINE] = { SCIENCE, 2, &move_medicine },
	[CARD_MINING] = { SCIENCE, 2, &move_mining },
	[CARD_PRINTER] = { SCIENCE, 1 },
	[CARD_ROADS] = { SCIENCE, 2, &move_road_building },
	[CARD_SMITH] = { SCIENCE, 2, &move_smith },
	[CARD_HARBOR] = { TRADE, 2, &move_harbor },
	[CARD_MASTER_MERCHANT] = { TRADE, 2, &move_master_merchant },
	[CARD_MERCHANT] = { TRADE, 6, &move_merchant },
	[CARD_FLEET] = { TRADE, 2, &move_fleet },
	[CARD_RESOURCE_MONOPOLY] = { TRADE, 4, &move_resource_monopoly },
	[CARD_TRADE_MONOPOLY] = { TRADE, 2, &move_trade_monopoly },
	[CARD_BISHOP] = { POLITICS, 2, &move_bishop },
	[CARD_CONSTITUTION] = { POLITICS, 1 },
	[CARD_DESERTER] = { POLITICS, 2, &move_deserter },
	[CARD_DIPLOMAT] = { POLITICS, 2, &move_diplomat },
	[CARD_INTRIGUE] = { POLITICS, 2, &move_intrigue },
	[CARD_SABOTEUR] = { POLITICS, 2, &move_saboteur },
	[CARD_SPY] = { POLITICS, 3, &move_spy },
	[CARD_WARLORD] = { POLITICS, 2, &move_warlord },
	[CARD_WEDDING] = { POLITICS, 2, &move_wedding },
};

int card_played_by(const struct move_rule *rule)
{
	int card = PROGRESS_CARDS - 1;

	while (card >= 0 && progress_kinds[card].move != rule)
		card--;
	return card;
}
