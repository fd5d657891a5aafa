/*
 * adapters/matrix/reset.h: replaces the account's cross-signing keys, when the operator asks. The
 * daemon then signs its device with the new ones, at once if it is running.
 */
#pragma once

#include "adapters/adapter.h"

/* As `reset_identity` in struct adapter_ops. */
void matrix_reset_identity(const struct operator_job *job);
