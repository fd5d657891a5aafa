/* daemon/narration/sea.h: tells of ships that move, islands and fog. See struct game_ui. */
#pragma once

#include "daemon/narration/narrator.h"

void word_ship_moved(const struct narrator *n, struct post *post, const struct event *e);
void list_new_islands(const struct narrator *n, struct list *list, int seat);
void tell_sea_status(const struct narrator *n, struct post *post);
void tell_sea_board(const struct narrator *n, struct post *post);
void tell_sea_costs(const struct narrator *n, struct post *post);
/* Where the ship of `seat` at `from` could go, by what is public. */
struct moves *sites_of_ship(const struct narrator *n, int seat, edge_id from);
