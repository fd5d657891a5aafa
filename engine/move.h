/*
 * engine/move.h: what goes into a game and what comes out: moves, refusals and events.
 * Each kind of these is a constant object beside the rule that it belongs to, and is known by its
 * address. A rule set can therefore add its own without a central list.
 */
#pragma once

#include <assert.h>

#include "engine/board.h"
#include "engine/cards.h"
#include "engine/own.h"
#include "engine/seat.h"

/* moves_add() and emit() check these. */
enum {
	MAX_MOVES = MAX_CORNERS + MAX_EDGES, /* one for every place on the largest board */
	MAX_EVENTS = 16 * MAX_SEATS, /* that one move causes */
};

struct move_rule; /* engine/rule.h */

enum { NO_TERRAIN = -1, NO_FACE = -1 };

/* What a move found under fog. */
struct reveal {
	hex_id hex; /* NO_HEX if it lifted none */
	int8_t terrain;
	uint8_t number;
};

/* A decision, with the chance that it met. Each rule reads only the members that it names. */
struct move {
	const struct move_rule *rule;
	int8_t seat;
	int8_t other; /* the victim or trading partner; NO_SEAT for none */
	int8_t kind; /* of a monopoly */
	hex_id hex;
	corner_id corner;
	edge_id edge;
	struct cards give, get; /* a discard gives; Year of Plenty gets */

	uint8_t dice[2];
	int8_t face; /* of a third die, in a game that has one */
	int8_t stolen; /* NO_KIND where nothing was taken */
	int8_t drawn; /* enum dev_card */
	struct reveal reveal;

	struct own_move own;
};

struct moves {
	int count;
	struct move items[MAX_MOVES];
};

static inline void moves_add(struct moves *moves, const struct move *m)
{
	assert(moves->count < MAX_MOVES);
	moves->items[moves->count++] = *m;
}

#define BLANK_MOVE(its_rule, its_seat) \
	((struct move){ \
		.rule = (its_rule), \
		.seat = (its_seat), \
		.other = NO_SEAT, \
		.hex = NO_HEX, \
		.corner = NO_CORNER, \
		.edge = NO_EDGE, \
		.kind = NO_KIND, \
		.face = NO_FACE, \
		.stolen = NO_KIND, \
		.drawn = NO_DEV, \
		.reveal = { NO_HEX, NO_TERRAIN }, \
	})

/* A move with nothing chosen yet: every member is NO_SEAT, NO_HEX and so on. */
static inline struct move move_of(const struct move_rule *rule, int seat)
{
	return BLANK_MOVE(rule, seat);
}

/* The same, written straight into `*m`, which is much faster than copying it there. */
static inline struct move *move_begin(struct move *m, const struct move_rule *rule, int seat)
{
	*m = BLANK_MOVE(rule, seat);
	return m;
}

const char *move_name(const struct move_rule *rule); /* its "do" in records */

/* The particulars of a refusal or an event. Each says which it fills; other places are none. */
struct facts {
	int8_t seat, other;
	hex_id hex;
	corner_id corner;
	edge_id edge;
	uint8_t piece, replaced; /* indices into the rule set's pieces */
	int8_t kind, dev, award;
	uint8_t dice[2];
	int16_t count;
	struct cards give, get;
	struct own_facts own;
};

struct reason {
	const char *name; /* the catalogue words it as "refusal.NAME" */
	const char *rule; /* for programs and their authors: "C11: a building stands beside it" */
};

/* Its facts are all public: none of them tells what anybody holds. */
struct verdict {
	const struct reason *why; /* NULL if the move is allowed */
	struct facts facts;
};

/* What the commonest events are about, so that modules which wait for others are not asked. */
enum event_topic {
	TOPIC_OTHER,
	TOPIC_DICE,
	TOPIC_TURN,
	TOPIC_BUILDING,
	TOPIC_PLAYED,
	TOPIC_TAKING,
	TOPICS
};

struct event_type {
	const char *name; /* the catalogue words it as "event.NAME" */
	bool reveals; /* somebody learns from it, so its move cannot be taken back */
	enum event_topic topic;
};

struct event {
	const struct event_type *type;
	struct facts facts; /* public */
	unsigned witnesses; /* a bit for each seat that may also see `secret` */
	struct {
		int8_t kind, dev;
	} secret;
};

struct events {
	int count;
	struct event items[MAX_EVENTS];
};

/* Something that a game can wait for from a seat. */
struct duty {
	const char *name; /* the catalogue asks for it as "prompt.NAME" */
	unsigned
		occasion; /* a WHEN_ bit of engine/rule.h; 0 if only moves that name it answer it */
	bool together; /* seats that owe it may answer in any order */
	const struct reason *why_no_other; /* refuses all other moves; NULL for why_owed_first */
};

/*
 * The event as `seat` may know it: its secret is moved into `facts`, or is NO_KIND and NO_DEV
 * there. NO_SEAT stands for the public.
 */
struct event event_for(const struct event *event, int seat);
