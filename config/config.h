/* config/config.h: the operator's config file. */
#pragma once

#include "config/settings.h"

/* What holds without any file: the defaults and the built-in presets. */
struct config *config_default(void);
void config_free(struct config *config); /* accepts NULL */
/* After how many days finished games are deleted; 0 for never. */
int config_retention_days(const struct config *config);
