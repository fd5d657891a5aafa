/* Finds a game's modules and their state, and asks them the questions that several may answer. */
#include "engine/rule.h"

enum { MAX_MODULES = 32 }; /* the bits of a uint32_t */

static size_t aligned(size_t size)
{
	return (size + _Alignof(int) - 1) / _Alignof(int) * _Alignof(int);
}

static void index_move(struct move_index *index, int number, const struct move_rule *rule)
{
	assert(number < MAX_MOVE_RULES);
	index->rules[number] = rule;
	for (int occasion = 0; occasion < OCCASIONS; occasion++) {
		if (rule->when >> occasion & 1 || rule->answers)
			index->may_be_timely[occasion] |= UINT64_C(1) << number;
	}
}

static void index_moves(struct game *g)
{
	int count = 0;

	for (const struct rule_module *const *module = g->rules->modules; *module; module++) {
		for (const struct move_rule *const *rule = (*module)->moves; rule && *rule; rule++)
			index_move(&g->move_index, count++, *rule);
	}
}

static bool hears_of(const struct rule_module *module, enum event_topic topic)
{
	return module->react && (!module->topics || module->topics >> topic & 1);
}

void modules_index(struct game *g)
{
	struct modules_with *with = &g->modules_with;

	for (int i = 0; g->rules->modules[i]; i++) {
		const struct rule_module *module = g->rules->modules[i];

		assert(i < MAX_MODULES);
		uint32_t bit = 1U << i;

		with->state_size |= module->state_size ? bit : 0;
		for (int topic = 0; topic < TOPICS; topic++)
			with->react[topic] |= hears_of(module, topic) ? bit : 0;
		with->check_move |= module->check_move ? bit : 0;
		with->is_abandoned |= module->is_abandoned ? bit : 0;
		with->is_sheltered |= module->is_sheltered ? bit : 0;
		with->extra_hand_limit |= module->extra_hand_limit ? bit : 0;
		with->extra_half_points |= module->extra_half_points ? bit : 0;
		with->parts_links |= module->parts_links ? bit : 0;
		with->added_chance |= module->added_chance ? bit : 0;
		with->go_on |= module->go_on ? bit : 0;
		with->lower_bank_rates |= module->lower_bank_rates ? bit : 0;
		with->other_winner |= module->other_winner ? bit : 0;
	}
	index_moves(g);
	assert(!g->rules->payout || g->rules->payout->topic == TOPIC_DICE);
	assert(module_state_offset(g, NULL) <= OWN_STATE_BYTES);
}

size_t module_state_offset(const struct game *g, const struct rule_module *module)
{
	size_t offset = aligned(g->rules->state_size);

	FOR_EACH_MODULE_WITH(state_size, earlier, g) {
		if (earlier == module)
			break;
		offset += aligned(earlier->state_size);
	}
	return offset;
}

size_t setup_state_offset(const struct setup *setup, const struct rule_module *module)
{
	const struct ruleset *rules = options_ruleset(&setup->options);
	size_t offset = aligned(rules->state_size);

	for (int i = 0; rules->modules[i] != module; i++)
		offset += aligned(rules->modules[i]->state_size);
	return offset;
}

bool game_parts_links(const struct game *g, int seat, corner_id corner)
{
	FOR_EACH_MODULE_WITH(parts_links, module, g) {
		if (module->parts_links(g, seat, corner))
			return true;
	}
	return false;
}

bool game_is_sheltered(const struct game *g, int seat)
{
	FOR_EACH_MODULE_WITH(is_sheltered, module, g) {
		if (module->is_sheltered(g, seat))
			return true;
	}
	return false;
}
