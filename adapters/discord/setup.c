#include "adapters/discord/setup.h"

#include <errno.h>
#include <unistd.h>

#include "adapters/net/url.h"

#define DEFAULT_API "https://discord.com/api/v10"

const struct adapter_key discord_keys[] = {
	{ .name = "token", .secret = true },
	{ .name = "api" },
	{ .name = "moderator-role" },
	{ .name = "ca-file" },
	{ 0 },
};

/* A copy of the setting, or of `fallback` where it is absent or blank. NULL if both are. */
static char *setting(GHashTable *settings, const char *key, const char *fallback)
{
	const char *given = g_hash_table_lookup(settings, key);
	g_autofree char *value = g_strstrip(g_strdup(given ? given : ""));

	if (*value)
		return g_steal_pointer(&value);
	return fallback && *fallback ? g_strdup(fallback) : NULL;
}

static bool read_token(struct discord_setup *setup, GHashTable *settings, struct error *err)
{
	g_autofree char *token = setting(settings, "token", NULL);

	if (!token)
		return error_set(err, "token is missing; copy it from the Bot page of Discord's "
		                      "Developer Portal into DISCORD_TOKEN");
	setup->token = g_strdup(g_str_has_prefix(token, "Bot ") ? token + strlen("Bot ") : token);
	for (const char *c = setup->token; *c; c++)
		if (!g_ascii_isgraph(*c) || *c == '"' || *c == '\'')
			return error_set(err, "token holds a space, a quote or another character "
			                      "that no bot token has");
	return true;
}

static bool read_api(struct discord_setup *setup, GHashTable *settings, struct error *err)
{
	g_autofree char *api = setting(settings, "api", DEFAULT_API);

	setup->api = url_without_slash(api);
	return url_check_base(setup->api, err) || error_prefix(err, "api: ");
}

static bool read_ca_file(struct discord_setup *setup, GHashTable *settings, struct error *err)
{
	setup->ca_file = setting(settings, "ca-file", g_getenv("SSL_CERT_FILE"));
	if (setup->ca_file && access(setup->ca_file, R_OK) != 0)
		return error_set(err, "cannot read %s, which ca-file or SSL_CERT_FILE names: %s",
		                 setup->ca_file, g_strerror(errno));
	return true;
}

static char **read_roles(GHashTable *settings)
{
	g_autofree char *list = setting(settings, "moderator-role", NULL);
	g_autofree char *valid = g_utf8_make_valid(list ? list : "", -1);
	g_autofree char *folded = g_utf8_casefold(valid, -1);
	char **roles = g_strsplit(folded, ",", -1);

	for (char **role = roles; *role; role++)
		g_strstrip(*role);
	return roles;
}

bool discord_setup_read(struct discord_setup *setup, GHashTable *settings, struct error *err)
{
	*setup = (struct discord_setup){ .moderator_roles = read_roles(settings) };
	return read_token(setup, settings, err) && read_api(setup, settings, err) &&
	       read_ca_file(setup, settings, err);
}

void discord_setup_clear(struct discord_setup *setup)
{
	g_free(setup->token);
	g_free(setup->api);
	g_free(setup->ca_file);
	g_strfreev(setup->moderator_roles);
}
