#include <glib.h>
#include <string.h>

#include "daemon/cli/referee.h"
#include "engine/games/list.h"
#include "engine/json/save.h"
#include "engine/players/player.h"
#include "engine/rules/sea.h"

static void write_seat(struct json_writer *w, const char *key, int seat)
{
	if (seat == NO_SEAT)
		jw_raw(w, key, "null");
	else
		jw_int(w, key, seat);
}

static void write_hex(struct json_writer *w, const char *key, const struct game *g, hex_id hex)
{
	if (hex == NO_HEX) {
		jw_raw(w, key, "null");
		return;
	}
	jw_list(w, key);
	jw_int(w, NULL, g->board.hexes[hex].at.q);
	jw_int(w, NULL, g->board.hexes[hex].at.r);
	jw_end_list(w);
}

static void write_move(struct json_writer *w, const char *key, const struct game *g,
                       const struct move *m)
{
	g_autofree char *line = record_write_move(g, m);

	jw_raw(w, key, line);
}

static void write_hand(struct json_writer *w, const struct game *g, int seat)
{
	cards_save(w, NULL, g->rules, &g->players[seat].hand);
}

static void write_points(struct json_writer *w, const struct game *g, int seat)
{
	int halves = game_half_points(g, seat);
	char number[16];

	g_snprintf(number, sizeof number, "%d%s", halves / 2, halves % 2 ? ".5" : "");
	jw_raw(w, NULL, number);
}

static void write_road_length(struct json_writer *w, const struct game *g, int seat)
{
	jw_int(w, NULL, g->players[seat].route_length);
}

static void write_legal(struct json_writer *w, const struct game *g, int seat)
{
	struct moves moves;

	game_legal(g, seat, &moves);
	for (int i = 0; i < moves.count; i++)
		write_move(w, NULL, g, &moves.items[i]);
}

static void list_by_seat(struct json_writer *w, const char *key, const struct game *g,
                         void (*write)(struct json_writer *, const struct game *, int seat))
{
	jw_list(w, key);
	for (int seat = 0; seat < g->player_count; seat++)
		write(w, g, seat);
	jw_end_list(w);
}

static char *state_of(const struct game *g)
{
	struct json_writer w = { 0 };

	jw_object(&w, NULL);
	jw_raw(&w, "ok", "true");
	jw_int(&w, "turn", g->turn);
	write_seat(&w, "winner", g->winner);
	write_hex(&w, "robber", g, g->robber);
	if (ruleset_has_move(g->rules, &move_pirate))
		write_hex(&w, "pirate", g, pirate_hex(g));
	list_by_seat(&w, "hands", g, write_hand);
	list_by_seat(&w, "points", g, write_points);
	list_by_seat(&w, "road_lengths", g, write_road_length);
	write_seat(&w, "longest_road", g->awards[AWARD_ROUTE]);
	write_seat(&w, "largest_army", g->awards[AWARD_ARMY]);
	list_by_seat(&w, "legal", g, write_legal);
	jw_end_object(&w);
	return jw_finish(&w);
}

char *referee_start(struct referee *r, const json_t *header, struct error *err)
{
	struct setup setup;

	if (!record_read_header(rulesets, header, &setup, err))
		return NULL;
	memset(r->counts, 0, sizeof r->counts);
	game_start(&r->game, &setup);
	return state_of(&r->game);
}

static bool read_level(const json_t *name, enum level *out, struct error *err)
{
	*out = LEVEL_NORMAL;
	if (!name || (json_is_string(name) && level_named(json_string_value(name), out)))
		return true;
	return error_set(err, "\"level\": must be one of random, easy, normal, hard, expert");
}

/* From what is public alone, so that advice repeats and does not hint at hidden cards. */
static uint64_t seed_for(const struct game *g, int seat)
{
	enum { STRIDE = 6 }; /* another number would give other advice for the same record */
	uint64_t seed = (uint64_t)g->turn_number * STRIDE + seat;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		seed = seed * 31 + g->bank.of[kind];
	return seed;
}

static char *advise(const struct referee *r, const json_t *line, struct error *err)
{
	const struct game *g = &r->game;
	struct json_writer w = { 0 };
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
	if (!player_choose_with(&view, level, &(struct aids){ &r->counts[seat] }, &dice.chance,
	                        &advice)) {
		error_set(err, "the game waits for nothing from seat %d", seat);
		return NULL;
	}
	jw_object(&w, NULL);
	jw_raw(&w, "ok", "true");
	write_move(&w, "move", g, &advice.move);
	jw_end_object(&w);
	return jw_finish(&w);
}

char *referee_answer(struct referee *r, const json_t *line, struct error *err)
{
	const char *verb = json_string_value(json_object_get(line, "do"));
	struct game *g = &r->game, before = *g;
	struct verdict verdict;
	struct events events;
	struct move move;

	if (verb && strcmp(verb, "advise") == 0)
		return advise(r, line, err);
	if (!record_read_move(g, line, &move, err))
		return NULL;
	events.count = 0;
	verdict = game_play(g, &move, &events);
	if (verdict.why) {
		error_set(err, "%s", verdict.why->rule);
		return NULL;
	}
	card_counts_follow(r->counts, &before, g, &events);
	return state_of(g);
}
