#include "engine/players/review/trial.h"

#include <string.h>

#include "engine/players/choose.h"
#include "engine/players/draft.h"
#include "engine/players/search.h"
#include "engine/rules/sea.h"

enum { MOST_MOVES_IN_A_SAMPLE = 128 }; /* enough for any draft, and for several battles */

/* One imagined game, as it is played on. */
struct sample {
	struct trial *trial;
	const struct planner *planner;
	int number;
	struct game game;
	struct course made; /* by the trial's seat, until another has moved or a battle has begun */
	bool interrupted;
	int draws; /* of chance so far, but for cards that were bought */
	struct game after_own_moves;
};

bool is_same_decision(const struct move *one, const struct move *other)
{
	return one->rule == other->rule && one->other == other->other && one->kind == other->kind &&
	       one->hex == other->hex && one->corner == other->corner && one->edge == other->edge &&
	       memcmp(&one->give, &other->give, sizeof one->give) == 0 &&
	       memcmp(&one->get, &other->get, sizeof one->get) == 0 &&
	       memcmp(&one->own, &other->own, sizeof one->own) == 0;
}

static bool can_weigh(const struct planner *planner, const struct duty *duty,
                      const struct move_rule *rule)
{
	return rule == &move_end || rule == &move_discard || rule == &move_trade ||
	       rule == &move_gold || search_known_move(planner, rule) ||
	       (planner->strategy->forces && duty == &duty_act);
}

bool trial_can_weigh(const struct view *view, const struct move_rule *rule)
{
	struct planner planner;

	planner_init(&planner, view, LEVEL_HARD, NULL);
	return can_weigh(&planner, game_duty(&view->known, view->seat), rule);
}

struct advice trial_advice(const struct view *view, enum level level, uint64_t seed)
{
	const struct duty *duty = game_duty(&view->known, view->seat);
	struct quick_chance chance = quick_chance(seed);
	struct advice advice = { 0 };
	struct planner planner;

	if (!player_choose(view, level, &chance.chance, &advice))
		return advice;
	planner_init(&planner, view, level, &chance.chance);
	if (planner.strategy->forces || can_weigh(&planner, duty, advice.move.rule))
		return advice;
	advice = (struct advice){ 0 };
	if (duty == &duty_act)
		choose_by_search(&planner, &advice);
	return advice;
}

/* The seat takes what looks best at once. Its rivals misjudge a little, each time in a new way. */
static struct advice next_in_draft(const struct sample *s, const struct view *view)
{
	struct quick_chance chance = quick_chance(s->number * MAX_SEATS + view->seat);
	bool is_own = view->seat == s->trial->view->seat;
	struct planner planner;

	planner_init(&planner, view, is_own ? LEVEL_HARD : LEVEL_NORMAL, &chance.chance);
	struct skill quick = *planner.skill;

	quick.draft_trials = 0;
	planner.skill = &quick;
	return (struct advice){ draft_best(&planner) };
}

static struct advice next_advice(const struct sample *s, int seat, int step)
{
	struct trial *trial = s->trial;
	struct view view;

	game_view(&s->game, seat, &view);
	if (is_draft_duty(game_duty(&s->game, seat)))
		return next_in_draft(s, &view);
	if (seat != trial->view->seat)
		return trial_advice(&view, LEVEL_NORMAL, s->number);
	if (step >= LONGEST_COURSE)
		return trial_advice(&view, LEVEL_HARD, 0);
	struct remembered_choice *choice = &trial->choices[step];

	/* Views that differ only in their padding cost a search, which gives the same choice. */
	// NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
	if (!(trial->remembered >> step & 1) || memcmp(&choice->view, &view, sizeof view) != 0) {
		memcpy(&choice->view, &view, sizeof view);
		choice->advice = trial_advice(&view, LEVEL_HARD, 0);
		trial->remembered |= 1 << step;
	}
	return choice->advice;
}

/* Returns whether the sample goes on. The end of the turn is noted, and left to outlook_of(). */
static bool make(struct sample *s, const struct advice *advice)
{
	struct move move = advice->move;
	/* So two trials buy the same cards, whatever else they do. */
	int drawn = move.rule == &move_buy ? -game_deck_size(&s->game) : s->draws;
	struct quick_chance luck = quick_chance(~(uint64_t)(drawn * TRIAL_SAMPLES + s->number));

	if (!move.rule || game_check(&s->game, &move).why)
		return false;
	s->interrupted |= (move.seat != s->trial->view->seat && move.rule != &move_trade) ||
	                  !can_weigh(s->planner, game_duty(&s->game, move.seat), move.rule);
	if (!s->interrupted && s->made.count < LONGEST_COURSE)
		s->made.steps[s->made.count++] = *advice;
	if (move.rule == &move_end)
		return false;
	s->draws += game_draw(&s->game, &move, &luck.chance) && move.rule != &move_buy;
	if (game_play(&s->game, &move, NULL).why)
		return false;
	if (!s->interrupted)
		s->after_own_moves = s->game;
	return s->game.winner == NO_SEAT;
}

/* Who moves next, or NO_SEAT where the sample ends. That is at the latest before the next roll. */
static int next_seat(const struct sample *s)
{
	const struct game *g = &s->game, *before = &s->trial->view->known;
	int own = s->trial->view->seat;
	/* What a trade is worth depends on what the player on turn does with the cards. */
	bool whole_turn = before->turn == own || !game_duty(before, own) || g->turn_number == 0;

	if (g->turn_number != before->turn_number)
		return NO_SEAT;
	for (int steps = 0; steps < (whole_turn ? g->player_count : 1); steps++) {
		int seat = (own + steps) % g->player_count;
		const struct duty *duty = game_duty(g, seat);

		if (duty)
			return duty == &duty_roll ? NO_SEAT : seat;
	}
	return NO_SEAT;
}

static void play_on(struct sample *s)
{
	const struct course *given = &s->trial->given;

	for (int step = 0; step < given->count; step++) {
		if (!make(s, &given->steps[step]))
			return;
	}
	for (int step = 0; step < MOST_MOVES_IN_A_SAMPLE && next_seat(s) != NO_SEAT; step++) {
		struct advice advice = next_advice(s, next_seat(s), step);

		if (!make(s, &advice))
			return;
	}
}

static void keep_common_moves(struct course *common, const struct course *made)
{
	int same = 0;

	while (same < common->count && same < made->count &&
	       is_same_decision(&common->steps[same].move, &made->steps[same].move))
		same++;
	common->count = same;
}

void trial_start(struct trial *trial, const struct view *view, const struct course *given)
{
	trial->view = view;
	trial->given = *given;
	trial->common.count = trial->samples = trial->remembered = 0;
}

void trial_run(struct trial *trial, int samples)
{
	struct quick_chance guesses = quick_chance(0);
	struct position position;
	struct planner planner;

	planner_init(&planner, trial->view, LEVEL_HARD, &guesses.chance);
	for (; trial->samples < samples; trial->samples++) {
		guesses.state = trial->samples;
		position_imagine(&planner, &position);
		struct sample s = { trial, &planner, trial->samples, position.game,
			            .after_own_moves = position.game };

		play_on(&s);
		/* Nobody could check counts that came of the imagined rest of the draft. */
		bool in_draft = trial->view->known.turn_number == 0;

		trial->outlooks[s.number] =
			outlook_of(&planner, &s.game, in_draft ? &s.after_own_moves : &s.game);
		if (s.number == 0)
			trial->common = s.made;
		keep_common_moves(&trial->common, &s.made);
	}
}

struct outlook trial_mean(const struct trial *trial)
{
	struct outlook mean = { 0 };

	for (int m = 0; m < MEASURES; m++) {
		for (int i = 0; i < trial->samples; i++)
			mean.of[m] += trial->outlooks[i].of[m];
		mean.of[m] /= trial->samples;
	}
	return mean;
}
