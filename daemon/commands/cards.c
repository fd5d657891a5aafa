/* `!roads`, `!plenty` and `!monopoly`: the development cards other than the knight. */
#include "daemon/parse/cards.h"
#include "daemon/commands/shared.h"
#include "daemon/parse/places.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/play.h"

/* Cuts off the next edge's words: up to and including its second number. */
static const char *next_edge(struct sitting *s, const char **args)
{
	const char *start = *args;

	for (int numbers = 0; numbers < 2 && !text_is_blank(*args);)
		numbers += token_next_solid(args).type == TOKEN_NUMBER;
	return keep(&s->voice, g_strndup(start, *args - start));
}

static bool run_roads(struct sitting *s, const char *args)
{
	if (!play(s, move_of(&move_roads, s->seat)))
		return false;
	while (!text_is_blank(args) && s->table->phase == PHASE_PLAYING) {
		struct move road = move_of(&move_road, s->seat);

		/* A further edge must not turn into a road that is paid for. */
		if (game_duty(&s->table->game, s->seat) != &duty_free_road)
			return refuse(s, "roads.too_many");
		if (!read_edge(s, next_edge(s, &args), &road) || !play(s, road))
			return false;
	}
	return true;
}

const struct command command_roads = {
	.name = "roads",
	.aliases = "road building, roadbuilding",
	.verb = "play",
	.usage = "[EDGE [EDGE]]",
	.example = "12-17 17-22",
	.fillers = "card",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_roads,
	.move = &move_roads,
};

static bool run_plenty(struct sitting *s, const char *args)
{
	struct move m = move_of(&move_plenty, s->seat);
	struct typed_cards typed;

	if (!is_time_for(s, m.rule) || !read_cards(s, args, &typed))
		return false;
	m.get = typed.cards;
	return play(s, m);
}

static const char *spell_plenty(const struct voice *v, const struct move *m)
{
	return spell_cards(v, &m->get);
}

const struct command command_plenty = {
	.name = "plenty",
	.aliases = "year of plenty, yop, invention",
	.verb = "play",
	.usage = "CARDS",
	.example = "wheat ore",
	.fillers = "card for",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_plenty,
	.move = &move_plenty,
	.spell = spell_plenty,
};

static bool run_monopoly(struct sitting *s, const char *args)
{
	struct move m = move_of(&move_monopoly, s->seat);
	int kind;

	if (!is_time_for(s, m.rule) || !read_kind(s, args, &kind))
		return false;
	m.kind = kind;
	return play(s, m);
}

static const char *spell_monopoly(const struct voice *v, const struct move *m)
{
	return v->rules->kinds[m->kind];
}

const struct command command_monopoly = {
	.name = "monopoly",
	.aliases = "mono",
	.verb = "play",
	.usage = "KIND",
	.example = "ore",
	.fillers = "card on for",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_monopoly,
	.move = &move_monopoly,
	.spell = spell_monopoly,
};
