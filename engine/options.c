#include "engine/options.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "engine/option_types.h"
#include "engine/ruleset.h"

#define CHOICES(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define VALUE(its_type, member) .type = &(its_type), .offset = offsetof(struct options, member)

static const struct options defaults = { .hand_limit = 7, .undo = true, .prefix = "!" };

const struct option option_table[OPTION_COUNT] = {
	{
		.name = "rules",
		.help = "Which game is played.",
		.choices = ruleset_names,
		VALUE(option_choice, rules),
	},
	{
		.name = "points",
		.help = "Points to win.",
		VALUE(option_points, points),
	},
	{
		.name = "trading",
		.help = "Whether trades may come at any time, only before building, or before and after it.",
		.choices = CHOICES("any", "before-build", "around-build"),
		VALUE(option_choice, trading),
	},
	{
		.name = "before-roll",
		.help = "Which development cards may be played before the roll.",
		.choices = CHOICES("any", "knight"),
		VALUE(option_choice, before_roll),
	},
	{
		.name = "gifts",
		.help = "Whether a deal may have one empty side.",
		.choices = CHOICES("off", "on"),
		VALUE(option_switch, gifts),
	},
	{
		.name = "hand-limit",
		.help = "A hand with more cards than this is halved on a 7.",
		VALUE(option_hand_limit, hand_limit),
	},
	{
		.name = "board",
		.help = "How the board is laid out. Five or six players always get a random one.",
		.choices = CHOICES("random", "spiral", "beginner"),
		VALUE(option_choice, board),
	},
	{
		.name = "reds",
		.help = "Whether 6s and 8s may touch on a random board.",
		.choices = CHOICES("apart", "anywhere"),
		VALUE(option_choice, reds),
	},
	{
		.name = "harbors",
		.help = "Whether the harbors are shuffled or lie as on the printed frame.",
		.choices = CHOICES("shuffled", "fixed"),
		VALUE(option_choice, harbors),
	},
	{
		.name = "draft",
		.help = "Whether players place their starting pieces, or get even ones placed for them.",
		.choices = CHOICES("players", "auto"),
		VALUE(option_choice, draft),
	},
	{
		.name = "order",
		.help = "Whether the dice or the order of joining decide who goes first.",
		.choices = CHOICES("roll", "joined"),
		VALUE(option_choice, order),
	},
	{
		.name = "robber",
		.help = "A friendly robber keeps away from opponents who show 2 points or fewer.",
		.choices = CHOICES("normal", "friendly"),
		VALUE(option_choice, robber),
	},
	{
		.name = "dice",
		.help = "A deck holds the 36 rolls as cards, and is reshuffled when 5 are left.",
		.choices = CHOICES("random", "deck"),
		VALUE(option_choice, dice),
	},
	{
		.name = "priests",
		.help = "Whether Rise of the Inca is played with the High Priests.",
		.choices = CHOICES("off", "on"),
		VALUE(option_switch, priests),
	},
	{
		.name = "hands",
		.help = "Open hands and development cards are public, and need no private messages.",
		.choices = CHOICES("secret", "open"),
		.table_only = true,
		VALUE(option_choice, hands),
	},
	{
		.name = "timer",
		.help = "The time for each decision, with one reminder before it runs out.",
		.table_only = true,
		VALUE(option_duration, timer),
	},
	{
		.name = "timeout",
		.help = "When time runs out, a computer plays the least committing move, or only reminds.",
		.choices = CHOICES("play", "remind"),
		.table_only = true,
		VALUE(option_choice, timeout),
	},
	{
		.name = "undo",
		.help = "Whether a move that revealed nothing may be taken back.",
		.choices = CHOICES("on", "off"),
		.table_only = true,
		VALUE(option_switch, undo),
	},
	{
		.name = "prefix",
		.help = "What a command starts with. A mention of the bot always works too.",
		.table_only = true,
		VALUE(option_prefix, prefix),
	},
};

static const void *value_in(const struct options *o, const struct option *option)
{
	return (const char *)o + option->offset;
}

static bool is_points(const struct option *option)
{
	return option->type == &option_points;
}

struct options options_default(void)
{
	return defaults;
}

const struct ruleset *options_ruleset(const struct options *o)
{
	return rulesets[o->rules];
}

const struct option *option_find(const char *name)
{
	for (int i = 0; i < OPTION_COUNT; i++) {
		if (same_option_word(name, option_table[i].name))
			return &option_table[i];
	}
	return NULL;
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
		if (option->type->read(option, value, (char *)o + option->offset))
			return true;
	}
	return error_set(err, "%s cannot be \"%.40s\"; it takes %s", option->name, text,
	                 option_values(option, allowed));
}

const char *option_format(const struct options *o, const struct option *option,
                          char out[OPTION_TEXT])
{
	option->type->write(option, o, out);
	return out;
}

const char *option_values(const struct option *option, char out[128])
{
	option->type->describe(option, out);
	return out;
}

bool option_is_default(const struct options *o, const struct option *option)
{
	if (is_points(option) && o->points == options_ruleset(o)->points)
		return true;
	return memcmp(value_in(o, option), value_in(&defaults, option), option->type->size) == 0;
}

bool option_is_variant(const struct option *option)
{
	return !option->table_only && option->choices != ruleset_names;
}

bool option_fits(const struct options *o, const struct option *option)
{
	const struct ruleset *rules = options_ruleset(o);

	if (!option_is_variant(option) || option_is_default(o, option))
		return true;
	if (is_points(option) && (o->points < rules->min_points || o->points > rules->max_points))
		return false;
	for (const char *const *name = rules->options; *name; name++) {
		if (strcmp(*name, option->name) == 0)
			return true;
	}
	return false;
}

void options_drop_unfit(struct options *o)
{
	for (const struct option *option = option_table; option < option_table + OPTION_COUNT;
	     option++) {
		if (!option_fits(o, option))
			memcpy((char *)o + option->offset, value_in(&defaults, option),
			       option->type->size);
	}
}
