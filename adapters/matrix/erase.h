/*
 * adapters/matrix/erase.h: forgets a user. Their private room names them in its state, so the bot
 * leaves it; otherwise the next sync would bring them back.
 */
#pragma once

#include "adapters/adapter.h"

/* As in struct adapter_ops. */
void matrix_erase_from_notes(GHashTable *notes, const char *user);
void matrix_forget(struct adapter *adapter, const char *user);
