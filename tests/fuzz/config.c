/* An input is a config file. */
#include "config/config.h"
#include "engine/games/list.h"
#include "tests/fuzz/fuzz.h"

void fuzz_sow(void)
{
	fuzz_seed("[settlerd]\ndatabase = ~/games.db\nlog-level = debug\nretention-days = 30\n"
	          "metrics = [::1]:9464\n[matrix]\ntoken = \"a#b\" ; note\ntoken-file: t\n");
	fuzz_seed(
		"\ufeff[Defaults] # all\r\npreset = long\r\nlocked = timer, all\r\nprefix = “?”\r\n"
		"timer = 1h30m\n[channel '!a:[::1]']\nrules = inca\nhand_limit = off\n"
		"[preset long]\npoints = 13\ndice = deck");
}

void fuzz_one(const char *data, size_t size)
{
	static const struct config_key keys[] = { { "matrix", "token", true }, { NULL } };
	struct error err;
	struct config *config = config_parse(rulesets, "fuzz.conf", data, size, keys, &err);

	if (config) {
		g_autoptr(GHashTable) matrix = config_platform(config, "matrix");
		struct settings settings = config_settings(config, "!a:[::1]", "a");

		g_assert_true(*settings.options.prefix);
		g_assert_true(!matrix || g_hash_table_contains(matrix, "token"));
	} else {
		g_assert_true(g_str_has_prefix(err.text, "fuzz.conf:"));
	}
	config_free(config);
}
