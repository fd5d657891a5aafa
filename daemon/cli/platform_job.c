#include "daemon/cli/platform_job.h"

#include <signal.h>

#include "base/log.h"
#include "storage/platforms.h"

static char *recall(struct chat_sink *sink, const char *key)
{
	const struct platform_job *p = (struct platform_job *)sink;

	return p->store ? store_note(p->store, p->platform, key) : NULL;
}

static void remember(struct chat_sink *sink, const char *key, const char *value)
{
	const struct platform_job *p = (struct platform_job *)sink;
	struct error err;

	if (!p->store)
		return;
	store_begin(p->store, DURABLE);
	store_set_note(p->store, p->platform, key, value);
	if (!store_commit(p->store, &err))
		log_error("%s", err.text);
}

bool platform_job_begin(struct platform_job *p, const char *platform, const struct config *config,
                        struct store *store, finding_fn *report, void *arg)
{
	*p = (struct platform_job){
		.notes = { .recall = recall, .remember = remember },
		.job = { &p->loop, config_platform(config, platform), &p->notes, report, arg },
		.store = store,
		.platform = platform,
	};
	if (!p->job.settings)
		return false;
	signal(SIGPIPE, SIG_IGN);
	uv_loop_init(&p->loop);
	return true;
}

void platform_job_end(struct platform_job *p)
{
	uv_run(&p->loop, UV_RUN_DEFAULT);
	uv_loop_close(&p->loop);
	g_hash_table_unref(p->job.settings);
}
