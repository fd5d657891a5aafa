/* Hexes, corners and edges in JSON. */
#include "engine/json/fields.h"

static void coord_write(struct json_writer *w, const char *key, struct coord at)
{
	jw_list(w, key);
	jw_int(w, NULL, at.q);
	jw_int(w, NULL, at.r);
	jw_end_list(w);
}

bool coord_read(const json_t *json, int limit, struct coord *out, struct error *err)
{
	int q, r;

	if (json_array_size(json) != 2)
		return error_set(err, "a hex is written as [q, r]");
	if (!read_integer(json_array_get(json, 0), -limit, limit, &q, err) ||
	    !read_integer(json_array_get(json, 1), -limit, limit, &r, err))
		return error_prefix(err, "a coordinate ");
	*out = (struct coord){ q, r };
	return true;
}

static void coords_write(struct json_writer *w, const char *key, const struct coord *coords,
                         int count)
{
	jw_list(w, key);
	for (int i = 0; i < count; i++)
		coord_write(w, NULL, coords[i]);
	jw_end_list(w);
}

void place_write(struct json_writer *w, const char *key, const struct field_context *ctx,
                 enum field_type type, int id)
{
	if (!ctx->coordinates)
		jw_int(w, key, id);
	else if (type == FIELD_HEX)
		coord_write(w, key, ctx->board->hexes[id].at);
	else if (type == FIELD_CORNER)
		coords_write(w, key, ctx->board->corners[id].around, 3);
	else
		coords_write(w, key, ctx->board->edges[id].beside, 2);
}

static bool hex_read(const struct board *b, const json_t *json, int *out, struct error *err)
{
	struct coord at = { 0 };

	if (!coord_read(json, INT8_MAX, &at, err))
		return false;
	*out = board_hex_at(b, at);
	return *out != NO_HEX || error_set(err, "the board has no hex [%d,%d]", at.q, at.r);
}

static bool coords_read(const json_t *json, struct coord *out, struct error *err)
{
	for (size_t i = 0; i < json_array_size(json); i++) {
		if (!coord_read(json_array_get(json, i), INT8_MAX, &out[i], err))
			return false;
	}
	return true;
}

static bool corner_read(const struct board *b, const json_t *json, int *out, struct error *err)
{
	struct coord around[3];

	if (json_array_size(json) != 3)
		return error_set(err, "a corner is written as the three hexes around it");
	if (!coords_read(json, around, err))
		return false;
	*out = board_corner_at(b, around);
	return *out != NO_CORNER || error_set(err, "those hexes meet at no corner of the board");
}

static bool edge_read(const struct board *b, const json_t *json, int *out, struct error *err)
{
	struct coord beside[2];

	if (json_array_size(json) != 2 || !json_is_array(json_array_get(json, 0)))
		return error_set(err, "an edge is written as the two hexes beside it");
	if (!coords_read(json, beside, err))
		return false;
	*out = board_edge_at(b, beside);
	return *out != NO_EDGE || error_set(err, "those hexes meet at no edge of the board");
}

bool place_read(const struct field_context *ctx, enum field_type type, const json_t *json, int *out,
                struct error *err)
{
	const struct board *b = ctx->board;

	if (type == FIELD_HEX)
		return ctx->coordinates ? hex_read(b, json, out, err)
		                        : read_integer(json, 0, b->hex_count - 1, out, err);
	if (type == FIELD_CORNER)
		return ctx->coordinates ? corner_read(b, json, out, err)
		                        : read_integer(json, 0, b->corner_count - 1, out, err);
	return ctx->coordinates ? edge_read(b, json, out, err)
	                        : read_integer(json, 0, b->edge_count - 1, out, err);
}
