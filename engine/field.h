/*
 * engine/field.h: describes a struct's members as data, so that rules can be recorded and saved
 * without knowing JSON. A table of fields ends with a row that has no key.
 *
 * Each type has a blank value. A blank is not written, and what is missing reads as blank, so a
 * field that is added later needs no migration. A list leaves out the blanks at its end.
 */
#pragma once

#include <stddef.h>

enum { MAX_TALLY_NAMES = 16 };

/* The types from FIELD_SEAT to FIELD_NAME are bytes whose blank means "none". */
enum field_type {
	FIELD_NUMBER, /* from `min` to `max`, in a uint8_t, int16_t or int; blank is 0 */
	FIELD_FLAG, /* a bool */
	FIELD_SEAT, /* blank is NO_SEAT */
	FIELD_HEX, /* blank is NO_HEX; places are coordinates in records and ids in saved games */
	FIELD_CORNER,
	FIELD_EDGE,
	FIELD_KIND, /* of card; blank is NO_KIND */
	FIELD_NAME, /* an int8_t that indexes the `name_count` `names`; blank is -1 */
	FIELD_CHOICE, /* the same, but blank is the first name */
	FIELD_CARDS, /* a struct cards */
	FIELD_TALLY, /* a uint8_t for each of `names`, up to `max`, written as an object */
	FIELD_SET, /* an array of bool, written as the indices of those that are true */
	FIELD_GROUP, /* a struct with `fields` of its own */
};

enum field_need {
	FIELD_OPTIONAL,
	FIELD_REQUIRED, /* and a list must be full */
	FIELD_NULLABLE, /* required, but null stands for blank */
};

struct field {
	const char *key;
	enum field_type type;
	enum field_need need;
	size_t offset, size;
	int length; /* of a list of such values, each of `size`; 0 for a single one */
	int min, max;
	const char *const *names;
	int name_count;
	const struct field *fields;
};

#define MEMBER_OF(type, member) (((type *)0)->member)
/* These say where a value, or a list of values, is: { "at", FIELD_HEX, AT(struct move, hex) }. */
#define AT(type, member) .offset = offsetof(type, member), .size = sizeof MEMBER_OF(type, member)
#define LIST_AT(type, member) \
	.offset = offsetof(type, member), .size = sizeof MEMBER_OF(type, member)[0], \
	.length = sizeof MEMBER_OF(type, member) / sizeof MEMBER_OF(type, member)[0]
#define NAMED(list) .names = (list), .name_count = sizeof(list) / sizeof(list)[0]
