/* adapters/matrix/common/password.h: calls for which the homeserver may ask for the password. */
#pragma once

#include "adapters/matrix/common/api.h"

/* The fields that log `user` in. The caller owns them. */
json_t *password_fields(const char *user, const char *password);
/*
 * As api_call(), for a request with a body. If the server answers that it wants proof, the call is
 * made once more with `password`, unless that is NULL. A last refusal has the status 401.
 */
void api_call_with_password(struct api *api, const struct api_request *request, const char *user,
                            const char *password, api_reply_fn *replied, void *arg);
