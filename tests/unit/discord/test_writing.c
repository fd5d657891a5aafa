#include "tests/unit/discord/suites.h"

#include "adapters/discord/components.h"
#include "adapters/discord/fields.h"
#include "adapters/discord/markdown.h"
#include "adapters/discord/payload.h"
#include "base/array.h"

static int new_post(void **state)
{
	*state = post_new();
	return 0;
}

static int free_post(void **state)
{
	post_free(*state);
	return 0;
}

static void assert_markdown(const struct post *post, const char *expected)
{
	g_autofree char *markdown = markdown_of(post, NULL);

	assert_string_equal(markdown, expected);
}

static void a_name_cannot_ping_format_or_link(void **state)
{
	static const char *const cases[][2] = {
		{ "o'neil (2)", "o'neil (2)" },
		{ "@everyone", "@\u200Beveryone" },
		{ "<@&12>", "\\<@\u200B&12\\>" },
		{ "**x** _y_ ~~z~~", "\\*\\*x\\*\\* \\_y\\_ \\~\\~z\\~\\~" },
		{ "||a||`b`\\", "\\|\\|a\\|\\|\\`b\\`\\\\" },
		{ "https://a.io", "https\\:\\/\\/a\\.io" },
		{ "[x](discord.gg/x)", "\\[x\\](discord\\.gg\\/x)" },
		{ "a\n# b\u2028-# c", "a \\# b \\-\\# c" },
		{ "a\u202Eb\u202Cc\u2067d\u2069", "abcd" },
		{ "שרה", "\u2068שרה\u2069" },
		{ "\U0001E900\U0001E923", "\u2068\U0001E900\U0001E923\u2069" }, /* Adlam */
	};

	for (int i = 0; i < COUNT_OF(cases); i++) {
		struct post *post = post_new();

		post_add(post, SPAN_QUOTED, cases[i][0]);
		assert_markdown(post, cases[i][1]);
		post_free(post);
	}
}

static void our_own_words_are_escaped_only_where_they_would_format(void **state)
{
	post_add(*state, SPAN_TEXT, "Road 12-17 at 2:1, a|b.\n - one\n# two");
	assert_markdown(*state, "Road 12-17 at 2:1, a\\|b.\n \\- one\n\\# two");
}

static void neighbouring_spans_share_their_marks(void **state)
{
	post_add(*state, SPAN_BOLD, "ann ");
	post_add(*state, SPAN_BOLD, "wins");
	post_add(*state, SPAN_CODE, "!me a_b");
	post_add(*state, SPAN_BLOCK, "1 *\n");
	post_add(*state, SPAN_BLOCK, "```\n");
	assert_markdown(*state, "**ann wins**`!me a_b` ```\n1 *\n`\u200B`\u200B`\u200B\n```");
}

static void only_those_mentioned_may_be_pinged(void **state)
{
	json_auto_t *expected = json_of("{'content': '<@7><@7>Robo\\\\_1',"
	                                " 'allowed_mentions': {'parse': [], 'users': ['7']}}");
	json_auto_t *payload = NULL;

	post_mention(*state, "7", "ann");
	post_mention(*state, "7", "ann");
	post_mention(*state, "computer>", "Robo_1");
	payload = payload_of(*state, NULL);
	assert_true(json_equal(payload, expected));
}

static void the_length_limit_counts_what_is_sent(void **state)
{
	for (int i = 0; i < 500; i++)
		post_add(*state, SPAN_QUOTED, "*🎲");
	assert_true(payload_fits(*state));
	post_add(*state, SPAN_TEXT, ".");
	assert_false(payload_fits(*state));
}

static void text_is_clipped_between_characters(void **state)
{
	json_auto_t *whole = text_clipped("aé🎲", 4), *cut = text_clipped("aé🎲b", 4);

	assert_string_equal(json_string_value(whole), "aé🎲");
	assert_string_equal(json_string_value(cut), "aé…");
}

static void suggest(struct post *post, int count, const char *menu)
{
	for (int i = 0; i < count; i++) {
		g_autofree char *command = g_strdup_printf("do %u", post->suggestions->len);

		post_suggest(post, command, command, NULL, menu);
	}
}

/* Each row as its number of buttons, or as its menu's title and number of entries. */
static void assert_rows(const struct post *post, const char *expected)
{
	json_auto_t *rows = components_of(post, NULL);
	g_autoptr(GString) shape = g_string_new(NULL);
	const json_t *row;
	size_t i;

	json_array_foreach(rows, i, row) {
		const json_t *items = json_object_get(row, "components");
		const json_t *first = json_array_get(items, 0);
		const json_t *entries = json_object_get(first, "options");

		g_string_append_printf(
			shape, "[%s%s%zu]", entries ? field_text(first, "placeholder") : "",
			entries ? ": " : "", json_array_size(entries ? entries : items));
	}
	assert_string_equal(shape->str, expected);
}

static void buttons_go_five_to_a_row(void **state)
{
	suggest(*state, 7, NULL);
	assert_rows(*state, "[5][2]");
	suggest(*state, 30, NULL);
	assert_rows(*state, "[5][5][5][5][5]");
}

static void a_long_menu_is_shared_out_evenly(void **state)
{
	suggest(*state, 1, NULL);
	suggest(*state, 54, "Corner");
	suggest(*state, 25, "Hex");
	suggest(*state, 1, NULL);
	assert_rows(*state, "[2][Corner (1/3): 18][Corner (2/3): 18][Corner (3/3): 18][Hex: 25]");
}

static void a_command_is_offered_once(void **state)
{
	json_auto_t *rows = NULL;
	json_auto_t *expected =
		json_of("[{'type': 1, 'components': [{'type': 2, 'style': 1, 'label': '🎲 Roll',"
	                " 'custom_id': 'roll'}]}]");

	post_suggest(*state, "Roll", "roll", "🎲", NULL);
	post_suggest(*state, "Again", "roll", NULL, NULL);
	post_suggest(*state, "Once more", "roll", NULL, "Menu");
	rows = components_of(*state, NULL);
	assert_true(json_equal(rows, expected));
}

#define post_test(name) cmocka_unit_test_setup_teardown(name, new_post, free_post)

int test_writing(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_name_cannot_ping_format_or_link),
		post_test(our_own_words_are_escaped_only_where_they_would_format),
		post_test(neighbouring_spans_share_their_marks),
		post_test(only_those_mentioned_may_be_pinged),
		post_test(the_length_limit_counts_what_is_sent),
		cmocka_unit_test(text_is_clipped_between_characters),
		post_test(buttons_go_five_to_a_row),
		post_test(a_long_menu_is_shared_out_evenly),
		post_test(a_command_is_offered_once),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
