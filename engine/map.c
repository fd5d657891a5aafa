#include "engine/map.h"

#include <stdio.h>
#include <string.h>

#include "engine/map_internal.h"

const char *const map_terrain_names[MAP_TERRAINS] = {
	"wood", "brick", "sheep", "wheat", "ore", "gold", "desert", "sea", "fog",
};
const char *const map_terrain_codes[MAP_TERRAINS] = {
	"wo", "br", "sh", "wh", "or", "go", "de", "~", "?",
};
const char *const map_harbor_names[MAP_HARBOR_KINDS] = {
	"wood", "brick", "sheep", "wheat", "ore", "any",
};
const char *const map_piece_names[MAP_PIECES] = { "road", "settlement", "city", "ship" };
const char *const map_change_names[MAP_CHANGES] = {
	"bridges", "walls", "sevens",  "late_win", "pirate",
	"draft",   "bonus", "harbors", "box",      "variant",
};
const char *const map_side_names[6] = { "ne", "e", "se", "sw", "w", "nw" };

bool map_built_in(const struct ruleset *rules, const char *name, struct map *out)
{
	const struct ruleset *const games[] = { rules, NULL };
	struct error err;

	for (const struct map_text *file = rules->maps; file && file->name; file++) {
		if (strcmp(file->name, name) == 0)
			return !out || map_read(games, name, file->text, out, &err);
	}
	return rules->maps_of && map_built_in(rules->maps_of, name, out) &&
	       (!out || map_suits(out, rules));
}

int map_least_players(const struct map *map)
{
	int least = map->sizes[0].min_players;

	return least > map->rules->min_players ? least : map->rules->min_players;
}

int map_most_players(const struct map *map)
{
	int most = map->sizes[map->size_count - 1].max_players;

	return most < map->rules->max_players ? most : map->rules->max_players;
}

const struct map_size *map_size_for(const struct map *map, int players)
{
	for (const struct map_size *size = map->sizes; size < map->sizes + map->size_count;
	     size++) {
		if (players >= size->min_players && players <= size->max_players)
			return size;
	}
	return NULL;
}

int map_terrain_in(const struct ruleset *rules, int terrain)
{
	for (int own = 0; own < rules->terrain_count; own++) {
		if (strcmp(rules->terrains[own].name, map_terrain_names[terrain]) == 0)
			return own;
	}
	return MAP_UNSET;
}

int map_piece_in(const struct ruleset *rules, int piece)
{
	for (int type = PIECE_ROAD; type < rules->piece_count; type++) {
		if (strcmp(rules->pieces[type]->name, map_piece_names[piece]) == 0)
			return type;
	}
	return PIECE_NONE;
}

struct coord map_neighbour(struct coord at, int side)
{
	static const struct coord steps[6] = {
		{ 1, -1 }, { 1, 0 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { 0, -1 },
	};

	return (struct coord){ at.q + steps[side].q, at.r + steps[side].r };
}

const struct map_hex *map_hex_at(const struct map_size *size, struct coord at)
{
	for (const struct map_hex *hex = size->hexes; hex < size->hexes + size->hex_count; hex++) {
		if (hex->at.q == at.q && hex->at.r == at.r)
			return hex;
	}
	return NULL;
}

int map_count(const uint8_t *counts, int kinds)
{
	int total = 0;

	for (int kind = 0; kind < kinds; kind++)
		total += counts[kind];
	return total;
}

struct supplies map_supplies(const struct ruleset *rules, const struct map_size *size, int players)
{
	struct supplies supplies = ruleset_supplies(rules, players);

	for (int kind = 0; kind < resource_count(rules) && size->bank != MAP_UNSET; kind++)
		supplies.bank.of[kind] = size->bank;
	for (int dev = 0; dev < DEV_CARDS; dev++) {
		if (size->deck[dev] != MAP_UNSET && cards_total(&rules->dev_card_price) > 0)
			supplies.deck[dev] = size->deck[dev];
	}
	for (int piece = 0; piece < MAP_PIECES; piece++) {
		if (size->stock[piece] != MAP_UNSET && map_piece_in(rules, piece) != PIECE_NONE)
			supplies.stock[map_piece_in(rules, piece)] = size->stock[piece];
	}
	return supplies;
}

void map_begin(struct map *map, const char *name)
{
	*map = (struct map){ .size_count = 1, .sizes[0].bank = MAP_UNSET };
	snprintf(map->name, sizeof map->name, "%s", name);
	for (int piece = 0; piece < MAP_PIECES; piece++)
		map->sizes[0].stock[piece] = MAP_UNSET;
	for (int dev = 0; dev < DEV_CARDS; dev++)
		map->sizes[0].deck[dev] = MAP_UNSET;
}

void map_centre(struct map_size *size)
{
	if (size->hex_count == 0)
		return;
	struct coord first = size->hexes[0].at;
	int rows = size->hexes[size->hex_count - 1].at.r - first.r;
	int left = 0, right = 0; /* in half hexes from the first */

	for (int i = 0; i < size->hex_count; i++) {
		int x = 2 * (size->hexes[i].at.q - first.q) + size->hexes[i].at.r - first.r;

		left = x < left ? x : left;
		right = x > right ? x : right;
	}
	struct coord middle = { first.q + (left + right - rows) / 4, first.r + rows / 2 };

	for (int i = 0; i < size->hex_count + size->harbor_count; i++) {
		struct coord *at = i < size->hex_count ? &size->hexes[i].at
		                                       : &size->harbors[i - size->hex_count].water;

		*at = (struct coord){ at->q - middle.q, at->r - middle.r };
	}
}

bool map_add_hex(struct map_size *size, struct map_hex hex, struct error *err)
{
	if (size->hex_count == MAP_MAX_HEXES)
		return error_set(err, "the map has more than %d hexes", MAP_MAX_HEXES);
	size->hexes[size->hex_count++] = hex;
	return true;
}

bool map_add_harbor(struct map_size *size, struct map_harbor harbor, struct error *err)
{
	if (size->harbor_count == MAX_HARBORS)
		return error_set(err, "the map has more than %d harbors", MAX_HARBORS);
	size->harbors[size->harbor_count++] = harbor;
	return true;
}
