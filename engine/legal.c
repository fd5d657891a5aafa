/* Whether a move is allowed, and which moves are. Both ask the same checks. */
#include "engine/rule.h"

const struct reason why_game_over = { "game_over", "C22: the game is over" };
const struct reason why_not_in_these_rules = {
	"not_in_these_rules",
	"this game has no such move or cards",
};
const struct reason why_not_your_turn = { "not_your_turn", "C7: it is another seat's turn" };
const struct reason why_owed_first = { "owed_first", "another decision is owed first" };
const struct reason why_nothing_owed = { "nothing_owed", "that is not asked of this seat now" };
const struct reason why_roll_first = { "roll_first", "C7: the roll comes first" };
const struct reason why_already_rolled = { "already_rolled", "C7: the dice have been rolled" };
const struct reason why_no_such_place = { "no_such_place", "the board has no such place" };
const struct reason why_impossible_chance = {
	"impossible_chance",
	"those dice, that card, that theft or that find in the fog cannot come up",
};

static inline unsigned occasion_for(const struct game *g, int seat)
{
	const struct duty *duty = game_duty(g, seat);

	if (g->winner != NO_SEAT || seat < 0 || seat >= g->player_count)
		return 0;
	if (!duty)
		return WHEN_IDLE;
	return duty->occasion ? duty->occasion : WHEN_OTHER;
}

static inline bool is_timely(const struct game *g, int seat, const struct move_rule *rule,
                             unsigned occasion)
{
	return rule->when & occasion ||
	       (rule->answers && occasion && duties_include(rule->answers, game_duty(g, seat)));
}

/* A bit for each of the game's moves that is_timely() may allow. */
static uint64_t candidates_for(const struct game *g, unsigned occasion)
{
	return occasion ? g->move_index.may_be_timely[__builtin_ctz(occasion)] : 0;
}

static const struct move_rule *first_of(const struct game *g, uint64_t candidates)
{
	return g->move_index.rules[__builtin_ctzll(candidates)];
}

/* As ruleset_has_move(), but it looks among the likely ones first. */
static bool has_move(const struct game *g, const struct move_rule *rule, unsigned occasion)
{
	for (uint64_t left = candidates_for(g, occasion); left; left &= left - 1) {
		if (first_of(g, left) == rule)
			return true;
	}
	return ruleset_has_move(g->rules, rule);
}

/* Explains why this is no occasion for `m`. */
static struct verdict refuse_for_now(const struct game *g, const struct move *m)
{
	const struct duty *duty = game_duty(g, m->seat);
	int awaited = g->owed_count ? g->owed[g->owed_count - 1].seat : g->turn;

	if (g->winner != NO_SEAT)
		return REFUSED_FOR(why_game_over);
	if (duty && duty->why_no_other)
		return REFUSED_FOR(*duty->why_no_other);
	if (owed_by(g, m->seat))
		return REFUSED(why_owed_first, .other = m->seat);
	if (m->seat == g->turn && awaited != g->turn && !g->turn_over)
		return REFUSED(why_owed_first, .other = awaited);
	if (!(m->rule->when & (WHEN_ROLLING | WHEN_ACTING)))
		return REFUSED_FOR(why_nothing_owed);
	if (g->turn_over)
		return REFUSED(why_owed_first, .other = awaited);
	if (!duty)
		return REFUSED(why_not_your_turn, .other = g->turn);
	return g->rolled ? REFUSED_FOR(why_already_rolled) : REFUSED_FOR(why_roll_first);
}

/* No count is negative, and the kinds that the rule set lacks have none. */
static bool cards_exist(const struct ruleset *rules, const struct move *m)
{
	int16_t kinds = rules->kind_count, wrong = 0; /* as wide as a count, to take all at once */

	for (int16_t kind = 0; kind < (int16_t)MAX_KINDS; kind++) {
		int16_t either = m->give.of[kind] | m->get.of[kind];

		wrong |= (either < 0) | ((kind >= kinds) & (either != 0));
	}
	return !wrong;
}

struct verdict check_choice(const struct game *g, const struct move *m)
{
	if (m->rule->check) {
		struct verdict verdict = m->rule->check(g, m);

		if (verdict.why)
			return verdict;
	}
	FOR_EACH_MODULE_WITH(check_move, module, g) {
		struct verdict verdict = module->check_move(g, m);

		if (verdict.why)
			return verdict;
	}
	return ALLOWED;
}

/* As check_choice(), without the cost of handing on a verdict. */
static inline bool is_allowed_choice(const struct game *g, const struct move *m)
{
	return !(m->rule->check && m->rule->check(g, m).why) && modules_allow(g, m);
}

static inline struct verdict check_decision(const struct game *g, const struct move *m)
{
	unsigned occasion = occasion_for(g, m->seat);

	if (!has_move(g, m->rule, occasion) || !cards_exist(g->rules, m))
		return REFUSED_FOR(why_not_in_these_rules);
	if (!is_timely(g, m->seat, m->rule, occasion))
		return refuse_for_now(g, m);
	if (!is_allowed_choice(g, m))
		return check_choice(g, m);
	return m->rule->check_means ? m->rule->check_means(g, m) : ALLOWED;
}

struct verdict game_check(const struct game *g, const struct move *m)
{
	struct verdict verdict = check_decision(g, m);

	if (!verdict.why)
		return ALLOWED;
	verdict.facts.seat = m->seat;
	return verdict;
}

void list_if_allowed(const struct game *g, const struct move *m, struct moves *out)
{
	if (is_allowed_choice(g, m))
		moves_add(out, m);
}

static inline void list_choices(const struct game *g, int seat, const struct move_rule *rule,
                                struct moves *out)
{
	struct move m;

	if (rule->list)
		rule->list(g, move_begin(&m, rule, seat), out);
	else if (is_allowed_choice(g, list_next(out, rule, seat)))
		out->count++;
}

static bool is_within_means(const struct game *g, const struct move *blank)
{
	return !blank->rule->check_means || !blank->rule->check_means(g, blank).why;
}

void game_legal(const struct game *g, int seat, struct moves *out)
{
	unsigned occasion = occasion_for(g, seat);
	struct move blank;

	move_begin(&blank, NULL, seat);
	out->count = 0;
	for (uint64_t left = candidates_for(g, occasion); left; left &= left - 1) {
		const struct move_rule *rule = blank.rule = first_of(g, left);

		if (is_timely(g, seat, rule, occasion) && is_within_means(g, &blank))
			list_choices(g, seat, rule, out);
	}
}

void game_legal_of(const struct game *g, int seat, const struct move_rule *rule, struct moves *out)
{
	unsigned occasion = occasion_for(g, seat);
	struct move blank = move_of(rule, seat);

	out->count = 0;
	if (is_timely(g, seat, rule, occasion) && has_move(g, rule, occasion) &&
	    is_within_means(g, &blank))
		list_choices(g, seat, rule, out);
}

void game_sites(const struct game *g, int seat, const struct move_rule *rule, struct moves *out)
{
	out->count = 0;
	if (ruleset_has_move(g->rules, rule) && seat >= 0 && seat < g->player_count)
		list_choices(g, seat, rule, out);
}
