/* `!status`, `!board`, `!hand`, `!where` and `!costs`: looking at the game as it stands. */
#include "daemon/commands/shared.h"
#include "daemon/commands/suggest.h"
#include "daemon/narration/board_text.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/sites.h"
#include "daemon/narration/standings.h"
#include "daemon/reading/tokens.h"
#include "daemon/sitting/clock.h"
#include "daemon/sitting/haggling.h"
#include "daemon/sitting/next.h"
#include "daemon/sitting/opening.h"

static void tell_game_status(struct sitting *s, struct post *post)
{
	const struct voice *v = &s->voice;
	const struct game *g = &v->view->known;
	int seconds = seconds_left(s);

	say_line(v, post, g->turn_number > 0 ? "status.heading" : "status.heading.set_up",
	         TEXT("game", noun(v, "game", v->rules->name)), NUMBER("turn", g->turn_number),
	         NUMBER("points", game_points_to_win(g)));
	tell_standings(v, post);
	if (v->edition->tell_status)
		v->edition->tell_status(v, post);
	tell_offers(s, post);
	tell_waiting(v, post);
	if (seconds >= 0)
		say(v, post, "status.time_left", TEXT("time", duration_text(v, seconds)));
	if (s->table->paused)
		say_line(v, post, "need.resume");
	else if (!roster_people(v->roster))
		say_line(v, post, "absence.nobody_left");
	else
		suggest_next_steps(s, post);
}

static bool run_status(struct sitting *s, const char *args)
{
	struct post *post = reply_letter(s)->post;

	if (!table_is_open(s->table)) {
		if (sitting_take_last_game(s) && s->table->phase == PHASE_WON)
			tell_result(&s->voice, post);
		reply(s, s->table ? "status.between_games" : "need.table");
	} else if (s->table->phase == PHASE_LOBBY) {
		reply(s, "status.lobby",
		      TEXT("game", noun(&s->voice, "game", s->voice.rules->name)));
		tell_lobby(s, post);
	} else {
		tell_game_status(s, post);
	}
	return true;
}

const struct command command_status = {
	.name = "status",
	.aliases = "score, scores, turn",
	.group = GROUP_LOOKING,
	.needs = NEEDS_CHANNEL,
	.run = run_status,
};

static bool run_board(struct sitting *s, const char *args)
{
	struct letter *letter = reply_letter(s);
	bool in_words = skip_phrase(&args, "text");

	if (!text_is_blank(args))
		return refuse_usage(s);
	if (in_words) {
		tell_board(&s->voice, letter->post);
		return true;
	}
	show_board(s, letter, NULL);
	if (s->table->phase == PHASE_PLAYING)
		tell_waiting(&s->voice, letter->post);
	else
		reply(s, "board.final");
	return true;
}

const struct command command_board = {
	.name = "board",
	.aliases = "map",
	.usage = "[text]",
	.example = "text",
	.fillers = "as in please",
	.group = GROUP_LOOKING,
	.needs = NEEDS_BOARD,
	.run = run_board,
};

static bool run_hand(struct sitting *s, const char *args)
{
	s->hands_due |= seat_bit(s->seat);
	return true;
}

const struct command command_hand = {
	.name = "hand",
	.aliases = "cards, my hand, my cards",
	.group = GROUP_LOOKING,
	.needs = NEEDS_SEAT,
	.run = run_hand,
};

bool where_sites(struct sitting *s, const char *args, struct places *marked)
{
	const struct voice *v = &s->voice;
	const struct move_rule *rule = s->command->move;
	int seat = s->seat != NO_SEAT ? s->seat : v->view->known.turn;
	const struct moves *sites = sites_of(v, seat, rule);
	struct list *places = list_new(v);

	for (const struct move *m = sites->items; m < sites->items + sites->count; m++)
		list_add_post(places, site_phrase(v, m));
	mark_sites(marked, sites);
	reply(s, key_of(v, sites->count > 0 ? "where" : "nowhere", move_name(rule)),
	      SEAT(s, "player", seat), PHRASE("sites", list_or(places)));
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

static bool run_where(struct sitting *s, const char *args)
{
	const struct command *thing = read_command(&s->voice, &args);
	struct places marked = { 0 };

	if (thing == &command_roads)
		thing = &command_road;
	if (!thing && s->seat != NO_SEAT && game_duty(&s->table->game, s->seat) &&
	    text_is_blank(args))
		thing = command_for_move(&s->voice, prompt_for(&s->voice, s->seat)->choices);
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
	.fillers = "can i to a the",
	.group = GROUP_LOOKING,
	.needs = NEEDS_GAME,
	.run = run_where,
};

static bool run_costs(struct sitting *s, const char *args)
{
	tell_costs(&s->voice, reply_letter(s)->post);
	return true;
}

const struct command command_costs = {
	.name = "costs",
	.aliases = "cost, prices",
	.group = GROUP_LOOKING,
	.run = run_costs,
};
