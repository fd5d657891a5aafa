#include "engine/layout.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void layout_rows(struct board *b, const int *lengths, int rows)
{
	for (int row = 0; row < rows; row++) {
		int r = row - rows / 2;
		int first = rows - (lengths[row] + r + 2 * rows) / 2; /* halved while positive */

		assert(b->hex_count + lengths[row] <= MAX_HEXES);
		for (int i = 0; i < lengths[row]; i++)
			b->hexes[b->hex_count++].at = (struct coord){ first + i, r };
	}
}

void layout_join(struct board *b, edge_test *has_edge)
{
	if (!board_join(b, has_edge))
		abort();
}

void layout_terrains(struct board *b, const hex_id *hexes, const uint8_t *terrains, int count,
                     struct chance *chance)
{
	uint8_t pile[MAX_HEXES];

	memcpy(pile, terrains, count);
	chance_shuffle(chance, pile, count);
	for (int i = 0; i < count; i++)
		b->hexes[hexes[i]].terrain = pile[i];
}

void layout_tokens(struct board *b, const hex_id *hexes, const uint8_t *tokens, int count,
                   struct chance *chance)
{
	uint8_t pile[MAX_HEXES];

	memcpy(pile, tokens, count);
	chance_shuffle(chance, pile, count);
	for (int i = 0; i < count; i++)
		b->hexes[hexes[i]].number = pile[i];
}

bool layout_is_red(const struct board *b, hex_id hex)
{
	return hex != NO_HEX && (b->hexes[hex].number == 6 || b->hexes[hex].number == 8);
}

bool layout_reds_touch(const struct board *b)
{
	for (int hex = 0; hex < b->hex_count; hex++) {
		for (int side = 0; side < 6 && layout_is_red(b, hex); side++) {
			if (layout_is_red(b, b->hex_links[hex].neighbours[side]))
				return true;
		}
	}
	return false;
}

void layout_harbor(struct board *b, const struct coord beside[2], int kind)
{
	assert(b->harbor_count < MAX_HARBORS);
	b->harbors[b->harbor_count++] = (struct harbor){ board_edge_at(b, beside), kind };
}
