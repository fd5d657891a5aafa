#include "engine/map_words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t", separators[] = " \t,";

bool map_each_line(const char *text, map_line_fn *read, void *reader, struct error *err)
{
	char line[MAP_LINE_BYTES];

	for (int number = 1; *text; number++) {
		size_t length = strcspn(text, "\n");

		if (length >= sizeof line)
			return error_set(err, "line %d: it is longer than %zu bytes", number,
			                 sizeof line - 1);
		memcpy(line, text, length);
		text += length + (text[length] == '\n');
		while (length > 0 && isspace((unsigned char)line[length - 1]))
			length--;
		line[length] = '\0';
		if (length > 0 && line[strspn(line, blanks)] != '#' &&
		    !read(reader, line, number, err))
			return error_prefix(err, "line %d: ", number);
	}
	return true;
}

bool map_take_word(const char **text, char out[MAP_WORD_BYTES])
{
	const char *word = *text + strspn(*text, separators);
	int length = strcspn(word, separators);

	snprintf(out, MAP_WORD_BYTES, "%.*s", length, word);
	*text = word + length + strspn(word + length, separators);
	return length > 0;
}

bool map_read_number(const char *text, int least, int most, int *out, struct error *err)
{
	char *end;
	long number = strtol(text, &end, 10);

	if (end == text || end[strspn(end, blanks)] || number < least || number > most)
		return error_set(err, "\"%.20s\" is not a whole number from %d to %d", text, least,
		                 most);
	*out = number;
	return true;
}

bool map_read_token(const char *text, int *out, struct error *err)
{
	return (map_read_number(text, 2, 12, out, err) && *out != 7) ||
	       error_set(err, "there is no token \"%.20s\"; they go from 2 to 12, without 7", text);
}

static size_t word_length(const char *text)
{
	size_t length = 0;

	while (text[length] && text[length] != ' ' && !iscntrl((unsigned char)text[length]))
		length++;
	return length;
}

bool map_add_text(char *out, size_t size, const char *text)
{
	size_t used = strlen(out);

	while (*text) {
		size_t length = word_length(text);

		if (length > 0 && used + (used > 0) + length >= size)
			return false;
		if (length > 0)
			used += snprintf(out + used, size - used, "%s%.*s", used ? " " : "",
			                 (int)length, text);
		text += length ? length : 1;
	}
	return true;
}
