/* `!priest`, and a command for the use of each priest but the Sea, which is in swaps.c. */
#include "daemon/games/inca/commands.h"
#include "daemon/parse/cards.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/play.h"
#include "engine/games/inca/inca.h"

void tell_priests_left(const struct voice *v, struct post *post, int seat)
{
	for (int priest = 0; priest < PRIESTS; priest++) {
		if (!v->view->known.own.inca.priest_taken[priest])
			say_line(v, post, "priest.offered",
			         TEXT("priest", noun(v, "priest", priest_names[priest])),
			         PHRASE("use", phrase(v, key_of(v, "use", priest_names[priest]))));
	}
}

static bool run_priest(struct sitting *s, const char *args)
{
	struct move m = move_of(&move_priest, s->seat);
	unsigned named =
		match_names(&s->voice, token_next_solid(&args).text, priest_names, PRIESTS);

	if (!is_time_for(s, m.rule))
		return false;
	skip_words(&args, s->command->fillers);
	if (__builtin_popcount(named) != 1 || !text_is_blank(args)) {
		refuse_usage(s);
		tell_priests_left(&s->voice, s->refusal, s->seat);
		return false;
	}
	m.own.inca.priest = g_bit_nth_lsf(named, -1);
	return play(s, m);
}

static const char *spell_priest(const struct voice *v, const struct move *m)
{
	return priest_names[m->own.inca.priest];
}

const struct command command_priest = {
	.name = "priest",
	.usage = "NAME",
	.example = "sun",
	.fillers = "the priest please",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_priest,
	.move = &move_priest,
	.spell = spell_priest,
};

/* It takes the two dice, or only their sum. */
static bool run_sun(struct sitting *s, const char *args)
{
	struct move m = move_of(&move_sun, s->seat);
	struct token first = token_next_solid(&args), second;

	skip_words(&args, voice_find(&s->voice, "words.and"));
	second = token_next_solid(&args);
	if (!power_is_ready(s))
		return false;
	if (first.type != TOKEN_NUMBER || second.type == TOKEN_WORD || !text_is_blank(args))
		return refuse_usage(s);
	if (second.type == TOKEN_END) {
		second.number = first.number / 2;
		first.number -= second.number;
	}
	m.dice[0] = MIN(first.number, UINT8_MAX);
	m.dice[1] = MIN(second.number, UINT8_MAX);
	return play(s, m);
}

static const char *spell_sun(const struct voice *v, const struct move *m)
{
	return keep(v, g_strdup_printf("%d", m->dice[0] + m->dice[1]));
}

const struct command command_sun = {
	.name = "sun",
	.verb = "play",
	.usage = "NUMBER",
	.example = "8",
	.fillers = "priest for",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_sun,
	.move = &move_sun,
	.spell = spell_sun,
};

const struct command command_moon = {
	.name = "moon",
	.verb = "play",
	.fillers = "priest",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_bare_move,
	.move = &move_moon,
};

static bool run_earth(struct sitting *s, const char *args)
{
	return power_is_ready(s) && run_on_corner(s, args);
}

const struct command command_earth = {
	.name = "earth",
	.verb = "play",
	.usage = "CORNER",
	.example = "23",
	.fillers = "priest",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_earth,
	.move = &move_earth,
	.spell = spell_place,
};

const struct command command_thunder = {
	.name = "thunder",
	.verb = "play",
	.fillers = "priest",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_bare_move,
	.move = &move_thunder,
};
