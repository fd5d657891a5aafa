#include "daemon/narration/recap_text.h"

#include "daemon/narration/nouns.h"

enum { STAGES = 4 }; /* how many moments of the game are told */

static int stage_count(const struct recap *recap)
{
	return MIN(STAGES, recap_sample_count(recap) - 1);
}

/* Stages count from 1, and the last is the end. */
static int sample_of_stage(const struct recap *recap, int stage)
{
	return stage * (recap_sample_count(recap) - 1) / stage_count(recap);
}

static void tell_stages_of(const struct narrator *n, struct post *post, const struct recap *recap,
                           int seat)
{
	struct list *points = list_new(n), *chances = list_new(n);

	for (int stage = 1; stage <= stage_count(recap); stage++) {
		const struct recap_sample *sample = &recap->samples[sample_of_stage(recap, stage)];

		list_add(points, "as_is", TEXT("it", points_figure(n, sample->half_points[seat])));
		list_add(chances, "recap.percent", NUMBER("percent", sample->chances[seat]));
	}
	say_line(n, post, "recap.stages.seat", PLAYER(n, "player", seat),
	         PHRASE("points", list_commas(points)), PHRASE("chances", list_commas(chances)));
}

static void tell_stages(const struct narrator *n, struct post *post, const struct recap *recap)
{
	struct list *turns = list_new(n);

	for (int stage = 1; stage <= stage_count(recap); stage++)
		list_add(turns, "as_is",
		         NUMBER("it", recap_turn_of(recap, sample_of_stage(recap, stage))));
	say_line(n, post, "recap.stages", NUMBER("count", list_length(turns)),
	         PHRASE("turns", list_and(turns)));
	for (int seat = 0; seat < n->roster->count; seat++)
		tell_stages_of(n, post, recap, seat);
}

static void tell_swing(const struct narrator *n, struct post *post, const struct recap *recap)
{
	struct swing swing = recap_swing(recap, &n->view->known);

	if (swing.seat != NO_SEAT)
		say_line(n, post, "recap.swing", PLAYER(n, "player", swing.seat),
		         NUMBER("from", recap->samples[swing.sample - 1].chances[swing.seat]),
		         NUMBER("to", recap->samples[swing.sample].chances[swing.seat]),
		         NUMBER("turn", recap_turn_of(recap, swing.sample)));
}

static void tell_dice(const struct narrator *n, struct post *post, const struct tally *tally)
{
	struct list *sums = list_new(n);

	if (tally_rolls(tally) == 0) {
		say_line(n, post, "dice.none");
		return;
	}
	for (int sum = 2; sum <= 12; sum++)
		list_add(sums, "recap.dice.sum", NUMBER("sum", sum),
		         NUMBER("count", tally->rolls[sum]),
		         TEXT("odds",
		              arena_own(n, g_strdup_printf("%.1f", rolls_expected(tally, sum)))));
	say_line(n, post, "recap.dice", NUMBER("count", tally_rolls(tally)),
	         PHRASE("sums", list_dots(sums)));
}

static const char *luck_text(const struct narrator *n, const struct card_flow *flow)
{
	return arena_own(n, signed_words(cards_of_luck(flow)));
}

static void tell_cards(const struct narrator *n, struct post *post, const struct tally *tally)
{
	say_line(n, post, "recap.cards");
	for (int seat = 0; seat < n->roster->count; seat++) {
		const struct card_flow *flow = &tally->cards[seat];

		say_line(n, post, "recap.cards.seat", PLAYER(n, "player", seat),
		         NUMBER("produced", flow->produced), NUMBER("blocked", flow->blocked),
		         NUMBER("stole", flow->stole), NUMBER("robbed", flow->robbed),
		         NUMBER("discarded", flow->discarded), NUMBER("traded", flow->traded),
		         NUMBER("expected", cards_expected(flow)),
		         TEXT("luck", luck_text(n, flow)));
	}
}

void tell_recap(const struct narrator *n, struct post *post, const struct recap *recap)
{
	tell_stages(n, post, recap);
	tell_swing(n, post, recap);
	tell_dice(n, post, &recap->tally);
	tell_cards(n, post, &recap->tally);
}

void tell_recap_alt_text(const struct narrator *n, struct post *post, const struct recap *recap)
{
	struct list *seats = list_new(n);

	for (int seat = 0; seat < n->roster->count; seat++)
		list_add(seats, "alt.recap.seat", PLAYER(n, "player", seat),
		         TEXT("points", points_text(n, game_half_points(&n->view->known, seat))),
		         TEXT("luck", luck_text(n, &recap->tally.cards[seat])));
	say(n, post, "alt.recap", NUMBER("count", recap->turns), PHRASE("seats", list_dots(seats)));
}
