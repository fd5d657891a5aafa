/* adapters/discord/components.h: a post's suggestions as Discord's buttons and select menus. */
#pragma once

#include "adapters/discord/emoji.h"

enum component_type {
	COMPONENT_ROW = 1,
	COMPONENT_BUTTON = 2,
	COMPONENT_MENU = 3,
	COMPONENT_LABEL = 18
};

/*
 * The action rows, which the caller owns. A message has five, each of five buttons or one menu of
 * 25 entries; the last suggestions are left out if they need more. A suggestion's command is its
 * button's custom id or its entry's value, so nothing has to be remembered. `emoji` may be NULL.
 */
json_t *components_of(const struct post *post, const struct emoji *emoji);
