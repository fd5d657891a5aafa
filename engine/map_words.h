/* engine/map_words.h: the lines, words and numbers of map files, in either format. */
#pragma once

#include <stddef.h>

#include "base/error.h"

enum {
	MAP_LINE_BYTES = 2048,
	MAP_WORD_BYTES = 40,
	MAP_MAX_POINTS = 99,
	MAP_MAX_BONUS = 5,
	MAP_MAX_OF_A_DEV = 50,
};

typedef bool map_line_fn(void *reader, const char *line, int number, struct error *err);

/*
 * Hands on each line but blank ones and comments, without the blanks at its end. It stops at the
 * first failure, and puts the line's number in front of the cause.
 */
bool map_each_line(const char *text, map_line_fn *read, void *reader, struct error *err);
/* Steps past the next word and the blanks and commas around it. A long word is cut short. */
bool map_take_word(const char **text, char out[MAP_WORD_BYTES]);
bool map_read_number(const char *text, int least, int most, int *out, struct error *err);
bool map_read_token(const char *text, int *out, struct error *err);
/* Adds as many whole words as fit, with single spaces. Returns whether that was all of them. */
bool map_add_text(char *out, size_t size, const char *text);
