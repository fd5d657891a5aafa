#include "daemon/narration/events.h"

#include "daemon/narration/facts.h"

static void tell_nothing(const struct voice *v, struct post *post, const struct event *e)
{
}

/* An award that gives a power, rather than points, is followed by what it is good for. */
static void tell_award(const struct voice *v, struct post *post, const struct event *e)
{
	const char *award = v->rules->awards[e->facts.award].name;
	const char *measure = key_of(v, "measure", award), *power = key_of(v, "power", award);

	say_facts(v, post, &e->facts,
	          e->facts.other == NO_SEAT ? "event.award_taken" : "event.award_taken_from",
	          PHRASE("measure", phrase(v, voice_find(v, measure) ? measure : "measure.bare",
	                                   NUMBER("count", e->facts.count))));
	if (voice_find(v, power))
		say(v, post, power);
}

static const struct telling shared_tellings[] = {
	{ .type = &event_turn_began, .tell = tell_nothing }, /* the prompt says it */
	{ .type = &event_turn_ended, .tell = tell_nothing },
	{ .type = &event_must_discard, .tell = tell_nothing },
	{ .type = &event_won, .tell = tell_nothing }, /* the summary says it */
	{ .type = &event_award_taken, .tell = tell_award },
	{ .type = &event_built, .changes_board = true },
	{ .type = &event_robber_moved, .changes_board = true },
	{ 0 },
};

static const struct telling *find_in(const struct telling *list, const struct event_type *type)
{
	for (; list && list->type; list++) {
		if (list->type == type)
			return list;
	}
	return NULL;
}

static const struct telling *telling_of(const struct voice *v, const struct event *e)
{
	const struct telling *own = find_in(v->edition->tellings, e->type);

	return own ? own : find_in(shared_tellings, e->type);
}

bool event_changes_board(const struct voice *v, const struct event *event)
{
	const struct telling *telling = telling_of(v, event);

	return telling && telling->changes_board;
}

static void tell_one(const struct voice *v, struct post *post, const struct event *e)
{
	const struct telling *telling = telling_of(v, e);

	if (telling && telling->tell)
		telling->tell(v, post, e);
	else
		say_facts(v, post, &e->facts, key_of(v, "event", e->type->name));
}

/* Returns false if `e` is no deed. */
static bool tell_deed(const struct voice *v, struct post *post, struct deeds *deeds,
                      const struct event *e)
{
	const struct telling *telling = telling_of(v, e);
	const char *key = key_of(v, "deed", e->type->name);

	if (!voice_find(v, key))
		return false;
	struct post *deed = scratch_post(v);

	if (telling && telling->word_deed)
		telling->word_deed(v, deed, e);
	else
		say_facts(v, deed, &e->facts, key);
	say_deed(v, post, deeds, e->facts.seat, deed);
	if (telling && telling->tell)
		telling->tell(v, post, e);
	return true;
}

static bool is_idle_roll(const struct events *events)
{
	const struct event *first = &events->items[0];

	return events->count == 1 && first->type == &event_rolled && first->facts.count != 7;
}

/* Events of a type with an "events.NAME" sentence are told together: "2 ore from bo · 1 from cy" */
void tell_events(const struct voice *v, struct post *post, struct deeds *deeds,
                 const struct events *events)
{
	struct list *run = list_new(v);

	for (int i = 0; i < events->count; i++) {
		struct event e = event_for(&events->items[i], NO_SEAT);
		const char *together = key_of(v, "events", e.type->name);

		if (tell_deed(v, post, deeds, &e))
			continue;
		if (!voice_find(v, together)) {
			tell_one(v, post, &e);
			continue;
		}
		struct post *item = scratch_post(v);

		tell_one(v, item, &e);
		list_add_post(run, item);
		if (i + 1 == events->count || events->items[i + 1].type != e.type) {
			say_facts(v, post, &e.facts, together, PHRASE("each", list_dots(run)));
			run = list_new(v);
		}
	}
	if (is_idle_roll(events))
		say(v, post, "production.none");
}

void tell_secret(const struct voice *v, struct post *post, const struct event *event)
{
	struct event e = event_for(event, v->view->seat);
	const char *key = key_of(v, "secret", e.type->name);

	if (v->view->known.options.hands == HANDS_OPEN)
		key = key_of(v, key, "open");
	else if (v->view->seat != e.facts.seat)
		key = key_of(v, key, "other");
	say_facts(v, post, &e.facts, key);
}
