/* daemon/games/armed/unit_text.h: what units and sets of hexes are called. The narrator owns the
 * results. */
#pragma once

#include "daemon/narration/facts.h"
#include "engine/games/armed/fight.h"
#include "engine/games/armed/homelands.h"

#define UNIT(blank, unit) TEXT(blank, unit_names[unit])
#define UNIT_TYPE(n, blank, type) TEXT(blank, noun(n, "type", unit_type_names[type]))
#define TARGET(n, blank, target) TEXT(blank, noun(n, "target", target_names[target]))

/* The hex that `word` is the label of, or NO_HEX. */
hex_id hex_with_label(const char *word);
const char *hex_letters(const struct narrator *n, hex_id hex);
struct list *hex_list(const struct narrator *n, hex_set hexes);

struct post *unit_and_hex(const struct narrator *n, int seat, int unit); /* I1 at K */
/* One side of a fight: "I1 (infantry 2) and A1 (air 1)". */
struct post *fighters_phrase(const struct narrator *n, const struct fight *f, int seat);
/* Its hexes in reading order, and then its units. */
struct post *homeland_phrase(const struct narrator *n, const struct homeland *h);

const char *half_points_text(const struct narrator *n, int half_points); /* ½ point */
const char *removal_points_text(const struct narrator *n, int piece); /* what removing it scores */

/* Beside the blanks of facts.h: {unit} {type} {target} {strength}, and the hex's bare {letters}. */
void say_unit_facts(const struct narrator *n, struct post *post, const struct facts *f,
                    const char *key);
