#include "daemon/play/play.h"

#include "daemon/narration/dead_end.h"
#include "daemon/narration/events.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/purchases.h"
#include "daemon/narration/refusals.h"
#include "daemon/narration/sites.h"
#include "daemon/play/clock.h"
#include "daemon/play/command.h"
#include "daemon/play/draft_queue.h"
#include "daemon/play/ending.h"
#include "daemon/play/preferences.h"
#include "daemon/play/sections.h"
#include "daemon/table/computer.h"
#include "engine/json/record.h"
#include "storage/games.h"

/* What was so before a move, to see what it changed. */
struct before {
	int half_points[MAX_SEATS];
	const struct duty *duties[MAX_SEATS];
	int draws, turn_number;
	bool at_dead_end;
};

static struct before look_before(const struct context *ctx)
{
	const struct game *known = &ctx->narrator.view->known;
	struct before before = { .draws = ctx->table->chance.draws,
		                 .turn_number = known->turn_number,
		                 .at_dead_end = is_at_dead_end(&ctx->narrator) };

	for (int seat = 0; seat < known->player_count; seat++) {
		before.half_points[seat] = game_half_points(known, seat);
		before.duties[seat] = game_duty(known, seat);
	}
	return before;
}

static void tell_points(const struct narrator *n, struct post *post, const struct before *before)
{
	const struct game *g = &n->view->known;

	if (before->turn_number == 0 || g->winner != NO_SEAT)
		return;
	for (int seat = 0; seat < g->player_count; seat++) {
		int half_points = game_half_points(g, seat);

		if (half_points == before->half_points[seat])
			continue;
		if (n->ui->tell_points)
			n->ui->tell_points(n, post, seat);
		else
			say(n, post, "points.now", PLAYER(n, "player", seat),
			    TEXT("points", points_text(n, half_points)));
	}
}

static void tell_witnesses(struct context *ctx, const struct event *e, struct post *told)
{
	if (ctx->table->options.hands == HANDS_OPEN) {
		tell_secret(narrator_of(ctx, g_bit_nth_lsf(e->witnesses, -1)), told, e);
		return;
	}
	for (int seat = 0; seat < ctx->table->roster.count; seat++) {
		if (e->witnesses & roster_people(&ctx->table->roster) & seat_bit(seat))
			tell_secret(narrator_of(ctx, seat), secret_item(ctx, seat)->post, e);
	}
}

static void follow_event(struct context *ctx, const struct event *e, struct post *told)
{
	struct table *t = ctx->table;

	if (e->witnesses)
		tell_witnesses(ctx, e, told);
	if (event_changes_board(&ctx->narrator, e)) {
		t->board_changed = ctx->changed_board = true;
		mark_place(&t->recent, e->facts.corner, e->facts.edge, e->facts.hex);
	}
	ctx->traded |= e->type == &event_traded;
	if (is_payout(&t->game, e)) {
		ctx->hands_due |= seat_bit(e->facts.seat);
		ctx->rolled = true;
	}
}

static void record(struct context *ctx, const struct move *m, const struct post *told)
{
	g_autofree char *json = record_write_move(&ctx->table->game, m);

	store_add_record_line(ctx->env->store, ctx->table->id, ctx->table->lines - 1, json,
	                      post_is_empty(told) ? NULL : post_text(&ctx->narrator, told));
	ctx->env->counters->moves++;
}

/* A roll has a line to itself, and so has each player's run of other moves. */
static void narrate(struct context *ctx, const struct move *m, const struct events *events,
                    const struct post *sequel)
{
	int speaker = m->rule == &move_roll ? NO_SEAT : m->seat;
	struct move_line *line = &ctx->last_line;

	begin_section(ctx, ABOUT_TABLE);
	if (speaker == NO_SEAT || speaker != line->seat || post_length(ctx->public) != line->end)
		post_break(ctx->public);
	tell_events(&ctx->narrator, ctx->public, &line->actions, events);
	say_post(ctx->public, sequel);
	line->seat = speaker;
	line->end = post_length(ctx->public);
}

/* One player's discard gives no more time to the others who still owe theirs. */
static bool asks_something_new(const struct game *g, const struct before *before, int mover)
{
	for (int seat = 0; seat < g->player_count; seat++) {
		const struct duty *duty = game_duty(g, seat);

		if (duty && (duty != before->duties[seat] || seat == mover))
			return true;
	}
	return false;
}

/* A move that replaces an undone one, and could itself be undone, gets the game no further. */
static void note_progress(struct context *ctx, const struct before *before, int mover)
{
	struct table *t = ctx->table;
	bool advanced = !t->move_undone || t->undoer == NO_SEAT;

	t->move_undone = false;
	ctx->advanced |= advanced;
	if (advanced)
		clock_after_move(ctx, asks_something_new(&t->game, before, mover));
}

static void explain_shortfall(struct context *ctx, const struct move *m, const struct cards *price)
{
	const struct narrator *n = narrator_of(ctx, m->seat);
	struct move swap;

	tell_shortfall(n, ctx->shortfall, price);
	if (m->rule != &move_bank && find_helpful_trade(n, price, true, &swap))
		say(n, ctx->shortfall, "hand.short.bank", TEXT("command", spell_move(n, &swap)));
}

static void refuse_move(struct context *ctx, const struct move *m, const struct verdict *verdict)
{
	tell_refusal(&ctx->narrator, ctx->refusal, m, verdict);
	if (verdict->why == &why_cannot_pay && m->seat == ctx->seat)
		explain_shortfall(ctx, m, &verdict->facts.give);
}

bool may_play(struct context *ctx, const struct move *m)
{
	struct verdict verdict = game_check(&ctx->table->game, m);

	if (verdict.why)
		refuse_move(ctx, m, &verdict);
	return !verdict.why;
}

bool play(struct context *ctx, struct move m)
{
	struct table *t = ctx->table;
	struct before before = look_before(ctx);
	struct post *told = arena_post(&ctx->narrator), *sequel = arena_post(&ctx->narrator);
	struct events events;

	events.count = 0;
	stop_clock(ctx);
	struct verdict verdict = table_play(t, &m, &events);

	if (verdict.why) {
		refuse_move(ctx, &m, &verdict);
		return false;
	}
	if (t->lines > t->most_lines) {
		t->most_lines = t->lines;
		t->moved_at = ctx->now;
	}
	context_refresh(ctx);
	for (int i = 0; i < events.count; i++)
		follow_event(ctx, &events.items[i], sequel);
	tell_points(&ctx->narrator, sequel, &before);

	/* The log has each move by itself, while in the channel it may share a sentence. */
	tell_events(&ctx->narrator, told, &(struct actions){ 0 }, &events);
	say_post(told, sequel);
	record(ctx, &m, told);
	if (!ctx->quiet && !post_is_empty(told))
		narrate(ctx, &m, &events, sequel);
	if (!before.at_dead_end && is_at_dead_end(&ctx->narrator))
		tell_dead_end(&ctx->narrator, ctx->public);
	note_progress(ctx, &before, m.seat);
	if (t->chance.draws != before.draws)
		t->blind_before = ctx->now;
	if (t->game.winner != NO_SEAT)
		end_with_a_win(ctx);
	return true;
}

bool play_end(struct context *ctx, int seat)
{
	struct move special;

	while (computer_asks_special(ctx->table, &special))
		play(ctx, special);
	return play(ctx, move_of(&move_end, seat));
}

bool has_one_move_only(struct context *ctx, int seat)
{
	struct moves *legal = moves_new(&ctx->narrator);

	game_legal(&ctx->table->game, seat, legal);
	return legal->count == 1;
}

/* It stops for a player who could do anything else first, such as play a knight. */
static bool rolls_unasked(struct context *ctx, int seat)
{
	const struct table *t = ctx->table;
	const struct game_ui *ui = ctx->narrator.ui;

	return game_duty(&t->game, seat) == &duty_roll &&
	       !(ui->may_act_before_roll && ui->may_act_before_roll(&t->game, seat)) &&
	       prefers(ctx, t->roster.seats[seat].user, "autoroll") && has_one_move_only(ctx, seat);
}

static bool computer_answers_at_once(struct context *ctx, int seat, struct move *out)
{
	const struct table *t = ctx->table;
	struct quick_chance ai_random = fair_chance_for_ai(&t->chance, t->lines);
	struct advice advice;

	if (!prompt_for(&ctx->narrator, seat)->at_once ||
	    !player_choose(narrator_of(ctx, seat)->view, t->roster.seats[seat].level,
	                   &ai_random.chance, &advice))
		return false;
	*out = advice.move;
	return true;
}

static bool find_automatic(struct context *ctx, struct move *out)
{
	const struct table *t = ctx->table;
	const struct game_ui *game_ui = ctx->narrator.ui;

	for (int seat = 0; seat < t->roster.count; seat++) {
		if (!(table_waits_for(t) & seat_bit(seat)))
			continue;
		if (!seat_is_person(&t->roster.seats[seat])) {
			if (computer_answers_at_once(ctx, seat, out))
				return true;
			continue;
		}
		*out = move_of(&move_roll, seat);
		if (rolls_unasked(ctx, seat))
			return true;
		if (game_ui->decide_for && game_ui->decide_for(narrator_of(ctx, seat)->view,
		                                               t->roster.seats[seat].orders, out))
			return true;
	}
	return false;
}

void play_what_is_automatic(struct context *ctx)
{
	struct move m;

	for (int made = 0; made < MAX_PLAN && ctx->table && table_is_running(ctx->table); made++) {
		if (!play_queued_pick(ctx) && (!find_automatic(ctx, &m) || !play(ctx, m)))
			return;
		ctx->table->undoer = NO_SEAT; /* it would only be made again */
	}
}

bool advise(struct context *ctx, struct advice *out)
{
	struct quick_chance ai_random = fair_chance_for_ai(&ctx->table->chance, ctx->table->lines);

	return player_choose(narrator_of(ctx, ctx->seat)->view, LEVEL_HARD, &ai_random.chance, out);
}
