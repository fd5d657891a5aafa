/* daemon/outbox/letter.h: a post on its way, with what is needed to merge, send and resend it. */
#pragma once

#include "adapters/post.h"

enum { KEY_LENGTH = 24 };

/* It owns all that it points to. Every member but `key` and `post` may be NULL. */
struct letter {
	char key[KEY_LENGTH + 1];
	char *thread, *cause; /* as in struct envelope */
	struct post *post;
	/* Of these, only the newest matters. They go out after `post`. */
	struct post *hand;
	struct scene *scene; /* not drawn until it is sent */
	/* For a private letter: the channel to tell if it cannot be delivered, and whom to name. */
	char *table_channel, *addressee;
};

struct letter *letter_new(void); /* with a fresh key and an empty post */
void letter_free(struct letter *letter); /* accepts NULL */
bool letter_is_empty(const struct letter *letter);
/* Its post and hand as one post, which the caller frees. */
struct post *letter_text(const struct letter *letter);

/*
 * Puts the content of `earlier` in front of `later`, if one message can hold both. If not, it only
 * drops from `earlier` what `later` makes stale.
 */
bool letter_merge(struct letter *earlier, struct letter *later, bool (*fits)(const struct post *));

char *letter_save(const struct letter *letter); /* the caller frees it */
struct letter *letter_load(const char *text); /* NULL if it is damaged */
