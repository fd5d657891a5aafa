#include "engine/json/save.h"

#include <limits.h>
#include <string.h>

#include "engine/json/fields.h"
#include "engine/pieces.h"
#include "engine/rule.h"

enum { SAVE_VERSION = 1 };

static const struct field game_fields[] = {
	{ "robber", FIELD_HEX, AT(struct game, robber) },
	{ "supply", FIELD_NUMBER, LIST_AT(struct game, supply), .max = MAX_SUPPLY },
	{ "bank", FIELD_CARDS, FIELD_REQUIRED, AT(struct game, bank) },
	{ "route_award", FIELD_SEAT, AT(struct game, awards[AWARD_ROUTE]) },
	{ "army_award", FIELD_SEAT, AT(struct game, awards[AWARD_ARMY]) },
	{ "turn", FIELD_SEAT, FIELD_REQUIRED, AT(struct game, turn) },
	{ "turn_number", FIELD_NUMBER, AT(struct game, turn_number), .max = INT_MAX / 2 },
	{ "rolled", FIELD_FLAG, AT(struct game, rolled) },
	{ "paired", FIELD_FLAG, AT(struct game, paired) },
	{ "turn_over", FIELD_FLAG, AT(struct game, turn_over) },
	{ "winner", FIELD_SEAT, AT(struct game, winner) },
	{ NULL },
};

/* Without a map, it is that of the rule set's box. */
static const struct field map_fields[] = {
	{ "full_bank", FIELD_CARDS, FIELD_REQUIRED, AT(struct game, full_bank) },
	{ NULL },
};

static const struct field player_fields[] = {
	{ "hand", FIELD_CARDS, AT(struct player, hand) },
	{ "dev", FIELD_TALLY, AT(struct player, dev), DEV_TALLY },
	{ "dev_new", FIELD_TALLY, AT(struct player, dev_new), DEV_TALLY },
	{ "played", FIELD_TALLY, AT(struct player, played), DEV_TALLY },
	{ "route_length", FIELD_NUMBER, AT(struct player, route_length), .max = UINT8_MAX },
	{ "unseen_cards", FIELD_NUMBER, AT(struct player, unseen_cards), .max = UINT8_MAX },
	{ "unseen_dev", FIELD_NUMBER, AT(struct player, unseen_dev), .max = UINT8_MAX },
	{ NULL },
};

static const struct field owed_fields[] = {
	{ "seat", FIELD_SEAT, FIELD_REQUIRED, AT(struct owed, seat) },
	{ "count", FIELD_NUMBER, AT(struct owed, count), .max = UINT8_MAX },
	{ "corner", FIELD_CORNER, AT(struct owed, corner) },
	{ NULL },
};

static struct field_context context_of(const struct game *g)
{
	return (struct field_context){ g->rules, &g->board, g->player_count, .coordinates = false,
		                       .on_map = options_map(&g->options) };
}

/* The places of a seat's pieces of one type, and a null for each that has left the game. */
static void pieces_save(struct json_writer *w, const struct game *g, int seat, int type)
{
	const struct piece_kind *kind = g->rules->pieces[type];
	const struct piece *places = kind->on_edge ? g->edges : g->corners;
	int count = kind->on_edge ? g->board.edge_count : g->board.corner_count;

	jw_list(w, kind->name);
	for (int place = 0; place < count; place++) {
		if (places[place].owner == seat && places[place].type == type)
			jw_int(w, NULL, place);
	}
	for (int lost = 0; lost < g->players[seat].lost[type]; lost++)
		jw_raw(w, NULL, "null");
	jw_end_list(w);
}

static void players_save(struct json_writer *w, const struct field_context *ctx,
                         const struct game *g)
{
	jw_list(w, "players");
	for (int seat = 0; seat < g->player_count; seat++) {
		jw_object(w, NULL);
		fields_write(w, ctx, player_fields, &g->players[seat]);
		for (int type = PIECE_ROAD; type < g->rules->piece_count; type++)
			pieces_save(w, g, seat, type);
		jw_end_object(w);
	}
	jw_end_list(w);
}

static void stack_save(struct json_writer *w, const struct field_context *ctx, const struct game *g)
{
	jw_list(w, "owed");
	for (int i = 0; i < g->owed_count; i++) {
		jw_object(w, NULL);
		jw_string(w, "duty", g->owed[i].duty->name);
		fields_write(w, ctx, owed_fields, &g->owed[i]);
		jw_end_object(w);
	}
	jw_end_list(w);
}

void game_save(struct json_writer *w, const char *key, const struct game *g)
{
	struct field_context ctx = context_of(g);

	jw_object(w, key);
	jw_int(w, "save", SAVE_VERSION);
	options_save(w, &g->options);
	revision_write(w, &g->options);
	jw_object(w, "board");
	board_write(w, &ctx);
	jw_end_object(w);
	players_save(w, &ctx, g);
	stack_save(w, &ctx, g);
	fields_write(w, &ctx, game_fields, g);
	fields_write(w, &ctx, ctx.on_map ? map_fields : NULL, g);
	for (const struct rule_module *const *module = g->rules->modules; *module; module++) {
		fields_write(w, &ctx, (*module)->fields, g);
		fields_write(w, &ctx, (*module)->state_fields, module_state(g, *module));
	}
	jw_end_object(w);
}

static bool pieces_load(const struct field_context *ctx, const json_t *list, struct game *g,
                        struct piece piece, struct error *err)
{
	bool on_edge = g->rules->pieces[piece.type]->on_edge;
	struct piece *places = on_edge ? g->edges : g->corners;
	struct player *p = &g->players[piece.owner];
	int most = g->supply[piece.type] ? g->supply[piece.type] : MAX_SUPPLY;

	if ((list && !json_is_array(list)) || json_array_size(list) > (size_t)most)
		return error_set(err, "must be a list of at most %d", most);
	for (size_t i = 0; i < json_array_size(list); i++) {
		const json_t *item = json_array_get(list, i);
		int place;

		if (json_is_null(item)) {
			p->lost[piece.type]++;
			continue;
		}
		if (!place_read(ctx, on_edge ? FIELD_EDGE : FIELD_CORNER, item, &place, err))
			return false;
		if (places[place].type != PIECE_NONE)
			return error_set(err, "two pieces are at %d", place);
		places[place] = piece;
		p->placed[piece.type]++;
	}
	return true;
}

static bool player_load(const struct field_context *ctx, const json_t *saved, struct game *g,
                        int seat, struct error *err)
{
	if (!fields_read(ctx, player_fields, saved, &g->players[seat], err))
		return false;
	for (int type = PIECE_ROAD; type < g->rules->piece_count; type++) {
		const char *name = g->rules->pieces[type]->name;

		if (!pieces_load(ctx, json_object_get(saved, name), g, (struct piece){ type, seat },
		                 err))
			return error_prefix(err, "\"%s\": ", name);
	}
	return true;
}

static bool stack_load(const struct field_context *ctx, const json_t *stack, struct game *g,
                       struct error *err)
{
	if (!json_is_array(stack) || json_array_size(stack) > MAX_OWED)
		return error_set(err, "must be a list of at most %d", MAX_OWED);
	for (size_t i = 0; i < json_array_size(stack); i++) {
		const json_t *saved = json_array_get(stack, i);
		const char *name = json_string_value(json_object_get(saved, "duty"));
		const struct duty *duty = name ? ruleset_duty(g->rules, name) : NULL;

		if (!duty)
			return error_set(err, "\"duty\" names no duty of %s", g->rules->name);
		if (!fields_read(ctx, owed_fields, saved, owe(g, duty, NO_SEAT), err))
			return false;
	}
	return true;
}

/* All that the rest of a saved game is read by: its rules, the number of players and the board. */
static bool rules_and_board_load(const struct ruleset *const *games, const json_t *saved,
                                 struct game *g, struct error *err)
{
	size_t players = json_array_size(json_object_get(saved, "players"));
	struct field_context ctx;

	if (json_integer_value(json_object_get(saved, "save")) != SAVE_VERSION)
		return error_set(err, "this is not a saved game of version %d", SAVE_VERSION);
	if (!options_load(games, json_object_get(saved, "options"), &g->options, err))
		return error_prefix(err, "\"options\": ");
	if (!revision_read(saved, &g->options, err))
		return false;
	g->rules = options_ruleset(&g->options);
	modules_index(g);
	if (players < (size_t)g->rules->min_players || players > (size_t)g->rules->max_players)
		return error_set(err, "\"players\": %s is not for %zu", g->rules->name, players);
	g->player_count = players;
	ctx = context_of(g);
	return board_read(&ctx, json_object_get(saved, "board"), &g->board, err) ||
	       error_prefix(err, "\"board\": ");
}

/* A save without a supply gets today's, or more where a seat has used more. A map may give none. */
static void fill_stocks(struct game *g)
{
	for (int type = PIECE_ROAD; type < g->rules->piece_count; type++) {
		int supply = g->supply[type] || options_map(&g->options)
		                     ? g->supply[type]
		                     : g->rules->pieces[type]->supply;

		for (const struct player *p = g->players; p < g->players + g->player_count; p++) {
			if (p->placed[type] + p->lost[type] > supply)
				supply = p->placed[type] + p->lost[type];
		}
		pieces_set_supply(g, type, supply);
	}
}

static bool modules_load(const struct field_context *ctx, const json_t *saved, struct game *g,
                         struct error *err)
{
	for (const struct rule_module *const *module = g->rules->modules; *module; module++) {
		if (!fields_read(ctx, (*module)->fields, saved, g, err) ||
		    !fields_read(ctx, (*module)->state_fields, saved, module_state(g, *module),
		                 err))
			return false;
	}
	pieces_recount(g);
	for (const struct rule_module *const *module = g->rules->modules; *module; module++) {
		const char *fault = (*module)->fault ? (*module)->fault(g) : NULL;

		if (fault)
			return error_set(err, "%s", fault);
	}
	return true;
}

bool game_load(const struct ruleset *const *games, const json_t *saved, struct game *out,
               struct error *err)
{
	const json_t *players = json_object_get(saved, "players");
	struct field_context ctx;

	memset(out, 0, sizeof *out);
	if (!rules_and_board_load(games, saved, out, err))
		return false;
	ctx = context_of(out);
	pieces_start(out);
	out->full_bank = ruleset_box(out->rules, out->player_count)->bank;
	if (!fields_read(&ctx, game_fields, saved, out, err) ||
	    !fields_read(&ctx, ctx.on_map ? map_fields : NULL, saved, out, err))
		return false;
	for (int seat = 0; seat < out->player_count; seat++) {
		if (!player_load(&ctx, json_array_get(players, seat), out, seat, err))
			return error_prefix(err, "seat %d: ", seat);
	}
	fill_stocks(out);
	if (!stack_load(&ctx, json_object_get(saved, "owed"), out, err))
		return error_prefix(err, "\"owed\": ");
	return modules_load(&ctx, saved, out, err);
}
