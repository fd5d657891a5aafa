/* C20 and C21: the awards for the longest route and the largest army. */
#include "engine/rules/modules.h"

const struct event_type event_award_taken = { "award_taken" };
const struct event_type event_award_lapsed = { "award_lapsed" };

static int rightful_holder(const struct game *g, int award, const int *scores)
{
	int8_t holder = g->awards[award];
	int best = g->rules->awards[award].minimum;
	int leader = NO_SEAT, leaders = 0;

	for (int seat = 0; seat < g->player_count; seat++) {
		if (scores[seat] < best)
			continue;
		leaders = scores[seat] == best ? leaders + 1 : 1;
		leader = seat;
		best = scores[seat];
	}
	if (holder != NO_SEAT && scores[holder] == best)
		return holder;
	return leaders == 1 ? leader : NO_SEAT;
}

void decide_award(struct game *g, int award, const int *scores, struct events *out)
{
	int8_t former = g->awards[award];
	int holder = rightful_holder(g, award, scores);

	if (holder == former)
		return;
	g->awards[award] = holder;
	if (holder == NO_SEAT)
		EMIT(out, event_award_lapsed, .seat = former, .award = award);
	else
		EMIT(out, event_award_taken, .seat = holder, .other = former, .award = award,
		     .count = scores[holder]);
}

void decide_route_award(struct game *g, struct events *out)
{
	int lengths[MAX_SEATS];

	for (int seat = 0; seat < MAX_SEATS; seat++)
		lengths[seat] = g->players[seat].route_length;
	decide_award(g, AWARD_ROUTE, lengths, out);
}

static void react_to_building(struct game *g, const struct event *event, struct events *out)
{
	if (event->type == &event_built)
		decide_route_award(g, out);
}

const struct rule_module module_route_award = {
	.react = react_to_building,
	.topics = 1 << TOPIC_BUILDING,
};

static void react_to_knight(struct game *g, const struct event *event, struct events *out)
{
	int armies[MAX_SEATS];

	if (event->type != &event_played || event->facts.dev != DEV_KNIGHT)
		return;
	for (int seat = 0; seat < MAX_SEATS; seat++)
		armies[seat] = g->players[seat].played[DEV_KNIGHT];
	decide_award(g, AWARD_ARMY, armies, out);
}

const struct rule_module module_army_award = {
	.react = react_to_knight,
	.topics = 1 << TOPIC_PLAYED,
};
