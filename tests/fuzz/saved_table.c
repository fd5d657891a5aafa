/* An input is a saved table. It is set aside as damaged, or else played on. */
#include "daemon/table/table.h"
#include "engine/games/list.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/stage.h"

void fuzz_sow(void)
{
	g_auto(GStrv) samples = stage_sample_tables();

	for (char **saved = samples; *saved; saved++)
		fuzz_seed(*saved);
}

void fuzz_one(const char *data, size_t size)
{
	g_autofree char *saved = g_strndup(size ? data : "", size);
	g_autofree struct table *table = g_new0(struct table, 1);
	struct error err;

	if (!table_load(rulesets, saved, table, &err))
		return;
	struct stage *stage = stage_open(saved);

	stage_say(stage, 0, false, "!status; board text; hand; offers; dice; start");
	stage_say(stage, 1, false, "!accept");
	stage_follow_hint(stage);
	stage_say(stage, 0, false, "!undo");
	stage_close(stage);
}
