/* adapters/matrix/doctor.h: tries the settings on the homeserver, and changes nothing there. */
#pragma once

#include "adapters/adapter.h"

/* As `diagnose` in struct adapter_ops. */
void matrix_diagnose(uv_loop_t *loop, GHashTable *values, finding_fn *report, void *arg);
