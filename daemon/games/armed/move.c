/* `!move` and `!attack`, and `!where` for a unit. */
#include "daemon/games/armed/parse_units.h"
#include "daemon/games/armed/unit_text.h"
#include "daemon/narration/sites.h"
#include "daemon/play/next.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"
#include "daemon/text/tokens.h"
#include "engine/games/armed/movement.h"

static struct move march_of(int seat, int unit, hex_id to)
{
	struct move m = move_of(&move_march, seat);

	armed_move(&m)->unit = unit;
	m.hex = to;
	return m;
}

static unsigned units_that_can_move(const struct game *g, int seat)
{
	unsigned units = 0;

	for (int unit = 0; unit < UNITS; unit++)
		units |= (unsigned)(unit_reach(g, seat, unit) != 0) << unit;
	return units;
}

static void tell_reach(struct context *ctx, int seat, int unit, struct places *marked)
{
	const struct narrator *n = &ctx->narrator;
	hex_set reach = unit_reach(known_game(ctx), seat, unit);
	hex_set enemies = reach & occupied_hexes(known_game(ctx), enemy_of(seat));
	const char *key = type_of(unit) == AIR ? "reach.air" : "reach.unit";

	if (unit_of(known_game(ctx), seat, unit)->hex == NO_HEX) {
		reply(ctx, "refusal.off_the_map", UNIT("unit", unit));
		return;
	}
	if (!reach)
		key = unit_of(known_game(ctx), seat, unit)->moved ? "reach.moved" : "reach.none";
	reply(ctx, key, PHRASE("unit", unit_and_hex(n, seat, unit)),
	      PHRASE("hexes", list_or(hex_list(n, reach))));
	if (enemies)
		say(n, reply_item(ctx)->post, "reach.enemies",
		    PHRASE("hexes", list_or(hex_list(n, enemies))));
	while (reach)
		marked->hexes[take_hex(&reach)] = true;
}

static bool where_march(struct context *ctx, const char *args, struct places *marked)
{
	int seat = asking_seat(ctx);
	unsigned mobile = units_that_can_move(known_game(ctx), seat);
	struct places unshown; /* all the units' hexes together would mark the whole map */
	struct named_units said;

	if (!read_named_units(ctx, args, &said))
		return false;
	for (struct named_unit *m = said.items; m < said.items + said.count; m++) {
		if (!resolve_named_unit(ctx, seat, mobile, m))
			return false;
		tell_reach(ctx, seat, m->unit, marked);
	}
	for (int unit = 0; unit < UNITS && said.count == 0; unit++) {
		if (mobile & 1U << unit)
			tell_reach(ctx, seat, unit, &unshown);
	}
	if (said.count == 0 && !mobile)
		reply(ctx, "nowhere.move");
	return true;
}

static bool names_a_unit(const struct narrator *n, const char *args)
{
	struct named_unit named_unit;

	while (!text_is_blank(args)) {
		if (skip_named_unit(n, &args, &named_unit))
			return true;
		token_next_solid(&args);
	}
	return false;
}

static bool offer_units(struct context *ctx)
{
	const struct narrator *n = &ctx->narrator;
	unsigned mobile = units_that_can_move(known_game(ctx), ctx->seat);
	struct list *units = list_new(n);

	for (int unit = 0; unit < UNITS; unit++) {
		if (!(mobile & 1U << unit))
			continue;
		struct post *label = unit_and_hex(n, ctx->seat, unit);

		list_add_post(units, label);
		suggest(ctx, reply_item(ctx)->post, post_text(n, label), NULL,
		        arena_own(n, g_strconcat("move ", unit_names[unit], NULL)));
	}
	if (!mobile)
		return refuse(ctx, "nowhere.move");
	reply(ctx, "move.which", PHRASE("units", list_or(units)),
	      UNIT("example", g_bit_nth_lsf(mobile, -1)));
	ctx->chain_broken = true;
	return true;
}

static bool offer_hexes(struct context *ctx, struct named_unit named_unit)
{
	struct places marked = { 0 };

	if (!resolve_named_unit(ctx, ctx->seat, units_that_can_move(known_game(ctx), ctx->seat),
	                        &named_unit))
		return false;
	g_autofree char *command = g_strjoin(" ", "move", unit_names[named_unit.unit], "{}", NULL);

	expect_answer(ctx, ctx->seat, "hex", command);
	tell_reach(ctx, ctx->seat, named_unit.unit, &marked);
	for (hex_set reach = unit_reach(known_game(ctx), ctx->seat, named_unit.unit); reach;) {
		struct move m = march_of(ctx->seat, named_unit.unit, take_hex(&reach));

		suggest_choice(ctx, reply_item(ctx)->post, &m, hex_text(&ctx->narrator, m.hex));
	}
	if (places_any(&marked))
		show_board(ctx, reply_item(ctx), &marked);
	ctx->chain_broken = true;
	return true;
}

/* All are checked first: the first to arrive could start a battle that no later refusal undoes. */
static bool march_all(struct context *ctx, struct named_units *said, hex_id hex)
{
	unsigned named = 0;

	for (struct named_unit *m = said->items; m < said->items + said->count; m++) {
		if (!resolve_named_unit(ctx, ctx->seat,
		                        units_reaching(known_game(ctx), ctx->seat, hex) & ~named,
		                        m))
			return false;
		struct move march = march_of(ctx->seat, m->unit, hex);

		if (!may_play(ctx, &march))
			return false;
		named |= 1U << m->unit;
	}
	if (units_at(known_game(ctx), ctx->seat, hex) + __builtin_popcount(named) > MAX_STACK)
		return refuse(ctx, "move.too_many");
	for (int unit = 0; unit < UNITS && ctx->table->phase == PHASE_PLAYING; unit++) {
		if (named & 1U << unit && !play(ctx, march_of(ctx->seat, unit, hex)))
			return false;
	}
	return true;
}

static bool battle_waits_at(const struct context *ctx, hex_id hex)
{
	return game_duty(known_game(ctx), ctx->seat) == &duty_act &&
	       has_hex(contested_hexes(known_game(ctx)), hex);
}

static void tell_waiting_battle(struct context *ctx, hex_id hex)
{
	unsigned reserves = units_reaching(known_game(ctx), ctx->seat, hex);
	struct list *names = list_new(&ctx->narrator);

	for (int unit = 0; unit < UNITS; unit++) {
		if (reserves & 1U << unit)
			list_add(names, "as_is", UNIT("it", unit));
	}
	announce(ctx, "move.battle_waits", PHRASE("units", list_or(names)),
	         TEXT("hex", hex_letters(&ctx->narrator, hex)));
}

static bool run_march(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_march, ctx->seat);
	struct named_units said;

	if (!is_time_for(ctx, m.rule) || !read_named_units(ctx, args, &said) ||
	    !read_named_hex(ctx, &said, &m))
		return false;
	if (said.count == 0)
		return offer_units(ctx);
	if (m.hex == NO_HEX)
		return offer_hexes(ctx, said.items[0]);
	if (!march_all(ctx, &said, m.hex))
		return false;
	if (battle_waits_at(ctx, m.hex))
		tell_waiting_battle(ctx, m.hex);
	return true;
}

static const char *spell_march(const struct narrator *n, const struct move *m)
{
	return arena_own(
		n, g_strconcat(unit_names[armed_move(m)->unit], " ", hex_letters(n, m->hex), NULL));
}

const struct command command_march = {
	.name = "move",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_march,
	.move = &move_march,
	.spell = spell_march,
	.where = where_march,
	.is_subject = names_a_unit,
};

/* Leaves out the units that have arrived already. */
static void drop_those_at(const struct context *ctx, struct named_units *said, hex_id hex)
{
	int kept = 0;

	for (int i = 0; i < said->count; i++) {
		int unit = said->items[i].unit;

		if (unit == NO_UNIT || unit_of(known_game(ctx), ctx->seat, unit)->hex != hex)
			said->items[kept++] = said->items[i];
	}
	said->count = kept;
}

static bool run_attack(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_attack, ctx->seat);
	hex_set waiting = contested_hexes(known_game(ctx));
	struct named_units said;

	if (!is_time_for(ctx, m.rule) || !read_named_units(ctx, args, &said) ||
	    !read_named_hex(ctx, &said, &m))
		return false;
	if (m.hex == NO_HEX && count_hexes(waiting) == 1)
		m.hex = first_hex(waiting);
	if (m.hex != NO_HEX && units_at(known_game(ctx), enemy_of(ctx->seat), m.hex) == 0)
		return refuse(ctx, "attack.no_enemy", TEXT("hex", hex_text(&ctx->narrator, m.hex)));
	if (m.hex == NO_HEX || (said.count == 0 && !has_hex(waiting, m.hex))) {
		offer_attacks(ctx, reply_item(ctx)->post, ctx->seat, m.hex);
		ctx->chain_broken = true;
		return true;
	}
	drop_those_at(ctx, &said, m.hex);
	return march_all(ctx, &said, m.hex) && (!battle_waits_at(ctx, m.hex) || play(ctx, m));
}

const struct command command_attack = {
	.name = "attack",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_attack,
	.move = &move_attack,
	.spell = spell_place,
};
