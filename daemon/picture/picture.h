/* daemon/picture/picture.h: draws the board. Any thread may call these. */
#pragma once

#include "adapters/post.h"
#include "daemon/text/labels.h"
#include "engine/game.h"

enum { NAME_BYTES = 160 };
enum { PICTURE_WIDTH = 800 }; /* in pixels: twice what a phone shows in the chat */

struct places {
	bool hexes[MAX_HEXES], corners[MAX_CORNERS], edges[MAX_EDGES];
};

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
};

struct picture {
	GBytes *png; /* the caller's */
	int width, height;
};

/* The same scene always gives the same bytes. Without fonts it fails, rather than draw boxes. */
bool picture_draw(const struct scene *scene, struct picture *out, struct error *err);
/* Adds the board as tinted, fixed-width text, for a terminal. */
void picture_sketch(const struct scene *scene, struct post *out);
/* Whether the fonts that pictures need are installed. If not, `err` names what to install. */
bool picture_check_fonts(struct error *err);
