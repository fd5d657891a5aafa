#include "daemon/narration/game_ui.h"

const struct game_ui *game_ui_of(const struct game_ui *const games[], const struct ruleset *rules)
{
	while (*games && (*games)->rules != rules && (*games)->rules->on_maps != rules)
		games++;
	g_assert(*games);
	return (*games)->rules == rules ? *games : (*games)->on_maps;
}
