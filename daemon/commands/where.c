/* `!where`: the places for a move, in words and on the picture. Each command lists its own. */
#include "daemon/commands/shared.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/sites.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/next.h"

/* The richest come first, so only in the draft are the poorer ones cut down to their labels. */
enum { SITES_DESCRIBED = 16 };

bool where_sites(struct sitting *s, const char *args, struct places *marked)
{
	const struct voice *v = &s->voice;
	const struct move_rule *rule = s->command->move;
	int seat = s->seat != NO_SEAT ? s->seat : v->view->known.turn;
	const struct moves *sites = sites_of(v, seat, rule);
	struct list *described = list_new(v), *others = list_new(v);

	for (int i = 0; i < sites->count; i++) {
		if (i < SITES_DESCRIBED || sites->count < 2 * SITES_DESCRIBED)
			list_add_post(described, site_phrase(v, &sites->items[i]));
		else
			list_add(others, "as_is", TEXT("it", spell_place(v, &sites->items[i])));
	}
	mark_sites(marked, sites);
	if (s->seat == NO_SEAT)
		reply(s, "where.for", SEAT(s, "player", seat));
	reply(s, key_of(v, sites->count > 0 ? "where" : "nowhere", move_name(rule)),
	      SEAT(s, "player", seat), PHRASE("sites", list_or(described)));
	if (list_length(others) > 0)
		reply(s, "where.others", PHRASE("sites", list_and(others)));
	return true;
}

static bool refuse_where(struct sitting *s)
{
	struct list *things = list_new(&s->voice);

	for (const struct command **c = commands_of(&s->voice); *c; c++) {
		if ((*c)->where)
			list_add(things, "where.thing", TEXT("thing", (*c)->name));
	}
	return refuse(s, "where.what", PHRASE("things", list_or(things)));
}

/* The command whose places are asked for, or NULL. It moves `*args` past that command's name. */
static const struct command *read_thing(struct sitting *s, const char **args)
{
	const struct voice *v = &s->voice;
	const char *rest = *args;

	skip_words(&rest, voice_find(v, "words.after_where"));
	const struct command *thing = read_command(v, &rest);

	if (thing) {
		*args = rest;
		if (thing == &command_roads)
			return &command_road;
		return thing == &command_knight ? &command_robber : thing;
	}
	for (const struct command **c = commands_of(v); *c; c++) {
		if ((*c)->is_subject && (*c)->is_subject(v, *args))
			return *c;
	}
	if (!text_is_blank(rest) || s->seat == NO_SEAT || !game_duty(&s->table->game, s->seat))
		return NULL;
	return command_for_move(v, prompt_for(v, s->seat)->choices);
}

static bool run_where(struct sitting *s, const char *args)
{
	const struct command *thing = read_thing(s, &args);
	struct places marked = { 0 };

	if (!thing || !thing->where || command_named(&s->voice, thing->name) != thing)
		return refuse_where(s);
	s->command = thing;
	if (!thing->where(s, args, &marked))
		return false;
	if (places_any(&marked))
		show_board(s, reply_letter(s), &marked);
	return true;
}

const struct command command_where = {
	.name = "where",
	.usage = "settle|road|city|robber",
	.example = "settle",
	.group = GROUP_LOOKING,
	.needs = NEEDS_GAME,
	.run = run_where,
};
