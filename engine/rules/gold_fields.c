/* S5, S18 and S19: a gold field pays in cards that their owner chooses. */
#include "engine/rules/modules.h"

const struct duty duty_gold = { "gold", .together = true };
const struct event_type event_gold_owed = { "gold_owed" };
const struct event_type event_gold_blocked = { "gold_blocked" };
const struct reason why_wrong_gold = {
	"wrong_gold",
	"S19: gold is taken all at once, as far as the bank has cards",
};

static int resources_left(const struct game *g)
{
	struct cards resources = bank_resources(g);

	return cards_total(&resources);
}

int gold_owed(const struct game *g, int seat)
{
	int owed = game_duty(g, seat) == &duty_gold ? owed_by(g, seat)->count : 0;

	return owed < resources_left(g) ? owed : resources_left(g);
}

void owe_gold(struct game *g, int seat, int count, struct events *out)
{
	if (count == 0 || resources_left(g) == 0)
		return;
	owe(g, &duty_gold, seat)->count = count;
	EMIT(out, event_gold_owed, .seat = seat, .count = count);
}

static struct verdict check_gold(const struct game *g, const struct move *m)
{
	if (cards_total(&m->get) != gold_owed(g, m->seat))
		return REFUSED(why_wrong_gold, .count = gold_owed(g, m->seat));
	for (int kind = resource_count(g->rules); kind < MAX_KINDS; kind++) {
		if (m->get.of[kind] > 0)
			return REFUSED_FOR(why_resource_needed);
	}
	return check_bank_has(g, &m->get);
}

static void apply_gold(struct game *g, const struct move *m, struct events *out)
{
	owed_done(g, m->seat);
	take_from_bank(g, m->seat, m->get, out);
	for (int seat = 0; seat < g->player_count && resources_left(g) == 0; seat++) {
		if (game_duty(g, seat) == &duty_gold)
			owed_done(g, seat);
	}
}

/* There are too many ways to list, so this gives one. */
static void list_gold(const struct game *g, struct move *m, struct moves *out)
{
	m->get = cards_from_highest_piles(bank_resources(g), gold_owed(g, m->seat));
	list_if_allowed(g, m, out);
}

static const struct field gold_fields[] = {
	{ "cards", FIELD_CARDS, FIELD_REQUIRED, AT(struct move, get) },
	{ NULL },
};

const struct move_rule move_gold = {
	.name = "gold",
	.fields = gold_fields,
	.answers = DUTIES(&duty_gold),
	.check = check_gold,
	.apply = apply_gold,
	.list = list_gold,
};

static bool is_gold(const struct game *g, hex_id hex)
{
	return hex != NO_HEX && terrain_at(g, hex)->gold;
}

static void add_claims(const struct game *g, hex_id hex, int claims[MAX_SEATS])
{
	for (int i = 0; i < 6; i++) {
		struct piece building = g->corners[g->board.hex_links[hex].corners[i]];

		if (building.type != PIECE_NONE)
			claims[building.owner] += g->rules->pieces[building.type]->yield;
	}
}

static void produce(struct game *g, int number, struct events *out)
{
	int paid[MAX_SEATS] = { 0 }, blocked[MAX_SEATS] = { 0 };

	for (int hex = 0; hex < g->board.hex_count; hex++) {
		if (g->board.hexes[hex].number == number && is_gold(g, hex))
			add_claims(g, hex, hex == g->robber ? blocked : paid);
	}
	for (int seat = 0; seat < g->player_count; seat++)
		owe_gold(g, seat, paid[seat], out);
	for (int seat = 0; seat < g->player_count; seat++) {
		if (blocked[seat] > 0)
			EMIT(out, event_gold_blocked, .seat = seat, .count = blocked[seat]);
	}
}

static bool is_second_of_draft(const struct game *g, const struct facts *built)
{
	const uint8_t *placed = g->players[built->seat].placed;

	return g->turn_number == 0 && built->corner != NO_CORNER &&
	       placed[PIECE_SETTLEMENT] + placed[PIECE_CITY] == 2;
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	const struct facts *f = &event->facts;

	if (is_payout(g, event)) {
		produce(g, f->count, out);
	} else if (event->type == &event_built && is_second_of_draft(g, f)) {
		const hex_id *hexes = g->board.corners[f->corner].hexes;

		owe_gold(g, f->seat,
		         is_gold(g, hexes[0]) + is_gold(g, hexes[1]) + is_gold(g, hexes[2]), out);
	}
}

const struct rule_module module_gold_fields = {
	.moves = MOVES(&move_gold),
	.duties = DUTIES(&duty_gold),
	.react = react,
};
