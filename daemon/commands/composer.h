/* daemon/commands/composer.h: the form in which an offer, a counter or a bank trade is put
 * together. */
#pragma once

#include "daemon/play/context.h"

/* As `form` in struct chat_sink, for the context's line. It changes nothing. */
bool compose_trade(struct context *ctx, struct form *out);
/* Whether the sender could make some offer now. If not, it words the refusal. */
bool may_compose_offer(struct context *ctx);
