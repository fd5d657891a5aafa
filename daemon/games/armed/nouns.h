/* daemon/games/armed/nouns.h: what units and sets of hexes are called. The voice owns the results. */
#pragma once

#include "daemon/narration/facts.h"
#include "engine/games/armed/fight.h"
#include "engine/games/armed/homelands.h"

#define UNIT(blank, unit) TEXT(blank, unit_names[unit])
#define UNIT_TYPE(v, blank, type) TEXT(blank, noun(v, "type", unit_type_names[type]))
#define TARGET(v, blank, target) TEXT(blank, noun(v, "target", target_names[target]))

/* The hex that `word` is the label of, or NO_HEX. */
hex_id hex_with_label(const char *word);
const char *hex_letters(const struct voice *v, hex_id hex);
struct list *hex_list(const struct voice *v, hex_set hexes);

struct post *unit_and_hex(const struct voice *v, int seat, int unit); /* I1 at K */
/* One side of a fight: "I1 (infantry 2) and A1 (air 1)". */
struct post *fighters_phrase(const struct voice *v, const struct fight *f, int seat);
/* Its hexes in reading order, and then its units. */
struct post *homeland_phrase(const struct voice *v, const struct homeland *h);

const char *half_points_text(const struct voice *v, int half_points); /* ½ point */
const char *spoils_text(const struct voice *v, int piece); /* what removing it scores */

/* Beside the blanks of facts.h: {unit} {type} {target} {strength}, and the hex's bare {letters}. */
void say_unit_facts(const struct voice *v, struct post *post, const struct facts *f,
                    const char *key);
