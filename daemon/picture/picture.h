/* daemon/picture/picture.h: draws the board. Any thread may call these. */
#pragma once

#include "adapters/post.h"
#include "daemon/table/scene.h"

struct art; /* daemon/picture/art.h */

enum { PICTURE_WIDTH = 800 }; /* in pixels: twice what a phone shows in the chat */

struct picture {
	GBytes *png; /* the caller's */
	int width, height;
};

/* The same scene always gives the same bytes. Without fonts it fails, rather than draw boxes. */
bool picture_draw(const struct scene *scene, const struct art *art, struct picture *out,
                  struct error *err);
/* Whether the picture shows so much that only the places on offer are numbered. */
bool picture_is_distant(const struct scene *scene, const struct art *art);
/* The same for a picture of the whole board. */
bool board_is_large(const struct game *g, const struct art *art);
/* Adds the board as tinted, fixed-width text, for a terminal. */
void picture_sketch(const struct scene *scene, const struct art *art, struct post *out);
/* Whether the fonts that pictures need are installed. If not, `err` names what to install. */
bool picture_check_fonts(struct error *err);
