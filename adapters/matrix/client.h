/* adapters/matrix/client.h: the running adapter, as its parts see it. matrix.c owns all of it. */
#pragma once

#include "adapters/matrix/account.h"
#include "adapters/matrix/api.h"

struct matrix {
	struct adapter adapter;
	struct chat_sink *sink;
	struct matrix_settings settings;
	struct api *api;
	struct session *session;

	/* NULL until the login has succeeded. */
	struct account *account;
	struct sync *sync;

	GHashTable *chores_begun; /* a set of the account's chores */
	struct private_rooms *private_rooms;
	struct uploads *uploads;
};
