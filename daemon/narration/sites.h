/* daemon/narration/sites.h: lists the places where a move could go. The narrator owns the results.
 */
#pragma once

#include "daemon/narration/nouns.h"
#include "daemon/table/scene.h"

struct moves *moves_new(const struct narrator *n);
/* Where `seat` could make such a move, by what is public. The most promising come first. */
struct moves *sites_of(const struct narrator *n, int seat, const struct move_rule *rule);
/* The moves of that kind that the narrator's view shows to be legal now, in the same order. */
struct moves *choices_of(const struct narrator *n, int seat, const struct move_rule *rule);

/* Their places, each once: at most `most`, and then how many more there are. */
struct list *site_labels(const struct narrator *n, const struct moves *sites, int most);
struct list *site_descriptions(const struct narrator *n, const struct moves *sites, int most);
/* What to type for the move's corner, edge or hex. */
const char *spell_place(const struct narrator *n, const struct move *m);
/* The same for the first of `choices`, with its victim where that place has more than one. */
const char *spell_site(const struct narrator *n, const struct moves *choices);
/* One site in full. An edge comes with the corner that it leads to. */
struct post *site_phrase(const struct narrator *n, const struct move *m);

void mark_sites(struct places *places, const struct moves *sites);
void mark_place(struct places *places, corner_id corner, edge_id edge, hex_id hex);
