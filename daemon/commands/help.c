/* `!help`: what the sender can do now, and how a command is used. */
#include "daemon/commands/available.h"
#include "daemon/commands/rules.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/prompts.h"
#include "daemon/play/guidance.h"
#include "daemon/play/usage.h"
#include "daemon/text/word_lists.h"

static void tell_what_to_do_now(struct context *ctx)
{
	const struct table *t = ctx->table;
	const char *key = advice_outside_play(ctx);

	if (key)
		reply(ctx, key, SENDER(ctx, "player"));
	else if (game_duty(&t->game, ctx->seat))
		reply(ctx, "help.now.duty", SENDER(ctx, "player"),
		      PHRASE("task", task_phrase(&ctx->narrator, ctx->seat)));
	else
		reply(ctx,
		      command_is_available(ctx, &command_offer) ? "help.now.off_turn.trading"
		                                                : "help.now.off_turn",
		      SEAT(ctx, "player", t->game.turn));
}

static void tell_groups(struct context *ctx,
                        bool (*belongs)(const struct context *, const struct command *))
{
	const struct narrator *n = &ctx->narrator;

	for (enum group group = 0; group < GROUPS; group++) {
		struct list *names = list_new(n);

		for (const struct command **c = commands_of(n); *c; c++) {
			if ((*c)->group == group && belongs(ctx, *c))
				list_add(names, "as_is", TEXT("it", (*c)->name));
		}
		if (list_length(names) > 0)
			reply(ctx, "help.group",
			      TEXT("group", noun(n, "group", group_names[group])),
			      PHRASE("commands", list_commas(names)));
	}
}

static void tell_command(struct context *ctx, const struct command *c)
{
	const struct narrator *n = &ctx->narrator;
	const char *arguments = command_arguments(n, c);

	reply(ctx, arguments ? "help.usage" : "help.command", TEXT("command", c->name),
	      TEXT("usage", arguments));
	reply(ctx, key_of(n, "help", c->name));
	if (!arguments)
		return;
	/* Away from a table, there is no position that an example could fail to fit. */
	const char *example = !table_is_open(ctx->table)     ? command_example(n, c)
	                      : command_is_available(ctx, c) ? legal_example(ctx, c)
	                                                     : NULL;

	reply(ctx, example ? "help.example" : "help.shape", TEXT("command", c->name),
	      TEXT("example", example ? example : command_example(n, c)));
}

static bool run_help(struct context *ctx, const char *args)
{
	if (text_is_blank(args)) {
		tell_what_to_do_now(ctx);
		tell_groups(ctx, command_is_available);
		reply(ctx, "help.more");
		return true;
	}
	if (skip_listed(ctx->narrator.rules, &args, "words.all_commands")) {
		tell_groups(ctx, command_is_in_play);
		reply(ctx, "help.more.all");
		return true;
	}
	const struct command *command = read_command(ctx, &args);

	if (!command && tell_rule(ctx, args))
		return true;
	if (!command) {
		const char *meant = nearest_command(ctx, args);

		return meant ? refuse(ctx, "help.misspelt", TEXT("command", meant))
		             : refuse(ctx, "usage.unknown");
	}
	tell_command(ctx, command);
	return true;
}

const struct command command_help = {
	.name = "help",
	.group = GROUP_LOOKING,
	.run = run_help,
};
