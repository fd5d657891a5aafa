/* tests/unit/engine/groups.h: each runs the tests of one file, and returns how many failed. */
#pragma once

int test_boards(void);
int test_turns(void);
int test_building(void);
int test_cards(void);
int test_awards(void);
int test_options(void);
int test_secrets(void);
int test_saving(void);
int test_modules(void);
int test_maps(void);
