/* daemon/text/labels.h: what chat and pictures call places and colours. Records use none of it. */
#pragma once

#include "engine/board.h"

enum colour {
	COLOUR_RED,
	COLOUR_BLUE,
	COLOUR_WHITE,
	COLOUR_ORANGE,
	COLOUR_GREEN,
	COLOUR_PURPLE,
	COLOUR_CYAN,
	COLOUR_MAGENTA,
	COLOURS
};

/* As they are stored. Players read and type colour_word(). */
extern const char *const colour_names[COLOURS];

const char *colour_word(enum colour colour);

/* "+3", "0" or "−2". The caller frees it. */
char *signed_words(int number);

struct label {
	char text[12];
};

struct label number_label(int number);
struct label hex_label(hex_id hex); /* A to Z, then AA, AB and so on */
struct label corner_label(corner_id corner); /* from 1 */
struct label edge_label(const struct board *b, edge_id edge); /* 12-17 */
