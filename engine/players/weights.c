#include "engine/players/weights.h"

const struct weights weights_default = {
	.last_horizon = 0.052F,
	.rivalry = 0.7F,
	.crowding = 0.27F,
	.envy = 0.25F,

	.appetite = { 1.4F, 1.3F, 0.7F, 1.1F },
	.income = 1.5F,
	.income_in_demand = 1.1F,
	.income_to_trade = 8.2F,
	.variety = 3.1F,
	.enough = 0.14F,
	.pace = { 1.9F, 5.9F, 3.9F, 4.5F },
	.trade_flow = 0.36F,
	.robbed = 0.71F,

	.sites = { 0.53F, 0.17F, 0.05F },
	.each_road = 0.64F,
	.level_race = 0.87F,
	.lost_race = 0.35F,

	.card = 0.012F,
	.card_in_demand = 0.028F,
	.card_scarce = 0.11F,
	.card_to_trade = 0.14F,
	.glut = 0.16F,
	.saving = { 0.1F, 0.42F, 0.55F, 0.25F },
	.patience = 8.4F,
	.spare_lot = 0.42F,
	.spare_card = 0.33F,
	.over_limit = 0.17F,

	.dev = { 0.4F, 1.0F, 0.5F, 0.8F, 1.2F },
	.dev_drawn = 0.45F,
	.dev_queue = 0.17F,
	.dev_late = 0.11F,
	.knight_in_hand = 0.93F,

	.award = { 0.0F, 0.0F },
	.award_doubt = { 0.66F, 0.077F },
	.award_hope = { 0.78F, 0.79F },
	.award_step = { 0.56F, 0.46F },
	.award_risk = { 0.19F, 0.11F },
};
