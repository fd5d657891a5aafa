#include "daemon/narration/deeds.h"

#include "daemon/narration/nouns.h"

void say_deed(const struct voice *v, struct post *post, struct deeds *deeds, int doer,
              const struct post *deed)
{
	struct list *all = list_new(v);
	size_t length = post_length(post);

	if (doer != deeds->doer || length != deeds->end || deeds->count == MOST_DEEDS)
		*deeds = (struct deeds){ .doer = doer, .start = length };
	deeds->phrases[deeds->count++] = deed;
	for (int i = 0; i < deeds->count; i++)
		list_add_post(all, deeds->phrases[i]);
	post_cut(post, deeds->start);
	say(v, post, "deeds", PLAYER(v, "player", doer), PHRASE("deeds", list_clauses(all)));
	deeds->end = post_length(post);
}
