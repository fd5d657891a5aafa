/* A table as JSON with named fields. One that is missing reads as zero, so fields can be added. */
#include <stddef.h>
#include <string.h>

#include "base/array.h"
#include "daemon/table/scene_save.h"
#include "daemon/table/table.h"
#include "engine/save.h"

struct field {
	const char *name;
	enum { FIELD_INT, FIELD_TIME, FIELD_FLAG, FIELD_TEXT, FIELD_WORD } type;
	size_t offset;
	int least, most; /* of an int; the last index of `words`; the size of a text */
	const char *const *words;
};

#define AT(type, member) offsetof(struct type, member)
#define INT_FIELD(type, member, least, most) \
	{ \
#member, FIELD_INT, AT(type, member), least, most \
	}
#define TIME_FIELD(type, member) \
	{ \
#member, FIELD_TIME, AT(type, member) \
	}
#define FLAG_FIELD(type, member) \
	{ \
#member, FIELD_FLAG, AT(type, member) \
	}
#define TEXT_FIELD(type, member, size) \
	{ \
#member, FIELD_TEXT, AT(type, member), 0, size \
	}
#define WORD_FIELD(type, member, words) \
	{ \
#member, FIELD_WORD, AT(type, member), 0, COUNT_OF(words) - 1, words \
	}

enum { MANY = 1 << 30, ALL_SEATS = (1 << MAX_SEATS) - 1 };

static const char *const phases[] = { "lobby", "playing", "won", "abandoned" };
static const char *const clocks[] = { "stopped", "running", "reminded", "run_out" };
static const char *const presences[] = { "present", "away", "kicked" };
static const char *const motions[] = { "none", "abandon", "kick", "sub" };

static const struct field table_fields[] = {
	TEXT_FIELD(table, channel_name, NAME_BYTES),
	TEXT_FIELD(table, thread, ID_BYTES),
	WORD_FIELD(table, phase, phases),
	INT_FIELD(table, lines, 0, MANY),
	INT_FIELD(table, stamp, 0, MANY),
	INT_FIELD(table, undoer, NO_SEAT, MAX_SEATS - 1),
	FLAG_FIELD(table, board_changed),
	FLAG_FIELD(table, paused),
	FLAG_FIELD(table, asleep),
	WORD_FIELD(table, clock, clocks),
	INT_FIELD(table, unanswered, 0, MANY),
	TIME_FIELD(table, blind_before),
	{ "last_offer", FIELD_INT, AT(table, offers.last_number), 0, MANY },
	{ NULL },
};

static const struct field seat_fields[] = {
	TEXT_FIELD(seat, user, ID_BYTES),
	TEXT_FIELD(seat, name, NAME_BYTES),
	WORD_FIELD(seat, colour, colour_names),
	WORD_FIELD(seat, presence, presences),
	WORD_FIELD(seat, level, level_names),
	INT_FIELD(seat, misses, 0, MANY),
	INT_FIELD(seat, last_turn_line, 0, MANY),
	INT_FIELD(seat, habits, 0, MANY),
	{ NULL },
};

static const struct field offer_fields[] = {
	INT_FIELD(offer, number, 1, MANY),
	INT_FIELD(offer, from, 0, MAX_SEATS - 1),
	INT_FIELD(offer, to, NO_SEAT, MAX_SEATS - 1),
	INT_FIELD(offer, takers, 0, ALL_SEATS),
	INT_FIELD(offer, refusers, 0, ALL_SEATS),
	TIME_FIELD(offer, changed_at),
	{ NULL },
};

static const struct field motion_fields[] = {
	WORD_FIELD(motion, type, motions),
	INT_FIELD(motion, seat, NO_SEAT, MAX_SEATS - 1),
	TEXT_FIELD(motion, user, ID_BYTES),
	TEXT_FIELD(motion, name, NAME_BYTES),
	INT_FIELD(motion, ayes, 0, ALL_SEATS),
	INT_FIELD(motion, turn_number, 0, MANY),
	{ NULL },
};

/* NULL where the value is zero. */
static json_t *save_field(const struct field *f, const void *at)
{
	switch (f->type) {
	case FIELD_INT:
		return *(const int *)at ? json_integer(*(const int *)at) : NULL;
	case FIELD_TIME:
		return *(const int64_t *)at ? json_integer(*(const int64_t *)at) : NULL;
	case FIELD_FLAG:
		return *(const bool *)at ? json_true() : NULL;
	case FIELD_TEXT:
		return *(const char *)at ? json_string(at) : NULL;
	case FIELD_WORD:
		return json_string(f->words[*(const int *)at]);
	}
	return NULL;
}

static json_t *save_fields(const struct field *fields, const void *object)
{
	json_t *saved = json_object();

	for (const struct field *f = fields; f->name; f++) {
		json_t *value = save_field(f, (const char *)object + f->offset);

		if (value)
			json_object_set_new(saved, f->name, value);
	}
	return saved;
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

static json_t *save_offer(const struct ruleset *rules, const struct offer *offer)
{
	json_t *saved = save_fields(offer_fields, offer);

	json_object_set_new(saved, "give", cards_save(rules, &offer->give));
	json_object_set_new(saved, "get", cards_save(rules, &offer->get));
	return saved;
}

static void save_play(const struct table *t, json_t *saved)
{
	json_t *rolls = json_array(), *offers = json_array();

	for (int sum = 2; sum <= 12; sum++)
		json_array_append_new(rolls, json_integer(t->rolls[sum]));
	for (int i = 0; i < t->offers.count; i++)
		json_array_append_new(offers, save_offer(t->game.rules, &t->offers.open[i]));
	json_object_set_new(saved, "game", game_save(&t->game));
	json_object_set_new(saved, "rolls", rolls);
	json_object_set_new(saved, "offers", offers);
	json_object_set_new(saved, "recent", places_save(&t->recent));
	if (t->motion.type != MOTION_NONE)
		json_object_set_new(saved, "motion", save_fields(motion_fields, &t->motion));
	if (t->undoer != NO_SEAT)
		json_object_set_new(saved, "before_last", game_save(&t->before_last));
}

char *table_save(const struct table *t)
{
	json_t *saved = save_fields(table_fields, t), *seats = json_array();

	for (int seat = 0; seat < t->roster.count; seat++)
		json_array_append_new(seats, save_fields(seat_fields, &t->roster.seats[seat]));
	json_object_set_new(saved, "seats", seats);
	json_object_set_new(saved, "options", options_save(&t->options));
	json_object_set_new(saved, "chance",
	                    json_pack("{ss ss si}", "seed", dealer_seed(&t->dealer).text, "salt",
	                              t->dealer.salt, "draws", t->dealer.draws));
	if (table_has_game(t))
		save_play(t, saved);
	char *text = json_dumps(saved, JSON_COMPACT);

	json_decref(saved);
	return text;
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

static bool load_dealer(json_t *saved, struct table *t, struct error *err)
{
	const char *seed, *salt;
	int draws;

	if (json_unpack(saved, "{ss ss si}", "seed", &seed, "salt", &salt, "draws", &draws) ||
	    draws < 0 || draws > MANY || !dealer_restore(&t->dealer, seed, salt, draws))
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
	    !load_fields(motion_fields, json_object_get(saved, "motion"), &t->motion, err))
		return false;
	if (t->motion.seat >= t->roster.count || t->undoer >= t->roster.count)
		return error_set(err, "it names a seat that it lacks");
	return t->undoer == NO_SEAT ||
	       load_game(json_object_get(saved, "before_last"), t, &t->before_last, err);
}

static bool load_table(const json_t *saved, struct table *t, struct error *err)
{
	if (!load_fields(table_fields, saved, t, err) ||
	    !options_load(json_object_get(saved, "options"), &t->options, err) ||
	    !load_roster(json_object_get(saved, "seats"), t, err) ||
	    !load_dealer(json_object_get(saved, "chance"), t, err))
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
