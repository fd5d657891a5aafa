/* tests/unit/picture/suite.h: cmocka, and the groups of tests. Each returns how many failed. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

int test_drawing(void);
int test_framing(void);
int test_names(void);
int test_recap(void);
int test_sketch(void);
int test_inca(void);
int test_without_fonts(void);
