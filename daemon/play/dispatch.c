/* Runs a request's commands: checks what each needs, and undoes one that is refused. */
#include "daemon/play/dispatch.h"

#include <string.h>

#include "daemon/narration/prompts.h"
#include "daemon/play/absence.h"
#include "daemon/play/checkpoint.h"
#include "daemon/play/clock.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"
#include "daemon/text/tokens.h"

static bool has_table(struct context *ctx)
{
	if (table_is_open(ctx->table))
		return true;
	if (ctx->table)
		return refuse(ctx, "refusal.game_over");
	return refuse(ctx, ctx->channel ? "need.table" : "private.no_table");
}

static bool has_game(struct context *ctx)
{
	return has_table(ctx) && (ctx->table->phase == PHASE_PLAYING || refuse(ctx, "need.game"));
}

static bool has_seat(struct context *ctx)
{
	if (!has_game(ctx))
		return false;
	if (ctx->seat == NO_SEAT)
		return refuse(ctx, "need.seat", SENDER(ctx, "player"));
	if (ctx->table->roster.seats[ctx->seat].presence == KICKED)
		return refuse(ctx, "need.presence.kicked", SENDER(ctx, "player"));
	return seat_is_person(&ctx->table->roster.seats[ctx->seat]) ||
	       refuse(ctx, "need.presence", SENDER(ctx, "player"));
}

static bool may_move(struct context *ctx)
{
	if (!has_seat(ctx))
		return false;
	if (ctx->table->paused)
		return refuse(ctx, "need.resume");
	if (ctx->typed_blind)
		return refuse(ctx, "late.typed_blind",
		              MENTION("player", ctx->line->user, sender_name(ctx)),
		              TEXT("command", ctx->command->name));
	return true;
}

static bool needs_are_met(struct context *ctx, enum needs needs)
{
	switch (needs) {
	case NEEDS_NOTHING:
		return true;
	case NEEDS_CHANNEL:
		return ctx->channel || refuse(ctx, "private.no_channel");
	case NEEDS_MODERATOR:
		if (!ctx->line->channel)
			return refuse(ctx, "need.channel");
		return ctx->line->moderator || refuse(ctx, "need.moderator");
	case NEEDS_BOARD:
		return (!table_is_open(ctx->table) && context_load_last_game(ctx)) || has_game(ctx);
	case NEEDS_TABLE:
		return has_table(ctx);
	case NEEDS_LOBBY:
		return has_table(ctx) &&
		       (ctx->table->phase == PHASE_LOBBY || refuse(ctx, "need.lobby"));
	case NEEDS_GAME:
		return has_game(ctx);
	case NEEDS_SEAT:
		return has_seat(ctx);
	case NEEDS_PLAY:
		return may_move(ctx);
	}
	return false;
}

static bool was_just_won(const struct context *ctx)
{
	return ctx->table && ctx->table->phase == PHASE_WON && ctx->table->stamp != ctx->stamp;
}

static bool run_command(struct context *ctx, const char *text)
{
	/* A bare mention of the bot asks what it can do. */
	const struct command *command =
		*text ? read_command(ctx, &text) : command_named(&ctx->narrator, "help");

	if (!command) {
		const char *meant = nearest_command(ctx, text);

		return meant ? refuse(ctx, "usage.did_you_mean", TEXT("command", meant))
		             : refuse(ctx, "usage.unknown");
	}
	ctx->command = command;
	ctx->narrator.command = command->name;
	if (command->needs == NEEDS_PLAY && was_just_won(ctx))
		return true; /* `!city 23; end` has done all that it was meant to */
	if (!needs_are_met(ctx, command->needs))
		return false;
	if (command_named(&ctx->narrator, command->name) != command)
		return refuse(
			ctx, "usage.other_rules", TEXT("command", command->name),
			TEXT("game", noun(&ctx->narrator, "game", ctx->narrator.rules->name)));
	skip_words(&text, command_fillers(&ctx->narrator, command));
	g_autofree char *args = without_last_words(text + strspn(text, " "),
	                                           narrator_find(&ctx->narrator, "words.polite"));

	if (!command_arguments(&ctx->narrator, command) && !text_is_blank(args))
		return refuse_usage(ctx);
	if (!command->run(ctx, args))
		return false;
	if (command->needs == NEEDS_PLAY)
		ctx->table->roster.seats[ctx->seat].misses = 0;
	if (command->needs == NEEDS_PLAY && command->group == GROUP_HAGGLING)
		give_extra_time(ctx);
	play_what_is_automatic(ctx);
	return true;
}

static bool run_or_undo(struct context *ctx, const char *text)
{
	struct checkpoint *checkpoint = checkpoint_new(ctx);
	bool accepted = run_command(ctx, text);

	if (accepted)
		checkpoint_keep_changes(checkpoint, ctx);
	else
		checkpoint_undo_changes(checkpoint, ctx);
	return accepted;
}

static struct list *list_commands(struct context *ctx, char *const commands[])
{
	struct list *list = list_new(&ctx->narrator);

	for (; *commands; commands++)
		list_add(list, "chain.command", QUOTED("command", *commands));
	return list;
}

/* The commands of a chain, without their prefixes. The caller frees them. */
static char **split_chain(const struct context *ctx, const char *text)
{
	g_auto(GStrv) parts = g_strsplit(text, ";", -1);
	g_autoptr(GStrvBuilder) chain = g_strv_builder_new();

	for (char **part = parts; *part; part++) {
		const char *command = g_strchomp(*part);

		if (part > parts)
			skip_any_prefix(ctx, &command);
		if (part == parts || !text_is_blank(command))
			g_strv_builder_add(chain, command + strspn(command, " "));
	}
	if (!parts[0])
		g_strv_builder_add(chain, "");
	return g_strv_builder_end(chain);
}

static bool run_chain(struct context *ctx, const char *text)
{
	g_auto(GStrv) chain = split_chain(ctx, text);

	if (g_strv_length(chain) > MAX_CHAIN)
		return refuse(ctx, "chain.too_long", NUMBER("most", MAX_CHAIN));
	for (char **command = chain; *command; command++) {
		if (!ctx->chain_broken && run_or_undo(ctx, *command))
			continue;
		if (chain[1])
			refuse(ctx, "chain.stopped",
			       PHRASE("commands", list_commas(list_commands(ctx, command))));
		return false;
	}
	return true;
}

/* A seat follows its owner's name in the channel, and the table the thread that they play in. */
static void note_presence(struct context *ctx)
{
	const struct line *line = ctx->line;
	struct table *t = ctx->table;
	char name[NAME_BYTES];

	if (!table_is_open(t) || ctx->seat == NO_SEAT)
		return;
	if (line->channel) {
		name_clean(name, line->name ? line->name : "");
		if (*name)
			g_strlcpy(t->roster.seats[ctx->seat].name, name, NAME_BYTES);
		g_strlcpy(t->thread, line->thread ? line->thread : "", sizeof t->thread);
	}
	if (t->phase == PHASE_PLAYING)
		wake_table(ctx);
	ctx->typed_blind = line->late && line->sent_at < t->blind_before;
}

static bool is_fresh(struct context *ctx, const struct request *request)
{
	if ((request->stamp < 0 || request->stamp == ctx->table->stamp) &&
	    (request->turn < 0 || request->turn == table_turn(ctx->table)))
		return true;
	refuse(ctx, "button.stale");
	if (ctx->table->phase == PHASE_PLAYING)
		tell_waiting(&ctx->narrator, ctx->refusal);
	return false;
}

static bool run(struct context *ctx, const struct request *request)
{
	if (request->too_long)
		return refuse(ctx, "usage.too_long", NUMBER("most", MAX_COMMAND_CHARACTERS));
	if (!find_table(ctx, request) || !is_fresh(ctx, request))
		return false;
	note_presence(ctx);
	if (request->is_answer || (request->first && request->first->group != GROUP_LOOKING))
		forget_question(ctx);
	if (!request->is_answer || *request->text)
		return run_chain(ctx, request->text);
	reply(ctx, "question.dropped");
	return true;
}

void run_request(struct context *ctx, const struct request *request)
{
	bool accepted = run(ctx, request);

	if (!accepted && !ctx->mute_refusal) {
		struct post *post =
			(ctx->refusal_is_secret ? secret_item(ctx, ctx->seat) : reply_item(ctx))
				->post;

		post_break(post);
		post_append(post, ctx->refusal);
	} else if (accepted && !ctx->line->channel && !ctx->line->discreet && !ctx->hands_due &&
	           outbox_item_is_empty(reply_item(ctx))) {
		reply(ctx, "private.done");
	}
	suggest_in_private(ctx);
}
