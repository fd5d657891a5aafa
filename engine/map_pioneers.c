/* Makes a map from a file of Pioneers, and notes where our rules have to differ from it. */
#include "engine/map_pioneers.h"

#include "engine/map_words.h"

/* The numbered hex that follows number `last` in the dealing order, or NULL. */
static struct map_hex *next_in_order(const struct pioneers_file *f, int *last)
{
	int next = -1;

	for (int i = 0; i < f->size->hex_count; i++) {
		if (f->order[i] > *last && (next < 0 || f->order[i] < f->order[next]))
			next = i;
	}
	if (next < 0)
		return NULL;
	*last = f->order[next];
	return &f->size->hexes[next];
}

/* A numbered sea hex uses up a token too. */
static bool lay_tokens(struct pioneers_file *f, struct error *err)
{
	int last = UNNUMBERED, dealt = 0, deserts = 0;

	for (struct map_hex *hex; (hex = next_in_order(f, &last));) {
		if (hex->terrain == MAP_DESERT)
			hex->robber = deserts++ == 0 && !f->flags[SHUFFLED];
		else if (hex->terrain == MAP_SEA)
			dealt++;
		else
			hex->token = f->chits[dealt++ % f->chit_count];
	}
	return f->chit_count + deserts <= last + 1 ||
	       error_set(err, "line %d: there are more chits than hexes for them", f->chits_line);
}

/* The terrains are shuffled, and the tokens are laid over them in the file's order. */
static void gather_land_pile(struct pioneers_file *f)
{
	struct map_pile *pile = &f->size->piles[0];
	uint8_t places[MAP_MAX_HEXES] = { 0 };
	int last = UNNUMBERED, place = 0, tokens = 0;

	for (struct map_hex *hex; (hex = next_in_order(f, &last));) {
		bool pinned = f->pinned[hex - f->size->hexes];

		if (hex->terrain == MAP_SEA || (pinned && !hex->token))
			continue;
		if (hex->token) {
			pile->tokens[hex->token]++;
			pile->token_list[tokens++] = hex->token;
		}
		if (!pinned) {
			pile->terrains[hex->terrain]++;
			hex->terrain = MAP_UNSET;
		}
		hex->token = 0;
		hex->pile = 0;
		places[hex - f->size->hexes] = ++place;
	}
	for (int i = 0; i < f->size->hex_count; i++) {
		if (places[i])
			pile->order[pile->order_count++] = places[i];
	}
}

static bool is_land(const struct map_hex *hex)
{
	return hex && hex->terrain != MAP_SEA;
}

static void sort_out_harbors(struct pioneers_file *f)
{
	struct map_size *size = f->size;
	int kept = 0;

	for (int i = 0; i < size->harbor_count; i++) {
		struct map_harbor harbor = size->harbors[i];

		if (!is_land(map_hex_at(size, map_neighbour(harbor.water, harbor.side)))) {
			f->map->changes[CHANGE_HARBORS] = true;
			continue;
		}
		if (f->flags[SHUFFLED] &&
		    !f->pinned[map_hex_at(size, harbor.water) - size->hexes]) {
			size->harbor_pile[harbor.kind]++;
			harbor.kind = MAP_UNSET;
		}
		size->harbors[kept++] = harbor;
	}
	size->harbor_count = kept;
}

static void mark_start_island(struct pioneers_file *f, const struct map_hex *hex)
{
	if (!is_land(hex) || hex->start)
		return;
	f->size->hexes[hex - f->size->hexes].start = true;
	if (f->barred[hex - f->size->hexes])
		f->map->changes[CHANGE_DRAFT] = true;
	for (int side = 0; side < 6; side++)
		mark_start_island(f, map_hex_at(f->size, map_neighbour(hex->at, side)));
}

/* We can keep the draft off whole islands, but not off single corners. */
static void choose_start_islands(struct pioneers_file *f)
{
	enum { ALL_CORNERS = 0x3f };
	struct map_hex *hexes = f->size->hexes;
	bool everywhere = true;

	for (int i = 0; i < f->size->hex_count; i++) {
		if (f->barred[i] != ALL_CORNERS)
			mark_start_island(f, &hexes[i]);
	}
	for (int i = 0; i < f->size->hex_count; i++)
		everywhere &= hexes[i].start || !is_land(&hexes[i]);
	for (int i = 0; i < f->size->hex_count && everywhere; i++)
		hexes[i].start = false;
}

static void drop_sea(struct map_size *size)
{
	int kept = 0;

	for (int i = 0; i < size->hex_count; i++) {
		if (is_land(&size->hexes[i]))
			size->hexes[kept++] = size->hexes[i];
	}
	size->hex_count = kept;
}

static int at_most(struct pioneers_file *f, int number, int most)
{
	if (f->numbers[number] <= most)
		return f->numbers[number];
	f->map->changes[CHANGE_BOX] = true;
	return most;
}

static void fill_box(struct pioneers_file *f)
{
	for (int number = FURTHER_POINT_CARDS; number < NUMBERS; number++)
		f->numbers[DECK + DEV_POINT] += f->numbers[number];
	for (int piece = 0; piece < MAP_PIECES; piece++)
		f->size->stock[piece] = at_most(f, STOCK + piece, MAX_SUPPLY);
	for (int dev = 0; dev < DEV_CARDS; dev++)
		f->size->deck[dev] = at_most(f, DECK + dev, MAP_MAX_OF_A_DEV);
	f->size->bank = at_most(f, BANK, MAX_CARDS_OF_A_KIND);
}

static void take_rules(struct pioneers_file *f)
{
	struct map *map = f->map;

	f->size->min_players = 2;
	f->size->max_players = f->numbers[PLAYERS];
	f->size->points = f->numbers[POINTS];
	if (f->flags[STRICT_TRADE])
		map->options[map->option_count++] =
			(struct map_option){ "trading", "before-build" };
	if (!f->flags[DEALS])
		map->options[map->option_count++] = (struct map_option){ "deals", "off" };
	if (f->flags[DRAWN_DICE])
		map->options[map->option_count++] = (struct map_option){ "dice", "deck" };
	map->changes[CHANGE_BRIDGES] = f->numbers[BRIDGES] > 0;
	map->changes[CHANGE_WALLS] = f->numbers[WALLS] > 0;
	map->changes[CHANGE_SEVENS] = f->numbers[SEVENS] > 0;
	map->changes[CHANGE_LATE_WIN] = f->flags[LATE_WIN];
	map->changes[CHANGE_PIRATE] = f->numbers[STOCK + MAP_SHIP] > 0 && !f->flags[PIRATE];
}

bool map_read_pioneers(const struct ruleset *const *games, const char *name, const char *text,
                       struct map *out, struct error *err)
{
	struct pioneers_file f;

	map_begin(out, name);
	if (!pioneers_read(text, out, &f, err) || !lay_tokens(&f, err))
		return false;
	sort_out_harbors(&f);
	choose_start_islands(&f);
	if (f.flags[SHUFFLED])
		gather_land_pile(&f);
	if (f.numbers[STOCK + MAP_SHIP] == 0)
		drop_sea(f.size);
	fill_box(&f);
	take_rules(&f);
	return map_finish(out, games, err);
}
