#include "engine/options.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "engine/map.h"
#include "engine/option_types.h"

#define VALUE(its_type, member) .type = &(its_type), .offset = offsetof(struct options, member)

static const struct options defaults = {
	.deals = true, .hand_limit = 7, .undo = true, .bots = true, .rated = true, .prefix = "!"
};

/* The options that games add stand between these two lists. */
static const struct option rule_options[] = {
	{
		.name = "rules",
		VALUE(option_rules, rules),
	},
	{
		.name = "map",
		VALUE(option_map, map),
	},
	{
		.name = "points",
		VALUE(option_points, points),
	},
	{
		.name = "trading",
		.choices = CHOICES("any", "before-build", "around-build"),
		VALUE(option_choice, trading),
	},
	{
		.name = "before-roll",
		.choices = CHOICES("any", "knight"),
		VALUE(option_choice, before_roll),
	},
	{
		.name = "deals",
		.choices = CHOICES("on", "off"),
		VALUE(option_switch, deals),
	},
	{
		.name = "extra-turn",
		.choices = CHOICES("special", "paired"),
		VALUE(option_choice, extra_turn),
	},
	{
		.name = "gifts",
		.choices = CHOICES("off", "on"),
		VALUE(option_switch, gifts),
	},
	{
		.name = "hand-limit",
		VALUE(option_hand_limit, hand_limit),
	},
	{
		.name = "board",
		.choices = CHOICES("random", "spiral", "beginner"),
		.not_on_maps = true,
		.keeps_rating = true,
		VALUE(option_choice, board),
	},
	{
		.name = "reds",
		.choices = CHOICES("apart", "anywhere"),
		.keeps_rating = true,
		VALUE(option_choice, reds),
	},
	{
		.name = "harbors",
		.choices = CHOICES("shuffled", "fixed"),
		.not_on_maps = true,
		.keeps_rating = true,
		VALUE(option_choice, harbors),
	},
	{
		.name = "draft",
		.choices = CHOICES("players", "auto"),
		.keeps_rating = true,
		VALUE(option_choice, draft),
	},
	{
		.name = "order",
		.choices = CHOICES("roll", "joined"),
		.keeps_rating = true,
		VALUE(option_choice, order),
	},
	{
		.name = "robber",
		.choices = CHOICES("normal", "friendly"),
		VALUE(option_choice, robber),
	},
	{
		.name = "dice",
		.choices = CHOICES("random", "deck"),
		.keeps_rating = true,
		VALUE(option_choice, dice),
	},
};

static const struct option table_options[] = {
	{
		.name = "hands",
		.choices = CHOICES("secret", "open"),
		.table_only = true,
		VALUE(option_choice, hands),
	},
	{
		.name = "timer",
		.table_only = true,
		VALUE(option_duration, timer),
	},
	{
		.name = "timeout",
		.choices = CHOICES("play", "remind"),
		.table_only = true,
		VALUE(option_choice, timeout),
	},
	{
		.name = "undo",
		.choices = CHOICES("on", "off"),
		.table_only = true,
		VALUE(option_switch, undo),
	},
	{
		.name = "threads",
		.choices = CHOICES("busy", "always", "off"),
		.table_only = true,
		VALUE(option_choice, threads),
	},
	{
		.name = "talk",
		.choices = CHOICES("off", "on"),
		.table_only = true,
		VALUE(option_switch, talk),
	},
	{
		.name = "players",
		.table_only = true,
		VALUE(option_players, players),
	},
	{
		.name = "bots",
		.choices = CHOICES("on", "off"),
		.table_only = true,
		VALUE(option_switch, bots),
	},
	{
		.name = "rated",
		.choices = CHOICES("on", "off"),
		.table_only = true,
		VALUE(option_switch, rated),
	},
	{
		.name = "ladder",
		.table_only = true,
		VALUE(option_ladder, ladder),
	},
	{
		.name = "captions",
		.choices = CHOICES("usual", "on", "off"),
		.table_only = true,
		VALUE(option_choice, captions),
	},
	{
		.name = "prefix",
		.table_only = true,
		VALUE(option_prefix, prefix),
	},
};

_Static_assert(COUNT_OF(rule_options) + MAX_OWN_OPTIONS + COUNT_OF(table_options) <= MAX_OPTIONS,
               "raise MAX_OPTIONS");

const struct option *option_at(const struct options *o, int index)
{
	if (index < COUNT_OF(rule_options))
		return &rule_options[index];
	index -= COUNT_OF(rule_options);
	for (const struct ruleset *const *game = o->games; *game; game++) {
		for (const struct option *const *own = (*game)->own_options; own && *own; own++) {
			if (index-- == 0)
				return *own;
		}
	}
	return index < COUNT_OF(table_options) ? &table_options[index] : NULL;
}

int option_index(const struct options *o, const struct option *option)
{
	int index = option->table_only ? COUNT_OF(rule_options) : 0;

	for (; option_at(o, index) != option; index++)
		assert(index < MAX_OPTIONS);
	return index;
}

static size_t offset_of(const struct options *o, const struct option *option)
{
	if (option->offset)
		return option->offset;
	int slot = option_index(o, option) - COUNT_OF(rule_options);

	assert(slot < MAX_OWN_OPTIONS);
	return offsetof(struct options, own) + slot * sizeof o->own[0];
}

int option_number(const struct options *o, const struct option *option)
{
	return *(const int *)((const char *)o + offset_of(o, option));
}

const char *option_choice_at(const struct options *o, const struct option *option, int index)
{
	if (option->type == &option_rules)
		return o->games[index] ? o->games[index]->name : NULL;
	return option->choices ? option->choices[index] : NULL;
}

static bool is_points(const struct option *option)
{
	return option->type == &option_points;
}

struct options options_default(const struct ruleset *const *games)
{
	struct options o = defaults;

	o.games = games;
	o.rules = games[0];
	return o;
}

const struct ruleset *options_ruleset(const struct options *o)
{
	return o->map[0] && o->rules->on_maps ? o->rules->on_maps : o->rules;
}

const char *options_map(const struct options *o)
{
	return o->map[0] && (o->rules->maps || o->rules->maps_of) ? o->map : o->rules->usual_map;
}

const struct option *option_find(const struct options *o, const char *name)
{
	const struct option *option = option_at(o, 0);

	for (int next = 1; option && !same_option_word(name, option->name); next++)
		option = option_at(o, next);
	return option;
}

bool option_set(struct options *o, const struct option *option, const char *text, struct error *err)
{
	char value[OPTION_TEXT], allowed[OPTION_VALUES_TEXT];
	size_t length;

	while (isspace((unsigned char)*text))
		text++;
	length = strlen(text);
	while (length > 0 && isspace((unsigned char)text[length - 1]))
		length--;
	if (length < sizeof value) {
		snprintf(value, sizeof value, "%.*s", (int)length, text);
		if (option->type->read(option, o, value, (char *)o + offset_of(o, option)))
			return true;
	}
	option->type->describe(option, o, allowed);
	return error_set(err, "%s cannot be \"%.40s\"; it takes %s", option->name, text, allowed);
}

const char *option_format(const struct options *o, const struct option *option,
                          char out[OPTION_TEXT])
{
	option->type->write(option, o, out);
	return out;
}

bool option_is_same(const struct options *one, const struct options *other,
                    const struct option *option)
{
	char first[OPTION_TEXT], second[OPTION_TEXT];

	return strcmp(option_format(one, option, first), option_format(other, option, second)) == 0;
}

bool option_is_default(const struct options *o, const struct option *option)
{
	if (is_points(option) && o->points == options_ruleset(o)->points && !options_map(o))
		return true;
	if (option->type == &option_rules)
		return o->rules == o->games[0];
	size_t offset = offset_of(o, option);

	return memcmp((const char *)o + offset, (const char *)&defaults + offset,
	              option->type->size) == 0;
}

bool option_is_variant(const struct option *option)
{
	return !option->table_only && option->type != &option_rules;
}

static bool is_map_of_another_game(const struct options *o)
{
	for (const struct ruleset *const *rules = o->games; *rules; rules++) {
		if (map_built_in(*rules, o->map, NULL))
			return !map_built_in(o->rules, o->map, NULL);
	}
	return false;
}

static bool has_unfit_value(const struct options *o, const struct option *option)
{
	char value[OPTION_TEXT], setting[2 * OPTION_TEXT];

	snprintf(setting, sizeof setting, "%s=%s", option->name, option_format(o, option, value));
	for (const char *const *unfit = o->rules->unfit_values; unfit && *unfit; unfit++) {
		if (strcmp(*unfit, setting) == 0)
			return true;
	}
	return false;
}

bool option_fits(const struct options *o, const struct option *option)
{
	const struct ruleset *rules = options_ruleset(o);

	if (option->type == &option_players && o->players)
		return o->players >= rules->min_players && o->players <= rules->max_players;
	if (!option_is_variant(option) || option_is_default(o, option))
		return true;
	if (is_points(option) && (o->points < rules->min_points || o->points > rules->max_points))
		return false;
	if (option->type == &option_map ? is_map_of_another_game(o)
	                                : option->not_on_maps && options_map(o))
		return false;
	for (const char *const *name = rules->options; *name; name++) {
		if (strcmp(*name, option->name) == 0)
			return !has_unfit_value(o, option);
	}
	return false;
}

void option_copy(struct options *o, const struct option *option, const struct options *from)
{
	size_t offset = offset_of(o, option);

	memcpy((char *)o + offset, (const char *)from + offset, option->type->size);
}

void options_drop_unfit(struct options *o)
{
	FOR_EACH_OPTION(option, o) {
		if (!option_fits(o, option))
			option_copy(o, option, &defaults);
	}
}
