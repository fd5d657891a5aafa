/* daemon/table/scene.h: what a picture of a table shows. It is saved with the post that carries it.
 */
#pragma once

#include <string.h>

#include "daemon/table/recap.h"
#include "daemon/table/roster.h"
#include "engine/rules/common.h"

/* A set of places on the board. */
struct places {
	bool hexes[MAX_HEXES], corners[MAX_CORNERS], edges[MAX_EDGES];
};

static inline bool places_any(const struct places *places)
{
	return memchr(places, true, sizeof *places) != NULL;
}

/* All that a picture shows. It is made from the public view, so it holds no secret. */
struct scene {
	struct view view;
	struct {
		char name[NAME_BYTES];
		enum colour colour;
	} seats[MAX_SEATS];
	struct places open; /* where the player who is asked may go; their labels are large */
	struct places marked; /* the answers to `!where` */
	struct places recent; /* what has changed since the last picture */
	struct places focus; /* if there are any, only the part around these is shown */
	bool sample; /* it shows a map, and no game: it has no players and no labels */
	bool explained; /* captions name its parts, for a newcomer */
	bool small; /* clients may show it at a quarter of its size, so open places get larger
	               labels */
	bool past; /* it shows an earlier position, so no other picture takes its place */
	bool close_up; /* it is for choosing a place, so the rest of the board may be left out */
	struct recap recap; /* if it has any turns, the picture shows it in place of the board */
};

static inline bool scene_is_recap(const struct scene *scene)
{
	return scene->recap.turns > 0;
}

/* Of what is public in `view`, with nothing marked. The caller frees it. */
struct scene *scene_new(const struct view *view, const struct roster *roster);
