/* C7: the roll that opens a turn, from dice or from a deck of them, and the end that closes it. */
#include <string.h>

#include "engine/rules/modules.h"

enum { RESHUFFLE_AT = 5 };

const struct event_type event_rolled = { "rolled", .reveals = true, .topic = TOPIC_DICE };

static int outcomes_left(const struct game *g)
{
	int left = 0;

	for (int outcome = 0; outcome < DICE_OUTCOMES; outcome++)
		left += !g->dice_drawn[outcome];
	return left;
}

/* The card of the dice deck that shows `dice` in either order, or -1 if it has been drawn. */
static int find_in_deck(const struct game *g, const uint8_t dice[2])
{
	int straight = 6 * (dice[0] - 1) + dice[1] - 1, swapped = 6 * (dice[1] - 1) + dice[0] - 1;

	if (!g->dice_drawn[straight])
		return straight;
	return g->dice_drawn[swapped] ? -1 : swapped;
}

static int draw_from_deck(const struct game *g, struct chance *chance)
{
	int skip = chance->below(chance, outcomes_left(g)), outcome = 0;

	while (g->dice_drawn[outcome] || skip-- > 0)
		outcome++;
	return outcome;
}

static bool draw_roll(const struct game *g, struct move *m, struct chance *chance)
{
	int outcome = g->options.dice == DICE_DECK ? draw_from_deck(g, chance)
	                                           : (int)chance->below(chance, DICE_OUTCOMES);

	m->dice[0] = 1 + outcome / 6;
	m->dice[1] = 1 + outcome % 6;
	return true;
}

bool are_dice(const uint8_t dice[2])
{
	return dice[0] >= 1 && dice[0] <= 6 && dice[1] >= 1 && dice[1] <= 6;
}

static bool check_dice(const struct game *g, const struct move *m)
{
	return are_dice(m->dice) && (g->options.dice != DICE_DECK || find_in_deck(g, m->dice) >= 0);
}

void take_roll(struct game *g, const uint8_t dice[2], struct events *out)
{
	g->rolled = true;
	EMIT(out, event_rolled, .seat = g->turn, .dice = { dice[0], dice[1] },
	     .count = dice[0] + dice[1]);
}

static void apply_roll(struct game *g, const struct move *m, struct events *out)
{
	if (g->options.dice == DICE_DECK) {
		g->dice_drawn[find_in_deck(g, m->dice)] = true;
		if (outcomes_left(g) <= RESHUFFLE_AT)
			memset(g->dice_drawn, 0, sizeof g->dice_drawn);
	}
	take_roll(g, m->dice, out);
}

const struct field fields_dice[] = {
	{ "dice", FIELD_NUMBER, FIELD_REQUIRED, LIST_AT(struct move, dice), .min = 1, .max = 6 },
	{ NULL },
};

const struct move_rule move_roll = {
	.name = "roll",
	.fields = fields_dice,
	.when = WHEN_ROLLING,
	.draw = draw_roll,
	.check_chance = check_dice,
	.apply = apply_roll,
};

static void apply_end(struct game *g, const struct move *m, struct events *out)
{
	if (owed_by(g, m->seat))
		owed_done(g, m->seat);
	else
		end_turn(g, out);
}

const struct move_rule move_end = {
	.name = "end",
	.when = WHEN_ACTING | WHEN_SPECIAL,
	.apply = apply_end,
};

static const char *fault(const struct game *g)
{
	return outcomes_left(g) <= RESHUFFLE_AT ? "too many dice cards have been drawn" : NULL;
}

static const struct field saved[] = {
	{ "dice_drawn", FIELD_SET, AT(struct game, dice_drawn) },
	{ NULL },
};

const struct rule_module module_turn = {
	.moves = MOVES(&move_roll, &move_end),
	.fields = saved,
	.fault = fault,
};
