/* `!replay`: the board as it was after a turn, and what everyone was told in that turn. */
#include "daemon/commands/shared.h"
#include "daemon/narration/events.h"
#include "daemon/play/recap.h"
#include "daemon/play/tables.h"

enum { MOST_MOVES_TOLD = 15 };

/* A narrator with the scene's view, which changes as the turn is played. */
struct retelling {
	struct narrator narrator;
	struct scene *scene;
	struct post *post;
	int moves;
};

static void retell_move(struct retelling *t, const struct replay *r)
{
	const struct narrator *n = &t->narrator;
	struct post *told = arena_post(n);

	tell_events(n, told, &(struct actions){ 0 }, &r->events);
	if (!post_is_empty(told) && ++t->moves <= MOST_MOVES_TOLD) {
		post_break(t->post);
		post_append(t->post, told);
	}
	for (const struct event *e = r->events.items; e < r->events.items + r->events.count; e++) {
		if (event_changes_board(n, e))
			mark_place(&t->scene->recent, e->facts.corner, e->facts.edge, e->facts.hex);
	}
}

/* The scene stops short of the move that only ends the turn, so that it shows the turn's number. */
static void retell_turn(struct retelling *t, struct replay *r)
{
	int turn = r->game.turn_number;

	while (r->game.turn_number == turn && replay_step(r)) {
		if (r->game.turn_number == turn || r->move.rule != &move_end)
			game_view(&r->game, NO_SEAT, &t->scene->view);
		retell_move(t, r);
	}
	if (t->moves > MOST_MOVES_TOLD)
		say_line(&t->narrator, t->post, "replay.more",
		         NUMBER("count", t->moves - MOST_MOVES_TOLD));
}

static void tell_heading(struct retelling *t, const struct table *table, int turn)
{
	const struct narrator *n = &t->narrator;
	int turns = table->game.turn_number;
	const char *key =
		turn == turns && table_is_open(table) ? "replay.turn.running" : "replay.turn";

	say(n, t->post, turn == 0 ? "replay.set_up" : key, NUMBER("turn", turn),
	    NUMBER("turns", turns), PLAYER(n, "player", n->view->known.turn));
}

/* `r` stands at the start of that turn, or of the first for the set-up. */
static bool show_turn(struct context *ctx, const struct table *table, struct replay *r, int turn,
                      bool in_words)
{
	struct scene *scene = past_scene(ctx, &r->game, &table->roster);
	struct retelling t = { narrator_at(ctx, table, &scene->view), scene,
		               arena_post(&ctx->narrator) };

	tell_heading(&t, table, turn);
	if (turn > 0)
		retell_turn(&t, r);
	if (r->broken)
		g_free(t.scene);
	else
		reply_with_scene(ctx, t.post, t.scene, in_words);
	return !r->broken;
}

static bool run_replay(struct context *ctx, const char *args)
{
	const struct table *table = game_to_look_back_at(ctx, -1);
	int64_t turn;
	bool in_words;

	if (!table || !read_number_and_text(ctx, args, &turn, &in_words))
		return false;
	if (tell_if_too_early(ctx, table))
		return true;
	int turns = table->game.turn_number;

	if (turn < 0 || turn > turns)
		return refuse(ctx, "replay.which", NUMBER("turns", turns),
		              NUMBER("example", (turns + 1) / 2));
	if (ctx->is_trial)
		return true;
	struct replay *r = replay_of_game(ctx, table->id);

	while (r->game.turn_number < MAX(turn, 1) && replay_step(r))
		;
	bool shown = r->game.turn_number == MAX(turn, 1) &&
	             r->game.player_count == table->roster.count &&
	             show_turn(ctx, table, r, (int)turn, in_words);

	replay_free(r);
	return shown || refuse(ctx, "recap.unreadable");
}

const struct command command_replay = {
	.name = "replay",
	.group = GROUP_LOOKING,
	.needs = NEEDS_CHANNEL,
	.run = run_replay,
};
