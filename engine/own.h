/*
 * engine/own.h: room in a game, a move and the facts of an event for what only one game or module
 * knows. Shared code copies these bytes and never looks inside. All of them start as zero.
 */
#pragma once

enum { OWN_STATE_BYTES = 1024, OWN_MOVE_BYTES = 20, OWN_FACTS_BYTES = 12 };

struct own_state {
	_Alignas(int) unsigned char state[OWN_STATE_BYTES];
};

/* It belongs to the move's rule. */
struct own_move {
	_Alignas(int) unsigned char move[OWN_MOVE_BYTES];
};

/* It belongs to the type of event, or to the reason for a refusal. */
struct own_facts {
	_Alignas(int) unsigned char facts[OWN_FACTS_BYTES];
};

/* A pointer to `bytes` as a `type`, which is as const as they are. */
#define POINTER_TO(type, bytes) \
	_Generic(&*(bytes), const unsigned char *: (const type *)(bytes), default: (type *)(bytes))

/* The same, but an array of negative size stops the build if the type does not fit. */
#define OWN_FITS(type, bytes) (sizeof(type) <= sizeof(bytes) && _Alignof(type) <= _Alignof(int))
#define STORED_AS(type, bytes) \
	((void)sizeof(char[OWN_FITS(type, bytes) ? 1 : -1]), POINTER_TO(type, bytes))

/* These take a pointer to a game, a move or facts. */
#define OWN_STATE(type, g) STORED_AS(type, (g)->own.state)
#define OWN_MOVE(type, m) STORED_AS(type, (m)->own.move)
#define OWN_FACTS(type, f) STORED_AS(type, (f)->own.facts)

/* A value for the member `own` of facts: OWN_FACTS_OF(struct ship_facts, .from = edge). */
#define OWN_FACTS_OF(type, ...) \
	((union { \
		 type typed; \
		 struct own_facts own; \
	 }){ .typed = { __VA_ARGS__ } } \
	         .own)
