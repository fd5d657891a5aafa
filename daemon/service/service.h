/*
 * daemon/service/service.h: the life of the process around the main loop: the database, the
 * platforms, signals and the service manager.
 */
#pragma once

#include "adapters/adapter.h"
#include "config/config.h"

/* Only the operator can mend this, so systemd does not restart us. It is EX_CONFIG. */
enum { EXIT_CONFIG = 78 };

struct service_setup {
	struct config *config; /* the service takes it over */
	const char *config_path; /* to read again on SIGHUP */
	const char *database; /* NULL keeps the games in memory */
	const uint64_t *seed; /* or NULL */

	/* If set, this is the only platform, and the process is no daemon. */
	const struct adapter_ops *console;
	GHashTable *console_settings;
};

/* Runs until a signal comes or no platform is left, and returns the exit status. */
int service_run(const struct service_setup *setup);
