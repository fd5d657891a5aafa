/* A stored question has a line "KIND COMMAND" for each way to answer it. */
#include "daemon/play/questions.h"

#include <string.h>

#include "daemon/narration/prompts.h"
#include "daemon/parse/answers.h"
#include "daemon/play/command.h"
#include "storage/questions.h"

/* One user's question, in a list of those that a context has asked. */
struct asked {
	struct asked *next;
	const char *user;
	char *answers;
};

static struct asked *question_for(struct context *ctx, const char *user)
{
	const struct narrator *n = &ctx->narrator;

	for (struct asked *a = ctx->asked; a; a = a->next) {
		if (g_str_equal(a->user, user))
			return a;
	}
	struct asked fresh = { ctx->asked, arena_own(n, g_strdup(user)) };

	ctx->asked = arena_own(n, g_memdup2(&fresh, sizeof fresh));
	return ctx->asked;
}

void expect_answer(struct context *ctx, int seat, const char *kind, const char *command)
{
	struct asked *a = question_for(ctx, seat == NO_SEAT ? ctx->line->user
	                                                    : ctx->table->roster.seats[seat].user);

	a->answers =
		arena_own(&ctx->narrator, g_strdup_printf("%s%s %s\n", a->answers ? a->answers : "",
	                                                  kind, command));
}

void forget_question(struct context *ctx)
{
	const struct environment *env = ctx->env;
	g_autofree char *answers =
		store_question(env->store, env->platform, ctx->line->user).answers;

	if (answers)
		store_set_question(env->store, env->platform, ctx->line->user, NULL);
}

void save_questions(struct context *ctx)
{
	const struct table *t = ctx->table;

	for (const struct asked *a = ctx->asked; a; a = a->next)
		store_set_question(
			ctx->env->store, ctx->env->platform, a->user,
			&(struct stored_question){ t ? t->id : 0, t ? t->stamp : 0, a->answers });
}

static const char *try_answer(struct context *ctx, const char *kind, const char *command,
                              const char *text)
{
	const struct narrator *n = &ctx->narrator;

	if (!is_answer(n->rules, n->view, n->roster, kind, text))
		return NULL;
	GString *whole = g_string_new(command);

	g_string_replace(whole, "{}", text + strspn(text, " "), 1);
	return arena_own(n, g_string_free(whole, FALSE));
}

/* One that is about no table can be answered only in private. */
static bool is_open(struct context *ctx, const struct stored_question *question)
{
	if (!question->game)
		return !ctx->line->channel;
	if (!ctx->line->channel && !ctx->table)
		context_load_table(ctx, question->game);
	return table_is_open(ctx->table) && ctx->table->id == question->game &&
	       ctx->table->stamp == question->stamp;
}

static const char *answer_to_question(struct context *ctx, const char *text)
{
	struct stored_question question =
		store_question(ctx->env->store, ctx->env->platform, ctx->line->user);
	g_autofree char *answers = question.answers;

	if (!answers || !is_open(ctx, &question))
		return NULL;
	g_auto(GStrv) lines = g_strsplit(answers, "\n", -1);
	const char *command = NULL;

	for (char **line = lines; *line && !command; line++) {
		char *space = strchr(*line, ' ');

		if (!space)
			continue;
		*space = '\0';
		command = try_answer(ctx, *line, space + 1, text);
	}
	return command;
}

static const char *answer_to_prompt(struct context *ctx, const char *text)
{
	const struct narrator *n = &ctx->narrator;

	if (ctx->seat == NO_SEAT || ctx->table->paused ||
	    !(table_waits_for(ctx->table) & roster_people(n->roster) & seat_bit(ctx->seat)))
		return NULL;
	const struct prompt *prompt = prompt_for(n, ctx->seat);
	const struct command *c =
		command_for_move(n, prompt->choices ? prompt->choices : prompt->answered_by);

	if (!c || !c->answer)
		return NULL;
	return try_answer(ctx, c->answer, arena_own(n, g_strconcat(c->name, " {}", NULL)), text);
}

const char *command_for_answer(struct context *ctx, const char *text)
{
	if ((ctx->line->channel && !ctx->table) || strchr(text, ';'))
		return NULL;
	const char *command = answer_to_question(ctx, text);

	return command ? command : answer_to_prompt(ctx, text);
}
