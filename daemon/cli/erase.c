/*
 * daemon/cli/erase.c: `settlerd erase`. It works on the database and on the old copies beside it,
 * whatever their schema, and changes no schema.
 */
#include "storage/erase.h"

#include <inttypes.h>
#include <stdio.h>

#include "adapters/notes.h"
#include "base/log.h"
#include "daemon/cli/database_job.h"
#include "daemon/cli/redact.h"
#include "daemon/outbox/item.h"
#include "daemon/service/platforms.h"
#include "daemon/text/catalogue.h"
#include "storage/backup.h"
#include "storage/games.h"
#include "storage/outbox.h"
#include "storage/platforms.h"
#include "storage/requests.h"

struct erasure {
	struct store *store;
	struct redaction redaction;
	const char *platform; /* whose notes are being changed */
	int games, others;
};

static bool gather_names(struct erasure *e, struct error *err)
{
	struct redaction *r = &e->redaction;
	g_auto(GStrv) names = store_score_names_of(e->store, r->user);

	for (char **name = names; *name; name++)
		g_hash_table_add(r->names, g_strdup(*name));
	return store_rewrite_games(e->store, r->user, collect_names, r, &e->others, err) &&
	       store_rewrite_posts(e->store, collect_names, r, &e->others, err);
}

static void tell_channel(struct store *store, int64_t game)
{
	g_autofree char *platform = store_platform_of(store, game);
	struct outbox_item *item = outbox_item_new();
	struct stored_game stored;

	catalogue_write(item->post, "", KEY_AND_BLANKS("operator.erased"));
	g_autofree char *saved = outbox_item_save(item);

	if (store_load_game(store, game, &stored) &&
	    store_find_game(store, platform, stored.channel, STATUS_OPEN) == game)
		store_enqueue(store, &(struct address){ platform, false, stored.channel }, saved);
	stored_game_clear(&stored);
	outbox_item_free(item);
}

static bool delete_unfinished_games(struct erasure *e, struct error *err)
{
	g_autoptr(GArray) games = store_unfinished_games_with(e->store, e->redaction.user);

	for (guint i = 0; i < games->len; i++) {
		tell_channel(e->store, g_array_index(games, int64_t, i));
		store_delete_game(e->store, g_array_index(games, int64_t, i));
		e->games++;
	}
	return store_commit(e->store, err);
}

static bool has_no_unfinished_game(struct store *store, const char *user, struct error *err)
{
	g_autoptr(GArray) games = store_unfinished_games_with(store, user);
	struct stored_game game;

	if (games->len == 0 || !store_load_game(store, g_array_index(games, int64_t, 0), &game))
		return store_commit(store, err);
	error_set(err,
	          "%s has had a seat at the unfinished game in %s; have it finished, or run "
	          "'settlerd end %" PRId64 "', or stop the bot and add --force",
	          user, game.channel, game.id);
	stored_game_clear(&game);
	return false;
}

static void save_note(void *erasure, const char *key, const char *value)
{
	const struct erasure *e = erasure;

	store_set_note(e->store, e->platform, key, value);
}

static void skip_note(void *unused, const char *key, const char *value)
{
}

static int change_notes(struct erasure *e, const struct adapter_ops *ops, note_changed_fn *changed)
{
	g_autoptr(GHashTable) notes = store_notes(e->store, ops->name);

	e->platform = ops->name;
	return notes_erase_user(ops, notes, e->redaction.user, changed, e);
}

static bool has_forgotten(struct store *store, const char *user)
{
	return !store_has_request_about(store, user);
}

/* A running bot holds notes in memory too, and would write them back. */
static bool have_bot_forget(struct erasure *e, struct error *err)
{
	const char *user = e->redaction.user;

	if (!store_is_current(e->store))
		return error_set(err,
		                 "the running bot is an older version, and may write their notes "
		                 "back; restart it, and erase again");
	store_add_request(e->store, REQUEST_FORGET, 0, user);
	if (!store_commit(e->store, err))
		return false;
	if (wait_for_bot(e->store, has_forgotten, user))
		return true;
	store_delete_requests_about(e->store, user);
	return store_commit(e->store, err) &&
	       error_set(err, "the running bot does not answer, and may write their notes back; "
	                      "stop it, and erase again");
}

static bool erase_notes(struct erasure *e, bool alone, struct error *err)
{
	struct error unsaved;

	for (const struct adapter_ops *const *ops = platforms; *ops; ops++)
		e->others += change_notes(e, *ops, skip_note);
	bool forgotten = alone || have_bot_forget(e, err);

	/* What is left belongs to platforms that are not running. */
	for (const struct adapter_ops *const *ops = platforms; *ops; ops++) {
		if (change_notes(e, *ops, skip_note) == 0)
			continue;
		store_begin(e->store, DURABLE);
		change_notes(e, *ops, save_note);
	}
	return store_commit(e->store, forgotten ? err : &unsaved) && forgotten;
}

static bool redact(struct erasure *e, struct error *err)
{
	struct redaction *r = &e->redaction;

	return store_rewrite_games(e->store, r->user, redact_table, r, &e->others, err) &&
	       store_rewrite_posts(e->store, redact_post, r, &e->others, err);
}

/* The bot may have loaded a table just before it was redacted, and saved it after; hence twice. */
static bool erase_from(struct erasure *e, bool force, struct error *err)
{
	const char *user = e->redaction.user;
	bool alone = store_claim_if_free(e->store);

	if (!store_check(e->store, err) ||
	    (!(force && alone) && !has_no_unfinished_game(e->store, user, err)))
		return false;
	if (!gather_names(e, err) || (force && alone && !delete_unfinished_games(e, err)) ||
	    !store_erase_games(e->store, user, &e->games, err) ||
	    !store_erase_rows(e->store, user, &e->others, err) || !redact(e, err) ||
	    !erase_notes(e, alone, err) || (!alone && !redact(e, err)))
		return error_prefix(err, "%s is only partly erased: ", user);
	return (has_no_unfinished_game(e->store, user, err) && store_wipe(e->store, user, err)) ||
	       error_prefix(err, "%s is not wholly erased: ", user);
}

/* One that cannot be opened, such as the damaged file that a restore replaced, is only searched. */
static bool erase_from_copy(const char *path, struct redaction redaction, int *changes)
{
	struct error err;
	struct erasure e = { store_open_shared(path, &err), redaction };
	bool ok = e.store && erase_from(&e, true, &err);

	store_close(e.store);
	*changes += e.games + e.others;
	if (ok && e.games + e.others > 0)
		printf("Erased %s from %s too.\n", redaction.user, path);
	if (ok || !file_holds(path, redaction.user))
		return true;
	log_error("%s remains in %s (%s); delete that file", redaction.user, path, err.text);
	return false;
}

static bool erase_from_copies(const struct erasure *e, int *changes, struct error *err)
{
	g_auto(GStrv) copies = store_old_copies(e->store);
	bool ok = true;

	for (char **copy = copies; *copy; copy++)
		ok &= erase_from_copy(*copy, e->redaction, changes);
	return ok ||
	       error_set(err, "%s is erased from the database, but not from all its old copies",
	                 e->redaction.user);
}

static bool erase(const struct job_input *input, struct error *err)
{
	g_autofree char *user = read_user_id(input->arguments[0], err);
	g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct erasure e = { user ? store_open_shared(input->database, err) : NULL,
		             { user, names } };
	int in_copies = 0;
	bool ok = e.store && erase_from(&e, input->flag, err) &&
	          erase_from_copies(&e, &in_copies, err);

	if (ok && e.games + e.others + in_copies == 0)
		printf("Nothing is stored about %s.\n", user);
	else if (ok)
		printf("Erased %s. Games: %d. Other entries: %d.\n", user, e.games, e.others);
	store_close(e.store);
	return ok;
}

int erase_main(int argc, char **argv)
{
	static const struct database_job job = {
		.arguments = "USER",
		.summary =
			"Deletes what is stored about a user, given by their Discord or Matrix id, and\n"
			"the games at which they have sat. If anything remains, it says what, and fails.\n"
			"The bot may be running.",
		.least = 1,
		.most = 1,
		.flag = { "force", .description =
		                           "Delete unfinished games too, and tell their channels; "
		                           "stop the bot first" },
		.run = erase,
	};

	return run_database_job(&job, argc, argv);
}
