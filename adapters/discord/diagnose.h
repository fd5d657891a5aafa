/* adapters/discord/diagnose.h: what `settlerd doctor` asks of Discord. It starts no session. */
#pragma once

#include "adapters/adapter.h"

/* As `diagnose` in struct adapter_ops. */
void discord_diagnose(const struct operator_job *job);
