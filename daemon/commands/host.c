/* `!host`: a moderator opens a table for others, or reserves more seats at it. */
#include "daemon/commands/game_choice.h"
#include "daemon/commands/shared.h"
#include "daemon/commands/users.h"
#include "daemon/play/hosting.h"
#include "daemon/play/opening.h"
#include "daemon/play/subchannel.h"
#include "daemon/play/table_map.h"
#include "daemon/text/word_lists.h"

/* Mentions are players wherever they stand, and so are the words before the first option. */
static bool read_players(struct context *ctx, const char *args, GArray *players, GString *options)
{
	g_autoptr(GString) spaced = g_string_new(args);

	g_string_replace(spaced, "<@", " <@", 0);
	g_auto(GStrv) words = g_regex_split_simple("[ ,]+", spaced->str, 0, 0);

	for (char **word = words; *word; word++) {
		struct user player;

		if (!**word || is_listed(ctx->narrator.rules, *word, "words.between_players"))
			continue;
		if (!g_str_has_prefix(*word, "<@") &&
		    (options->len > 0 || begins_game_choice(ctx, *word, word[1] ? word[1] : "")))
			g_string_append_printf(options, "%s ", *word);
		else if (read_user(ctx, *word, &player))
			g_array_append_val(players, player);
		else
			return false;
	}
	return players->len > 0 || refuse_usage(ctx);
}

static bool reserve_seats(struct context *ctx, const GArray *players)
{
	const struct table *t = ctx->table;

	for (guint i = 0; i < players->len; i++) {
		const struct user *player = &g_array_index(players, struct user, i);

		if (roster_find(&t->roster, player->id) != NO_SEAT)
			return refuse(ctx, "host.twice",
			              USER_NAME("player", player->id, player->name));
		if (t->roster.count >= table_seats(ctx).most)
			return refuse(ctx, "host.too_many", NUMBER("most", table_seats(ctx).most));
		reserve_seat(ctx, player->id, player->name);
	}
	return true;
}

/* `ctx` is at the new lobby. */
static bool host_table(struct context *ctx, const GArray *players)
{
	const struct narrator *n = &ctx->narrator;

	ctx->table->hosted = true;
	say_line(n, ctx->public, "host.opened", SENDER(ctx, "player"),
	         TEXT("game", noun(n, "game", n->rules->name)));
	tell_lobby_rules(ctx);
	tell_commitment(ctx);
	return reserve_seats(ctx, players);
}

static bool host_in_thread(struct context *ctx, const struct options *options,
                           const GArray *players)
{
	struct context *there = begin_subchannel(ctx, options);
	const struct narrator *n = &there->narrator;
	struct blank game = TEXT("game", noun(n, "game", n->rules->name));

	if (!host_table(there, players)) {
		post_append(ctx->refusal, there->refusal);
		context_free(there);
		return false;
	}
	open_subchannel(ctx, there,
	                plain(n, "host.thread_name", NUMBER("number", there->table->id), game),
	                phrase(n, "host.opened", SENDER(there, "player"), game));
	return true;
}

static bool wants_thread(const struct context *ctx, const struct options *options)
{
	if (!ctx->env->ops->has_threads || !may_open_subchannel(ctx) ||
	    options->threads == THREADS_OFF)
		return false;
	return table_is_open(ctx->table) || (options->threads == THREADS_ALWAYS && !ctx->parent);
}

static bool open_table(struct context *ctx, const char *choice, const GArray *players)
{
	struct options options = ctx->settings.options;

	if (!read_game_choice(ctx, choice, &options))
		return false;
	if (wants_thread(ctx, &options))
		return host_in_thread(ctx, &options, players);
	if (!channel_is_free_for_a_table(ctx))
		return false;
	open_lobby(ctx, &options);
	return host_table(ctx, players);
}

static bool run_host(struct context *ctx, const char *args)
{
	g_autoptr(GArray) players = g_array_new(FALSE, FALSE, sizeof(struct user));
	g_autoptr(GString) choice = g_string_new(NULL);
	const struct table *t = ctx->table;

	if (!read_players(ctx, args, players, choice))
		return false;
	if (!t || !t->hosted || t->phase != PHASE_LOBBY)
		return open_table(ctx, choice->str, players);
	return (choice->len == 0 || command_options.run(ctx, choice->str)) &&
	       reserve_seats(ctx, players);
}

const struct command command_host = {
	.name = "host",
	.group = GROUP_ORGANISING,
	.needs = NEEDS_MODERATOR,
	.run = run_host,
};
