/* Writes a map in our format, so that a record can carry the map from which it was dealt. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/map_internal.h"

enum { CELL_BYTES = 16 };

struct text {
	char *bytes;
	size_t length;
};

__attribute__((format(printf, 2, 3))) static void add(struct text *t, const char *format, ...)
{
	char piece[2 * MAP_ABOUT_BYTES];
	va_list args;

	va_start(args, format);
	int length = vsnprintf(piece, sizeof piece, format, args);

	va_end(args);
	char *grown = realloc(t->bytes, t->length + length + 1);

	if (!grown)
		abort();
	t->bytes = grown;
	memcpy(t->bytes + t->length, piece, length + 1);
	t->length += length;
}

static void add_pile_tally(struct text *t, const char *head, const char *const *names,
                           const uint8_t *counts, int kinds)
{
	if (map_count(counts, kinds) == 0)
		return;
	for (int i = 0; i < kinds; i++) {
		if (counts[i] > 0) {
			add(t, "%s %d %s", head, counts[i], names[i]);
			head = ",";
		}
	}
	add(t, "\n");
}

static void add_box_tally(struct text *t, const char *keyword, const char *const *names,
                          const int *counts, int kinds)
{
	const char *head = keyword;

	for (int i = 0; i < kinds; i++) {
		if (counts[i] != MAP_UNSET) {
			add(t, "%s %d %s", head, counts[i], names[i]);
			head = ",";
		}
	}
	if (head != keyword)
		add(t, "\n");
}

static void add_numbers(struct text *t, const uint8_t *numbers, int count)
{
	for (int i = 0; i < count; i++)
		add(t, " %d", numbers[i]);
	add(t, "\n");
}

static void add_pile(struct text *t, const struct map_pile *pile, char name)
{
	char head[CELL_BYTES];

	snprintf(head, sizeof head, "terrains %c", name);
	add_pile_tally(t, head, map_terrain_names, pile->terrains, MAP_TERRAINS);
	if (map_count(pile->tokens, MAP_TOKENS) == 0)
		return;
	add(t, "tokens %c", name);
	add_numbers(t, pile->token_list, map_count(pile->tokens, MAP_TOKENS));
	if (pile->order_count == 0)
		return;
	add(t, "order %c", name);
	add_numbers(t, pile->order, pile->order_count);
}

static void add_hex(struct text *t, const struct map_hex *hex)
{
	if (hex->terrain != MAP_UNSET)
		add(t, "%s", map_terrain_codes[hex->terrain]);
	if (hex->pile != NO_PILE)
		add(t, "%c", 'A' + hex->pile);
	if (hex->token)
		add(t, "%d", hex->token);
	add(t, "%s%s%s", hex->robber || hex->pirate ? "!" : "", hex->start ? "*" : "",
	    hex->belt ? "=" : "");
}

static void add_harbor(struct text *t, const struct map_harbor *harbor, const struct map_hex *sea)
{
	if (harbor->kind != MAP_UNSET)
		add(t, "%s", harbor->kind == MAP_ANY ? "3" : map_terrain_codes[harbor->kind]);
	add(t, "%s%s%s", sea ? ">" : ":", map_side_names[harbor->side],
	    sea && sea->pirate ? "!" : "");
}

static const struct map_harbor *harbor_at(const struct map_size *size, struct coord at)
{
	for (int i = 0; i < size->harbor_count; i++) {
		if (size->harbors[i].water.q == at.q && size->harbors[i].water.r == at.r)
			return &size->harbors[i];
	}
	return NULL;
}

/* `left` is where the drawing begins, in half hexes. A row with nothing in it gets a dot. */
static void add_row(struct text *t, const struct map_size *size, int r, int left)
{
	size_t start = t->length;

	for (int q = -MAX_COORD - 1; q <= MAX_COORD + 1; q++) {
		const struct map_hex *hex = map_hex_at(size, (struct coord){ q, r });
		const struct map_harbor *harbor = harbor_at(size, (struct coord){ q, r });
		int column = (2 * q + r - left) * MAP_HEX_COLUMNS / 2;
		int used = t->length - start;

		if (hex || harbor)
			add(t, "%*s", used > 0 && column <= used ? 1 : column - used, "");
		if (harbor)
			add_harbor(t, harbor, hex);
		else if (hex)
			add_hex(t, hex);
	}
	if (t->length == start)
		add(t, "%*s.", abs(r - left) % 2 * MAP_HEX_COLUMNS / 2, "");
	add(t, "\n");
}

static void add_drawing(struct text *t, const struct map_size *size)
{
	int top = INT8_MAX, bottom = INT8_MIN, left = INT8_MAX;

	for (int i = 0; i < size->hex_count + size->harbor_count; i++) {
		struct coord at = i < size->hex_count ? size->hexes[i].at
		                                      : size->harbors[i - size->hex_count].water;

		top = at.r < top ? at.r : top;
		bottom = at.r > bottom ? at.r : bottom;
		left = 2 * at.q + at.r < left ? 2 * at.q + at.r : left;
	}
	add(t, "map\n");
	for (int r = top; r <= bottom; r++)
		add_row(t, size, r, left);
	add(t, "end\n");
}

static void add_size(struct text *t, const struct map_size *size)
{
	add(t, "players %d-%d\n", size->min_players, size->max_players);
	if (size->points)
		add(t, "points %d\n", size->points);
	if (size->bonus)
		add(t, "bonus %d\n", size->bonus);
	if (size->bank != MAP_UNSET)
		add(t, "bank %d\n", size->bank);
	if (size->robber_outside)
		add(t, "robber outside\n");
	add_box_tally(t, "stock", map_piece_names, size->stock, MAP_PIECES);
	add_box_tally(t, "deck", dev_card_names, size->deck, DEV_CARDS);
	add_drawing(t, size);
	for (int i = 0; i < MAP_MAX_PILES; i++)
		add_pile(t, &size->piles[i], 'A' + i);
	add_pile(t, &size->fog, '?');
	add_pile_tally(t, "harbors", map_harbor_names, size->harbor_pile, MAP_HARBOR_KINDS);
}

char *map_write(const struct map *map)
{
	struct text t = { 0 };

	if (map->title[0])
		add(&t, "title %s\n", map->title);
	if (map->about[0])
		add(&t, "about %s\n", map->about);
	add(&t, "rules %s\n", map->rules->name);
	for (int i = 0; i < map->option_count; i++)
		add(&t, "options %s=%s\n", map->options[i].name, map->options[i].value);
	for (int i = 0; i < map->size_count; i++)
		add_size(&t, &map->sizes[i]);
	return t.bytes;
}
