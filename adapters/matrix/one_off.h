/*
 * adapters/matrix/one_off.h: a short login for one of the operator's commands, which does not
 * disturb a running daemon. Its calls are made one by one, and each runs the loop until it is over.
 */
#pragma once

#include "adapters/matrix/login.h"

struct one_off {
	const struct operator_job *job;
	struct matrix_settings settings;
	struct api *api;
	struct login *login;
	char *user, *device; /* the device is NULL if the token has none */

	struct api_reply reply;
	bool waiting, failed;
};

/* Reports why not, if it cannot log in. Either way, one_off_end() must follow. */
bool one_off_begin(struct one_off *one_off, const struct operator_job *job);
void one_off_end(struct one_off *one_off);

/* Give this as the callback of a call, with the one-off as its argument, and then wait. */
api_reply_fn one_off_take_reply;
/* The reply holds until the next wait. */
const struct api_reply *one_off_wait(struct one_off *one_off);
/* Both at once, for a GET. Takes `path`. */
const struct api_reply *one_off_get(struct one_off *one_off, char *path);

/* As finding_fn. */
void one_off_report(const struct one_off *one_off, const char *remedy, const char *format, ...)
	G_GNUC_PRINTF(3, 4);
