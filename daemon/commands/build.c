/* `!settle`, `!road`, `!city` and `!buy`; `!build` and `!play` show what there is to choose. */
#include "daemon/commands/shared.h"
#include "daemon/commands/suggest.h"
#include "daemon/narration/sites.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/next.h"

const struct command command_settle = {
	.name = "settle",
	.aliases = "settlement, house",
	.verb = "build",
	.usage = "CORNER",
	.example = "23",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_on_corner,
	.move = &move_settle,
	.spell = spell_place,
	.where = where_sites,
};

const struct command command_road = {
	.name = "road",
	.verb = "build",
	.usage = "EDGE",
	.example = "12-17",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_on_edge,
	.move = &move_road,
	.spell = spell_place,
	.where = where_sites,
};

const struct command command_city = {
	.name = "city",
	.aliases = "upgrade",
	.verb = "build",
	.usage = "[CORNER]",
	.example = "23",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_on_corner,
	.move = &move_city,
	.spell = spell_place,
	.where = where_sites,
};

const struct command command_buy = {
	.name = "buy",
	.aliases =
		"build card, build dev, build development, build a card, build a dev, build a development",
	.fillers = "a one dev devcard development card",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_bare_move,
	.move = &move_buy,
};

static bool refuse_thing(struct sitting *s, const char *verb)
{
	struct list *commands = list_new(&s->voice);

	for (const struct command **c = commands_of(&s->voice); *c; c++) {
		if (goes_with_verb(*c, verb))
			list_add(commands, "help.command", TEXT("command", (*c)->name));
	}
	return refuse(s, key_of(&s->voice, "unknown_choice", verb),
	              PHRASE("commands", list_or(commands)));
}

/* What the sender can afford or holds is a secret, so the answer is private. */
static bool show_choices(struct sitting *s, const char *args, const char *verb)
{
	if (!text_is_blank(args))
		return refuse_thing(s, verb);
	const struct voice *v = voice_of(s, s->seat);
	struct letter *letter = secret_letter(s, s->seat);
	struct list *examples = list_new(v);
	struct places places = { 0 };

	for (const struct command **c = commands_of(v); *c; c++) {
		if (!goes_with_verb(*c, verb) ||
		    suggest_moves(s, letter->post, v, s->seat, (*c)->move) == 0)
			continue;
		const struct moves *choices = choices_of(v, s->seat, (*c)->move);

		list_add(examples, "help.command", TEXT("command", spell_move(v, choices->items)));
		mark_sites(&places, choices);
	}
	say_line(v, letter->post,
	         key_of(v, list_length(examples) > 0 ? "choices" : "no_choices", verb),
	         PHRASE("commands", list_or(examples)));
	if (s->line->discreet && places_any(&places))
		show_board(s, letter, &places); /* the menus' labels mean little without it */
	if (list_length(examples) == 0)
		show_hand(s, s->seat);
	return true;
}

static bool run_build(struct sitting *s, const char *args)
{
	return is_time_for(s, &move_road) && show_choices(s, args, "build");
}

const struct command command_build = {
	.name = "build",
	.aliases = "place",
	.usage = "[PIECE PLACE]",
	.example = "road 12-17",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_build,
};

static bool run_play(struct sitting *s, const char *args)
{
	return is_time_for(s, &move_monopoly) && show_choices(s, args, "play");
}

const struct command command_play = {
	.name = "play",
	.aliases = "use",
	.usage = "[CARD]",
	.example = "knight",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_play,
};
