#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <glib.h>
#include <jansson.h>
#include <string.h>
#include <unistd.h>

#include "base/backoff.h"
#include "base/json_writer.h"
#include "base/lines.h"
#include "base/log.h"
#include "base/nearest.h"

#define assert_lines(bytes, expected) assert_lines_in(bytes, sizeof(bytes) - 1, expected)

/* Each line is followed by |, and a bad one is its number and cause in brackets. */
static void assert_lines_in(const char *bytes, size_t size, const char *expected)
{
	FILE *file = fmemopen((char *)bytes, size, "r");
	struct lines *in = lines_new(file, 8);
	g_autoptr(GString) found = g_string_new(NULL);
	enum line_status status;
	const char *line;
	struct error err;

	while ((status = lines_next(in, &line, &err)) != LINE_END) {
		if (status == LINE_READ)
			g_string_append_printf(found, "%s|", line);
		else
			g_string_append_printf(found, "[%d: %s]", lines_number(in), err.text);
	}
	lines_free(in);
	fclose(file);
	assert_string_equal(found->str, expected);
}

static void every_kind_of_line_end_is_read(void **state)
{
	assert_lines("a\nb\r\nc\rd", "a|b|c|d|");
	assert_lines("a\r\n\r\n\nb\n", "a|||b|");
	assert_lines("a", "a|");
}

static void a_byte_order_mark_is_dropped(void **state)
{
	assert_lines("\357\273\277a\nb", "a|b|");
}

static void utf16_is_read_with_or_without_a_mark(void **state)
{
	assert_lines("\377\376a\0\r\0\n\0\351\0", "a|é|");
	assert_lines("\376\377\0a\0\n\330\074\337\262", "a|🎲|");
	assert_lines("a\0\n\0b\0", "a|b|");
	assert_lines("\0a\0\n\0b", "a|b|");
}

static void reading_goes_on_after_a_bad_line(void **state)
{
	assert_lines("12345678\n123456789\nc", "12345678|[2: the line is longer than 8 bytes]c|");
	assert_lines("1234567890\r\nc", "[1: the line is longer than 8 bytes]c|");
	assert_lines("ab\351\nc", "[1: the line is not valid UTF-8]c|");
	assert_lines("ab\0c\nd", "[1: the line holds a zero byte]d|");
	assert_lines("a\0\n\0b", "a|[2: the line is not valid UTF-16]");
}

static void a_long_line_is_refused_before_its_end_is_read(void **state)
{
	char bytes[] = "123456789 and so on";
	FILE *file = fmemopen(bytes, strlen(bytes), "r");
	struct lines *in = lines_new(file, 8);
	const char *line;
	struct error err;

	assert_int_equal(lines_next(in, &line, &err), LINE_BAD);
	assert_int_equal(ftell(file), 9);
	assert_int_equal(lines_next(in, &line, &err), LINE_END);
	lines_free(in);
	fclose(file);
}

static void an_error_is_valid_utf8_even_when_cut(void **state)
{
	g_autoptr(GString) dice = g_string_new(NULL);
	struct error err;

	for (int i = 0; i < 200; i++)
		g_string_append(dice, "🎲");
	assert_false(error_set(&err, "%s", dice->str));
	assert_true(g_utf8_validate(err.text, -1, NULL));
	assert_false(error_prefix(&err, "x"));
	assert_true(g_utf8_validate(err.text, -1, NULL));
}

static void a_prefix_goes_in_front_of_the_cause(void **state)
{
	struct error err;

	error_set(&err, "no %s", "luck");
	error_prefix(&err, "line %d: ", 3);
	assert_string_equal(err.text, "line 3: no luck");
}

static const char *nearest_to(const char *typed)
{
	static const char *const words[] = { "roll", "road", "monopoly", NULL };
	struct nearest nearest = { .typed = typed };

	for (const char *const *word = words; *word; word++)
		nearest_consider(&nearest, *word);
	return nearest.best;
}

static void the_back_off_doubles_up_to_its_limit(void **state)
{
	struct backoff backoff = { .first_ms = 100, .most_ms = 1000 };

	for (unsigned limit = 100; backoff.failures < 100; limit = MIN(2 * limit, 1000)) {
		unsigned wait_ms = backoff_next(&backoff);

		assert_in_range(wait_ms, limit / 2, limit);
	}
	backoff_reset(&backoff);
	assert_true(backoff_next(&backoff) <= 100);
}

static void one_slip_finds_the_word(void **state)
{
	assert_string_equal(nearest_to("rol"), "roll");
	assert_string_equal(nearest_to("rolll"), "roll");
	assert_string_equal(nearest_to("raod"), "road");
	assert_string_equal(nearest_to("ROAS"), "road");
}

static void two_slips_are_forgiven_only_in_a_long_word(void **state)
{
	assert_string_equal(nearest_to("monoply"), "monopoly");
	assert_string_equal(nearest_to("manopoli"), "monopoly");
	assert_null(nearest_to("rail"));
	assert_null(nearest_to("a word that is far longer than any command is"));
}

static void the_log_keeps_to_its_level_and_to_one_line(void **state)
{
	int saved = dup(STDERR_FILENO), ends[2];
	char logged[200] = "";

	assert_int_equal(pipe(ends), 0);
	dup2(ends[1], STDERR_FILENO);
	log_set_level(LEVEL_WARNING);
	log_info("dropped");
	log_warning("one\n%s", "\033two");
	dup2(saved, STDERR_FILENO);
	assert_true(read(ends[0], logged, sizeof logged - 1) > 0);
	assert_string_equal(logged, "settlerd: warning: one  two\n");
}

static void json_is_written_compactly_without_what_is_taken_back(void **state)
{
	struct json_writer w = { 0 };

	jw_object(&w, NULL);
	jw_list(&w, "empty");
	jw_end_list(&w);
	jw_drop_if_empty(&w, 1);
	jw_string(&w, "absent", NULL);
	jw_list(&w, "numbers");
	jw_int(&w, NULL, INT64_MIN);
	jw_int(&w, NULL, 0);
	jw_int(&w, NULL, INT64_MAX);
	jw_end_list(&w);
	jw_drop_if_empty(&w, 1);
	jw_string(&w, "text", "{\"é\\\n\x01\xff\xc3");
	jw_raw(&w, "flag", "true");
	jw_end_object(&w);
	g_autofree char *text = jw_finish(&w);

	assert_string_equal(text, "{\"numbers\":[-9223372036854775808,0,9223372036854775807],"
	                          "\"text\":\"{\\\"é\\\\\\n\\u0001??\",\"flag\":true}");
}

static void any_string_that_is_written_reads_back(void **state)
{
	g_autoptr(GRand) dice = g_rand_new_with_seed(1);

	for (int round = 0; round < 2000; round++) {
		g_autoptr(GString) text = g_string_new(NULL);
		struct json_writer w = { 0 };

		for (int left = round % 400; left > 0; left--)
			g_string_append_unichar(
				text, g_rand_int_range(dice, 1, left % 9 ? 0x80 : 0xd800));
		bool spoilt = round % 2 && text->len > 0;

		if (spoilt)
			text->str[g_rand_int_range(dice, 0, text->len)] =
				g_rand_int_range(dice, 0x80, 0x100);
		jw_string(&w, NULL, text->str);
		g_autofree char *written = jw_finish(&w);
		json_auto_t *read = json_loads(written, JSON_DECODE_ANY, NULL);

		assert_non_null(read);
		assert_int_equal(json_string_length(read), text->len);
		if (!spoilt)
			assert_string_equal(json_string_value(read), text->str);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_kind_of_line_end_is_read),
		cmocka_unit_test(a_byte_order_mark_is_dropped),
		cmocka_unit_test(utf16_is_read_with_or_without_a_mark),
		cmocka_unit_test(reading_goes_on_after_a_bad_line),
		cmocka_unit_test(a_long_line_is_refused_before_its_end_is_read),
		cmocka_unit_test(an_error_is_valid_utf8_even_when_cut),
		cmocka_unit_test(a_prefix_goes_in_front_of_the_cause),
		cmocka_unit_test(the_back_off_doubles_up_to_its_limit),
		cmocka_unit_test(one_slip_finds_the_word),
		cmocka_unit_test(two_slips_are_forgiven_only_in_a_long_word),
		cmocka_unit_test(the_log_keeps_to_its_level_and_to_one_line),
		cmocka_unit_test(json_is_written_compactly_without_what_is_taken_back),
		cmocka_unit_test(any_string_that_is_written_reads_back),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
