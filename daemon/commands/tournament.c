/* `!tournament`: finds the part that is meant, and opens, advances and cancels a tournament. */
#include "daemon/commands/tournament.h"

#include <string.h>

#include "daemon/commands/game_choice.h"
#include "daemon/commands/shared.h"
#include "daemon/play/channel.h"
#include "daemon/play/ending.h"
#include "daemon/play/table_map.h"
#include "daemon/text/word_lists.h"

enum { USUAL_ROUNDS = 3, FEWEST_ENTRANTS = 4 };

/* Takes "rounds=4" or "4 rounds" out of `args`. Returns 0 if it names no whole number. */
static int take_rounds(struct context *ctx, const char **args)
{
	const char *word = narrator_find(&ctx->narrator, "words.rounds_pattern");
	g_autofree char *pattern = g_strdup_printf(
		"(?<![^ ,])(?|(\\d+) %s\\b(?! *[=:\\d])|%s\\b *[=:]? *([^ ,]*))", word, word);
	g_auto(GStrv) parts = g_regex_split_simple(pattern, *args, 0, 0);
	guint64 rounds = 0;

	if (g_strv_length(parts) < 2)
		return USUAL_ROUNDS;
	*args = arena_own(&ctx->narrator, g_strconcat(parts[0], parts[2], NULL));
	if (g_strv_length(parts) <= 3)
		g_ascii_string_to_unsigned(parts[1], 10, 1, MOST_ROUNDS, &rounds, NULL);
	return (int)rounds;
}

static void tell_opened(struct context *ctx, int rounds, const struct options *options)
{
	const struct narrator *n = &ctx->narrator;
	struct list *rules = house_rules(n, options);

	say_line(n, ctx->public, "tournament.opened", SENDER(ctx, "player"),
	         NUMBER("rounds", rounds), TEXT("game", noun(n, "game", options->rules->name)));
	if (list_length(rules) > 0)
		announce(ctx, "start.house_rules", PHRASE("rules", list_commas(rules)));
	say_line(n, ctx->public, "tournament.how_to_join");
	if (!table_is_open(ctx->table)) /* or it would take the place of that table's buttons */
		post_suggest(ctx->public, plain(n, "button.join"), "tournament join", NULL, NULL);
}

static bool open_tournament(struct context *ctx, struct tournament *t, const char *args)
{
	struct options options = ctx->settings.options;
	int rounds = take_rounds(ctx, &args);

	if (t && !tournament_is_over(t))
		return refuse(ctx, "tournament.running");
	if (rounds == 0)
		return refuse(ctx, "tournament.bad_rounds", NUMBER("most", MOST_ROUNDS));
	if (!read_game_choice(ctx, args, &options))
		return false;
	options.players = 0;
	options.order = ORDER_ROLL;
	if (seats_for(ctx, &options).most < USUAL_TABLE)
		return refuse(ctx, "tournament.small_game",
		              NUMBER("most", seats_for(ctx, &options).most));
	tell_opened(ctx, rounds, &options);
	options.order = ORDER_JOINED;
	g_autofree char *saved = save_tournament_options(&options);

	store_add_tournament(ctx->env->store, ctx->env->platform, ctx->home, saved, rounds);
	return true;
}

static bool go_to_next_round(struct context *ctx, struct tournament *t, const char *args)
{
	struct list *unscored = unscored_tables(&ctx->narrator, t);
	int missing = (t->round == 0 ? FEWEST_ENTRANTS : 2) - count_players_left(t);

	if (tournament_is_over(t))
		return show_standings(ctx, t, "");
	if (list_length(unscored) > 0)
		return refuse(ctx, "tournament.still_playing",
		              NUMBER("count", list_length(unscored)),
		              PHRASE("tables", list_and(unscored)));
	if (missing > 0)
		return refuse(ctx,
		              t->round == 0 ? "tournament.needs_more" : "tournament.too_few_left",
		              NUMBER("count", missing));
	return begin_next_round(ctx, t);
}

static void release_table(struct context *there, void *unused)
{
	bool is_lobby = there->table->phase == PHASE_LOBBY;

	there->table->in_tournament = false;
	say_line(&there->narrator, there->public,
	         is_lobby ? "tournament.cancelled.lobby" : "tournament.cancelled.game");
	if (is_lobby)
		close_lobby(there);
}

static bool cancel_tournament(struct context *ctx, struct tournament *t, const char *args)
{
	t->cancelled = true;
	store_save_progress(ctx->env->store, t);
	say_line(&ctx->narrator, ctx->public, "tournament.cancelled", SENDER(ctx, "player"));
	FOR_EACH_TABLE(table, t) {
		if (table->round == t->round)
			visit_table(ctx, table->game, release_table, NULL);
	}
	return true;
}

/* What a part needs of the channel's tournament. */
enum stage { ANY_OR_NONE, ANY, NOT_CANCELLED, NOT_OVER };

/* The catalogue has the words for each as "words.tournament.NAME". */
static const struct part {
	const char *name;
	tournament_fn *run;
	enum stage stage;
	bool for_moderators, takes_arguments;
} parts[] = {
	{ "standings", show_standings, ANY, .takes_arguments = true },
	{ "join", join_tournament, NOT_OVER },
	{ "leave", leave_tournament, NOT_OVER },
	{ "new", open_tournament, ANY_OR_NONE, .for_moderators = true, .takes_arguments = true },
	{ "next", go_to_next_round, NOT_CANCELLED, .for_moderators = true },
	{ "cancel", cancel_tournament, NOT_OVER, .for_moderators = true },
	{ "start", start_tables, NOT_OVER, .for_moderators = true, .takes_arguments = true },
	{ "end", end_table_early, NOT_OVER, .for_moderators = true, .takes_arguments = true },
	{ "replay", replay_a_table, NOT_CANCELLED, .for_moderators = true,
	  .takes_arguments = true },
	{ "score", correct_score, NOT_CANCELLED, .for_moderators = true, .takes_arguments = true },
	{ "add", add_entrant, NOT_OVER, .for_moderators = true, .takes_arguments = true },
	{ "drop", drop_entrant, NOT_OVER, .for_moderators = true, .takes_arguments = true },
};

/* Without a word, it is the standings. */
static const struct part *read_part(const struct narrator *n, const char **args)
{
	if (text_is_blank(*args))
		return parts;
	for (const struct part *part = parts; part < parts + G_N_ELEMENTS(parts); part++) {
		if (!skip_listed(n->rules, args, key_of(n, "words.tournament", part->name)))
			continue;
		if (!part->takes_arguments)
			skip_words(args, narrator_find(n, "words.around_tournament"));
		return part->takes_arguments || text_is_blank(*args) ? part : NULL;
	}
	return NULL;
}

static bool run_tournament(struct context *ctx, const char *args)
{
	const struct part *part = read_part(&ctx->narrator, &args);

	if (!part)
		return refuse(ctx, "tournament.usage");
	if (part->for_moderators && (!ctx->line->channel || !ctx->line->moderator))
		return refuse(ctx, "need.moderator.organising");
	g_autoptr(tournament) t = load_tournament(ctx);

	if (!t && part->stage != ANY_OR_NONE)
		return refuse(ctx, "tournament.none");
	if ((part->stage == NOT_OVER && tournament_is_over(t)) ||
	    (part->stage == NOT_CANCELLED && t->cancelled))
		return refuse(ctx, "tournament.is_over");
	return part->run(ctx, t, args + strspn(args, " "));
}

const struct command command_tournament = {
	.name = "tournament",
	.group = GROUP_ORGANISING,
	.needs = NEEDS_CHANNEL,
	.run = run_tournament,
};
