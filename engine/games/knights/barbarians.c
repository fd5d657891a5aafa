/* K8, K22 to K27 and K44: the barbarians, and the robber, who waits for their first attack. */
#include <limits.h>
#include <string.h>

#include "engine/games/knights/modules.h"

const struct duty duty_lose_city = { "lose_city", .together = true };
const struct event_type event_barbarians_neared = { "barbarians_neared" };
const struct event_type event_barbarians_beaten = { "barbarians_beaten" };
const struct event_type event_barbarians_won = { "barbarians_won" };
const struct event_type event_first_attack = { "first_attack" };
const struct event_type event_defender = { "defender" };
const struct event_type event_city_lost = { "city_lost" };
const struct reason why_before_first_attack = {
	"before_first_attack",
	"K8: nothing moves the robber before the barbarians have attacked",
};

int barbarian_strength(const struct game *g)
{
	int cities = 0;

	for (int seat = 0; seat < g->player_count; seat++)
		cities += g->players[seat].placed[PIECE_CITY];
	return cities;
}

int defence_of(const struct game *g, int seat)
{
	const struct army *army = &domain_of(g, seat)->army;
	int defence = 0;

	for (int i = 0; i < KNIGHTS_EACH; i++) {
		if (army->at[i] != NO_CORNER && army->active[i])
			defence += knight_strength(g, army->at[i]);
	}
	return defence;
}

int total_defence(const struct game *g)
{
	int total = 0;

	for (int seat = 0; seat < g->player_count; seat++)
		total += defence_of(g, seat);
	return total;
}

static bool island_holds(const struct game *g)
{
	return total_defence(g) >= barbarian_strength(g);
}

seat_set seats_plundered(const struct game *g)
{
	seat_set weakest = 0;
	int least = INT_MAX;

	for (int seat = 0; seat < g->player_count; seat++) {
		int defence = defence_of(g, seat);

		if (plain_city_count(g, seat) == 0 || defence > least)
			continue;
		weakest = (defence == least ? weakest : 0) | 1U << seat;
		least = defence;
	}
	return island_holds(g) ? 0 : weakest;
}

seat_set best_defenders(const struct game *g)
{
	seat_set strongest = 0;
	int most = 1;

	for (int seat = 0; seat < g->player_count; seat++) {
		int defence = defence_of(g, seat);

		if (defence < most)
			continue;
		strongest = (defence == most ? strongest : 0) | 1U << seat;
		most = defence;
	}
	return island_holds(g) ? strongest : 0;
}

static void reward(struct game *g, seat_set best, struct events *out)
{
	if (__builtin_popcount(best) != 1) {
		owe_draws(g, best, NO_TRACK);
		return;
	}
	state_of(g)->of[__builtin_ctz(best)].defender_points++;
	EMIT(out, event_defender, .seat = __builtin_ctz(best));
}

static bool is_at_sea(const struct game *g)
{
	return ruleset_has_move(g->rules, &move_pirate);
}

/* At sea the two wait off the board, since their places may produce or carry ships. */
static void start(struct game *g)
{
	struct knights_state *s = state_of(g);

	if (!is_at_sea(g))
		return;
	s->robber_start = g->robber;
	s->pirate_start = pirate_hex(g);
	g->robber = NO_HEX;
	put_pirate(g, NO_HEX);
}

static void end_first_attack(struct game *g, struct events *out)
{
	struct knights_state *s = state_of(g);

	s->attacked = true;
	if (is_at_sea(g)) {
		g->robber = s->robber_start;
		put_pirate(g, s->pirate_start);
	}
	EMIT(out, event_first_attack, .seat = g->turn);
}

static void attack(struct game *g, struct events *out)
{
	struct knights_state *s = state_of(g);
	seat_set plundered = seats_plundered(g);

	EMIT(out, *(island_holds(g) ? &event_barbarians_beaten : &event_barbarians_won),
	     .seat = g->turn, .count = barbarian_strength(g), OWN(.defence = total_defence(g)));
	reward(g, best_defenders(g), out);
	for (int seat = 0; seat < g->player_count; seat++) {
		if (plundered >> seat & 1)
			owe(g, &duty_lose_city, seat);
		memset(s->of[seat].army.active, 0, sizeof s->of[seat].army.active);
	}
	s->barbarian_steps = 0;
	if (!s->attacked)
		end_first_attack(g, out);
}

void advance_barbarians(struct game *g, struct events *out)
{
	int left = BARBARIAN_STEPS - ++state_of(g)->barbarian_steps;

	if (left > 0)
		EMIT(out, event_barbarians_neared, .seat = g->turn, .count = left);
	else
		attack(g, out);
}

static void apply_lose_city(struct game *g, const struct move *m, struct events *out)
{
	int type = g->players[m->seat].stock[PIECE_SETTLEMENT] ? PIECE_SETTLEMENT : PIECE_RUIN;

	owed_done(g, m->seat);
	remove_wall(g, m->corner);
	put_on_corner(g, m->corner, (struct piece){ type, m->seat });
	EMIT(out, event_city_lost, .seat = m->seat, .corner = m->corner, .piece = type);
}

const struct move_rule move_lose_city = {
	.name = "lose-city",
	.fields = fields_at_corner,
	.answers = DUTIES(&duty_lose_city),
	.check = check_plain_city,
	.apply = apply_lose_city,
	.list = list_own_buildings,
};

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (is_payout(g, event) && event->facts.count == 7 && state_of(g)->attacked)
		owe(g, &duty_robber, event->facts.seat);
}

static int extra_half_points(const struct game *g, int seat)
{
	return 2 * domain_of(g, seat)->defender_points;
}

static const char *fault(const struct game *g)
{
	if (is_at_sea(g) && !is_water(g, knights_state(g)->pirate_start))
		return "the pirate must start on a sea hex or the frame";
	return NULL;
}

static const struct field no_fields[] = { { NULL } };

const struct rule_module module_barbarians = {
	.moves = MOVES(&move_lose_city, &move_robber),
	.duties = DUTIES(&duty_lose_city, &duty_robber),
	.board_fields = no_fields, /* so that `fault` judges a record's header too */
	.start = start,
	.react = react,
	.fault = fault,
	.extra_half_points = extra_half_points,
};
