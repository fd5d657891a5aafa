#include "daemon/outbox/new_channel.h"

#include <glib.h>

struct new_channel *new_channel_of(const char *placeholder, const char *name, char *const users[])
{
	struct new_channel *channel = g_new(struct new_channel, 1);

	*channel = (struct new_channel){ g_strdup(placeholder), g_strdup(name),
		                         g_strdupv((char **)users) };
	return channel;
}

struct new_channel *new_channel_copy(const struct new_channel *channel)
{
	return channel ? new_channel_of(channel->placeholder, channel->name, channel->users) : NULL;
}

void new_channel_free(struct new_channel *channel)
{
	if (!channel)
		return;
	g_free(channel->placeholder);
	g_free(channel->name);
	g_strfreev(channel->users);
	g_free(channel);
}

/* `settlerd erase` finds a user by the keys "user" and "name". */
void new_channel_save(struct json_writer *w, const char *key, const struct new_channel *channel)
{
	jw_object(w, key);
	jw_string(w, "placeholder", channel->placeholder);
	jw_string(w, "name", channel->name);
	jw_list(w, "users");
	for (char **user = channel->users; *user; user++) {
		jw_object(w, NULL);
		jw_string(w, "user", *user);
		jw_end_object(w);
	}
	jw_end_list(w);
	jw_end_object(w);
}

struct new_channel *new_channel_load(json_t *saved)
{
	const char *placeholder, *name, *user;
	json_t *list;

	if (json_unpack(saved, "{ss ss so}", "placeholder", &placeholder, "name", &name, "users",
	                &list))
		return NULL;
	g_autoptr(GPtrArray) users = g_ptr_array_new();

	for (size_t i = 0; i < json_array_size(list); i++) {
		if (json_unpack(json_array_get(list, i), "{ss}", "user", &user) == 0)
			g_ptr_array_add(users, (char *)user);
	}
	g_ptr_array_add(users, NULL);
	return new_channel_of(placeholder, name, (char **)users->pdata);
}
