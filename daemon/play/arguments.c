#include "daemon/play/arguments.h"

#include <string.h>

#include "daemon/narration/parse_errors.h"
#include "daemon/play/command.h"
#include "daemon/play/questions.h"

bool refuse_words(struct context *ctx, const struct parse_error *err)
{
	if (err->fault == PARSE_MALFORMED)
		return refuse_usage(ctx);
	tell_parse_error(&ctx->narrator, ctx->refusal, err);
	return false;
}

/* The answer takes the place of the `length` bytes at `text`, which is a part of the arguments. */
static void expect_instead(struct context *ctx, const char *kind, const char *text, size_t length)
{
	const char *at = ctx->args ? g_strrstr(ctx->args, text) : NULL;

	if (!at)
		return;
	if (!*text)
		at += strlen(at);
	g_autofree char *command = g_strdup_printf("%s %.*s {} %s", ctx->narrator.command,
	                                           (int)(at - ctx->args), ctx->args, at + length);

	expect_answer(ctx, NO_SEAT, kind, command);
}

bool read_cards(struct context *ctx, const char *text, struct typed_cards *out)
{
	struct parse_error err;

	return parse_cards(ctx->narrator.rules, text, out, &err) || refuse_words(ctx, &err);
}

bool read_swap(struct context *ctx, const char *text, struct typed_cards *give,
               struct typed_cards *get)
{
	struct parse_error err;

	return parse_swap(ctx->narrator.rules, text, give, get, &err) || refuse_words(ctx, &err);
}

bool read_kind(struct context *ctx, const char *text, int *kind)
{
	struct parse_error err;

	return parse_kind(ctx->narrator.rules, text, kind, &err) || refuse_words(ctx, &err);
}

bool read_player(struct context *ctx, const char *text, int *seat)
{
	struct parse_error err;

	if (parse_player(ctx->narrator.roster, text, seat, &err))
		return true;
	expect_instead(ctx, "player", text, strlen(text));
	return refuse_words(ctx, &err);
}

bool read_colour(struct context *ctx, const char *text, enum colour *colour)
{
	struct parse_error err;

	return parse_colour(ctx->narrator.rules, text, colour, &err) || refuse_words(ctx, &err);
}

static struct place_query query_for(struct context *ctx, const struct move *m)
{
	const struct narrator *n = narrator_of(ctx, ctx->seat);

	return (struct place_query){ n->view, n->roster, *m, moves_new(n) };
}

static bool refuse_place(struct context *ctx, const struct place_query *q,
                         const struct parse_error *err)
{
	if (err->fault == PARSE_MALFORMED)
		return refuse_usage(ctx);
	tell_place_error(&ctx->narrator, ctx->refusal, ctx->command->name, q, err);
	return false;
}

bool read_corner(struct context *ctx, const char *text, struct move *m)
{
	struct place_query q = query_for(ctx, m);
	struct parse_error err;
	bool parsed = parse_corner(&q, text, &err);

	*m = q.move;
	return parsed || refuse_place(ctx, &q, &err);
}

bool read_edge(struct context *ctx, const char *text, struct move *m)
{
	struct place_query q = query_for(ctx, m);
	struct parse_error err;
	bool parsed = parse_edge(&q, text, &err);

	*m = q.move;
	return parsed || refuse_place(ctx, &q, &err);
}

bool read_hex(struct context *ctx, const char **text, struct move *m)
{
	struct place_query q = query_for(ctx, m);
	struct parse_error err;
	bool parsed = parse_hex(&q, text, &err);

	*m = q.move;
	return parsed || refuse_place(ctx, &q, &err);
}
