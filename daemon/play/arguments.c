#include "daemon/play/arguments.h"

#include <string.h>

#include "daemon/narration/parse_errors.h"
#include "daemon/narration/refusals.h"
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
	g_autofree char *part = g_strchomp(g_strdup(text));
	const char *at = ctx->args ? g_strrstr(ctx->args, part) : NULL;

	if (!at)
		return;
	if (!*part)
		at += strlen(at);
	g_autofree char *command =
		g_strdup_printf("%s %.*s {} %s", ctx->narrator.command, (int)(at - ctx->args),
	                        ctx->args, at + MIN(length, strlen(part)));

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

/* The first legal move at a place that was meant, if the words fit several. */
static const struct move *example_for(struct context *ctx, const struct place_query *q,
                                      const struct parse_error *err)
{
	const struct moves *legal =
		choices_of(narrator_of(ctx, ctx->seat), ctx->seat, q->move.rule);

	for (const struct move *m = legal->items; m < legal->items + legal->count; m++) {
		if (err->fault != PARSE_PLACE_UNCLEAR || has_place(q->candidates, m))
			return m;
	}
	return NULL;
}

/* The command may have placed a first road, and is undone, so a second is no example for it. */
static void add_example(struct context *ctx, const struct move *m)
{
	const struct narrator *n = &ctx->narrator;

	if (m && ctx->command->move != &move_roads)
		refuse(ctx, "place.example", TEXT("command", ctx->command->name),
		       TEXT("example", command_for_move(n, m->rule)->spell(n, m)));
}

/* `text` up to `end` is what stood for the place. */
static bool refuse_place(struct context *ctx, const struct place_query *q,
                         const struct parse_error *err, const char *kind, const char *text,
                         const char *end)
{
	const struct narrator *n = &ctx->narrator;
	const struct command *maker = command_for_move(n, q->move.rule);
	bool is_only_a_place = maker->answer;

	if (err->fault == PARSE_MALFORMED && !is_only_a_place)
		return refuse_usage(ctx);
	tell_place_error(n, ctx->refusal, q, err);
	if (is_only_a_place && err->fault != PARSE_PLACE_UNCLEAR)
		tell_other_sites(n, ctx->refusal, &q->move);
	if (is_only_a_place || (maker == ctx->command && err->fault == PARSE_PLACE_UNCLEAR))
		add_example(ctx, example_for(ctx, q, err));
	expect_instead(ctx, kind, text, end - text);
	return false;
}

static bool read_place(struct context *ctx, const char *text, struct move *m, const char *kind,
                       bool (*parse)(struct place_query *, const char *, struct parse_error *))
{
	struct place_query q = query_for(ctx, m);
	struct parse_error err;
	bool parsed = parse(&q, text, &err);

	*m = q.move;
	return parsed || refuse_place(ctx, &q, &err, kind, text, text + strlen(text));
}

bool read_corner(struct context *ctx, const char *text, struct move *m)
{
	return read_place(ctx, text, m, "corner", parse_corner);
}

bool read_edge(struct context *ctx, const char *text, struct move *m)
{
	return read_place(ctx, text, m, "edge", parse_edge);
}

const char *cut_edge(struct context *ctx, const char **args)
{
	const char *start = *args;

	for (int numbers = 0; numbers < 2 && !text_is_blank(*args);)
		numbers += token_next_solid(args).type == TOKEN_NUMBER;
	return arena_own(&ctx->narrator, g_strndup(start, *args - start));
}

bool read_hex(struct context *ctx, const char **text, struct move *m)
{
	struct place_query q = query_for(ctx, m);
	struct parse_error err;
	const char *start = *text;
	bool parsed = parse_hex(&q, text, &err);

	*m = q.move;
	if (!parsed && err.fault == PARSE_HEX_UNKNOWN)
		*text += strlen(*text);
	return parsed || refuse_place(ctx, &q, &err, "hex", start, *text);
}

int64_t game_number(const char *args)
{
	char *end;
	int64_t number = g_ascii_strtoll(args + strspn(args, " #"), &end, 10);

	return number > 0 && text_is_blank(end) ? number : 0;
}
