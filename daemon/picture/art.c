#include "daemon/picture/art.h"

#include <string.h>

#include "daemon/games/armed/art.h"
#include "daemon/games/inca/art.h"

static const struct art *const arts[] = { &art_classic, &art_inca, &art_armed };

static const struct art *listed_art(const struct ruleset *rules)
{
	for (int i = 0; i < COUNT_OF(arts); i++) {
		if (arts[i]->rules == rules)
			return arts[i];
	}
	return &art_classic;
}

struct art art_of(const struct ruleset *rules)
{
	struct art art = *listed_art(rules);

	if (!art.columns)
		art.columns = art_classic.columns;
	return art;
}

static const struct terrain_art *find_terrain(const struct art *art, const char *name)
{
	for (const struct terrain_art *each = art->terrains; each && each->name; each++) {
		if (strcmp(each->name, name) == 0)
			return each;
	}
	return NULL;
}

const struct terrain_art *terrain_art(const struct ruleset *rules, int terrain)
{
	static const struct terrain_art land = { .colour = 0xb9b2a0, .tint = 0x808080 };
	static const struct terrain_art water = { .colour = SHALLOWS, .tint = 0x3a86c8 };
	const char *name = rules->terrains[terrain].name;
	const struct terrain_art *found = find_terrain(listed_art(rules), name);

	if (!found)
		found = find_terrain(&art_classic, name);
	if (!found)
		found = rules->terrains[terrain].water ? &water : &land;
	return found;
}

static const struct piece_art *find_piece(const struct art *art, const char *name)
{
	for (const struct piece_art *each = art->pieces; each && each->name; each++) {
		if (strcmp(each->name, name) == 0)
			return each;
	}
	return NULL;
}

const struct piece_art *piece_art(const struct ruleset *rules, int piece)
{
	const char *name = rules->pieces[piece].name;
	const struct piece_art *found = find_piece(listed_art(rules), name);

	if (!found)
		found = find_piece(&art_classic, name);
	return found ? found : find_piece(&art_classic, "settlement");
}

const struct piece_art *building_art(const struct game *g, corner_id corner)
{
	const struct art *art = listed_art(g->rules);
	const struct piece_art *odd = art->odd_building ? art->odd_building(g, corner) : NULL;

	return odd ? odd : piece_art(g->rules, g->corners[corner].type);
}

bool is_crowded(const struct game *g, hex_id hex)
{
	const struct art *art = listed_art(g->rules);

	return hex != NO_HEX && art->is_crowded && art->is_crowded(g, hex);
}

int terrain_of_kind(const struct ruleset *rules, int kind)
{
	int terrain = 0;

	while (terrain < rules->terrain_count - 1 && rules->terrains[terrain].yields != kind)
		terrain++;
	return terrain;
}
