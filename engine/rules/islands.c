/* S3, S4, S20 and S24: where the draft may go, and the bonus for settling on further islands. */
#include <string.h>

#include "engine/map.h"
#include "engine/rules/modules.h"

enum { MAX_BONUS = 20 };

const struct event_type event_island_settled = { "island_settled" };
const struct reason why_not_a_start_island = {
	"not_a_start_island",
	"S4: a draft settlement goes on a start island",
};

struct islands {
	uint8_t of_hex[MAX_HEXES];
	bool is_start[MAX_ISLANDS]; /* if none is, the draft may go anywhere */
	uint8_t bonus;
	seat_set settlers[MAX_ISLANDS];
	uint8_t earned[MAX_SEATS]; /* how many bonuses */
};

static const struct islands *islands_of(const struct game *g)
{
	return module_state(g, &module_islands);
}

int island_of_hex(const struct game *g, hex_id hex)
{
	return hex == NO_HEX ? NO_ISLAND : islands_of(g)->of_hex[hex];
}

int island_of_corner(const struct game *g, corner_id corner)
{
	int island = NO_ISLAND;

	for (int i = 0; i < 3 && island == NO_ISLAND; i++)
		island = island_of_hex(g, g->board.corners[corner].hexes[i]);
	return island;
}

bool is_start_island(const struct game *g, int island)
{
	const bool *is_start = islands_of(g)->is_start;

	return is_start[island] || !memchr(is_start, true, MAX_ISLANDS);
}

bool has_settled_island(const struct game *g, int seat, int island)
{
	return islands_of(g)->settlers[island] >> seat & 1;
}

int island_bonus(const struct game *g)
{
	return islands_of(g)->bonus;
}

int new_islands_of(const struct game *g, int seat)
{
	return islands_of(g)->earned[seat];
}

static int extra_half_points(const struct game *g, int seat)
{
	return 2 * island_bonus(g) * new_islands_of(g, seat);
}

static struct verdict check_draft(const struct game *g, const struct move *m)
{
	if (g->turn_number == 0 && m->rule == &move_settle &&
	    !is_start_island(g, island_of_corner(g, m->corner)))
		return REFUSED(why_not_a_start_island, .corner = m->corner);
	return ALLOWED;
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	const struct facts *f = &event->facts;

	if (event->type != &event_built || f->corner == NO_CORNER)
		return;
	struct islands *islands = module_state(g, &module_islands);
	int island = island_of_corner(g, f->corner);

	if (island == NO_ISLAND || has_settled_island(g, f->seat, island))
		return;
	islands->settlers[island] |= 1U << f->seat;
	if (g->turn_number == 0)
		return;
	islands->earned[f->seat]++;
	if (islands->bonus > 0)
		EMIT(out, event_island_settled, .seat = f->seat, .count = islands->bonus);
}

/* Each island has six corners to itself, so a board has fewer than MAX_ISLANDS. */
void islands_take_map(struct setup *setup, const struct map_extras *map)
{
	struct islands *islands = (void *)setup_state(setup, &module_islands);

	_Static_assert(6 * MAX_ISLANDS > MAX_CORNERS + 6, "every island must have a number");
	memcpy(islands->of_hex, map->island, sizeof islands->of_hex);
	memcpy(islands->is_start, map->is_start, sizeof islands->is_start);
	islands->bonus = map->bonus;
}

static const char *fault(const struct game *g)
{
	bool exists[MAX_ISLANDS] = { false };

	for (int hex = 0; hex < g->board.hex_count; hex++) {
		int island = island_of_hex(g, hex);

		if (island == NO_ISLAND)
			continue;
		if (is_water(g, hex) || is_fog(g, hex))
			return "only land belongs to an island";
		exists[island] = true;
		for (int side = 0; side < 6; side++) {
			int next = island_of_hex(g, g->board.hex_links[hex].neighbours[side]);

			if (next != NO_ISLAND && next != island)
				return "hexes of two islands touch";
		}
	}
	for (int island = 0; island < MAX_ISLANDS; island++) {
		if (islands_of(g)->is_start[island] && !exists[island])
			return "a start island has no hexes";
	}
	return NULL;
}

static const struct field hex_fields[] = {
	{ "island", FIELD_NUMBER, AT(struct islands, of_hex[0]), .min = 1, .max = MAX_ISLANDS - 1 },
	{ NULL },
};

static const struct field board_fields[] = {
	{ "start", FIELD_SET, AT(struct islands, is_start) },
	{ "bonus", FIELD_NUMBER, AT(struct islands, bonus), .max = MAX_BONUS },
	{ NULL },
};

static const struct field saved[] = {
	{ "islands", FIELD_NUMBER, LIST_AT(struct islands, of_hex), .max = MAX_ISLANDS - 1 },
	{ "start_islands", FIELD_SET, AT(struct islands, is_start) },
	{ "island_bonus", FIELD_NUMBER, AT(struct islands, bonus), .max = MAX_BONUS },
	{ "island_settlers", FIELD_NUMBER, LIST_AT(struct islands, settlers), .max = UINT8_MAX },
	{ "new_islands", FIELD_NUMBER, LIST_AT(struct islands, earned), .max = MAX_ISLANDS },
	{ NULL },
};

const struct rule_module module_islands = {
	.state_size = sizeof(struct islands),
	.state_fields = saved,
	.board_fields = board_fields,
	.hex_fields = hex_fields,
	.react = react,
	.fault = fault,
	.check_move = check_draft,
	.extra_half_points = extra_half_points,
};
