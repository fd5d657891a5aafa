#include "daemon/commands/figures.h"

#include "daemon/narration/board_text.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/status.h"
#include "daemon/play/arguments.h"
#include "daemon/play/clock.h"
#include "engine/rules/sea.h"

static void show_bank(struct context *ctx)
{
	const struct game *g = &ctx->narrator.view->known;

	reply(ctx, ruleset_has_move(g->rules, &move_buy) ? "figures.bank" : "figures.bank.no_deck",
	      CARDS(&ctx->narrator, "cards", &g->bank), NUMBER("count", game_deck_size(g)));
}

static void show_each_seat(struct context *ctx, const char *heading,
                           struct post *(*figure)(const struct narrator *, int seat))
{
	reply(ctx, heading);
	for (int seat = 0; seat < ctx->table->roster.count; seat++)
		reply(ctx, "figures.seat", SEAT(ctx, "player", seat),
		      PHRASE("figure", figure(&ctx->narrator, seat)));
}

static struct post *pieces_of(const struct narrator *n, int seat)
{
	struct list *pieces = list_new(n);

	for (int piece = PIECE_ROAD; piece < n->rules->piece_count; piece++) {
		const struct piece_kind *kind = n->rules->pieces[piece];

		if (kind->supply < MAX_SUPPLY) /* the others only mark a place, and never run out */
			list_add(pieces, key_of(n, "counted", kind->name),
			         NUMBER("count", n->view->known.players[seat].stock[piece]));
	}
	return list_commas(pieces);
}

static void show_pieces(struct context *ctx)
{
	show_each_seat(ctx, "figures.pieces", pieces_of);
}

/* Also counts the cards of the seat's choice into `gold`. */
static struct cards income_on(const struct game *g, int seat, int number, int *gold)
{
	struct cards cards = { 0 };

	for (corner_id corner = 0; corner < g->board.corner_count; corner++) {
		for (int i = 0; i < 3 && g->corners[corner].owner == seat; i++) {
			hex_id hex = g->board.corners[corner].hexes[i];

			if (hex == NO_HEX || hex == g->robber ||
			    g->board.hexes[hex].number != number)
				continue;
			const struct terrain *terrain = terrain_at(g, hex);
			int yield = g->rules->pieces[g->corners[corner].type]->yield;

			*gold += terrain->gold ? yield : 0;
			for (int card = 0; card < yield && terrain->yields != NO_KIND; card++)
				cards.of[terrain_card(terrain, card)]++;
		}
	}
	return cards;
}

static struct post *income_of(const struct narrator *n, int seat)
{
	struct list *numbers = list_new(n);

	for (int number = 2; number <= 12; number++) {
		int gold = 0;
		struct cards cards = income_on(&n->view->known, seat, number, &gold);

		if (cards_total(&cards) > 0)
			list_add(numbers, "figures.number", NUMBER("number", number),
			         CARDS(n, "cards", &cards));
		if (gold > 0)
			list_add(numbers, "figures.number", NUMBER("number", number),
			         PHRASE("cards", phrase(n, "figures.gold", NUMBER("count", gold))));
	}
	return list_length(numbers) > 0 ? list_dots(numbers) : phrase(n, "cards.none");
}

static void show_income(struct context *ctx)
{
	show_each_seat(ctx, "figures.income", income_of);
}

static struct post *route_of(const struct narrator *n, int seat)
{
	return phrase(n, "as_is", NUMBER("it", n->view->known.players[seat].route_length));
}

static void show_routes(struct context *ctx)
{
	const struct narrator *n = &ctx->narrator;
	const struct award_kind *award = &n->rules->awards[AWARD_ROUTE];
	int holder = n->view->known.awards[AWARD_ROUTE];
	struct blank name = TEXT("award", noun(n, "award", award->name));

	show_each_seat(ctx, "figures.roads", route_of);
	if (holder != NO_SEAT)
		reply(ctx, "figures.award_held", name, SEAT(ctx, "player", holder));
	else
		reply(ctx, "figures.award_open", name, NUMBER("count", award->minimum));
}

static struct post *rates_of(const struct narrator *n, int seat)
{
	struct list *rates = list_new(n);

	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		struct cards lot = cards_of(kind, game_bank_rate(&n->view->known, seat, kind));

		list_add(rates, "as_is", CARDS(n, "it", &lot));
	}
	return list_or(rates);
}

static void show_harbors(struct context *ctx)
{
	tell_harbors(&ctx->narrator, reply_item(ctx)->post);
	show_each_seat(ctx, "figures.rates", rates_of);
}

static void show_time(struct context *ctx)
{
	int seconds = seconds_left(ctx);

	if (seconds >= 0)
		reply(ctx, "status.time_left",
		      TEXT("time", duration_text(&ctx->narrator, seconds)));
	else
		reply(ctx, "figures.no_clock");
	if (ctx->table->paused)
		reply(ctx, "need.resume");
	else if (ctx->table->phase == PHASE_PLAYING)
		tell_waiting(&ctx->narrator, reply_item(ctx)->post);
}

void show_seat(struct context *ctx, int seat)
{
	tell_score(&ctx->narrator, reply_item(ctx)->post, seat);
}

static const struct topic {
	const char *name; /* "figures.names.NAME" has the words for it */
	void (*show)(struct context *);
} topics[] = {
	{ "bank", show_bank },    { "pieces", show_pieces }, { "income", show_income },
	{ "roads", show_routes }, { "ports", show_harbors }, { "time", show_time },
};

/* A player who is called like a topic gets both, since neither does any harm. */
bool show_figures(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	int seat;

	for (const struct topic *t = topics; t < topics + G_N_ELEMENTS(topics); t++) {
		const char *rest = args;

		if (!skip_any_phrase(&rest,
		                     narrator_find(n, key_of(n, "figures.names", t->name))) ||
		    !text_is_blank(rest))
			continue;
		t->show(ctx);
		if (!match_whole_name(n->roster, args))
			return true;
	}
	if (!match_player(n->roster, args))
		return refuse(ctx, "figures.unknown");
	if (!read_player(ctx, args, &seat))
		return false;
	show_seat(ctx, seat);
	return true;
}
