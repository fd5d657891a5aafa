#include "daemon/play/phrases.h"

#include <string.h>

#include "daemon/play/command.h"
#include "daemon/text/phrase_index.h"
#include "daemon/text/word_lists.h"

#define ARROW " -> "
#define THE_REST "…"
#define ANY_REST " (anything)"

struct search {
	const struct context *ctx;
	const char *text; /* from its first word on */
	const char *end; /* of the longest match so far */
	bool in_sentence;
	struct phrase found;
};

/* The command with `rest` in its place; NULL if it cannot take `rest`, or this game lacks it. */
static const char *command_with(const struct search *s, const char *target, const char *rest)
{
	const struct narrator *n = &s->ctx->narrator;
	g_autofree char *name = g_strndup(target, strcspn(target, " "));
	const struct command *c = command_named(n, name);
	const char *slot = strstr(target, THE_REST);

	if (!c || (c->takes && !c->takes(n, rest)))
		return NULL;
	if (g_str_has_suffix(target, ANY_REST))
		return arena_own(n, g_strndup(target, strlen(target) - strlen(ANY_REST)));
	if (slot)
		return arena_own(n, g_strdup_printf("%.*s%s", (int)(slot - target), target, rest));
	skip_words(&rest, word_list(n->rules, "words.after_phrase"));
	bool drops_rest = s->in_sentence && c->group == GROUP_LOOKING && !g_str_equal(name, "help");

	return text_is_blank(rest) || drops_rest ? arena_own(n, g_strdup(target)) : NULL;
}

static void take_row(struct search *s, const char *arrow, const char *end, bool for_anyone)
{
	const char *target = arrow + strlen(ARROW);
	bool asks = *target == '?';
	g_autofree char *line = g_strstrip(g_strndup(target + asks, strcspn(target + asks, "\n")));
	const char *command = command_with(s, line, end);

	if (!command)
		return;
	s->found = (struct phrase){ command, asks, for_anyone };
	s->end = end;
}

/* The meaning of each phrase is the arrow of its row. */
static void index_rows(struct phrase_index *index, const void *rows)
{
	for (const char *at = rows, *arrow; at && (arrow = strstr(at, ARROW));
	     at = strchr(arrow, '\n')) {
		for (; at < arrow; at += strcspn(at, ",\n")) {
			at += strspn(at, ", \n");
			phrase_index_add(index, at, arrow);
		}
	}
}

static void try_rows(struct search *s, const char *rows, bool wins_ties, bool for_anyone)
{
	for (const struct indexed_phrase *p = phrases_like(s->text, rows, index_rows); p->words;
	     p++) {
		const char *end = s->text;

		if (skip_phrase(&end, p->words) && end + wins_ties > s->end)
			take_row(s, p->meaning, end, for_anyone);
	}
}

/* A game's rows come before the shared ones. */
static void try_list(struct search *s, const char *name, bool wins_ties)
{
	const struct narrator *n = &s->ctx->narrator;
	const char *key = key_of(n, "phrases", name);
	bool for_anyone = g_str_equal(name, "anyone");

	try_rows(s, catalogue_find_part(n->rules->name, key), wins_ties, for_anyone);
	try_rows(s, catalogue_find(key), wins_ties && !s->found.command, for_anyone);
}

struct phrase find_phrase(const struct context *ctx, const char *text, bool in_sentence)
{
	const struct table *t = ctx->table;
	const char *first = text, *end = text;
	const struct command *named = read_command(ctx, &end);
	struct search s = { ctx, token_next_solid(&first).start, text, in_sentence };

	if (named && command_named(&ctx->narrator, named->name) == named)
		s.end = end;
	if (ctx->seat != NO_SEAT && t->phase == PHASE_PLAYING && game_duty(&t->game, ctx->seat))
		try_list(&s, game_duty(&t->game, ctx->seat)->name, true);
	if (t && t->phase == PHASE_LOBBY)
		try_list(&s, "lobby", false);
	try_list(&s, "anyone", false);
	try_list(&s, "players", false);
	return s.found;
}
