#include "adapters/matrix/one_off.h"

#include <stdarg.h>

void one_off_report(const struct one_off *one_off, const char *remedy, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	g_autofree char *finding = g_strdup_vprintf(format, values);

	va_end(values);
	one_off->job->report(one_off->job->arg, finding, remedy);
}

void one_off_take_reply(void *arg, const struct api_reply *reply)
{
	struct one_off *one_off = arg;

	one_off->reply = *reply;
	json_incref(reply->json);
	one_off->waiting = false;
}

const struct api_reply *one_off_wait(struct one_off *one_off)
{
	json_decref(one_off->reply.json);
	one_off->reply = api_trouble("the login has ended");
	one_off->waiting = true;
	while (one_off->waiting && !one_off->failed)
		uv_run(one_off->job->loop, UV_RUN_ONCE);
	return &one_off->reply;
}

const struct api_reply *one_off_get(struct one_off *one_off, char *path)
{
	api_call(one_off->api, &(struct api_request){ .path = path }, one_off_take_reply, one_off);
	g_free(path);
	return one_off_wait(one_off);
}

static void on_ready(void *arg, const char *user, const char *device)
{
	struct one_off *one_off = arg;

	if (one_off->user)
		return;
	one_off->user = g_strdup(user);
	one_off->device = g_strdup(device);
	one_off->waiting = false;
}

static void on_failed(void *arg, const char *problem, const char *remedy)
{
	struct one_off *one_off = arg;

	one_off_report(one_off, remedy, "%s", problem);
	one_off->failed = true;
}

bool one_off_begin(struct one_off *one_off, const struct operator_job *job)
{
	struct error err;

	*one_off = (struct one_off){ .job = job };
	if (!matrix_settings_read(&one_off->settings, job->settings, &err)) {
		on_failed(one_off, err.text, "correct the [matrix] section of the config");
		return false;
	}
	one_off->api = api_new(job->loop, one_off->settings.ca_file, NULL);
	one_off->login = login_start(&(struct login_setup){
		.api = one_off->api,
		.settings = &one_off->settings,
		.ready = on_ready,
		.failed = on_failed,
		.arg = one_off,
	});
	one_off_wait(one_off);
	return !one_off->failed;
}

static void log_out(struct one_off *one_off)
{
	g_autofree char *path = api_path("/logout");

	api_call(one_off->api, &(struct api_request){ .method = "POST", .path = path },
	         one_off_take_reply, one_off);
	one_off_wait(one_off);
}

static void on_closed(void *closed)
{
	*(bool *)closed = true;
}

void one_off_end(struct one_off *one_off)
{
	bool closed = false;

	if (!one_off->api)
		return;
	if (login_used_password(one_off->login))
		log_out(one_off);
	api_close(one_off->api, on_closed, &closed);
	while (!closed)
		uv_run(one_off->job->loop, UV_RUN_ONCE);
	json_decref(one_off->reply.json);
	login_free(one_off->login);
	matrix_settings_clear(&one_off->settings);
	g_free(one_off->user);
	g_free(one_off->device);
}
