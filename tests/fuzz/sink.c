/* tests/fuzz/sink.c: stands in for the daemon, and holds an adapter to its promises. */
#include "tests/fuzz/fuzz.h"

static void expect_text(const char *text)
{
	g_assert_true(!text || g_utf8_validate(text, -1, NULL));
}

static bool hear(struct chat_sink *sink, const struct line *line)
{
	g_assert_true(line->user && line->text);
	expect_text(line->id);
	expect_text(line->channel);
	expect_text(line->channel_name);
	expect_text(line->thread);
	expect_text(line->user);
	expect_text(line->name);
	expect_text(line->text);
	return true;
}

static int complete(struct chat_sink *sink, const struct line *line, struct completion *out,
                    int most)
{
	hear(sink, line);
	return 0;
}

static void tell(struct chat_sink *sink, const char *channel, const char *user, const char *key,
                 const char *detail)
{
	g_assert_true(channel || user);
	expect_text(detail);
}

static char *phrase(struct chat_sink *sink, const char *key, const char *detail)
{
	return g_strconcat(key, detail, NULL);
}

static void take_pair(struct chat_sink *sink, const char *first, const char *second)
{
	g_assert_nonnull(first);
	expect_text(first);
	expect_text(second);
}

static char *recall(struct chat_sink *sink, const char *key)
{
	return NULL;
}

static char **busy_channels(struct chat_sink *sink)
{
	return g_strsplit("!den:x 20", " ", -1);
}

static void online(struct chat_sink *sink, bool is_online)
{
}

static void reachable(struct chat_sink *sink, const char *channel, bool is_reachable)
{
	take_pair(sink, channel, NULL);
}

static void finished(struct chat_sink *sink, const char *why)
{
	expect_text(why);
}

struct chat_sink *fuzz_sink(void)
{
	static const struct command_info commands[] = { { "roll", "Roll.", "" }, { NULL } };
	static struct chat_sink sink = {
		.hear = hear,
		.complete = complete,
		.commands = commands,
		.tell = tell,
		.phrase = phrase,
		.remember = take_pair,
		.recall = recall,
		.busy_channels = busy_channels,
		.online = online,
		.reachable = reachable,
		.departed = take_pair,
		.arrived = take_pair,
		.moved = take_pair,
		.finished = finished,
	};

	return &sink;
}
