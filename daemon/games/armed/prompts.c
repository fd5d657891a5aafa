/* How the duties are asked for. Those of a battle name the unit and spell out each answer. */
#include "daemon/narration/prompts.h"
#include "daemon/games/armed/unit_text.h"
#include "daemon/games/armed/wording.h"
#include "daemon/narration/sites.h"
#include "daemon/play/command.h"
#include "engine/games/armed/battle.h"
#include "engine/games/armed/movement.h"

static void add_homeland(const struct narrator *n, struct post *post, int seat)
{
	say(n, post, seat == NORTH ? "ask.north" : "ask.south",
	    PHRASE("hexes", list_commas(hex_list(n, homeland_hexes(seat)))));
}

static struct list *list_answers(const struct narrator *n, int seat, const struct move_rule *rule)
{
	const struct moves *legal = choices_of(n, seat, rule);
	struct list *answers = list_new(n);

	for (const struct move *m = legal->items; m < legal->items + legal->count; m++)
		list_add(answers, "ask.answer", TEXT("command", spell_move(n, m)));
	return answers;
}

/* Whoever has given no orders yet hears of them in the first round of their first battles. */
static void add_orders(const struct narrator *n, struct post *post, int seat)
{
	if (n->roster->seats[seat].orders == 0 && battle_of(&n->view->known)->round == 1 &&
	    !knows_prompt(n, seat))
		say(n, post, "ask.orders");
}

static void add_slot(const struct narrator *n, struct post *post, int seat)
{
	const struct game *g = &n->view->known;
	int8_t unit = battle_of(g)->unit;
	hex_set exits = unit_retreats(g, seat, unit);
	const struct duty *duty = game_duty(g, seat);
	struct list *answers = list_answers(n, seat, duty == &duty_hold ? &move_hold : &move_fire);

	if (exits)
		list_add(answers, "ask.exits", PHRASE("hexes", list_or(hex_list(n, exits))));
	say(n, post, key_of(n, "ask", duty->name), UNIT("unit", unit),
	    NUMBER("strength", unit_of(g, seat, unit)->strength),
	    PHRASE("answers", list_or(answers)));
	add_orders(n, post, seat);
}

static void add_hits(const struct narrator *n, struct post *post, int seat)
{
	struct fight f = present_fight(&n->view->known);

	say(n, post, "ask.hits", NUMBER("count", battle_of(&n->view->known)->hits),
	    PHRASE("units", fighters_phrase(n, &f, seat)),
	    PHRASE("answers", list_or(list_answers(n, seat, &move_hits))));
}

const struct prompt armed_prompts[] = {
	{ &duty_arrange, .needs_board = true, .answered_by = &move_arrange, .buttons = "arrange",
	  .add = add_homeland },
	{ &duty_act, .buttons = "build recruit move attack capture bank play hand end" },
	{ &duty_free_road, .answered_by = &move_road, .buttons = "build" },
	{ &duty_soldier, .buttons = "recruit" },
	{ &duty_fire, .needs_board = true, .at_once = true, .choices = &move_fire,
	  .buttons = "retreat odds orders", .add = add_slot },
	{ &duty_hold, .needs_board = true, .answered_by = &move_retreat, .at_once = true,
	  .buttons = "hold retreat odds orders", .add = add_slot },
	{ &duty_hits, .at_once = true, .choices = &move_hits, .buttons = "orders",
	  .add = add_hits },
	{ &duty_retreat, .needs_board = true, .at_once = true, .choices = &move_retreat,
	  .add = add_slot },
	{ 0 },
};
