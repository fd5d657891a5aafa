/* adapters/matrix/client.h: the running adapter, as its files share it. matrix.c owns all of it. */
#pragma once

#include "adapters/matrix/account.h"
#include "adapters/matrix/common/api.h"

struct matrix {
	struct adapter adapter;
	struct chat_sink *sink;
	struct matrix_settings settings;
	struct api *api;
	struct login *login;

	/* NULL until the login has succeeded. */
	struct crypto *crypto;
	struct account *account;
	struct sync *sync; /* NULL until the crypto has started, too */

	GHashTable *requests_under_way; /* a set of the account's requests */
	struct private_rooms *private_rooms;
	struct uploads *uploads;
	struct pictures *pictures;
};
