/* adapters/console/plain.c: people at one keyboard. It passes to whoever the table calls on. */
#include <string.h>

#include "adapters/console/paint.h"

enum { LONGEST_NAME = 32 };

struct plain_mode {
	struct console_mode mode;
	struct screen screen;
	char *speaker;
	char *channel; /* in which they speak */
	char *shown_channel; /* of the last post */
	GHashTable *names; /* as they were first typed, by user */
};

static void set_prompt(struct plain_mode *plain)
{
	const char *name = g_hash_table_lookup(plain->names, plain->speaker);

	g_free(plain->mode.prompt);
	plain->mode.prompt = g_str_equal(plain->channel, PLAIN_CHANNEL)
	                             ? g_strdup_printf("%s> ", name)
	                             : g_strdup_printf("%s #%s> ", name, plain->channel);
}

static void set_speaker(struct plain_mode *plain, const char *name)
{
	char *user = g_utf8_casefold(name, -1);

	if (!g_hash_table_contains(plain->names, user))
		g_hash_table_insert(plain->names, g_strdup(user), g_strdup(name));
	g_free(plain->speaker);
	plain->speaker = user;
	set_prompt(plain);
}

static bool is_name(const char *text)
{
	if (!g_unichar_isalnum(g_utf8_get_char(text)) || g_utf8_strlen(text, -1) > LONGEST_NAME)
		return false;
	for (; *text; text = g_utf8_next_char(text)) {
		gunichar c = g_utf8_get_char(text);

		if (!g_unichar_isalnum(c) && !g_unichar_ismark(c) &&
		    !(c < 128 && strchr("-_.'", c)))
			return false;
	}
	return true;
}

/* "bo: !roll" makes bo the speaker. Returns what is left of `text`. */
static const char *take_speaker(struct plain_mode *plain, const char *text)
{
	const char *colon = strchr(text, ':');
	g_autofree char *name = colon ? g_strstrip(g_strndup(text, colon - text)) : NULL;

	if (!name || !is_name(name))
		return text;
	set_speaker(plain, name);
	return colon + 1;
}

/* "#console-r1-t2" goes to a channel that was opened from the first, and "#console" back. */
static const char *take_channel(struct plain_mode *plain, const char *text)
{
	if (!g_str_has_prefix(text, "#" PLAIN_CHANNEL))
		return text;
	size_t length = strcspn(++text, " ");

	g_free(plain->channel);
	plain->channel = g_strndup(text, length);
	set_prompt(plain);
	return text + length;
}

static bool take(struct console_mode *mode, const char *typed)
{
	struct plain_mode *plain = (struct plain_mode *)mode;
	g_autofree char *text =
		g_strstrip(g_strdup(take_speaker(plain, take_channel(plain, typed))));
	struct line line = {
		.channel = plain->channel,
		.channel_name = plain->channel,
		.user = plain->speaker,
		.name = g_hash_table_lookup(plain->names, plain->speaker),
		.text = text,
		.addressed = true,
		.moderator = true,
	};

	if (*text)
		mode->sink->hear(mode->sink, &line);
	return *text;
}

static void print(struct plain_mode *plain, const struct post *post, const char *margin)
{
	g_autofree char *painted = paint_post(post, margin, &plain->screen);

	fputs(painted, plain->mode.out);
}

static void print_phrase(struct plain_mode *plain, const char *key, const char *detail,
                         const char *margin)
{
	g_autofree char *text = plain->mode.sink->phrase(plain->mode.sink, key, detail);
	struct post *post = post_new();

	post_add(post, SPAN_TEXT, text);
	print(plain, post, margin);
	post_free(post);
}

static void refuse(struct console_mode *mode, const char *why)
{
	print_phrase((struct plain_mode *)mode, "console.unreadable", why, "");
}

/* Where the last line calls on several players, the speaker keeps the keyboard if among them. */
static void follow_mentions(struct plain_mode *plain, const struct post *post)
{
	const struct span *called = NULL;

	for (int i = (int)post->spans->len - 1; i >= 0; i--) {
		const struct span *span = post_span(post, i);

		if (called && strchr(span->text, '\n'))
			break;
		if (span->style != SPAN_MENTION)
			continue;
		if (strcmp(span->user, plain->speaker) == 0)
			return;
		called = span;
	}
	if (called && is_name(called->user))
		set_speaker(plain, called->user);
}

static void show(struct console_mode *mode, const struct envelope *to, const struct post *post,
                 char **paths)
{
	struct plain_mode *plain = (struct plain_mode *)mode;
	const char *margin = to->user ? "  │ " : "";

	if (to->user) {
		const char *name = g_hash_table_lookup(plain->names, to->user);

		print_phrase(plain, "console.private", name ? name : to->user, "  ┌ ");
	}
	if (to->channel && !g_str_equal(to->channel, plain->shown_channel)) {
		g_free(plain->shown_channel);
		plain->shown_channel = g_strdup(to->channel);
		print_phrase(plain, "console.in_channel", to->channel, "── ");
	}
	print(plain, post, margin);
	for (; *paths; paths++)
		print_phrase(plain, "console.saved", *paths, margin);
	if (g_strcmp0(to->channel, plain->channel) == 0)
		follow_mentions(plain, post);
}

static void end_answer(struct console_mode *mode)
{
	fputc('\n', mode->out);
}

static void plain_mode_free(struct console_mode *mode)
{
	struct plain_mode *plain = (struct plain_mode *)mode;

	g_hash_table_unref(plain->names);
	g_free(plain->speaker);
	g_free(plain->channel);
	g_free(plain->shown_channel);
	g_free(mode->prompt);
	g_free(plain);
}

struct console_mode *plain_mode_new(FILE *out, struct chat_sink *sink, struct screen screen,
                                    const char *user)
{
	struct plain_mode *plain = g_new0(struct plain_mode, 1);
	g_autofree char *nameless = sink->phrase(sink, "console.nameless", NULL);
	bool usable = user && g_utf8_validate(user, -1, NULL) && is_name(user);

	plain->mode =
		(struct console_mode){ take, refuse, show, end_answer, plain_mode_free, out, sink };
	plain->screen = screen;
	plain->channel = g_strdup(PLAIN_CHANNEL);
	plain->shown_channel = g_strdup(PLAIN_CHANNEL);
	plain->names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	set_speaker(plain, usable ? user : nameless);
	print_phrase(plain, "console.welcome", NULL, "");
	end_answer(&plain->mode);
	return &plain->mode;
}
