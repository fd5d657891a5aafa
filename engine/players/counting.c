#include "engine/players/counting.h"

#include <math.h>

#include "engine/rules/common.h"

static bool passes_unseen_card(const struct events *events, int seat)
{
	for (const struct event *e = events->items; e < events->items + events->count; e++) {
		if (e->witnesses && e->secret.kind != NO_KIND &&
		    event_for(e, seat).secret.kind == NO_KIND)
			return true;
	}
	return false;
}

static void scale_to(float hand[MAX_KINDS], int size)
{
	float total = 0;

	for (int kind = 0; kind < MAX_KINDS; kind++)
		total += hand[kind];
	for (int kind = 0; kind < MAX_KINDS && total > 0; kind++)
		hand[kind] *= size / total;
}

/* Whoever pays a card that was in doubt has had it, and so holds less of the others. */
static void follow_in_the_open(float hand[MAX_KINDS], const struct cards *before,
                               const struct cards *after)
{
	for (int kind = 0; kind < MAX_KINDS; kind++)
		hand[kind] = fmaxf(0, hand[kind] + after->of[kind] - before->of[kind]);
	scale_to(hand, cards_total(after));
}

/* Only the sizes of the hands are read. Each card that left one is an average card of that hand. */
static void follow_in_secret(struct card_count *count, const struct game *before,
                             const struct game *after)
{
	float passed[MAX_KINDS] = { 0 };

	for (int seat = 0; seat < after->player_count; seat++) {
		int had = game_hand_size(before, seat), lost = had - game_hand_size(after, seat);

		for (int kind = 0; kind < MAX_KINDS && lost > 0; kind++)
			passed[kind] += count->expected[seat][kind] * lost / had;
	}
	for (int seat = 0; seat < after->player_count; seat++) {
		int size = game_hand_size(after, seat), won = size - game_hand_size(before, seat);

		if (won > 0)
			scale_to(passed, won);
		for (int kind = 0; kind < MAX_KINDS && won > 0; kind++)
			count->expected[seat][kind] += passed[kind];
		scale_to(count->expected[seat], size);
	}
}

/* How many cards a seat holds and has just bought is public. */
static void follow_dev(struct card_count *count, const struct game *before,
                       const struct events *events)
{
	int playable = game_dev_count(before, before->turn);

	for (int dev = 0; dev < DEV_CARDS; dev++)
		playable -= before->players[before->turn].dev_new[dev];
	for (const struct event *e = events->items; e < events->items + events->count; e++) {
		if (e->type == &event_turn_ended && !before->card_played)
			count->unplayed_dev[before->turn] = playable;
		if (e->type == &event_played && playable > 0 &&
		    count->unplayed_dev[before->turn] >= playable)
			count->unplayed_dev[before->turn] = playable - 1;
	}
}

static void follow(struct card_count *count, int seat, const struct game *before,
                   const struct game *after, const struct events *events)
{
	if (passes_unseen_card(events, seat)) {
		follow_in_secret(count, before, after);
	} else {
		for (int other = 0; other < after->player_count; other++)
			follow_in_the_open(count->expected[other], &before->players[other].hand,
			                   &after->players[other].hand);
	}
	for (int kind = 0; kind < MAX_KINDS; kind++)
		count->expected[seat][kind] = after->players[seat].hand.of[kind];
	follow_dev(count, before, events);
}

void card_counts_follow(struct card_count counts[MAX_SEATS], const struct game *before,
                        const struct game *after, const struct events *events)
{
	for (int seat = 0; seat < after->player_count; seat++)
		follow(&counts[seat], seat, before, after, events);
}
