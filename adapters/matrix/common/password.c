#include "adapters/matrix/common/password.h"

struct first_attempt {
	struct api *api;
	char *method, *path;
	json_t *body;
	json_t *auth; /* or NULL */
	api_reply_fn *replied;
	void *arg;
};

json_t *password_fields(const char *user, const char *password)
{
	return json_pack("{ss s{ss ss} ss}", "type", "m.login.password", "identifier", "type",
	                 "m.id.user", "user", user, "password", password);
}

static void on_first_reply(void *arg, const struct api_reply *reply)
{
	struct first_attempt *first = arg;
	json_t *session = json_object_get(reply->json, "session");

	if (reply->status == 401 && first->auth && session) {
		struct api_request again = {
			.method = first->method,
			.path = first->path,
			.body = json_incref(first->body),
		};

		json_object_set(first->auth, "session", session);
		json_object_set(again.body, "auth", first->auth);
		api_call(first->api, &again, first->replied, first->arg);
	} else if (first->replied) {
		first->replied(first->arg, reply);
	}
	json_decref(first->body);
	json_decref(first->auth);
	g_free(first->method);
	g_free(first->path);
	g_free(first);
}

void api_call_with_password(struct api *api, const struct api_request *request, const char *user,
                            const char *password, api_reply_fn *replied, void *arg)
{
	struct first_attempt first = {
		.api = api,
		.method = g_strdup(request->method),
		.path = g_strdup(request->path),
		.body = json_incref(request->body),
		.auth = password ? password_fields(user, password) : NULL,
		.replied = replied,
		.arg = arg,
	};

	api_call(api, request, on_first_reply, g_memdup2(&first, sizeof first));
}
