/* I14 to I20: tribes score, decline, and are followed by new ones. */
#include "engine/games/inca/modules.h"

const struct duty duty_found = { "found", WHEN_FREE_SETTLEMENT };
const struct event_type event_built_over = { "built_over" };
const struct event_type event_decline_near = { "decline_near" };
const struct event_type event_declined = { "declined" };
const struct event_type event_overgrown_removed = { "ruins_cleared" };
const struct event_type event_roads_cleared = { "roads_cleared" };
const struct event_type event_overgrown = { "overgrown" };
const struct event_type event_founded = { "founded" };
const struct event_type event_second_deck = { "second_deck" };
const struct reason why_one_city = { "one_city", "I15: a tribe may have only one city" };
const struct reason why_overgrown = {
	"overgrown",
	"I15: an overgrown settlement cannot be upgraded",
};
const struct reason why_found_on_empty = {
	"found_on_empty",
	"I19: a new tribe starts on an empty corner",
};
const struct reason why_found_at_road = {
	"found_at_road",
	"I19: a new tribe cannot start where another seat's road lets that seat settle",
};
const struct reason why_found_on_own = {
	"found_on_own",
	"I20: with no empty corner left, a new tribe replaces one of the seat's own buildings",
};

int inca_tribe(const struct game *g, int seat)
{
	int declined = inca_state(g)->players[seat].points / POINTS_TO_DECLINE;

	return declined < TRIBES ? 1 + declined : TRIBES;
}

int inca_tribe_points(const struct game *g, int seat)
{
	return inca_state(g)->players[seat].points % POINTS_TO_DECLINE;
}

/* Another seat with a road at `corner`, or NO_SEAT. */
static int other_seat_with_road_at(const struct game *g, int seat, corner_id corner)
{
	for (int other = 0; other < g->player_count; other++) {
		if (other != seat && links_at(g, other, corner) > 0)
			return other;
	}
	return NO_SEAT;
}

static bool has_empty_site(const struct game *g, int seat, bool avoid_others_roads)
{
	for (int corner = 0; corner < g->board.corner_count; corner++) {
		if (g->corners[corner].type == PIECE_NONE &&
		    building_beside(g, corner) == NO_CORNER &&
		    (!avoid_others_roads || other_seat_with_road_at(g, seat, corner) == NO_SEAT))
			return true;
	}
	return false;
}

/* The shared rule has seen to it that the corner is empty or overgrown, with empty neighbours. */
static struct verdict check_founding(const struct game *g, const struct move *m)
{
	bool roads_always_bar = g->options.revision > 1; /* I20 */

	if (g->corners[m->corner].type == PIECE_NONE) {
		int rival = other_seat_with_road_at(g, m->seat, m->corner);

		if (rival != NO_SEAT && (roads_always_bar || has_empty_site(g, m->seat, true)))
			return REFUSED(why_found_at_road, .corner = m->corner, .other = rival);
		return ALLOWED;
	}
	if (has_empty_site(g, m->seat, roads_always_bar))
		return REFUSED(why_found_on_empty, .corner = m->corner);
	if (g->corners[m->corner].owner != m->seat)
		return REFUSED(why_found_on_own, .corner = m->corner);
	return ALLOWED;
}

static struct verdict check_move(const struct game *g, const struct move *m)
{
	if (m->rule == &move_city && inca_state(g)->overgrown[m->corner])
		return REFUSED(why_overgrown, .corner = m->corner);
	if (m->rule == &move_city && inca_state(g)->players[m->seat].has_city)
		return REFUSED_FOR(why_one_city);
	if (m->rule == &move_settle && game_duty(g, m->seat) == &duty_found)
		return check_founding(g, m);
	return ALLOWED;
}

static int remove_overgrown_buildings(struct game *g, int seat)
{
	int cleared = 0;

	for (int corner = 0; corner < g->board.corner_count; corner++) {
		if (g->corners[corner].owner != seat || !inca_state(g)->overgrown[corner])
			continue;
		put_on_corner(g, corner, NO_PIECE);
		inca_state(g)->overgrown[corner] = false;
		cleared++;
	}
	return cleared;
}

static void overgrow(struct game *g, int seat, struct events *out)
{
	int buildings = 0;

	for (int corner = 0; corner < g->board.corner_count; corner++) {
		if (g->corners[corner].owner != seat)
			continue;
		inca_state(g)->overgrown[corner] = true;
		buildings++;
	}
	inca_state(g)->players[seat].has_city = false;
	EMIT(out, event_overgrown, .seat = seat, .count = buildings);
}

/* I16 */
static void decline(struct game *g, int seat, struct events *out)
{
	int roads = g->players[seat].placed[PIECE_ROAD],
	    removed = remove_overgrown_buildings(g, seat);

	EMIT(out, event_declined, .seat = seat, with_inca_facts(.tribe = inca_tribe(g, seat) - 1));
	if (removed > 0)
		EMIT(out, event_overgrown_removed, .seat = seat, .count = removed);
	clear_edges(g, seat);
	if (roads > 0)
		EMIT(out, event_roads_cleared, .seat = seat, .count = roads);
	decide_route_award(g, out);
	overgrow(g, seat, out);
	owe(g, &duty_found, seat);
}

static void score(struct game *g, const struct facts *built, struct events *out)
{
	int8_t seat = built->seat;
	int tribe = inca_tribe(g, seat);
	struct inca_player *p = &inca_state(g)->players[seat];

	if (inca_state(g)->overgrown[built->corner])
		EMIT(out, event_built_over, .seat = seat, .corner = built->corner,
		     .other = built->other, .piece = built->replaced);
	inca_state(g)->overgrown[built->corner] = false;
	p->has_city |= built->piece == PIECE_CITY;
	p->points++;

	if (inca_tribe_points(g, seat) == 0)
		decline(g, seat, out);
	else if (inca_tribe_points(g, seat) == 1 && tribe > 1)
		EMIT(out, event_founded, .seat = seat, .corner = built->corner,
		     with_inca_facts(.tribe = tribe));
	else if (inca_tribe_points(g, seat) == POINTS_TO_DECLINE - 1 && tribe < TRIBES)
		EMIT(out, event_decline_near, .seat = seat, with_inca_facts(.tribe = tribe));
}

/* I10 */
static void add_second_deck_if_due(struct game *g, struct events *out)
{
	int before = game_deck_size(g);

	for (int seat = 0; seat < g->player_count; seat++) {
		if (inca_state(g)->players[seat].points <= POINTS_TO_DECLINE)
			return;
	}
	deck_add_under(&g->deck, g->rules->boxes->deck);
	EMIT(out, event_second_deck, .count = game_deck_size(g) - before);
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (event->type == &event_built && event->facts.piece != PIECE_ROAD) {
		score(g, &event->facts, out);
	} else if (event->type == &event_founded) {
		if (inca_facts(&event->facts)->tribe == 2)
			add_second_deck_if_due(g, out);
		end_turn(g, out);
	}
}

static const char *fault(const struct game *g)
{
	for (int corner = 0; corner < MAX_CORNERS; corner++) {
		if (inca_state(g)->overgrown[corner] && g->corners[corner].type == PIECE_NONE)
			return "an empty corner is overgrown";
	}
	return NULL;
}

static const struct field player_fields[] = {
	{ "points", FIELD_NUMBER, AT(struct inca_player, points), .max = 11 },
	{ "has_city", FIELD_FLAG, AT(struct inca_player, has_city) },
	{ "sheltered", FIELD_FLAG, AT(struct inca_player, under_moon) },
	{ "priest", FIELD_NAME, AT(struct inca_player, priest), NAMED(priest_names) },
	{ NULL },
};

static const struct field saved[] = {
	{ "tribes", FIELD_GROUP, OWN_LIST_AT(struct game, struct inca_state, players),
	  .fields = player_fields },
	{ "overgrown", FIELD_SET, OWN_AT(struct game, struct inca_state, overgrown) },
	{ NULL },
};

static bool is_overgrown(const struct game *g, corner_id corner)
{
	return inca_state(g)->overgrown[corner];
}

static int half_points_of_tribes(const struct game *g, int seat)
{
	return 2 * inca_state(g)->players[seat].points;
}

const struct rule_module module_tribes = {
	.duties = DUTIES(&duty_found),
	.fields = saved,
	.react = react,
	.fault = fault,
	.check_move = check_move,
	.is_abandoned = is_overgrown,
	.extra_half_points = half_points_of_tribes,
};
