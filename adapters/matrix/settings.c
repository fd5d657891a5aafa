#include "adapters/matrix/settings.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "adapters/matrix/common/event.h"
#include "adapters/net/url.h"

const struct adapter_key matrix_keys[] = {
	{ .name = "homeserver" },
	{ .name = "token", .secret = true },
	{ .name = "refresh-token", .secret = true },
	{ .name = "user" },
	{ .name = "password", .secret = true },
	{ .name = "ca-file" },
	{ .name = "invite-from" },
	{ .name = "moderator-level" },
	{ .name = "captions" },
	{ .name = "seed-reactions" },
	{ 0 },
};

static const char *value_of(GHashTable *values, const char *key)
{
	const char *value = g_hash_table_lookup(values, key);

	return value && *value ? value : NULL;
}

static bool read_switch(GHashTable *values, const char *key, bool *on, struct error *err)
{
	const char *value = value_of(values, key);
	g_autofree char *word = value ? g_ascii_strdown(value, -1) : NULL;

	if (!word)
		return true;
	*on = g_strv_contains((const char *[]){ "on", "yes", "true", NULL }, word);
	if (*on || g_strv_contains((const char *[]){ "off", "no", "false", NULL }, word))
		return true;
	return error_set(err, "%s must be on or off, not '%s'", key, value);
}

static bool read_level(GHashTable *values, int *level, struct error *err)
{
	const char *value = value_of(values, "moderator-level");
	gint64 number = *level;

	if (value && !g_ascii_string_to_signed(value, 10, 0, G_MAXINT, &number, NULL))
		return error_set(err, "moderator-level must be a power level such as 50, not '%s'",
		                 value);
	*level = (int)number;
	return true;
}

static bool read_inviters(GHashTable *values, char ***inviters, struct error *err)
{
	const char *value = value_of(values, "invite-from");
	g_auto(GStrv) words = g_strsplit_set(value ? value : "", ", \t\n", -1);
	g_autoptr(GStrvBuilder) list = g_strv_builder_new();

	for (char **word = words; *word; word++) {
		g_autofree char *on_server = g_strconcat("@someone:", *word, NULL);

		if (!**word)
			continue;
		if (!is_user_id(**word == '@' ? *word : on_server))
			return error_set(err,
			                 "invite-from takes user ids such as @ann:example.org and "
			                 "servers such as example.org, not '%s'",
			                 *word);
		g_strv_builder_add(list, *word);
	}
	*inviters = g_strv_builder_end(list);
	if (value && !**inviters)
		return error_set(err, "invite-from names nobody");
	return true;
}

static bool check_token(const char *key, const char *token, struct error *err)
{
	for (const char *c = token; c && *c; c++) {
		if (!g_ascii_isgraph(*c))
			return error_set(err, "%s holds a space or an odd character; copy it again",
			                 key);
	}
	return true;
}

static bool check_login(const struct matrix_settings *s, struct error *err)
{
	if (!s->token && !(s->user && s->password))
		return error_set(err, "set token (MATRIX_TOKEN), or else user and password");
	if (s->password && !s->user)
		return error_set(err, "password needs user, such as @settlerd:example.org");
	if (s->password && !g_utf8_validate(s->password, -1, NULL))
		return error_set(err, "password is not UTF-8 text");
	if (s->user && (!g_str_is_ascii(s->user) || (s->user[0] == '@' && !is_user_id(s->user))))
		return error_set(err, "user must be an id such as @settlerd:example.org");
	return check_token("token", s->token, err) &&
	       check_token("refresh-token", s->refresh_token, err);
}

static bool check_server(const struct matrix_settings *s, struct error *err)
{
	if (!s->homeserver && !is_user_id(s->user))
		return error_set(err, "set homeserver (MATRIX_HOMESERVER), or else user to a whole "
		                      "id such as @settlerd:example.org");
	if (s->homeserver && !url_check_form(s->homeserver, err))
		return error_prefix(err, "homeserver: ");
	if (s->ca_file && access(s->ca_file, R_OK) != 0)
		return error_set(err, "ca-file: cannot read %s: %s", s->ca_file, g_strerror(errno));
	return true;
}

bool matrix_settings_read(struct matrix_settings *settings, GHashTable *values, struct error *err)
{
	const char *homeserver = value_of(values, "homeserver");

	*settings = (struct matrix_settings){
		.homeserver = homeserver ? url_without_slash(homeserver) : NULL,
		.user = g_strdup(value_of(values, "user")),
		.password = g_strdup(value_of(values, "password")),
		.token = g_strdup(value_of(values, "token")),
		.refresh_token = g_strdup(value_of(values, "refresh-token")),
		.ca_file = g_strdup(value_of(values, "ca-file")),
		.moderator_level = 50,
	};
	if (check_server(settings, err) && check_login(settings, err) &&
	    read_inviters(values, &settings->invite_from, err) &&
	    read_level(values, &settings->moderator_level, err) &&
	    read_switch(values, "captions", &settings->captions, err) &&
	    read_switch(values, "seed-reactions", &settings->seed_reactions, err))
		return true;
	matrix_settings_clear(settings);
	return false;
}

void matrix_settings_clear(struct matrix_settings *settings)
{
	g_free(settings->homeserver);
	g_free(settings->user);
	g_free(settings->password);
	g_free(settings->token);
	g_free(settings->refresh_token);
	g_free(settings->ca_file);
	g_strfreev(settings->invite_from);
	*settings = (struct matrix_settings){ 0 };
}

bool matrix_may_invite(const struct matrix_settings *settings, const char *user)
{
	const char *const *allowed = (const char *const *)settings->invite_from;

	return !allowed || !*allowed || g_strv_contains(allowed, user) ||
	       g_strv_contains(allowed, server_of(user));
}
