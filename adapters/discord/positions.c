#include "adapters/discord/positions.h"

#define PRIVATE_NOTE "private-channels"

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

struct positions *positions_new(struct chat_sink *sink)
{
	struct positions *positions = g_new0(struct positions, 1);
	g_autofree char *note = sink->recall(sink, PRIVATE_NOTE);
	g_auto(GStrv) words = g_strsplit(note ? note : "", " ", -1);

	positions->sink = sink;
	positions->known = id_table_new(g_free);
	positions->private_channels = g_array_new(false, false, sizeof(snowflake));
	for (char **word = words; *word; word++) {
		snowflake channel = id_parse(*word);

		if (channel)
			g_array_append_val(positions->private_channels, channel);
	}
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
	const GArray *channels = positions->private_channels;
	g_autoptr(GString) note = g_string_new(NULL);

	for (guint i = 0; i < channels->len; i++)
		g_string_append_printf(note, "%s%s", i ? " " : "",
		                       id_text(g_array_index(channels, snowflake, i)).digits);
	positions->sink->remember(positions->sink, PRIVATE_NOTE, note->str);
}

void positions_use_private(struct positions *positions, snowflake channel, snowflake id)
{
	GArray *channels = positions->private_channels;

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
