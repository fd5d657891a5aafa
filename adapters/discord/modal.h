/* adapters/discord/modal.h: a form as Discord's modal, and what was chosen in it as a command. */
#pragma once

#include <jansson.h>

#include "adapters/form.h"

json_t *modal_of(const struct form *form); /* the caller owns it */
/* From the `data` of a submission, which may be any JSON. The caller frees it. NULL if damaged. */
char *modal_text(const json_t *data);
