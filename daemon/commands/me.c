/* `!me` and `!games`: what concerns one person, at whatever table. */
#include "daemon/commands/me.h"

#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/play/tables.h"
#include "daemon/text/word_lists.h"

static const char *key_for(const struct narrator *n, const struct preference *p, const char *part)
{
	return key_of(n, key_of(n, "me", p->name), part);
}

const char *preference_word(const struct narrator *n, const struct preference *p)
{
	const char *names = narrator_find(n, key_for(n, p, "names"));

	return arena_own(n, g_strndup(names, strcspn(names, ",")));
}

const char *value_word(const struct narrator *n, const char *value)
{
	const char *names = narrator_find(n, key_of(n, "names", value));

	return names ? arena_own(n, g_strndup(names, strcspn(names, " "))) : value;
}

static void tell_preference(struct context *ctx, const struct preference *p)
{
	const char *value = preference_of(ctx, ctx->line->user, p->name);

	if (p->show && !g_strv_contains(p->values, value))
		value = p->show(ctx, value) ? p->show(ctx, value) : p->values[0];
	reply(ctx, key_for(&ctx->narrator, p, g_strv_contains(p->values, value) ? value : "text"),
	      SENDER(ctx, "player"), QUOTED("value", value));
}

static const struct preference *read_preference(struct context *ctx, const char **text)
{
	const struct narrator *n = &ctx->narrator;
	struct list *all = list_new(n);

	for (const struct preference *p = preferences; p->name; p++) {
		if (skip_any_phrase(text, narrator_find(n, key_for(n, p, "names"))))
			return p;
		list_add(all, "me.preference", TEXT("name", preference_word(n, p)));
	}
	refuse(ctx, "me.unknown", PHRASE("preferences", list_or(all)));
	return NULL;
}

static const char *read_value(struct context *ctx, const struct preference *p, const char *text)
{
	const struct narrator *n = &ctx->narrator;
	const char *rest = text;
	unsigned matches = match_names(n->rules, token_next_solid(&rest).text, p->values,
	                               g_strv_length((char **)p->values));
	struct list *commands = list_new(n);

	if (__builtin_popcount(matches) == 1 && text_is_blank(rest))
		return p->values[g_bit_nth_lsf(matches, -1)];
	if (p->read)
		return p->read(ctx, text + strspn(text, " ="));
	for (const char *const *value = p->values; *value; value++)
		list_add(commands, "me.setting", TEXT("name", preference_word(n, p)),
		         TEXT("value", value_word(n, *value)));
	refuse(ctx, "me.bad_value", PHRASE("commands", list_or(commands)));
	return NULL;
}

static bool run_me(struct context *ctx, const char *args)
{
	if (text_is_blank(args)) {
		for (const struct preference *p = preferences; p->name; p++)
			tell_preference(ctx, p);
		return true;
	}
	const struct preference *p = read_preference(ctx, &args);

	if (!p)
		return false;
	if (!text_is_blank(args)) {
		const char *value = read_value(ctx, p, args);

		if (!value)
			return false;
		set_preference(ctx, ctx->line->user, p->name, value);
	}
	tell_preference(ctx, p);
	return true;
}

const struct command command_me = {
	.name = "me",
	.group = GROUP_TABLE,
	.run = run_me,
};

static const char *state_key(const struct table_summary *t)
{
	if (t->unreachable)
		return "games.unreachable";
	if (t->phase == PHASE_LOBBY)
		return "games.lobby";
	if (t->paused)
		return "games.paused";
	return t->waits_for_sender ? "games.waiting" : "games.running";
}

/* Where else someone plays is not the channel's business, so the answer is private. */
static bool run_games(struct context *ctx, const char *args)
{
	const struct narrator *n = &ctx->narrator;
	struct post *post = user_item(ctx, ctx->line->user, sender_name(ctx))->post;
	g_autoptr(GArray) tables = tables_of_sender(ctx);

	if (tables->len == 0)
		say_line(n, post, "private.no_table");
	for (guint i = 0; i < tables->len; i++) {
		const struct table_summary *t = &g_array_index(tables, struct table_summary, i);

		say_line(n, post, state_key(t), NUMBER("number", t->id),
		         TEXT("game", noun(n, "game", t->rules->name)),
		         QUOTED("channel", stranger_name(n, t->channel_name)));
	}
	if (tables->len > 1)
		say_line(n, post, "games.how",
		         NUMBER("number", g_array_index(tables, struct table_summary, 0).id));
	return true;
}

const struct command command_games = {
	.name = "games",
	.group = GROUP_TABLE,
	.run = run_games,
};
