/* `!units`, and what Armed Settlers adds to `!status`, `!board text`, a hand and `!costs`. */
#include "daemon/games/armed/commands.h"
#include "daemon/games/armed/unit_text.h"
#include "daemon/games/armed/wording.h"

void armed_list_seat(const struct narrator *n, struct list *list, int seat)
{
	const struct game *g = &n->view->known;
	int captives = units_lost(g, enemy_of(seat)),
	    points = war_half_points(g, seat) - 2 * captives;

	if (captives > 0)
		list_add(list, "status.captured", NUMBER("count", captives));
	if (points > 0)
		list_add(list, "status.removed", TEXT("points", half_points_text(n, points)));
	if (g->winner != NO_SEAT || g->turn_number == 0) /* the result lists only what scores */
		return;
	list_add(list, "status.units", NUMBER("count", army_size(g, seat)));
	list_add(list, "status.gold", NUMBER("count", gold_of(g, seat)));
}

void armed_tell_status(const struct narrator *n, struct post *post)
{
	const struct game *g = &n->view->known;

	for (hex_set contested = contested_hexes(g); contested;) {
		hex_id hex = take_hex(&contested);
		struct fight f = fight_at(g, g->turn, hex);

		say_line(n, post,
		         hex == battle_of(g)->hex ? "status.battle" : "status.battle_waits",
		         TEXT("hex", hex_text(n, hex)),
		         NUMBER("round", MIN(battle_of(g)->round, ROUNDS)),
		         PLAYER(n, "player", g->turn),
		         PHRASE("attackers", fighters_phrase(n, &f, g->turn)),
		         PLAYER(n, "other", enemy_of(g->turn)),
		         PHRASE("defenders", fighters_phrase(n, &f, enemy_of(g->turn))));
	}
}

static void tell_army(const struct narrator *n, struct post *post, int seat)
{
	const struct game *g = &n->view->known;
	struct list *on_map = list_new(n), *reserve = list_new(n), *lost = list_new(n);

	for (int unit = 0; unit < UNITS; unit++) {
		const struct unit *u = unit_of(g, seat, unit);

		if (u->hex == NO_HEX)
			list_add(u->captured ? lost : reserve, "as_is", UNIT("it", unit));
		else
			list_add(on_map, u->moved ? "units.unit.moved" : "units.unit",
			         UNIT("unit", unit), UNIT_TYPE(n, "type", type_of(unit)),
			         NUMBER("strength", u->strength),
			         TEXT("hex", hex_letters(n, u->hex)));
	}
	say_line(n, post, list_length(on_map) > 0 ? "units.army" : "units.no_army",
	         PLAYER(n, "player", seat), NUMBER("gold", gold_of(g, seat)),
	         PHRASE("units", list_dots(on_map)));
	if (list_length(reserve) > 0)
		say(n, post, "units.reserve", PHRASE("units", list_commas(reserve)));
	if (list_length(lost) > 0)
		say(n, post, "units.lost", PHRASE("units", list_commas(lost)));
}

static void tell_armies(const struct narrator *n, struct post *post)
{
	for (int seat = 0; seat < SIDES; seat++)
		tell_army(n, post, seat);
	armed_tell_status(n, post);
}

static bool run_units(struct context *ctx, const char *args)
{
	tell_armies(&ctx->narrator, reply_item(ctx)->post);
	return true;
}

const struct command command_units = {
	.name = "units",
	.group = GROUP_LOOKING,
	.needs = NEEDS_BOARD,
	.run = run_units,
};

void armed_tell_board(const struct narrator *n, struct post *post)
{
	post_break(post);
	for (const struct canal *c = canals; c < canals + CANALS; c++)
		say(n, post, "board.canal", TEXT("one", hex_letters(n, c->banks[0])),
		    TEXT("other", hex_letters(n, c->banks[1])),
		    TEXT("from", hex_letters(n, c->mouths[0])),
		    TEXT("to", hex_letters(n, c->mouths[1])));
	tell_armies(n, post);
}

void armed_tell_hand(const struct narrator *n, struct post *post)
{
	int gold = gold_of(&n->view->known, n->view->seat);

	if (gold > 0)
		say(n, post, "hand.gold", NUMBER("count", gold));
}

void armed_tell_costs(const struct narrator *n, struct post *post)
{
	say_line(n, post, "cost.units", NUMBER("unit", UNIT_PRICE), NUMBER("step", STEP_PRICE));
}
