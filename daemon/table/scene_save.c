#include "daemon/table/scene_save.h"

#include "base/array.h"
#include "engine/save.h"

static void save_marks(json_t *saved, const char *name, const bool marks[], int count)
{
	json_t *list = json_array();

	for (int i = 0; i < count; i++) {
		if (marks[i])
			json_array_append_new(list, json_integer(i));
	}
	if (json_array_size(list) > 0)
		json_object_set(saved, name, list);
	json_decref(list);
}

json_t *places_save(const struct places *places)
{
	json_t *saved = json_object();

	save_marks(saved, "hexes", places->hexes, MAX_HEXES);
	save_marks(saved, "corners", places->corners, MAX_CORNERS);
	save_marks(saved, "edges", places->edges, MAX_EDGES);
	return saved;
}

static void load_marks(const json_t *list, bool marks[], int count)
{
	for (size_t i = 0; i < json_array_size(list); i++) {
		json_int_t place = json_integer_value(json_array_get(list, i));

		if (place >= 0 && place < count)
			marks[place] = true;
	}
}

void places_load(const json_t *saved, struct places *out)
{
	*out = (struct places){ 0 };
	load_marks(json_object_get(saved, "hexes"), out->hexes, MAX_HEXES);
	load_marks(json_object_get(saved, "corners"), out->corners, MAX_CORNERS);
	load_marks(json_object_get(saved, "edges"), out->edges, MAX_EDGES);
}

json_t *scene_save(const struct scene *scene)
{
	json_t *seats = json_array();

	for (int seat = 0; seat < scene->view.known.player_count; seat++)
		json_array_append_new(seats,
		                      json_pack("{ss ss}", "name", scene->seats[seat].name,
		                                "colour", colour_names[scene->seats[seat].colour]));
	return json_pack("{so so so so so}", "game", game_save(&scene->view.known), "seats", seats,
	                 "open", places_save(&scene->open), "marked", places_save(&scene->marked),
	                 "recent", places_save(&scene->recent));
}

bool scene_load(const json_t *saved, struct scene *out)
{
	const json_t *seats = json_object_get(saved, "seats");
	struct error err;

	*out = (struct scene){ .view.seat = NO_SEAT };
	if (!game_load(json_object_get(saved, "game"), &out->view.known, &err))
		return false;
	for (int seat = 0; seat < out->view.known.player_count; seat++) {
		const char *name, *colour;

		if (json_unpack(json_array_get(seats, seat), "{ss ss}", "name", &name, "colour",
		                &colour))
			return false;
		g_strlcpy(out->seats[seat].name, name, NAME_BYTES);
		out->seats[seat].colour = MAX(word_index(colour_names, COLOURS, colour), 0);
	}
	places_load(json_object_get(saved, "open"), &out->open);
	places_load(json_object_get(saved, "marked"), &out->marked);
	places_load(json_object_get(saved, "recent"), &out->recent);
	return true;
}
