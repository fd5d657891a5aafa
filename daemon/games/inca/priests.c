/* `!priest`, and a command for the use of each priest but the Sea, which is in swaps.c. */
#include "daemon/games/inca/commands.h"
#include "daemon/play/play.h"
#include "daemon/text/word_lists.h"
#include "engine/games/inca/inca.h"

void tell_priests_left(const struct narrator *n, struct post *post, int seat)
{
	for (int priest = 0; priest < PRIESTS; priest++) {
		if (!inca_state(&n->view->known)->priest_taken[priest])
			say_line(n, post, "priest.offered",
			         TEXT("priest", noun(n, "priest", priest_names[priest])),
			         PHRASE("use", phrase(n, key_of(n, "use", priest_names[priest]))));
	}
}

static bool run_priest(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_priest, ctx->seat);
	unsigned named = match_names(ctx->narrator.rules, token_next_solid(&args).text,
	                             priest_names, PRIESTS);

	if (!is_time_for(ctx, m.rule))
		return false;
	skip_words(&args, command_fillers(&ctx->narrator, ctx->command));
	if (__builtin_popcount(named) != 1 || !text_is_blank(args)) {
		refuse_usage(ctx);
		tell_priests_left(&ctx->narrator, ctx->refusal, ctx->seat);
		return false;
	}
	inca_move(&m)->priest = g_bit_nth_lsf(named, -1);
	return play(ctx, m);
}

static const char *spell_priest(const struct narrator *n, const struct move *m)
{
	return priest_names[inca_move(m)->priest];
}

const struct command command_priest = {
	.name = "priest",
	.answer = "priest",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.option = "priests",
	.run = run_priest,
	.move = &move_priest,
	.spell = spell_priest,
};

/* It takes the two dice, or only their sum. */
static bool run_sun(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_sun, ctx->seat);
	struct token first = token_next_solid(&args), second;

	skip_words(&args, narrator_find(&ctx->narrator, "words.and"));
	second = token_next_solid(&args);
	if (!power_is_ready(ctx))
		return false;
	if (first.type != TOKEN_NUMBER || second.type == TOKEN_WORD || !text_is_blank(args))
		return refuse_usage(ctx);
	if (second.type == TOKEN_END) {
		second.number = first.number / 2;
		first.number -= second.number;
	}
	m.dice[0] = MIN(first.number, UINT8_MAX);
	m.dice[1] = MIN(second.number, UINT8_MAX);
	return play(ctx, m);
}

static const char *spell_sun(const struct narrator *n, const struct move *m)
{
	return arena_own(n, g_strdup_printf("%d", m->dice[0] + m->dice[1]));
}

const struct command command_sun = {
	.name = "sun",
	.answer = "number",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.option = "priests",
	.run = run_sun,
	.move = &move_sun,
	.spell = spell_sun,
};

const struct command command_moon = {
	.name = "moon",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.option = "priests",
	.run = run_bare_move,
	.move = &move_moon,
};

static bool run_earth(struct context *ctx, const char *args)
{
	return power_is_ready(ctx) && run_on_corner(ctx, args);
}

const struct command command_earth = {
	.name = "earth",
	.answer = "corner",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.option = "priests",
	.run = run_earth,
	.move = &move_earth,
	.spell = spell_place,
};

const struct command command_thunder = {
	.name = "thunder",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.option = "priests",
	.run = run_bare_move,
	.move = &move_thunder,
};
