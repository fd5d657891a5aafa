/* How Rise of the Inca is told: its events, refusals, prompts and standings. */
#include "daemon/games/inca/ui.h"

#include "daemon/commands/shared.h"
#include "daemon/games/inca/art.h"
#include "daemon/games/inca/commands.h"
#include "daemon/narration/facts.h"
#include "daemon/narration/purchases.h"
#include "engine/games/inca/inca.h"

static const struct inca_state *state_of(const struct narrator *n)
{
	return inca_state(&n->view->known);
}

static struct blank tribe_blank(const struct narrator *n, int tribe)
{
	static const char *const ordinals[TRIBES] = { "first", "second", "third" };

	return TEXT("tribe", noun(n, "tribe", ordinals[tribe - 1]));
}

static struct blank priest_blank(const struct narrator *n, int priest)
{
	return TEXT("priest", noun(n, "priest", priest_names[priest]));
}

static struct list *overgrown_corners(const struct narrator *n, int seat)
{
	const struct game *g = &n->view->known;
	struct list *corners = list_new(n);

	for (corner_id corner = 0; corner < g->board.corner_count; corner++) {
		if (state_of(n)->overgrown[corner] && g->corners[corner].owner == seat)
			list_add(corners, "as_is", TEXT("it", corner_label(corner).text));
	}
	return corners;
}

static void tell_of_tribe(const struct narrator *n, struct post *post, const struct event *e)
{
	if (e->type != &event_founded)
		post_break(post);
	say_facts(n, post, &e->facts, key_of(n, "event", e->type->name),
	          tribe_blank(n, inca_facts(&e->facts)->tribe));
}

static void tell_overgrown(const struct narrator *n, struct post *post, const struct event *e)
{
	say_facts(n, post, &e->facts, "event.overgrown",
	          PHRASE("corners", list_and(overgrown_corners(n, e->facts.seat))));
}

static void tell_of_priest(const struct narrator *n, struct post *post, const struct event *e)
{
	int priest = inca_facts(&e->facts)->priest;
	const char *key = version_of(n, key_of(n, "event", e->type->name), priest_names[priest]);

	say_facts(n, post, &e->facts, key, priest_blank(n, priest));
}

static const struct event_wording events[] = {
	{ &event_decline_near, tell_of_tribe },
	{ &event_declined, tell_of_tribe, .changes_board = true },
	{ &event_overgrown, tell_overgrown },
	{ &event_founded, tell_of_tribe },
	{ &event_banished, .changes_board = true },
	{ &event_priest_taken, tell_of_priest },
	{ &event_priest_used, tell_of_priest },
	{ 0 },
};

static void explain_priest(const struct narrator *n, struct post *post, const struct move *m,
                           const struct facts *f)
{
	if (!option_number(&n->view->known.options, &option_priests)) {
		say(n, post, "priest.not_in_play");
	} else if (m->rule == &move_priest) {
		say(n, post, "refusal.priest_gone", priest_blank(n, inca_facts(f)->priest));
		tell_priests_left(n, post, m->seat);
	} else {
		say(n, post, "refusal.priest_not_held", priest_blank(n, inca_facts(f)->priest));
	}
}

static void explain_nothing_owed(const struct narrator *n, struct post *post, const struct move *m,
                                 const struct facts *f)
{
	if (m->rule != &move_priest)
		say(n, post, "refusal.nothing_owed");
	else
		say(n, post,
		    option_number(&n->view->known.options, &option_priests) ? "priest.not_now"
		                                                            : "priest.not_in_play");
}

static void explain_robber_stays(const struct narrator *n, struct post *post, const struct move *m,
                                 const struct facts *f)
{
	say_facts(n, post, &(struct facts){ .hex = n->view->known.robber },
	          "refusal.robber_elsewhere");
}

static const struct refusal_wording refusals[] = {
	{ &why_priest_gone, explain_priest },
	{ &why_priest_not_held, explain_priest },
	{ &why_nothing_owed, explain_nothing_owed },
	{ &why_robber_elsewhere, explain_robber_stays },
	{ 0 },
};

static bool may_banish(const struct narrator *n, int seat)
{
	struct move banish = move_of(&move_banish, seat);

	return !game_check(&n->view->known, &banish).why;
}

/* What would be lost by rolling first. */
static void add_before_roll(const struct narrator *n, struct post *post, int seat)
{
	if (state_of(n)->players[seat].priest == PRIEST_SUN)
		say(n, post, "before_roll.sun");
	if (may_banish(n, seat))
		say(n, post, "before_roll.banish");
}

static const struct prompt prompts[] = {
	{ &duty_roll, .needs_board = true, .buttons = "roll play hand", .add = add_before_roll },
	{ &duty_found, .needs_board = true, .choices = &move_settle },
	{ &duty_priest, .choices = &move_priest, .add = tell_priests_left },
	{ 0 },
};

static bool is_near_decline(const struct game *g, int seat)
{
	return inca_tribe(g, seat) < TRIBES && inca_tribe_points(g, seat) == POINTS_TO_DECLINE - 1;
}

static struct post *progress(const struct narrator *n, int seat)
{
	const struct game *g = &n->view->known;
	int tribe = inca_tribe(g, seat);
	int last_needs = game_points_to_win(g) - (TRIBES - 1) * POINTS_TO_DECLINE;

	return phrase(n, "status.tribe", tribe_blank(n, tribe),
	              NUMBER("count", inca_tribe_points(g, seat)),
	              NUMBER("needed", tribe < TRIBES ? POINTS_TO_DECLINE : last_needs));
}

static void list_seat(const struct narrator *n, struct list *list, int seat)
{
	const struct inca_player *p = &state_of(n)->players[seat];

	list_add_post(list, progress(n, seat));
	if (is_near_decline(&n->view->known, seat))
		list_add(list, "status.near_decline");
	if (p->priest != NO_PRIEST)
		list_add(list, "status.priest", priest_blank(n, p->priest));
	if (p->under_moon)
		list_add(list, "status.sheltered");
}

static void tell_points(const struct narrator *n, struct post *post, int seat)
{
	const struct game *g = &n->view->known;

	/* Decline and its warning have just said where the tribe stands. */
	bool told = inca_tribe_points(g, seat) == 0 || is_near_decline(g, seat);

	say(n, post, told ? "points.now" : "points.with_tribe", PLAYER(n, "player", seat),
	    TEXT("points", points_text(n, game_half_points(g, seat))),
	    PHRASE("progress", progress(n, seat)));
}

static void tell_board(const struct narrator *n, struct post *post)
{
	for (int seat = 0; seat < n->roster->count; seat++) {
		struct list *corners = overgrown_corners(n, seat);

		if (list_length(corners) > 0)
			say_line(n, post, "board.overgrown", PLAYER(n, "player", seat),
			         PHRASE("corners", list_and(corners)));
	}
}

static void tell_hand(const struct narrator *n, struct post *post)
{
	const struct game *g = &n->view->known;
	int seat = n->view->seat;
	int8_t priest = state_of(n)->players[seat].priest;

	if (g->players[seat].played[DEV_KNIGHT] > 0 && g->options.hand_limit > 0 &&
	    game_hand_size(g, seat) >= g->options.hand_limit)
		say(n, post, "hand.limit", NUMBER("count", game_hand_limit(g, seat)));
	if (g->awards[AWARD_ROUTE] == seat && !(g->turn == seat && state_of(n)->swapped))
		say_line(n, post, "hand.swap");
	if (may_banish(n, seat))
		say_line(n, post, "hand.banish");
	if (priest != NO_PRIEST)
		say_line(n, post, "hand.priest", priest_blank(n, priest),
		         PHRASE("use", phrase(n, key_of(n, "use", priest_names[priest]))));
}

static bool is_within_a_card_of_a_point(const struct narrator *n)
{
	struct purchases all = purchases_of(n);

	for (const struct purchase *p = all.items; p < all.items + all.count; p++) {
		if (is_nearly_a_building(n, p))
			return true;
	}
	return false;
}

/* The channel has heard that decline is near. Each tribe is reminded once, when it is in reach. */
static int warn_of_decline(const struct narrator *n, struct post *post, int last_warned)
{
	const struct game *g = &n->view->known;
	int tribe = inca_tribe(g, n->view->seat);

	if (tribe == last_warned || !is_near_decline(g, n->view->seat) ||
	    !is_within_a_card_of_a_point(n))
		return last_warned;
	say_line(n, post, "hand.near_decline");
	return tribe;
}

static void tell_costs(const struct narrator *n, struct post *post)
{
	say_line(n, post, "cost.goods");
}

static const struct command *const commands[] = {
	&command_found, &command_swap,  &command_banish, &command_priest,  &command_sun,
	&command_moon,  &command_earth, &command_sea,    &command_thunder, NULL,
};

const struct game_ui game_ui_inca = {
	.rules = &ruleset_inca,
	.art = &art_inca,
	.commands = commands,
	.shared_commands = shared_commands,
	.events = events,
	.refusals = refusals,
	.prompts = prompts,
	.list_seat = list_seat,
	.tell_board = tell_board,
	.tell_hand = tell_hand,
	.warn = warn_of_decline,
	.tell_costs = tell_costs,
	.tell_points = tell_points,
};
