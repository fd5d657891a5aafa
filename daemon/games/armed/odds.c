/* `!odds`: how a battle would go, worked out exactly. */
#include <math.h>

#include "daemon/games/armed/parse_units.h"
#include "daemon/games/armed/unit_text.h"
#include "daemon/play/suggest.h"

/* Only what is certain shows as 0 or 100. */
static int percent(double chance)
{
	const double rounding = 1e-9;

	if (chance < rounding || chance > 1 - rounding)
		return lround(100 * chance);
	return CLAMP(lround(100 * chance), 1, 99);
}

static void tell_odds(const struct narrator *n, struct post *post, hex_id hex,
                      const struct fight *f, struct odds odds)
{
	int defender = enemy_of(f->attacker);

	say_line(n, post, "odds.battle", TEXT("hex", hex_letters(n, hex)),
	         PLAYER(n, "player", f->attacker), PLAYER(n, "other", defender),
	         PHRASE("attackers", fighters_phrase(n, f, f->attacker)),
	         PHRASE("defenders", fighters_phrase(n, f, defender)),
	         NUMBER("takes", percent(odds.takes)),
	         NUMBER("captures", percent(odds.any_lost[defender])),
	         NUMBER("loses", percent(odds.any_lost[f->attacker])));
}

/* `units` join whatever is at `hex`. There must be room for them. */
static struct fight fight_with(const struct game *g, int seat, hex_id hex, unsigned units)
{
	struct fight f = fight_at(g, seat, hex);

	for (int unit = 0; unit < UNITS; unit++) {
		if (units & 1U << unit)
			fight_add(&f,
			          (struct fighter){ seat, unit, unit_of(g, seat, unit)->strength });
	}
	return f;
}

/* Of the units in reach, those that are likeliest to take the hex, and then to do the most harm. */
static unsigned best_attackers(const struct game *g, int seat, hex_id hex)
{
	const double tie_breaker = 1e-3;
	unsigned able = units_reaching(g, seat, hex), best = 0;
	int room = MAX_STACK - units_at(g, seat, hex);
	double most = -INFINITY;

	for (unsigned units = able; units; units = (units - 1) & able) {
		if (__builtin_popcount(units) > room)
			continue;
		struct fight f = fight_with(g, seat, hex, units);
		struct odds odds = fight_odds(&f, 1, 0);
		double merit = odds.takes + tie_breaker * (odds.strength_lost[enemy_of(seat)] -
		                                           odds.strength_lost[seat]);

		if (merit > most) {
			most = merit;
			best = units;
		}
	}
	return best;
}

static const char *spell_attack(const struct narrator *n, hex_id hex, unsigned units)
{
	GString *text = g_string_new("attack ");

	g_string_append(text, hex_label(hex).text);
	if (units)
		g_string_append_printf(text, " %s", narrator_find(n, "words.with_units"));
	for (int unit = 0; unit < UNITS; unit++) {
		if (units & 1U << unit)
			g_string_append_printf(text, " %s", unit_names[unit]);
	}
	return arena_own(n, g_string_free(text, FALSE));
}

void offer_attacks(struct context *ctx, struct post *post, int seat, hex_id hex)
{
	const struct narrator *n = &ctx->narrator;
	const struct game *g = known_game(ctx);
	hex_set targets = hex == NO_HEX ? occupied_hexes(g, enemy_of(seat)) : hex_bit(hex);
	bool any = false;

	while (targets) {
		hex_id target = take_hex(&targets);
		unsigned units = best_attackers(g, seat, target);
		struct fight f = fight_with(g, seat, target, units);
		const char *command = spell_attack(n, target, units);

		if (!fight_has_side(&f, seat))
			continue;
		any = true;
		tell_odds(n, post, target, &f, fight_odds(&f, 1, 0));
		if (seat != ctx->seat || game_duty(g, seat) != &duty_act)
			continue;
		say(n, post, "odds.command", TEXT("command", command));
		suggest(ctx, post, command, NULL, command);
	}
	if (!any)
		say_line(n, post, hex == NO_HEX ? "odds.none_in_reach" : "odds.out_of_reach",
		         PLAYER(n, "player", seat));
}

/* Hits that wait to be spread are taken as standing orders would. */
static void tell_present_odds(struct context *ctx)
{
	const struct battle *b = battle_of(known_game(ctx));
	struct fight shown = present_fight(known_game(ctx)), f = shown;
	int slot = fight_slot(&f, b->seat, b->unit) + (b->hits > 0);

	orders_spread(&f, enemy_of(b->seat), b->target, b->hits, NULL);
	tell_odds(&ctx->narrator, reply_item(ctx)->post, b->hex, &shown,
	          fight_odds(&f, b->round, slot));
}

static bool tell_odds_with(struct context *ctx, int seat, hex_id hex, struct named_units *said)
{
	const struct game *g = known_game(ctx);
	unsigned there = units_standing_at(g, seat, hex), units = 0;

	for (struct named_unit *m = said->items; m < said->items + said->count; m++) {
		if (!resolve_named_unit(ctx, seat, units_reaching(g, seat, hex) & ~units, m))
			return false;
		if (unit_of(g, seat, m->unit)->hex == NO_HEX)
			return refuse(ctx, "refusal.off_the_map", UNIT("unit", m->unit));
		if (m->type == BATTLESHIP && !is_sea(&g->board, hex))
			return refuse(ctx, "refusal.wrong_ground.battleship",
			              TEXT("hex", hex_text(&ctx->narrator, hex)));
		units |= 1U << m->unit;
	}
	if (__builtin_popcount(units | there) > MAX_STACK)
		return refuse(ctx, "move.too_many");
	struct fight f = fight_with(g, seat, hex, units & ~there);

	tell_odds(&ctx->narrator, reply_item(ctx)->post, hex, &f, fight_odds(&f, 1, 0));
	return true;
}

static bool run_odds(struct context *ctx, const char *args)
{
	const struct game *g = known_game(ctx);
	int seat = asking_seat(ctx);
	struct move m = move_of(&move_march, seat);
	struct named_units said;

	if (!read_named_units(ctx, args, &said) || !read_named_hex(ctx, &said, &m))
		return false;
	if (battle_of(g)->hex != NO_HEX && (m.hex == NO_HEX || m.hex == battle_of(g)->hex)) {
		tell_present_odds(ctx);
		return true;
	}
	if (m.hex != NO_HEX && units_at(g, enemy_of(seat), m.hex) == 0)
		return refuse(ctx, "attack.no_enemy", TEXT("hex", hex_text(&ctx->narrator, m.hex)));
	if (said.count > 0)
		return m.hex == NO_HEX ? refuse_usage(ctx)
		                       : tell_odds_with(ctx, seat, m.hex, &said);
	offer_attacks(ctx, reply_item(ctx)->post, seat, m.hex);
	return true;
}

const struct command command_odds = {
	.name = "odds",
	.group = GROUP_LOOKING,
	.needs = NEEDS_GAME,
	.run = run_odds,
};
