/* K35: the cards of the politics deck, but for the Diplomat. */
#include "engine/games/knights/modules.h"

const struct duty duty_desert = { "desert" };
const struct duty duty_deserter = { "deserter" }; /* `count` is the greatest strength to place */
const struct duty duty_spy = { "spy" };
const struct duty duty_gift = { "gift", .together = true };
const struct event_type event_deserted = { "deserted" };
const struct event_type event_took_card = { "took_card", .reveals = true };

/* The Bishop's theft from one seat, as a move of the robber. */
static struct move theft_from(const struct game *g, const struct move *bishop, int seat)
{
	struct move theft = move_of(&move_robber, bishop->seat);

	if (seat != bishop->seat && seats_at_hex(g, bishop->hex) >> seat & 1)
		theft.other = seat;
	theft.stolen = KNIGHTS_MOVE(bishop)->stolen[seat];
	return theft;
}

static struct verdict check_bishop(const struct game *g, const struct move *m)
{
	return knights_state(g)->attacked ? check_robber_hex(g, m)
	                                  : REFUSED_FOR(why_before_first_attack);
}

static bool draw_thefts(const struct game *g, struct move *m, struct chance *chance)
{
	bool drew = false;

	for (int steps = 0; steps < g->player_count; steps++) {
		int seat = seat_in_order(g, steps);
		struct move theft = theft_from(g, m, seat);

		drew |= draw_theft(g, &theft, chance);
		KNIGHTS_MOVE(m)->stolen[seat] = theft.stolen;
	}
	return drew;
}

static bool check_thefts(const struct game *g, const struct move *m)
{
	for (int seat = 0; seat < g->player_count; seat++) {
		struct move theft = theft_from(g, m, seat);

		if (!check_theft(g, &theft))
			return false;
	}
	return true;
}

static void apply_bishop(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	g->robber = m->hex;
	EMIT(out, event_robber_moved, .seat = m->seat, .hex = m->hex);
	for (int steps = 0; steps < g->player_count; steps++) {
		struct move theft = theft_from(g, m, seat_in_order(g, steps));

		apply_theft(g, &theft, out);
	}
}

static const struct field bishop_fields[] = {
	{ "at", FIELD_HEX, FIELD_REQUIRED, AT(struct move, hex) },
	{ "stolen", FIELD_KIND, OWN_LIST_AT(struct move, struct knights_move, stolen) },
	{ NULL },
};

const struct move_rule move_bishop = {
	CARD_MOVE("bishop", check_bishop, apply_bishop),
	.fields = bishop_fields,
	.draw = draw_thefts,
	.check_chance = check_thefts,
	.list = list_hexes,
};

static seat_set opponents_with(const struct game *g, int seat,
                               int (*count)(const struct game *, int seat))
{
	seat_set seats = 0;

	for (int other = 0; other < g->player_count; other++)
		seats |= (other != seat && count(g, other) > 0) << other;
	return seats;
}

static struct verdict check_deserter(const struct game *g, const struct move *m)
{
	return check_opponent(g, m, opponents_with(g, m->seat, knight_count));
}

static void apply_deserter(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	owe(g, &duty_desert, m->other);
}

const struct move_rule move_deserter = {
	CARD_MOVE("deserter", check_deserter, apply_deserter),
	.fields = fields_victim,
	.list = list_opponents,
};

static struct verdict check_desert(const struct game *g, const struct move *m)
{
	return check_own_knight(g, m->seat, m->corner);
}

static bool can_place_up_to(const struct game *g, int strength)
{
	struct move place = knights_move(&move_new_knight, g->turn);

	for (; strength > 0; strength--) {
		KNIGHTS_MOVE(&place)->strength = strength;
		if (has_corner_for(g, place))
			return true;
	}
	return false;
}

static void apply_desert(struct game *g, const struct move *m, struct events *out)
{
	int strength = knight_strength(g, m->corner);

	owed_done(g, m->seat);
	EMIT(out, event_deserted, .seat = m->seat, .corner = m->corner,
	     .piece = g->corners[m->corner].type);
	state_of(g)->was_active = knight_is_active(g, m->corner);
	remove_knight(g, m->corner);
	owe(g, &duty_deserter, g->turn)->count = strength;
	if (can_place_up_to(g, strength))
		return;
	owed_done(g, g->turn);
	decide_route_award(g, out);
}

const struct move_rule move_desert = {
	.name = "desert",
	.fields = fields_at_corner,
	.answers = DUTIES(&duty_desert),
	.check = check_desert,
	.apply = apply_desert,
	.list = list_own_buildings,
};

static struct verdict check_intrigue(const struct game *g, const struct move *m)
{
	if (m->corner >= g->board.corner_count)
		return REFUSED_FOR(why_no_such_place);
	return check_effect(m, knight_strength(g, m->corner) &&
	                               g->corners[m->corner].owner != m->seat &&
	                               links_at(g, m->seat, m->corner) > 0);
}

static void apply_intrigue(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	displace(g, m->seat, m->corner, NO_CORNER, out);
}

const struct move_rule move_intrigue = {
	CARD_MOVE("intrigue", check_intrigue, apply_intrigue),
	.fields = fields_at_corner,
	.list = list_reached,
};

static seat_set sabotaged(const struct game *g, int seat)
{
	return opponents_leading(g, seat, 0) & opponents_holding(g, seat, 2);
}

static struct verdict check_saboteur(const struct game *g, const struct move *m)
{
	return check_effect(m, sabotaged(g, m->seat));
}

static void apply_saboteur(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	for (int seat = 0; seat < g->player_count; seat++) {
		if (sabotaged(g, m->seat) >> seat & 1)
			owe_half_the_hand(g, seat, out);
	}
}

const struct move_rule move_saboteur = { CARD_MOVE("saboteur", check_saboteur, apply_saboteur) };

static struct verdict check_spy(const struct game *g, const struct move *m)
{
	return check_opponent(g, m, opponents_with(g, m->seat, progress_count));
}

static void apply_spy(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	state_of(g)->victim = m->other;
	owe(g, &duty_spy, m->seat);
}

const struct move_rule move_spy = {
	CARD_MOVE("spy", check_spy, apply_spy),
	.fields = fields_victim,
	.list = list_opponents,
};

static struct verdict check_take_card(const struct game *g, const struct move *m)
{
	if (game_duty(g, m->seat) != &duty_spy ||
	    !is_in_hand(g, knights_state(g)->victim, KNIGHTS_MOVE(m)->card))
		return REFUSED_FOR(why_not_shown);
	return ALLOWED;
}

static void apply_take_card(struct game *g, const struct move *m, struct events *out)
{
	struct knights_state *s = state_of(g);
	int8_t card = KNIGHTS_MOVE(m)->card;

	owed_done(g, m->seat);
	s->of[s->victim].cards[card]--;
	s->of[m->seat].cards[card]++;
	emit_secret_card(g, &event_took_card, m->seat, s->victim, card, out);
}

const struct move_rule move_take_card = {
	.name = "take-card",
	.fields = fields_card,
	.answers = DUTIES(&duty_spy),
	.check = check_take_card,
	.apply = apply_take_card,
	.list = list_cards,
};

/* One of the seat's inactive knights, or NO_CORNER. */
static corner_id inactive_knight(const struct game *g, int seat)
{
	const struct army *army = &domain_of(g, seat)->army;

	for (int i = 0; i < KNIGHTS_EACH; i++) {
		if (army->at[i] != NO_CORNER && !army->active[i])
			return army->at[i];
	}
	return NO_CORNER;
}

static struct verdict check_warlord(const struct game *g, const struct move *m)
{
	return check_effect(m, inactive_knight(g, m->seat) != NO_CORNER);
}

static void apply_warlord(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	while (inactive_knight(g, m->seat) != NO_CORNER)
		activate(g, inactive_knight(g, m->seat), out);
}

const struct move_rule move_warlord = { CARD_MOVE("warlord", check_warlord, apply_warlord) };

static seat_set wedding_guests(const struct game *g, int seat)
{
	return opponents_leading(g, seat, 1) & opponents_holding(g, seat, 1);
}

static struct verdict check_wedding(const struct game *g, const struct move *m)
{
	return check_effect(m, wedding_guests(g, m->seat));
}

static void apply_wedding(struct game *g, const struct move *m, struct events *out)
{
	spend_card(g, m, out);
	for (int seat = 0; seat < g->player_count; seat++) {
		if (wedding_guests(g, m->seat) >> seat & 1)
			owe_two_cards(g, &duty_gift, seat, seat);
	}
}

const struct move_rule move_wedding = { CARD_MOVE("wedding", check_wedding, apply_wedding) };

const struct rule_module module_politics_cards = {
	.moves = MOVES(&move_bishop, &move_deserter, &move_desert, &move_intrigue, &move_saboteur,
	               &move_spy, &move_take_card, &move_warlord, &move_wedding),
	.duties = DUTIES(&duty_desert, &duty_deserter, &duty_spy, &duty_gift),
};
