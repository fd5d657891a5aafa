/* tests/unit/picture/pixels.h: reads pictures back with cairo's PNG reader, and compares them. */
#pragma once

#include "daemon/picture/geometry.h"
#include "daemon/picture/picture.h"
#include "daemon/picture/png.h"

/* Both fail the test unless the PNG is valid. Free the pixels with g_free(). */
struct image image_from_png(GBytes *png);
struct image image_of(const struct scene *scene);

/* What differs between the pictures of two scenes, in pixels. */
struct change {
	int count;
	int count_in_grey; /* of those whose brightness differs plainly */
	struct box box;
};

struct change change_between(const struct scene *one, const struct scene *other);
/* Fails unless the pictures differ, and only within `reach` of a point of the board. */
void assert_changed_at(const struct scene *one, const struct scene *other, struct point at,
                       double reach);
/* Fails unless the pictures differ, and only under the board. */
void assert_changed_in_strip(const struct scene *one, const struct scene *other);
void assert_sketch_has(const struct scene *scene, const char *text);

struct scene *scene_copy(const struct scene *scene);
