/* adapters/matrix/doctor.h: tries the settings on the homeserver, and changes nothing there. */
#pragma once

#include "adapters/adapter.h"

/* As `diagnose` in struct adapter_ops. */
void matrix_diagnose(const struct operator_job *job);
