/*
 * A table as JSON with named fields. One that is missing reads as zero, so fields can be added.
 * Every string here is stored in databases, and must never change.
 */
#include <string.h>

#include "base/array.h"
#include "daemon/table/offers_save.h"
#include "daemon/table/scene_save.h"
#include "daemon/table/table.h"
#include "engine/json/fields.h"
#include "engine/json/save.h"

enum { MANY = 1 << 30, ALL_SEATS = (1 << MAX_SEATS) - 1 };

static const char *const phases[] = { "lobby", "playing", "won", "abandoned", "shelved" };
static const char *const clocks[] = { "stopped", "running", "reminded", "run_out", "held" };
static const char *const countings[] = { "rated", "unrated", "not" };
static const char *const presences[] = { "present", "away", "kicked" };
static const char *const memberships[] = { "in_channel", "left", "left_while_playing" };

static const struct field table_fields[] = {
	{ "channel_name", FIELD_TEXT, AT(struct table, channel_name) },
	{ "thread", FIELD_TEXT, AT(struct table, thread) },
	{ "phase", FIELD_CHOICE, FIELD_WRITTEN, AT(struct table, phase), NAMED(phases) },
	{ "tutorial", FIELD_FLAG, AT(struct table, tutorial.on) },
	{ "lessons", FIELD_TEXT, AT(struct table, tutorial.given) },
	{ "lines", FIELD_NUMBER, AT(struct table, lines), .max = MANY },
	{ "stamp", FIELD_NUMBER, AT(struct table, stamp), .max = MANY },
	{ "undoer", FIELD_NUMBER, AT(struct table, undoer), .min = NO_SEAT, .max = MAX_SEATS - 1 },
	{ "board_changed", FIELD_FLAG, AT(struct table, board_changed) },
	{ "paused", FIELD_FLAG, AT(struct table, paused) },
	{ "counting", FIELD_CHOICE, AT(struct table, counting), NAMED(countings) },
	{ "hosted", FIELD_FLAG, AT(struct table, hosted) },
	{ "in_tournament", FIELD_FLAG, AT(struct table, in_tournament) },
	{ "paused_by_host", FIELD_FLAG, AT(struct table, paused_by_host) },
	{ "asleep", FIELD_FLAG, AT(struct table, asleep) },
	{ "clock", FIELD_CHOICE, FIELD_WRITTEN, AT(struct table, clock), NAMED(clocks) },
	{ "move_undone", FIELD_FLAG, AT(struct table, move_undone) },
	{ "used_before_move_ms", FIELD_TIME, AT(struct table, used_before_move_ms) },
	{ "extra_time_ms", FIELD_TIME, AT(struct table, extra_time_ms) },
	{ "pass", FIELD_FLAG, AT(struct table, pass.is_set) },
	{ "pass_has_clock", FIELD_FLAG, AT(struct table, pass.has_clock) },
	{ "pass_lag_ms", FIELD_TIME, AT(struct table, pass.lag_ms) },
	{ "pass_clock_lag_ms", FIELD_TIME, AT(struct table, pass.clock_lag_ms) },
	{ "unanswered", FIELD_NUMBER, AT(struct table, unanswered), .max = MANY },
	{ "blind_before", FIELD_TIME, AT(struct table, blind_before) },
	{ "last_offer", FIELD_NUMBER, AT(struct table, offers.last_number), .max = MANY },
	{ "moved_at", FIELD_TIME, AT(struct table, moved_at) },
	{ "most_lines", FIELD_NUMBER, AT(struct table, most_lines), .max = MANY },
	{ "taken_up_at", FIELD_TIME, AT(struct table, taken_up_at) },
	{ "started_by_guest", FIELD_FLAG, AT(struct table, started_by_guest) },
	{ "follows_prefix", FIELD_FLAG, AT(struct table, follows_prefix) },
	{ "unreachable", FIELD_FLAG, AT(struct table, unreachable) },
	{ "hold_seat", FIELD_NUMBER, AT(struct table, hold.seat), .max = MAX_SEATS - 1 },
	{ "hold_since", FIELD_TIME, AT(struct table, hold.since) },
	{ "hold_until", FIELD_TIME, AT(struct table, hold.until) },
	{ "held_until", FIELD_TIME, AT(struct table, held_until) },
	{ "nudged_at", FIELD_TIME, AT(struct table, nudged_at) },
	{ "nudges", FIELD_NUMBER, AT(struct table, nudges), .max = MANY },
	{ "barred_user", FIELD_TEXT, AT(struct table, barred_user) },
	{ "hands_shown", FIELD_NUMBER, AT(struct table, offers.hands_shown), .max = ALL_SEATS },
	{ "warned_up_to", FIELD_NUMBER, AT(struct table, offers.warned_up_to), .max = MANY },
	{ NULL },
};

static const struct field pick_fields[] = {
	{ "corner", FIELD_NUMBER, AT(struct queued_pick, corner), .max = MAX_CORNERS },
	{ "toward", FIELD_NUMBER, AT(struct queued_pick, toward), .max = MAX_CORNERS },
	{ NULL },
};

static const struct field seat_fields[] = {
	{ "user", FIELD_TEXT, AT(struct seat, user) },
	{ "name", FIELD_TEXT, AT(struct seat, name) },
	{ "colour", FIELD_CHOICE, FIELD_WRITTEN, AT(struct seat, colour), NAMED(colour_names) },
	{ "presence", FIELD_CHOICE, FIELD_WRITTEN, AT(struct seat, presence), NAMED(presences) },
	{ "level", FIELD_CHOICE, FIELD_WRITTEN, AT(struct seat, level), NAMED(level_names) },
	{ "misses", FIELD_NUMBER, AT(struct seat, misses), .max = MANY },
	{ "missed_turn", FIELD_NUMBER, AT(struct seat, missed_turn), .max = MANY },
	{ "used_ms", FIELD_TIME, AT(struct seat, used_ms) },
	{ "prompted", FIELD_FLAG, AT(struct seat, prompted) },
	{ "last_turn_line", FIELD_NUMBER, AT(struct seat, last_turn_line), .max = MANY },
	{ "asked_to_act", FIELD_NUMBER, AT(struct seat, asked[ROUTINE_ACT]), .max = MANY },
	{ "asked_to_discard", FIELD_NUMBER, AT(struct seat, asked[ROUTINE_DISCARD]), .max = MANY },
	{ "asked_to_rob", FIELD_NUMBER, AT(struct seat, asked[ROUTINE_ROBBER]), .max = MANY },
	{ "asked_to_build", FIELD_NUMBER, AT(struct seat, asked[ROUTINE_SPECIAL]), .max = MANY },
	{ "asked_by_game", FIELD_NUMBER, AT(struct seat, asked[ROUTINE_OWN]), .max = MANY },
	{ "warned", FIELD_NUMBER, AT(struct seat, warned), .max = MANY },
	{ "point_cards", FIELD_NUMBER, AT(struct seat, point_cards), .max = MANY },
	{ "habits", FIELD_NUMBER, AT(struct seat, orders), .max = MANY },
	{ "membership", FIELD_CHOICE, AT(struct seat, membership), NAMED(memberships) },
	{ "opened_table", FIELD_FLAG, AT(struct seat, opened_table) },
	{ "unasked", FIELD_FLAG, AT(struct seat, unasked) },
	{ "yet_to_move", FIELD_FLAG, AT(struct seat, yet_to_move) },
	{ "yet_to_build", FIELD_FLAG, AT(struct seat, yet_to_build) },
	{ "resigned", FIELD_FLAG, AT(struct seat, resigned) },
	{ "uses_buttons", FIELD_FLAG, AT(struct seat, uses_buttons) },
	{ "handed_over", FIELD_FLAG, AT(struct seat, handed_over) },
	{ "queue", FIELD_GROUP, LIST_AT(struct seat, queue.picks), .fields = pick_fields },
	{ "moved_at", FIELD_TIME, AT(struct seat, moved_at) },
	{ "held_ms", FIELD_TIME, AT(struct seat, held_ms) },
	{ "first_user", FIELD_TEXT, AT(struct seat, first_user) },
	{ "first_name", FIELD_TEXT, AT(struct seat, first_name) },
	{ NULL },
};

static const struct field offer_fields[] = {
	{ "number", FIELD_NUMBER, AT(struct offer, number), .min = 1, .max = MANY },
	{ "from", FIELD_NUMBER, AT(struct offer, from), .max = MAX_SEATS - 1 },
	{ "to", FIELD_NUMBER, AT(struct offer, to), .min = NO_SEAT, .max = MAX_SEATS - 1 },
	{ "takers", FIELD_NUMBER, AT(struct offer, takers), .max = ALL_SEATS },
	{ "refusers", FIELD_NUMBER, AT(struct offer, refusers), .max = ALL_SEATS },
	{ "changed_at", FIELD_TIME, AT(struct offer, changed_at) },
	{ "answers", FIELD_NUMBER, AT(struct offer, answers), .max = MANY },
	{ "answerers", FIELD_NUMBER, AT(struct offer, answerers), .max = ALL_SEATS },
	{ "loose", FIELD_FLAG, AT(struct offer, loose) },
	{ "shown_at", FIELD_TIME, AT(struct offer, shown_at) },
	{ NULL },
};

static const struct field vote_fields[] = {
	{ "type", FIELD_CHOICE, FIELD_WRITTEN, AT(struct vote, type), NAMED(vote_type_names) },
	{ "seat", FIELD_NUMBER, AT(struct vote, seat), .min = NO_SEAT, .max = MAX_SEATS - 1 },
	{ "user", FIELD_TEXT, AT(struct vote, user) },
	{ "name", FIELD_TEXT, AT(struct vote, name) },
	{ "ayes", FIELD_NUMBER, AT(struct vote, in_favour), .max = ALL_SEATS },
	{ "turn_number", FIELD_NUMBER, AT(struct vote, turn_number), .max = MANY },
	{ "seconds", FIELD_NUMBER, AT(struct vote, seconds), .max = MANY },
	{ "opened_at", FIELD_TIME, AT(struct vote, opened_at) },
	{ NULL },
};

/* Begins an object with those fields, which the caller ends. */
static void save_fields(struct json_writer *w, const struct table *t, const struct field *fields,
                        const void *object)
{
	jw_object(w, NULL);
	fields_write(w, &(struct field_context){ t->options.rules }, fields, object);
}

static bool load_fields(const struct table *t, const struct field *fields, const json_t *saved,
                        void *object, struct error *err)
{
	return fields_read(&(struct field_context){ t->options.rules }, fields, saved, object, err);
}

static void save_offers(struct json_writer *w, const struct table *t)
{
	jw_list(w, "offers");
	for (const struct offer *o = t->offers.open; o < t->offers.open + t->offers.count; o++) {
		save_fields(w, t, offer_fields, o);
		terms_save(w, t->game.rules, &o->terms);
		jw_end_object(w);
	}
	jw_end_list(w);
	speakers_save(w, &t->offers);
}

static void save_votes(struct json_writer *w, const struct table *t)
{
	const struct votes *all = &t->votes;

	jw_list(w, "motions");
	for (const struct vote *m = all->open; m < all->open + all->count; m++) {
		save_fields(w, t, vote_fields, m);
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
	if (t->undoer != NO_SEAT)
		game_save(w, "before_last", &t->before_last);
}

static void save_roster(struct json_writer *w, const struct table *t)
{
	const struct roster *roster = &t->roster;

	jw_list(w, "seats");
	for (int seat = 0; seat < roster->count; seat++) {
		save_fields(w, t, seat_fields, &roster->seats[seat]);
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

	save_fields(&w, t, table_fields, t);
	save_roster(&w, t);
	options_save(&w, &t->options);
	save_fair_chance(&w, &t->chance);
	save_votes(&w, t);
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

		if (!load_fields(t, seat_fields, json_array_get(seats, i), seat, err))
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

		if (!load_fields(t, offer_fields, saved, &offer, err) ||
		    !terms_load(t->game.rules, saved, &offer.terms, err))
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

	if (!load_fields(t, vote_fields, saved, &m, err))
		return false;
	if (m.seat >= t->roster.count ||
	    (m.seat != NO_SEAT) != (m.type == VOTE_KICK || m.type == VOTE_SUB))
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
	if (!game_load(t->options.games, saved, out, err))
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
	speakers_load(saved, &t->offers);
	places_load(json_object_get(saved, "recent"), &t->recent);
	if (!load_game(json_object_get(saved, "game"), t, &t->game, err) ||
	    !load_offers(json_object_get(saved, "offers"), t, err))
		return false;
	if (t->undoer >= t->roster.count)
		return error_set(err, "it names a seat that it lacks");
	return t->undoer == NO_SEAT ||
	       load_game(json_object_get(saved, "before_last"), t, &t->before_last, err);
}

static bool load_table(const struct ruleset *const *games, const json_t *saved, struct table *t,
                       struct error *err)
{
	if (!load_fields(t, table_fields, saved, t, err) ||
	    !options_load(games, json_object_get(saved, "options"), &t->options, err) ||
	    !load_roster(json_object_get(saved, "seats"), t, err) ||
	    !load_votes(json_object_get(saved, "motions"), t, err) ||
	    !load_fair_chance(json_object_get(saved, "chance"), t, err))
		return false;
	if ((t->phase == PHASE_LOBBY) == table_has_game(t))
		return error_set(err, "its phase does not fit its record");
	return t->phase == PHASE_LOBBY || load_play(saved, t, err);
}

bool table_load(const struct ruleset *const *games, const char *saved, struct table *out,
                struct error *err)
{
	json_error_t problem;
	json_t *json = json_loads(saved, 0, &problem);

	if (!json)
		return error_set(err, "it is not JSON (at byte %d)", problem.position);
	memset(out, 0, sizeof *out);
	bool loaded = load_table(games, json, out, err);

	json_decref(json);
	return loaded;
}
