/* How the duties are asked for. Those of a battle name the unit and spell out each answer. */
#include "daemon/games/armed/nouns.h"
#include "daemon/games/armed/telling.h"
#include "daemon/commands/command.h"
#include "daemon/narration/sites.h"
#include "engine/games/armed/battle.h"
#include "engine/games/armed/ways.h"

static void add_homeland(const struct voice *v, struct post *post, int seat)
{
	say(v, post, seat == NORTH ? "ask.north" : "ask.south",
	    PHRASE("hexes", list_commas(hex_list(v, homeland_hexes(seat)))));
}

static struct list *list_answers(const struct voice *v, int seat, const struct move_rule *rule)
{
	const struct moves *legal = choices_of(v, seat, rule);
	struct list *answers = list_new(v);

	for (const struct move *m = legal->items; m < legal->items + legal->count; m++)
		list_add(answers, "ask.answer", TEXT("command", spell_move(v, m)));
	return answers;
}

/* Whoever has given no orders yet hears of them in the first round. */
static void add_orders(const struct voice *v, struct post *post, int seat)
{
	if (v->roster->seats[seat].habits == 0 && battle_of(&v->view->known)->round == 1)
		say(v, post, "ask.orders");
}

static void add_slot(const struct voice *v, struct post *post, int seat)
{
	const struct game *g = &v->view->known;
	int8_t unit = battle_of(g)->unit;
	hex_set exits = unit_retreats(g, seat, unit);
	const struct duty *duty = game_duty(g, seat);
	struct list *answers = list_answers(v, seat, duty == &duty_hold ? &move_hold : &move_fire);

	if (exits)
		list_add(answers, "ask.exits", PHRASE("hexes", list_or(hex_list(v, exits))));
	say(v, post, key_of(v, "ask", duty->name), UNIT("unit", unit),
	    NUMBER("strength", unit_of(g, seat, unit)->strength),
	    PHRASE("answers", list_or(answers)));
	add_orders(v, post, seat);
}

static void add_hits(const struct voice *v, struct post *post, int seat)
{
	struct fight f = present_fight(&v->view->known);

	say(v, post, "ask.hits", NUMBER("count", battle_of(&v->view->known)->hits),
	    PHRASE("units", fighters_phrase(v, &f, seat)),
	    PHRASE("answers", list_or(list_answers(v, seat, &move_hits))));
}

const struct prompt armed_prompts[] = {
	{ &duty_arrange, .needs_board = true, .buttons = "arrange", .add = add_homeland },
	{ &duty_act, .buttons = "build recruit move attack capture bank play hand end" },
	{ &duty_free_road, .buttons = "build" },
	{ &duty_soldier, .buttons = "recruit" },
	{ &duty_fire, .needs_board = true, .at_once = true, .choices = &move_fire,
	  .buttons = "retreat odds orders", .add = add_slot },
	{ &duty_hold, .needs_board = true, .at_once = true, .buttons = "hold retreat odds orders",
	  .add = add_slot },
	{ &duty_hits, .at_once = true, .choices = &move_hits, .buttons = "orders",
	  .add = add_hits },
	{ &duty_retreat, .needs_board = true, .at_once = true, .choices = &move_retreat,
	  .add = add_slot },
	{ 0 },
};
