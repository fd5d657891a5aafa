#include "engine/ruleset.h"

#include <string.h>
#include <strings.h>

#include "engine/rule.h"

const struct piece_kind piece_none = { .name = "none" };

const struct game_box *ruleset_box(const struct ruleset *rules, int players)
{
	const struct game_box *box = rules->boxes;

	while (box->max_players < players && box->max_players < rules->max_players)
		box++;
	return box;
}

struct supplies ruleset_supplies(const struct ruleset *rules, int players)
{
	const struct game_box *box = ruleset_box(rules, players);
	struct supplies supplies = { .bank = box->bank };

	memcpy(supplies.deck, box->deck, sizeof supplies.deck);
	for (int type = PIECE_ROAD; type < rules->piece_count; type++)
		supplies.stock[type] = rules->pieces[type]->supply;
	return supplies;
}

bool ruleset_has_move(const struct ruleset *rules, const struct move_rule *rule)
{
	for (const struct rule_module *const *module = rules->modules; *module; module++) {
		for (const struct move_rule *const *own = (*module)->moves; own && *own; own++) {
			if (*own == rule)
				return true;
		}
	}
	return false;
}

const struct move_rule *ruleset_move(const struct ruleset *rules, const char *name)
{
	for (const struct rule_module *const *module = rules->modules; *module; module++) {
		for (const struct move_rule *const *rule = (*module)->moves; rule && *rule;
		     rule++) {
			if (strcasecmp((*rule)->name, name) == 0)
				return *rule;
		}
	}
	return NULL;
}

const struct duty *ruleset_duty(const struct ruleset *rules, const char *name)
{
	for (const struct rule_module *const *module = rules->modules; *module; module++) {
		for (const struct duty *const *duty = (*module)->duties; duty && *duty; duty++) {
			if (strcmp((*duty)->name, name) == 0)
				return *duty;
		}
	}
	return NULL;
}
