/*
 * daemon/picture/art.h: how a rule set looks, in the picture and in the sketch.
 * Each has one table, which its game UI names. What the table leaves out comes from `art_shared`.
 */
#pragma once

#include "daemon/picture/picture.h"
#include "daemon/picture/shapes.h"
#include "daemon/picture/sprites.h"

struct player_style; /* daemon/picture/pieces.h */
struct sheet; /* daemon/picture/sheet.h */

/* A picture in the making. */
struct canvas {
	cairo_t *cr;
	GArray *sprites;
	const struct scene *scene;
	const struct game *game;
	const struct board *board;
	const struct art *art;
	double distance; /* above 1, a large board is seen from afar (daemon/picture/framing.h) */
};

struct terrain_art {
	const char *name; /* as the rule set calls it */
	uint32_t colour;
	uint32_t tint; /* in a terminal, whether that is dark or light */
	void (*emblem)(cairo_t *); /* within 1 of the origin across, and 0.8 up and down */
};

struct piece_art {
	const char *name; /* as the rule set calls it */
	/* Within 0.55 of the origin; on an edge, along x. A building leaves room for its number. */
	void (*paint)(cairo_t *, const struct player_style *);
	/* In the sketch: what stands on either side of it. NULL, on an edge, is its slant. */
	const char *brackets;
	bool capital; /* the sketch writes its owner's letter large */
};

/* A figure that the strip gives for each player. */
struct column {
	const char *heading; /* a key of the catalogue */
	int (*count)(const struct game *, int seat);
	bool (*crowned)(const struct game *, int seat); /* whether it wins an award; or NULL */
};

/* Each list ends with an empty entry. Any member but `rules` may be NULL. */
struct art {
	const struct ruleset *rules;
	const struct terrain_art *terrains;
	const struct piece_art *pieces;
	const struct column *const *columns; /* before the points */

	/* Whether a layer needs most of the hex, so that its own signs must shrink to the top. */
	bool (*is_crowded)(const struct game *, hex_id);
	/* For a building that looks unlike the others of its type; otherwise NULL. */
	const struct piece_art *(*odd_building)(const struct game *, corner_id);
	/* A second line for each player in the strip, which the caller frees. */
	char *(*note)(const struct game *, int seat);
	/* Starts that line in the picture, rightwards from the origin. Returns its width. */
	double (*paint_gauge)(const struct canvas *, int seat);

	/* A band between the key and the players, PANEL_HEIGHT high. The origin is at its left. */
	void (*paint_panel)(const struct canvas *);
	/* Layers, in the units of geometry.h. */
	void (*paint_on_ground)(const struct canvas *);
	void (*paint_over_pieces)(const struct canvas *);

	void (*sketch)(const struct scene *, struct sheet *); /* over the rest */
	void (*sketch_key)(const struct scene *, struct post *); /* further lines, at the end */
};

extern const struct art art_shared;
extern const struct column column_cards, column_dev, column_army, column_route;

/* For columns. */
int army_cards_played(const struct game *g, int seat);
int route_length(const struct game *g, int seat);
bool holds_army_award(const struct game *g, int seat);
bool holds_route_award(const struct game *g, int seat);

const struct column *const *art_columns(const struct art *art); /* ends with NULL */
/* These never return NULL: what nobody has drawn gets a plain stand-in. */
const struct terrain_art *terrain_art(const struct art *art, int terrain);
/* That of the terrain which yields the kind, or else the one with the kind's name. */
const struct terrain_art *kind_art(const struct art *art, int kind);
const struct piece_art *piece_art(const struct art *art, int piece);
const struct piece_art *building_art(const struct art *art, const struct game *g, corner_id corner);
bool is_crowded(const struct art *art, const struct game *g, hex_id hex); /* accepts NO_HEX */
int terrain_of_kind(const struct ruleset *rules, int kind); /* the one that yields it */
