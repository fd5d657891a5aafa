/* Runs a request's commands: checks what each needs, and undoes one that is refused. */
#include "daemon/play/dispatch.h"

#include <string.h>

#include "daemon/narration/prompts.h"
#include "daemon/play/chain.h"
#include "daemon/play/checkpoint.h"
#include "daemon/play/clock.h"
#include "daemon/play/cost.h"
#include "daemon/play/guidance.h"
#include "daemon/play/message.h"
#include "daemon/play/play.h"
#include "daemon/play/presence.h"
#include "daemon/play/questions.h"
#include "daemon/play/routing.h"
#include "daemon/play/sections.h"
#include "daemon/play/suggest.h"
#include "daemon/play/voting.h"
#include "daemon/text/tokens.h"

static bool has_table(struct context *ctx)
{
	if (table_is_open(ctx->table))
		return true;
	if (ctx->table)
		return refuse(ctx, ctx->table->phase == PHASE_SHELVED ? "need.table"
		                                                      : "refusal.game_over");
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
	if (ctx->table->unreachable)
		return refuse(ctx, "need.reachable");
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
		return ctx->line->moderator ||
		       refuse(ctx, version_of(&ctx->narrator, "need.moderator",
		                              group_names[ctx->command->group]));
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

static bool run_command(struct context *ctx, const struct command *command, const char *text)
{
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

	ctx->args = arena_own(&ctx->narrator, g_strdup(args));
	if (!command_arguments(&ctx->narrator, command) && !text_is_blank(args))
		return refuse_usage(ctx);
	if (repeats_a_look(ctx, command, args))
		return true;
	if (!command->run(ctx, args))
		return false;
	if (ctx->table && ctx->table->stamp != ctx->stamp)
		note_change(ctx);
	recount_votes(ctx);
	if (command->needs == NEEDS_PLAY)
		ctx->table->roster.seats[ctx->seat].misses = 0;
	if (command->needs == NEEDS_PLAY && command->group == GROUP_HAGGLING)
		give_extra_time(ctx);
	play_what_is_automatic(ctx);
	return true;
}

static bool run_or_undo(struct context *ctx, const char *text)
{
	struct meaning m = meaning_of(ctx, text);

	if (!pay_for_command(ctx, m.command))
		return false;
	if (m.certainty <= GUESSED)
		return refuse_unclear(ctx, text, &m);
	if (m.command->group != GROUP_LOOKING)
		forget_question(ctx);
	ctx->typed = text;
	struct checkpoint *checkpoint = checkpoint_new(ctx);
	bool accepted = run_command(ctx, m.command, m.args);

	begin_section(ctx, ABOUT_TABLE);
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

static bool run_chain(struct context *ctx, const char *text)
{
	g_auto(GStrv) chain = split_chain(ctx, text);

	if (g_strv_length(chain) > MAX_CHAIN)
		return refuse(ctx, "chain.too_long", NUMBER("most", MAX_CHAIN));
	survey_chain(ctx, chain);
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

/* `*heading` is the length of the reply before any command has added to it. */
static bool run(struct context *ctx, const struct request *request, size_t *heading)
{
	if (request->too_long)
		return refuse(ctx, "usage.too_long", NUMBER("most", MAX_COMMAND_CHARACTERS));
	if (!find_table(ctx, request) || !is_fresh(ctx, request))
		return false;
	*heading = ctx->line->channel ? 0 : post_length(reply_item(ctx)->post);
	note_presence(ctx);
	if (!request->is_answer || *request->text)
		return run_chain(ctx, request->text);
	forget_question(ctx);
	reply(ctx, "question.dropped");
	return true;
}

static bool sends_a_picture_in_private(const struct context *ctx)
{
	for (guint i = 0; i < ctx->items->len; i++) {
		if (addressed_item_at(ctx, i)->to.private && addressed_item_at(ctx, i)->item->scene)
			return true;
	}
	return false;
}

void run_request(struct context *ctx, const struct request *request)
{
	size_t heading = 0;
	bool accepted = run(ctx, request, &heading);

	if (!accepted && !ctx->mute_refusal) {
		struct post *post =
			(ctx->refusal_is_secret ? secret_item(ctx, ctx->seat) : reply_item(ctx))
				->post;

		post_break(post);
		post_append(post, ctx->refusal);
	} else if (accepted && !ctx->line->channel && !ctx->line->private_reply &&
	           !ctx->hands_due && !ctx->hint_due && !sends_a_picture_in_private(ctx) &&
	           (outbox_item_is_empty(reply_item(ctx)) ||
	            (heading > 0 && post_length(reply_item(ctx)->post) == heading))) {
		reply(ctx, "private.done");
	}
	suggest_in_private(ctx);
}

struct trial try_request(const struct context *ctx, int64_t game, const struct request *request)
{
	struct environment env = *ctx->env;
	struct post *refusal = arena_post(&ctx->narrator);
	struct trial trial = { .refusal = refusal };

	env.counters = &(struct counters){ 0 };
	struct context *there = context_new(&env, ctx->line, ctx->line_ref);

	context_load_table(there, game);
	g_auto(GStrv) chain = split_chain(there, request->text);
	struct meaning m = meaning_of(there, chain[0]);

	if (m.certainty > GUESSED && m.command->needs != NEEDS_NOTHING) {
		struct checkpoint *checkpoint = checkpoint_new(there);

		there->typed = chain[0];
		there->is_trial = true;
		trial.command = m.command;
		trial.accepted = run_command(there, m.command, m.args);
		checkpoint_undo_changes(checkpoint, there);
		post_append(refusal, there->refusal);
	}
	context_free(there);
	return trial;
}
