#include "tests/bench/crowd.h"

#include <string.h>

#include "storage/games.h"

enum { STAGES = 16 };

static const char *const users[] = { "ann", "bo", "cy", "di" };

struct name {
	char text[32];
};

/* Each table has its own channel and its own four users. */
static struct name name_at(const char *stem, int table)
{
	struct name name;

	g_snprintf(name.text, sizeof name.text, "%s%d", stem, table);
	return name;
}

static bool record_next_command(struct crowd *crowd)
{
	for (size_t i = 0; i < G_N_ELEMENTS(users); i++) {
		rig_forget(crowd->rig);
		rig_say(crowd->rig, users[i], "!hint");
		g_autofree char *hint = rig_text_to(crowd->rig, users[i]);
		g_auto(GStrv) parts = g_strsplit(hint, "`", 3);

		if (!parts[1])
			continue;
		g_ptr_array_add(crowd->users, (char *)users[i]);
		g_ptr_array_add(crowd->commands, g_strdup(parts[1]));
		rig_say(crowd->rig, users[i], parts[1]);
		return true;
	}
	return false;
}

static void lay_table(struct crowd *crowd, int table, struct table state)
{
	struct store *store = crowd->rig->store;

	state.id =
		store_add_game(store, crowd->rig->ops.name, name_at("den", table).text, rig_now());
	for (int seat = 0; seat < state.roster.count; seat++) {
		g_strlcpy(state.roster.seats[seat].user, name_at(users[seat], table).text,
		          ID_BYTES);
		store_seat(store, state.id, state.roster.seats[seat].user, true);
	}
	g_autofree char *saved = table_save(&state);

	store_save_game(store, state.id, saved, rig_now());
}

static void commit(struct crowd *crowd)
{
	struct error err;

	if (!store_commit(crowd->rig->store, &err))
		g_error("%s", err.text);
}

struct crowd *crowd_new(int tables)
{
	struct crowd *crowd = g_new(struct crowd, 1);
	g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);

	*crowd = (struct crowd){ rig_new_in("."), tables, .users = g_ptr_array_new(),
		                 .commands = g_ptr_array_new_with_free_func(g_free),
		                 .next = g_new(int, tables) };
	crowd->rig->serves_at_once = true;
	rig_start_game(crowd->rig, "den", "ann bo cy di", "");
	crowd->opening = rig_load(crowd->rig, "den");
	for (int made = 0; store_find_game(crowd->rig->store, "fake", "den", STATUS_OPEN); made++) {
		if (made % STAGES == 0)
			g_ptr_array_add(states, rig_load(crowd->rig, "den"));
		g_assert_true(record_next_command(crowd));
	}
	for (int table = 0; table < tables; table++) {
		crowd->next[table] = table % states->len * STAGES;
		lay_table(crowd, table,
		          *(struct table *)g_ptr_array_index(states, table % states->len));
	}
	commit(crowd);
	return crowd;
}

void crowd_free(struct crowd *crowd)
{
	rig_free(crowd->rig);
	g_ptr_array_unref(crowd->users);
	g_ptr_array_unref(crowd->commands);
	g_free(crowd->opening);
	g_free(crowd->next);
	g_free(crowd);
}

void crowd_prepare(struct crowd *crowd, int table)
{
	rig_forget(crowd->rig);
	if (crowd->next[table] < (int)crowd->commands->len)
		return;
	/* Had any command been refused, the game would not be over. */
	g_assert_cmpint(
		store_find_game(crowd->rig->store, "fake", name_at("den", table).text, STATUS_OPEN),
		==, 0);
	crowd->next[table] = 0;
	lay_table(crowd, table, *crowd->opening);
	commit(crowd);
}

void crowd_speak(struct crowd *crowd, int table)
{
	int step = crowd->next[table]++;
	struct name channel = name_at("den", table),
		    user = name_at(g_ptr_array_index(crowd->users, step), table);

	rig_hear(crowd->rig, (struct line){ .channel = channel.text,
	                                    .user = user.text,
	                                    .text = g_ptr_array_index(crowd->commands, step) });
}
