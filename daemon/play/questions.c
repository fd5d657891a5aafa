/* A stored question has a line for each way to answer it: the kind, a tab and the command. */
#include "daemon/play/questions.h"

#include <string.h>

#include "daemon/narration/prompts.h"
#include "daemon/parse/answers.h"
#include "daemon/parse/places.h"
#include "daemon/play/command.h"
#include "daemon/play/tables.h"
#include "daemon/text/tokens.h"
#include "engine/rules/sea.h"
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

	a->answers = arena_own(
		&ctx->narrator,
		g_strdup_printf("%s%s\t%s\n", a->answers ? a->answers : "", kind, command));
}

void expect_words(struct context *ctx, int seat, const char *words, const char *command)
{
	g_autofree char *folded = text_fold(words);
	g_autofree char *kind = g_strconcat("=", folded, NULL);

	expect_answer(ctx, seat, kind, command);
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

static const char *with_answer(const struct narrator *n, const char *command, const char *answer)
{
	GString *whole = g_string_new(command);

	g_string_replace(whole, "{}", answer + strspn(answer, " "), 1);
	return arena_own(n, g_string_free(whole, FALSE));
}

/* `!hand` stays a command, even at a table with a player called Hand. */
static bool is_only_a_command(const struct context *ctx, const char *kind, const char *text)
{
	return word_among(kind, "player victim hex") && read_command(ctx, &text) &&
	       text_is_blank(text);
}

/* `t` is the table that asked, or NULL. */
static const char *match_answer(struct context *ctx, const struct table *t, const char *answers,
                                const char *text, bool has_prefix)
{
	g_auto(GStrv) lines = g_strsplit(answers, "\n", -1);

	for (char **line = lines; *line; line++) {
		char *command = *line;
		const char *kind = strsep(&command, "\t");

		if (command && !(has_prefix && is_only_a_command(ctx, kind, text)) &&
		    is_answer(t, kind, text))
			return with_answer(&ctx->narrator, command, text);
	}
	return NULL;
}

const char *answer_to_question(struct context *ctx, const char *text, bool has_prefix,
                               int64_t *game)
{
	const struct line *line = ctx->line;

	if (line->channel && !ctx->table)
		return NULL;
	struct stored_question question =
		store_question(ctx->env->store, ctx->env->platform, line->user);
	g_autofree char *answers = question.answers;

	if (!answers || strchr(text, ';'))
		return NULL;
	/* One that is about no table can be answered only in private. */
	if (!question.game)
		return line->channel ? NULL : match_answer(ctx, NULL, answers, text, has_prefix);
	const struct table *t = line->channel ? ctx->table : peek_at_table(ctx, question.game);

	if (!table_is_open(t) || t->id != question.game || t->stamp != question.stamp)
		return NULL;
	const char *command = match_answer(ctx, t, answers, text, has_prefix);

	if (command && !line->channel)
		*game = t->id;
	return command;
}

static bool names_an_open_edge(struct context *ctx, const struct move_rule *rule, const char *text)
{
	const struct narrator *n = &ctx->narrator;
	struct place_query q = { n->view, n->roster, move_of(rule, ctx->seat), moves_new(n) };
	struct parse_error err;

	return parse_edge(&q, text, &err) && !game_check(&n->view->known, &q.move).why;
}

/* A bare edge is for a road, unless only a ship can go there. */
static const struct move_rule *move_answered(struct context *ctx, const char *text)
{
	const struct prompt *prompt = prompt_for(&ctx->narrator, ctx->seat);

	if (prompt->or_else == &move_ship && !names_an_open_edge(ctx, prompt->choices, text) &&
	    names_an_open_edge(ctx, &move_ship, text))
		return &move_ship;
	return prompt->choices ? prompt->choices : prompt->answered_by;
}

const char *answer_to_prompt(struct context *ctx, const char *text)
{
	const struct narrator *n = &ctx->narrator;

	if (ctx->seat == NO_SEAT || ctx->table->paused || strchr(text, ';') ||
	    !(table_waits_for(ctx->table) & roster_people(n->roster) & seat_bit(ctx->seat)))
		return NULL;
	const struct command *c = command_for_move(n, move_answered(ctx, text));

	if (!c || !c->answer)
		return NULL;
	/* The beginning of the command's name may stand before the answer: `!s 34`. */
	if (!is_answer(ctx->table, c->answer, text) &&
	    !(g_str_has_prefix(c->name, token_next_solid(&text).text) &&
	      is_answer(ctx->table, c->answer, text)))
		return NULL;
	return arena_own(n, g_strconcat(c->name, " ", text, NULL));
}
