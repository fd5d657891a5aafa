#include "daemon/games/knights/ui.h"

#include "daemon/commands/sea.h"
#include "daemon/commands/shared.h"
#include "daemon/games/knights/art.h"
#include "daemon/games/knights/commands.h"
#include "daemon/games/knights/reports.h"
#include "daemon/narration/facts.h"
#include "daemon/narration/sea.h"

enum { WARNING_STEPS = 2 };

/* Nearby barbarians are measured against the knights, while there is still time to act. */
static void tell_neared(const struct narrator *n, struct post *post, const struct event *e)
{
	if (e->facts.count > WARNING_STEPS) {
		say_facts(n, post, &e->facts, "event.barbarians_neared");
		return;
	}
	tell_barbarians(n, post);
	post_break(post);
}

static void tell_first_attack(const struct narrator *n, struct post *post, const struct event *e)
{
	say(n, post, "event.first_attack");
	post_break(post);
}

static bool anyone_is_owed_gold(const struct game *g)
{
	for (int seat = 0; seat < g->player_count; seat++) {
		if (game_duty(g, seat) == &duty_gold)
			return true;
	}
	return false;
}

static void tell_payout(const struct narrator *n, struct post *post, const struct event *e)
{
	const struct game *g = &n->view->known;

	if (e->facts.count == 7 && !knights_state(g)->attacked)
		say(n, post, "production.robber_waits");
	else if (e->facts.count != 7 && !knights_state(g)->paid && !anyone_is_owed_gold(g))
		say(n, post, "production.none");
}

/* A level that brings a power says what it is. */
static void tell_power(const struct narrator *n, struct post *post, const struct event *e)
{
	if (e->facts.count == POWER_LEVEL)
		say(n, post, key_of(n, "power", track_names[KNIGHTS_FACTS(&e->facts)->track]));
}

static void word_metropolis(const struct narrator *n, struct post *post, const struct event *e)
{
	say_facts(n, post, &e->facts,
	          e->facts.other == NO_SEAT ? "action.metropolis" : "action.metropolis.taken");
}

static void word_card_played(const struct narrator *n, struct post *post, const struct event *e)
{
	say_facts(n, post, &e->facts,
	          e->facts.other == NO_SEAT ? "action.progress_played"
	                                    : "action.progress_played.other");
}

static void word_link_lifted(const struct narrator *n, struct post *post, const struct event *e)
{
	say_facts(n, post, &e->facts,
	          e->facts.other == e->facts.seat ? "action.link_lifted.own"
	                                          : "action.link_lifted");
}

static void tell_nothing_public(const struct narrator *n, struct post *post, const struct event *e)
{
}

static const struct event_wording events[] = {
	{ &event_barbarians_neared, tell_neared },
	{ &event_first_attack, tell_first_attack, .changes_board = true },
	{ &event_roll_pays, tell_payout },
	{ &event_improved, tell_power },
	{ &event_progress_played, .word_action = word_card_played },
	{ &event_gave, tell_nothing_public },
	{ &event_metropolis, .changes_board = true, .word_action = word_metropolis },
	{ &event_barbarians_beaten, .changes_board = true },
	{ &event_barbarians_won, .changes_board = true },
	{ &event_city_lost, .changes_board = true },
	{ &event_wall_built, .changes_board = true },
	{ &event_knight_placed, .changes_board = true },
	{ &event_promoted, .changes_board = true },
	{ &event_activated, .changes_board = true },
	{ &event_knight_moved, .changes_board = true },
	{ &event_displaced, .changes_board = true },
	{ &event_knight_retreated, .changes_board = true },
	{ &event_deserted, .changes_board = true },
	{ &event_tokens_swapped, .changes_board = true },
	{ &event_merchant_placed, .changes_board = true },
	{ &event_link_lifted, .changes_board = true, .word_action = word_link_lifted },
	{ 0 },
};

static void tell_city_is_next(const struct narrator *n, struct post *post, int seat)
{
	if (n->view->known.players[seat].placed[PIECE_SETTLEMENT] > 0)
		say(n, post, "draft.city");
}

static void tell_count_owed(const struct narrator *n, struct post *post, int seat)
{
	say(n, post, "owed.count", NUMBER("count", cards_owed(&n->view->known, seat)));
}

/* Computers answer whatever falls off their turn at once, so that a roll stays one post. */
static const struct prompt prompts[] = {
	{ &duty_draft_settle, .needs_board = true, .choices = &move_settle,
	  .add = tell_city_is_next },
	{ &duty_act, .buttons = "build knight bank play sail hand end" },
	{ &duty_draw, .at_once = true, .choices = &move_draw },
	{ &duty_reward, .at_once = true, .choices = &move_draw },
	{ &duty_aqueduct, .at_once = true, .needs_hand = true, .choices = &move_aqueduct },
	{ &duty_lose_city, .at_once = true, .needs_board = true, .choices = &move_lose_city },
	{ &duty_knight_retreat, .at_once = true, .needs_board = true,
	  .choices = &move_knight_retreat },
	{ &duty_desert, .at_once = true, .needs_board = true, .choices = &move_desert },
	{ &duty_drop, .at_once = true, .needs_hand = true, .answered_by = &move_drop,
	  .buttons = "drop" },
	{ &duty_gift, .at_once = true, .needs_hand = true, .answered_by = &move_give,
	  .buttons = "gift", .add = tell_count_owed },
	{ &duty_commodity, .at_once = true, .needs_hand = true, .answered_by = &move_give,
	  .buttons = "gift" },
	{ &duty_take, .needs_hand = true, .answered_by = &move_take, .buttons = "pick",
	  .add = tell_count_owed },
	{ &duty_spy, .needs_hand = true, .answered_by = &move_take_card,
	  .buttons = "takecard skip" },
	{ &duty_metropolis, .choices = &move_metropolis },
	{ &duty_smith, .choices = &move_promote, .buttons = "skip" },
	{ &duty_deserter, .needs_board = true, .choices = &move_new_knight, .buttons = "skip" },
	{ &duty_diplomat, .choices = &move_road, .or_else = &move_ship, .buttons = "skip" },
	{ 0 },
};

/* Those that need ships are left out on land. */
static const struct command *const commands[] = {
	&command_new_knight,
	&command_promote,
	&command_activate,
	&command_ride,
	&command_chase,
	&command_wall,
	&command_improve,
	&command_barbarians,
	&command_metropolis,
	&command_knight_retreat,
	&command_lose,
	&command_desert,
	&command_aqueduct,
	&command_draw,
	&command_drop,
	&command_gift,
	&command_pick,
	&command_take_card,
	&command_skip,
	&command_alchemist,
	&command_crane,
	&command_engineer,
	&command_inventor,
	&command_irrigation,
	&command_medicine,
	&command_mining,
	&command_road_building,
	&command_smith,
	&command_commercial,
	&command_visit,
	&command_master,
	&command_merchant,
	&command_fleet,
	&command_resource_monopoly,
	&command_trade_monopoly,
	&command_bishop,
	&command_deserter,
	&command_diplomat,
	&command_intrigue,
	&command_saboteur,
	&command_spy,
	&command_warlord,
	&command_wedding,
	&command_ship,
	&command_sail,
	&command_pirate,
	&command_gold,
	NULL,
};

/* If `autoroll` stopped only for an Alchemist, it would show who has one. */
static bool may_hold_alchemist(const struct game *g, int seat)
{
	return progress_count_from(g, seat, SCIENCE) > 0;
}

static void list_seat_at_sea(const struct narrator *n, struct list *list, int seat)
{
	list_domain(n, list, seat);
	list_new_islands(n, list, seat);
}

static void tell_status_at_sea(const struct narrator *n, struct post *post)
{
	tell_barbarians(n, post);
	tell_sea_status(n, post);
}

static void tell_board_at_sea(const struct narrator *n, struct post *post)
{
	tell_knights_board(n, post);
	tell_sea_board(n, post);
}

static void tell_costs_at_sea(const struct narrator *n, struct post *post)
{
	tell_knights_costs(n, post);
	tell_sea_costs(n, post);
}

#define SHARED_UI \
	.commands = commands, .shared_commands = shared_commands, .events = events, \
	.prompts = prompts, .own_blanks = own_blanks, .tell_hand = tell_knights_hand, \
	.tell_rule = tell_card_rule, .decide_for = decide_unasked, \
	.count_cards_to_play = progress_count, .may_act_before_roll = may_hold_alchemist

static const struct game_ui at_sea = {
	SHARED_UI,
	.rules = &ruleset_knights_at_sea,
	.art = &art_knights_at_sea,
	.wordings = (const char *const[]){ "sea", "ships", NULL },
	.list_seat = list_seat_at_sea,
	.tell_status = tell_status_at_sea,
	.tell_board = tell_board_at_sea,
	.tell_costs = tell_costs_at_sea,
};

const struct game_ui game_ui_knights = {
	SHARED_UI,
	.rules = &ruleset_knights,
	.art = &art_knights,
	.on_maps = &at_sea,
	.list_seat = list_domain,
	.tell_status = tell_barbarians,
	.tell_board = tell_knights_board,
	.tell_costs = tell_knights_costs,
};
