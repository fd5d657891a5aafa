/* config/environment.c: what comes from outside the file: variables and secrets. */
#include <unistd.h>

#include "config/internal.h"

/* Takes SECTION_KEY from the environment, and says whether it was there. */
static bool take_variable(struct section *section, const char *key, char **environment)
{
	g_autofree char *joined = g_strconcat(section->name, "_", key, NULL);
	g_autofree char *name = g_strdelimit(g_ascii_strup(joined, -1), "-", '_');
	const char *text = g_environ_getenv(environment, name);
	g_autofree char *value = syntax_unquote(text ? text : "");

	if (*value)
		section_put(section, key, value, name);
	return *value;
}

static bool take_named_file(struct section *section, const char *key, const struct entry *file,
                            struct error *err)
{
	g_autofree char *secret = file_read_secret(file->value, err);

	if (!secret)
		return error_prefix(err, "%s: ", file->source);
	if (!*secret)
		return error_set(err, "%s: %s is empty", file->source, file->value);
	section_put(section, key, secret, file->value);
	return true;
}

/* Looks for a file such as matrix-token in `folder`. One that is absent or empty is no error. */
static bool take_credential(struct section *section, const char *key, const char *folder,
                            struct error *err)
{
	g_autofree char *path = g_strdup_printf("%s/%s-%s", folder, section->name, key);

	if (access(path, F_OK) != 0)
		return true;
	g_autofree char *secret = file_read_secret(path, err);

	if (secret && *secret)
		section_put(section, key, secret, path);
	return secret;
}

static bool take_secret(struct config *config, struct section *section, const char *key,
                        char **environment, struct error *err)
{
	g_autofree char *file_key = g_strconcat(key, "-file", NULL);
	bool file_from_environment = take_variable(section, file_key, environment);
	const struct entry *file = section_get(section, file_key);
	const struct entry *written = section_get(section, key);

	if (file && written && !file_from_environment)
		return error_set(err, "%s: '%s' is set too, at %s; keep one", file->source, key,
		                 written->source);
	if (file)
		return take_named_file(section, key, file, err);
	if (written)
		return true;

	/* The unit loads its credentials from beside the config, where `doctor` finds them too. */
	const char *credentials = g_environ_getenv(environment, "CREDENTIALS_DIRECTORY");
	const char *folder = credentials ? credentials : config->folder;

	return !folder || take_credential(section, key, folder, err);
}

bool config_complete(struct config *config, char **environment, struct error *err)
{
	for (guint i = 0; i < config->keys->len; i++) {
		const struct config_key *key = &g_array_index(config->keys, struct config_key, i);
		struct section *section = section_ensure(config, SECTION_KEYS, key->section);

		if (take_variable(section, key->name, environment) || !key->secret)
			continue;
		if (!take_secret(config, section, key->name, environment, err))
			return false;
	}
	return daemon_keys_apply(config, err);
}
