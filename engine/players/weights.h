/*
 * engine/players/weights.h: how much a computer player cares about each thing. Worth is counted
 * in points, and income in cards a roll. The numbers were tuned by self-play.
 */
#pragma once

#include "engine/ruleset.h"

/* What a player saves up for. */
enum goal { GOAL_ROAD, GOAL_SETTLEMENT, GOAL_CITY, GOAL_CARD, GOALS };

enum { SITES_THAT_COUNT = 3 };

struct weights {
	float last_horizon; /* the share of its worth that income keeps to the end */
	float rivalry; /* what the others' loss is worth beside one's own gain, with two players */
	float crowding; /* how fast that fades with each further player */
	float envy; /* how much more a rival counts for each point of lead */

	float appetite[GOALS]; /* how often each is bought, which sets the demand for each kind */
	float income, income_in_demand, income_to_trade;
	float variety; /* a bonus for each kind in demand */
	float enough; /* the income that earns half of it */
	float pace[GOALS]; /* for an income that pays for the goal often */
	float trade_flow; /* how far trading makes up for a kind that one does not produce */
	float robbed; /* for each card a roll that the robber keeps back */

	float sites[SITES_THAT_COUNT]; /* the share that counts of the best sites in reach */
	float each_road; /* what is left of a site's worth for each road still to build */
	float level_race, lost_race; /* the same where a rival is as near, or nearer */

	float card, card_in_demand, card_scarce, card_to_trade;
	float glut; /* how fast more cards of a kind lose their use */
	float saving[GOALS]; /* for having its price; for a building, as a share of its gain */
	float patience; /* the wait, in rolls, that halves that */
	float spare_lot, spare_card; /* how far spare cards count, in whole lots and short of one */
	float over_limit; /* for each card that a 7 is expected to take */

	float dev[DEV_CARDS]; /* for keeping one; a point card's is for the chance of drawing one */
	float dev_drawn; /* what playing a new card is expected to bring beyond that */
	float dev_queue; /* how fast cards lose their worth by having to wait for their turn */
	float dev_late; /* the horizon at which they have lost half of it */
	float knight_in_hand; /* as a share of a played one */

	float award[AWARDS]; /* beside its points, with all the game ahead */
	float award_doubt[AWARDS]; /* the share of an early award that will not last */
	float award_hope[AWARDS]; /* the share that one step short of it is worth */
	float award_step[AWARDS]; /* what is left of that for each further step */
	float award_risk[AWARDS]; /* the share lost when a rival is level */
};

extern const struct weights weights_default;
