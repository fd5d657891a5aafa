/* What an adapter may tell or ask the daemon, apart from the lines that it hears. */
#include "base/log.h"
#include "daemon/commands/complete.h"
#include "daemon/loop/platform.h"
#include "daemon/play/absence.h"
#include "daemon/table/computer.h"
#include "storage/channels.h"
#include "storage/games.h"
#include "storage/platforms.h"

static struct platform *platform_of(struct chat_sink *sink)
{
	return (struct platform *)sink;
}

static int64_t open_game(const struct platform *p, const char *channel)
{
	return store_find_game(p->venue.store, p->ops->name, channel, STANDING_OPEN);
}

void close_sitting(struct platform *p, struct sitting *s)
{
	sitting_end(s);
	if (s->table && computer_is_due(s->table))
		think_after_commit(p, s);
	sitting_free(s);
	host_wake(p->host);
}

void visit_table(struct platform *p, int64_t game, void (*visit)(struct sitting *))
{
	struct sitting *s = sitting_new(&p->venue, NULL, NULL);

	if (sitting_take_table(s, game))
		visit(s);
	close_sitting(p, s);
}

static int complete(struct chat_sink *sink, const struct line *line, struct completion *out,
                    int most)
{
	struct sitting *s = sitting_new(&platform_of(sink)->venue, line, NULL);
	int count = complete_command(s, out, most);

	sitting_free(s);
	host_wake(platform_of(sink)->host);
	return count;
}

/* Says a sentence outside any command, with the prefix that works there. */
static void post_sentence(struct platform *p, const struct address *to, const char *key,
                          const struct blank blanks[])
{
	struct sitting *s = sitting_new(&p->venue, NULL, NULL);

	if (!to->private) {
		sitting_enter_channel(s, to->name);
		sitting_take_table(s, open_game(p, to->name));
	}
	voice_say(&s->voice, to->private ? user_letter(s, to->name, NULL)->post : s->public, key,
	          blanks);
	close_sitting(p, s);
}

static void tell(struct chat_sink *sink, const char *channel, const char *user, const char *key,
                 const char *detail)
{
	struct platform *p = platform_of(sink);

	post_sentence(p, &(struct address){ p->ops->name, !channel, channel ? channel : user },
	              KEY_AND_BLANKS(key, QUOTED("detail", detail ? detail : "")));
}

static char *say_plainly(struct chat_sink *sink, const char *key, const char *detail)
{
	return words(key, QUOTED("detail", detail ? detail : ""));
}

static void put_to_sleep(struct sitting *s)
{
	s->table->asleep = s->table->phase == PHASE_PLAYING;
}

void tell_unreachable(void *platform, const struct address *to, const struct letter *letter)
{
	struct platform *p = platform;
	g_autofree char *key = g_strconcat("undeliverable.", p->ops->name, NULL);

	if (!to->private)
		visit_table(p, open_game(p, to->name), put_to_sleep);
	else if (letter->table_channel && letter->addressee)
		post_sentence(p, &(struct address){ p->ops->name, false, letter->table_channel },
		              KEY_AND_BLANKS(catalogue_find(key) ? key : "undeliverable",
		                             MENTION("player", to->name, letter->addressee)));
}

static void remember(struct chat_sink *sink, const char *key, const char *value)
{
	struct platform *p = platform_of(sink);

	store_begin(p->venue.store, DURABLE);
	g_hash_table_insert(p->unsaved_notes, g_strdup(key), g_strdup(value));
	host_wake(p->host);
}

static char *recall(struct chat_sink *sink, const char *key)
{
	struct platform *p = platform_of(sink);
	void *value;

	if (g_hash_table_lookup_extended(p->unsaved_notes, key, NULL, &value))
		return g_strdup(value);
	return store_note(p->venue.store, p->ops->name, key);
}

static char **busy_channels(struct chat_sink *sink)
{
	return store_busy_channels(platform_of(sink)->venue.store, platform_of(sink)->ops->name);
}

static void online(struct chat_sink *sink, bool is_online)
{
	struct platform *p = platform_of(sink);

	if (p->online == is_online)
		return;
	if (is_online)
		discount_downtime(p);
	else
		note_alive(p, true);
	p->online = is_online;
	host_wake(p->host);
	if (p->setup->on_online)
		p->setup->on_online(p->setup->arg, p->ops->name, is_online);
}

static void reachable(struct chat_sink *sink, const char *channel, bool is_reachable)
{
	struct platform *p = platform_of(sink);
	struct address to = { p->ops->name, false, channel };
	int64_t game = open_game(p, channel);

	if (is_reachable) {
		if (outbox_resume(p->venue.outbox, &to))
			visit_table(p, game, wake_table);
	} else if (game && outbox_pause(p->venue.outbox, &to)) {
		log_warning("%s: cannot post to %s any more, so its table waits", p->ops->name,
		            channel);
		visit_table(p, game, put_to_sleep);
	}
}

static void departed(struct chat_sink *sink, const char *channel, const char *user)
{
	struct platform *p = platform_of(sink);
	struct sitting *s = sitting_new(&p->venue, NULL, NULL);
	int seat = sitting_take_table(s, open_game(p, channel))
	                   ? roster_find(&s->table->roster, user)
	                   : NO_SEAT;

	if (seat != NO_SEAT && seat_is_person(&s->table->roster.seats[seat])) {
		announce(s, "leave.departed", SEAT(s, "player", seat));
		vacate_seat(s, seat, AWAY);
	}
	close_sitting(p, s);
}

static void take_up_in_new_channel(struct sitting *s)
{
	announce(s, "table.moved");
	s->table->thread[0] = '\0';
	s->table->board_changed = s->ask_again = true;
	wake_table(s);
}

static void moved(struct chat_sink *sink, const char *from, const char *to)
{
	struct platform *p = platform_of(sink);

	if (open_game(p, to)) {
		log_warning("%s: %s has a game of its own, so that of %s stays where it is",
		            p->ops->name, to, from);
		return;
	}
	store_move_channel(p->venue.store, p->ops->name, from, to);
	visit_table(p, open_game(p, to), take_up_in_new_channel);
}

static void finished(struct chat_sink *sink, const char *why)
{
	struct platform *p = platform_of(sink);

	if (why)
		online(sink, false);
	if (p->setup->on_finished)
		p->setup->on_finished(p->setup->arg, p->ops->name, why);
}

const struct chat_sink sink_functions = {
	.hear = hear_line,
	.complete = complete,
	.tell = tell,
	.phrase = say_plainly,
	.remember = remember,
	.recall = recall,
	.busy_channels = busy_channels,
	.online = online,
	.reachable = reachable,
	.departed = departed,
	.moved = moved,
	.finished = finished,
};
