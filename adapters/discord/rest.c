#include "adapters/discord/rest.h"

#include "adapters/discord/buckets.h"
#include "adapters/discord/fields.h"
#include "adapters/discord/payload.h"
#include "adapters/discord/version.h"
#include "adapters/net/http.h"
#include "adapters/net/timer.h"
#include "base/array.h"
#include "base/backoff.h"
#include "base/log.h"

enum { DEFAULT_WAIT_MS = 5000, LONGEST_WAIT_S = 24 * 60 * 60, CODE_BLOCKED_BY_FIREWALL = 40333 };

struct rest {
	uv_loop_t *loop;
	const struct discord_setup *setup;
	struct http *http;
	struct buckets *buckets;
	struct timer *queue_timer;
	GQueue jobs; /* waiting and under way, oldest first */
	bool halted;
	done_fn *unauthorized;
	void *arg;
};

struct job {
	struct rest *rest;
	const char *route;
	char *url, *resource;
	json_t *body;
	struct post *files;
	bool by_token, waits_out_limits;
	int retries;
	unsigned timeout_ms;
	struct backoff backoff;
	uint64_t not_before;
	struct http_call *call; /* while it is under way */
	rest_reply_fn *replied;
	void *arg;
};

static void job_free(void *arg)
{
	struct job *job = arg;

	http_cancel(job->call);
	g_free(job->url);
	g_free(job->resource);
	json_decref(job->body);
	post_free(job->files);
	g_free(job);
}

static void finish(struct job *job, const struct rest_reply *reply)
{
	g_queue_remove(&job->rest->jobs, job);
	if (job->replied)
		job->replied(job->arg, reply);
	else if (!reply->ok)
		log_debug("discord: %s", reply->why);
	job_free(job);
}

/* Discord gives waits in seconds, with decimals. */
static unsigned milliseconds(double seconds)
{
	return seconds > 0 ? (unsigned)(MIN(seconds, LONGEST_WAIT_S) * 1000) + 1 : 0;
}

static unsigned header_wait(const struct http_reply *http, const char *name)
{
	const char *value = http_header(http, name);

	return value ? milliseconds(g_ascii_strtod(value, NULL)) : 0;
}

static void learn_bucket(struct job *job, const struct http_reply *http)
{
	struct rest *rest = job->rest;
	const char *name = http_header(http, "X-RateLimit-Bucket");

	if (name)
		buckets_name(rest->buckets, job->route, name);
	if (g_strcmp0(http_header(http, "X-RateLimit-Remaining"), "0") == 0)
		buckets_exhaust(rest->buckets, job->route, job->resource, uv_now(rest->loop),
		                header_wait(http, "X-RateLimit-Reset-After"));
}

static void learn_limit(struct job *job, const struct http_reply *http, struct rest_reply *reply)
{
	struct rest *rest = job->rest;
	/* Without JSON it is the firewall in front of Discord, which bans the whole address. */
	bool global = !http->json || field_flag(http->json, "global") ||
	              http_header(http, "X-RateLimit-Global");

	reply->wait_ms =
		milliseconds(json_number_value(json_object_get(http->json, "retry_after")));
	if (!reply->wait_ms)
		reply->wait_ms = header_wait(http, "Retry-After");
	if (!reply->wait_ms)
		reply->wait_ms = DEFAULT_WAIT_MS;
	if (reply->code == CODE_TOO_MANY_OLD_EDITS)
		return;
	reply->global = global;
	if (global)
		buckets_exhaust_global(rest->buckets, uv_now(rest->loop), reply->wait_ms);
	buckets_exhaust(rest->buckets, job->route, job->resource, uv_now(rest->loop),
	                reply->wait_ms);
}

/* The firewall in front of Discord refuses with a web page, or with a code of its own. */
static bool is_temporary(const struct http_reply *http)
{
	if (http->status == 403)
		return !http->json || field_number(http->json, "code") == CODE_BLOCKED_BY_FIREWALL;
	return http->status == 0 || http->status == 408 || http->status >= 500;
}

static bool will_retry(struct job *job, const struct rest_reply *reply)
{
	if (reply->status == 429)
		return job->waits_out_limits;
	if (!reply->temporary || job->retries == 0)
		return false;
	job->retries--;
	job->not_before = uv_now(job->rest->loop) + backoff_next(&job->backoff);
	return true;
}

static void explain(struct error *why, const struct job *job, const struct http_reply *http)
{
	const char *message = field_text(http->json, "message");
	char *errors = json_dumps(json_object_get(http->json, "errors"), JSON_COMPACT);

	if (http->failure != HTTP_ANSWERED)
		error_set(why, "%s: %s", job->route, http->error);
	else if (message)
		error_set(why, "%s: %d, %s (code %lld)%s%s", job->route, http->status, message,
		          field_number(http->json, "code"), errors ? ": " : "",
		          errors ? errors : "");
	else
		error_set(why, "%s: status %d", job->route, http->status);
	free(errors);
}

static void on_reply(void *arg, const struct http_reply *http)
{
	struct job *job = arg;
	struct rest *rest = job->rest;
	struct error why;
	struct rest_reply reply = {
		.ok = http->status / 100 == 2,
		.temporary = is_temporary(http),
		.status = http->status,
		.code = field_number(http->json, "code"),
		.json = http->json,
		.why = why.text,
	};

	job->call = NULL;
	timer_start(rest->queue_timer, 0);
	explain(&why, job, http);
	if (http->failure == HTTP_ANSWERED)
		learn_bucket(job, http);
	if (reply.status == 429)
		learn_limit(job, http, &reply);
	if (reply.status == 401 || reply.status == 403 || reply.status == 429)
		buckets_count_refusal(rest->buckets, uv_now(rest->loop));

	if (reply.status == 401 && !job->by_token) {
		rest_halt(rest);
		rest->unauthorized(rest->arg);
	} else if (will_retry(job, &reply)) {
		log_debug("discord: %s; trying again", reply.why);
	} else {
		finish(job, &reply);
	}
}

static void send_with_files(struct job *job, struct http_request request)
{
	char *json = json_dumps(job->body, JSON_COMPACT);
	g_autoptr(GBytes) fields = g_bytes_new_with_free_func(json, strlen(json), free, json);
	struct http_part parts[1 + PAYLOAD_MAX_FILES] = {
		{ .name = "payload_json", .media_type = "application/json", .data = fields },
	};
	char names[PAYLOAD_MAX_FILES][sizeof "files[99]"];
	int count = MIN(job->files->files->len, PAYLOAD_MAX_FILES);

	for (int i = 0; i < count; i++) {
		const struct attachment *file = post_file(job->files, i);

		g_snprintf(names[i], sizeof names[i], "files[%d]", i);
		parts[1 + i] =
			(struct http_part){ names[i], file->name, file->media_type, file->data };
	}
	request.json = NULL;
	request.parts = parts;
	request.part_count = 1 + count;
	job->call = http_send(job->rest->http, &request, on_reply, job);
}

static void launch(struct job *job)
{
	g_autofree char *method = g_strndup(job->route, strcspn(job->route, " "));
	g_autofree char *login = g_strconcat("Authorization: Bot ", job->rest->setup->token, NULL);
	const char *headers[] = { job->by_token ? NULL : login, NULL };
	struct http_request request = {
		.method = method,
		.url = job->url,
		.headers = headers,
		.json = job->body,
		.timeout_ms = job->timeout_ms,
	};

	if (job->files)
		send_with_files(job, request);
	else
		job->call = http_send(job->rest->http, &request, on_reply, job);
}

/* The 429 that Discord would give for `job` now. Its wait is 0 if it would give none. */
static struct rest_reply expected_limit(const struct job *job, uint64_t now)
{
	const struct buckets *buckets = job->rest->buckets;
	unsigned global = job->by_token ? 0 : buckets_global_wait(buckets, now);

	return (struct rest_reply){
		.status = 429,
		.wait_ms = global ? global : buckets_wait(buckets, job->route, job->resource, now),
		.global = global > 0,
		.why = "Discord's rate limit is used up",
	};
}

/* Starts `job` if it may go now, and else returns how long it must wait. */
static unsigned try_launch(struct job *job, uint64_t now)
{
	unsigned wait = job->not_before > now ? job->not_before - now : 0;

	if (!wait)
		wait = expected_limit(job, now).wait_ms;
	if (!wait && !job->by_token)
		wait = buckets_pace(job->rest->buckets, now);
	if (!wait)
		launch(job);
	return wait;
}

static void run_queue(void *arg)
{
	struct rest *rest = arg;
	g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
	uint64_t now = uv_now(rest->loop);
	unsigned soonest = UINT_MAX;

	for (GList *link = rest->jobs.head; link; link = link->next) {
		struct job *job = link->data;
		struct rest_reply limit;
		unsigned wait;

		if (!g_hash_table_add(taken, *job->resource ? job->resource : job->url) ||
		    job->call)
			continue;
		limit = expected_limit(job, now);
		if (limit.wait_ms && !job->waits_out_limits) {
			timer_start(rest->queue_timer,
			            0); /* afresh, as the callback may change the queue */
			finish(job, &limit);
			return;
		}
		wait = try_launch(job, now);
		if (wait)
			soonest = MIN(soonest, wait);
	}
	if (soonest != UINT_MAX)
		timer_start(rest->queue_timer, soonest);
}

static char *url_of(const char *api, const struct rest_request *request)
{
	GString *url = g_string_new(strchr(request->route, '/'));

	for (int i = 0; i < COUNT_OF(request->parameters) && request->parameters[i]; i++) {
		g_autofree char *parameter =
			g_uri_escape_string(request->parameters[i], NULL, false);

		g_string_replace(url, "{}", parameter, 1);
	}
	if (request->query)
		g_string_append_printf(url, "?%s", request->query);
	return g_string_free(g_string_prepend(url, api), false);
}

void rest_send(struct rest *rest, const struct rest_request *request, rest_reply_fn *replied,
               void *arg)
{
	const char *resource = request->parameters[request->by_token ? 1 : 0];
	bool has_files = request->files && request->files->files->len > 0;
	struct job *job = g_new(struct job, 1);

	*job = (struct job){
		.rest = rest,
		.route = request->route,
		.url = url_of(rest->setup->api, request),
		.resource = g_strdup(resource ? resource : ""),
		.body = request->body,
		.files = has_files ? post_copy(request->files) : NULL,
		.by_token = request->by_token,
		.waits_out_limits = request->retries > 0,
		.retries = request->retries,
		.timeout_ms = request->timeout_ms,
		.backoff = { .first_ms = 250, .most_ms = 30000 },
		.replied = replied,
		.arg = arg,
	};
	if (rest->halted) {
		job_free(job);
		return;
	}
	g_queue_push_tail(&rest->jobs, job);
	timer_start(rest->queue_timer, 0);
}

struct rest *rest_new(uv_loop_t *loop, const struct discord_setup *setup, done_fn *unauthorized,
                      void *arg)
{
	struct rest *rest = g_new0(struct rest, 1);

	rest->loop = loop;
	rest->setup = setup;
	rest->http = http_new(loop, DISCORD_USER_AGENT, setup->ca_file);
	rest->buckets = buckets_new();
	rest->queue_timer = timer_new(loop, run_queue, rest);
	rest->unauthorized = unauthorized;
	rest->arg = arg;
	return rest;
}

void rest_halt(struct rest *rest)
{
	rest->halted = true;
	g_queue_clear_full(&rest->jobs, job_free);
}

void rest_close(struct rest *rest, done_fn *done, void *arg)
{
	rest_halt(rest);
	http_close(rest->http, done, arg);
	timer_free(rest->queue_timer);
	buckets_free(rest->buckets);
	g_free(rest);
}
