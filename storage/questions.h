/* storage/questions.h: the last question that each user was asked, until it is answered. */
#pragma once

#include <stdint.h>

#include "storage/store.h"

struct stored_question {
	int64_t game; /* that it is about, or 0 */
	int stamp; /* of that game, when it was asked */
	char *answers;
};

/* It takes the place of the user's last one. NULL only forgets that. */
void store_set_question(struct store *s, const char *platform, const char *user,
                        const struct stored_question *question);
/* The caller frees `answers`, which is NULL if there is no question. */
struct stored_question store_question(struct store *s, const char *platform, const char *user);
