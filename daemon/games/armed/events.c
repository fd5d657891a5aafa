/* The events that take more than their sentence. */
#include "daemon/games/armed/unit_text.h"
#include "daemon/games/armed/wording.h"
#include "daemon/narration/sites.h"
#include "engine/games/armed/battle.h"

static void tell_plainly(const struct narrator *n, struct post *post, const struct event *e)
{
	say_unit_facts(n, post, &e->facts, key_of(n, "event", e->type->name));
}

static void word_action(const struct narrator *n, struct post *post, const struct event *e)
{
	say_unit_facts(n, post, &e->facts, key_of(n, "action", e->type->name));
}

static void tell_revealed(const struct narrator *n, struct post *post, const struct event *e)
{
	const struct game *g = &n->view->known;
	struct homeland h = homeland_plain(e->facts.seat);

	for (struct tile *p = h.tiles; p < h.tiles + HOMELAND_HEXES; p++)
		*p = (struct tile){ p->hex, g->board.hexes[p->hex].terrain,
			            g->board.hexes[p->hex].number };
	for (int type = 0; type < UNIT_TYPES; type++)
		h.unit_hexes[type] = unit_of(g, e->facts.seat, first_unit_of(type))->hex;
	post_break(post);
	say_facts(n, post, &e->facts, "event.revealed", PHRASE("homeland", homeland_phrase(n, &h)));
	post_break(post);
}

/* A person could easily miss that a unit has closed a ring. */
static void tell_what_is_surrounded(const struct narrator *n, struct post *post,
                                    const struct event *e)
{
	const struct game *g = &n->view->known;
	const struct moves *legal = choices_of(n, e->facts.seat, &move_capture);
	struct moves *fresh = moves_new(n);

	for (const struct move *m = legal->items; m < legal->items + legal->count; m++) {
		hex_set ring = m->corner != NO_CORNER ? hexes_around(&g->board, m->corner)
		                                      : hexes_beside(&g->board, m->edge);

		if (has_hex(ring, e->facts.hex))
			fresh->items[fresh->count++] = *m;
	}
	if (fresh->count > 0 && seat_is_person(&n->roster->seats[e->facts.seat]))
		say(n, post, "capture.open",
		    PHRASE("sites", list_and(site_labels(n, fresh, fresh->count))));
}

static void tell_battle(const struct narrator *n, struct post *post, const struct event *e)
{
	const struct facts *f = &e->facts;
	struct fight fight = fight_at(&n->view->known, f->seat, f->hex);

	post_break(post);
	/* With no unit able to fire or to retreat, it is over as soon as it begins. */
	if (battle_of(&n->view->known)->hex != f->hex) {
		say_facts(n, post, f, "event.battle_began.bare");
		return;
	}
	say_facts(n, post, f, "event.battle_began",
	          PHRASE("attackers", fighters_phrase(n, &fight, f->seat)),
	          PHRASE("defenders", fighters_phrase(n, &fight, f->other)));
	post_break(post);
}

static void tell_round(const struct narrator *n, struct post *post, const struct event *e)
{
	if (e->facts.count == 1) /* that goes without saying */
		return;
	post_break(post);
	tell_plainly(n, post, e);
	post_break(post);
}

static void tell_shot(const struct narrator *n, struct post *post, const struct event *e)
{
	const struct armed_facts *shot = armed_facts(&e->facts);
	struct post *dice = arena_post(n);

	for (int i = 0; i < MAX_STRENGTH && shot->dice[i]; i++)
		say(n, dice, shot->dice[i] <= shot->hits_on ? "die.hit" : "die.miss",
		    NUMBER("die", shot->dice[i]));
	say_facts(n, post, &e->facts, e->facts.count > 0 ? "event.fired" : "event.fired.missed",
	          UNIT("unit", shot->unit), TARGET(n, "target", shot->target),
	          NUMBER("hits_on", shot->hits_on), PHRASE("dice", dice));
}

static void tell_outcome(const struct narrator *n, struct post *post, const struct event *e)
{
	tell_plainly(n, post, e);
	tell_what_is_surrounded(n, post, e);
}

static void tell_removal(const struct narrator *n, struct post *post, const struct event *e)
{
	say_facts(n, post, &e->facts, "event.piece_removed",
	          TEXT("points", removal_points_text(n, e->facts.piece)));
}

const struct event_wording armed_event_wordings[] = {
	{ &event_revealed, tell_revealed, .changes_board = true },
	{ &event_recruited, tell_what_is_surrounded, .changes_board = true,
	  .word_action = word_action },
	{ &event_reinforced, .changes_board = true, .word_action = word_action },
	{ &event_marched, tell_what_is_surrounded, .changes_board = true,
	  .word_action = word_action },
	{ &event_battle_began, tell_battle, .changes_board = true },
	{ &event_round_began, tell_round },
	{ &event_fired, tell_shot },
	{ &event_held, tell_plainly },
	{ &event_weakened, tell_plainly },
	{ &event_cornered, tell_plainly },
	{ &event_unit_lost, tell_plainly },
	{ &event_retreated, tell_plainly },
	{ &event_battle_ended, tell_outcome, .changes_board = true },
	{ &event_piece_replaced, .changes_board = true },
	{ &event_piece_removed, tell_removal, .changes_board = true },
	{ 0 },
};
