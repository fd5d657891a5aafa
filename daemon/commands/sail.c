/* `!sail`: moving a ship. Without both of its edges, it shows what there is to choose. */
#include "daemon/commands/sea.h"
#include "daemon/narration/sea.h"
#include "daemon/play/arguments.h"
#include "daemon/play/next.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"
#include "engine/rules/sea.h"

enum { SITES_SHOWN = 8 };

static const char *spell_sail(const struct narrator *n, const struct move *m)
{
	return arena_own(n, g_strjoin(" ", edge_text(n, ship_origin(m)), spell_place(n, m), NULL));
}

static const char *label_sail(const struct narrator *n, const struct move *m)
{
	return plain(n, "choice.sail", TEXT("from", edge_text(n, ship_origin(m))),
	             PHRASE("site", site_phrase(n, m)));
}

/* One for each ship that `moves` move, with that ship's own edge. */
static struct moves *ships_of(const struct narrator *n, const struct moves *moves)
{
	struct moves *ships = moves_new(n);
	bool seen[MAX_EDGES] = { false };

	for (const struct move *m = moves->items; m < moves->items + moves->count; m++) {
		struct move stay = ship_move(m->seat, ship_origin(m), ship_origin(m));

		if (!seen[stay.edge])
			moves_add(ships, &stay);
		seen[stay.edge] = true;
	}
	return ships;
}

static bool where_sail(struct context *ctx, const char *args, struct places *marked)
{
	const struct narrator *n = &ctx->narrator;
	int seat = ctx->seat != NO_SEAT ? ctx->seat : n->view->known.turn;
	const struct moves *ships = ships_of(n, sites_of(n, seat, &move_move_ship));

	if (ctx->seat == NO_SEAT)
		reply(ctx, "where.for", SEAT(ctx, "player", seat));
	if (ships->count == 0)
		reply(ctx, "sail.none");
	for (const struct move *ship = ships->items; ship < ships->items + ships->count; ship++) {
		const struct moves *sites = sites_of_ship(n, seat, ship->edge);

		reply(ctx, "where.sail", TEXT("edge", edge_text(n, ship->edge)),
		      PHRASE("sites", list_or(site_labels(n, sites, SITES_SHOWN))));
		mark_sites(marked, sites);
	}
	return true;
}

/* `moves` is not empty. If they are all of one ship, an edge is enough for an answer. */
static bool show_choices(struct context *ctx, const struct moves *moves)
{
	const struct narrator *n = &ctx->narrator;
	const struct moves *ships = ships_of(n, moves), *shown = ships->count > 1 ? ships : moves;
	const char *from = edge_text(n, ships->items[0].edge);
	g_autofree char *command = g_strjoin(" ", "sail", ships->count > 1 ? "" : from, "{}", NULL);
	struct places marked = { 0 };

	reply(ctx, ships->count > 1 ? "sail.which" : "sail.whither", TEXT("edge", from),
	      PHRASE("sites", list_or(site_labels(n, shown, SITES_SHOWN))),
	      TEXT("example", spell_move(n, moves->items)));
	expect_answer(ctx, ctx->seat, "edge", command);
	for (const struct move *m = moves->items; m < moves->items + moves->count; m++)
		suggest_choice(ctx, reply_item(ctx)->post, m, label_sail(n, m));
	mark_sites(&marked, shown);
	show_board(ctx, reply_item(ctx), &marked);
	ctx->chain_broken = true;
	return true;
}

/* One edge is a ship to move, or else the place to which just one ship can go. */
static bool run_with_one_edge(struct context *ctx, edge_id edge)
{
	const struct narrator *n = &ctx->narrator;
	const struct moves *all = choices_of(n, ctx->seat, &move_move_ship);
	struct moves *fitting = sites_of_ship(n, ctx->seat, edge);
	struct move stay = ship_move(ctx->seat, edge, edge);

	for (const struct move *m = all->items; m < all->items + all->count; m++) {
		if (m->edge == edge)
			moves_add(fitting, m);
	}
	if (fitting->count == 0)
		return may_play(ctx, &stay);
	if (fitting->count == 1 && fitting->items[0].edge == edge)
		return play(ctx, fitting->items[0]);
	return show_choices(ctx, fitting);
}

/* Once a ship has moved, that is the refusal, whatever edges follow. */
static bool may_still_sail(struct context *ctx)
{
	return is_time_for(ctx, &move_move_ship) &&
	       (!has_moved_a_ship(&ctx->table->game) || refuse(ctx, "refusal.one_ship_a_turn"));
}

static bool run_sail(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	struct move m = ship_move(ctx->seat, NO_EDGE, NO_EDGE);

	if (!may_still_sail(ctx))
		return false;
	skip_words(&args, narrator_find(n, "words.before_ship"));
	if (text_is_blank(args)) {
		const struct moves *all = choices_of(n, ctx->seat, &move_move_ship);

		return all->count > 0 ? show_choices(ctx, all) : refuse(ctx, "sail.none");
	}
	if (!read_edge(ctx, cut_edge(ctx, &args), &m))
		return false;
	if (text_is_blank(args))
		return run_with_one_edge(ctx, m.edge);
	m = ship_move(ctx->seat, m.edge, NO_EDGE);
	return read_edge(ctx, args, &m) && play(ctx, m);
}

static void suggest_sail(struct context *ctx, struct post *post, int seat)
{
	if (choices_of(&ctx->narrator, seat, &move_move_ship)->count > 0)
		suggest_commands(ctx, post, "sail");
}

const struct command command_sail = {
	.name = "sail",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_sail,
	.move = &move_move_ship,
	.spell = spell_sail,
	.label = label_sail,
	.where = where_sail,
	.suggest = suggest_sail,
};
