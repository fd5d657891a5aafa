#include "daemon/narration/sites.h"

#include <string.h>

#include "daemon/narration/facts.h"
#include "engine/rules/sea.h"

struct moves *moves_new(const struct narrator *n)
{
	struct moves *moves = arena_own(n, g_new(struct moves, 1));

	moves->count = 0;
	return moves;
}

static int corner_odds(const struct board *b, corner_id corner)
{
	int odds = 0;

	for (int i = 0; corner != NO_CORNER && i < 3; i++) {
		if (b->corners[corner].hexes[i] != NO_HEX)
			odds += token_odds(b->hexes[b->corners[corner].hexes[i]].number);
	}
	return odds;
}

/* What the robber there would cost the others, less twice what it would cost `seat`. */
static int harm_at(const struct game *g, hex_id hex, int seat)
{
	int harm = 0;

	for (int i = 0; hex != NO_HEX && i < 6; i++) {
		corner_id corner = g->board.hex_links[hex].corners[i];
		const struct piece *piece = corner != NO_CORNER ? &g->corners[corner] : NULL;

		if (piece && piece->type != PIECE_NONE)
			harm += g->rules->pieces[piece->type]->yield *
			        (piece->owner == seat ? -2 : 1) *
			        token_odds(g->board.hexes[hex].number);
	}
	return harm;
}

static int promise_of(const struct game *g, const struct move *m)
{
	if (m->rule == &move_pirate)
		return m->other != NO_SEAT ? 1
		                           : -(int)(seats_with_ships_at(g, m->hex) >> m->seat & 1);
	return m->rule == &move_robber ? harm_at(g, m->hex, m->seat)
	                               : corner_odds(&g->board, m->corner);
}

static int better_first(const void *a, const void *b, void *game)
{
	return promise_of(game, b) - promise_of(game, a);
}

/* The first one serves as the example, which a newcomer may well send as it is. */
static struct moves *sorted(const struct narrator *n, struct moves *moves)
{
	g_qsort_with_data(moves->items, moves->count, sizeof moves->items[0], better_first,
	                  (void *)&n->view->known);
	return moves;
}

struct moves *sites_of(const struct narrator *n, int seat, const struct move_rule *rule)
{
	struct moves *sites = moves_new(n);

	game_sites(&n->view->known, seat, rule, sites);
	return sorted(n, sites);
}

struct moves *choices_of(const struct narrator *n, int seat, const struct move_rule *rule)
{
	struct moves *choices = moves_new(n);

	game_legal_of(&n->view->known, seat, rule, choices);
	return sorted(n, choices);
}

static bool place_came_before(const struct moves *sites, int index)
{
	const struct move *m = &sites->items[index];

	for (const struct move *earlier = sites->items; earlier < m; earlier++) {
		if (earlier->corner == m->corner && earlier->edge == m->edge &&
		    earlier->hex == m->hex)
			return true;
	}
	return false;
}

static struct list *list_sites(const struct narrator *n, const struct moves *sites, int most,
                               const char *key)
{
	struct list *list = list_new(n);
	int more = 0;

	for (int i = 0; i < sites->count; i++) {
		struct facts facts = facts_of_move(&sites->items[i]);

		if (place_came_before(sites, i))
			continue;
		/* Naming the very last is shorter than counting it. */
		if (list_length(list) < most || (more == 0 && i == sites->count - 1))
			list_add_post(list, facts_phrase(n, &facts, KEY_AND_BLANKS(key)));
		else
			more++;
	}
	if (more > 0)
		list_add(list, "site.more", NUMBER("count", more));
	return list;
}

struct list *site_labels(const struct narrator *n, const struct moves *sites, int most)
{
	return list_sites(n, sites, most, "site.label");
}

struct list *site_descriptions(const struct narrator *n, const struct moves *sites, int most)
{
	return list_sites(n, sites, most, "site.description");
}

const char *spell_place(const struct narrator *n, const struct move *m)
{
	if (m->corner != NO_CORNER)
		return arena_own(n, g_strdup(corner_label(m->corner).text));
	if (m->edge != NO_EDGE)
		return edge_text(n, m->edge);
	if (m->hex != NO_HEX)
		return arena_own(n, g_strdup(hex_label(m->hex).text));
	const char *nowhere = narrator_find(n, "names.nowhere");

	return nowhere ? arena_own(n, g_strndup(nowhere, strcspn(nowhere, " "))) : "";
}

const char *spell_site(const struct narrator *n, const struct moves *choices)
{
	const struct move *m = choices->items;
	bool has_others = choices->count > 1 && place_came_before(choices, 1);

	if (choices->count == 0)
		return "";
	if (m->other == NO_SEAT || !has_others)
		return spell_place(n, m);
	return arena_own(n, g_strjoin(" ", spell_place(n, m), player_word(n, m->other), NULL));
}

static bool is_reached(const struct game *g, int seat, corner_id corner)
{
	for (int i = 0; i < 3; i++) {
		edge_id edge = g->board.corners[corner].edges[i];

		if (edge != NO_EDGE && g->edges[edge].owner == seat)
			return true;
	}
	return g->corners[corner].owner == seat;
}

struct post *site_phrase(const struct narrator *n, const struct move *m)
{
	const struct game *g = &n->view->known;
	struct facts facts = facts_of_move(m);

	for (int end = 0; m->edge != NO_EDGE && end < 2; end++) {
		facts.corner = g->board.edges[m->edge].ends[end];
		if (!is_reached(g, m->seat, facts.corner))
			return facts_phrase(n, &facts, KEY_AND_BLANKS("site.toward"));
	}
	facts.corner = m->corner;
	return facts_phrase(n, &facts, KEY_AND_BLANKS("site.description"));
}

void mark_place(struct places *places, corner_id corner, edge_id edge, hex_id hex)
{
	if (corner != NO_CORNER)
		places->corners[corner] = true;
	if (edge != NO_EDGE)
		places->edges[edge] = true;
	if (hex != NO_HEX)
		places->hexes[hex] = true;
}

void mark_sites(struct places *places, const struct moves *sites)
{
	for (const struct move *m = sites->items; m < sites->items + sites->count; m++)
		mark_place(places, m->corner, m->edge, m->hex);
}
