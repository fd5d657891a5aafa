#include "daemon/table/scene_save.h"

#include "base/array.h"
#include "daemon/table/recap_save.h"
#include "engine/json/save.h"

void places_save(struct json_writer *w, const char *key, const struct places *places)
{
	jw_object(w, key);
	set_save(w, "hexes", places->hexes, MAX_HEXES);
	set_save(w, "corners", places->corners, MAX_CORNERS);
	set_save(w, "edges", places->edges, MAX_EDGES);
	jw_end_object(w);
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

void scene_save(struct json_writer *w, const char *key, const struct scene *scene)
{
	jw_object(w, key);
	game_save(w, "game", &scene->view.known);
	jw_list(w, "seats");
	for (int seat = 0; seat < scene->view.known.player_count; seat++) {
		jw_object(w, NULL);
		jw_string(w, "name", scene->seats[seat].name);
		jw_string(w, "colour", colour_names[scene->seats[seat].colour]);
		jw_end_object(w);
	}
	jw_end_list(w);
	places_save(w, "open", &scene->open);
	places_save(w, "marked", &scene->marked);
	places_save(w, "recent", &scene->recent);
	if (places_any(&scene->focus))
		places_save(w, "focus", &scene->focus);
	if (scene->sample)
		jw_raw(w, "sample", "true");
	if (scene->explained)
		jw_raw(w, "explained", "true");
	if (scene->small)
		jw_raw(w, "small", "true");
	if (scene->past)
		jw_raw(w, "past", "true");
	if (scene->close_up)
		jw_raw(w, "close_up", "true");
	if (scene_is_recap(scene))
		recap_save(w, "recap", &scene->recap, scene->view.known.player_count);
	jw_end_object(w);
}

bool scene_load(const struct ruleset *const *games, const json_t *saved, struct scene *out)
{
	const json_t *seats = json_object_get(saved, "seats");
	const json_t *recap = json_object_get(saved, "recap");
	struct error err;

	*out = (struct scene){ .view.seat = NO_SEAT };
	if (!game_load(games, json_object_get(saved, "game"), &out->view.known, &err))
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
	places_load(json_object_get(saved, "focus"), &out->focus);
	out->sample = json_is_true(json_object_get(saved, "sample"));
	out->explained = json_is_true(json_object_get(saved, "explained"));
	out->small = json_is_true(json_object_get(saved, "small"));
	out->past = json_is_true(json_object_get(saved, "past"));
	out->close_up = json_is_true(json_object_get(saved, "close_up"));
	return !recap || recap_load(recap, out->view.known.player_count, &out->recap);
}
