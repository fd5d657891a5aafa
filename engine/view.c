/* Who may know what. */
#include <limits.h>
#include <string.h>

#include "engine/rule.h"

#define EVERYBODY UINT_MAX

static void hide_hand(struct player *p, bool game_over)
{
	p->unseen_cards += cards_total(&p->hand);
	p->hand = (struct cards){ 0 };
	for (int dev = 0; dev < DEV_CARDS; dev++) {
		p->dev_new[dev] = 0;
		if (dev == DEV_POINT && game_over) /* C18 */
			continue;
		p->unseen_dev += p->dev[dev];
		p->dev[dev] = 0;
	}
}

static void hide_deck(struct deck *deck)
{
	for (int dev = 0; dev < DEV_CARDS; dev++) {
		deck->unseen_top += deck->top[dev];
		deck->unseen_under += deck->under[dev];
		deck->top[dev] = deck->under[dev] = 0;
	}
}

void game_view(const struct game *g, int seat, struct view *out)
{
	struct game *known = &out->known;

	memmove(known, g, sizeof *g); /* `g` may be a view, even this one */
	memset(out, 0, offsetof(struct view, known));
	out->seat = seat;
	hide_deck(&known->deck);
	for (int other = 0; other < g->player_count; other++) {
		if (other != seat && g->options.hands == HANDS_SECRET)
			hide_hand(&known->players[other], g->winner != NO_SEAT);
	}
	for (const struct rule_module *const *module = g->rules->modules; *module; module++) {
		if ((*module)->hide)
			(*module)->hide(known, seat);
	}
}

void set_witnesses(const struct game *g, struct event *event, int one, int other)
{
	event->witnesses = g->options.hands == HANDS_OPEN ? EVERYBODY : 1U << one | 1U << other;
}

static bool is_witness(const struct event *event, int seat)
{
	return seat == NO_SEAT ? event->witnesses == EVERYBODY : event->witnesses >> seat & 1;
}

struct event event_for(const struct event *event, int seat)
{
	struct event seen = *event;

	if (!event->witnesses)
		return seen;
	if (!is_witness(event, seat)) {
		seen.secret.kind = NO_KIND;
		seen.secret.dev = NO_DEV;
	}
	seen.facts.kind = seen.secret.kind;
	seen.facts.dev = seen.secret.dev;
	return seen;
}
