/* daemon/picture/harbors.h: a harbor is a sign in the water, with a pier to each of its corners. */
#pragma once

#include "daemon/picture/art.h"

struct coord harbor_water(const struct game *g, const struct harbor *harbor);
bool has_harbor(const struct game *g, hex_id water);
struct point harbor_point(const struct canvas *c, const struct harbor *harbor);

static inline int harbor_rate(const struct harbor *harbor)
{
	return harbor->kind == NO_KIND ? 3 : 2;
}

void paint_piers(const struct canvas *c);
void paint_harbors(const struct canvas *c);
