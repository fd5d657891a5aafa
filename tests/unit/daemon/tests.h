/* tests/unit/daemon/tests.h: what the daemon's test files share. Each has one function that runs
 * its tests. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/unit/daemon/staging.h"

int set_up_rig(void **state);
int tear_down_rig(void **state);
#define rig_test(name) cmocka_unit_test_setup_teardown(name, set_up_rig, tear_down_rig)

/* How often `text` stands in what was delivered to that channel or user. */
int times_told(const struct rig *rig, const char *address, const char *text);
const struct sent *attempt(const struct rig *rig, int index); /* from the end if negative */

int test_autopass(void);
int test_chance(void);
int test_clocks(void);
int test_haggling(void);
int test_hostile(void);
int test_floods(void);
int test_main_loop(void);
int test_option_values(void);
int test_outbox(void);
int test_posts(void);
int test_pruning(void);
int test_ratings(void);
int test_examples(void);
int test_refusals(void);
int test_replay(void);
int test_reviews(void);
int test_secrecy(void);
int test_slots(void);
int test_tables(void);
