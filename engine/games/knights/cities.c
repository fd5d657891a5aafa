/* K10, K11, K13, K14 and K26: walls, improvements, metropolises and ruins. */
#include "engine/games/knights/modules.h"

enum { CARDS_BEHIND_A_WALL = 2, METROPOLIS_HALF_POINTS = 4, TRADING_HOUSE_RATE = 2 };

const struct cards price_of_wall = { { [BRICK] = 2 } };

const struct duty duty_metropolis = { "metropolis" }; /* `count` is the track */
const struct event_type event_wall_built = { "wall_built" };
const struct event_type event_improved = { "improved" };
const struct event_type event_metropolis = { "metropolis" };
const struct reason why_no_city_there = { "no_city_there", "K10, K13: the seat has no city there" };
const struct reason why_walled = { "walled", "K10: that city has a wall" };
const struct reason why_out_of_walls = { "out_of_walls", "K2: no wall is left in stock" };
const struct reason why_has_metropolis = { "has_metropolis", "K13, K25: that is a metropolis" };
const struct reason why_top_level = { "top_level", "K11: the track is at level 5" };
const struct reason why_needs_city = { "needs_city", "K11: an improvement needs a city" };
const struct reason why_needs_plain_city = {
	"needs_plain_city",
	"K14: levels 4 and 5 need a city without a metropolis",
};
const struct reason why_ruin_first = { "ruin_first", "K26: a ruin has to be restored first" };

/* The place of `corner` in a list of `count`, or -1. */
static int index_among(const corner_id *corners, int count, corner_id corner)
{
	while (count-- > 0 && corners[count] != corner)
		;
	return count;
}

static int wall_index(const struct game *g, int seat, corner_id corner)
{
	return index_among(domain_of(g, seat)->walls, WALLS_EACH, corner);
}

bool has_wall(const struct game *g, corner_id corner)
{
	return g->corners[corner].type == PIECE_CITY &&
	       wall_index(g, g->corners[corner].owner, corner) >= 0;
}

int wall_count(const struct game *g, int seat)
{
	int count = 0;

	for (int i = 0; i < WALLS_EACH; i++)
		count += domain_of(g, seat)->walls[i] != NO_CORNER;
	return count;
}

static struct verdict check_own_city(const struct game *g, const struct move *m)
{
	if (m->corner >= g->board.corner_count)
		return REFUSED_FOR(why_no_such_place);
	if (g->corners[m->corner].type != PIECE_CITY || g->corners[m->corner].owner != m->seat)
		return REFUSED(why_no_city_there, .corner = m->corner);
	return ALLOWED;
}

struct verdict check_wall(const struct game *g, const struct move *m)
{
	struct verdict city = check_own_city(g, m);

	if (city.why)
		return city;
	if (has_wall(g, m->corner))
		return REFUSED(why_walled, .corner = m->corner);
	return wall_count(g, m->seat) < WALLS_EACH ? ALLOWED : REFUSED_FOR(why_out_of_walls);
}

static struct verdict check_wall_price(const struct game *g, const struct move *m)
{
	return check_purchase(g, m->seat, &price_of_wall);
}

void build_wall(struct game *g, const struct move *m, struct events *out)
{
	state_of(g)->of[m->seat].walls[wall_index(g, m->seat, NO_CORNER)] = m->corner;
	EMIT(out, event_wall_built, .seat = m->seat, .corner = m->corner);
}

void remove_wall(struct game *g, corner_id corner)
{
	int8_t seat = g->corners[corner].owner;

	if (has_wall(g, corner))
		state_of(g)->of[seat].walls[wall_index(g, seat, corner)] = NO_CORNER;
}

static void apply_wall(struct game *g, const struct move *m, struct events *out)
{
	purchase(g, m->seat, &price_of_wall);
	build_wall(g, m, out);
}

const struct move_rule move_wall = {
	.name = "wall",
	.fields = fields_at_corner,
	.when = WHEN_ACTING | WHEN_SPECIAL,
	.check = check_wall,
	.check_means = check_wall_price,
	.apply = apply_wall,
	.list = list_own_buildings,
};

int metropolis_at(const struct game *g, corner_id corner)
{
	return index_among(knights_state(g)->metropolises, TRACKS, corner);
}

int metropolis_holder(const struct game *g, enum track track)
{
	corner_id corner = knights_state(g)->metropolises[track];

	return corner == NO_CORNER ? NO_SEAT : g->corners[corner].owner;
}

static int metropolis_count(const struct game *g, int seat)
{
	int count = 0;

	for (int track = 0; track < TRACKS; track++)
		count += metropolis_holder(g, track) == seat;
	return count;
}

int plain_city_count(const struct game *g, int seat)
{
	return g->players[seat].placed[PIECE_CITY] - metropolis_count(g, seat);
}

struct cards price_of_level(const struct game *g, int seat, enum track track)
{
	return cards_of(KIND_PAPER + (int)track, domain_of(g, seat)->levels[track] + 1);
}

bool next_level_wins_metropolis(const struct game *g, int seat, enum track track)
{
	int level = domain_of(g, seat)->levels[track] + 1, holder = metropolis_holder(g, track);

	if (holder == NO_SEAT)
		return level >= METROPOLIS_LEVEL;
	return holder != seat && level == TOP_LEVEL && domain_of(g, holder)->levels[track] < level;
}

static struct cards discounted_price(const struct game *g, const struct move *m, int discount)
{
	int8_t track = KNIGHTS_MOVE(m)->track;
	struct cards price = price_of_level(g, m->seat, track);

	price.of[KIND_PAPER + track] -= discount;
	return price;
}

struct verdict check_level(const struct game *g, const struct move *m, int discount)
{
	int8_t track = KNIGHTS_MOVE(m)->track;

	if (track < 0 || track >= TRACKS)
		return REFUSED_FOR(why_not_in_these_rules);
	int level = domain_of(g, m->seat)->levels[track] + 1;
	struct cards price = discounted_price(g, m, discount);

	if (level > TOP_LEVEL)
		return REFUSED(why_top_level, OWN(.track = track));
	if (g->players[m->seat].placed[PIECE_CITY] == 0)
		return REFUSED_FOR(why_needs_city);
	if (level >= METROPOLIS_LEVEL && plain_city_count(g, m->seat) == 0 &&
	    metropolis_holder(g, track) != m->seat)
		return REFUSED_FOR(why_needs_plain_city);
	return level > discount ? check_purchase(g, m->seat, &price) : ALLOWED;
}

void buy_level(struct game *g, const struct move *m, int discount, struct events *out)
{
	int8_t track = KNIGHTS_MOVE(m)->track;
	struct cards price = discounted_price(g, m, discount);

	if (next_level_wins_metropolis(g, m->seat, track))
		owe(g, &duty_metropolis, m->seat)->count = track;
	if (cards_total(&price) > 0) /* what is free does not count as building (K40) */
		purchase(g, m->seat, &price);
	int level = ++state_of(g)->of[m->seat].levels[track];

	recount_bank_rates(g);
	EMIT(out, event_improved, .seat = m->seat, .count = level, OWN(.track = track));
}

static struct verdict check_improve(const struct game *g, const struct move *m)
{
	return check_level(g, m, 0);
}

static void apply_improve(struct game *g, const struct move *m, struct events *out)
{
	buy_level(g, m, 0, out);
}

const struct move_rule move_improve = {
	.name = "improve",
	.fields = fields_track,
	.when = WHEN_ACTING | WHEN_SPECIAL,
	.check = check_improve,
	.apply = apply_improve,
	.list = list_tracks,
};

struct verdict check_plain_city(const struct game *g, const struct move *m)
{
	struct verdict city = check_own_city(g, m);

	if (!city.why && metropolis_at(g, m->corner) != NO_TRACK)
		return REFUSED(why_has_metropolis, .corner = m->corner);
	return city;
}

static void apply_metropolis(struct game *g, const struct move *m, struct events *out)
{
	int track = owed_by(g, m->seat)->count;

	EMIT(out, event_metropolis, .seat = m->seat, .other = metropolis_holder(g, track),
	     .corner = m->corner, OWN(.track = track));
	state_of(g)->metropolises[track] = m->corner;
	owed_done(g, m->seat);
}

const struct move_rule move_metropolis = {
	.name = "metropolis",
	.fields = fields_at_corner,
	.answers = DUTIES(&duty_metropolis),
	.check = check_plain_city,
	.apply = apply_metropolis,
	.list = list_own_buildings,
};

static struct verdict check_ruins_first(const struct game *g, const struct move *m)
{
	if (m->rule != &move_city || g->players[m->seat].placed[PIECE_RUIN] == 0 ||
	    g->corners[m->corner].type == PIECE_RUIN)
		return ALLOWED;
	corner_id ruin = 0;

	while (g->corners[ruin].type != PIECE_RUIN || g->corners[ruin].owner != m->seat)
		ruin++;
	return REFUSED(why_ruin_first, .corner = ruin);
}

static int extra_hand_limit(const struct game *g, int seat)
{
	return CARDS_BEHIND_A_WALL * wall_count(g, seat);
}

static int extra_half_points(const struct game *g, int seat)
{
	return METROPOLIS_HALF_POINTS * metropolis_count(g, seat);
}

static void lower_bank_rates(const struct game *g, int seat, struct cards *rates)
{
	for (int kind = KIND_PAPER; kind < KNIGHTS_KINDS && has_power(g, seat, TRADE); kind++)
		rates->of[kind] = TRADING_HOUSE_RATE;
}

static bool is_city_or_none(const struct game *g, corner_id corner)
{
	return corner == NO_CORNER || g->corners[corner].type == PIECE_CITY;
}

static const char *fault(const struct game *g)
{
	const struct knights_state *s = knights_state(g);

	for (int track = 0; track < TRACKS; track++) {
		if (!is_city_or_none(g, s->metropolises[track]))
			return "a metropolis stands on no city";
	}
	for (const struct owed *owed = g->owed; owed < g->owed + g->owed_count; owed++) {
		if (owed->duty == &duty_metropolis && owed->count >= TRACKS)
			return "a metropolis of no track is owed";
	}
	return NULL;
}

const struct rule_module module_cities = {
	.moves = MOVES(&move_wall, &move_improve, &move_metropolis),
	.duties = DUTIES(&duty_metropolis),
	.fault = fault,
	.check_move = check_ruins_first,
	.extra_hand_limit = extra_hand_limit,
	.extra_half_points = extra_half_points,
	.lower_bank_rates = lower_bank_rates,
};
