/*
 * A table as JSON with named fields. One that is missing reads as zero, so fields can be added.
 * Every string here is stored in databases, and must never change.
 */
#include <stddef.h>
#include <string.h>

#include "base/array.h"
#include "daemon/table/scene_save.h"
#include "daemon/table/table.h"
#include "engine/json/save.h"

struct field {
	const char *name;
	enum { FIELD_INT, FIELD_TIME, FIELD_FLAG, FIELD_TEXT, FIELD_WORD } type;
	size_t offset;
	int least, most; /* of an int; the last index of `words`; the size of a text */
	const char *const *words;
};

#define AT(owner, member) .offset = offsetof(struct owner, member)
#define AN_INT(low, high) .type = FIELD_INT, .least = (low), .most = (high)
#define A_TEXT(size) .type = FIELD_TEXT, .most = (size)
#define A_WORD(list) .type = FIELD_WORD, .most = COUNT_OF(list) - 1, .words = (list)
#define A_FLAG .type = FIELD_FLAG
#define A_TIME .type = FIELD_TIME

enum { MANY = 1 << 30, ALL_SEATS = (1 << MAX_SEATS) - 1 };

static const char *const phases[] = { "lobby", "playing", "won", "abandoned" };
static const char *const clocks[] = { "stopped", "running", "reminded", "run_out", "held" };
static const char *const presences[] = { "present", "away", "kicked" };
static const char *const votes[] = { "abandon", "kick", "sub" };

static const struct field table_fields[] = {
	{ "channel_name", AT(table, channel_name), A_TEXT(NAME_BYTES) },
	{ "thread", AT(table, thread), A_TEXT(ID_BYTES) },
	{ "phase", AT(table, phase), A_WORD(phases) },
	{ "tutorial", AT(table, tutorial.on), A_FLAG },
	{ "lessons", AT(table, tutorial.given), A_TEXT(LESSONS_BYTES) },
	{ "lines", AT(table, lines), AN_INT(0, MANY) },
	{ "stamp", AT(table, stamp), AN_INT(0, MANY) },
	{ "undoer", AT(table, undoer), AN_INT(NO_SEAT, MAX_SEATS - 1) },
	{ "board_changed", AT(table, board_changed), A_FLAG },
	{ "paused", AT(table, paused), A_FLAG },
	{ "asleep", AT(table, asleep), A_FLAG },
	{ "clock", AT(table, clock), A_WORD(clocks) },
	{ "move_undone", AT(table, move_undone), A_FLAG },
	{ "used_before_move_ms", AT(table, used_before_move_ms), A_TIME },
	{ "extra_time_ms", AT(table, extra_time_ms), A_TIME },
	{ "unanswered", AT(table, unanswered), AN_INT(0, MANY) },
	{ "blind_before", AT(table, blind_before), A_TIME },
	{ "last_offer", AT(table, offers.last_number), AN_INT(0, MANY) },
	{ NULL },
};

static const struct field seat_fields[] = {
	{ "user", AT(seat, user), A_TEXT(ID_BYTES) },
	{ "name", AT(seat, name), A_TEXT(NAME_BYTES) },
	{ "colour", AT(seat, colour), A_WORD(colour_names) },
	{ "presence", AT(seat, presence), A_WORD(presences) },
	{ "level", AT(seat, level), A_WORD(level_names) },
	{ "misses", AT(seat, misses), AN_INT(0, MANY) },
	{ "missed_turn", AT(seat, missed_turn), AN_INT(0, MANY) },
	{ "used_ms", AT(seat, used_ms), A_TIME },
	{ "prompted", AT(seat, prompted), A_FLAG },
	{ "last_turn_line", AT(seat, last_turn_line), AN_INT(0, MANY) },
	{ "asked_to_act", AT(seat, asked[ROUTINE_ACT]), AN_INT(0, MANY) },
	{ "asked_to_discard", AT(seat, asked[ROUTINE_DISCARD]), AN_INT(0, MANY) },
	{ "asked_to_rob", AT(seat, asked[ROUTINE_ROBBER]), AN_INT(0, MANY) },
	{ "asked_to_build", AT(seat, asked[ROUTINE_SPECIAL]), AN_INT(0, MANY) },
	{ "warned", AT(seat, warned), AN_INT(0, MANY) },
	{ "habits", AT(seat, habits), AN_INT(0, MANY) },
	{ NULL },
};

static const struct field offer_fields[] = {
	{ "number", AT(offer, number), AN_INT(1, MANY) },
	{ "from", AT(offer, from), AN_INT(0, MAX_SEATS - 1) },
	{ "to", AT(offer, to), AN_INT(NO_SEAT, MAX_SEATS - 1) },
	{ "takers", AT(offer, takers), AN_INT(0, ALL_SEATS) },
	{ "refusers", AT(offer, refusers), AN_INT(0, ALL_SEATS) },
	{ "changed_at", AT(offer, changed_at), A_TIME },
	{ NULL },
};

static const struct field vote_fields[] = {
	{ "type", AT(vote, type), A_WORD(votes) },
	{ "seat", AT(vote, seat), AN_INT(NO_SEAT, MAX_SEATS - 1) },
	{ "user", AT(vote, user), A_TEXT(ID_BYTES) },
	{ "name", AT(vote, name), A_TEXT(NAME_BYTES) },
	{ "ayes", AT(vote, in_favour), AN_INT(0, ALL_SEATS) },
	{ "turn_number", AT(vote, turn_number), AN_INT(0, MANY) },
	{ NULL },
};

/* A zero is left out. */
static void save_field(struct json_writer *w, const struct field *f, const void *at)
{
	if (f->type == FIELD_WORD)
		jw_string(w, f->name, f->words[*(const int *)at]);
	else if (f->type == FIELD_INT && *(const int *)at)
		jw_int(w, f->name, *(const int *)at);
	else if (f->type == FIELD_TIME && *(const int64_t *)at)
		jw_int(w, f->name, *(const int64_t *)at);
	else if (f->type == FIELD_FLAG && *(const bool *)at)
		jw_raw(w, f->name, "true");
	else if (f->type == FIELD_TEXT && *(const char *)at)
		jw_string(w, f->name, at);
}

/* Begins an object with those fields, which the caller ends. */
static void save_fields(struct json_writer *w, const char *key, const struct field *fields,
                        const void *object)
{
	jw_object(w, key);
	for (const struct field *f = fields; f->name; f++)
		save_field(w, f, (const char *)object + f->offset);
}

static bool load_field(const struct field *f, const json_t *value, void *at)
{
	json_int_t number = json_integer_value(value);
	const char *text = json_string_value(value);

	switch (f->type) {
	case FIELD_INT:
		*(int *)at = number;
		return json_is_integer(value) && number >= f->least && number <= f->most;
	case FIELD_TIME:
		*(int64_t *)at = number;
		return json_is_integer(value) && number >= 0;
	case FIELD_FLAG:
		*(bool *)at = json_is_true(value);
		return json_is_boolean(value);
	case FIELD_TEXT:
		return text && g_strlcpy(at, text, f->most) < (size_t)f->most;
	case FIELD_WORD:
		*(int *)at = text ? word_index(f->words, f->most + 1, text) : -1;
		return *(int *)at >= 0;
	}
	return false;
}

static bool load_fields(const struct field *fields, const json_t *saved, void *object,
                        struct error *err)
{
	for (const struct field *f = fields; f->name; f++) {
		const json_t *value = json_object_get(saved, f->name);

		if (value && !load_field(f, value, (char *)object + f->offset))
			return error_set(err, "\"%s\" has an impossible value", f->name);
	}
	return true;
}

static void save_offers(struct json_writer *w, const struct table *t)
{
	jw_list(w, "offers");
	for (const struct offer *o = t->offers.open; o < t->offers.open + t->offers.count; o++) {
		save_fields(w, NULL, offer_fields, o);
		cards_save(w, "give", t->game.rules, &o->give);
		cards_save(w, "get", t->game.rules, &o->get);
		jw_end_object(w);
	}
	jw_end_list(w);
}

static void save_votes(struct json_writer *w, const struct votes *all)
{
	jw_list(w, "motions");
	for (const struct vote *m = all->open; m < all->open + all->count; m++) {
		save_fields(w, NULL, vote_fields, m);
		jw_end_object(w);
	}
	jw_end_list(w);
}

static void save_play(struct json_writer *w, const struct table *t)
{
	game_save(w, "game", &t->game);
	jw_list(w, "rolls");
	for (int sum = 2; sum <= 12; sum++)
		jw_int(w, NULL, t->rolls[sum]);
	jw_end_list(w);
	save_offers(w, t);
	places_save(w, "recent", &t->recent);
	save_votes(w, &t->votes);
	if (t->undoer != NO_SEAT)
		game_save(w, "before_last", &t->before_last);
}

static void save_roster(struct json_writer *w, const struct roster *roster)
{
	jw_list(w, "seats");
	for (int seat = 0; seat < roster->count; seat++) {
		save_fields(w, NULL, seat_fields, &roster->seats[seat]);
		jw_end_object(w);
	}
	jw_end_list(w);
}

static void save_fair_chance(struct json_writer *w, const struct fair_chance *chance)
{
	jw_object(w, "chance");
	jw_string(w, "seed", fair_chance_seed(chance).text);
	jw_string(w, "salt", chance->salt);
	jw_int(w, "draws", chance->draws);
	jw_end_object(w);
}

char *table_save(const struct table *t)
{
	struct json_writer w = { 0 };

	save_fields(&w, NULL, table_fields, t);
	save_roster(&w, &t->roster);
	options_save(&w, &t->options);
	save_fair_chance(&w, &t->chance);
	if (table_has_game(t))
		save_play(&w, t);
	jw_end_object(&w);
	return jw_finish(&w);
}

static bool load_roster(const json_t *seats, struct table *t, struct error *err)
{
	size_t count = json_array_size(seats);

	if (count == 0 || count > (size_t)options_ruleset(&t->options)->max_players)
		return error_set(err, "it has %zu seats", count);
	for (size_t i = 0; i < count; i++) {
		struct seat *seat = &t->roster.seats[i];

		if (!load_fields(seat_fields, json_array_get(seats, i), seat, err))
			return false;
		if (roster_find_colour(&t->roster, seat->colour) != NO_SEAT)
			return error_set(err, "two seats have one colour");
		t->roster.count++;
	}
	return true;
}

static bool load_fair_chance(json_t *saved, struct table *t, struct error *err)
{
	const char *seed, *salt;
	int draws;

	if (json_unpack(saved, "{ss ss si}", "seed", &seed, "salt", &salt, "draws", &draws) ||
	    draws < 0 || draws > MANY || !fair_chance_restore(&t->chance, seed, salt, draws))
		return error_set(err, "its seed is damaged");
	return true;
}

static bool load_offers(const json_t *list, struct table *t, struct error *err)
{
	for (size_t i = 0; i < json_array_size(list); i++) {
		const json_t *saved = json_array_get(list, i);
		struct offer offer = { 0 };

		if (!load_fields(offer_fields, saved, &offer, err) ||
		    !cards_load(t->game.rules, json_object_get(saved, "give"), &offer.give, err) ||
		    !cards_load(t->game.rules, json_object_get(saved, "get"), &offer.get, err))
			return false;
		if (offer.from >= t->roster.count || offer.to >= t->roster.count ||
		    offers_count_from(&t->offers, offer.from) == MAX_OFFERS_EACH)
			return error_set(err, "offer %d is impossible", offer.number);
		t->offers.open[t->offers.count++] = offer;
	}
	return true;
}

static bool load_vote(const json_t *saved, struct table *t, struct error *err)
{
	struct vote m = { 0 };

	if (!load_fields(vote_fields, saved, &m, err))
		return false;
	if (m.seat >= t->roster.count || (m.seat == NO_SEAT) != (m.type == VOTE_ABANDON))
		return error_set(err, "one of its votes is impossible");
	votes_open(&t->votes, &m);
	return true;
}

static bool load_votes(const json_t *list, struct table *t, struct error *err)
{
	for (size_t i = 0; i < json_array_size(list); i++) {
		if (!load_vote(json_array_get(list, i), t, err))
			return false;
	}
	return true;
}

static bool load_game(const json_t *saved, const struct table *t, struct game *out,
                      struct error *err)
{
	if (!game_load(saved, out, err))
		return false;
	if (out->player_count != t->roster.count || out->rules != options_ruleset(&t->options))
		return error_set(err, "its game is another table's");
	return true;
}

static bool load_play(const json_t *saved, struct table *t, struct error *err)
{
	const json_t *rolls = json_object_get(saved, "rolls");

	for (int sum = 2; sum <= 12; sum++) {
		json_int_t count = json_integer_value(json_array_get(rolls, sum - 2));

		t->rolls[sum] = CLAMP(count, 0, 1000000);
	}
	places_load(json_object_get(saved, "recent"), &t->recent);
	if (!load_game(json_object_get(saved, "game"), t, &t->game, err) ||
	    !load_offers(json_object_get(saved, "offers"), t, err) ||
	    !load_votes(json_object_get(saved, "motions"), t, err))
		return false;
	if (t->undoer >= t->roster.count)
		return error_set(err, "it names a seat that it lacks");
	return t->undoer == NO_SEAT ||
	       load_game(json_object_get(saved, "before_last"), t, &t->before_last, err);
}

static bool load_table(const json_t *saved, struct table *t, struct error *err)
{
	if (!load_fields(table_fields, saved, t, err) ||
	    !options_load(json_object_get(saved, "options"), &t->options, err) ||
	    !load_roster(json_object_get(saved, "seats"), t, err) ||
	    !load_fair_chance(json_object_get(saved, "chance"), t, err))
		return false;
	if ((t->phase == PHASE_LOBBY) == table_has_game(t))
		return error_set(err, "its phase does not fit its record");
	return t->phase == PHASE_LOBBY || load_play(saved, t, err);
}

bool table_load(const char *saved, struct table *out, struct error *err)
{
	json_error_t problem;
	json_t *json = json_loads(saved, 0, &problem);

	if (!json)
		return error_set(err, "it is not JSON (at byte %d)", problem.position);
	memset(out, 0, sizeof *out);
	bool loaded = load_table(json, out, err);

	json_decref(json);
	return loaded;
}
