/* daemon/picture/sheet.h: a grid of tinted ASCII characters, on which the sketch is laid out. */
#pragma once

#include "daemon/picture/geometry.h"
#include "daemon/picture/picture.h"

enum { TINT_NONE = 0, TINT_QUIET = 0x808080, TINT_SEA = 0x3a86c8, TINT_ALERT = 0xd6409f };

struct cell {
	int column, line;
};

struct sheet {
	int hex_width; /* in columns */
	struct cell origin; /* the middle of the hex [0,0] */
	int columns, lines;
	struct cell first, last; /* text is written only at the cells from one to the other */
	struct glyph *glyphs;
};

/* An empty sheet with room for `b` and the sea around it. */
void sheet_init(struct sheet *sheet, const struct board *b);
/* Drops whatever is written from now on at a cell outside `part`. */
void sheet_keep_to(struct sheet *sheet, struct box part);
void sheet_clear(struct sheet *sheet);

struct cell sheet_cell(const struct sheet *sheet, struct point at);
/* Writes `text` centred on the cell, or `down` lines under it. What is off the sheet is dropped. */
void sheet_write(struct sheet *sheet, struct cell at, int down, const char *text, uint32_t tint);
/* Adds the part that has been written on. */
void sheet_print(const struct sheet *sheet, struct post *out);

/* Adds fixed-width text. */
void add_tinted(struct post *out, const char *text, uint32_t tint);
