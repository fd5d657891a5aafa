#include "base/json_error.h"

enum { LONGEST_KEY_SHOWN = 40 };

/* Jansson has stopped just after the key's closing quote. */
static bool explain_duplicate(const char *line, int end, struct error *err)
{
	int start = end - 2;

	while (start > 0 && (line[start] != '"' || line[start - 1] == '\\'))
		start--;
	if (start <= 0 || end - start > LONGEST_KEY_SHOWN)
		return error_set(err, "a key comes twice");
	return error_set(err, "the key %.*s comes twice", end - start, line + start);
}

bool json_error_explain(const json_error_t *fault, const char *line, struct error *err)
{
	switch (json_error_code(fault)) {
	case json_error_premature_end_of_input:
		return error_set(err, "the line ends before a closing quote, bracket or brace");
	case json_error_end_of_input_expected:
		return error_set(err, "there is more text after the end of the value");
	case json_error_duplicate_key:
		return explain_duplicate(line, fault->position, err);
	case json_error_null_character:
	case json_error_null_byte_in_key:
		return error_set(err, "a string holds the character \\u0000");
	case json_error_numeric_overflow:
		return error_set(err, "a number is too large");
	case json_error_stack_overflow:
		return error_set(err, "lists and objects are nested too deeply");
	default:
		return error_set(err, "look there for a missing or stray comma, colon or bracket, "
		                      "a word without double quotes, or a bad escape");
	}
}
