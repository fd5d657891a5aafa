#include "adapters/matrix/reset.h"

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/crypto/identity.h"
#include "adapters/matrix/crypto/own_device.h"
#include "adapters/matrix/crypto/public_keys.h"
#include "adapters/matrix/crypto/signatures.h"
#include "adapters/matrix/one_off.h"

/* Matrix Authentication Service takes no password here. It names a page on which to approve. */
static void report_refusal(const struct one_off *reset, const struct api_reply *reply)
{
	const json_t *params = json_object_get(reply->json, "params");
	const char *url = field_text(json_object_get(params, "m.oauth"), "url");

	if (url)
		one_off_report(reset, "approve it there as the bot, then run this again",
		               "the homeserver wants the reset approved at %s", url);
	else if (reply->status == 401)
		one_off_report(reset,
		               "set user and password (MATRIX_USER, MATRIX_PASSWORD) to the bot's",
		               "the homeserver wants the right password for this");
	else
		one_off_report(reset, "see the homeserver's log", "nothing was changed: %s",
		               reply->why);
}

static void replace_identity(struct one_off *reset, const char *old_key)
{
	json_auto_t *identity = identity_new(reset->job->notes, reset->user, old_key);
	g_autofree char *new_key = seed_public_key(field_text(identity, "master"));
	json_auto_t *saved = identity_find(reset->job->notes, reset->user, new_key);

	if (!saved) {
		one_off_report(reset, "run this as the database's owner",
		               "cannot save the new keys");
		return;
	}
	identity_publish(reset->api, identity, reset->user, reset->settings.password,
	                 one_off_take_reply, reset);

	const struct api_reply *reply = one_off_wait(reset);

	if (reply->outcome == API_OK)
		one_off_report(reset, NULL,
		               "%s has the new master key %s; players' clients will say that its "
		               "identity has changed",
		               reset->user, new_key);
	else
		report_refusal(reset, reply);
}

void matrix_reset_identity(const struct operator_job *job)
{
	struct one_off reset;

	if (one_off_begin(&reset, job)) {
		query_own_keys(reset.api, reset.user, 0, one_off_take_reply, &reset);

		const struct api_reply *reply = one_off_wait(&reset);

		if (reply->outcome == API_OK)
			replace_identity(&reset, published_master_key(reply->json, reset.user));
		else
			report_refusal(&reset, reply);
	}
	one_off_end(&reset);
}
