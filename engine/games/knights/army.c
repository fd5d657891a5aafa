/* K15 to K17: placing, promoting and activating knights. */
#include <string.h>

#include "engine/games/knights/modules.h"

const struct cards price_of_knight = { { [SHEEP] = 1, [ORE] = 1 } };
const struct cards price_of_activation = { { [WHEAT] = 1 } };

const struct event_type event_knight_placed = { "knight_placed" };
const struct event_type event_promoted = { "promoted" };
const struct event_type event_activated = { "activated" };
const struct reason why_no_knight_there = { "no_knight_there", "K16: no such knight is there" };
const struct reason why_knight_at_sea = { "knight_at_sea", "K42: a new knight needs land" };
const struct reason why_knight_off_road = {
	"knight_off_road",
	"K15: none of the seat's roads touches it",
};
const struct reason why_wrong_strength = {
	"wrong_strength",
	"K15, K35: a new knight is basic, or no stronger than the one that deserted",
};
const struct reason why_mighty_already = { "mighty_already", "K16: that knight is mighty" };
const struct reason why_promoted_already = {
	"promoted_already",
	"K16: that knight has been promoted in this turn",
};
const struct reason why_needs_fortress = { "needs_fortress", "K16: mighty needs the fortress" };
const struct reason why_active_already = { "active_already", "K16: that knight is active" };

static const struct army *army_at(const struct game *g, corner_id corner)
{
	return &domain_of(g, g->corners[corner].owner)->army;
}

/* KNIGHTS_EACH if there is no such knight. */
static int index_in(const struct army *army, corner_id corner)
{
	int i = 0;

	while (i < KNIGHTS_EACH && army->at[i] != corner)
		i++;
	return i;
}

int knight_index(const struct game *g, corner_id corner)
{
	return index_in(army_at(g, corner), corner);
}

bool knight_is_active(const struct game *g, corner_id corner)
{
	return army_at(g, corner)->active[knight_index(g, corner)];
}

bool knight_can_act(const struct game *g, corner_id corner)
{
	return knight_is_active(g, corner) &&
	       !army_at(g, corner)->just_activated[knight_index(g, corner)];
}

int knight_count(const struct game *g, int seat)
{
	const uint8_t *placed = g->players[seat].placed;

	return placed[PIECE_BASIC] + placed[PIECE_STRONG] + placed[PIECE_MIGHTY];
}

void place_knight(struct game *g, int seat, corner_id corner, int strength, bool active)
{
	struct army *army = &state_of(g)->of[seat].army;
	int i = index_in(army, NO_CORNER);

	assert(i < KNIGHTS_EACH);
	army->at[i] = corner;
	army->active[i] = active;
	put_on_corner(g, corner, (struct piece){ PIECE_BASIC + strength - 1, seat });
}

void remove_knight(struct game *g, corner_id corner)
{
	struct army *army = &state_of(g)->of[g->corners[corner].owner].army;
	int i = index_in(army, corner);

	army->at[i] = NO_CORNER;
	army->active[i] = army->just_activated[i] = army->just_promoted[i] = false;
	put_on_corner(g, corner, NO_PIECE);
}

struct verdict check_own_knight(const struct game *g, int seat, corner_id corner)
{
	if (corner >= g->board.corner_count)
		return REFUSED_FOR(why_no_such_place);
	if (!knight_strength(g, corner) || g->corners[corner].owner != seat)
		return REFUSED(why_no_knight_there, .corner = corner);
	return ALLOWED;
}

static struct verdict check_in_stock(const struct game *g, int seat, int strength)
{
	int piece = PIECE_BASIC + strength - 1;

	return g->players[seat].stock[piece] ? ALLOWED : REFUSED(why_out_of_pieces, .piece = piece);
}

static bool replaces_a_deserter(const struct game *g, int seat)
{
	return game_duty(g, seat) == &duty_deserter;
}

static int strongest_allowed(const struct game *g, int seat)
{
	return replaces_a_deserter(g, seat) ? owed_by(g, seat)->count : 1;
}

/* A move that names no strength is for a basic knight. */
static int strength_asked(const struct move *m)
{
	return KNIGHTS_MOVE(m)->strength ? KNIGHTS_MOVE(m)->strength : 1;
}

static struct verdict check_new_knight(const struct game *g, const struct move *m)
{
	if (m->corner >= g->board.corner_count)
		return REFUSED_FOR(why_no_such_place);
	struct piece there = g->corners[m->corner];

	if (there.type != PIECE_NONE)
		return REFUSED(why_taken, .other = there.owner, .piece = there.type,
		               .corner = m->corner);
	if (links_at(g, m->seat, m->corner) == 0)
		return REFUSED(why_knight_off_road, .corner = m->corner);
	if (touches_no_land(g, m->corner))
		return REFUSED(why_knight_at_sea, .corner = m->corner);
	if (strength_asked(m) > strongest_allowed(g, m->seat))
		return REFUSED(why_wrong_strength, .count = strongest_allowed(g, m->seat));
	return check_in_stock(g, m->seat, strength_asked(m));
}

/* What a progress card has left owing is free. */
static bool is_free(const struct game *g, int seat)
{
	return replaces_a_deserter(g, seat) || game_duty(g, seat) == &duty_smith;
}

static struct verdict check_knight_price(const struct game *g, const struct move *m)
{
	return is_free(g, m->seat) ? ALLOWED : check_purchase(g, m->seat, &price_of_knight);
}

static void pay_for_knight(struct game *g, int seat)
{
	if (is_free(g, seat))
		owed_done(g, seat);
	else
		purchase(g, seat, &price_of_knight);
}

static void apply_new_knight(struct game *g, const struct move *m, struct events *out)
{
	bool active = replaces_a_deserter(g, m->seat) && state_of(g)->was_active;

	pay_for_knight(g, m->seat);
	place_knight(g, m->seat, m->corner, strength_asked(m), active);
	EMIT(out, event_knight_placed, .seat = m->seat, .corner = m->corner,
	     .piece = g->corners[m->corner].type);
	decide_route_award(g, out);
}

static void list_new_knights(const struct game *g, struct move *m, struct moves *out)
{
	for (int strength = strongest_allowed(g, m->seat); strength > 0; strength--) {
		KNIGHTS_MOVE(m)->strength = strength > 1 ? strength : 0;
		list_reached(g, m, out);
	}
}

static const struct field new_knight_fields[] = {
	{ "at", FIELD_CORNER, FIELD_REQUIRED, AT(struct move, corner) },
	{ "strength", FIELD_NUMBER, MOVE_AT(strength), .min = 1, .max = MIGHTY },
	{ NULL },
};

const struct move_rule move_new_knight = {
	.name = "knight",
	.fields = new_knight_fields,
	.when = WHEN_ACTING | WHEN_SPECIAL,
	.answers = DUTIES(&duty_deserter),
	.check = check_new_knight,
	.check_means = check_knight_price,
	.apply = apply_new_knight,
	.list = list_new_knights,
};

struct verdict check_promotion(const struct game *g, const struct move *m)
{
	struct verdict own = check_own_knight(g, m->seat, m->corner);

	if (own.why)
		return own;
	int strength = knight_strength(g, m->corner) + 1;

	if (strength > MIGHTY)
		return REFUSED(why_mighty_already, .corner = m->corner);
	if (army_at(g, m->corner)->just_promoted[knight_index(g, m->corner)])
		return REFUSED(why_promoted_already, .corner = m->corner);
	if (strength == MIGHTY && !has_power(g, m->seat, POLITICS))
		return REFUSED(why_needs_fortress, .corner = m->corner);
	return check_in_stock(g, m->seat, strength);
}

void promote(struct game *g, const struct move *m, struct events *out)
{
	struct piece stronger = { g->corners[m->corner].type + 1, m->seat };

	state_of(g)->of[m->seat].army.just_promoted[knight_index(g, m->corner)] = true;
	put_on_corner(g, m->corner, stronger);
	EMIT(out, event_promoted, .seat = m->seat, .corner = m->corner, .piece = stronger.type);
}

static void apply_promote(struct game *g, const struct move *m, struct events *out)
{
	pay_for_knight(g, m->seat);
	promote(g, m, out);
}

const struct move_rule move_promote = {
	.name = "promote",
	.fields = fields_at_corner,
	.when = WHEN_ACTING | WHEN_SPECIAL,
	.answers = DUTIES(&duty_smith),
	.check = check_promotion,
	.check_means = check_knight_price,
	.apply = apply_promote,
	.list = list_own_buildings,
};

static struct verdict check_activate(const struct game *g, const struct move *m)
{
	struct verdict own = check_own_knight(g, m->seat, m->corner);

	if (!own.why && knight_is_active(g, m->corner))
		return REFUSED(why_active_already, .corner = m->corner);
	return own;
}

static struct verdict check_activation_price(const struct game *g, const struct move *m)
{
	return check_purchase(g, m->seat, &price_of_activation);
}

void activate(struct game *g, corner_id corner, struct events *out)
{
	struct piece knight = g->corners[corner];
	struct army *army = &state_of(g)->of[knight.owner].army;
	int i = index_in(army, corner);

	army->active[i] = army->just_activated[i] = true;
	EMIT(out, event_activated, .seat = knight.owner, .corner = corner, .piece = knight.type);
}

static void apply_activate(struct game *g, const struct move *m, struct events *out)
{
	purchase(g, m->seat, &price_of_activation);
	activate(g, m->corner, out);
}

const struct move_rule move_activate = {
	.name = "activate",
	.fields = fields_at_corner,
	.when = WHEN_ACTING | WHEN_SPECIAL,
	.check = check_activate,
	.check_means = check_activation_price,
	.apply = apply_activate,
	.list = list_own_buildings,
};

/* A seat has at most one special step between two turns, so this serves K39 too. */
static void react(struct game *g, const struct event *event, struct events *out)
{
	for (int seat = 0; seat < g->player_count && event->type == &event_turn_began; seat++) {
		struct army *army = &state_of(g)->of[seat].army;

		memset(army->just_activated, 0, sizeof army->just_activated);
		memset(army->just_promoted, 0, sizeof army->just_promoted);
	}
}

static bool army_matches_board(const struct game *g, int seat)
{
	const struct army *army = &domain_of(g, seat)->army;
	const uint8_t *stock = g->players[seat].stock;
	int listed = 0;

	for (int i = 0; i < KNIGHTS_EACH; i++) {
		if (army->at[i] == NO_CORNER)
			continue;
		if (check_own_knight(g, seat, army->at[i]).why || index_in(army, army->at[i]) != i)
			return false;
		listed++;
	}
	return listed == knight_count(g, seat) &&
	       listed + stock[PIECE_BASIC] + stock[PIECE_STRONG] + stock[PIECE_MIGHTY] <=
	               KNIGHTS_EACH;
}

static const char *fault(const struct game *g)
{
	for (int seat = 0; seat < g->player_count; seat++) {
		if (!army_matches_board(g, seat))
			return "a seat's knights are not those on the board";
	}
	return NULL;
}

const struct rule_module module_knights = {
	.moves = MOVES(&move_new_knight, &move_promote, &move_activate),
	.react = react,
	.fault = fault,
};
