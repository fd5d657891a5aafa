/*
 * daemon/play/command.h: a command is one table entry, beside its handler.
 * Dispatch, usage errors, `!help`, slash commands, buttons and the manual all read that entry.
 * Its help, arguments, example and aliases are in the catalogue: see daemon/text/commands.txt.
 */
#pragma once

#include "daemon/narration/sites.h"
#include "daemon/play/context.h"

enum group {
	GROUP_STARTING,
	GROUP_MOVES,
	GROUP_CARDS,
	GROUP_HAGGLING,
	GROUP_LOOKING,
	GROUP_TABLE,
	GROUP_CHANNEL,
	GROUP_ORGANISING,
	GROUPS
};

extern const char *const group_names[GROUPS];

/* What must be so before a handler runs. */
enum needs {
	NEEDS_NOTHING,
	NEEDS_CHANNEL, /* a table's, if it was sent in private */
	NEEDS_MODERATOR,
	NEEDS_BOARD, /* a running game, or else the last one */
	NEEDS_TABLE, /* a lobby or a running game */
	NEEDS_LOBBY,
	NEEDS_GAME,
	NEEDS_SEAT, /* in a running game, played by the sender */
	NEEDS_PLAY, /* ... and it is a move: not while paused, and never typed blind */
};

struct command {
	const char *name; /* buttons and slash commands use it, so it never changes */
	const char *verb; /* the command that offers it when sent bare: "build", "play" or "bank" */
	const char *acts_as_verb; /* a command with this `verb` may follow it: `!buy road 12-17` */
	const char
		*answer; /* the kind of answer (questions.h) that will do for it after a prompt */
	enum group group;
	enum needs needs;
	const char *option; /* `!help` lists it only where this option is switched on; or NULL */
	bool button_lasts_a_turn; /* whatever other moves are made in that turn */

	/* `args` is folded. It returns false once it has worded a refusal, and all is put back. */
	bool (*run)(struct context *, const char *args);

	const struct move_rule *move; /* it is offered only where the rule set has this move */
	/* The arguments that make the move `m`; NULL if there are none. */
	const char *(*spell)(const struct narrator *, const struct move *m);
	/* What a menu calls that move, where the sentence "choice.MOVE" cannot say. May be NULL. */
	const char *(*label)(const struct narrator *, const struct move *m);
	/* Answers `!where NAME`. It adds the places that it speaks of to `marked`. */
	bool (*where)(struct context *, const char *args, struct places *marked);
	/* Adds its own buttons to the prompt of `seat`, in place of one for the command. May be
	 * NULL. */
	void (*suggest)(struct context *, struct post *, int seat);
	/* For `!help`: whether it can be used now, where its move cannot tell. May be NULL. */
	bool (*is_due)(const struct context *);
	/* Whether a phrase (phrases.h) that leads to it may be followed by `args`. May be NULL. */
	bool (*takes)(const struct narrator *, const char *args);
	/* Whether `!where ARGS`, which names no command, is for `where` to answer. May be NULL. */
	bool (*is_subject)(const struct narrator *, const char *args);
};

/* Those of the narrator's rule set. The narrator owns the list, which ends with NULL. */
const struct command **commands_of(const struct narrator *n);
/* Those of every game, each name once. The caller frees the list, but not the commands. */
const struct command **all_commands(const struct game_ui *const games[]);
const struct command *command_named(const struct narrator *n, const char *name);
const struct command *command_for_move(const struct narrator *n, const struct move_rule *rule);
/* Whether it makes a move that `verb` offers. Its name may also follow `!build` or `!play`. */
bool goes_with_verb(const struct command *c, const char *verb);
/* Moves `*text` past the words that name a command, if they do. */
const struct command *read_command(const struct context *ctx, const char **text);

/* What to type, without the prefix, to make the move `m`. */
const char *spell_move(const struct narrator *n, const struct move *m);
/* These, and spell_place(), serve as a command's `spell` or as a part of it. */
const char *spell_swap(const struct narrator *n, const struct move *m);
const char *spell_cards(const struct narrator *n, const struct cards *cards);

/* The command's words in the narrator's game. Each is NULL if the catalogue has none. */
const char *command_arguments(const struct narrator *n, const struct command *c);
const char *command_example(const struct narrator *n, const struct command *c);
const char *command_fillers(const struct narrator *n, const struct command *c);
const char *command_aliases(const struct command *c); /* the same in every game */
/* Refuses with how the present command is used. */
bool refuse_usage(struct context *ctx);
