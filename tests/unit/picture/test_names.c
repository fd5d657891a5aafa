#include <string.h>

#include "base/array.h"
#include "daemon/picture/names.h"
#include "tests/unit/picture/pixels.h"
#include "tests/unit/picture/scenes.h"
#include "tests/unit/picture/suite.h"

enum { FIRST_COLUMN = 412 }; /* where the counts of cards begin, in pixels */

static struct scene *with_name(const char *name)
{
	struct scene *scene = scene_from((struct recipe){ "classic", 3, .seed = 1 });

	g_strlcpy(scene->seats[1].name, name, NAME_BYTES);
	return scene;
}

static void names_lose_only_what_would_disturb_a_line(void **state)
{
	static const struct {
		const char *given, *shown;
	} names[] = {
		{ "two\nlines\u2028or\tmore", "two lines or more" },
		{ "\u202enna\u202c", "nna" },
		{ "\u2067bo\u2069\u200f", "bo" },
		{ "\x1b[31mred", "[31mred" },
		{ "cut \xe5\xb1", "cut \ufffd\ufffd" },
		{ "q\u0301\u0302\u0303\u0304\u0305", "q\u0301\u0302\u0303" },
		{ "👩\u200d🌾", "👩\u200d🌾" },
		{ "<b>x</b> **x** @everyone", "<b>x</b> **x** @everyone" },
		{ " \u200b\u200d ", "blue" },
		{ "", "blue" },
	};

	for (int i = 0; i < COUNT_OF(names); i++) {
		g_autofree struct scene *scene = with_name(names[i].given);
		g_autofree char *shown = shown_name(scene, 1);

		assert_string_equal(shown, names[i].shown);
	}
}

/* Cut off where the room ends, perhaps inside a letter. */
static struct scene *with_name_full_of(const char *part)
{
	g_autoptr(GString) name = g_string_new(NULL);

	while (name->len < NAME_BYTES)
		g_string_append(name, part);
	return with_name(name->str);
}

static void any_name_stays_in_its_own_place(void **state)
{
	static const char *const parts[] = {
		"W",
		"山田",
		"سلام ",
		"שלום a ",
		"🐑",
		"\u202eab",
		"a\n",
		"﷽",
		"꧅",
		"\xff",
		"e\u0301\u0301\u0301\u0301",
		"<big>",
	};
	g_autofree struct scene *plain = with_name(".");
	g_autofree struct scene *filled = with_name_full_of("|");
	struct box place = change_between(plain, filled).box;

	assert_true(place.right < FIRST_COLUMN);
	for (int i = 0; i < COUNT_OF(parts); i++) {
		g_autofree struct scene *scene = with_name_full_of(parts[i]);
		struct change change = change_between(plain, scene);

		assert_true(change.count > 200);
		assert_true(change.box.left > place.left - 25 && change.box.right < FIRST_COLUMN);
		assert_true(change.box.top > place.top - 25 &&
		            change.box.bottom < place.bottom + 25);
	}
}

static void markup_in_a_name_is_drawn_as_it_is_written(void **state)
{
	g_autofree struct scene *plain = with_name("x");
	g_autofree struct scene *marked_up = with_name("<b>x</b>");
	struct box box = change_between(plain, marked_up).box;

	assert_true(box.right - box.left > 100);
}

static void the_sketch_shortens_a_name_and_keeps_it_on_its_line(void **state)
{
	g_autofree struct scene *scene = with_name("bo\x1b\n\u202ethe builder of long roads");
	g_autofree char *sketch = sketch_of(scene);

	assert_non_null(strstr(sketch, "  bo the builde…\n"));
}

int test_names(void)
{
	const struct CMUnitTest names[] = {
		cmocka_unit_test(names_lose_only_what_would_disturb_a_line),
		cmocka_unit_test(any_name_stays_in_its_own_place),
		cmocka_unit_test(markup_in_a_name_is_drawn_as_it_is_written),
		cmocka_unit_test(the_sketch_shortens_a_name_and_keeps_it_on_its_line),
	};

	return cmocka_run_group_tests(names, NULL, NULL);
}
