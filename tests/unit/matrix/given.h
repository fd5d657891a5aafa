/* tests/unit/matrix/given.h: what the tests of the Matrix adapter share. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jansson.h>

/* JSON written with 'single quotes', which read better in C. The caller owns it. */
json_t *given_json(const char *text);

int run_batch_tests(void);
int run_decryption_tests(void);
int run_settings_tests(void);
int run_text_tests(void);
