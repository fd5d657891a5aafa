#include <string.h>

#include "tests/unit/daemon/tests.h"

int set_up_rig(void **state)
{
	*state = rig_new();
	return 0;
}

int tear_down_rig(void **state)
{
	rig_free(*state);
	return 0;
}

int times_told(const struct rig *rig, const char *address, const char *text)
{
	g_autofree char *all = rig_text_to(rig, address);
	int times = 0;

	for (const char *at = all; (at = strstr(at, text)); at++)
		times++;
	return times;
}

const struct sent *attempt(const struct rig *rig, int index)
{
	guint at = index < 0 ? rig->sent->len + index : (guint)index;

	assert_true(at < rig->sent->len);
	return g_ptr_array_index(rig->sent, at);
}

int main(void)
{
	int failed = 0;

	failed += test_autopass();
	failed += test_chance();
	failed += test_clocks();
	failed += test_examples();
	failed += test_floods();
	failed += test_haggling();
	failed += test_hostile();
	failed += test_main_loop();
	failed += test_option_values();
	failed += test_outbox();
	failed += test_posts();
	failed += test_pruning();
	failed += test_ratings();
	failed += test_refusals();
	failed += test_replay();
	failed += test_reviews();
	failed += test_secrecy();
	failed += test_slots();
	failed += test_tables();
	return failed > 0;
}
