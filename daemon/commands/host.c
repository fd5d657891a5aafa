/* `!host`: a moderator opens a table for others, or reserves more seats at it. */
#include "daemon/commands/game_choice.h"
#include "daemon/commands/shared.h"
#include "daemon/commands/users.h"
#include "daemon/play/hosting.h"
#include "daemon/play/opening.h"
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

static bool open_table(struct context *ctx, const char *choice)
{
	const struct narrator *n = &ctx->narrator;
	struct options options = ctx->settings.options;

	if (!channel_is_free_for_a_table(ctx) || !read_game_choice(ctx, choice, &options))
		return false;
	open_hosted_lobby(ctx, &options);
	say_line(n, ctx->public, "host.opened", SENDER(ctx, "player"),
	         TEXT("game", noun(n, "game", n->rules->name)));
	tell_lobby_rules(ctx);
	tell_commitment(ctx);
	return true;
}

static bool run_host(struct context *ctx, const char *args)
{
	g_autoptr(GArray) players = g_array_new(FALSE, FALSE, sizeof(struct user));
	g_autoptr(GString) choice = g_string_new(NULL);
	const struct table *t = ctx->table;

	if (!read_players(ctx, args, players, choice))
		return false;
	if (!t || !t->hosted || t->phase != PHASE_LOBBY)
		return open_table(ctx, choice->str) && reserve_seats(ctx, players);
	return (choice->len == 0 || command_options.run(ctx, choice->str)) &&
	       reserve_seats(ctx, players);
}

const struct command command_host = {
	.name = "host",
	.group = GROUP_ORGANISING,
	.needs = NEEDS_MODERATOR,
	.run = run_host,
};
