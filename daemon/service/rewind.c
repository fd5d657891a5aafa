#include "daemon/service/rewind.h"

#include <sodium.h>

#include "adapters/adapter.h"
#include "base/log.h"
#include "daemon/table/table.h"
#include "engine/games/list.h"
#include "storage/backup.h"
#include "storage/games.h"
#include "storage/overview.h"
#include "storage/requests.h"

/* Buttons that were posted after the backup carry later stamps, and must stay stale. */
enum { STAMP_LEAP = 100000 };

/* The draws are counted on, so the record need only say at which one the seed changes. */
static void add_seed_to_record(struct store *store, int64_t game, const struct fair_chance *chance)
{
	g_autofree char *old = store_record_header(store, game);
	json_auto_t *header = old ? json_loads(old, 0, NULL) : NULL;
	json_t *sealed = json_object_get(header, "chance");

	if (!json_is_object(sealed))
		return;
	if (!json_object_get(sealed, "rewinds"))
		json_object_set_new(sealed, "rewinds", json_array());
	json_array_append_new(json_object_get(sealed, "rewinds"),
	                      json_pack("{si ss ss}", "draw", chance->draws, "hash",
	                                fair_chance_commitment(chance).text, "seed",
	                                fair_chance_seed(chance).text));
	g_autofree char *new = json_dumps(header, JSON_COMPACT);

	store_set_record_header(store, game, new);
}

/* A table that cannot be loaded is set aside, and its channel told, when its request is met. */
static void rewind_table(struct store *store, int64_t game, int64_t now)
{
	struct table t;
	struct stored_game stored;
	struct error err;

	if (store_load_game(store, game, &stored) && table_load(rulesets, stored.state, &t, &err)) {
		memcpy(t.chance.seed, fair_chance_random().seed, sizeof t.chance.seed);
		t.stamp += STAMP_LEAP;
		g_autofree char *state = table_save(&t);

		store_save_game(store, game, state, now);
		add_seed_to_record(store, game, &t.chance);
	}
	store_add_request(store, REQUEST_TELL_REWOUND, game, NULL);
	stored_game_clear(&stored);
}

bool rewind_if_restored(struct store *store, int64_t now, struct error *err)
{
	if (!store_is_freshly_restored(store))
		return store_commit(store, err);
	if (sodium_init() < 0)
		return error_set(err, "there is no source of random numbers");
	g_autoptr(GArray) games = store_unfinished_games(store);

	for (guint i = 0; i < games->len; i++)
		rewind_table(store, g_array_index(games, int64_t, i), now);
	store_note_restored(store, NOTE_RESTORED, now);
	if (!store_commit(store, err))
		return error_prefix(err, "cannot give the restored games new seeds: ");
	log_info("the database comes from a backup; tables that get a new seed: %u", games->len);
	return true;
}
