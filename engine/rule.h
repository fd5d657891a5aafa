/*
 * engine/rule.h: how rules are written. A move's rule judges and makes one kind of move, and a
 * module groups moves with the reactions and the state that go with them. Only the engine and its
 * rule sets include this.
 */
#pragma once

#include "engine/field.h"
#include "engine/game.h"

/*
 * The occasions for a move that all games know. A seat with no duty is WHEN_IDLE. A module adds an
 * occasion by declaring a duty that has none of these, and naming it in the `answers` of moves.
 */
enum {
	WHEN_IDLE = 1 << 0,
	WHEN_ROLLING = 1 << 1,
	WHEN_ACTING = 1 << 2,
	WHEN_SPECIAL = 1 << 3,
	WHEN_DISCARDING = 1 << 4,
	WHEN_ROBBING = 1 << 5,
	WHEN_FREE_SETTLEMENT = 1 << 6,
	WHEN_FREE_ROAD = 1 << 7,
	WHEN_OTHER = 1 << 8, /* any such duty */
	WHEN_ANY = (1 << OCCASIONS) - 1,
};

/*
 * A move is judged by `when`, `check`, the modules' check_move(), `check_means` and
 * `check_chance`, in that order. All but the last must answer alike on the mover's view and on the
 * game. Any function but `apply` may be NULL.
 */
struct move_rule {
	const char *name;
	const struct field *fields; /* its keys in records, within struct move */
	unsigned when;
	const struct duty *const *answers; /* besides those in `when`; ends with NULL, or is NULL */
	bool irrevocable; /* even if none of its events reveals anything */

	/* Judges what was chosen: the place, the cards, the partner. */
	struct verdict (*check)(const struct game *, const struct move *);
	/* Judges what holds whatever was chosen: the stock, the price, the card to be played. */
	struct verdict (*check_means)(const struct game *, const struct move *);
	/* Fills in the move's chance, and returns whether it has any. */
	bool (*draw)(const struct game *, struct move *, struct chance *);
	/* Whether the move's chance can come up. */
	bool (*check_chance)(const struct game *, const struct move *);
	void (*apply)(struct game *, const struct move *, struct events *out);
	/* Fills in `m` in each likely way, for list_if_allowed(). NULL tries it as it is. */
	void (*list)(const struct game *, struct move *m, struct moves *out);
};

/* Chance that a module adds to the moves of others. Each member follows that of the move's rule. */
struct added_chance {
	const struct field *fields;
	bool (*draw)(const struct game *, struct move *, struct chance *);
	bool (*check_chance)(const struct game *, const struct move *);
	void (*apply)(struct game *, const struct move *, struct events *out);
};

/* Any member may be NULL. Lists end with NULL. */
struct rule_module {
	const struct move_rule *const *moves;
	const struct duty *const *duties; /* that it may put on the stack */
	const struct field *fields; /* what it saves of struct game */
	/* State of its own, in whichever game uses it: see module_state(). */
	size_t state_size;
	const struct field *state_fields;
	/*
	 * What a record's header holds of that state: in its "board", and in each of its hexes. The
	 * latter name the first of a list of bytes, which has one for each hex. Such a module has
	 * `fault`.
	 */
	const struct field *board_fields, *hex_fields;
	const struct added_chance *added_chance;

	void (*start)(struct game *);
	/* Events wait in a queue, so a reaction never runs inside another. */
	void (*react)(struct game *, const struct event *, struct events *out);
	unsigned topics; /* a bit for each topic that `react` needs to hear of; 0 for all */
	/* Runs whenever all events have been reacted to and nothing is owed. It may emit more. */
	void (*go_on)(struct game *, struct events *out);
	/* Zeroes what `seat`, which may be NO_SEAT, must not know. */
	void (*hide)(struct game *known, int seat);
	/* What is wrong with a loaded game whose fields are each in range, or NULL. */
	const char *(*fault)(const struct game *);

	/* Any number of a game's modules may answer each of these questions. */

	/* Further limits on a decision that the move's rule allows. The first refusal counts. */
	struct verdict (*check_move)(const struct game *, const struct move *);
	/* Whether the building there may be built over, and stops roads. One yes is enough. */
	bool (*is_abandoned)(const struct game *, corner_id);
	/* Whether a seat's route cannot change to another type of piece there. One yes is enough.
	 */
	bool (*parts_links)(const struct game *, int seat, corner_id);
	/* Whether a seat neither discards nor can be robbed. One yes is enough. */
	bool (*is_sheltered)(const struct game *, int seat);
	/* The answers to these two are added up. The points are public. */
	int (*extra_hand_limit)(const struct game *, int seat);
	int (*extra_half_points)(const struct game *, int seat);
	/* Lowers the rates that harbors give. Call recount_bank_rates() when the answer changes. */
	void (*lower_bank_rates)(const struct game *, int seat, struct cards *rates);
	/* Who has won in some other way than by points, or NO_SEAT. The first winner counts. */
	int (*other_winner)(const struct game *);
};

/* Goes through those of a game's modules that have `member`, in their order. */
#define FOR_EACH_MODULE_WITH(member, module, g) \
	for (uint32_t left = (g)->modules_with.member; left; left = 0) \
		for (const struct rule_module *const *all_modules = (g)->rules->modules, \
		                                     *(module); \
		     left && ((module) = all_modules[__builtin_ctz(left)], true); \
		     left &= left - 1)

/* Fills in `modules_with` and `move_index`, and checks that all the modules' state fits. */
void modules_index(struct game *g);
/* Where in the game's `own.state` that of one of its modules begins. */
size_t module_state_offset(const struct game *g, const struct rule_module *module);
/* The `state_size` bytes of one of the game's modules, as const as the game is. */
#define module_state(g, module) POINTER_TO(void, (g)->own.state + module_state_offset(g, module))

/* The same in a setup, from which the game will take it. */
size_t setup_state_offset(const struct setup *setup, const struct rule_module *module);
#define setup_state(setup, module) ((setup)->own.state + setup_state_offset(setup, module))
/* Whether the route of `seat` cannot change to another type of piece at `corner`. */
bool game_parts_links(const struct game *g, int seat, corner_id corner);

/* Whether the building there may be built over, and lets no road go on. */
static inline bool game_is_abandoned(const struct game *g, corner_id corner)
{
	FOR_EACH_MODULE_WITH(is_abandoned, module, g) {
		if (module->is_abandoned(g, corner))
			return true;
	}
	return false;
}

#define MOVES(...) ((const struct move_rule *const[]){ __VA_ARGS__, NULL })
#define DUTIES(...) ((const struct duty *const[]){ __VA_ARGS__, NULL })

/* `duties` ends with NULL. */
static inline bool duties_include(const struct duty *const *duties, const struct duty *duty)
{
	while (*duties && *duties != duty)
		duties++;
	return *duties != NULL;
}

/* For a FIELD_TALLY of development cards. */
#define DEV_TALLY NAMED(dev_card_names), .max = MAX_CARDS_OF_A_KIND

/* Facts name no place unless they are given one, which then overrides the default. */
#pragma GCC diagnostic ignored "-Woverride-init"
#define FACTS(...) \
	{ \
		.hex = NO_HEX, .corner = NO_CORNER, .edge = NO_EDGE, __VA_ARGS__ \
	}

#define ALLOWED ((struct verdict){ .why = NULL })
/* REFUSED(why_taken, .corner = corner). The game adds the mover's seat. */
#define REFUSED(reason, ...) ((struct verdict){ .why = &(reason), .facts = FACTS(__VA_ARGS__) })
#define REFUSED_FOR(reason) REFUSED(reason, .count = 0)

/* EMIT(out, event_built, .seat = seat) queues an event and returns it. */
#define EMIT(out, what, ...) \
	(*event_room(out) = (struct event){ .type = &(what), .facts = FACTS(__VA_ARGS__) }, \
	 event_added(out))

/* An event is written straight into its place, which is much faster than copying it there. */
static inline struct event *event_room(struct events *out)
{
	assert(out->count < MAX_EVENTS);
	return &out->items[out->count];
}

static inline struct event *event_added(struct events *out)
{
	return &out->items[out->count++];
}

/* Lets two seats, which may be one, see the secret of `event`; with `hands=open`, everybody. */
void set_witnesses(const struct game *g, struct event *event, int one, int other);

/* The rule's `check`, and then the modules'. */
struct verdict check_choice(const struct game *g, const struct move *m);
void list_if_allowed(const struct game *g, const struct move *m, struct moves *out);

static inline bool modules_allow(const struct game *g, const struct move *m)
{
	FOR_EACH_MODULE_WITH(check_move, module, g) {
		if (module->check_move(g, m).why)
			return false;
	}
	return true;
}

/*
 * The commonest lists find just the choices that their rule's `check` allows, from the parts that
 * it is made of. They fill in the move that list_next() returns, and list_keep() then asks only the
 * modules. The random-play test holds every list to the checks.
 */
static inline struct move *list_next(struct moves *out, const struct move_rule *rule, int seat)
{
	assert(out->count < MAX_MOVES);
	return move_begin(&out->items[out->count], rule, seat);
}

static inline void list_keep(const struct game *g, struct moves *out)
{
	out->count += modules_allow(g, &out->items[out->count]);
}

/* Puts a decision on the stack, and returns it for its particulars to be filled in. */
struct owed *owe(struct game *g, const struct duty *duty, int seat);
/* What is due from `seat` now, or NULL. */
const struct owed *owed_by(const struct game *g, int seat);
/* Takes that off the stack. */
void owed_done(struct game *g, int seat);
/* Counts one off it, and takes it off the stack if that was the last. */
void owed_one_done(struct game *g, int seat);

/* The next turn begins when the events have been reacted to and nothing is owed. */
void end_turn(struct game *g, struct events *out);
