#include "daemon/parse/regions.h"

#include <limits.h>

#include "base/array.h"
#include "daemon/parse/clues.h"
#include "daemon/parse/players.h"
#include "daemon/text/word_lists.h"

/* `x` grows to the east and `y` to the south. */
struct heading {
	int x, y;
};

static bool skip_direction(const struct ruleset *rules, const char **text, struct heading *sum)
{
	static const struct {
		const char *key;
		struct heading heading;
	} directions[] = {
		{ "words.north", { 0, -1 } },       { "words.south", { 0, 1 } },
		{ "words.west", { -1, 0 } },        { "words.east", { 1, 0 } },
		{ "words.north_west", { -1, -1 } }, { "words.north_east", { 1, -1 } },
		{ "words.south_west", { -1, 1 } },  { "words.south_east", { 1, 1 } },
		{ "words.middle", { 0, 0 } },
	};

	for (int i = 0; i < COUNT_OF(directions); i++) {
		if (skip_listed(rules, text, directions[i].key)) {
			sum->x = CLAMP(sum->x + directions[i].heading.x, -1, 1);
			sum->y = CLAMP(sum->y + directions[i].heading.y, -1, 1);
			return true;
		}
	}
	return false;
}

/* In half hexes across, and in rows down. */
static struct heading position_of(const struct hex *hex)
{
	return (struct heading){ 2 * hex->at.q + hex->at.r, hex->at.r };
}

/* The hex nearest to that side, corner or middle of the board. */
static hex_id hex_towards(const struct board *b, struct heading heading)
{
	int left = INT_MAX, right = INT_MIN, least = INT_MAX;
	int top = b->hexes[0].at.r, bottom = b->hexes[b->hex_count - 1].at.r;
	hex_id nearest = 0;

	for (int hex = 0; hex < b->hex_count; hex++) {
		left = MIN(left, position_of(&b->hexes[hex]).x);
		right = MAX(right, position_of(&b->hexes[hex]).x);
	}
	for (int hex = 0; hex < b->hex_count; hex++) {
		struct heading at = position_of(&b->hexes[hex]);
		int across = 2 * at.x - left - right - heading.x * (right - left);
		int down = 2 * at.y - top - bottom - heading.y * (bottom - top);
		int distance = across * across + 3 * down * down;

		if (distance < least) {
			least = distance;
			nearest = hex;
		}
	}
	return nearest;
}

static bool take_direction(const struct game *g, const char *text, struct places *out)
{
	g_autofree char *spaced = g_strdelimit(g_strdup(text), "-", ' ');
	struct heading heading = { 0 };

	for (text = spaced; !text_is_blank(text);) {
		if (!skip_direction(g->rules, &text, &heading))
			return false;
	}
	out->hexes[hex_towards(&g->board, heading)] = true;
	return true;
}

static bool take_labelled_hex(const struct game *g, const char *text, struct places *out)
{
	hex_id hex;

	if (!skip_hex_label(g, &text, &hex) || hex == NO_HEX || !text_is_blank(text))
		return false;
	out->hexes[hex] = true;
	return true;
}

/* Bare numbers are labels of corners, unless there are three. */
static bool take_clues(const struct game *g, const char *text, struct places *out)
{
	const struct board *b = &g->board;
	struct clue clues[MOST_CLUES];
	int count = parse_clues(g, text, clues), labels = 0;

	for (int i = 0; i < count && count < MOST_CLUES; i++)
		labels += !clues[i].terrains && clues[i].number >= 1 &&
		          clues[i].number <= b->corner_count;
	for (int i = 0; i < count && labels == count; i++)
		out->corners[clues[i].number - 1] = true;
	for (int hex = 0; hex < b->hex_count && count == 1 && labels == 0; hex++)
		out->hexes[hex] = clues[0].terrains && hex_fits(&b->hexes[hex], &clues[0]);
	for (int corner = 0; corner < b->corner_count && count > MAX(labels, 1); corner++)
		out->corners[corner] = tokens_left_out(b, corner, clues, count) >= 0;
	return places_any(out);
}

void region_of_seat(const struct game *g, int seat, struct places *out)
{
	for (int corner = 0; corner < g->board.corner_count; corner++)
		out->corners[corner] |= g->corners[corner].owner == seat;
	for (int edge = 0; edge < g->board.edge_count; edge++)
		out->edges[edge] |= g->edges[edge].owner == seat;
}

bool parse_region(const struct game *g, const struct roster *roster, const char *text,
                  struct places *out)
{
	unsigned seats = match_whole_name(roster, text);

	if (seats) {
		region_of_seat(g, g_bit_nth_lsf(seats, -1), out);
		return true;
	}
	return take_labelled_hex(g, text, out) || take_direction(g, text, out) ||
	       take_clues(g, text, out);
}
