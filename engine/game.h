/*
 * engine/game.h: one game, from the draft to the win. No I/O, clock or dice in here.
 * A game points only to constants, so assignment copies it and nothing needs freeing.
 */
#pragma once

#include "engine/chance.h"
#include "engine/options.h"
#include "engine/ruleset.h"
#include "engine/turns.h"

struct map;

/* All that is decided before the first move. */
struct setup {
	struct options options;
	int players;
	struct board board;
	hex_id robber; /* NO_HEX where it is off the board */
	struct supplies supplies;
	struct own_state own; /* what the rule set has dealt for itself */
};

struct piece {
	uint8_t type; /* PIECE_NONE on an empty place */
	int8_t owner; /* NO_SEAT there */
};

struct player {
	struct cards hand;
	uint8_t dev[DEV_CARDS]; /* held, those bought this turn too */
	uint8_t dev_new[DEV_CARDS]; /* bought this turn */
	uint8_t played[DEV_CARDS];
	uint8_t stock[MAX_PIECES], placed[MAX_PIECES];
	uint8_t lost[MAX_PIECES]; /* out of the game for good */
	uint8_t route_length;
	struct cards bank_rates; /* how many of each kind the bank takes for one card */
	int16_t unseen_cards, unseen_dev; /* in a view, what `hand` and `dev` no longer show */
};

/* The development cards not yet bought. They are counts: chance picks one when it is drawn. */
struct deck {
	uint8_t top[DEV_CARDS];
	uint8_t under[DEV_CARDS]; /* a second deck, reached when `top` is empty */
	uint8_t issued[DEV_CARDS]; /* all that have come into the game, which is public */
	uint8_t unseen_top, unseen_under; /* in a view, what `top` and `under` no longer show */
};

enum {
	/* In play and in a save: three decisions from every seat at once. owe() checks it. */
	MAX_OWED = 3 * MAX_SEATS,
	DICE_OUTCOMES = 36,
};

/* A decision that has to be made before the turn goes on. */
struct owed {
	const struct duty *duty;
	int8_t seat;
	uint8_t count; /* of cards to discard, or of free roads */
	corner_id corner; /* that a free road must touch, or NO_CORNER */
};

/* A bit for each of the rule set's modules that has such a member, so that no other is asked. */
struct modules_with {
	uint32_t state_size, react[TOPICS], check_move, is_abandoned, is_sheltered;
	uint32_t extra_hand_limit, extra_half_points, other_winner, parts_links, added_chance;
	uint32_t go_on, lower_bank_rates;
};

enum { OCCASIONS = 9, MAX_MOVE_RULES = 64 }; /* the WHEN_ bits of engine/rule.h; of one rule set */

/* The rule set's moves in their order, so that only the timely ones are asked. */
struct move_index {
	uint64_t may_be_timely[OCCASIONS]; /* a bit for each of `rules` */
	const struct move_rule *rules[MAX_MOVE_RULES];
};

struct game {
	const struct ruleset *rules;
	struct modules_with modules_with;
	struct move_index move_index;
	struct options options;
	int player_count;
	struct board board;

	struct piece corners[MAX_CORNERS], edges[MAX_EDGES];
	seat_set seats_at[MAX_HEXES]; /* a bit for each seat with a building there */
	uint8_t supply[MAX_PIECES]; /* what each seat began with */
	hex_id robber;
	struct player players[MAX_SEATS];
	struct cards bank, full_bank;
	struct deck deck;
	int8_t awards[AWARDS]; /* who holds each, or NO_SEAT */

	int8_t turn; /* whose it is; in the draft, who places next */
	int turn_number; /* 0 in the draft */
	bool rolled; /* or this turn needs no roll */
	bool paired; /* this is a paired turn (C26) */
	int8_t winner; /* NO_SEAT until the end */

	int owed_count;
	struct owed owed[MAX_OWED]; /* a stack: the last is due first */
	bool turn_over; /* the next one begins as soon as nothing is owed */
	bool card_played; /* this turn, as are the next two */
	bool built, traded_since_building;
	bool dice_drawn[DICE_OUTCOMES]; /* with dice=deck, since the last shuffle */

	struct own_state own;
};

/*
 * What one seat may know: a game with the secrets taken out. Every function here that takes a
 * const game works on `known`, and answers truly about what is public and about `seat`.
 */
struct view {
	int seat; /* NO_SEAT for the public */
	struct game known;
};

/* The roll for who goes first (C5). */
struct opening_roll {
	int first;
	int totals[MAX_SEATS]; /* of the first round */
	bool tied; /* those tied for the highest rolled again */
};

struct opening_roll roll_for_first(int players, struct chance *chance);
/*
 * Lays out a board. If the options name a map, it is a built-in one. `players` is within the
 * bounds of the rule set and of that map.
 */
void setup_deal(struct setup *out, const struct options *options, int players,
                struct chance *chance);
/* The same on any map of the rule set. Where `map` is NULL, this is setup_deal(). */
void setup_deal_on(struct setup *out, const struct options *options, const struct map *map,
                   int players, struct chance *chance);
void game_start(struct game *g, const struct setup *setup);

/* Judges the decision in `m`, leaving its chance aside. */
struct verdict game_check(const struct game *g, const struct move *m);
/* Gives an allowed decision its dice, card or theft. Returns whether it has any such outcome. */
bool game_draw(const struct game *g, struct move *m, struct chance *chance);
/* `m` carries its own chance. Appends to `out`, which is NULL or has room for the events.
 * A refusal changes nothing. */
struct verdict game_play(struct game *g, const struct move *m, struct events *out);
/* Whether taking `m` back, with the events that it caused, leaves nobody knowing more. */
bool game_move_is_revocable(const struct move *m, const struct events *caused);

/*
 * The decisions open to `seat`, by the same checks that refuse. Trades between players are left
 * out, bank trades are single lots, and a discard or gold is listed as one example. Only a map with
 * more than the usual pieces can have more moves of ships than fit, and then the last are left out.
 * `out` is emptied first.
 */
void game_legal(const struct game *g, int seat, struct moves *out);
/* The same for one kind of move. */
void game_legal_of(const struct game *g, int seat, const struct move_rule *rule, struct moves *out);
/* Where such a move could go by the board alone, whatever the turn, the stock and the price. */
void game_sites(const struct game *g, int seat, const struct move_rule *rule, struct moves *out);

/* Chat and computer players see nothing else. With `hands=open`, only the deck is hidden. */
void game_view(const struct game *g, int seat, struct view *out);

/* The decision on the stack that is due from `seat` now, or NULL. */
const struct duty *game_owed_duty(const struct game *g, int seat);
/* Whether each turn is followed by that kind of extra one: EXTRA_TURN_SPECIAL or _PAIRED. */
bool game_has_extra_turns(const struct game *g, int kind);
int game_next_turn(const struct game *g); /* the seat that has it */
int game_turns_in_a_round(const struct game *g); /* paired ones too */
int game_half_points(const struct game *g, int seat); /* in a view, those that it shows */
int game_public_half_points(const struct game *g, int seat); /* without point cards */
int game_points_to_win(const struct game *g);
/* Whether the rules keep `seat` from discarding and from being robbed, for now. */
bool game_is_sheltered(const struct game *g, int seat);
int game_dev_count(const struct game *g, int seat);
int game_deck_size(const struct game *g);
/* How many cards of type `dev` lie in the deck or in hands that `g` does not show. */
int game_unseen_dev(const struct game *g, int dev);

/* What the game waits for from `seat`, or NULL. It may wait for several seats at once. */
static inline const struct duty *game_duty(const struct game *g, int seat)
{
	if (g->winner != NO_SEAT)
		return NULL;
	if (g->owed_count > 0)
		return game_owed_duty(g, seat);
	if (seat != g->turn)
		return NULL;
	return g->rolled ? &duty_act : &duty_roll;
}

/* How many cards of `kind` the bank takes from `seat` for one. */
static inline int game_bank_rate(const struct game *g, int seat, int kind)
{
	return g->players[seat].bank_rates.of[kind];
}

static inline int game_hand_size(const struct game *g, int seat)
{
	return cards_total(&g->players[seat].hand) + g->players[seat].unseen_cards;
}
