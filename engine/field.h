/*
 * engine/field.h: describes a struct's members as data, so that rules can be recorded and saved
 * without knowing JSON. A table of fields ends with a row that has no key.
 *
 * Each type has a blank value. A blank is not written, and what is missing reads as blank, so a
 * field that is added later needs no migration. A list leaves out the blanks at its end.
 */
#pragma once

#include <stddef.h>

enum { MAX_TALLY_NAMES = 32 };

/* The types from FIELD_SEAT to FIELD_NAME have all their bits set when blank, for "none". */
enum field_type {
	FIELD_NUMBER, /* from `min` to `max`, in a uint8_t, int16_t or int; blank is 0 */
	FIELD_FLAG, /* a bool */
	FIELD_SEAT, /* blank is NO_SEAT */
	FIELD_HEX, /* blank is NO_HEX; places are coordinates in records and ids in saved games */
	FIELD_CORNER,
	FIELD_EDGE,
	FIELD_KIND, /* of card; blank is NO_KIND */
	FIELD_TERRAIN, /* blank is NO_TERRAIN */
	FIELD_NAME, /* an int8_t that indexes the `name_count` `names`; blank is -1 */
	FIELD_CHOICE, /* the same, or an enum, but blank is the first name */
	FIELD_TEXT, /* an array of char; blank is "" */
	FIELD_TIME, /* an int64_t that is not negative; blank is 0 */
	FIELD_CARDS, /* a struct cards */
	FIELD_TALLY, /* a uint8_t for each of `names`, up to `max`, written as an object */
	FIELD_TERRAINS, /* the same for each of the rule set's terrains */
	FIELD_BAG, /* a uint8_t for each number from `min`, written as a list of up to `max` numbers
	            */
	FIELD_SET, /* an array of bool, written as the indices of those that are true */
	FIELD_GROUP, /* a struct with `fields` of its own */
};

enum field_need {
	FIELD_OPTIONAL,
	FIELD_WRITTEN, /* a choice or cards that may be missing, but is written even when blank */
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
/* The same for a member of the `type` that a game or a move keeps in its member `own`. */
#define OWN_AT(holder, type, member) \
	.offset = offsetof(holder, own) + offsetof(type, member), \
	.size = sizeof MEMBER_OF(type, member)
#define OWN_LIST_AT(holder, type, member) \
	.offset = offsetof(holder, own) + offsetof(type, member), \
	.size = sizeof MEMBER_OF(type, member)[0], \
	.length = sizeof MEMBER_OF(type, member) / sizeof MEMBER_OF(type, member)[0]
#define NAMED(list) .names = (list), .name_count = sizeof(list) / sizeof(list)[0]
