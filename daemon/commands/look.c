/* `!status`, `!board`, `!hand` and `!costs`: looking at the game as it stands. */
#include "daemon/commands/shared.h"
#include "daemon/commands/suggest.h"
#include "daemon/narration/board_text.h"
#include "daemon/narration/dead_end.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/standings.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/clock.h"
#include "daemon/play/haggling.h"
#include "daemon/play/next.h"
#include "daemon/play/opening.h"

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
	if (is_at_dead_end(v))
		tell_dead_end(v, post);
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
	.fillers = "as in",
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
