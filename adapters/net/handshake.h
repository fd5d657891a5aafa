/* adapters/net/handshake.h: the HTTP exchange that opens a WebSocket (RFC 6455, section 4). */
#pragma once

#include <glib.h>

#include "adapters/net/connection.h"

enum handshake_status { HANDSHAKE_WAITING, HANDSHAKE_DONE, HANDSHAKE_FAILED };

struct handshake;

struct handshake *handshake_new(GUri *address, const char *user_agent);
void handshake_free(struct handshake *handshake); /* accepts NULL */
/* Gets as far as it can without waiting. It reads nothing beyond the headers of the reply. */
enum handshake_status handshake_continue(struct handshake *handshake, struct connection *connection,
                                         struct error *err);
