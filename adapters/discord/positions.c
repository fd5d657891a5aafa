#include "adapters/discord/positions.h"

#include <string.h>

#define PRIVATE_NOTE "private-channels"
#define OWNER_PREFIX "private-channel " /* and a user; the note holds their channel */

enum { TALK_PER_NOTE = 50, MAX_PRIVATE = 200 };

struct positions {
	struct chat_sink *sink;
	GHashTable *known;
	GArray *private_channels; /* the latest last */
};

struct position {
	snowflake channel, last;
	int talk; /* lines since then */
};

static GArray *read_channels(const char *note)
{
	g_auto(GStrv) words = g_strsplit(note ? note : "", " ", -1);
	GArray *channels = g_array_new(false, false, sizeof(snowflake));

	for (char **word = words; *word; word++) {
		snowflake channel = id_parse(*word);

		if (channel)
			g_array_append_val(channels, channel);
	}
	return channels;
}

static char *write_channels(const GArray *channels)
{
	GString *note = g_string_new(NULL);

	for (guint i = 0; i < channels->len; i++)
		g_string_append_printf(note, "%s%s", i ? " " : "",
		                       id_text(g_array_index(channels, snowflake, i)).digits);
	return g_string_free(note, FALSE);
}

void positions_reload(struct positions *positions)
{
	g_autofree char *note = positions->sink->recall(positions->sink, PRIVATE_NOTE);

	g_hash_table_remove_all(positions->known);
	g_clear_pointer(&positions->private_channels, g_array_unref);
	positions->private_channels = read_channels(note);
}

struct positions *positions_new(struct chat_sink *sink)
{
	struct positions *positions = g_new0(struct positions, 1);

	positions->sink = sink;
	positions->known = id_table_new(g_free);
	positions_reload(positions);
	return positions;
}

void positions_free(struct positions *positions)
{
	g_hash_table_unref(positions->known);
	g_array_unref(positions->private_channels);
	g_free(positions);
}

static char *note_key(snowflake channel)
{
	return g_strconcat("position/", id_text(channel).digits, NULL);
}

static struct position *load(struct positions *positions, snowflake channel)
{
	struct position *position = g_hash_table_lookup(positions->known, &channel);

	if (!position) {
		g_autofree char *key = note_key(channel);
		g_autofree char *note = positions->sink->recall(positions->sink, key);

		position = g_new(struct position, 1);
		*position = (struct position){ .channel = channel, .last = id_parse(note) };
		g_hash_table_add(positions->known, position);
	}
	return position;
}

snowflake positions_find(struct positions *positions, snowflake channel)
{
	return load(positions, channel)->last;
}

void positions_after_command(struct positions *positions, snowflake channel, snowflake id)
{
	struct position *position = load(positions, channel);
	g_autofree char *key = note_key(channel);

	if (id <= position->last)
		return;
	position->last = id;
	position->talk = 0;
	positions->sink->remember(positions->sink, key, id_text(id).digits);
}

void positions_after_talk(struct positions *positions, snowflake channel, snowflake id)
{
	struct position *position = g_hash_table_lookup(positions->known, &channel);

	if (position && ++position->talk >= TALK_PER_NOTE)
		positions_after_command(positions, channel, id);
}

static void save_private(struct positions *positions)
{
	g_autofree char *note = write_channels(positions->private_channels);

	positions->sink->remember(positions->sink, PRIVATE_NOTE, note);
}

static void note_owner(struct chat_sink *sink, snowflake channel, snowflake user)
{
	g_autofree char *key = g_strconcat(OWNER_PREFIX, id_text(user).digits, NULL);
	g_autofree char *known = sink->recall(sink, key);

	if (id_parse(known) != channel)
		sink->remember(sink, key, id_text(channel).digits);
}

void positions_use_private(struct positions *positions, snowflake channel, snowflake user,
                           snowflake id)
{
	GArray *channels = positions->private_channels;

	note_owner(positions->sink, channel, user);
	for (guint i = 0; i < channels->len; i++) {
		if (g_array_index(channels, snowflake, i) == channel) {
			g_array_remove_index(channels, i);
			g_array_append_val(channels, channel);
			return;
		}
	}
	if (channels->len >= MAX_PRIVATE)
		g_array_remove_index(channels, 0);
	g_array_append_val(channels, channel);
	save_private(positions);
	positions_after_command(positions, channel, id);
}

const GArray *positions_private_channels(const struct positions *positions)
{
	return positions->private_channels;
}

static void drop_position(GHashTable *notes, snowflake channel)
{
	g_autofree char *key = note_key(channel);

	g_hash_table_remove(notes, key);
}

/* Version 0.1.0 did not note whose a channel is. Such a one may be the user's, so it goes too. */
void positions_erase_user(GHashTable *notes, const char *user)
{
	if (!id_parse(user))
		return;
	g_autoptr(GHashTable) of_others = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GArray) channels = read_channels(g_hash_table_lookup(notes, PRIVATE_NOTE));
	snowflake own = 0;
	GHashTableIter iter;
	char *key, *value;

	g_hash_table_iter_init(&iter, notes);
	while (g_hash_table_iter_next(&iter, (void **)&key, (void **)&value)) {
		if (!g_str_has_prefix(key, OWNER_PREFIX))
			continue;
		if (g_str_equal(key + strlen(OWNER_PREFIX), user))
			own = id_parse(value);
		else
			g_hash_table_add(of_others, value);
	}
	drop_position(notes, own);
	for (guint i = channels->len; i-- > 0;) {
		snowflake channel = g_array_index(channels, snowflake, i);

		if (!g_hash_table_contains(of_others, id_text(channel).digits)) {
			drop_position(notes, channel);
			g_array_remove_index(channels, i);
		}
	}
	if (g_hash_table_contains(notes, PRIVATE_NOTE))
		g_hash_table_insert(notes, g_strdup(PRIVATE_NOTE), write_channels(channels));
}
