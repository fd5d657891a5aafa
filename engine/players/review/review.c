#include "engine/players/review/review.h"

#include "base/array.h"

void review_start(struct review *review, int seat)
{
	*review = (struct review){ .seat = seat };
}

static int links_of(const struct view *view)
{
	int links = 0;

	for (edge_id edge = 0; edge < view->known.board.edge_count; edge++)
		links += view->known.edges[edge].owner == view->seat;
	return links;
}

/* In the draft, each settlement with its road or ship is a turn. */
static bool is_same_turn(const struct finding *one, const struct finding *other)
{
	int turn = one->view.known.turn_number;

	return turn == other->view.known.turn_number &&
	       (turn > 0 || links_of(&one->view) == links_of(&other->view));
}

/* A city that is left unbuilt for three turns is one fault. */
static bool is_same_fault(const struct finding *one, const struct finding *other)
{
	const struct advice *a = finding_key_move(one), *b = finding_key_move(other);

	if (!a || !b || a->move.rule == &move_end)
		return one->worse.course.steps[0].move.rule ==
		               other->worse.course.steps[0].move.rule &&
		       (a ? a->move.rule : NULL) == (b ? b->move.rule : NULL);
	return is_same_decision(&a->move, &b->move);
}

static bool overlap(const struct finding *one, const struct finding *other)
{
	return is_same_turn(one, other) || is_same_fault(one, other);
}

static void note_mistake(struct review *review, const struct finding *mistake)
{
	struct finding *all = review->mistakes;
	int place = 0, kept;

	for (; place < review->mistake_count && finding_gap(&all[place]) >= finding_gap(mistake);
	     place++) {
		if (overlap(&all[place], mistake))
			return;
	}
	if (place == COUNT_OF(review->mistakes))
		return;
	kept = place;
	for (int i = place; i < review->mistake_count; i++) {
		if (!overlap(&all[i], mistake))
			all[kept++] = all[i];
	}
	review->mistake_count = kept < COUNT_OF(review->mistakes) ? kept + 1 : kept;
	for (int i = review->mistake_count - 1; i > place; i--)
		all[i] = all[i - 1];
	all[place] = *mistake;
}

/*
 * The waiting moves from `first` on, up to one that a trial cannot make. Returns false if the first
 * only gets the cards for such a move, since its point would be missed.
 */
static bool plan_from(const struct review *review, int first, struct course *out)
{
	const struct course *waiting = &review->waiting;
	const struct move_rule *rule = waiting->steps[first].move.rule;

	out->count = 0;
	for (int i = first; i < waiting->count; i++) {
		const struct move_rule *next = waiting->steps[i].move.rule;

		if (!trial_can_weigh(&review->views[i], next) || (i > first && next == &move_trade))
			return i > first && rule != &move_bank && rule != &move_trade;
		out->steps[out->count++] = waiting->steps[i];
	}
	return true;
}

/* A move before the roll could mostly follow it, so the dice decide which was better. */
static bool is_open_to_judgement(const struct view *view)
{
	const struct game *g = &view->known;

	return game_duty(g, view->seat) != &duty_roll &&
	       (g->turn_number > 0 || g->options.draft != DRAFT_AUTO);
}

static void judge_waiting(struct review *review)
{
	struct finding finding;
	struct course played;

	for (int i = 0; i < review->waiting.count; i++) {
		if (!is_open_to_judgement(&review->views[i]) || !plan_from(review, i, &played))
			continue;
		if (review->judged == MOST_DECISIONS) {
			review->unjudged++;
			continue;
		}
		review->judged++;
		float to_beat = review->has_best ? finding_gap(&review->best) : 0;
		enum judgement judgement =
			judge_decision(&review->views[i], &played, to_beat, &finding);

		if (judgement == MISTAKE)
			note_mistake(review, &finding);
		if (judgement == WELL_PLAYED) {
			review->has_best = true;
			review->best = finding;
		}
	}
	review->waiting.count = 0;
}

static bool teaches_something(const struct game *g, struct move decision)
{
	struct quick_chance any = quick_chance(0);
	struct game after = *g;
	struct events events = { 0 };

	game_draw(g, &decision, &any.chance);
	game_play(&after, &decision, &events);
	return decision.rule != &move_trade && !game_move_is_revocable(&decision, &events);
}

void review_add(struct review *review, const struct game *g, const struct move *move)
{
	struct course *waiting = &review->waiting;
	struct move decision = *move;

	if (move->rule == &move_special)
		return;
	if (move->seat != review->seat &&
	    (move->rule != &move_trade || move->other != review->seat)) {
		judge_waiting(review);
		return;
	}
	decision.stolen = NO_KIND;
	decision.drawn = NO_DEV;
	decision.reveal = (struct reveal){ NO_HEX, NO_TERRAIN };
	game_view(g, review->seat, &review->views[waiting->count]);
	waiting->steps[waiting->count++] = (struct advice){ decision };
	if (waiting->count == LONGEST_COURSE || move->rule == &move_end ||
	    teaches_something(g, decision))
		judge_waiting(review);
}

void review_finish(struct review *review)
{
	judge_waiting(review);
	if (review->mistake_count > MISTAKES_TO_TELL)
		review->mistake_count = MISTAKES_TO_TELL;
}
