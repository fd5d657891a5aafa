/* daemon/loop/listing.h: the games' commands and cards, as adapters list them on a platform. */
#pragma once

#include "adapters/adapter.h"

struct listing {
	struct command_info *commands;
	struct icon *icons;
	GStringChunk *strings;
};

void listing_init(struct listing *listing);
void listing_clear(struct listing *listing);
/* As `draw_icon` in struct chat_sink. */
GBytes *listing_draw_icon(struct chat_sink *sink, const struct icon *icon);
