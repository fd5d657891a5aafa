/* Makes a move and lets its consequences run: reactions, the next turn, the win. */
#include "engine/rule.h"

const struct event_type event_turn_began = { "turn_began", .topic = TOPIC_TURN };
const struct event_type event_turn_ended = { "turn_ended", .topic = TOPIC_TURN };
const struct event_type event_won = { "won", .reveals = true };

void end_turn(struct game *g, struct events *out)
{
	g->turn_over = true;
	g->built = g->traded_since_building = false;
	EMIT(out, event_turn_ended, .seat = g->turn);
}

bool game_has_extra_turns(const struct game *g, int kind)
{
	return g->options.extra_turn == kind && ruleset_box(g->rules, g->player_count)->extra_turns;
}

static bool next_turn_is_paired(const struct game *g)
{
	return game_has_extra_turns(g, EXTRA_TURN_PAIRED) && g->turn_number > 0 && !g->paired;
}

/* C26: a paired turn goes half the table on, and the next turn follows the one before it. */
int game_next_turn(const struct game *g)
{
	int half = (g->player_count + 1) / 2;

	if (g->turn_number == 0)
		return 0;
	if (next_turn_is_paired(g))
		return (g->turn + half) % g->player_count;
	return (g->turn + 1 + (g->paired ? g->player_count - half : 0)) % g->player_count;
}

int game_turns_in_a_round(const struct game *g)
{
	return g->player_count * (game_has_extra_turns(g, EXTRA_TURN_PAIRED) ? 2 : 1);
}

static void begin_turn(struct game *g, struct events *out)
{
	g->turn = game_next_turn(g);
	g->rolled = g->paired = next_turn_is_paired(g);
	g->turn_number++;
	g->turn_over = false;
	EMIT(out, event_turn_began, .seat = g->turn);
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	FOR_EACH_MODULE_WITH(react[event->type->topic], module, g)
		module->react(g, event, out);
}

static bool is_between_turns(const struct game *g)
{
	return g->turn_over || g->turn_number == 0;
}

/* C22: points win only during their owner's turn. */
static int find_winner(const struct game *g)
{
	if (!is_between_turns(g) && game_half_points(g, g->turn) >= 2 * game_points_to_win(g))
		return g->turn;
	FOR_EACH_MODULE_WITH(other_winner, module, g) {
		int winner = module->other_winner(g);

		if (winner != NO_SEAT)
			return winner;
	}
	return NO_SEAT;
}

static void run_consequences(struct game *g, struct events *queue)
{
	int next = 0;

	do {
		while (next < queue->count)
			react(g, &queue->items[next++], queue);
		FOR_EACH_MODULE_WITH(go_on, module, g) {
			if (g->owed_count == 0 && next == queue->count)
				module->go_on(g, queue);
		}
		if (is_between_turns(g) && g->owed_count == 0)
			begin_turn(g, queue);
	} while (next < queue->count);

	g->winner = find_winner(g);
	if (g->winner != NO_SEAT)
		EMIT(queue, event_won, .seat = g->winner);
}

bool game_draw(const struct game *g, struct move *m, struct chance *chance)
{
	bool drew = m->rule->draw && m->rule->draw(g, m, chance);

	FOR_EACH_MODULE_WITH(added_chance, module, g)
		drew |= module->added_chance->draw(g, m, chance);
	return drew;
}

static bool can_come_up(const struct game *g, const struct move *m)
{
	FOR_EACH_MODULE_WITH(added_chance, module, g) {
		if (!module->added_chance->check_chance(g, m))
			return false;
	}
	return !m->rule->check_chance || m->rule->check_chance(g, m);
}

struct verdict game_play(struct game *g, const struct move *m, struct events *out)
{
	struct verdict verdict = game_check(g, m);
	struct events queue;

	if (verdict.why)
		return verdict;
	if (!can_come_up(g, m))
		return REFUSED(why_impossible_chance, .seat = m->seat);

	queue.count = 0;
	m->rule->apply(g, m, &queue);
	FOR_EACH_MODULE_WITH(added_chance, module, g)
		module->added_chance->apply(g, m, &queue);
	run_consequences(g, &queue);
	for (int i = 0; out && i < queue.count; i++) {
		*event_room(out) = queue.items[i];
		event_added(out);
	}
	return ALLOWED;
}

bool game_move_is_revocable(const struct move *m, const struct events *caused)
{
	for (int i = 0; i < caused->count; i++) {
		if (caused->items[i].type->reveals)
			return false;
	}
	return !m->rule->irrevocable;
}

const char *move_name(const struct move_rule *rule)
{
	return rule->name;
}
