/* C16 to C18: buying development cards, and playing all but the knight. */
#include <string.h>

#include "engine/rules/modules.h"

enum { FREE_ROADS = 2, PLENTY = 2 };

const struct duty duty_free_road = { "free_road", WHEN_FREE_ROAD };
const struct event_type event_bought = { "bought", .reveals = true };
const struct event_type event_played = { "played", .topic = TOPIC_PLAYED, .reveals = true };
const struct event_type event_monopolised = { "monopolised" };
const struct event_type event_monopoly_empty = { "monopoly_empty" };
const struct reason why_deck_empty = { "deck_empty", "C13: the deck is empty" };
const struct reason why_no_playable_card = {
	"no_playable_card",
	"C16: the seat has no such card from before this turn",
};
const struct reason why_one_card_a_turn = {
	"one_card_a_turn",
	"C16: a card has been played this turn",
};
const struct reason why_only_knight_before_roll = {
	"only_knight_before_roll",
	"before-roll=knight: only a knight may be played before the roll",
};
const struct reason why_no_road_possible = { "no_road_possible", "C17: no road can be placed" };
const struct reason why_wrong_plenty = {
	"wrong_plenty",
	"C17: the card takes two cards, or as many as the bank has",
};

static int pile_size(const uint8_t pile[DEV_CARDS])
{
	int size = 0;

	for (int dev = 0; dev < DEV_CARDS; dev++)
		size += pile[dev];
	return size;
}

static void turn_to_second_deck(struct deck *deck)
{
	if (pile_size(deck->top) + deck->unseen_top > 0)
		return;
	memcpy(deck->top, deck->under, sizeof deck->top);
	memset(deck->under, 0, sizeof deck->under);
	deck->unseen_top = deck->unseen_under;
	deck->unseen_under = 0;
}

void deck_add_under(struct deck *deck, const uint8_t cards[DEV_CARDS])
{
	for (int dev = 0; dev < DEV_CARDS; dev++) {
		deck->under[dev] += cards[dev];
		deck->issued[dev] += cards[dev];
	}
	turn_to_second_deck(deck);
}

static struct verdict check_buy(const struct game *g, const struct move *m)
{
	if (game_deck_size(g) == 0)
		return REFUSED_FOR(why_deck_empty);
	return check_purchase(g, m->seat, &g->rules->dev_card_price);
}

static bool draw_card(const struct game *g, struct move *m, struct chance *chance)
{
	int cards = pile_size(g->deck.top);

	m->drawn = NO_DEV;
	if (cards == 0)
		return false;
	for (int card = chance->below(chance, cards); card >= 0;)
		card -= g->deck.top[++m->drawn];
	return true;
}

static bool check_drawn(const struct game *g, const struct move *m)
{
	return m->drawn >= 0 && m->drawn < DEV_CARDS && g->deck.top[m->drawn] > 0;
}

static void apply_buy(struct game *g, const struct move *m, struct events *out)
{
	struct event *bought = EMIT(out, event_bought, .seat = m->seat);

	purchase(g, m->seat, &g->rules->dev_card_price);
	g->deck.top[m->drawn]--;
	turn_to_second_deck(&g->deck);
	g->players[m->seat].dev[m->drawn]++;
	g->players[m->seat].dev_new[m->drawn]++;
	bought->secret.kind = NO_KIND;
	bought->secret.dev = m->drawn;
	set_witnesses(g, bought, m->seat, m->seat);
}

static const struct field buy_fields[] = {
	{ "drawn", FIELD_NAME, FIELD_REQUIRED, AT(struct move, drawn), NAMED(dev_card_names) },
	{ NULL },
};

const struct move_rule move_buy = {
	.name = "buy",
	.fields = buy_fields,
	.when = WHEN_ACTING | WHEN_SPECIAL,
	.check_means = check_buy,
	.draw = draw_card,
	.check_chance = check_drawn,
	.apply = apply_buy,
};

inline struct verdict check_playable(const struct game *g, int seat, enum dev_card dev)
{
	if (g->card_played)
		return REFUSED_FOR(why_one_card_a_turn);
	if (!g->rolled && dev != DEV_KNIGHT && g->options.before_roll == BEFORE_ROLL_KNIGHT)
		return REFUSED_FOR(why_only_knight_before_roll);
	if (g->players[seat].dev[dev] <= g->players[seat].dev_new[dev])
		return REFUSED(why_no_playable_card, .dev = dev);
	return ALLOWED;
}

void play_card(struct game *g, int seat, enum dev_card dev, struct events *out)
{
	g->card_played = true;
	g->players[seat].dev[dev]--;
	g->players[seat].played[dev]++;
	EMIT(out, event_played, .seat = seat, .dev = dev);
}

struct verdict check_road_possible(const struct game *g, const struct move *m)
{
	return can_lay_any(g, m->seat) ? ALLOWED : REFUSED_FOR(why_no_road_possible);
}

void grant_free_roads(struct game *g, int seat)
{
	owe(g, &duty_free_road, seat)->count = FREE_ROADS;
}

static struct verdict check_roads_card(const struct game *g, const struct move *m)
{
	return check_playable(g, m->seat, DEV_ROADS);
}

static void apply_roads(struct game *g, const struct move *m, struct events *out)
{
	play_card(g, m->seat, DEV_ROADS, out);
	grant_free_roads(g, m->seat);
}

const struct move_rule move_roads = {
	.name = "roads",
	.when = WHEN_ROLLING | WHEN_ACTING,
	.check = check_road_possible,
	.check_means = check_roads_card,
	.apply = apply_roads,
};

static int plenty_count(const struct game *g)
{
	int in_bank = cards_total(&g->bank);

	return in_bank < PLENTY ? in_bank : PLENTY;
}

static struct verdict check_plenty(const struct game *g, const struct move *m)
{
	if (cards_total(&m->get) != plenty_count(g))
		return REFUSED(why_wrong_plenty, .count = plenty_count(g));
	return check_bank_has(g, &m->get);
}

static struct verdict check_plenty_card(const struct game *g, const struct move *m)
{
	return check_playable(g, m->seat, DEV_PLENTY);
}

static void apply_plenty(struct game *g, const struct move *m, struct events *out)
{
	play_card(g, m->seat, DEV_PLENTY, out);
	take_from_bank(g, m->seat, m->get, out);
}

static void list_plenty(const struct game *g, struct move *m, struct moves *out)
{
	list_gets(g, m, plenty_count(g), 0, out);
}

static const struct field plenty_fields[] = {
	{ "cards", FIELD_CARDS, FIELD_REQUIRED, AT(struct move, get) },
	{ NULL },
};

const struct move_rule move_plenty = {
	.name = "plenty",
	.fields = plenty_fields,
	.when = WHEN_ROLLING | WHEN_ACTING,
	.check = check_plenty,
	.check_means = check_plenty_card,
	.apply = apply_plenty,
	.list = list_plenty,
};

static struct verdict check_monopoly(const struct game *g, const struct move *m)
{
	if (m->kind < 0 || m->kind >= g->rules->kind_count)
		return REFUSED_FOR(why_not_in_these_rules);
	return ALLOWED;
}

static struct verdict check_monopoly_card(const struct game *g, const struct move *m)
{
	return check_playable(g, m->seat, DEV_MONOPOLY);
}

void monopolise(struct game *g, const struct move *m, int most, struct events *out)
{
	bool took_any = false;

	for (int other = 0; other < g->player_count; other++) {
		int held = g->players[other].hand.of[m->kind];
		struct cards taken = cards_of(m->kind, held < most ? held : most);

		if (other == m->seat || taken.of[m->kind] == 0)
			continue;
		cards_move(&g->players[other].hand, &g->players[m->seat].hand, taken);
		EMIT(out, event_monopolised, .seat = m->seat, .other = other, .get = taken);
		took_any = true;
	}
	if (!took_any)
		EMIT(out, event_monopoly_empty, .seat = m->seat, .kind = m->kind);
}

static void apply_monopoly(struct game *g, const struct move *m, struct events *out)
{
	play_card(g, m->seat, DEV_MONOPOLY, out);
	monopolise(g, m, INT16_MAX, out);
}

static void list_monopoly(const struct game *g, struct move *m, struct moves *out)
{
	for (m->kind = 0; m->kind < g->rules->kind_count; m->kind++)
		list_if_allowed(g, m, out);
}

static const struct field monopoly_fields[] = {
	{ "kind", FIELD_KIND, FIELD_REQUIRED, AT(struct move, kind) },
	{ NULL },
};

const struct move_rule move_monopoly = {
	.name = "monopoly",
	.fields = monopoly_fields,
	.when = WHEN_ROLLING | WHEN_ACTING,
	.check = check_monopoly,
	.check_means = check_monopoly_card,
	.apply = apply_monopoly,
	.list = list_monopoly,
};

void end_free_roads_without_a_place(struct game *g, const struct event *event, struct events *out)
{
	int8_t seat = event->facts.seat;

	if ((event->type == &event_built || event->type == &event_took) &&
	    game_duty(g, seat) == &duty_free_road && !can_lay_any(g, seat))
		owed_done(g, seat);
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	end_free_roads_without_a_place(g, event, out);
	if (event->type != &event_turn_began)
		return;
	g->card_played = false;
	for (int holder = 0; holder < g->player_count; holder++)
		memset(g->players[holder].dev_new, 0, DEV_CARDS);
}

static const struct field deck_fields[] = {
	{ "top", FIELD_TALLY, AT(struct deck, top), DEV_TALLY },
	{ "under", FIELD_TALLY, AT(struct deck, under), DEV_TALLY },
	{ "issued", FIELD_TALLY, AT(struct deck, issued), DEV_TALLY },
	{ "unseen_top", FIELD_NUMBER, AT(struct deck, unseen_top), .max = UINT8_MAX },
	{ "unseen_under", FIELD_NUMBER, AT(struct deck, unseen_under), .max = UINT8_MAX },
	{ NULL },
};

static const struct field saved[] = {
	{ "deck", FIELD_GROUP, AT(struct game, deck), .fields = deck_fields },
	{ "card_played", FIELD_FLAG, AT(struct game, card_played) },
	{ NULL },
};

const struct rule_module module_dev_cards = {
	.moves = MOVES(&move_buy, &move_roads, &move_plenty, &move_monopoly),
	.duties = DUTIES(&duty_free_road),
	.fields = saved,
	.react = react,
	.topics = 1 << TOPIC_TURN | 1 << TOPIC_BUILDING | 1 << TOPIC_TAKING,
};
