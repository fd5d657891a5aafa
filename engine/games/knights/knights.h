/*
 * engine/games/knights/knights.h: Cities & Knights (docs/knights.md): its cards and pieces, what a
 * game keeps for it, and what may be asked of a game or a view.
 */
#pragma once

#include "engine/games/classic/classic.h"
#include "engine/rules/sea.h"

/* The commodities follow classic's five resources, in the order of the tracks that they pay for. */
enum { KIND_PAPER = CLASSIC_KINDS, KIND_CLOTH, KIND_COIN, KNIGHTS_KINDS };
enum track { SCIENCE, TRADE, POLITICS, TRACKS, NO_TRACK = -1 };
enum { FACE_SHIP = TRACKS, FACES }; /* the event die's other faces are the gates of the tracks */

enum {
	PIECE_BASIC = PIECE_CITY + 1, /* the knights, by strength */
	PIECE_STRONG,
	PIECE_MIGHTY,
	PIECE_RUIN,
};

enum {
	KNIGHTS_SEATS = 6,
	KNIGHTS_EACH = 6,
	WALLS_EACH = 3,
	MIGHTY = 3, /* the greatest strength */
	POWER_LEVEL = 3,
	METROPOLIS_LEVEL = 4,
	TOP_LEVEL = 5,
	BARBARIAN_STEPS = 7,
	DECK_CARDS = 18,
	PROGRESS_HAND_LIMIT = 4,
};

enum progress_card {
	CARD_ALCHEMIST,
	CARD_CRANE,
	CARD_ENGINEER,
	CARD_INVENTOR,
	CARD_IRRIGATION,
	CARD_MEDICINE,
	CARD_MINING,
	CARD_PRINTER,
	CARD_ROADS,
	CARD_SMITH,
	CARD_HARBOR,
	CARD_MASTER_MERCHANT,
	CARD_MERCHANT,
	CARD_FLEET,
	CARD_RESOURCE_MONOPOLY,
	CARD_TRADE_MONOPOLY,
	CARD_BISHOP,
	CARD_CONSTITUTION,
	CARD_DESERTER,
	CARD_DIPLOMAT,
	CARD_INTRIGUE,
	CARD_SABOTEUR,
	CARD_SPY,
	CARD_WARLORD,
	CARD_WEDDING,
	PROGRESS_CARDS,
	NO_CARD = -1
};

struct progress_kind {
	enum track deck;
	uint8_t copies;
	const struct move_rule *move; /* that plays it; NULL for the two that are points */
};

extern const struct ruleset ruleset_knights;
extern const struct ruleset ruleset_knights_at_sea; /* it takes that one's place on a map */
extern const struct strategy strategy_knights, strategy_knights_at_sea;
extern const struct network network_knights;
extern const char *const track_names[TRACKS], *const face_names[FACES];
extern const char *const progress_names[PROGRESS_CARDS];
extern const struct progress_kind progress_kinds[PROGRESS_CARDS];
extern const struct cards price_of_knight, price_of_activation, price_of_wall, price_with_medicine;

/* One seat's knights. A knight keeps its index when it moves, and its piece has its strength. */
struct army {
	corner_id at[KNIGHTS_EACH]; /* NO_CORNER for those in stock */
	bool active[KNIGHTS_EACH];
	bool just_activated[KNIGHTS_EACH], just_promoted[KNIGHTS_EACH]; /* in this turn */
};

struct domain {
	struct army army;
	corner_id walls[WALLS_EACH]; /* NO_CORNER for those in stock */
	uint8_t levels[TRACKS];
	uint8_t defender_points;
	uint8_t cards[PROGRESS_CARDS]; /* in the hand, and the points that lie open */
	uint8_t unseen_cards[TRACKS]; /* in a view, what `cards` no longer shows */
	int8_t dropped; /* the card that waits for the others' discards (K30), or NO_CARD */
	uint8_t harbor_visits; /* that the player on turn may still pay to this seat (K34) */
};

/* What has never been drawn is counted, and chance picks from it. The rest lies in order below. */
struct decks {
	uint8_t fresh[PROGRESS_CARDS];
	int8_t below[TRACKS * DECK_CARDS]; /* of all decks, the oldest first; then NO_CARD */
	uint8_t unseen[TRACKS]; /* in a view, what those two no longer show */
};

/* How far the roll has been settled (K6). Each names what comes next. */
enum roll_stage { ROLL_SETTLED, ROLL_EVENT, ROLL_DISCARDS, ROLL_PAYOUT, ROLL_AQUEDUCTS };

struct knights_state {
	struct domain of[KNIGHTS_SEATS];
	struct decks decks;
	corner_id metropolises[TRACKS]; /* NO_CORNER until someone has it */

	uint8_t barbarian_steps; /* taken towards the island */
	bool attacked; /* at least once */
	hex_id robber_start, pirate_start; /* where they come ashore after that, at sea (K44) */

	hex_id merchant; /* NO_HEX off the board */
	int8_t merchant_holder;
	bool fleets[KNIGHTS_KINDS]; /* the kinds that the player on turn trades 2 for 1 */

	uint8_t stage; /* enum roll_stage */
	uint8_t red_die, roll_sum;
	int8_t face;
	seat_set paid; /* who has got a card from this roll */

	/* These belong to a decision that is owed. */
	int8_t victim; /* of a Spy or a Master Merchant */
	struct cards shown; /* the hand that a Master Merchant sees, or a harbor's resource */
	bool was_active; /* the knight that has to retreat, or that has deserted */
	uint8_t lifted_piece; /* what a Diplomat may put back */
	edge_id lifted_from;
};

static inline const struct knights_state *knights_state(const struct game *g)
{
	return OWN_STATE(struct knights_state, g);
}

static inline const struct domain *domain_of(const struct game *g, int seat)
{
	return &knights_state(g)->of[seat];
}

static inline bool is_commodity(int kind)
{
	return kind >= KIND_PAPER && kind < KNIGHTS_KINDS;
}

static inline bool is_resource(int kind)
{
	return kind >= 0 && kind < CLASSIC_KINDS;
}

static inline bool has_commodity(const struct cards *cards)
{
	return cards->of[KIND_PAPER] + cards->of[KIND_CLOTH] + cards->of[KIND_COIN] > 0;
}

static inline bool has_power(const struct game *g, int seat, enum track track)
{
	return domain_of(g, seat)->levels[track] >= POWER_LEVEL;
}

/* The strength of the knight at `corner`, or 0 if there is none. */
static inline int knight_strength(const struct game *g, corner_id corner)
{
	int type = g->corners[corner].type;

	return type >= PIECE_BASIC && type <= PIECE_MIGHTY ? type - PIECE_BASIC + 1 : 0;
}

bool knight_is_active(const struct game *g, corner_id corner);
bool knight_can_act(const struct game *g, corner_id corner); /* in its owner's turn (K18) */
int knight_count(const struct game *g, int seat);

bool has_wall(const struct game *g, corner_id corner);
int wall_count(const struct game *g, int seat);
int metropolis_at(const struct game *g, corner_id corner); /* its track, or NO_TRACK */
int metropolis_holder(const struct game *g, enum track track); /* or NO_SEAT */
int plain_city_count(const struct game *g, int seat); /* those without a metropolis */
struct cards price_of_level(const struct game *g, int seat, enum track track); /* the next one */
bool next_level_wins_metropolis(const struct game *g, int seat, enum track track);

int barbarian_strength(const struct game *g);
int defence_of(const struct game *g, int seat);
int total_defence(const struct game *g);
/* If the barbarians attacked now, who would lose a city, and who would be rewarded. */
seat_set seats_plundered(const struct game *g);
seat_set best_defenders(const struct game *g);

int progress_count_from(const struct game *g, int seat, enum track deck); /* in the hand */
int progress_count(const struct game *g, int seat);
int progress_deck_size(const struct game *g, enum track deck);
bool is_in_hand(const struct game *g, int seat, int card);
bool inventor_may_take(const struct game *g, hex_id hex); /* its token */
int card_played_by(const struct move_rule *rule); /* or NO_CARD */
/* How many cards the seat has to give or take, for duty_gift, duty_commodity and duty_take. */
int cards_owed(const struct game *g, int seat);
