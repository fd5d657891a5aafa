#include "daemon/picture/art.h"

#include <string.h>

const struct column *const *art_columns(const struct art *art)
{
	return art->columns ? art->columns : art_shared.columns;
}

static const struct terrain_art *find_terrain(const struct art *art, const char *name)
{
	for (const struct terrain_art *each = art->terrains; each && each->name; each++) {
		if (strcmp(each->name, name) == 0)
			return each;
	}
	return NULL;
}

const struct terrain_art *terrain_art(const struct art *art, int terrain)
{
	static const struct terrain_art land = { .colour = 0xb9b2a0, .tint = 0x808080 };
	static const struct terrain_art water = { .colour = SHALLOWS, .tint = 0x3a86c8 };
	const char *name = art->rules->terrains[terrain].name;
	const struct terrain_art *found = find_terrain(art, name);

	if (!found)
		found = find_terrain(&art_shared, name);
	if (!found)
		found = art->rules->terrains[terrain].water ? &water : &land;
	return found;
}

const struct terrain_art *kind_art(const struct art *art, int kind)
{
	if (kind < resource_count(art->rules))
		return terrain_art(art, terrain_of_kind(art->rules, kind));
	return find_terrain(art, art->rules->kinds[kind]);
}

static const struct piece_art *find_piece(const struct art *art, const char *name)
{
	for (const struct piece_art *each = art->pieces; each && each->name; each++) {
		if (strcmp(each->name, name) == 0)
			return each;
	}
	return NULL;
}

const struct piece_art *piece_art(const struct art *art, int piece)
{
	const char *name = art->rules->pieces[piece]->name;
	const struct piece_art *found = find_piece(art, name);

	if (!found)
		found = find_piece(&art_shared, name);
	return found ? found : find_piece(&art_shared, "settlement");
}

const struct piece_art *building_art(const struct art *art, const struct game *g, corner_id corner)
{
	const struct piece_art *odd = art->odd_building ? art->odd_building(g, corner) : NULL;

	return odd ? odd : piece_art(art, g->corners[corner].type);
}

bool is_crowded(const struct art *art, const struct game *g, hex_id hex)
{
	return hex != NO_HEX && art->is_crowded && art->is_crowded(g, hex);
}

int terrain_of_kind(const struct ruleset *rules, int kind)
{
	int terrain = 0;

	while (terrain < rules->terrain_count - 1 && rules->terrains[terrain].yields != kind)
		terrain++;
	return terrain;
}
