/* `!new` and `!rematch`: opening a lobby, and choosing its rules. */
#include <string.h>

#include "daemon/commands/options.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/dead_end.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/channel.h"
#include "daemon/play/opening.h"

static bool channel_is_free(struct sitting *s)
{
	if (!s->line->channel)
		return refuse(s, "need.channel");
	if (table_is_open(s->table))
		return refuse(s, s->table->phase == PHASE_LOBBY ? "new.lobby_open"
		                                                : "new.game_running");
	return may_take_a_seat(s);
}

static void tell_new_table(struct sitting *s)
{
	const struct voice *v = &s->voice;
	struct list *rules = house_rules(v, &s->table->options);

	say_line(v, s->public, "new.opened", SENDER(s, "player"),
	         TEXT("game", noun(v, "game", v->rules->name)));
	if (list_length(rules) > 0)
		announce(s, "start.house_rules", PHRASE("rules", list_commas(rules)));
	warn_of_dead_end(v, s->public, &s->table->options);
	say_line(v, s->public, "new.commitment",
	         TEXT("hash", dealer_commitment(&s->table->dealer).text));
	s->table->stamp++;
}

/* What was asked for in so many words, as opposed to through a preset or a setting. */
struct wishes {
	struct settings settings;
	bool named[OPTION_COUNT];
};

/* An option that is named beats a preset, whichever comes first. */
static bool wish_for_preset(struct sitting *s, struct wishes *w, const char *name)
{
	struct settings before = w->settings;
	char value[OPTION_TEXT];

	if (!apply_preset(s, &w->settings, name, FROM_NEW))
		return false;
	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		if (w->named[o - option_table])
			apply_option(s, &w->settings, o, option_format(&before.options, o, value),
			             FROM_NEW);
	}
	return true;
}

static bool wish_for(struct sitting *s, struct wishes *w, const char *name, const char *value)
{
	const struct option *option;
	char was[OPTION_TEXT], now[OPTION_TEXT];

	if (g_str_equal(name, "preset"))
		return wish_for_preset(s, w, value);
	if (!read_option(s, name, &option))
		return false;
	option_format(&w->settings.options, option, was);
	if (!apply_option(s, &w->settings, option, value, FROM_NEW))
		return false;
	option_format(&w->settings.options, option, now);
	if (w->named[option - option_table] && !g_str_equal(was, now))
		return refuse(s, "new.named_twice", TEXT("option", option->name),
		              QUOTED("one", was), QUOTED("other", now));
	w->named[option - option_table] = true;
	return true;
}

static bool wish_by_word(struct sitting *s, struct wishes *w, const char *word)
{
	struct list *known = list_new(&s->voice);

	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		if (g_str_equal(word, (*rules)->name))
			return wish_for(s, w, "rules", word);
		list_add(known, "option.word", TEXT("word", (*rules)->name));
	}
	if (config_preset(s->venue->config, word))
		return wish_for(s, w, "preset", word);
	if (word_among(word, voice_find(&s->voice, "words.around_games")))
		return true;
	if (option_find(word))
		return refuse(s, "option.needs_value", TEXT("option", option_find(word)->name));
	return refuse(s, "new.unknown_word", QUOTED("word", word), PHRASE("games", list_and(known)),
	              PHRASE("presets", list_and(preset_names(s))));
}

/* Reads the next word, and the value if it is an option's name. Both are the sitting's. */
static const char *next_argument(struct sitting *s, const char **args, const char **value)
{
	*args += strspn(*args, " ,");
	size_t length = strcspn(*args, " ,=:");
	char *word = keep(&s->voice, g_strndup(*args, length));

	*args += length + strspn(*args + length, " ");
	*value = NULL;
	bool has_sign = **args == '=' || **args == ':';

	if (has_sign || (**args && **args != ',' && option_find(word))) {
		*args += has_sign + strspn(*args + has_sign, " ");
		length = **args ? 1 + strcspn(*args + 1, " ,") : 0;
		*value = keep(&s->voice, g_strndup(*args, length));
		*args += length;
	}
	return without_full_stop(word);
}

static bool read_wishes(struct sitting *s, const char *args, struct wishes *w)
{
	while (*args) {
		const char *value, *word = next_argument(s, &args, &value);

		if (value ? !wish_for(s, w, word, value)
		          : !text_is_blank(word) && !wish_by_word(s, w, word))
			return false;
	}
	return true;
}

static bool wishes_fit(struct sitting *s, const struct wishes *w, struct post *notes)
{
	const struct options *options = &w->settings.options;
	const char *game = noun(&s->voice, "game", options_ruleset(options)->name);
	char value[OPTION_TEXT];

	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		if (!w->named[o - option_table] || option_fits(options, o))
			continue;
		if (o == option_find("points") && options_ruleset(options)->max_points > 0)
			return refuse_value(s, o);
		struct post *pair = phrase(&s->voice, "option.pair", TEXT("option", o->name),
		                           QUOTED("value", option_format(options, o, value)));

		if (w->named[option_find("rules") - option_table])
			return refuse(s, "new.unfit", PHRASE("option", pair), TEXT("game", game));
		say_line(&s->voice, notes, "new.unfit.ignored", PHRASE("option", pair),
		         TEXT("game", game));
	}
	return true;
}

static bool run_new(struct sitting *s, const char *args)
{
	struct wishes wishes = { s->settings };
	struct post *notes = scratch_post(&s->voice);

	if (!channel_is_free(s) || !read_wishes(s, args, &wishes) || !wishes_fit(s, &wishes, notes))
		return false;
	say_post(s->public, notes);
	open_lobby(s, &wishes.settings.options);
	seat_sender(s);
	tell_new_table(s);
	return true;
}

const struct command command_new = {
	.name = "new",
	.usage = "[RULES] [PRESET] [option=value…]",
	.example = "beginner points=8",
	.group = GROUP_STARTING,
	.run = run_new,
};

/* The old game's rules, but for those that the operator has locked since. */
static struct options rematch_options(const struct sitting *s, const struct options *old)
{
	struct options options = *old;
	char value[OPTION_TEXT];
	struct error err;

	for (const struct option *o = option_table; o < option_table + OPTION_COUNT; o++) {
		if (s->settings.locked[o - option_table])
			option_set(&options, o, option_format(&s->settings.options, o, value),
			           &err);
	}
	return options;
}

static void seat_again(struct sitting *s, const struct seat *old)
{
	struct roster *roster = &s->table->roster;
	int seat = NO_SEAT;

	if (roster->count == s->voice.rules->max_players ||
	    roster_find(roster, old->user) != NO_SEAT)
		return;
	if (!old->user[0])
		seat = roster_add_computer(roster, old->level);
	else if (old->presence == PRESENT && has_room_for_a_seat(s, old->user))
		seat = seat_person(s, old->user, old->name);
	if (seat != NO_SEAT)
		roster_give_colour(roster, seat, old->colour);
}

static bool run_rematch(struct sitting *s, const char *args)
{
	if (!channel_is_free(s))
		return false;
	if (!sitting_take_last_game(s))
		return refuse(s, "rematch.no_game");
	struct roster old = s->table->roster;
	struct options options = rematch_options(s, &s->table->options);
	int own = s->seat;

	open_lobby(s, &options);
	seat_sender(s);
	if (own != NO_SEAT)
		roster_give_colour(&s->table->roster, s->seat, old.seats[own].colour);
	for (int after = 0; after < old.count; after++)
		seat_again(s, &old.seats[(own + 1 + after) % old.count]);
	tell_new_table(s);
	return true;
}

const struct command command_rematch = {
	.name = "rematch",
	.group = GROUP_STARTING,
	.run = run_rematch,
};
