/* Finds a game's modules and their state, and asks them the questions that several may answer. */
#include "engine/rule.h"

enum { MAX_MODULES = 32 }; /* the bits of a uint32_t */

static size_t aligned(size_t size)
{
	return (size + _Alignof(int) - 1) / _Alignof(int) * _Alignof(int);
}

void modules_index(struct game *g)
{
	struct modules_with *with = &g->modules_with;

	for (int i = 0; g->rules->modules[i]; i++) {
		const struct rule_module *module = g->rules->modules[i];

		assert(i < MAX_MODULES);
		uint32_t bit = 1U << i;

		with->state_size |= module->state_size ? bit : 0;
		with->react |= module->react ? bit : 0;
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
