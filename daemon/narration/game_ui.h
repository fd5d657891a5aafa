/*
 * daemon/narration/game_ui.h: what a rule set adds to the conversation.
 *
 * Most of it is sentences. One called "GAME.KEY" takes the place of "KEY" in that game, and
 * an event, refusal or duty needs no code at all if its facts say enough
 * (daemon/narration/facts.h). Every member below but `rules`, `art` and `shared_commands` is
 * optional, and each list ends with a zeroed entry.
 */
#pragma once

#include "daemon/narration/narrator.h"

struct art;
struct command;

/* How an event is told, where "event.NAME" or "action.NAME" is not enough. */
struct event_wording {
	const struct event_type *type;
	void (*tell)(const struct narrator *, struct post *, const struct event *);
	bool changes_board; /* a new picture is due, with the places in its facts marked */
	/* Words "action.NAME" where that has blanks of its own. `tell` then adds what follows it.
	 */
	void (*word_action)(const struct narrator *, struct post *, const struct event *);
};

/* How a refusal is worded, where "refusal.NAME" is not enough. */
struct refusal_wording {
	const struct reason *why;
	void (*explain)(const struct narrator *, struct post *, const struct move *,
	                const struct facts *);
};

/* How a duty is asked for, beyond "prompt.NAME" and "task.NAME". */
struct prompt {
	const struct duty *duty;
	bool needs_board; /* it comes with a picture, if the board has changed */
	bool at_once; /* computers answer it quickly, within the post that led to it */
	bool needs_hand; /* the player gets their hand unasked */
	/* Its legal moves, which must be public, become a menu, {choices} and large labels. */
	const struct move_rule *choices;
	/* Those of this move, if it has any, are offered too, with "or_else.DUTY.MOVE". */
	const struct move_rule *or_else;
	const struct move_rule *answered_by; /* a bare answer makes this move, or else `choices` */
	const char *buttons; /* commands without arguments, separated by spaces */
	/* Adds detail after the sentence. */
	void (*add)(const struct narrator *, struct post *, int seat);
};

struct game_ui {
	const struct ruleset *rules;
	const struct art *art;
	const struct game_ui *on_maps; /* for the rule set's member of that name */
	/* Sentences that it shares with some games: "NAME.KEY" is tried after "GAME.KEY". */
	const char *const *wordings; /* ends with NULL */
	/* A command of its own takes the place of a shared one with the same name. */
	const struct command *const *commands, *const *shared_commands;
	int safe_points; /* with more to win, a game may reach a dead end (narration/dead_end.h) */
	/* These are tried before the shared ones. */
	const struct event_wording *events;
	const struct refusal_wording *refusals;
	const struct prompt *prompts;

	/* Fills the blanks of the game's own facts that `sentence` asks for. Returns how many. */
	int (*own_blanks)(const struct narrator *, const struct facts *, const char *sentence,
	                  struct blank out[]);
	/* Answers `!rules TEXT` and returns true, if that names something that no topic is for. */
	bool (*tell_rule)(const struct narrator *, struct post *, const char *text);
	/* How many cards a seat has to `!play`, in a game without development cards. */
	int (*count_cards_to_play)(const struct game *, int seat);
	/* Whether, for all that others know, a seat may have something to do before its roll. */
	bool (*may_act_before_roll)(const struct game *, int seat);
	/* Adds to a seat's entry in `!status`. */
	void (*list_seat)(const struct narrator *, struct list *, int seat);
	/* Each adds its own sentences to `!status`, `!board text`, a hand or `!costs`. */
	void (*tell_status)(const struct narrator *, struct post *);
	void (*tell_board)(const struct narrator *, struct post *);
	void (*tell_hand)(const struct narrator *, struct post *);
	void (*tell_costs)(const struct narrator *, struct post *);
	/*
	 * May add a warning to a hand. `given` is the number of the last one that this seat had, or
	 * 0. Returns the number of the last one now.
	 */
	int (*warn)(const struct narrator *, struct post *, int given);
	/* Takes the place of "points.now" when a seat's public points have changed. */
	void (*tell_points)(const struct narrator *, struct post *, int seat);
	/* A decision that needs no asking: it has one answer, or the person's orders give it. */
	bool (*decide_for)(const struct view *, int orders, struct move *out);
};

/* The one for `rules` among `games`, a list that ends with NULL and must have it. */
const struct game_ui *game_ui_of(const struct game_ui *const games[], const struct ruleset *rules);
