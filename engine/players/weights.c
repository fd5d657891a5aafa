#include "engine/players/weights.h"

const struct weights weights_classic = {
	.last_horizon = 0.15F,
	.rivalry = 0.9F,
	.crowding = 0.3F,
	.envy = 0.3F,

	.appetite = { 1.2F, 1.0F, 0.9F, 0.9F },
	.income = 1.5F,
	.income_in_demand = 3.0F,
	.income_to_trade = 3.0F,
	.variety = 0.4F,
	.enough = 0.1F,
	.pace = { 1.0F, 6.0F, 6.0F, 4.0F },
	.trade_flow = 0.5F,
	.robbed = 1.0F,

	.sites = { 0.25F, 0.12F, 0.06F },
	.each_road = 0.55F,
	.level_race = 0.75F,
	.lost_race = 0.45F,

	.card = 0.015F,
	.card_in_demand = 0.03F,
	.card_scarce = 0.03F,
	.card_to_trade = 0.04F,
	.glut = 0.2F,
	.saving = { 0.05F, 0.3F, 0.3F, 0.2F },
	.patience = 10.0F,
	.spare_lot = 0.8F,
	.spare_card = 0.4F,
	.over_limit = 0.12F,

	.dev = { 0.2F, 0.0F, 0.2F, 0.25F, 0.45F },
	.dev_unknown = 0.55F,
	.knight_in_hand = 0.8F,

	.award = { 0.0F, 0.0F },
	.award_doubt = { 0.4F, 0.1F },
	.award_hope = { 0.4F, 0.5F },
	.award_step = { 0.6F, 0.6F },
	.award_risk = { 0.25F, 0.2F },
};
