/*
 * A board in JSON. Records spell each hex and harbor out as an object. Saved games, which are
 * written for every command, have a short string for each hex: "1,-2 wheat 6".
 */
#include <stdlib.h>
#include <string.h>

#include "engine/json/fields.h"
#include "engine/rule.h"

/*
 * These add to such a string, with `separator` after, and return its new end. With snprintf(), the
 * board would take as long to save as all the rest of a table.
 */
static char *add_word(char *end, const char *word, char separator)
{
	while (*word)
		*end++ = *word++;
	*end = separator;
	return end + 1;
}

static char *add_number(char *end, int number, char separator)
{
	if (number < 0)
		return add_number(add_word(end, "", '-'), -number, separator);
	if (number >= 10)
		end = add_number(end, number / 10, separator) - 1;
	*end++ = '0' + number % 10;
	return add_word(end, "", separator);
}

static void hex_fields_write(struct json_writer *w, const struct field_context *ctx, hex_id id)
{
	for (const struct rule_module *const *module = ctx->rules->modules; *module; module++)
		fields_write(w, ctx, (*module)->hex_fields, setup_state(ctx->setup, *module) + id);
}

static void hex_write(struct json_writer *w, const struct field_context *ctx, hex_id id)
{
	const struct hex *hex = &ctx->board->hexes[id];
	const char *terrain = ctx->rules->terrains[hex->terrain].name;
	char text[64], *end = text;

	if (ctx->coordinates) {
		jw_object(w, NULL);
		place_write(w, "at", ctx, FIELD_HEX, id);
		jw_string(w, "terrain", terrain);
		if (hex->number)
			jw_int(w, "number", hex->number);
		if (ctx->setup)
			hex_fields_write(w, ctx, id);
		jw_end_object(w);
		return;
	}
	end = add_number(end, hex->at.q, ',');
	end = add_number(end, hex->at.r, ' ');
	end = add_word(end, terrain, ' ');
	add_number(end, hex->number, '\0');
	jw_string(w, NULL, text);
}

static void harbor_write(struct json_writer *w, const struct field_context *ctx,
                         const struct harbor *harbor)
{
	const char *trades = harbor->kind == NO_KIND ? "any" : ctx->rules->kinds[harbor->kind];
	char text[64];

	if (ctx->coordinates) {
		jw_object(w, NULL);
		place_write(w, "at", ctx, FIELD_EDGE, harbor->edge);
		jw_string(w, "trades", trades);
		jw_end_object(w);
		return;
	}
	add_word(add_number(text, harbor->edge, ' '), trades, '\0');
	jw_string(w, NULL, text);
}

void board_write(struct json_writer *w, const struct field_context *ctx)
{
	jw_list(w, "hexes");
	for (int hex = 0; hex < ctx->board->hex_count; hex++)
		hex_write(w, ctx, hex);
	jw_end_list(w);
	jw_list(w, "harbors");
	for (int i = 0; i < ctx->board->harbor_count; i++)
		harbor_write(w, ctx, &ctx->board->harbors[i]);
	jw_end_list(w);
}

static bool set_terrain(const struct ruleset *rules, const char *name, int number, struct hex *out,
                        struct error *err)
{
	const char *names[MAX_TALLY_NAMES];
	int terrain;

	for (int i = 0; i < rules->terrain_count; i++)
		names[i] = rules->terrains[i].name;
	if (!read_name(name, names, rules->terrain_count, &terrain, err))
		return error_prefix(err, "\"terrain\": ");
	if (number == 1 || number == 7)
		return error_set(err, "there is no token %d", number);
	if (number == 0 && terrain_produces(&rules->terrains[terrain]))
		return error_set(err, "\"number\" is missing");
	out->terrain = terrain;
	out->number = number;
	return true;
}

static bool recorded_hex_read(const struct ruleset *rules, const json_t *json, struct hex *out,
                              struct error *err)
{
	const json_t *token = json_object_get(json, "number");
	int number = 0;

	if (!coord_read(json_object_get(json, "at"), MAX_COORD, &out->at, err))
		return error_prefix(err, "\"at\": ");
	if (token && !json_is_null(token) && !read_integer(token, 0, 12, &number, err))
		return error_set(err, "\"number\": must be a whole number from 2 to 12");
	return set_terrain(rules, json_string_value(json_object_get(json, "terrain")), number, out,
	                   err);
}

/* Reads a number from `min` to `max` that `separator` follows, and steps past both. */
static bool take_number(const char **text, int min, int max, char separator, int *out)
{
	char *end;
	long number = strtol(*text, &end, 10);

	if (end == *text || *end != separator || number < min || number > max)
		return false;
	*text = end + 1;
	*out = number;
	return true;
}

static bool saved_hex_read(const struct ruleset *rules, const json_t *json, struct hex *out,
                           struct error *err)
{
	const char *text = json_string_value(json), *token = text ? strrchr(text, ' ') : NULL;
	const char *terrain_end = token;
	char terrain[32] = "";
	int q, r, number;

	if (!token || !take_number(&text, -MAX_COORD, MAX_COORD, ',', &q) ||
	    !take_number(&text, -MAX_COORD, MAX_COORD, ' ', &r) ||
	    !take_number(&token, 0, 12, '\0', &number) || terrain_end < text ||
	    terrain_end - text >= (int)sizeof terrain)
		return error_set(err, "must be like \"1,-2 wheat 6\"");
	memcpy(terrain, text, terrain_end - text);
	out->at = (struct coord){ q, r };
	return set_terrain(rules, terrain, number, out, err);
}

static bool harbor_read(const struct field_context *ctx, const json_t *json, struct harbor *out,
                        struct error *err)
{
	const char *names[1 + MAX_KINDS] = { "any" }, *trades = json_string_value(json);
	int edge = 0, name;

	if (ctx->coordinates) {
		trades = json_string_value(json_object_get(json, "trades"));
		if (!place_read(ctx, FIELD_EDGE, json_object_get(json, "at"), &edge, err))
			return error_prefix(err, "\"at\": ");
	} else if (!trades || !take_number(&trades, 0, ctx->board->edge_count - 1, ' ', &edge)) {
		return error_set(err, "must be an edge and what it trades");
	}
	memcpy(names + 1, ctx->rules->kinds, ctx->rules->kind_count * sizeof names[0]);
	if (!read_name(trades, names, 1 + ctx->rules->kind_count, &name, err))
		return error_prefix(err, "\"trades\": ");
	*out = (struct harbor){ edge, name - 1 };
	return true;
}

static bool hexes_read(const struct field_context *ctx, const json_t *hexes, struct board *out,
                       struct error *err)
{
	int count = ctx->on_map ? 0 : ruleset_box(ctx->rules, ctx->players)->hex_count;

	if (count == 0 && (json_array_size(hexes) == 0 || json_array_size(hexes) > MAX_HEXES))
		return error_set(err, "\"hexes\": must be a list of 1 to %d", MAX_HEXES);
	if (count == 0)
		count = json_array_size(hexes);
	if (json_array_size(hexes) != (size_t)count)
		return error_set(err, "\"hexes\": %s for %d players needs a list of %d, not %zu",
		                 ctx->rules->name, ctx->players, count, json_array_size(hexes));
	for (int i = 0; i < count; i++) {
		if (!(ctx->coordinates ? recorded_hex_read : saved_hex_read)(
			    ctx->rules, json_array_get(hexes, i), &out->hexes[i], err))
			return error_prefix(err, "hex %d: ", i + 1);
	}
	out->hex_count = count;
	if (!board_join(out, ctx->rules->has_edge))
		return error_set(err, "\"hexes\": two are at one place, or they lie too far apart");
	return true;
}

bool board_read(const struct field_context *ctx, const json_t *json, struct board *out,
                struct error *err)
{
	const json_t *harbors = json_object_get(json, "harbors");
	const char *fault;

	memset(out, 0, sizeof *out);
	if (!json_is_object(json))
		return error_set(err, "must be an object with \"hexes\" and \"harbors\"");
	if (!hexes_read(ctx, json_object_get(json, "hexes"), out, err))
		return false;
	if ((harbors && !json_is_array(harbors)) || json_array_size(harbors) > MAX_HARBORS)
		return error_set(err, "\"harbors\": must be a list of at most %d", MAX_HARBORS);
	for (size_t i = 0; i < json_array_size(harbors); i++) {
		if (!harbor_read(ctx, json_array_get(harbors, i), &out->harbors[i], err))
			return error_prefix(err, "harbor %zu: ", i + 1);
		out->harbor_count++;
	}
	fault = ctx->rules->board_fault ? ctx->rules->board_fault(out) : NULL;
	return !fault || error_set(err, "%s", fault);
}
