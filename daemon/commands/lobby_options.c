/* `!options`: lists the options and presets, or changes those of a lobby. */
#include "daemon/commands/game_choice.h"
#include "daemon/commands/rules.h"
#include "daemon/commands/shared.h"
#include "daemon/play/hosting.h"
#include "daemon/play/ladder.h"
#include "daemon/play/opening.h"
#include "daemon/play/presets.h"
#include "daemon/play/table_map.h"
#include "daemon/text/word_lists.h"

static bool is_lobby(const struct context *ctx)
{
	return ctx->table && ctx->table->phase == PHASE_LOBBY;
}

static void tell_options(struct context *ctx)
{
	const struct narrator *n = &ctx->narrator;
	const struct options *options =
		table_is_open(ctx->table) ? &ctx->table->options : &ctx->settings.options;
	struct options shown = *options;
	struct list *list = list_new(n);
	char value[OPTION_TEXT];

	shown.points = points_for(ctx, options);
	FOR_EACH_OPTION(o, options) {
		if (option_is_variant(o) && !g_strv_contains(n->rules->options, o->name))
			continue;
		list_add(list,
		         ctx->settings.locked[option_index(options, o)] ? "options.locked"
		                                                        : "option.pair",
		         TEXT("option", o->name), QUOTED("value", option_format(&shown, o, value)));
	}
	reply(ctx, "options.list", TEXT("game", noun(n, "game", n->rules->name)),
	      PHRASE("options", list_commas(list)));
}

static void tell_presets(struct context *ctx)
{
	reply(ctx, "options.presets");
	for (const struct preset **p = presets_here(ctx); *p; p++)
		reply(ctx, "options.preset", QUOTED("preset", (*p)->name),
		      PHRASE("options", preset_contents(&ctx->narrator, *p)));
}

static bool change_lobby(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	struct table *t = ctx->table;
	const struct map *old_map = chosen_map(ctx, &t->options);

	if (!host_allows(ctx))
		return false;
	if (!runs_lobby(ctx))
		return refuse(ctx, "options.not_opener", SEAT(ctx, "player", lobby_opener(t)));
	if (!read_game_choice(ctx, args, &t->options))
		return false;
	const struct ruleset *rules = options_ruleset(&t->options);
	int most = t->options.players ? t->options.players : rules->max_players;

	if (t->roster.count > most)
		return refuse(ctx, "options.too_many_seated", NUMBER("most", most),
		              TEXT("game", noun(n, "game", rules->name)));
	if (!map_suits_table(ctx))
		return false;
	if (!t->options.bots && roster_people(&t->roster) != seat_bit(t->roster.count) - 1)
		return refuse(ctx, "options.computers_seated");
	judge_rules(ctx);
	t->follows_prefix = g_str_equal(t->options.prefix, ctx->settings.options.prefix);
	t->stamp++;
	context_refresh(ctx);
	say_line(n, ctx->public, "options.changed", SENDER(ctx, "player"),
	         TEXT("game", noun(n, "game", rules->name)));
	tell_lobby_rules(ctx);
	if (chosen_map(ctx, &t->options) != old_map)
		tell_table_map(ctx, ctx->public);
	return true;
}

static bool run_options(struct context *ctx, const char *args)
{
	if (text_is_blank(args)) {
		tell_options(ctx);
		tell_presets(ctx);
		reply(ctx, is_lobby(ctx) ? "options.how.lobby" : "options.how");
		return true;
	}
	if (option_find(&ctx->settings.options, args))
		return tell_rule(ctx, args);
	if (is_lobby(ctx))
		return change_lobby(ctx, args);
	return refuse(ctx, table_is_open(ctx->table) ? "options.too_late" : "options.no_lobby");
}

const struct command command_options = {
	.name = "options",
	.group = GROUP_STARTING,
	.run = run_options,
};
