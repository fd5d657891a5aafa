/* adapters/discord/checkup.h: asks Discord one thing at a time, for `settlerd doctor`. */
#pragma once

#include "adapters/discord/rest.h"

struct checkup {
	uv_loop_t *loop;
	struct discord_setup setup;
	struct rest *rest;
	finding_fn *report;
	void *arg;
	bool refused; /* the token, so no request will be answered */

	/* Of the latest question. */
	bool answered;
	json_t *answer;
	int status;
	struct error why;
};

/* Returns false once it has reported a bad setting. If it succeeds, end with checkup_close(). */
bool checkup_open(struct checkup *c, uv_loop_t *loop, GHashTable *settings, finding_fn *report,
                  void *arg);
void checkup_close(struct checkup *c);

G_GNUC_PRINTF(3, 4)
void checkup_note(struct checkup *c, const char *remedy, const char *format, ...);
/* The caller owns the answer. If it is NULL, `why` says why, unless the token was refused. */
json_t *checkup_ask(struct checkup *c, const struct rest_request *request);
/* Runs the loop until checkup_answered() is called. */
void checkup_await(struct checkup *c);
void checkup_answered(void *checkup);
