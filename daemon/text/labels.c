#include "daemon/text/labels.h"

#include <stdio.h>

#include "daemon/text/catalogue.h"

const char *const colour_names[COLOURS] = {
	"red", "blue", "white", "orange", "green", "purple", "cyan", "magenta",
};

const char *colour_word(enum colour colour)
{
	return catalogue_find_part("colour", colour_names[colour]);
}

char *signed_words(int number)
{
	const char *key = number > 0 ? "number.above_zero" : "number.below_zero";

	return number ? words(key, NUMBER("number", ABS(number))) : g_strdup("0");
}

struct label hex_label(hex_id hex)
{
	if (hex < 26)
		return (struct label){ { 'A' + hex } };
	return (struct label){ { 'A' + hex / 26 - 1, 'A' + hex % 26 } };
}

/* A board in words has a hundred numbers, for which snprintf() would take much of its time. */
struct label number_label(int number)
{
	struct label label = { "-" };
	unsigned rest = number < 0 ? -(unsigned)number : (unsigned)number;
	int length = 1 + (number < 0);

	for (unsigned higher = rest / 10; higher > 0; higher /= 10)
		length++;
	do
		label.text[--length] = '0' + rest % 10;
	while ((rest /= 10) > 0);
	return label;
}

struct label corner_label(corner_id corner)
{
	return number_label(corner + 1);
}

struct label edge_label(const struct board *b, edge_id edge)
{
	const corner_id *ends = b->edges[edge].ends;
	struct label label;

	snprintf(label.text, sizeof label.text, "%d-%d", ends[0] + 1, ends[1] + 1);
	return label;
}
