/* An input is a map in our format. */
#include "tests/fuzz/maps.h"

void fuzz_sow(void)
{
	for (const struct ruleset *const *rules = rulesets; *rules; rules++) {
		for (const struct map_text *file = (*rules)->maps; file && file->name; file++)
			fuzz_seed(file->text);
	}
	fuzz_seed("# all else\noptions dice=deck\nbank 9\nstock 9 roads, 0 ships\ndeck 1 point\n"
	          "players 2\npoints 5\nrobber outside\nmap\n   A6*   woB   B     3>w!\n"
	          "wo:e  go5   de=   B\nend\nterrains A ore\nterrains B desert, sheep\n"
	          "tokens B 9 8\norder B 3 1 2\nharbors any\n");
}

void fuzz_one(const char *data, size_t size)
{
	fuzz_map(map_read, data, size);
}
