#include "daemon/play/recap.h"

#include "daemon/narration/board_text.h"
#include "daemon/play/command.h"
#include "daemon/play/tables.h"
#include "daemon/text/word_lists.h"
#include "storage/games.h"

struct narrator narrator_at(const struct context *ctx, const struct table *table,
                            const struct view *view)
{
	struct narrator n = ctx->narrator;

	n.rules = view->known.rules;
	n.ui = game_ui_of(ctx->env->games, n.rules);
	n.roster = &table->roster;
	n.view = view;
	return n;
}

struct scene *past_scene(const struct context *ctx, const struct game *g,
                         const struct roster *roster)
{
	struct view view;

	game_view(g, NO_SEAT, &view);
	struct scene *scene = scene_new(&view, roster);

	scene->past = true;
	scene->small = ctx->env->ops->small_pictures;
	return scene;
}

struct scene *recap_scene(struct context *ctx, const struct table *t)
{
	if (t->lines > MOST_REPLAYED_LINES)
		return NULL;
	struct replay *r = replay_of_game(ctx, t->id);
	struct scene *scene = past_scene(ctx, &t->game, &t->roster);

	if (!recap_of(r, &t->game, &scene->recap))
		g_clear_pointer(&scene, g_free);
	replay_free(r);
	return scene;
}

static const struct table *find_game(struct context *ctx, int64_t number)
{
	const struct environment *env = ctx->env;

	/* A game that this line has ended is not saved yet. */
	if (table_has_game(ctx->table) && (number < 0 || number == ctx->table->id))
		return ctx->table;
	if (number >= 0 && !store_ended_in(env->store, env->platform, ctx->home, number)) {
		refuse(ctx, "export.unknown");
		return NULL;
	}
	int64_t id = number < 0 ? last_game_in_channel(ctx) : number;
	const struct table *t = peek_at_table(ctx, id);

	if (!t)
		refuse(ctx, id ? "recap.unreadable" : "export.no_game");
	return t;
}

const struct table *game_to_look_back_at(struct context *ctx, int64_t number)
{
	const struct table *t = find_game(ctx, number);

	if (!t || t->lines <= MOST_REPLAYED_LINES)
		return t;
	refuse(ctx, "recap.too_long", NUMBER("most", MOST_REPLAYED_LINES));
	return NULL;
}

bool tell_if_too_early(struct context *ctx, const struct table *t)
{
	bool is_too_early = !table_has_game(t) || t->game.turn_number == 0;

	if (is_too_early)
		reply(ctx, "recap.too_early");
	return is_too_early;
}

bool read_number_and_text(struct context *ctx, const char *args, int64_t *number, bool *in_words)
{
	const struct narrator *n = &ctx->narrator;
	char *end;

	*in_words = skip_listed(n->rules, &args, "words.text");
	args += strspn(args, " #");
	*number = -1;
	if (g_ascii_isdigit(*args)) {
		*number = g_ascii_strtoll(args, &end, 10);
		args = end;
	}
	skip_words(&args, command_fillers(n, ctx->command));
	*in_words |= skip_listed(n->rules, &args, "words.text");
	return text_is_blank(args) || refuse_usage(ctx);
}

/* A picture has a message to itself, since the table's post may bring the present board. */
void reply_with_scene(struct context *ctx, const struct post *heading, struct scene *scene,
                      bool in_words)
{
	struct outbox_item *item = in_words ? reply_item(ctx) : further_reply_item(ctx);

	post_break(item->post);
	post_append(item->post, heading);
	if (!in_words) {
		item->scene = scene;
		return;
	}
	g_autoptr(post_t) text =
		scene_in_words(scene, game_ui_of(ctx->env->games, scene->view.known.rules));

	post_break(item->post);
	post_append(item->post, text);
	g_free(scene);
}
