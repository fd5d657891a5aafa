#include "daemon/narration/coaching.h"

#include <math.h>

#include "daemon/narration/facts.h"
#include "daemon/narration/status.h"

enum { MOST_REASONS = 2 };

/* The same trade, as the narrator's seat made it. */
static struct facts own_side_of(const struct narrator *n, const struct move *m)
{
	struct facts facts = facts_of_move(m);

	if (m->seat != n->view->seat) {
		facts.other = m->seat;
		facts.give = m->get;
		facts.get = m->give;
	}
	return facts;
}

static struct post *move_phrase(const struct narrator *n, const struct move *m, spell_fn *spell)
{
	const char *key = key_of(n, "review.move", move_name(m->rule));
	struct facts facts = own_side_of(n, m);

	if (!narrator_find(n, key))
		return phrase(n, "review.move", TEXT("command", spell(n, m)));
	return facts_phrase(
		n, &facts,
		KEY_AND_BLANKS(version_of(n, key, m->other != NO_SEAT ? "other" : NULL)));
}

/* Ending the turn goes without saying after other moves. */
static struct post *course_phrase(const struct narrator *n, const struct course *course,
                                  spell_fn *spell)
{
	struct list *moves = list_new(n);

	for (int i = 0; i < MIN(course->count, MOST_MOVES_TOLD); i++) {
		if (i == 0 || course->steps[i].move.rule != &move_end)
			list_add_post(moves, move_phrase(n, &course->steps[i].move, spell));
	}
	return list_clauses(moves);
}

static void tell_position(const struct narrator *n, struct post *post)
{
	const struct game *g = &n->view->known;

	if (g->turn_number == 0)
		return;
	if (g->players[n->view->seat].dev[DEV_POINT] == 0) /* or else the hand tells the points */
		say(n, post, "review.points",
		    TEXT("points", points_text(n, game_half_points(g, n->view->seat))));
	tell_hand(n, post);
}

static struct post *when_phrase(const struct narrator *n)
{
	int turn = n->view->known.turn_number;

	return phrase(n, turn > 0 ? "review.when" : "review.when.set_up", NUMBER("turn", turn));
}

static void tell_contrast(const struct narrator *n, struct post *post, const struct contrast *c)
{
	const char *key = key_of(n, "review.why", c->name);
	const char *extreme = c->better == 0 ? "none" : c->better == 100 ? "sure" : NULL;

	if (c->measure == MEASURE_HALF_POINTS || c->measure == MEASURE_RIVAL_HALF_POINTS)
		say(n, post, key, TEXT("better", points_text(n, c->better)),
		    TEXT("worse", points_text(n, c->worse)));
	else if (c->measure == MEASURE_STRENGTH)
		say(n, post, key, NUMBER("count", c->better - c->worse));
	else
		say(n, post, version_of(n, key, extreme), NUMBER("better", c->better),
		    NUMBER("worse", c->worse));
}

static void tell_reasons(const struct narrator *n, struct post *post, const struct finding *finding)
{
	const struct advice *key_move = finding_key_move(finding);
	struct contrast contrasts[MOST_REASONS];
	int count = outlook_contrasts(&finding->better.outlook, &finding->worse.outlook, contrasts,
	                              MOST_REASONS);

	if (count < MOST_REASONS && key_move && key_move->motive &&
	    (count == 0 || contrasts[0].measure != MEASURE_WON))
		say(n, post, key_of(n, "motive", key_move->motive));
	else if (count == 0)
		say(n, post, "review.why.overall");
	for (int i = 0; i < count; i++)
		tell_contrast(n, post, &contrasts[i]);
}

static int percent_of(const struct way *way)
{
	return (int)lroundf(100 * way->outlook.of[MEASURE_CHANCE]);
}

static void tell_chances(const struct narrator *n, struct post *post, const char *key,
                         const struct finding *finding)
{
	say_line(n, post, key, NUMBER("better", percent_of(&finding->better)),
	         NUMBER("worse", percent_of(&finding->worse)));
}

static const char *better_key(const struct finding *finding)
{
	const struct course *better = &finding->better.course;

	if (finding->worse.course.steps[0].move.rule != &move_trade)
		return "review.better";
	return better->count > 0 && better->steps[0].move.rule != &move_end
	               ? "review.better.instead"
	               : "review.better.without";
}

void tell_mistake(const struct narrator *n, struct post *post, const struct finding *finding,
                  int rank, spell_fn *spell)
{
	say_line(n, post, "review.mistake", NUMBER("rank", rank), PHRASE("when", when_phrase(n)));
	tell_position(n, post);
	say_line(n, post, "review.played",
	         PHRASE("move", move_phrase(n, &finding->worse.course.steps[0].move, spell)));
	say_line(n, post, better_key(finding),
	         PHRASE("moves", course_phrase(n, &finding->better.course, spell)));
	tell_reasons(n, post, finding);
	tell_chances(n, post, "review.cost", finding);
}

void tell_good_move(const struct narrator *n, struct post *post, const struct finding *finding,
                    spell_fn *spell)
{
	const struct move *played = &finding->better.course.steps[0].move;

	say_line(n, post, "review.good", PHRASE("when", when_phrase(n)));
	tell_position(n, post);
	if (played->rule == &move_trade)
		say_line(n, post, "review.played", PHRASE("move", move_phrase(n, played, spell)));
	else
		say_line(n, post, "review.played.rather",
		         PHRASE("move", move_phrase(n, played, spell)),
		         PHRASE("other",
		                move_phrase(n, &finding->worse.course.steps[0].move, spell)));
	tell_reasons(n, post, finding);
	tell_chances(n, post, "review.gain", finding);
}
