/* An input is a .game file of Pioneers. */
#include "tests/fuzz/maps.h"

#define BOX \
	"title Seed\ndesc A seed.\nnum-players 2\nvictory-points 6\nnum-roads 9\n" \
	"num-settlements 4\nnum-cities 3\nresource-count 12\ndevelop-soldier 5\ndevelop-market 1\n"

void fuzz_sow(void)
{
	fuzz_seed(BOX "random-terrain\nstrict-trade\nuse-dice-deck\nchits 6, 9,4,5\nmap\n"
	              "-,sw5,s?4+\n t0,p1,d2+\nh3+ m4 f6\n.\n");
	fuzz_seed(BOX
	          "domestic-trade\nnum-ships 9\nnum-bridges 2\nisland-discovery-bonus 1,2\n"
	          "sevens-rule 1\nvariant islands\nchits 6,9,4\nmap\nt0,p1,s7,g5\nh2,m3,sRl3,s\n"
	          "f4,d6,sm0\n.\nnosetup 3 0 0\nnosetup 0 0 2\n");
}

void fuzz_one(const char *data, size_t size)
{
	fuzz_map(map_read_pioneers, data, size);
}
