/* tests/unit/discord/suites.h: the groups of this test program. Each returns its failures. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jansson.h>

int test_events(void);
int test_requests(void);
int test_writing(void);

/* JSON that is written with ' for ". The caller owns it. */
json_t *json_of(const char *text);
