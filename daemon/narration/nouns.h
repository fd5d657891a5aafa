/* daemon/narration/nouns.h: names for players, cards and places. The narrator owns the results. */
#pragma once

#include "daemon/narration/narrator.h"

/* A name, with its colour where that is needed to tell it from another. */
const char *seat_name(const struct narrator *n, int seat);
#define PLAYER(n, blank, seat) QUOTED(blank, seat_name(n, seat))
/* What to type for that seat and no other, without its name: mostly its colour. */
const char *seat_word(const struct narrator *n, int seat);
/* The same, but its name if that is easy. */
const char *player_word(const struct narrator *n, int seat);
/* A name that is not a seat's, cleaned. */
const char *stranger_name(const struct narrator *n, const char *name);
/* The names of the seats whose bits are set. */
struct list *seat_list(const struct narrator *n, unsigned seats);

/* The sentence "GROUP.NAME" as plain text: noun(n, "piece", "road"). */
const char *noun(const struct narrator *n, const char *group, const char *name);
const char *kind_name(const struct narrator *n, int kind);
const char *cards_text(const struct narrator *n, const struct cards *cards); /* 1 wood, 2 ore */
#define CARDS(n, blank, cards) TEXT(blank, cards_text(n, cards))
const char *points_text(const struct narrator *n, int half_points); /* 4½ points */
const char *points_figure(const struct narrator *n, int half_points); /* 4.5 */
const char *duration_text(const struct narrator *n, int seconds);
/* "in 2 minutes", which a platform may keep up to date. */
struct post *countdown_phrase(const struct narrator *n, int64_t now_ms, int seconds);

const char *hex_yield(const struct narrator *n, hex_id hex); /* ore 8 */
const char *hex_text(const struct narrator *n, hex_id hex); /* K (ore 8) */
const char *corner_text(const struct narrator *n, corner_id corner); /* 23 (wood 6, ore 9) */
const char *edge_text(const struct narrator *n, edge_id edge); /* 12-17 */
const char *harbor_text(const struct narrator *n, const struct harbor *harbor);
/* Of its corner, or else its edge, or else its hex. */
const char *place_text(const struct narrator *n, corner_id corner, edge_id edge, hex_id hex);
