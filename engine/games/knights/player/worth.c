/* What the computer thinks of improvements, knights and progress cards. Worth is in points. */
#include "engine/games/knights/player/player.h"

/* With all the game ahead: the cards that a level draws, and the power of each track. */
static const float WORTH_OF_DRAWS[TOP_LEVEL + 1] = { 0, 0.9F, 1.35F, 1.8F, 2.25F, 2.55F };
static const float WORTH_OF_POWER[TRACKS] = { [SCIENCE] = 1.5F, [TRADE] = 0.5F, [POLITICS] = 0.3F };
/* The share of a metropolis that counts just before it is won, and of a card before it is paid. */
static const float METROPOLIS_HOPE = 0.7F, COMMODITY_IN_HAND = 0.55F;

static const float WORTH_OF_STRENGTH = 0.3F, WORTH_OF_READINESS = 0.11F, WORTH_OF_A_WALL = 0.3F;
/* Beside the point, a city's second cards with all the game ahead. */
static const float WORTH_OF_A_CITY = 1.9F;
static const float WORTH_OF_AN_UNSEEN_CARD = 0.25F;
/* How much an attack counts that is more than a round away, so that all can still prepare. */
static const float LATER_ATTACK = 0.5F;

float worth_of_keeping(int card)
{
	static const float worths[PROGRESS_CARDS] = {
		[CARD_ALCHEMIST] = 0.5F,
		[CARD_CRANE] = 0.14F,
		[CARD_ENGINEER] = 0.05F,
		[CARD_INVENTOR] = 0.3F,
		[CARD_IRRIGATION] = 0.16F,
		[CARD_MEDICINE] = 0.3F,
		[CARD_MINING] = 0.16F,
		[CARD_ROADS] = 0.2F,
		[CARD_SMITH] = 0.3F,
		[CARD_HARBOR] = 0.25F,
		[CARD_MASTER_MERCHANT] = 0.4F,
		[CARD_MERCHANT] = 0.45F,
		[CARD_FLEET] = 0.15F,
		[CARD_RESOURCE_MONOPOLY] = 0.4F,
		[CARD_TRADE_MONOPOLY] = 0.3F,
		[CARD_BISHOP] = 0.25F,
		[CARD_DESERTER] = 0.35F,
		[CARD_DIPLOMAT] = 0.08F,
		[CARD_INTRIGUE] = 0.05F,
		[CARD_SABOTEUR] = 0.15F,
		[CARD_SPY] = 0.3F,
		[CARD_WARLORD] = 0.15F,
		[CARD_WEDDING] = 0.35F,
	};

	return worths[card];
}

static float cost_up_to(int level)
{
	return level * (level + 1) / 2.0F;
}

/* The level at which `seat` would win the track's metropolis or make it safe, or 0 if none does. */
static int level_to_reach(const struct game *g, int seat, enum track track)
{
	int holder = metropolis_holder(g, track);

	if (holder == NO_SEAT)
		return METROPOLIS_LEVEL;
	if (domain_of(g, holder)->levels[track] == TOP_LEVEL)
		return 0;
	return holder == seat ? 0 : TOP_LEVEL;
}

static float track_worth(const struct planner *planner, const struct game *g, int seat,
                         enum track track)
{
	int level = domain_of(g, seat)->levels[track], goal = level_to_reach(g, seat, track);
	float held = COMMODITY_IN_HAND * g->players[seat].hand.of[KIND_PAPER + (int)track];
	float worth = planner->horizon * WORTH_OF_DRAWS[level];

	if (level >= POWER_LEVEL)
		worth += planner->horizon * WORTH_OF_POWER[track];
	if (goal > level && plain_city_count(g, seat) > 0) {
		float way = (cost_up_to(level) + held) / cost_up_to(goal);

		way = way < 1 ? way : 1;
		worth += 2 * METROPOLIS_HOPE * way * (1 + way) / 2;
	} else if (level == TOP_LEVEL && metropolis_holder(g, track) == seat) {
		worth += 0.6F; /* nobody can take it any more */
	}
	return worth;
}

/* The chance that `rolls` bring at least `ships` ships. */
static float chance_of_ships(int rolls, int ships)
{
	float ways = 1, total = 0;

	for (int count = 0; count <= rolls; count++) {
		total += count >= ships ? ways : 0;
		ways *= (float)(rolls - count) / (count + 1);
	}
	return total / (1 << rolls);
}

static int strength_of(const struct game *g, int seat)
{
	const uint8_t *placed = g->players[seat].placed;

	return placed[PIECE_BASIC] + 2 * placed[PIECE_STRONG] + MIGHTY * placed[PIECE_MIGHTY];
}

/* What an attack would mean for `seat`, if these were the defences (K24, K25). */
static float attack_worth(const struct planner *planner, const struct game *g, int seat,
                          const int defences[])
{
	int total = 0, stronger = 0, level = 0, weaker_cities = 0;

	for (int other = 0; other < g->player_count; other++) {
		total += defences[other];
		stronger += defences[other] > defences[seat];
		level += other != seat && defences[other] == defences[seat];
		weaker_cities += defences[other] < defences[seat] && plain_city_count(g, other) > 0;
	}
	if (total >= barbarian_strength(g))
		return stronger > 0 || defences[seat] == 0 ? 0 : level > 0 ? 0.35F : 0.9F;
	if (weaker_cities > 0 || plain_city_count(g, seat) == 0)
		return 0;
	return -1 - WORTH_OF_A_CITY * planner->horizon;
}

static float army_worth(const struct planner *planner, const struct game *g, int seat)
{
	int steps = BARBARIAN_STEPS - knights_state(g)->barbarian_steps;
	float soon = chance_of_ships(g->player_count, steps);
	int active[MAX_SEATS], all[MAX_SEATS];

	for (int other = 0; other < g->player_count; other++) {
		active[other] = defence_of(g, other);
		all[other] = strength_of(g, other);
	}
	return keeping_share(planner) *
	               (WORTH_OF_STRENGTH * all[seat] + WORTH_OF_READINESS * active[seat]) +
	       soon * attack_worth(planner, g, seat, active) +
	       (1 - soon) * LATER_ATTACK * attack_worth(planner, g, seat, all);
}

/* A card over the limit has to go anyway. */
static float cards_worth(const struct planner *planner, const struct game *g, int seat)
{
	const struct domain *d = domain_of(g, seat);
	int unseen = d->unseen_cards[SCIENCE] + d->unseen_cards[TRADE] + d->unseen_cards[POLITICS];
	float worth = WORTH_OF_AN_UNSEEN_CARD * unseen;
	int count = unseen;

	for (int card = 0; card < PROGRESS_CARDS; card++) {
		worth += d->cards[card] * worth_of_keeping(card);
		count += progress_kinds[card].move ? d->cards[card] : 0;
	}
	if (count >= PROGRESS_HAND_LIMIT)
		worth *= (PROGRESS_HAND_LIMIT - 0.5F) / count;
	return worth * keeping_share(planner);
}

float knights_worth(const struct planner *planner, const struct game *g, int seat)
{
	float worth = army_worth(planner, g, seat) + cards_worth(planner, g, seat);

	for (int track = 0; track < TRACKS; track++)
		worth += track_worth(planner, g, seat, track);
	return worth + WORTH_OF_A_WALL * planner->horizon * wall_count(g, seat);
}

void describe_domain(const struct game *g, int seat, float out[OWN_INPUTS])
{
	for (int track = 0; track < TRACKS; track++)
		out[track] = domain_of(g, seat)->levels[track] / 2.0F - 0.5F;
	out[TRACKS] = defence_of(g, seat) / 2.0F - 0.5F;
	out[TRACKS + 1] = strength_of(g, seat) / 2.0F - 1;
	out[TRACKS + 2] = knights_state(g)->barbarian_steps / 3.0F - 1;
	out[TRACKS + 3] = seats_plundered(g) >> seat & 1;
	out[TRACKS + 4] = progress_count(g, seat) / 2.0F;
}
