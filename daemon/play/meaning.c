#include "daemon/play/meaning.h"

#include <string.h>

#include "base/nearest.h"
#include "daemon/play/phrases.h"
#include "daemon/play/questions.h"
#include "daemon/play/trade_talk.h"
#include "daemon/play/voting.h"
#include "daemon/text/word_lists.h"

static struct meaning meaning_from(const struct context *ctx, const char *text,
                                   enum certainty certainty)
{
	const struct command *c = text ? read_command(ctx, &text) : NULL;

	return c ? (struct meaning){ certainty, c, text, c->name } : (struct meaning){ 0 };
}

static struct meaning at_most(struct meaning m, enum certainty certainty)
{
	m.certainty = MIN(m.certainty, certainty);
	return m;
}

/* One phrase may lead to another: "put" is "build", which in the draft is "settle". */
static struct meaning read_words(const struct context *ctx, const char *text, bool in_sentence)
{
	struct phrase first = find_phrase(ctx, text, in_sentence);

	if (!first.command)
		return meaning_from(ctx, text, EXACT);
	if (first.asks)
		return meaning_from(ctx, first.command, GUESSED);
	struct phrase second = find_phrase(ctx, first.command, false);

	return meaning_from(ctx, second.command && !second.asks ? second.command : first.command,
	                    first.for_anyone ? EXACT : LOOSE);
}

/* `!r 19` is no roll, and `!sea` in a battle is not the command of another game. */
static bool fits(const struct context *ctx, const struct meaning *m)
{
	const struct narrator *n = &ctx->narrator;

	return m->command && command_named(n, m->command->name) == m->command &&
	       (command_arguments(n, m->command) || text_is_blank(m->args));
}

/* The first command, or the first look, that is named anywhere in `text`. Only a look is run. */
static struct meaning find_keyword(const struct context *ctx, const char *text, bool only_looks)
{
	while (!text_is_blank(text)) {
		struct meaning m = read_words(ctx, text, true);
		struct token word = token_next_solid(&text);
		bool is_common = m.certainty == EXACT &&
		                 is_listed(ctx->narrator.rules, word.text, "words.not_keywords");

		if (!m.command || is_common || strlen(word.text) < 2 ||
		    !command_named(&ctx->narrator, m.command->name))
			continue;
		if (m.command->group == GROUP_LOOKING)
			return (struct meaning){ LOOSE, m.command,
				                 m.certainty == EXACT ? "" : m.args };
		if (!only_looks)
			return at_most(m, GUESSED);
	}
	return (struct meaning){ 0 };
}

/* A short word begins too many topics' names to mean one. */
static const char *find_topic(const struct narrator *n, const char *text)
{
	enum { SHORTEST = 3 };
	g_autofree char *all = g_strjoin(" ", narrator_find(n, "rules.topics"),
	                                 narrator_find(n, "rules.picture_topics"), NULL);
	g_auto(GStrv) topics = g_strsplit(all, " ", -1);

	while (!text_is_blank(text)) {
		struct token word = token_next_solid(&text);
		unsigned matches = match_names(n->rules, word.text, (const char *const *)topics,
		                               g_strv_length(topics));

		if (matches && strlen(word.text) >= SHORTEST &&
		    !is_listed(n->rules, word.text, "words.not_topics"))
			return arena_own(n, g_strdup(topics[g_bit_nth_lsf(matches, -1)]));
	}
	return NULL;
}

static struct meaning look(const struct narrator *n, const char *name, const char *args)
{
	return (struct meaning){ LOOSE, command_named(n, name), args, name };
}

/* A question never makes a move: it gets a look, a command's help or a rule. */
static struct meaning read_question(const struct context *ctx, const char *text)
{
	const struct narrator *n = &ctx->narrator;
	const char *topic = find_topic(n, text), *rest = text;
	bool asks_how = skip_listed(n->rules, &rest, "words.asking_how");
	struct meaning m = find_keyword(ctx, text, !asks_how);

	if (!m.command)
		m = find_keyword(ctx, text, false);
	if (m.certainty == LOOSE)
		return m;
	if (m.command && (!topic || asks_how))
		return look(n, "help", m.command->name);
	return topic ? look(n, "rules", topic) : m;
}

/*
 * "i want to build a road": the reading that passes over the most such words is taken. "show roads"
 * and "my knight" only ask about a move.
 */
static struct meaning read_after_lead(const struct context *ctx, const char *text)
{
	const struct ruleset *rules = ctx->narrator.rules;
	struct meaning found = { 0 };
	bool only_asks = false;

	for (const char *rest = text;;) {
		bool shows = skip_listed(rules, &rest, "words.showing");

		if (!shows && !skip_listed(rules, &rest, "words.before_command"))
			break;
		struct meaning m = read_words(ctx, rest, false);

		only_asks |= shows;
		if (m.command && !is_listed(rules, m.word, "words.before_command"))
			found = m;
	}
	if (!found.command || found.command->group == GROUP_LOOKING)
		return at_most(found, LOOSE);
	if (only_asks)
		return read_question(ctx, text);
	return at_most(found, found.command->needs == NEEDS_PLAY ? LOOSE : GUESSED);
}

/* "i pick 20" */
static struct meaning read_choice(struct context *ctx, const char *text)
{
	skip_words(&text, word_list(ctx->narrator.rules, "words.choosing"));
	return meaning_from(ctx, answer_to_prompt(ctx, text), EXACT);
}

static bool is_question(const struct context *ctx, const char *text)
{
	const char *rest = text;

	return g_str_has_suffix(text, "?") ||
	       skip_listed(ctx->narrator.rules, &rest, "words.asking") ||
	       skip_listed(ctx->narrator.rules, &rest, "words.asking_how");
}

static bool says_not(const struct context *ctx, const char *text)
{
	while (!text_is_blank(text)) {
		if (is_listed(ctx->narrator.rules, token_next_solid(&text).text,
		              "words.saying_not"))
			return true;
	}
	return false;
}

/*
 * Other bots' commands and jokes must not pass for slips: `!rank` and `!dance` begin differently
 * from `!bank` and `!cancel`, and `!lol` from a bystander is not `!log`.
 */
static void consider_name(struct nearest *nearest, const char *name, bool seated)
{
	const char *typed = nearest->typed;
	bool is_short = strlen(typed) <= 3;

	if (*typed == *name ? seated || !is_short || g_str_has_prefix(name, typed)
	                    : seated && g_str_equal(typed, name + 1))
		nearest_consider(nearest, name);
}

static const char *only_name_begun(const struct command **commands, const char *typed)
{
	const char *found = NULL;

	for (const struct command **c = commands; *c; c++) {
		if (g_str_has_prefix((*c)->name, typed) && found)
			return NULL;
		if (g_str_has_prefix((*c)->name, typed))
			found = (*c)->name;
	}
	return found;
}

const char *nearest_command(const struct context *ctx, const char *text)
{
	struct token word = token_next(&text);
	struct nearest nearest = { .typed = word.text };
	const struct command **commands = commands_of(&ctx->narrator);
	bool seated = ctx->seat != NO_SEAT;

	if (word.type != TOKEN_WORD || strlen(word.text) < 3 ||
	    is_listed(ctx->narrator.rules, word.text, "words.not_slips"))
		return NULL;
	for (const struct command **c = commands; *c; c++)
		consider_name(&nearest, (*c)->name, seated);
	for (const struct command **c = commands; *c && seated; c++) {
		const char *listed = command_aliases(*c);
		g_auto(GStrv) aliases = g_strsplit(listed ? listed : "", ", ", -1);

		for (char **alias = aliases; *alias; alias++) {
			if (strlen(*alias) > 3 && !strchr(*alias, ' '))
				consider_name(&nearest, arena_own(&ctx->narrator, g_strdup(*alias)),
				              seated);
		}
	}
	return nearest.best || !seated ? nearest.best : only_name_begun(commands, word.text);
}

static struct meaning read_slip(const struct context *ctx, const char *text)
{
	const char *word = nearest_command(ctx, text);

	if (!word)
		return (struct meaning){ 0 };
	token_next(&text);
	struct meaning m = meaning_from(
		ctx, arena_own(&ctx->narrator, g_strconcat(word, text, NULL)), GUESSED);

	m.word = word;
	return m;
}

/* Onlookers get no more than their slips read. */
static struct meaning read_sentence(const struct context *ctx, const char *text)
{
	if (ctx->seat == NO_SEAT && ctx->line->channel && !ctx->line->addressed)
		return read_slip(ctx, text);
	bool asks = is_question(ctx, text);
	struct meaning m = asks ? read_question(ctx, text) : read_after_lead(ctx, text);

	if (!m.command)
		m = read_slip(ctx, text);
	return m.command || asks || says_not(ctx, text) ? m : find_keyword(ctx, text, false);
}

/* "who has wheat" is no look at who is playing. */
static bool yields_to_trade_talk(const struct meaning *m)
{
	return m->certainty == GUESSED ||
	       (m->certainty == LOOSE && m->command->group == GROUP_LOOKING &&
	        !text_is_blank(m->args));
}

/* "want to end" and "need a hint" ask for no cards. */
static struct meaning past_wanting(const struct context *ctx, const char *text, struct meaning m)
{
	struct meaning after =
		m.command && m.command->group == GROUP_HAGGLING ? read_after_lead(ctx, text) : m;

	return fits(ctx, &after) ? after : m;
}

struct meaning meaning_of(struct context *ctx, const char *text)
{
	/* A bare mention of the bot asks what it can do. */
	if (!*text)
		return meaning_from(ctx, "help", EXACT);
	text = as_answer_to_vote(ctx, text);
	struct meaning m = ctx->pressed ? meaning_from(ctx, text, EXACT)
	                                : past_wanting(ctx, text, read_words(ctx, text, false));

	if (fits(ctx, &m) && !yields_to_trade_talk(&m))
		return m;
	struct meaning answer = meaning_from(ctx, answer_to_prompt(ctx, text), EXACT);

	if (!answer.command && !m.command && !is_question(ctx, text))
		answer = read_choice(ctx, text);
	if (answer.command)
		return answer;
	if (!m.command || yields_to_trade_talk(&m))
		answer = meaning_from(ctx, command_for_trade_talk(ctx, text, true), LOOSE);
	if (answer.command)
		return answer;
	return m.command ? m : read_sentence(ctx, text);
}
