/* config/daemon_keys.c: the section [settlerd], which is about the daemon itself. */
#include <arpa/inet.h>
#include <string.h>

#include "base/array.h"
#include "config/internal.h"

enum { MOST_DAYS = 36500 };

static bool is_off(const char *value)
{
	return g_ascii_strcasecmp(value, "off") == 0;
}

static bool read_log_level(struct config *config, const char *value, struct error *err)
{
	static const char *const names[] = {
		[LEVEL_ERROR] = "error",
		[LEVEL_WARNING] = "warning",
		[LEVEL_INFO] = "info",
		[LEVEL_DEBUG] = "debug",
	};
	g_autoptr(GPtrArray) known = g_ptr_array_new();

	for (int level = 0; level < COUNT_OF(names); level++) {
		if (g_ascii_strcasecmp(value, names[level]) == 0) {
			config->log_level = level;
			return true;
		}
		g_ptr_array_add(known, (char *)names[level]);
	}
	return refuse_unknown("log level", value, known, err);
}

static bool read_retention(struct config *config, const char *value, struct error *err)
{
	guint64 days = 0;

	if (!is_off(value) && !g_ascii_string_to_unsigned(value, 10, 1, MOST_DAYS, &days, NULL))
		return error_set(err, "retention-days is a number from 1 to %d, or off", MOST_DAYS);
	config->retention_days = days;
	return true;
}

static bool read_metrics(struct config *config, const char *value, struct error *err)
{
	const char *colon = strrchr(value, ':');
	g_autofree char *host = colon ? g_strndup(value, colon - value) : g_strdup("127.0.0.1");
	struct in6_addr parsed;
	guint64 port;

	g_clear_pointer(&config->metrics_address, g_free);
	if (is_off(value))
		return true;
	int family = *host == '[' ? AF_INET6 : AF_INET;

	if (inet_pton(family, g_strstrip(g_strdelimit(host, "[]", ' ')), &parsed) != 1 ||
	    !g_ascii_string_to_unsigned(colon ? colon + 1 : value, 10, 0, 65535, &port, NULL))
		return error_set(err, "metrics is off, or an IP address and port: 127.0.0.1:9464");
	config->metrics_address = g_steal_pointer(&host);
	config->metrics_port = port;
	return true;
}

static const struct {
	const char *name;
	bool (*read)(struct config *, const char *value, struct error *); /* NULL takes any text */
} daemon_keys[] = {
	{ "database", NULL },
	{ "maps", NULL },
	{ "log-level", read_log_level },
	{ "retention-days", read_retention },
	{ "metrics", read_metrics },
};

void daemon_keys_list(GArray *keys)
{
	for (int i = 0; i < COUNT_OF(daemon_keys); i++) {
		struct config_key key = { DAEMON_SECTION, daemon_keys[i].name };

		g_array_append_val(keys, key);
	}
}

bool daemon_keys_apply(struct config *config, struct error *err)
{
	const struct section *section = section_find(config, SECTION_KEYS, DAEMON_SECTION);

	for (int i = 0; i < COUNT_OF(daemon_keys); i++) {
		const struct entry *entry = section_get(section, daemon_keys[i].name);

		if (entry && daemon_keys[i].read && !daemon_keys[i].read(config, entry->value, err))
			return error_prefix(err, "%s: ", entry->source);
	}
	return true;
}

const char *config_database(const struct config *config)
{
	const struct entry *entry =
		section_get(section_find(config, SECTION_KEYS, DAEMON_SECTION), "database");

	return entry ? entry->value : NULL;
}

enum log_level config_log_level(const struct config *config)
{
	return config->log_level;
}

int config_retention_days(const struct config *config)
{
	return config->retention_days;
}

const char *config_metrics(const struct config *config, int *port)
{
	*port = config->metrics_port;
	return config->metrics_address;
}
