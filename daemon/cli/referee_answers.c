#include <string.h>

#include "daemon/cli/referee.h"
#include "engine/players/player.h"
#include "engine/save.h"

static json_t *seat_or_null(int seat)
{
	return seat == NO_SEAT ? json_null() : json_integer(seat);
}

static json_t *robber_place(const struct game *g)
{
	if (g->robber == NO_HEX)
		return json_null();
	return json_pack("[ii]", g->board.hexes[g->robber].at.q, g->board.hexes[g->robber].at.r);
}

static json_t *points_of(const struct game *g, int seat)
{
	int halves = game_half_points(g, seat);

	return halves % 2 ? json_real(halves / 2.0) : json_integer(halves / 2);
}

static void append_legal(const struct game *g, int seat, json_t *legal)
{
	struct moves moves;

	game_legal(g, seat, &moves);
	for (int i = 0; i < moves.count; i++)
		json_array_append_new(legal, record_write_move(g, &moves.items[i]));
}

static json_t *state_of(const struct game *g)
{
	json_t *hands = json_array(), *points = json_array(), *lengths = json_array();
	json_t *legal = json_array();

	for (int seat = 0; seat < g->player_count; seat++) {
		json_array_append_new(hands, cards_save(g->rules, &g->players[seat].hand));
		json_array_append_new(points, points_of(g, seat));
		json_array_append_new(lengths, json_integer(g->players[seat].route_length));
		append_legal(g, seat, legal);
	}
	return json_pack("{sb si so so so so so so so so}", "ok", true, "turn", g->turn, "winner",
	                 seat_or_null(g->winner), "robber", robber_place(g), "hands", hands,
	                 "points", points, "road_lengths", lengths, "longest_road",
	                 seat_or_null(g->awards[AWARD_ROUTE]), "largest_army",
	                 seat_or_null(g->awards[AWARD_ARMY]), "legal", legal);
}

json_t *referee_start(struct game *g, const json_t *header, struct error *err)
{
	struct setup setup;

	if (!record_read_header(header, &setup, err))
		return NULL;
	game_start(g, &setup);
	return state_of(g);
}

static bool read_level(const json_t *name, enum level *out, struct error *err)
{
	*out = LEVEL_NORMAL;
	if (!name)
		return true;
	for (*out = 0; *out < LEVELS && json_is_string(name); ++*out) {
		if (strcmp(json_string_value(name), level_names[*out]) == 0)
			return true;
	}
	return error_set(err, "\"level\": must be one of random, easy, normal, hard");
}

/* From what is public alone, so that advice repeats and does not hint at hidden cards. */
static uint64_t seed_for(const struct game *g, int seat)
{
	uint64_t seed = (uint64_t)g->turn_number * MAX_SEATS + seat;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		seed = seed * 31 + g->bank.of[kind];
	return seed;
}

static json_t *advise(const struct game *g, const json_t *line, struct error *err)
{
	struct quick_chance dice;
	struct advice advice;
	struct view view;
	enum level level;
	int seat;

	if (!record_read_seat(g, line, &seat, err) ||
	    !read_level(json_object_get(line, "level"), &level, err))
		return NULL;
	dice = quick_chance(seed_for(g, seat));
	game_view(g, seat, &view);
	if (!player_choose(&view, level, &dice.chance, &advice)) {
		error_set(err, "the game waits for nothing from seat %d", seat);
		return NULL;
	}
	return json_pack("{sb so}", "ok", true, "move", record_write_move(g, &advice.move));
}

json_t *referee_answer(struct game *g, const json_t *line, struct error *err)
{
	const char *verb = json_string_value(json_object_get(line, "do"));
	struct verdict verdict;
	struct move move;

	if (verb && strcmp(verb, "advise") == 0)
		return advise(g, line, err);
	if (!record_read_move(g, line, &move, err))
		return NULL;
	verdict = game_play(g, &move, NULL);
	if (verdict.why) {
		error_set(err, "%s", verdict.why->rule);
		return NULL;
	}
	return state_of(g);
}
