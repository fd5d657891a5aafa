#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <string.h>

#include "adapters/console/paint.h"

static int twenty(void)
{
	return 20;
}

static void assert_painted(struct post *post, const char *margin, struct screen screen,
                           const char *expected)
{
	g_autofree char *painted = paint_post(post, margin, &screen);

	post_free(post);
	assert_string_equal(painted, expected);
}

static struct post *post_of(enum span_style style, const char *text, uint32_t tint)
{
	struct post *post = post_new();

	post_add_span(post, &(struct span){ style, (char *)text, .tint = tint });
	return post;
}

static void control_characters_never_reach_the_terminal(void **state)
{
	assert_painted(post_of(SPAN_TEXT, "a\033[2J\rb\a\302\233c\177", 0), "",
	               (struct screen){ 0 }, "a [2J b  c \n");
}

static void a_name_cannot_start_a_line_of_its_own(void **state)
{
	assert_painted(post_of(SPAN_QUOTED, "bo\nann wins", 0), "", (struct screen){ 0 },
	               "bo ann wins\n");
}

static void code_has_backticks_where_it_has_no_colour(void **state)
{
	assert_painted(post_of(SPAN_CODE, "!roll", 0), "", (struct screen){ 0 }, "`!roll`\n");
	assert_painted(post_of(SPAN_CODE, "!roll", 0), "", (struct screen){ COLOURS_256 },
	               "\033[36m!roll\033[0m\n");
}

static void a_tint_is_as_exact_as_the_terminal_allows(void **state)
{
	assert_painted(post_of(SPAN_BLOCK, "x", 0xff8700), "", (struct screen){ COLOURS_ALL },
	               "\033[38;2;255;135;0mx\033[0m\n");
	assert_painted(post_of(SPAN_BLOCK, "x", 0xff8700), "", (struct screen){ COLOURS_256 },
	               "\033[38;5;208mx\033[0m\n");
}

static void words_wrap_inside_the_margin(void **state)
{
	assert_painted(post_of(SPAN_TEXT, "You hold 2 wood, 1 brick and 3 ore.\nRoll.", 0), "| ",
	               (struct screen){ .width = twenty },
	               "| You hold 2 wood,\n| 1 brick and 3\n| ore.\n| Roll.\n");
}

static void a_block_has_its_own_lines_and_never_wraps(void **state)
{
	struct post *post = post_of(SPAN_TEXT, "Board:", 0);

	post_add(post, SPAN_BLOCK, "a b c d e f g h i j k l m n");
	post_add(post, SPAN_TEXT, "Roll.");
	assert_painted(post, "", (struct screen){ .width = twenty },
	               "Board:\na b c d e f g h i j k l m n\nRoll.\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(control_characters_never_reach_the_terminal),
		cmocka_unit_test(a_name_cannot_start_a_line_of_its_own),
		cmocka_unit_test(code_has_backticks_where_it_has_no_colour),
		cmocka_unit_test(a_tint_is_as_exact_as_the_terminal_allows),
		cmocka_unit_test(words_wrap_inside_the_margin),
		cmocka_unit_test(a_block_has_its_own_lines_and_never_wraps),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
