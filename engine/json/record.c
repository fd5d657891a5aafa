#include "engine/json/record.h"

#include <string.h>

#include "engine/json/fields.h"
#include "engine/json/save.h"
#include "engine/rule.h"

enum { RECORD_VERSION = 1 };

static const struct field robber_fields[] = {
	{ "robber", FIELD_HEX, AT(struct setup, robber) },
	{ NULL },
};

static struct field_context header_context(const struct setup *setup)
{
	return (struct field_context){ options_ruleset(&setup->options),
		                       &setup->board,
		                       setup->players,
		                       .coordinates = true,
		                       .setup = setup,
		                       .on_map = options_map(&setup->options) };
}

static struct field_context move_context(const struct game *g)
{
	return (struct field_context){ g->rules, &g->board, g->player_count, .coordinates = true };
}

/* The key "box" of a header, whose stock has the names of the rule set's pieces. */
struct box_format {
	const char *pieces[MAX_PIECES];
	struct field members[4], fields[2];
};

static const struct field *box_fields(struct box_format *f, const struct ruleset *rules)
{
	*f = (struct box_format){
		.members = {
			{ "bank", FIELD_CARDS, FIELD_REQUIRED, AT(struct supplies, bank) },
			{ "deck", FIELD_TALLY, AT(struct supplies, deck), DEV_TALLY },
			{ "stock", FIELD_TALLY, AT(struct supplies, stock), .max = MAX_SUPPLY,
			  .names = f->pieces, .name_count = rules->piece_count },
		},
		.fields = { { "box", FIELD_GROUP, AT(struct setup, supplies), .fields = f->members } },
	};
	for (int type = 0; type < rules->piece_count; type++)
		f->pieces[type] = rules->pieces[type]->name;
	return f->fields;
}

static void write_box(struct json_writer *w, const struct setup *setup)
{
	struct field_context ctx = header_context(setup);
	struct supplies usual = ruleset_supplies(ctx.rules, setup->players);
	const struct supplies *box = &setup->supplies;
	struct box_format format;

	if (memcmp(&usual.bank, &box->bank, sizeof usual.bank) != 0 ||
	    memcmp(usual.deck, box->deck, sizeof usual.deck) != 0 ||
	    memcmp(usual.stock, box->stock, sizeof usual.stock) != 0)
		fields_write(w, &ctx, box_fields(&format, ctx.rules), setup);
}

static bool read_box(const json_t *line, struct setup *out, struct error *err)
{
	struct field_context ctx = header_context(out);
	const json_t *box = json_object_get(line, "box");
	struct box_format format;

	out->supplies = ruleset_supplies(ctx.rules, out->players);
	if (!ctx.on_map || !box || json_is_null(box))
		return true;
	if (!fields_read(&ctx, box_fields(&format, ctx.rules), line, out, err))
		return false;
	return (out->supplies.stock[PIECE_SETTLEMENT] >= 2 &&
	        out->supplies.stock[PIECE_ROAD] >= 2) ||
	       error_set(err, "\"box\": the draft needs 2 settlements and 2 roads in stock");
}

char *record_write_header(const struct setup *setup, const char *const names[])
{
	struct field_context ctx = header_context(setup);
	struct json_writer w = { 0 };

	jw_object(&w, NULL);
	jw_int(&w, "record", RECORD_VERSION);
	jw_string(&w, "rules", ctx.rules->name);
	revision_write(&w, &setup->options);
	options_write(&w, &setup->options, true);
	jw_list(&w, "players");
	for (int seat = 0; seat < setup->players; seat++)
		jw_string(&w, NULL, names[seat]);
	jw_end_list(&w);
	jw_object(&w, "board");
	board_write(&w, &ctx);
	fields_write(&w, &ctx, robber_fields, setup);
	for (const struct rule_module *const *module = ctx.rules->modules; *module; module++)
		fields_write(&w, &ctx, (*module)->board_fields, setup_state(setup, *module));
	jw_end_object(&w);
	write_box(&w, setup);
	fields_write(&w, &ctx, ctx.rules->header_fields, setup);
	jw_end_object(&w);
	return jw_finish(&w);
}

static bool read_rules(const struct ruleset *const *games, const json_t *line, struct options *out,
                       struct error *err)
{
	const char *rules = json_string_value(json_object_get(line, "rules"));

	if (!options_load(games, json_object_get(line, "options"), out, err))
		return error_prefix(err, "\"options\": ");
	if (!rules)
		return error_set(err, "\"rules\" must name a rule set, such as \"%s\"",
		                 games[0]->name);
	if (!option_set(out, option_find(out, "rules"), rules, err) ||
	    !revision_read(line, out, err))
		return false;
	FOR_EACH_OPTION(option, out) {
		char value[OPTION_TEXT];

		if (!option_fits(out, option))
			return error_set(err, "\"options\": %s=%s does not fit %s", option->name,
			                 option_format(out, option, value), rules);
	}
	return true;
}

static bool read_players(const json_t *names, struct setup *out, struct error *err)
{
	const struct ruleset *rules = options_ruleset(&out->options);
	size_t count = json_array_size(names);

	if (count < (size_t)rules->min_players || count > (size_t)rules->max_players)
		return error_set(err, "\"players\": %s needs a list of %d to %d names", rules->name,
		                 rules->min_players, rules->max_players);
	for (size_t seat = 0; seat < count; seat++) {
		if (!json_is_string(json_array_get(names, seat)))
			return error_set(err, "\"players\": each name must be a string");
	}
	out->players = count;
	return true;
}

static bool read_module_keys(const json_t *board, const struct rule_module *module,
                             struct setup *out, struct error *err)
{
	const json_t *hexes = json_object_get(board, "hexes");
	struct field_context ctx = header_context(out);

	for (size_t i = 0; module->hex_fields && i < json_array_size(hexes); i++) {
		const json_t *hex = json_array_get(hexes, i);
		int id;

		if (!place_read(&ctx, FIELD_HEX, json_object_get(hex, "at"), &id, err) ||
		    !fields_read(&ctx, module->hex_fields, hex, setup_state(out, module) + id, err))
			return error_prefix(err, "hex %zu: ", i + 1);
	}
	return fields_read(&ctx, module->board_fields, board, setup_state(out, module), err);
}

/* What the modules keep of the board is judged as it would be in a saved game. */
static bool read_modules(const json_t *board, struct setup *out, struct error *err)
{
	const struct rule_module *const *modules = options_ruleset(&out->options)->modules;
	struct game g;

	for (const struct rule_module *const *module = modules; *module; module++) {
		if (!read_module_keys(board, *module, out, err))
			return false;
	}
	game_start(&g, out);
	for (const struct rule_module *const *module = modules; *module; module++) {
		const char *fault = (*module)->board_fields ? (*module)->fault(&g) : NULL;

		if (fault)
			return error_set(err, "%s", fault);
	}
	return true;
}

static bool read_board(const json_t *board, struct setup *out, struct error *err)
{
	struct field_context ctx = header_context(out);

	if (!board_read(&ctx, board, &out->board, err) ||
	    !fields_read(&ctx, robber_fields, board, out, err))
		return false;
	if (ctx.on_map && out->robber == NO_HEX)
		return true;
	if (ctx.rules->admits_robber
	            ? ctx.rules->admits_robber(&out->options, &out->board, out->robber)
	            : out->robber == NO_HEX)
		return true;
	if (out->robber == NO_HEX)
		return error_set(err, "\"robber\" is missing");
	return error_set(err, "\"robber\": it cannot start there");
}

bool record_read_header(const struct ruleset *const *games, const json_t *line, struct setup *out,
                        struct error *err)
{
	const json_t *version = json_object_get(line, "record");
	struct field_context ctx;

	*out = (struct setup){ .robber = NO_HEX };
	if (!version)
		return error_set(err, "a record starts with a header that has \"record\":%d",
		                 RECORD_VERSION);
	if (json_number_value(version) != RECORD_VERSION)
		return error_set(err,
		                 "\"record\": must be the number %d; no other version is known",
		                 RECORD_VERSION);
	if (!read_rules(games, line, &out->options, err) ||
	    !read_players(json_object_get(line, "players"), out, err))
		return false;
	if (!read_board(json_object_get(line, "board"), out, err))
		return error_prefix(err, "\"board\": ");
	ctx = header_context(out);
	if (!read_box(line, out, err) ||
	    !fields_read(&ctx, ctx.rules->header_fields, line, out, err))
		return false;
	return read_modules(json_object_get(line, "board"), out, err) ||
	       error_prefix(err, "\"board\": ");
}

char *record_write_move(const struct game *g, const struct move *m)
{
	struct field_context ctx = move_context(g);
	struct json_writer w = { 0 };

	jw_object(&w, NULL);
	jw_int(&w, "seat", m->seat);
	jw_string(&w, "do", m->rule->name);
	fields_write(&w, &ctx, m->rule->fields, m);
	FOR_EACH_MODULE_WITH(added_chance, module, g)
		fields_write(&w, &ctx, module->added_chance->fields, m);
	jw_end_object(&w);
	return jw_finish(&w);
}

bool record_read_seat(const struct game *g, const json_t *line, int *out, struct error *err)
{
	return read_integer(json_object_get(line, "seat"), 0, g->player_count - 1, out, err) ||
	       error_prefix(err, "\"seat\": ");
}

bool record_read_move(const struct game *g, const json_t *line, struct move *out, struct error *err)
{
	const char *name = json_string_value(json_object_get(line, "do"));
	struct field_context ctx = move_context(g);
	int seat;

	if (!name)
		return error_set(err, "a move is an object with \"seat\", and its name in \"do\"");
	if (!record_read_seat(g, line, &seat, err))
		return false;
	*out = move_of(ruleset_move(g->rules, name), seat);
	if (!out->rule)
		return error_set(err, "%s has no move \"%.40s\"", g->rules->name, name);
	FOR_EACH_MODULE_WITH(added_chance, module, g) {
		if (!fields_read(&ctx, module->added_chance->fields, line, out, err))
			return false;
	}
	return fields_read(&ctx, out->rule->fields, line, out, err);
}
