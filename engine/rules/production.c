/* C8: what a roll pays. */
#include "engine/rules/modules.h"

const struct event_type event_produced = { "produced" };
const struct event_type event_blocked = { "blocked" };
const struct event_type event_bank_short = { "bank_short" };
const struct event_type event_took = { "took", .topic = TOPIC_TAKING };
const struct reason why_resource_needed = { "resource_needed", "K1: a commodity will not do" };

struct claims {
	struct cards of[MAX_SEATS];
	struct cards total;
};

static int kind_at(const struct game *g, hex_id hex)
{
	return hex == NO_HEX ? NO_KIND : g->rules->terrains[g->board.hexes[hex].terrain].yields;
}

struct cards harvest_at(const struct game *g, corner_id corner, int count)
{
	struct cards cards = { 0 };

	for (int i = 0; i < 3; i++) {
		hex_id hex = g->board.corners[corner].hexes[i];
		int kind = kind_at(g, hex);

		/* The robber keeps back no starting cards, wherever a record has it start. */
		if (kind == NO_KIND || (hex == g->robber && g->turn_number > 0))
			continue;
		cards.of[kind] += count;
		if (cards.of[kind] > g->bank.of[kind])
			cards.of[kind] = g->bank.of[kind];
	}
	return cards;
}

struct cards bank_resources(const struct game *g)
{
	struct cards resources = g->bank;

	for (int kind = resource_count(g->rules); kind < MAX_KINDS; kind++)
		resources.of[kind] = 0;
	return resources;
}

void take_from_bank(struct game *g, int seat, struct cards cards, struct events *out)
{
	cards_move(&g->bank, &g->players[seat].hand, cards);
	if (cards_total(&cards) > 0)
		EMIT(out, event_took, .seat = seat, .get = cards);
}

static void add_claims(const struct game *g, hex_id hex, struct claims *claims)
{
	const struct terrain *terrain = terrain_at(g, hex);

	for (int i = 0; i < 6 && terrain->yields != NO_KIND; i++) {
		corner_id corner = g->board.hex_links[hex].corners[i];

		if (corner == NO_CORNER || g->corners[corner].type == PIECE_NONE)
			continue;
		struct piece building = g->corners[corner];
		for (int card = 0; card < g->rules->pieces[building.type]->yield; card++) {
			int kind = terrain_card(terrain, card);

			claims->of[building.owner].of[kind]++;
			claims->total.of[kind]++;
		}
	}
}

/* Nobody gets a kind that the bank is short of, but for a lone claimant, who gets what is left. */
static void cut_claims(const struct game *g, struct claims *claims, struct events *out)
{
	for (int kind = 0; kind < g->rules->kind_count; kind++) {
		if (claims->total.of[kind] <= g->bank.of[kind])
			continue;
		for (int seat = 0; seat < g->player_count; seat++) {
			int16_t *claim = &claims->of[seat].of[kind];

			*claim = *claim == claims->total.of[kind] ? g->bank.of[kind] : 0;
		}
		EMIT(out, event_bank_short, .kind = kind);
	}
}

static void report_blocked(const struct game *g, struct events *out)
{
	struct claims lost = { 0 };

	add_claims(g, g->robber, &lost);
	for (int seat = 0; seat < g->player_count; seat++) {
		if (cards_total(&lost.of[seat]) > 0)
			EMIT(out, event_blocked, .seat = seat, .get = lost.of[seat],
			     .hex = g->robber);
	}
}

static void produce(struct game *g, int number, struct events *out)
{
	struct claims claims = { 0 };
	unsigned seats = 0;

	for (int hex = 0; hex < g->board.hex_count; hex++) {
		if (g->board.hexes[hex].number != number || hex == g->robber ||
		    !seats_at_hex(g, hex))
			continue;
		seats |= seats_at_hex(g, hex);
		add_claims(g, hex, &claims);
	}
	if (!cards_cover(&g->bank, &claims.total))
		cut_claims(g, &claims, out);
	for (; seats; seats &= seats - 1) {
		int seat = __builtin_ctz(seats);

		if (cards_total(&claims.of[seat]) == 0)
			continue;
		cards_move(&g->bank, &g->players[seat].hand, claims.of[seat]);
		EMIT(out, event_produced, .seat = seat, .get = claims.of[seat]);
	}
	if (g->robber != NO_HEX && g->board.hexes[g->robber].number == number)
		report_blocked(g, out);
}

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (is_payout(g, event) && event->facts.count != 7)
		produce(g, event->facts.count, out);
}

const struct rule_module module_production = { .react = react, .topics = 1 << TOPIC_DICE };
