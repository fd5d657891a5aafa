/* The way of one line into the open transaction, so that it takes effect exactly once. */
#include <string.h>

#include "base/log.h"
#include "daemon/commands/dispatch.h"
#include "daemon/loop/platform.h"
#include "daemon/table/computer.h"
#include "storage/platforms.h"

/* Kept until the commit: what is needed to tell the sender if it fails. */
struct receipt {
	struct errand *errand;
	char *id;
	struct address to; /* owns its name, which is NULL if the line was not for the bot */
	struct letter *apology;
};

static bool id_is_usable(const char *id)
{
	return !id || (*id && strlen(id) < ID_BYTES);
}

static bool ids_are_usable(const struct line *line)
{
	return line->user && id_is_usable(line->user) && id_is_usable(line->id) &&
	       id_is_usable(line->channel) && id_is_usable(line->thread);
}

static struct address reply_address(const struct platform *p, const struct line *line)
{
	bool private = !line->channel || line->discreet;

	return (struct address){ p->ops->name, private, private ? line->user : line->channel };
}

static struct letter *notice(const struct sitting *s, const char *key)
{
	struct letter *letter = letter_new();

	letter->cause = g_strdup(s->line->id);
	letter->thread = g_strdup(s->line->thread);
	say(&s->voice, letter->post, key, SENDER(s, "player"));
	return letter;
}

static bool was_heard(const struct platform *p, const char *id)
{
	return id && (g_hash_table_contains(p->unsaved_ids, id) ||
	              store_was_heard(p->venue.store, p->ops->name, id));
}

static void forgive_table(struct platform *p, const struct table *t)
{
	for (int seat = 0; seat < t->roster.count; seat++)
		flood_forgive(p->flood, t->roster.seats[seat].user);
}

/* Of someone who floods, only real moves are taken. Their other commands get one warning in all. */
static void run_guarded(struct platform *p, struct sitting *s, const struct request *request)
{
	const struct line *line = s->line;
	enum flood_verdict flood = p->ops->trusted || line->late
	                                   ? FLOOD_NONE
	                                   : flood_count(p->flood, line->user, s->now);
	bool is_move = request->first && request->first->move;

	s->mute_refusal = flood != FLOOD_NONE;
	if (flood == FLOOD_NONE || is_move)
		run_request(s, request);
	if (table_has_game(s->table) && s->table->stamp != s->stamp)
		forgive_table(p, s->table);
	else if (flood == FLOOD_BEGINS)
		reply(s, "trouble.flood", SENDER(s, "player"));
}

static void take_request(struct platform *p, struct sitting *s, const struct request *request,
                         struct receipt *receipt)
{
	const struct line *line = s->line;
	struct address to = reply_address(p, line);

	receipt->id = g_strdup(line->id);
	receipt->to = to;
	receipt->to.name = g_strdup(to.name);
	receipt->apology = notice(s, "trouble.not_saved");
	p->venue.counters->commands++;
	store_begin(p->venue.store, DURABLE);
	if (line->id)
		store_mark_heard(p->venue.store, p->ops->name, line->id, s->now);
	if (line->channel)
		outbox_resume(p->venue.outbox,
		              &(struct address){ p->ops->name, false, line->channel });
	if (outbox_is_full(p->venue.outbox, &to))
		outbox_add_notice(p->venue.outbox, &to, notice(s, "trouble.outbox_full"),
		                  s->errand);
	else
		run_guarded(p, s, request);
}

/* A line comes again after a crash. It is settled once what it left undone has been done. */
static void await_leftovers(struct platform *p, struct sitting *s)
{
	const struct line *line = s->line;

	outbox_await(p->venue.outbox, &(struct address){ p->ops->name, true, line->user },
	             s->errand);
	if (line->channel)
		outbox_await(p->venue.outbox,
		             &(struct address){ p->ops->name, false, line->channel }, s->errand);
	if (!s->table || computer_is_due(s->table))
		close_sitting(p, s);
	else
		sitting_free(s);
}

bool hear_line(struct chat_sink *sink, const struct line *line)
{
	struct platform *p = (struct platform *)sink;
	struct receipt *receipt = g_new0(struct receipt, 1);
	struct request request;

	receipt->errand = errand_new(&p->settled, line->id);
	g_queue_push_tail(&p->receipts, receipt);
	host_wake(p->host);
	if (!ids_are_usable(line)) {
		log_warning(
			"%s: a message is ignored: an id in it is empty or longer than %d bytes",
			p->ops->name, ID_BYTES - 1);
		return false;
	}
	struct sitting *s = sitting_new(&p->venue, line, receipt->errand);
	bool meant = read_request(s, &request);

	if (meant && was_heard(p, line->id)) {
		await_leftovers(p, s);
		return true;
	}
	if (meant && !p->online)
		discount_downtime(p);
	if (meant)
		take_request(p, s, &request, receipt);
	/* Other talk ends no sitting, unless it brought a damaged table to light. */
	if (meant || !s->table)
		close_sitting(p, s);
	else
		sitting_free(s);
	return meant;
}

void hearing_before_commit(struct platform *p)
{
	GHashTableIter iter;
	char *key, *value;

	if (!store_in_transaction(p->venue.store))
		return;
	g_hash_table_iter_init(&iter, p->unsaved_ids);
	while (g_hash_table_iter_next(&iter, (void **)&key, NULL))
		store_mark_heard(p->venue.store, p->ops->name, key, p->venue.now());
	g_hash_table_iter_init(&iter, p->unsaved_notes);
	while (g_hash_table_iter_next(&iter, (void **)&key, (void **)&value))
		store_set_note(p->venue.store, p->ops->name, key, value);
	p->saving_unsaved = true;
}

void hearing_after_commit(struct platform *p, bool committed)
{
	if (committed && p->saving_unsaved) {
		g_hash_table_remove_all(p->unsaved_ids);
		g_hash_table_remove_all(p->unsaved_notes);
	}
	p->saving_unsaved = false;
	for (struct receipt *r; (r = g_queue_pop_head(&p->receipts)); g_free(r)) {
		/* Its sender is told that it was not played, so it must not be played later. */
		if (!committed && r->id)
			g_hash_table_add(p->unsaved_ids, g_steal_pointer(&r->id));
		if (!committed && r->apology)
			outbox_add_notice(p->venue.outbox, &r->to, g_steal_pointer(&r->apology),
			                  r->errand);
		errand_drop(r->errand);
		letter_free(r->apology);
		g_free((char *)r->to.name);
		g_free(r->id);
	}
}
