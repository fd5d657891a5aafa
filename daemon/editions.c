/* The list that registers each rule set's side of the conversation. */
#include "daemon/edition.h"

#include "daemon/games/armed/edition.h"
#include "daemon/games/inca/edition.h"

/* The shared commands and sentences are classic's, so it adds none. */
static const struct edition edition_classic = { .rules = &ruleset_classic, .safe_points = 12 };

const struct edition *const editions[] = {
	&edition_classic,
	&edition_inca,
	&edition_armed,
	NULL,
};

const struct edition *edition_of(const struct ruleset *rules)
{
	for (const struct edition *const *edition = editions; *edition; edition++) {
		if ((*edition)->rules == rules)
			return *edition;
	}
	return &edition_classic;
}
