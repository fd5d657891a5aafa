#include "daemon/narration/actions.h"

#include "daemon/narration/nouns.h"

void say_action(const struct narrator *n, struct post *post, struct actions *actions, int doer,
                const struct post *action)
{
	struct list *all = list_new(n);
	size_t length = post_length(post);

	if (doer != actions->doer || length != actions->end || actions->count == MOST_ACTIONS)
		*actions = (struct actions){ .doer = doer, .start = length };
	actions->phrases[actions->count++] = action;
	for (int i = 0; i < actions->count; i++)
		list_add_post(all, actions->phrases[i]);
	post_cut(post, actions->start);
	say(n, post, "actions", PLAYER(n, "player", doer), PHRASE("actions", list_clauses(all)));
	actions->end = post_length(post);
}
