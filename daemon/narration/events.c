#include "daemon/narration/events.h"

#include "daemon/narration/facts.h"
#include "daemon/narration/sea.h"
#include "engine/rules/sea.h"

static void tell_nothing(const struct narrator *n, struct post *post, const struct event *e)
{
}

/* An award that gives a power, rather than points, is followed by what it is good for. */
static void tell_award(const struct narrator *n, struct post *post, const struct event *e)
{
	const char *award = n->rules->awards[e->facts.award].name;
	const char *measure = key_of(n, "measure", award), *power = key_of(n, "power", award);

	say_facts(n, post, &e->facts,
	          e->facts.other == NO_SEAT ? "event.award_taken" : "event.award_taken_from",
	          PHRASE("measure", phrase(n, narrator_find(n, measure) ? measure : "measure.bare",
	                                   NUMBER("count", e->facts.count))));
	if (narrator_find(n, power))
		say(n, post, power);
}

static const struct event_wording shared_event_wordings[] = {
	{ .type = &event_turn_began, .tell = tell_nothing }, /* the prompt says it */
	{ .type = &event_turn_ended, .tell = tell_nothing },
	{ .type = &event_must_discard, .tell = tell_nothing },
	{ .type = &event_won, .tell = tell_nothing }, /* the summary says it */
	{ .type = &event_award_taken, .tell = tell_award },
	{ .type = &event_built, .changes_board = true },
	{ .type = &event_robber_moved, .changes_board = true },
	{ .type = &event_pirate_moved, .changes_board = true },
	{ .type = &event_ship_moved, .changes_board = true, .word_action = word_ship_moved },
	{ .type = &event_fog_lifted, .changes_board = true },
	{ 0 },
};

static const struct event_wording *find_in(const struct event_wording *list,
                                           const struct event_type *type)
{
	for (; list && list->type; list++) {
		if (list->type == type)
			return list;
	}
	return NULL;
}

static const struct event_wording *event_wording_of(const struct narrator *n, const struct event *e)
{
	const struct event_wording *own = find_in(n->ui->events, e->type);

	return own ? own : find_in(shared_event_wordings, e->type);
}

bool event_changes_board(const struct narrator *n, const struct event *event)
{
	const struct event_wording *event_wording = event_wording_of(n, event);

	return event_wording && event_wording->changes_board;
}

static void tell_one(const struct narrator *n, struct post *post, const struct event *e)
{
	const struct event_wording *event_wording = event_wording_of(n, e);

	if (event_wording && event_wording->tell)
		event_wording->tell(n, post, e);
	else
		say_facts(n, post, &e->facts, key_of(n, "event", e->type->name));
}

/* Returns false if `e` is no action. */
static bool tell_action(const struct narrator *n, struct post *post, struct actions *actions,
                        const struct event *e)
{
	const struct event_wording *event_wording = event_wording_of(n, e);
	const char *key = key_of(n, "action", e->type->name);

	if (!narrator_find(n, key))
		return false;
	struct post *action = arena_post(n);

	if (event_wording && event_wording->word_action)
		event_wording->word_action(n, action, e);
	else
		say_facts(n, action, &e->facts, key);
	say_action(n, post, actions, e->facts.seat, action);
	if (event_wording && event_wording->tell)
		event_wording->tell(n, post, e);
	return true;
}

static bool is_idle_roll(const struct events *events)
{
	const struct event *first = &events->items[0];

	return events->count == 1 && first->type == &event_rolled && first->facts.count != 7;
}

/* Events of a type with an "events.NAME" sentence are told together: "2 ore from bo · 1 from cy" */
void tell_events(const struct narrator *n, struct post *post, struct actions *actions,
                 const struct events *events)
{
	struct list *run = list_new(n);

	for (int i = 0; i < events->count; i++) {
		struct event e = event_for(&events->items[i], NO_SEAT);
		const char *together = key_of(n, "events", e.type->name);

		if (tell_action(n, post, actions, &e))
			continue;
		if (!narrator_find(n, together)) {
			tell_one(n, post, &e);
			continue;
		}
		struct post *item = arena_post(n);

		tell_one(n, item, &e);
		list_add_post(run, item);
		if (i + 1 == events->count || events->items[i + 1].type != e.type) {
			say_facts(n, post, &e.facts, together, PHRASE("each", list_dots(run)));
			run = list_new(n);
		}
	}
	if (is_idle_roll(events))
		say(n, post, "production.none");
}

void tell_secret(const struct narrator *n, struct post *post, const struct event *event)
{
	struct event e = event_for(event, n->view->seat);
	const char *key = key_of(n, "secret", e.type->name);

	if (n->view->known.options.hands == HANDS_OPEN)
		key = key_of(n, key, "open");
	else if (n->view->seat != e.facts.seat)
		key = key_of(n, key, "other");
	say_facts(n, post, &e.facts, key);
}
