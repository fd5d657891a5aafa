/* Posts, sentences and names. */
#include <string.h>

#include "daemon/text/catalogue.h"
#include "daemon/text/names.h"
#include "tests/unit/daemon/tests.h"

enum { LIMIT = 300 };

static bool fits(const struct post *post)
{
	g_autofree char *text = post_plain(post);

	return g_utf8_strlen(text, -1) <= LIMIT;
}

static struct post *random_post(GRand *dice)
{
	static const char *const pieces[] = {
		"wood ", "\n", "é", "🎲", "a rather long run of words ", "x"
	};
	struct post *post = post_new();

	for (int spans = g_rand_int_range(dice, 1, 12); spans > 0; spans--) {
		g_autoptr(GString) text = g_string_new(NULL);
		int kinds = g_rand_int_range(dice, 1, G_N_ELEMENTS(pieces) + 1);

		for (int n = g_rand_int_range(dice, 1, 400); n > 0; n--)
			g_string_append(text, pieces[G_N_ELEMENTS(pieces) - 1 -
			                             g_rand_int_range(dice, 0, kinds)]);
		post_add(post, g_rand_boolean(dice) ? SPAN_TEXT : SPAN_QUOTED, text->str);
	}
	post_suggest(post, "Roll", "roll", NULL, NULL);
	return post;
}

static void a_split_post_fits_and_loses_nothing(void **state)
{
	g_autoptr(GRand) dice = g_rand_new_with_seed(1);

	for (int round = 0; round < 40; round++) {
		struct post *post = random_post(dice);
		g_autoptr(GPtrArray) parts = post_split(post_copy(post), fits);
		g_autoptr(GString) joined = g_string_new(NULL);
		g_autofree char *whole = post_plain(post);

		for (guint i = 0; i < parts->len; i++) {
			const struct post *part = g_ptr_array_index(parts, i);
			g_autofree char *text = post_plain(part);

			assert_true(fits(part));
			assert_true(g_utf8_validate(text, -1, NULL));
			assert_int_equal(part->suggestions->len, i + 1 == parts->len);
			g_string_append(joined, text);
		}
		assert_string_equal(joined->str, whole);
		post_free(post);
	}
}

static json_t *saved_post(const struct post *post)
{
	struct json_writer w = { 0 };

	post_save(&w, NULL, post);
	g_autofree char *text = jw_finish(&w);

	return json_loads(text, 0, NULL);
}

static void a_post_is_cut_back_to_a_length_that_it_had(void **state)
{
	struct post *post = post_new();

	post_add(post, SPAN_QUOTED, "åsa");
	post_add(post, SPAN_TEXT, " rolls.");
	size_t length = post_length(post);

	post_add(post, SPAN_TEXT, " This joins the last span, ");
	post_add(post, SPAN_BOLD, "and this does not.");
	post_cut(post, length);
	assert_int_equal(post->spans->len, 2);
	assert_string_equal(post_span(post, 1)->text, " rolls.");
	post_cut(post, 0);
	assert_true(post_is_empty(post));
	post_free(post);
}

static void a_saved_post_loads_as_it_was(void **state)
{
	g_autoptr(GBytes) data = g_bytes_new_static("\0\xff", 2);
	struct post *post = post_new();

	post_mention(post, "@bo:example.org", "<b>bo</b>");
	post_add_span(post, &(struct span){ SPAN_BLOCK, (char *)"#", .tint = 0xff0000 });
	post_attach(post, &(struct attachment){ (char *)"a.png", (char *)"image/png", (char *)"alt",
	                                        3, 4, data });
	post_suggest(post, "Roll", "at 1 roll", "🎲", "Menu");
	json_t *saved = saved_post(post);
	struct post *loaded = post_load(saved);
	json_t *again = saved_post(loaded);

	assert_true(json_equal(saved, again));
	assert_string_equal(post_span(loaded, 0)->user, "@bo:example.org");
	assert_true(g_bytes_equal(post_file(loaded, 0)->data, data));
	json_object_set_new(saved, "spans", json_pack("[{ss}]", "mention", "nobody"));
	assert_null(post_load(saved));
	json_decref(saved);
	json_decref(again);
	post_free(post);
	post_free(loaded);
}

static void a_sentence_has_right_plurals_and_the_channels_prefix(void **state)
{
	g_autofree char *one = words("points.whole", NUMBER("count", 1));
	g_autofree char *many = words("points.whole", NUMBER("count", 0));
	struct post *post = post_new();

	assert_string_equal(one, "1 point");
	assert_string_equal(many, "0 points");
	catalogue_write(post, "$", KEY_AND_BLANKS("usage.did_you_mean", TEXT("command", "roll")));
	assert_int_equal(post_span(post, 1)->style, SPAN_CODE);
	assert_string_equal(post_span(post, 1)->text, "$roll");
	post_free(post);
}

static void what_fills_a_blank_is_never_read_as_markup(void **state)
{
	struct post *post = post_new();

	catalogue_write(post, "!", KEY_AND_BLANKS("as_is", QUOTED("it", "*{it}* `!end`")));
	assert_int_equal(post->spans->len, 1);
	assert_int_equal(post_span(post, 0)->style, SPAN_QUOTED);
	assert_string_equal(post_span(post, 0)->text, "*{it}* `!end`");
	post_free(post);
}

static void assert_cleaned(const char *name, const char *wanted)
{
	char clean[NAME_BYTES];

	name_clean(clean, name);
	assert_string_equal(clean, wanted);
}

static void a_name_becomes_one_short_visible_line(void **state)
{
	g_autoptr(GString) tower = g_string_new("a");
	char overridden[] = { 'a', '\xe2', '\x80', '\xae', 'b', 0 };
	char clean[NAME_BYTES];

	assert_cleaned("  ann\r\n\tbot: hi ", "ann bot: hi");
	assert_cleaned(overridden, "ab");
	assert_cleaned("`!end`", "'!end'");
	assert_cleaned("👩\u200d🚀 李", "👩\u200d🚀 李");
	assert_cleaned("\u200b\u3164 \u200d", "");
	assert_cleaned("0123456789012345678901234567890123456789",
	               "01234567890123456789012345678901…");
	for (int i = 0; i < 400; i++)
		g_string_append(tower, "\u0301");
	name_clean(clean, tower->str);
	assert_true(g_utf8_validate(clean, -1, NULL));
	assert_true(g_str_has_suffix(clean, "…"));
}

int test_posts(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_split_post_fits_and_loses_nothing),
		cmocka_unit_test(a_post_is_cut_back_to_a_length_that_it_had),
		cmocka_unit_test(a_saved_post_loads_as_it_was),
		cmocka_unit_test(a_sentence_has_right_plurals_and_the_channels_prefix),
		cmocka_unit_test(what_fills_a_blank_is_never_read_as_markup),
		cmocka_unit_test(a_name_becomes_one_short_visible_line),
	};

	return cmocka_run_group_tests_name("posts", tests, NULL, NULL);
}
