#include "adapters/discord/intake.h"

#include "adapters/discord/backlog.h"
#include "adapters/discord/permissions.h"
#include "adapters/discord/positions.h"
#include "adapters/discord/reach.h"
#include "adapters/discord/rollcall.h"
#include "adapters/discord/wakeup.h"

enum {
	REAL_GAP_MS = 3000, /* anything shorter feels like lag, and makes no line late */
	GUILDS_WITHIN_MS = 3000, /* of each other; the rest are in an outage */
	MAX_HELD = 100000,
};

struct intake {
	struct bot *bot;
	bool online, connected;
	GPtrArray *held;
	int promises;
	uint64_t away_since;
	bool session_lost, guild_missed; /* reasons for a backlog that is yet to be fetched */
	struct backlog *backlog;
	struct wakeup *guilds_overdue;
	GHashTable *advised; /* channels that have been told how to type without the intent */
};

/* A line, with the strings that it points to. */
struct spelled_line {
	struct line line;
	struct id_text id, channel, parent, user;
};

static void spell(struct spelled_line *out, const struct bot *bot, const struct remark *remark)
{
	const struct guild_channel *channel = guilds_channel(bot->guilds, remark->channel);
	const struct guild *guild = guilds_find(bot->guilds, remark->guild);
	const char *after_mention =
		remark_after_mention(remark->text, bot->user, guild ? guild->managed_role : 0);

	out->id = id_text(remark->id);
	out->channel = id_text(remark->channel);
	out->parent = id_text(channel ? channel->parent : 0);
	out->user = id_text(remark->user);
	out->line = (struct line){
		.id = out->id.digits,
		.channel = remark->guild ? out->channel.digits : NULL,
		.channel_name = channel ? channel->name : NULL,
		.parent = channel && channel->parent ? out->parent.digits : NULL,
		.user = out->user.digits,
		.name = remark->name,
		.text = after_mention ? after_mention : remark->text,
		.sent_at = id_time(remark->id),
		.addressed = after_mention || !remark->guild || remark->kind != REMARK_MESSAGE,
		.moderator = permissions_moderate(bot->guilds, remark, bot->setup.moderator_roles),
		.discreet = remark->kind != REMARK_MESSAGE,
	};
}

/* The bot's posts say what to type, which would go unheard. */
static void advise_once(struct intake *intake, snowflake channel)
{
	struct chat_sink *sink = intake->bot->sink;

	if (g_hash_table_add(intake->advised, g_memdup2(&channel, sizeof channel)))
		sink->tell(sink, id_text(channel).digits, NULL, "discord.no-typing", "");
}

static void hear(struct intake *intake, const struct remark *remark, bool late)
{
	struct bot *bot = intake->bot;
	struct spelled_line spelled;

	spell(&spelled, bot, remark);
	spelled.line.late = late;
	if (!bot->sink->hear(bot->sink, &spelled.line)) {
		positions_after_talk(bot->positions, remark->channel, remark->id);
		return;
	}
	positions_after_command(bot->positions, remark->channel, remark->id);
	if (!remark->guild) {
		positions_use_private(bot->positions, remark->channel, remark->id);
		return;
	}
	reach_watch(bot->reach, remark->channel);
	if (!late)
		rollcall_saw(bot->rollcall, remark->channel, remark->user);
	if (bot->lacks_content)
		advise_once(intake, remark->channel);
}

int intake_complete(struct intake *intake, const struct remark *remark, struct completion *out,
                    int most)
{
	struct chat_sink *sink = intake->bot->sink;
	struct spelled_line spelled;

	spell(&spelled, intake->bot, remark);
	return sink->complete(sink, &spelled.line, out, most);
}

static int by_id(gconstpointer a, gconstpointer b)
{
	const struct remark *first = *(struct remark *const *)a,
			    *second = *(struct remark *const *)b;

	return (first->id > second->id) - (first->id < second->id);
}

static void go_online(struct intake *intake)
{
	bool late = !intake->away_since ||
	            uv_now(intake->bot->loop) - intake->away_since >= REAL_GAP_MS;
	snowflake previous = 0;

	g_ptr_array_sort(intake->held, by_id);
	for (guint i = 0; i < intake->held->len; i++) {
		const struct remark *remark = intake->held->pdata[i];

		if (remark->id != previous) /* it may have come both live and in the backlog */
			hear(intake, remark, late);
		previous = remark->id;
	}
	g_ptr_array_set_size(intake->held, 0);
	intake->online = true;
	intake->bot->sink->online(intake->bot->sink, true);
}

/* A `since` of 0 is long ago. */
static void go_offline(struct intake *intake, uint64_t since)
{
	intake->away_since = intake->online ? since : MIN(since, intake->away_since);
	if (intake->online) {
		intake->online = false;
		intake->bot->sink->online(intake->bot->sink, false);
	}
}

static void on_backlog(void *arg);

static void advance(struct intake *intake)
{
	if (intake->online || !intake->connected || intake->backlog)
		return;
	if (guilds_awaited(intake->bot->guilds)) {
		wakeup_in(intake->guilds_overdue, GUILDS_WITHIN_MS);
		return;
	}
	wakeup_cancel(intake->guilds_overdue);
	if (intake->session_lost || intake->guild_missed) {
		intake->backlog = backlog_fetch(intake->bot, intake->session_lost, intake->held,
		                                on_backlog, intake);
		intake->session_lost = intake->guild_missed = false;
	} else if (intake->promises == 0) {
		go_online(intake);
	}
}

static void on_backlog(void *arg)
{
	struct intake *intake = arg;

	g_clear_pointer(&intake->backlog, backlog_free);
	advance(intake);
}

static void on_guilds_overdue(void *arg)
{
	struct intake *intake = arg;

	guilds_stop_awaiting(intake->bot->guilds);
	advance(intake);
}

bool intake_is_online(const struct intake *intake)
{
	return intake->online;
}

/* With no room to hold `remark`, it is left for the backlog to find. */
static void fetch_again_later(struct intake *intake, const struct remark *remark)
{
	struct guild *guild = guilds_find(intake->bot->guilds, remark->guild);

	if (guild)
		guild->missed = true;
	intake->session_lost = true;
}

void intake_take(struct intake *intake, struct remark *remark)
{
	if (!intake->online && intake->held->len < MAX_HELD) {
		g_ptr_array_add(intake->held, remark);
		return;
	}
	if (intake->online)
		hear(intake, remark, false);
	else
		fetch_again_later(intake, remark);
	remark_free(remark);
}

void intake_promise(struct intake *intake)
{
	intake->promises++;
}

void intake_keep_promise(struct intake *intake, struct remark *remark)
{
	intake->promises--;
	if (remark)
		intake_take(intake, remark);
	advance(intake);
}

void intake_connected(struct intake *intake)
{
	intake->connected = true;
	advance(intake);
}

void intake_disconnected(struct intake *intake, uint64_t heard_at)
{
	intake->connected = false;
	wakeup_cancel(intake->guilds_overdue);
	go_offline(intake, heard_at);
}

void intake_new_session(struct intake *intake)
{
	intake->session_lost = true;
	go_offline(intake, 0);
}

void intake_guild_returned(struct intake *intake)
{
	intake->guild_missed = true;
	go_offline(intake, 0);
	advance(intake);
}

struct intake *intake_new(struct bot *bot)
{
	struct intake *intake = g_new0(struct intake, 1);

	intake->bot = bot;
	intake->held = g_ptr_array_new_with_free_func((GDestroyNotify)remark_free);
	intake->guilds_overdue = wakeup_new(bot->loop, on_guilds_overdue, intake);
	intake->advised = id_table_new(g_free);
	return intake;
}

void intake_free(struct intake *intake)
{
	backlog_free(intake->backlog);
	g_ptr_array_unref(intake->held);
	wakeup_free(intake->guilds_overdue);
	g_hash_table_unref(intake->advised);
	g_free(intake);
}
