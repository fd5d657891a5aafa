#include "adapters/discord/bot.h"

#include "adapters/discord/guilds.h"
#include "adapters/discord/intake.h"
#include "adapters/discord/interactions.h"
#include "adapters/discord/parcels.h"
#include "adapters/discord/positions.h"
#include "adapters/discord/reach.h"
#include "adapters/discord/rollcall.h"

void bot_assemble(struct bot *bot)
{
	bot->guilds = guilds_new();
	bot->positions = positions_new(bot->sink);
	bot->reach = reach_new(bot);
	bot->rollcall = rollcall_new(bot);
	bot->interactions = interactions_new(bot);
	bot->intake = intake_new(bot);
	bot->parcels = parcels_new(bot);
}

void bot_take_apart(struct bot *bot)
{
	parcels_free(bot->parcels);
	intake_free(bot->intake);
	g_clear_pointer(&bot->interactions, interactions_free);
	rollcall_free(bot->rollcall);
	reach_free(bot->reach);
	positions_free(bot->positions);
	guilds_free(bot->guilds);
}
