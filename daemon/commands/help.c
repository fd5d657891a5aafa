/* `!help`: what the sender can do now, and how a command is used. */
#include "daemon/commands/dispatch.h"
#include "daemon/commands/rules.h"
#include "daemon/commands/shared.h"
#include "daemon/narration/prompts.h"
#include "daemon/parse/tokens.h"

static void tell_what_to_do_now(struct sitting *s)
{
	const struct table *t = s->table;

	if (!table_is_open(t))
		reply(s, s->line->channel ? "help.now.no_table" : "help.now.private");
	else if (t->phase == PHASE_LOBBY)
		reply(s, s->seat == NO_SEAT ? "help.now.lobby" : "help.now.lobby.seated");
	else if (s->seat == NO_SEAT)
		reply(s, "help.now.watching");
	else if (t->roster.seats[s->seat].presence == KICKED)
		reply(s, "need.presence.kicked", SENDER(s, "player"));
	else if (!seat_is_person(&t->roster.seats[s->seat]))
		reply(s, "need.presence", SENDER(s, "player"));
	else if (t->paused)
		reply(s, "need.resume");
	else if (game_duty(&t->game, s->seat))
		reply(s, "help.now.duty", SENDER(s, "player"),
		      PHRASE("task", task_phrase(&s->voice, s->seat)));
	else
		reply(s, "help.now.off_turn", SEAT(s, "player", t->game.turn));
}

static void tell_group(struct sitting *s, enum group group)
{
	const struct voice *v = &s->voice;
	struct list *names = list_new(v);

	for (const struct command **c = commands_of(v); *c; c++) {
		if ((*c)->group == group)
			list_add(names, "as_is", TEXT("it", (*c)->name));
	}
	reply(s, "help.group", TEXT("group", noun(v, "group", group_names[group])),
	      PHRASE("commands", list_commas(names)));
}

static void tell_command(struct sitting *s, const struct command *c)
{
	const struct voice *v = &s->voice;

	reply(s, c->usage ? "help.usage" : "help.command", TEXT("command", c->name),
	      TEXT("usage", c->usage));
	reply(s, key_of(v, "help", c->name));
	if (c->usage)
		reply(s, "help.example", TEXT("command", c->name),
		      TEXT("example", command_example(v, c)));
}

static bool run_help(struct sitting *s, const char *args)
{
	if (text_is_blank(args)) {
		tell_what_to_do_now(s);
		for (int group = 0; group < GROUPS; group++)
			tell_group(s, group);
		reply(s, "help.more");
		return true;
	}
	const struct command *command = read_command(&s->voice, &args);

	if (!command && tell_rule(s, args))
		return true;
	if (!command) {
		const char *meant = nearest_command(s, args);

		return meant ? refuse(s, "help.misspelt", TEXT("command", meant))
		             : refuse(s, "usage.unknown");
	}
	tell_command(s, command);
	return true;
}

const struct command command_help = {
	.name = "help",
	.aliases = "commands",
	.usage = "[COMMAND]",
	.example = "offer",
	.group = GROUP_LOOKING,
	.run = run_help,
};
