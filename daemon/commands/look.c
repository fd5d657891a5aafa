/* `!status`, `!board`, `!hand` and `!costs`: looking at the game as it stands. */
#include "daemon/commands/figures.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/board_text.h"
#include "daemon/narration/dead_end.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/status.h"
#include "daemon/parse/regions.h"
#include "daemon/picture/picture.h"
#include "daemon/play/arguments.h"
#include "daemon/play/clock.h"
#include "daemon/play/next.h"
#include "daemon/play/offer_posts.h"
#include "daemon/play/opening.h"
#include "daemon/play/suggest.h"
#include "daemon/play/vote_texts.h"
#include "daemon/text/word_lists.h"

static void tell_game_status(struct context *ctx, struct post *post)
{
	const struct narrator *n = &ctx->narrator;
	const struct game *g = &n->view->known;
	int seconds = seconds_left(ctx);

	say_line(n, post, g->turn_number > 0 ? "status.heading" : "status.heading.set_up",
	         TEXT("game", noun(n, "game", n->rules->name)), NUMBER("turn", g->turn_number),
	         NUMBER("points", game_points_to_win(g)));
	tell_scores(n, post);
	if (n->ui->tell_status)
		n->ui->tell_status(n, post);
	if (is_at_dead_end(n))
		tell_dead_end(n, post);
	tell_offers(ctx, post);
	tell_open_votes(ctx, post);
	tell_waiting(n, post);
	if (seconds >= 0)
		say(n, post, with_countdown(ctx, "status.time_left"),
		    TEXT("time", duration_text(n, seconds)),
		    PHRASE("when", countdown_phrase(n, ctx->now, seconds)));
	if (ctx->table->paused)
		say_line(n, post, "need.resume");
	else if (!roster_people(n->roster))
		say_line(n, post, "absence.nobody_left");
	else
		suggest_next_steps(ctx, post);
}

static bool has_board(struct context *ctx)
{
	return table_is_open(ctx->table)
	               ? table_has_game(ctx->table)
	               : context_load_last_game(ctx) && table_has_game(ctx->table);
}

static bool run_status(struct context *ctx, const char *args)
{
	if (!text_is_blank(args) && has_board(ctx))
		return show_figures(ctx, args);
	struct post *post = reply_item(ctx)->post;

	if (!table_is_open(ctx->table)) {
		if (context_load_last_game(ctx) && ctx->table->phase == PHASE_WON)
			tell_result(&ctx->narrator, post);
		reply(ctx, ctx->table ? "status.between_games" : "need.table");
	} else if (ctx->table->phase == PHASE_LOBBY) {
		reply(ctx, "status.lobby",
		      TEXT("game", noun(&ctx->narrator, "game", ctx->narrator.rules->name)));
		tell_lobby(ctx, post);
	} else {
		tell_game_status(ctx, post);
	}
	return true;
}

const struct command command_status = {
	.name = "status",
	.group = GROUP_LOOKING,
	.needs = NEEDS_CHANNEL,
	.run = run_status,
};

static bool read_focus(struct context *ctx, const char *args, struct places *out)
{
	const struct narrator *n = &ctx->narrator;
	const char *rest = args;

	if (ctx->seat != NO_SEAT && skip_listed(n->rules, &rest, "words.own_pieces"))
		region_of_seat(&n->view->known, ctx->seat, out);
	else if (!parse_region(&n->view->known, n->roster, args, out))
		return refuse(ctx, "board.no_place");
	return true;
}

static bool run_board(struct context *ctx, const char *args)
{
	struct outbox_item *item = reply_item(ctx);
	bool in_words = skip_listed(ctx->narrator.rules, &args, "words.text");
	struct places focus = { 0 };

	if (!text_is_blank(args) && in_words)
		return refuse_usage(ctx);
	if (!text_is_blank(args) && !read_focus(ctx, args, &focus))
		return false;
	if (in_words) {
		tell_board(&ctx->narrator, item->post);
		return true;
	}
	show_board(ctx, item, NULL);
	item->scene->focus = focus;
	if (!places_any(&focus) && picture_is_distant(item->scene, ctx->narrator.ui->art))
		reply(ctx, "board.zoom");
	if (ctx->table->phase == PHASE_PLAYING)
		tell_waiting(&ctx->narrator, item->post);
	else
		reply(ctx, "board.final");
	return true;
}

const struct command command_board = {
	.name = "board",
	.group = GROUP_LOOKING,
	.needs = NEEDS_BOARD,
	.run = run_board,
};

/* Of another player's hand it shows what is public. */
static bool run_hand(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	int seat = ctx->seat;

	if (!match_whole_name(n->roster, args) &&
	    skip_any_phrase(&args, narrator_find(n, "figures.names.dev"))) {
		if (game_dev_count(&n->view->known, seat) == 0)
			say_line(n, secret_item(ctx, seat)->post, "figures.no_dev");
	} else if (!text_is_blank(args) && !read_player(ctx, args, &seat)) {
		return false;
	}
	if (seat == ctx->seat)
		ctx->hands_due |= seat_bit(seat);
	else
		show_seat(ctx, seat);
	return true;
}

const struct command command_hand = {
	.name = "hand",
	.group = GROUP_LOOKING,
	.needs = NEEDS_SEAT,
	.run = run_hand,
};

static bool run_costs(struct context *ctx, const char *args)
{
	tell_costs(&ctx->narrator, reply_item(ctx)->post);
	return true;
}

const struct command command_costs = {
	.name = "costs",
	.group = GROUP_LOOKING,
	.run = run_costs,
};
