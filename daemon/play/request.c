/* Tells what is meant for the bot from other talk. */
#include <string.h>

#include "daemon/play/dispatch.h"
#include "daemon/play/meaning.h"
#include "daemon/play/message.h"
#include "daemon/play/questions.h"
#include "daemon/play/tables.h"
#include "daemon/play/trade_talk.h"
#include "daemon/text/tokens.h"
#include "storage/games.h"

/* With nothing after it, "at 20" is a corner. */
static void read_game_number(struct context *ctx, struct request *request)
{
	const char *rest = request->text;
	char *end;

	if (!skip_phrase(&rest, "at") || *rest != ' ' || !g_ascii_isdigit(rest[1]) ||
	    !strchr(rest + 1, ' '))
		return;
	request->game = MAX(g_ascii_strtoll(rest, &end, 10), 1);
	if (*end == '.' && g_ascii_isdigit(end[1]))
		request->stamp = g_ascii_strtoull(end + 1, &end, 10) & G_MAXINT;
	if (*end == '/' && g_ascii_isdigit(end[1]))
		request->turn = g_ascii_strtoull(end + 1, &end, 10) & G_MAXINT;
	request->text = end;
	ctx->pressed = ctx->line->addressed && !request->is_answer;
	ctx->narrator.by_buttons = ctx->pressed && ctx->line->private_reply && ctx->env->ops->edit;
	skip_any_prefix(ctx, &request->text);
}

/* A command that needs a seat, with words after it that it cannot take: `!roll 2d6`. */
static bool is_for_another_bot(const struct context *ctx, const struct command *c, const char *args)
{
	const struct narrator *n = &ctx->narrator;

	skip_words(&args, command_fillers(n, c));
	skip_words(&args, narrator_find(n, "words.polite"));
	return c->needs >= NEEDS_SEAT && (c->acts_as_verb || !command_arguments(n, c)) &&
	       !text_is_blank(args);
}

/* Whether someone without a seat, who has used the prefix, is talking to this bot. */
static bool onlooker_means_us(struct context *ctx, const char *text, const struct meaning *m)
{
	const struct command *named = read_command(ctx, &text);

	if (named && ctx->table && !command_named(&ctx->narrator, named->name))
		return false; /* another game's, such as `!skip`, is more likely another bot's */
	if (named)
		return !is_for_another_bot(ctx, named, text);
	if (m->certainty == GUESSED)
		return m->command->needs <= NEEDS_MODERATOR ||
		       (ctx->table && m->command->needs < NEEDS_SEAT);
	return m->certainty == EXACT || (m->certainty == LOOSE && sender_played_last_game(ctx));
}

/* Talk is not noted as heard, so it may come again after a restart, when the game has moved on. */
static bool is_older_than_prompt(const struct context *ctx)
{
	return ctx->line->late && ctx->table && ctx->line->sent_at < ctx->table->moved_at;
}

/* In the channel, answers and trade talk need no prefix. Elsewhere they are read as commands. */
static void read_answer(struct context *ctx, const struct message_text *message,
                        struct request *request)
{
	const struct line *line = ctx->line;
	bool is_called = message->has_prefix || line->addressed || !line->channel;

	if (message->too_long || (!is_called && (message->has_talk || is_older_than_prompt(ctx))))
		return;
	const char *command =
		answer_to_question(ctx, request->text, message->has_prefix, &request->game);

	if (!command && !is_called)
		command = answer_to_prompt(ctx, request->text);
	if (!command && !is_called)
		command = command_for_trade_talk(ctx, request->text, false);
	if (!command)
		return;
	request->text = arena_own(&ctx->narrator, text_fold(command));
	request->is_answer = true;
}

bool read_request(struct context *ctx, struct request *out)
{
	const struct line *line = ctx->line;
	const struct environment *env = ctx->env;

	if (line->channel)
		context_load_table(ctx, store_find_game(env->store, env->platform, line->channel,
		                                        STATUS_OPEN));
	struct message_text message = read_message(ctx);

	*out = (struct request){ message.text, .stamp = -1, .turn = -1,
		                 .too_long = message.too_long };
	read_answer(ctx, &message, out);

	bool is_surely_meant = !line->channel || line->addressed || out->is_answer;

	if (!is_surely_meant && !(message.has_prefix && opens_with_word(out->text)))
		return false;
	read_game_number(ctx, out);

	g_autofree char *first = g_strndup(out->text, strcspn(out->text, ";"));
	struct meaning meaning = meaning_of(ctx, first);

	out->first = meaning.certainty > GUESSED ? meaning.command : NULL;
	return is_surely_meant || ctx->seat != NO_SEAT || out->too_long ||
	       onlooker_means_us(ctx, first, &meaning);
}
