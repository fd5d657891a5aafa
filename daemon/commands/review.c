/* `!review`: puts the sender in the queue for the coach, and later sends them what it has found. */
#include "daemon/commands/review.h"

#include "daemon/commands/shared.h"
#include "daemon/narration/coaching.h"
#include "daemon/play/arguments.h"
#include "daemon/play/recap.h"
#include "daemon/play/tables.h"
#include "daemon/text/tokens.h"
#include "storage/reviews.h"

int seat_to_review(const struct table *table, const char *user)
{
	int seat = roster_find(&table->roster, user);

	for (int i = 0; i < table->roster.count && seat == NO_SEAT; i++) {
		const struct seat *began = &table->roster.seats[i];

		if (began->handed_over && g_str_equal(began->first_user, user))
			seat = i;
	}
	return seat;
}

/* Each position has a post of its own, since a post has one picture. */
static struct outbox_item *further_item(struct context *ctx)
{
	struct outbox_item *item = outbox_item_new();

	item->cause = g_strdup(ctx->line->id);
	item->table_channel = g_strdup(ctx->channel);
	item->addressee = g_strdup(sender_name(ctx));
	context_add_item(ctx, &(struct address){ ctx->env->platform, true, ctx->line->user }, item);
	return item;
}

static void mark_moves(struct places *places, const struct course *course, int most)
{
	for (int i = 0; i < MIN(course->count, most); i++) {
		const struct move *m = &course->steps[i].move;

		mark_place(places, m->corner, m->edge, m->hex);
	}
}

static void show_position(const struct context *ctx, struct outbox_item *item,
                          const struct table *table, const struct finding *finding,
                          int better_moves)
{
	item->scene = scene_new(&finding->view, &table->roster);
	item->scene->small = ctx->env->ops->small_pictures;
	item->scene->past = true;
	mark_moves(&item->scene->marked, &finding->better.course, better_moves);
	mark_moves(&item->scene->open, &finding->worse.course, 1);
}

static void tell_heading(const struct narrator *n, struct post *post, const struct table *table,
                         const struct review *review)
{
	const struct seat *seat = &table->roster.seats[review->seat];

	if (review->judged == 0) {
		say(n, post, "review.no_decision", NUMBER("game", table->id));
		return;
	}
	say(n, post, "review.heading", NUMBER("game", table->id), NUMBER("count", review->judged));
	if (review->unjudged > 0)
		say(n, post, "review.cut_short", NUMBER("count", review->unjudged));
	if (narrator_find(n, "review.left_out"))
		say(n, post, "review.left_out");
	if (seat->handed_over || seat->presence != PRESENT)
		say(n, post, "review.shared_seat");
	say_line(n, post, review->mistake_count > 0 ? "review.mistakes" : "review.no_mistake",
	         NUMBER("count", review->mistake_count));
	if (!review->has_best)
		say(n, post, "review.nothing_best");
}

void give_review(struct context *ctx, const struct table *table, const struct review *review)
{
	struct outbox_item *item = further_item(ctx);
	struct view last;

	game_view(&table->game, review->seat, &last);
	struct narrator n = narrator_at(ctx, table, &last);

	tell_heading(&n, item->post, table, review);
	for (int i = 0; i < review->mistake_count + review->has_best; i++) {
		bool is_mistake = i < review->mistake_count;
		const struct finding *finding = is_mistake ? &review->mistakes[i] : &review->best;

		item = i == 0 ? item : further_item(ctx);
		n.view = &finding->view;
		if (is_mistake)
			tell_mistake(&n, item->post, finding, i + 1, spell_move);
		else
			tell_good_move(&n, item->post, finding, spell_move);
		show_position(ctx, item, table, finding, is_mistake ? MOST_MOVES_TOLD : 1);
	}
}

void give_no_review(struct context *ctx, int64_t game)
{
	say(&ctx->narrator, further_item(ctx)->post, "review.unreadable", NUMBER("game", game));
}

/* A thread's own game comes before those of the channel that it belongs to. */
static int64_t game_to_review(const struct context *ctx, int64_t wanted)
{
	const struct environment *env = ctx->env;
	const char *user = ctx->line->user, *channel = wanted == 0 ? ctx->line->channel : NULL;
	int64_t game = store_game_to_review(env->store, env->platform, user, channel, wanted);

	if (game == 0 && channel && ctx->parent)
		return store_game_to_review(env->store, env->platform, user, ctx->parent, 0);
	return game;
}

static bool refuse_for_want_of_a_game(struct context *ctx, int64_t wanted)
{
	bool is_playing =
		table_is_open(ctx->table) && table_has_game(ctx->table) && ctx->seat != NO_SEAT;

	if (is_playing && (wanted == 0 || wanted == ctx->table->id))
		return refuse(ctx, "review.running");
	if (wanted != 0)
		return refuse(ctx, "review.unknown", NUMBER("game", wanted));
	return refuse(ctx, ctx->line->channel ? "review.no_game.here" : "review.no_game");
}

static bool run_review(struct context *ctx, const char *args)
{
	const struct environment *env = ctx->env;
	const char *user = ctx->line->user;
	int64_t wanted = text_is_blank(args) ? 0 : game_number(args);

	if (wanted == 0 && !text_is_blank(args))
		return refuse_usage(ctx);
	int64_t game = game_to_review(ctx, wanted);
	int64_t awaited = store_review_of(env->store, env->platform, user);
	int ahead = store_count_reviews(env->store, env->platform);

	if (game == 0)
		return refuse_for_want_of_a_game(ctx, wanted);
	if (awaited != 0)
		return refuse(ctx, "review.already", NUMBER("game", awaited));
	if (ahead >= MOST_WAITING_REVIEWS)
		return refuse(ctx, "review.queue_full", NUMBER("count", ahead));
	const struct table *table = peek_at_table(ctx, game);

	if (!table || !table_has_game(table))
		return refuse(ctx, "review.unreadable", NUMBER("game", game));
	if (seat_to_review(table, user) == NO_SEAT)
		return refuse(ctx, "review.no_seat", NUMBER("game", game));
	store_add_review(env->store, env->platform, user, game);
	ctx->review_due = true;
	reply(ctx, reply_item(ctx) == channel_item(ctx) ? "review.queued.channel" : "review.queued",
	      SENDER(ctx, "player"), NUMBER("game", game));
	if (ahead > 0)
		say(&ctx->narrator, reply_item(ctx)->post, "review.ahead", NUMBER("count", ahead));
	return true;
}

const struct command command_review = {
	.name = "review",
	.group = GROUP_LOOKING,
	.run = run_review,
};
