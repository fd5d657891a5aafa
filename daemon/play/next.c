#include "daemon/play/next.h"

#include "daemon/narration/prompts.h"
#include "daemon/narration/sites.h"
#include "daemon/narration/status.h"
#include "daemon/picture/picture.h"
#include "daemon/play/auto_answers.h"
#include "daemon/play/autopass.h"
#include "daemon/play/lessons.h"
#include "daemon/play/opening.h"
#include "daemon/play/sections.h"
#include "daemon/play/suggest.h"
#include "daemon/play/waiting.h"
#include "daemon/table/computer.h"
#include "engine/rules/sea.h"

/* The pirate would mark the whole sea, so a hex is marked only where it has a victim. */
static void mark_alternatives(struct places *open, const struct moves *moves)
{
	for (const struct move *m = moves->items; m < moves->items + moves->count; m++)
		mark_place(open, m->corner, m->edge, m->other != NO_SEAT ? m->hex : NO_HEX);
}

static void mark_open_places(const struct narrator *n, struct places *open, int seat)
{
	const struct move_rule *const builds[] = { &move_settle, &move_city, &move_road,
		                                   &move_ship };
	const struct prompt *prompt = prompt_for(n, seat);

	if (prompt->choices) {
		mark_sites(open, choices_of(n, seat, prompt->choices));
		if (prompt->or_else)
			mark_alternatives(open, choices_of(n, seat, prompt->or_else));
		return;
	}
	if (n->view->known.turn_number == 0) /* nothing else is built before the first turn */
		return;
	for (size_t i = 0; i < G_N_ELEMENTS(builds); i++) {
		struct moves sites;

		game_sites(&n->view->known, seat, builds[i], &sites);
		mark_sites(open, &sites);
	}
}

void show_board(struct context *ctx, struct outbox_item *item, const struct places *marked)
{
	const struct table *t = ctx->table;
	struct scene *scene = scene_new(ctx->narrator.view, &t->roster);
	int asked = g_bit_nth_lsf(table_waits_for(t), -1);

	scene->recent = t->recent;
	scene->explained = t->tutorial.on && t->lines == 1;
	scene->small = ctx->env->ops->small_pictures;
	scene->close_up = marked;
	if (marked)
		scene->marked = *marked;
	else if (asked >= 0)
		mark_open_places(&ctx->narrator, &scene->open, asked);
	g_free(item->scene);
	item->scene = scene;
}

void show_hand(struct context *ctx, int seat)
{
	const struct narrator *n = narrator_of(ctx, seat);
	struct outbox_item *item = secret_item(ctx, seat);
	int *warned = &ctx->table->roster.seats[seat].warned;

	if (ctx->table->options.hands == HANDS_OPEN) {
		tell_hand(n, item->post);
	} else {
		post_free(item->hand);
		item->hand = post_new();
		tell_hand(n, item->hand);
	}
	/* A newer hand may replace this one on its way, and the warning must not go with it. */
	if (n->ui->warn)
		*warned = n->ui->warn(n, item->post, *warned);
}

static void show_shortfall(struct context *ctx)
{
	if (post_is_empty(ctx->shortfall) || ctx->mute_refusal)
		return;
	struct post *post = secret_item(ctx, ctx->seat)->post;

	post_break(post);
	post_append(post, ctx->shortfall);
	ctx->hands_due |= seat_bit(ctx->seat);
}

static unsigned waited_for(const struct context *ctx)
{
	unsigned seats = 0;

	for (int seat = 0; seat < MAX_SEATS; seat++)
		seats |= ctx->duties[seat] ? seat_bit(seat) : 0;
	return seats;
}

static bool duty_is_new(const struct context *ctx, int seat)
{
	return game_duty(&ctx->table->game, seat) != ctx->duties[seat];
}

static void show_hands(struct context *ctx)
{
	const struct table *t = ctx->table;

	for (int seat = 0; seat < t->roster.count; seat++) {
		bool needed = game_duty(&t->game, seat) && duty_is_new(ctx, seat) &&
		              prompt_for(&ctx->narrator, seat)->needs_hand;

		if (seat_is_person(&t->roster.seats[seat]) &&
		    (needed || (ctx->hands_due & seat_bit(seat))))
			show_hand(ctx, seat);
	}
}

/* Someone in the middle of their turn knows that it is still theirs, and soon what it allows. */
static bool goes_without_saying(const struct context *ctx, int seat)
{
	return !ctx->table->tutorial.on && game_duty(&ctx->table->game, seat) == &duty_act &&
	       !post_is_empty(ctx->public) &&
	       (!duty_is_new(ctx, seat) || knows_prompt(&ctx->narrator, seat));
}

static void give_prompt(struct context *ctx, int seat, bool ping)
{
	int routine = routine_of(game_duty(&ctx->table->game, seat));

	ping &= !ctx->table->hold.until || seat != ctx->table->hold.seat;
	tell_prompt(narrator_to(ctx, seat), ctx->public, seat, ping && wants_pings(ctx, seat));
	if (ping)
		remind_in_private(ctx, seat);
	if (routine >= 0 && !ctx->table->tutorial.on && !knows_prompt(&ctx->narrator, seat))
		ctx->table->roster.seats[seat].asked[routine]++;
}

/* Returns whether that player is about to decide on the board. */
static bool ask(struct context *ctx, int seat, bool ping)
{
	bool acting = game_duty(&ctx->table->game, seat) == &duty_act;

	if (ctx->table->tutorial.on)
		teach(ctx, seat);
	if (ping || !goes_without_saying(ctx, seat))
		give_prompt(ctx, seat, ping);
	const struct prompt *prompt = prompt_for(&ctx->narrator, seat);

	/* The last picture of a large board did not number the places that are asked for now. */
	return prompt->needs_board || (ping && acting) ||
	       (prompt->choices &&
	        piece_built_by(ctx->narrator.rules, prompt->choices) != PIECE_NONE &&
	        board_is_large(&ctx->table->game, ctx->narrator.ui->art));
}

static void show_board_to_decide_on(struct context *ctx, int seat)
{
	struct outbox_item *item = channel_item(ctx);

	show_board(ctx, item, NULL);
	item->scene->close_up =
		!item->scene->explained && prompt_for(&ctx->narrator, seat)->choices;
	if (ctx->table->game.players[seat].placed[PIECE_SETTLEMENT] == 0 &&
	    ctx->table->game.turn_number == 0 &&
	    picture_is_distant(item->scene, ctx->narrator.ui->art))
		say_line(&ctx->narrator, ctx->public, "board.zoom");
}

static void ask_everyone(struct context *ctx)
{
	struct table *t = ctx->table;
	unsigned waiting = table_waits_for(t);
	bool ping = ctx->ask_again || waiting != waited_for(ctx);
	bool board_needed = false;

	if (ping)
		hold_for_time_off(ctx);
	for (int seat = 0; seat < t->roster.count; seat++) {
		if (waiting & seat_bit(seat))
			board_needed |= ask(ctx, seat, ping);
	}
	if (board_needed && t->board_changed) {
		show_board_to_decide_on(ctx, g_bit_nth_lsf(waiting, -1));
		t->board_changed = false;
		t->recent = (struct places){ 0 };
	}
}

/* A computer may make an offer to a person who has just rolled. If none does, they may pass. */
static void offer_or_pass(struct context *ctx)
{
	const struct table *t = ctx->table;

	for (int turns = 0; turns < MAX_PLAN && t->phase == PHASE_PLAYING; turns++) {
		if (ctx->rolled && table_is_running(t) && !computer_is_due(t) &&
		    game_duty(&t->game, t->game.turn) == &duty_act)
			let_computers_offer(ctx);
		if (!update_autopass(ctx))
			return;
	}
}

void say_what_is_next(struct context *ctx)
{
	const struct table *t = ctx->table;

	offer_or_pass(ctx);
	bool moved_on = t->stamp != ctx->stamp || ctx->ask_again;

	begin_section(ctx, ABOUT_TABLE);
	if (t->phase == PHASE_LOBBY && moved_on) {
		begin_section(ctx, ABOUT_NEXT_STEP);
		tell_lobby(ctx, ctx->public);
	}
	if (t->phase != PHASE_PLAYING)
		return;
	if (t->hold.until &&
	    (!(table_waits_for(t) & roster_people(&t->roster) & seat_bit(t->hold.seat)) ||
	     (moved_on && ctx->seat == t->hold.seat)))
		end_hold(ctx);
	show_shortfall(ctx);
	show_hands(ctx);
	/* Where a computer is to move, the post that tells of its moves will ask. */
	if (!table_is_running(t) || computer_is_due(t))
		return;
	begin_section(ctx, ABOUT_NEXT_STEP);
	if (moved_on)
		ask_everyone(ctx);
	if (moved_on || ctx->public->suggestions->len > 0)
		suggest_next_steps(ctx, ctx->public);
}
