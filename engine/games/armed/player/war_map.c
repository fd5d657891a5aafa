#include "engine/games/armed/player/war_map.h"

#include <math.h>
#include <string.h>

#include "engine/rules/modules.h"

static const struct war_skill war_skills[LEVELS] = {
	[LEVEL_EASY] = { .foresight = 0.15F, .oversight = 60 },
	[LEVEL_NORMAL] = { .caution = 0.4F, .foresight = 0.3F, .oversight = 35, .retreats = true },
	[LEVEL_HARD] = { .caution = 0.5F, .foresight = 0.4F, .retreats = true },
	[LEVEL_EXPERT] = { .caution = 0.5F, .foresight = 0.4F, .retreats = true },
};

static const float WORTH_OF_A_LINK = 0.3F, WORTH_OF_A_CARD_A_ROLL = 5, NEARNESS_PER_HEX = 0.03F;
static const float WORTH_OF_A_SITE = 1; /* of having a building there, apart from its income */
static const float CITY_SITE = 0.25F, SETTLEMENT_SITE = 0.5F, ROAD_SITE = 0.04F;
static const float IMPATIENCE_PER_TURN = 0.004F;
enum { PATIENT_TURNS = 60 };

static void add_objective(struct objectives *objectives, hex_set hexes, float worth)
{
	if (objectives->count < MAX_OBJECTIVES)
		objectives->items[objectives->count++] = (struct objective){ hexes, worth };
}

/* The captor gains what the owner loses, so everything counts twice. */
static float building_worth(const struct war_map *map, corner_id corner)
{
	const struct piece_kind *kind = map->game->rules->pieces[map->game->corners[corner].type];
	float income = 0;

	for (hex_set around = hexes_around(&map->game->board, corner); around;)
		income += kind->yield * map->planner->odds[take_hex(&around)];
	return kind->half_points +
	       2 * map->planner->horizon * (WORTH_OF_A_SITE + WORTH_OF_A_CARD_A_ROLL * income);
}

static void find_pieces(struct war_map *map)
{
	const struct game *g = map->game;

	for (int corner = 0; corner < g->board.corner_count; corner++) {
		if (g->corners[corner].type != PIECE_NONE)
			add_objective(&map->pieces[g->corners[corner].owner],
			              hexes_around(&g->board, corner), building_worth(map, corner));
	}
	for (int edge = 0; edge < g->board.edge_count; edge++) {
		struct piece link = g->edges[edge];

		if (link.type == PIECE_NONE)
			continue;
		int weight = g->awards[AWARD_ROUTE] == link.owner ? 2 : 1;

		add_objective(&map->pieces[link.owner], hexes_beside(&g->board, edge),
		              removal_half_points(g, link.type) / 2.0F + weight * WORTH_OF_A_LINK);
	}
}

static bool is_one_link_away(const struct game *g, int seat, corner_id corner)
{
	const struct corner *c = &g->board.corners[corner];

	for (int i = 0; i < 3; i++) {
		if (c->edges[i] != NO_EDGE && g->edges[c->edges[i]].type == PIECE_NONE &&
		    may_lay_from(g, seat, c->neighbours[i]))
			return true;
	}
	return false;
}

static float site_worth(const struct game *g, int seat, corner_id corner)
{
	const uint8_t *stock = g->players[seat].stock;

	if (g->corners[corner].owner == seat && g->corners[corner].type == PIECE_SETTLEMENT)
		return stock[PIECE_CITY] > 0 ? CITY_SITE : 0;
	if (g->corners[corner].type != PIECE_NONE || !is_on_island(&g->board, corner))
		return 0;
	if (links_at(g, seat, corner) == 0)
		return is_one_link_away(g, seat, corner) ? ROAD_SITE : 0;
	return stock[PIECE_SETTLEMENT] > 0 && building_beside(g, corner) == NO_CORNER
	               ? SETTLEMENT_SITE
	               : 0;
}

static void find_sites(struct war_map *map, int seat)
{
	const struct board *b = &map->game->board;

	for (int corner = 0; corner < b->corner_count; corner++) {
		float worth = site_worth(map->game, seat, corner);

		if (worth > 0)
			add_objective(&map->sites[seat], hexes_around(b, corner), worth);
	}
}

static void find_nearness(struct war_map *map)
{
	const struct objectives *enemy_pieces = &map->pieces[map->enemy];
	hex_set near = 0, edge;

	for (int i = 0; i < enemy_pieces->count; i++)
		near |= enemy_pieces->items[i].hexes;
	edge = near;
	for (int distance = 0; edge; distance++) {
		hex_set beyond = 0;

		while (edge) {
			hex_id hex = take_hex(&edge);

			map->nearness[hex] = -NEARNESS_PER_HEX * distance;
			beyond |= hexes_next_to(&map->game->board, hex);
		}
		edge = beyond & ~near;
		near |= beyond;
	}
}

void war_map_init(struct war_map *map, const struct planner *planner)
{
	memset(map, 0, sizeof *map);
	map->planner = planner;
	map->game = &planner->view->known;
	map->war_skill = &war_skills[planner->level];
	map->seat = planner->view->seat;
	map->enemy = enemy_of(map->seat);
	map->first_captor = first_unit_of(type_captures(map->game, AIR) ? AIR : BATTLESHIP);
	map->impatience = IMPATIENCE_PER_TURN * fmaxf(0, map->game->turn_number - PATIENT_TURNS);
	for (int type = 0; type < UNIT_TYPES; type++) {
		movement_init(&map->movement[map->seat][type], map->game, map->seat, type);
		movement_init(&map->movement[map->enemy][type], map->game, map->enemy, type);
		map->movement[map->enemy][type].enemies = 0; /* whoever is in its way may move */
	}
	find_pieces(map);
	for (int seat = 0; seat < SIDES; seat++)
		find_sites(map, seat);
	find_nearness(map);
}

hex_set war_map_reach(struct war_map *map, int seat, enum unit_type type, hex_id hex)
{
	hex_set *reach = &map->reaches[seat][type][hex];

	if (!*reach)
		*reach = hexes_within(&map->movement[seat][type], hex, unit_ranges[type]);
	return *reach;
}

/* Fights that differ only in the names of their units have the same key. It is never 0. */
static uint32_t key_of_fight(const struct fight *f)
{
	uint32_t key = 2 + f->at_sea;

	for (const struct fighter *who = f->fighters; who < f->fighters + f->count; who++) {
		key = key * SIDES + (who->seat == f->attacker);
		key = key * UNIT_TYPES + type_of(who->unit);
		key = key * (MAX_STRENGTH + 1) + who->strength;
	}
	return key;
}

struct battle_value war_map_battle_value(struct war_map *map, const struct fight *f,
                                         unsigned trapped)
{
	uint32_t key = key_of_fight(f) << MAX_FIGHTERS | trapped;
	struct remembered_fight *known = &map->fights[key % REMEMBERED_FIGHTS];

	if (known->key != key) {
		known->key = key;
		known->battle_value = map->war_skill->retreats
		                              ? battle_value_with_retreats(f, trapped)
		                              : battle_value_without_retreats(f);
	}
	return known->battle_value;
}
