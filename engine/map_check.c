/* Checks that a map which was read can be dealt, drafted and won. */
#include <stdlib.h>

#include "engine/map_internal.h"
#include "engine/option_types.h"

/* Where land and sea are shuffled together, so many boards are tried. */
enum { TRIALS_OF_SHUFFLED_SEA = 20 };

static bool uses(const struct map_size *size, int terrain)
{
	bool used = size->fog.terrains[terrain] > 0;

	for (int i = 0; i < size->hex_count; i++)
		used |= size->hexes[i].terrain == terrain;
	for (int i = 0; i < MAP_MAX_PILES; i++)
		used |= size->piles[i].terrains[terrain] > 0;
	return used;
}

static bool shuffles_sea(const struct map_size *size)
{
	bool found = false;

	for (int i = 0; i < MAP_MAX_PILES; i++)
		found |= size->piles[i].terrains[MAP_SEA] > 0;
	return found;
}

/* What the size has and the rule set has not, or NULL. Sea that stays in place can be left out. */
static const char *lack_of(const struct ruleset *rules, const struct map_size *size, bool keep_sea)
{
	for (int terrain = 0; terrain < MAP_TERRAINS; terrain++) {
		if (uses(size, terrain) && map_terrain_in(rules, terrain) == MAP_UNSET &&
		    (terrain != MAP_SEA || keep_sea || shuffles_sea(size)))
			return map_terrain_names[terrain];
	}
	for (int piece = 0; piece < MAP_PIECES; piece++) {
		if (size->stock[piece] > 0 && map_piece_in(rules, piece) == PIECE_NONE)
			return map_piece_names[piece];
	}
	for (int i = 0; i < size->hex_count && !rules->take_map; i++) {
		if (size->hexes[i].start || size->hexes[i].belt || size->bonus > 0)
			return "start islands, belts or island bonus";
	}
	return NULL;
}

bool map_suits(const struct map *map, const struct ruleset *rules)
{
	bool suits = map->rules == rules->maps_of;

	for (int i = 0; i < map->size_count && suits; i++)
		suits = !lack_of(rules->on_maps ? rules->on_maps : rules, &map->sizes[i], true);
	return suits || map->rules == rules;
}

/* The first that has all that the map uses; failing that, the first that is played on maps. */
static const struct ruleset *best_rules(const struct map *map, const struct ruleset *const *games)
{
	const struct ruleset *first = NULL;

	for (; *games; games++) {
		bool suits = (*games)->maps;

		if (suits && !first)
			first = *games;
		for (int i = 0; i < map->size_count && suits; i++)
			suits = !lack_of(*games, &map->sizes[i], true);
		if (suits)
			return *games;
	}
	return first;
}

static bool may_be(const struct map_size *size, const struct map_hex *hex, int terrain)
{
	return hex->terrain == MAP_UNSET ? size->piles[hex->pile].terrains[terrain] > 0
	                                 : hex->terrain == terrain;
}

static bool is_sure_land(const struct map_size *size, const struct map_hex *hex)
{
	return hex && !may_be(size, hex, MAP_SEA) && hex->terrain != MAP_FOG;
}

static bool check_hexes(const struct map_size *size, struct error *err)
{
	int robbers = size->robber_outside, pirates = 0;

	for (const struct map_hex *hex = size->hexes; hex < size->hexes + size->hex_count; hex++) {
		const char *fault = NULL;

		robbers += hex->robber;
		pirates += hex->pirate;
		if (abs(hex->at.q) > MAX_COORD || abs(hex->at.r) > MAX_COORD)
			fault = "the map is too wide or too tall";
		else if (robbers > 1 || pirates > 1)
			fault = "the robber and the pirate each begin in one place";
		else if ((hex->robber || hex->start) && !is_sure_land(size, hex))
			fault = "a hex with a mark cannot come from a pile that holds sea";
		else if (hex->token &&
		         (may_be(size, hex, MAP_DESERT) || may_be(size, hex, MAP_SEA)))
			fault = "a hex with a token cannot come from a pile that holds desert or sea";
		if (fault)
			return error_set(err, "line %d: %s", hex->line, fault);
	}
	return true;
}

/* `pile` is NO_PILE for the fog. */
static bool check_pile(const struct map_size *size, int pile, struct error *err)
{
	const struct map_pile *p = pile == NO_PILE ? &size->fog : &size->piles[pile];
	int terrains = map_count(p->terrains, MAP_TERRAINS), takers = 0;
	int tokens = map_count(p->tokens, MAP_TOKENS),
	    producing = map_count(p->terrains, MAP_DESERT);
	char name = pile == NO_PILE ? '?' : 'A' + pile;

	for (const struct map_hex *hex = size->hexes; hex < size->hexes + size->hex_count; hex++) {
		if (pile == NO_PILE)
			takers += hex->terrain == MAP_FOG;
		else if (hex->pile == pile && hex->terrain != MAP_UNSET)
			producing++;
		else if (hex->pile == pile)
			takers++, producing -= hex->token > 0;
	}
	if (terrains != takers)
		return error_set(
			err, "line %d: \"terrains %c\" must list %d, one for each hex, not %d",
			p->terrains_line ? p->terrains_line : size->line, name, takers, terrains);
	if (tokens != producing)
		return error_set(err,
		                 "line %d: \"tokens %c\" must list %d, one for each hex that "
		                 "produces, not %d",
		                 p->tokens_line ? p->tokens_line : size->line, name, producing,
		                 tokens);
	return true;
}

static bool check_order(const struct map_size *size, int pile, struct error *err)
{
	const struct map_pile *p = pile == NO_PILE ? &size->fog : &size->piles[pile];
	int hexes = 0, highest = 0;

	for (int i = 0; i < size->hex_count && pile != NO_PILE; i++)
		hexes += size->hexes[i].pile == pile;
	for (int i = 0; i < p->order_count; i++)
		highest = p->order[i] > highest ? p->order[i] : highest;
	return p->order_count == 0 || (p->order_count == hexes && highest == hexes) ||
	       error_set(err, "line %d: \"order\" must give the pile's hexes the places 1 to %d",
	                 p->order_line, hexes);
}

static bool check_harbors(const struct map_size *size, struct error *err)
{
	int shuffled = 0, in_pile = map_count(size->harbor_pile, MAP_HARBOR_KINDS);
	int line = size->harbors_line ? size->harbors_line : size->line;

	for (int i = 0; i < size->harbor_count; i++) {
		const struct map_harbor *harbor = &size->harbors[i];

		if (!is_sure_land(size,
		                  map_hex_at(size, map_neighbour(harbor->water, harbor->side))))
			return error_set(err, "line %d: the harbor that faces %s has no land there",
			                 harbor->line, map_side_names[harbor->side]);
		shuffled += harbor->kind == MAP_UNSET;
	}
	if (in_pile < shuffled)
		return error_set(err, "line %d: \"harbors\" must list %d, not %d", line, shuffled,
		                 in_pile);
	if (size->harbor_count - shuffled + in_pile > MAX_HARBORS)
		return error_set(err, "line %d: the map has more than %d harbors", line,
		                 MAX_HARBORS);
	return true;
}

/* A board that was dealt on trial. */
struct trial {
	const struct ruleset *rules;
	const struct map_size *size;
	struct setup setup;
	struct map_extras extras;
};

static bool takes_settlement(const struct trial *t, corner_id corner, bool in_draft)
{
	const struct board *b = &t->setup.board;
	bool found = false;

	for (int i = 0; i < 3 && corner != NO_CORNER; i++) {
		hex_id hex = b->corners[corner].hexes[i];

		if (hex == NO_HEX)
			continue;
		if (b->hexes[hex].terrain == map_terrain_in(t->rules, MAP_FOG) && in_draft)
			return false;
		if (in_draft && t->extras.names_start)
			found |= t->extras.is_start[t->extras.island[hex]];
		else
			found |= b->hexes[hex].terrain != map_terrain_in(t->rules, MAP_SEA);
	}
	return found;
}

/* How many settlements the draft surely has room for, if each rules out as many corners as any. */
static int draft_room(const struct trial *t)
{
	const struct board *b = &t->setup.board;
	int ruling_out[5] = { 0 }, free = 0, room = 0;

	for (int corner = 0; corner < b->corner_count; corner++) {
		int count = 1;

		if (!takes_settlement(t, corner, true))
			continue;
		for (int i = 0; i < 3; i++)
			count += takes_settlement(t, b->corners[corner].neighbours[i], true);
		ruling_out[count]++;
		free++;
	}
	for (int count = 4; count > 0; count--) {
		for (; ruling_out[count] > 0 && free > 0; ruling_out[count]--, room++)
			free -= count;
	}
	return room;
}

/* Where a player can settle. Without ships, that is on the two islands of the draft. */
static int corners_in_reach(const struct trial *t, bool has_ships)
{
	const struct board *b = &t->setup.board;
	int on_island[MAX_HEXES] = { 0 }, all = 0, largest = 0, second = 0;

	for (int corner = 0; corner < b->corner_count; corner++) {
		int island = 0;

		for (const hex_id *hex = b->corners[corner].hexes;
		     hex < b->corners[corner].hexes + 3; hex++) {
			if (*hex != NO_HEX && t->extras.island[*hex])
				island = t->extras.island[*hex];
		}
		all += takes_settlement(t, corner, false);
		on_island[island] += takes_settlement(t, corner, true);
	}
	for (int island = 0; island < MAX_HEXES; island++) {
		if (on_island[island] > second)
			second = on_island[island] > largest ? largest : on_island[island];
		largest = on_island[island] > largest ? on_island[island] : largest;
	}
	return has_ships ? all : largest + second;
}

/* What a player could reach if the others left them all the room. */
static int most_points(const struct trial *t)
{
	const struct supplies *box = &t->setup.supplies;
	const struct board *b = &t->setup.board;
	int ships = box->stock[map_piece_in(t->rules, MAP_SHIP)], islands = 0;
	int links = box->stock[PIECE_ROAD] + ships, sites = corners_in_reach(t, ships > 0) / 2;

	for (int hex = 0; hex < b->hex_count && ships > 0; hex++)
		islands = t->extras.island[hex] > islands ? t->extras.island[hex] : islands;
	sites = sites < links ? sites : links;
	int cities = box->stock[PIECE_CITY] < sites ? box->stock[PIECE_CITY] : sites;
	int settlements = sites - cities;

	if (settlements > box->stock[PIECE_SETTLEMENT])
		settlements = box->stock[PIECE_SETTLEMENT];
	int points = 2 * cities + settlements + box->deck[DEV_POINT];
	const struct award_kind *awards = t->rules->awards;

	if (links >= awards[AWARD_ROUTE].minimum)
		points += awards[AWARD_ROUTE].half_points / 2;
	if (box->deck[DEV_KNIGHT] >= awards[AWARD_ARMY].minimum)
		points += awards[AWARD_ARMY].half_points / 2;
	return points + t->extras.bonus * (islands > 0 ? islands - 1 : 0);
}

static bool check_trial(const struct trial *t, struct error *err)
{
	const struct map_size *size = t->size;
	const uint8_t *stock = t->setup.supplies.stock;
	int points = t->setup.options.points ? t->setup.options.points : t->rules->points;
	int points_line = size->points_line ? size->points_line : size->line;

	if (stock[PIECE_SETTLEMENT] < 2 || stock[PIECE_ROAD] < 2)
		return error_set(err, "line %d: the draft needs 2 settlements and 2 roads in stock",
		                 size->stock_line ? size->stock_line : size->line);
	if (draft_room(t) < 2 * size->max_players)
		return error_set(err,
		                 "line %d: the draft of %d players needs room for %d settlements, "
		                 "and only %d are sure to fit",
		                 size->players_line ? size->players_line : size->line,
		                 size->max_players, 2 * size->max_players, draft_room(t));
	if (t->extras.producing == 0)
		return error_set(err, "line %d: nobody can win, since no hex produces", size->line);
	if (most_points(t) < points)
		return error_set(err,
		                 "line %d: nobody can win: it takes %d points, and there are %d "
		                 "to be had",
		                 points_line, points, most_points(t));
	if (points < t->rules->min_points || points > t->rules->max_points)
		return error_set(err, "line %d: %s is played to %d to %d points", points_line,
		                 t->rules->name, t->rules->min_points, t->rules->max_points);
	return true;
}

static bool try_deals(const struct ruleset *rules, const struct map_size *size, struct error *err)
{
	const struct ruleset *const games[] = { rules, NULL };
	struct quick_chance dice = quick_chance(1);

	for (int i = 0; i < (shuffles_sea(size) ? TRIALS_OF_SHUFFLED_SEA : 1); i++) {
		struct trial t = { rules, size, { options_default(games), size->max_players } };

		if (!map_lay_out(&t.setup, size, &dice.chance, &t.extras))
			return error_set(err,
			                 "line %d: the map has more than %d corners or %d edges",
			                 size->line, MAX_CORNERS, MAX_EDGES);
		if (!check_trial(&t, err))
			return false;
	}
	return true;
}

/* A size may be for more players than its game takes, as long as some number suits both. */
static bool check_players(const struct map *map, struct map_size *size, struct error *err)
{
	enum { USUAL_MOST = 4 };
	const struct ruleset *rules = map->rules;

	if (size->max_players == 0) {
		size->min_players = rules->min_players;
		size->max_players = USUAL_MOST;
	}
	if (map->sizes[0].min_players > rules->max_players)
		return error_set(err, "line %d: %s is for at most %d players", size->players_line,
		                 rules->name, rules->max_players);
	if (size > map->sizes && size->min_players != size[-1].max_players + 1)
		return error_set(
			err, "line %d: after the size for up to %d players comes one from %d",
			size->players_line, size[-1].max_players, size[-1].max_players + 1);
	return true;
}

static bool check_size(const struct map *map, struct map_size *size, struct error *err)
{
	const char *lack = lack_of(map->rules, size, false);
	int line = size->line ? size->line : size->players_line;

	if (size->hex_count == 0)
		return error_set(err, "line %d: no hexes are drawn under a line that says \"map\"",
		                 line ? line : 1);
	if (lack)
		return error_set(err, "line %d: %s has no %s", line, map->rules->name, lack);
	map_centre(size);
	for (int pile = NO_PILE; pile < MAP_MAX_PILES; pile++) {
		if (!check_pile(size, pile, err) || !check_order(size, pile, err))
			return false;
	}
	return check_players(map, size, err) && check_hexes(size, err) &&
	       check_harbors(size, err) && try_deals(map->rules, size, err);
}

static bool check_option(const struct map *map, const struct map_option *wanted, struct error *err)
{
	const struct ruleset *const games[] = { map->rules, NULL };
	struct options options = options_default(games);
	const struct option *option = option_find(&options, wanted->name);

	if (!option || !option_is_variant(option) || option->not_on_maps ||
	    option->type == &option_map || option->type == &option_points)
		return error_set(err, "a map cannot set an option \"%s\"", wanted->name);
	return option_set(&options, option, wanted->value, err) &&
	       (option_fits(&options, option) ||
	        error_set(err, "%s does not fit %s", option->name, map->rules->name));
}

bool map_finish(struct map *map, const struct ruleset *const *games, struct error *err)
{
	if (!map->rules)
		map->rules = best_rules(map, games);
	for (int i = 0; i < map->option_count; i++) {
		if (!check_option(map, &map->options[i], err))
			return error_prefix(err, "line %d: ", map->options[i].line);
	}
	for (int i = 0; i < map->size_count; i++) {
		if (!check_size(map, &map->sizes[i], err))
			return false;
	}
	return true;
}
