/* adapters/discord/diagnose.h: what `settlerd doctor` asks of Discord. It starts no session. */
#pragma once

#include "adapters/adapter.h"

/* As `diagnose` in struct adapter_ops. */
void discord_diagnose(uv_loop_t *loop, GHashTable *settings, finding_fn *report, void *arg);
