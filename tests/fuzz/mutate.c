/*
 * tests/fuzz/mutate.c: most changes to the bytes of JSON only break its syntax. So where a line of
 * the input is JSON, this usually changes one of its values instead, and reaches what lies behind.
 */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "tests/fuzz/fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

/* Where a value stands: under `key` in an object, or at `index` in an array. */
struct slot {
	json_t *parent, *value;
	const char *key;
	size_t index;
};

static void list_slots(json_t *parent, GArray *slots)
{
	struct slot slot = { parent };

	json_array_foreach(parent, slot.index, slot.value) {
		g_array_append_val(slots, slot);
		list_slots(slot.value, slots);
	}
	json_object_foreach(parent, slot.key, slot.value) {
		g_array_append_val(slots, slot);
		list_slots(slot.value, slots);
	}
}

static json_t *mutated_string(const char *text)
{
	char bytes[256];
	size_t size = MIN(g_strlcpy(bytes, text, sizeof bytes), sizeof bytes - 1);

	size = LLVMFuzzerMutate((uint8_t *)bytes, size, sizeof bytes);
	g_autofree char *valid = g_utf8_make_valid(bytes, size);

	return json_string(valid);
}

/* NULL stands for no value at all. */
static json_t *replacement(const json_t *old, const json_t *other, struct chance *chance)
{
	static const json_int_t edges[] = {
		-129, -1, 19, 127, 128, 255, 256, INT32_MAX, INT64_MAX
	};

	switch (chance->below(chance, 8)) {
	case 0:
		return NULL;
	case 1:
		return chance->below(chance, 2) ? json_null() : json_boolean(!json_is_true(old));
	case 2:
		return json_integer(edges[chance->below(chance, COUNT_OF(edges))]);
	case 3:
	case 4:
		return json_deep_copy(other);
	default:
		return json_is_string(old) ? mutated_string(json_string_value(old))
		                           : json_integer(chance->below(chance, 13));
	}
}

static void change_one_value(json_t *root, struct chance *chance)
{
	g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(struct slot));

	list_slots(root, slots);
	if (slots->len == 0)
		return;
	struct slot slot = g_array_index(slots, struct slot, chance->below(chance, slots->len));
	struct slot other = g_array_index(slots, struct slot, chance->below(chance, slots->len));
	json_t *value = replacement(slot.value, other.value, chance);

	if (slot.key && value)
		json_object_set_new(slot.parent, slot.key, value);
	else if (slot.key)
		json_object_del(slot.parent, slot.key);
	else if (value && chance->below(chance, 4) == 0)
		json_array_insert_new(slot.parent, slot.index, value);
	else if (value)
		json_array_set_new(slot.parent, slot.index, value);
	else
		json_array_remove(slot.parent, slot.index);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
	struct quick_chance quick = quick_chance(seed);
	struct chance *chance = &quick.chance;
	size_t start = size ? chance->below(chance, size) : 0, end = start;

	while (start > 0 && data[start - 1] != '\n')
		start--;
	while (end < size && data[end] != '\n')
		end++;
	json_auto_t *line = json_loadb((char *)data + start, end - start, 0, NULL);

	if (!line || chance->below(chance, 4) == 0)
		return LLVMFuzzerMutate(data, size, most);
	change_one_value(line, chance);
	size_t length = json_dumpb(line, NULL, 0, JSON_COMPACT), rest = size - end;

	if (start + length + rest > most)
		return size;
	memmove(data + start + length, data + end, rest);
	json_dumpb(line, (char *)data + start, length, JSON_COMPACT);
	return start + length + rest;
}
