/* Reading what people type, and writing posts. */
#include "tests/unit/matrix/given.h"

#include <string.h>

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/compose.h"
#include "adapters/matrix/html.h"
#include "adapters/matrix/message.h"
#include "base/array.h"

static void html_reads_as_it_was_typed(void **state)
{
	static const char *const cases[][2] = {
		{ "<p><b>!roll</b></p>", "!roll\n" },
		{ "<code>!offer ore -&gt; wood &amp; brick</code>", "!offer ore -> wood & brick" },
		{ "&#33;ro&#x6C;l&nbsp;&bogus; &#0; &#xD800; 1 < 2",
		  "!roll &bogus; &#0; &#xD800; 1 < 2" },
		{ "a<BR/>b", "a\nb" },
		{ "<mx-reply><blockquote>!end<br></blockquote>x</mx-reply>!roll", "!roll" },
		{ "<blockquote>!abandon</blockquote>really?", "really?" },
		{ "<del>!end</del>", "" },
		{ "!deal <a href=\"https://matrix.to/#/%40bo%3Ax?via=x\">B <b>o</b></a>.",
		  "!deal <@@bo:x>." },
		{ "<a title='>' href='matrix:u/bo:x?action=chat'>bo</a>", "<@@bo:x>" },
		{ "<a href=\"https://matrix.to/#/#den:x\">den</a>", "den" },
		{ "<a href=\"https://matrix.to/#/@%ff:x\">odd</a>", "odd" },
		{ "cut <a href=\"", "cut " },
	};

	for (int i = 0; i < COUNT_OF(cases); i++) {
		g_autofree char *text = html_to_text(cases[i][0]);

		assert_string_equal(text, cases[i][1]);
	}
}

static void a_message_loses_its_quotation_and_the_bots_name(void **state)
{
	static const struct {
		const char *fields, *text;
		bool addressed;
	} cases[] = {
		{ "'body': '> <@bo:x> !end\\n> more\\n\\n!roll', 'm.relates_to': {'m.in_reply_to': {}}",
		  "!roll" },
		{ "'body': '> !end'", "> !end" },
		{ "'body': '@bot:x: roll'", "roll", true },
		{ "'body': 'settlerd: roll'", "roll", true },
		{ "'body': 'Settlerd is slow'", "Settlerd is slow" },
		{ "'body': '!roll @bot:x'", "!roll" },
		{ "'body': '!deal @bo:x.org; mail a@b:c'", "!deal <@@bo:x.org>; mail a@b:c" },
		{ "'body': '!roll', 'formatted_body': '!end', 'format': 'other'", "!roll" },
	};

	for (int i = 0; i < COUNT_OF(cases); i++) {
		g_autofree char *text =
			g_strdup_printf("{'msgtype': 'm.text', %s}", cases[i].fields);
		json_auto_t *content = given_json(text);
		struct message message;

		assert_true(message_read(content, "@bot:x", "Settlerd", &message));
		assert_string_equal(message.text, cases[i].text);
		assert_int_equal(message.addressed, cases[i].addressed);
		g_free(message.text);
	}
}

static void only_typed_text_is_a_message(void **state)
{
	json_auto_t *contents = given_json(
		"[{}, 7, {'msgtype': 'm.notice', 'body': '!roll'}, {'msgtype': 'm.text', 'body': 7},"
		" {'msgtype': 'm.image', 'body': '!roll'},"
		" {'msgtype': 'm.text', 'body': '!roll', 'm.relates_to': {'rel_type': 'm.replace'}}]");
	struct message message;

	for (size_t i = 0; i < json_array_size(contents); i++)
		assert_false(message_read(json_array_get(contents, i), "@bot:x", NULL, &message));
}

static void a_name_cannot_format_link_or_ping(void **state)
{
	struct post *post = post_new();

	post_add(post, SPAN_QUOTED, "<b>@room</b>\n`!end` a.org");

	json_auto_t *content = compose_text(post, NULL);
	json_auto_t *nobody = given_json("{'user_ids': []}");

	assert_string_equal(field_text(content, "body"), "<b>@\u2060room</b> '!end' a.\u2060org");
	assert_string_equal(field_text(content, "formatted_body"),
	                    "&lt;b&gt;@\u2060room&lt;/b&gt; '!end' a.\u2060org");
	assert_true(json_equal(json_object_get(content, "m.mentions"), nobody));
	assert_string_equal(field_text(content, "msgtype"), "m.notice");
	post_free(post);
}

static void a_name_cannot_turn_the_words_around_it(void **state)
{
	static const char *const cases[][2] = {
		{ "a\u202Eb\u202Cc\u200F", "abc" },
		{ "שרה", "\u2068שרה\u2069" },
		{ "\U0001E900\U0001E923", "\u2068\U0001E900\U0001E923\u2069" }, /* Adlam */
	};

	for (int i = 0; i < COUNT_OF(cases); i++) {
		struct post *post = post_new();

		post_add(post, SPAN_QUOTED, cases[i][0]);

		json_auto_t *content = compose_text(post, NULL);

		assert_string_equal(field_text(content, "body"), cases[i][1]);
		assert_string_equal(field_text(content, "formatted_body"), cases[i][1]);
		post_free(post);
	}
}

static void each_style_has_its_markup(void **state)
{
	struct post *post = post_new();

	post_add_span(post, &(struct span){ SPAN_BLOCK, (char *)"1<\n", .tint = 1 });
	post_add(post, SPAN_BLOCK, "2\n");
	post_mention(post, "@\"bo\":x", "bo");
	post_add(post, SPAN_BOLD, "!\n");
	post_add(post, SPAN_CODE, "!roll");

	json_auto_t *content = compose_text(post, "🎲");

	assert_string_equal(field_text(content, "body"), "1<\n2\nbo!\n`!roll`\n🎲");
	assert_string_equal(
		field_text(content, "formatted_body"),
		"<pre><code>1&lt;\n2\n</code></pre>"
		"<a href=\"https://matrix.to/#/@%22bo%22:x\">bo</a><strong>!<br></strong>"
		"<code>!roll</code><br>🎲");
	assert_string_equal(field_text(content, "msgtype"), "m.text");
	post_free(post);
}

static void the_size_limit_counts_both_bodies_as_escaped(void **state)
{
	g_autofree char *letters = g_strnfill(12000, 'a'), *signs = g_strnfill(12000, '&');
	struct post *plain = post_new(), *escaped = post_new();

	post_add(plain, SPAN_TEXT, letters);
	post_add(escaped, SPAN_TEXT, signs);
	assert_true(compose_fits(plain));
	assert_false(compose_fits(escaped));
	post_free(plain);
	post_free(escaped);
}

int run_text_tests(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(html_reads_as_it_was_typed),
		cmocka_unit_test(a_message_loses_its_quotation_and_the_bots_name),
		cmocka_unit_test(only_typed_text_is_a_message),
		cmocka_unit_test(a_name_cannot_format_link_or_ping),
		cmocka_unit_test(a_name_cannot_turn_the_words_around_it),
		cmocka_unit_test(each_style_has_its_markup),
		cmocka_unit_test(the_size_limit_counts_both_bodies_as_escaped),
	};

	return cmocka_run_group_tests_name("text", tests, NULL, NULL);
}
