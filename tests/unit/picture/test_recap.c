/* The figures of a recap, from whole games in every rule set, and its picture. */
#include <string.h>

#include "daemon/picture/symbols.h"
#include "daemon/table/scene_save.h"
#include "engine/games/list.h"
#include "engine/json/record.h"
#include "tests/unit/picture/pixels.h"
#include "tests/unit/picture/scenes.h"
#include "tests/unit/picture/suite.h"

enum { LAST_TURN = 400 };

static char **whole_game(const struct ruleset *rules)
{
	return record_from((struct recipe){ rules->name, MIN(rules->max_players, 3), LAST_TURN, 1,
	                                    LEVEL_EASY });
}

static bool has_event(const struct replay *r, const struct event_type *type)
{
	for (int i = 0; i < r->events.count; i++) {
		if (r->events.items[i].type == type)
			return true;
	}
	return false;
}

static void assert_thefts_are_counted(const struct replay *r, const struct tally *before,
                                      const struct tally *after)
{
	int stole[MAX_SEATS] = { 0 }, robbed[MAX_SEATS] = { 0 };

	for (const struct event *e = r->events.items; e < r->events.items + r->events.count; e++) {
		int count = e->type == &event_stole         ? 1
		            : e->type == &event_monopolised ? cards_total(&e->facts.get)
		                                            : 0;

		if (count > 0) {
			stole[e->facts.seat] += count;
			robbed[e->facts.other] += count;
		}
	}
	for (int seat = 0; seat < r->game.player_count; seat++) {
		assert_int_equal(after->cards[seat].stole - before->cards[seat].stole, stole[seat]);
		assert_int_equal(after->cards[seat].robbed - before->cards[seat].robbed,
		                 robbed[seat]);
	}
}

static int unexplained(const struct card_flow *flow)
{
	return flow->paid - flow->produced - flow->blocked;
}

/* `paid` is worked out from the board and thefts from the hands, but the events must agree. */
static void the_tally_agrees_with_the_events(void **state)
{
	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		struct replay *r = replay_new(rulesets, whole_game(*rules));
		struct tally tally = { 0 };

		for (struct tally before = tally; tally_step(&tally, r); before = tally) {
			if ((*rules)->commodity_count == 0 || has_event(r, &event_stole))
				assert_thefts_are_counted(r, &before, &tally);
			for (int seat = 0; seat < MAX_SEATS && !has_event(r, &event_bank_short);
			     seat++)
				assert_int_equal(unexplained(&tally.cards[seat]),
				                 unexplained(&before.cards[seat]));
		}
		assert_false(r->broken);
		assert_true(tally.cards[0].produced > 20);
		replay_free(r);
	}
}

static char *saved(const struct scene *scene)
{
	struct json_writer w = { 0 };

	scene_save(&w, NULL, scene);
	return jw_finish(&w);
}

/* The recap of the record up to where `r` stands, and then `m`. */
static char *recap_after(const struct replay *r, const struct move *m)
{
	g_autofree char **lines = g_new0(char *, r->played + 3);
	g_autofree char *last = record_write_move(&r->game, m);

	memcpy(lines, r->lines, (r->played + 1) * sizeof *lines);
	lines[r->played + 1] = last;
	g_autofree struct scene *scene = recap_from(lines);

	return saved(scene);
}

/* Returns whether the move that was read can have another outcome that only its witnesses see. */
static bool draw_another_secret(const struct replay *r, struct move *out)
{
	struct quick_chance dice = quick_chance(r->played);

	*out = r->move;
	game_draw(&r->game, out, &dice.chance);
	return out->stolen != r->move.stolen ||
	       (out->drawn == DEV_POINT) != (r->move.drawn == DEV_POINT);
}

static void no_stolen_kind_or_point_card_shows_before_the_end(void **state)
{
	int thefts = 0, point_cards = 0;

	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		struct replay *r = replay_new(rulesets, whole_game(*rules));
		struct move other;

		for (int tried = 0; tried < 6 && replay_read(r); replay_play(r)) {
			if (!draw_another_secret(r, &other))
				continue;
			g_autofree char *one = recap_after(r, &r->move),
					*two = recap_after(r, &other);

			assert_string_equal(one, two);
			thefts += other.stolen != r->move.stolen;
			point_cards += other.drawn != r->move.drawn;
			tried++;
		}
		replay_free(r);
	}
	assert_true(thefts > 0 && point_cards > 0);
}

static void a_won_game_counts_each_point_card_from_its_turn(void **state)
{
	g_auto(GStrv) record = whole_game(rulesets[0]);
	g_autofree struct scene *scene = recap_from(record);
	struct replay *r = replay_new(rulesets, g_strdupv(record));
	const struct recap *recap = &scene->recap;
	int hidden = 0;

	for (int i = 0; i < recap_sample_count(recap); i++) {
		while (r->game.turn_number <= recap_turn_of(recap, i) && replay_step(r))
			;
		for (int seat = 0; seat < r->game.player_count; seat++) {
			assert_int_equal(recap->samples[i].half_points[seat],
			                 game_half_points(&r->game, seat));
			hidden += r->game.winner == NO_SEAT && r->game.players[seat].dev[DEV_POINT];
		}
	}
	assert_true(hidden > 0);
	assert_int_equal(recap->samples[recap_sample_count(recap) - 1].chances[r->game.winner],
	                 100);
	replay_free(r);
}

static void the_samples_of_any_game_fit_and_reach_its_end(void **state)
{
	for (struct recap recap = { 1 }; recap.turns < 1000; recap.turns++) {
		int count = recap_sample_count(&recap);

		assert_in_range(count, 2, MOST_SAMPLES);
		assert_int_equal(recap_turn_of(&recap, count - 1), recap.turns);
		assert_true(recap_turn_of(&recap, count - 2) < recap.turns);
	}
}

static void a_saved_recap_gives_the_same_picture(void **state)
{
	g_auto(GStrv) record = record_from((struct recipe){ "classic", 3, 300, 1, LEVEL_RANDOM });
	g_autofree struct scene *scene = recap_from(record), *loaded = g_new(struct scene, 1);
	g_autofree char *text = saved(scene);
	json_auto_t *json = json_loads(text, 0, NULL);

	assert_true(scene->recap.turns > MOST_SAMPLES);
	assert_true(scene_load(rulesets, json, loaded));
	assert_int_equal(change_between(scene, loaded).count, 0);
}

static struct image symbol_of(int seat)
{
	enum { SIZE = 14 }; /* as large as a phone shows it */
	struct image image = { SIZE, SIZE, g_new0(uint32_t, SIZE * SIZE) };
	cairo_t *cr = paint_on(&image);

	add_symbol(cr, seat, (struct point){ SIZE / 2.0, SIZE / 2.0 }, 5);
	fill(cr, WHITE);
	cairo_destroy(cr);
	return image;
}

static void no_two_seats_have_symbols_that_look_alike(void **state)
{
	for (int seat = 0; seat < MAX_SEATS; seat++) {
		for (int other = 0; other < seat; other++) {
			struct image one = symbol_of(seat), two = symbol_of(other);
			int differing = 0;

			for (size_t i = 0; i < one.width * one.height; i++)
				differing += ABS((int)(one.pixels[i] & 0xff) -
				                 (int)(two.pixels[i] & 0xff)) > 64;
			assert_in_range(differing, 12, one.width * one.height);
			g_free(one.pixels);
			g_free(two.pixels);
		}
	}
}

int test_recap(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_tally_agrees_with_the_events),
		cmocka_unit_test(no_stolen_kind_or_point_card_shows_before_the_end),
		cmocka_unit_test(a_won_game_counts_each_point_card_from_its_turn),
		cmocka_unit_test(the_samples_of_any_game_fit_and_reach_its_end),
		cmocka_unit_test(a_saved_recap_gives_the_same_picture),
		cmocka_unit_test(no_two_seats_have_symbols_that_look_alike),
	};

	return cmocka_run_group_tests_name("recap", tests, NULL, NULL);
}
