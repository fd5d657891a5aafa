/* daemon/table/recap_save.h: a recap as JSON, for while its post waits to be sent. */
#pragma once

#include <jansson.h>

#include "base/json_writer.h"
#include "daemon/table/recap.h"

void recap_save(struct json_writer *w, const char *key, const struct recap *recap, int players);
bool recap_load(const json_t *saved, int players, struct recap *out);
