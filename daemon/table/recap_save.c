#include "daemon/table/recap_save.h"

enum { MOST = 1000 * 1000 }; /* of anything that is counted, so that no sum of them overflows */

static const struct {
	const char *key;
	size_t offset;
} flow_fields[] = {
	{ "produced", offsetof(struct card_flow, produced) },
	{ "blocked", offsetof(struct card_flow, blocked) },
	{ "stole", offsetof(struct card_flow, stole) },
	{ "robbed", offsetof(struct card_flow, robbed) },
	{ "discarded", offsetof(struct card_flow, discarded) },
	{ "traded", offsetof(struct card_flow, traded) },
	{ "paid", offsetof(struct card_flow, paid) },
	{ "due", offsetof(struct card_flow, due) },
};

static void save_seat(struct json_writer *w, const struct recap *recap, int seat)
{
	jw_object(w, NULL);
	for (size_t i = 0; i < G_N_ELEMENTS(flow_fields); i++)
		jw_int(w, flow_fields[i].key,
		       G_STRUCT_MEMBER(int, &recap->tally.cards[seat], flow_fields[i].offset));
	jw_list(w, "half_points");
	for (int i = 0; i < recap_sample_count(recap); i++)
		jw_int(w, NULL, recap->samples[i].half_points[seat]);
	jw_end_list(w);
	jw_list(w, "chances");
	for (int i = 0; i < recap_sample_count(recap); i++)
		jw_int(w, NULL, recap->samples[i].chances[seat]);
	jw_end_list(w);
	jw_end_object(w);
}

void recap_save(struct json_writer *w, const char *key, const struct recap *recap, int players)
{
	jw_object(w, key);
	jw_int(w, "turns", recap->turns);
	jw_list(w, "rolls");
	for (int sum = 2; sum <= 12; sum++)
		jw_int(w, NULL, recap->tally.rolls[sum]);
	jw_end_list(w);
	jw_list(w, "seats");
	for (int seat = 0; seat < players; seat++)
		save_seat(w, recap, seat);
	jw_end_list(w);
	jw_end_object(w);
}

static int number_up_to(const json_t *saved, int most)
{
	return CLAMP(json_integer_value(saved), 0, most);
}

static void load_seat(const json_t *saved, int seat, struct recap *out)
{
	const json_t *half_points = json_object_get(saved, "half_points");
	const json_t *chances = json_object_get(saved, "chances");

	for (size_t i = 0; i < G_N_ELEMENTS(flow_fields); i++)
		G_STRUCT_MEMBER(int, &out->tally.cards[seat], flow_fields[i].offset) = number_up_to(
			json_object_get(saved, flow_fields[i].key), MOST * DICE_OUTCOMES);
	for (int i = 0; i < recap_sample_count(out); i++) {
		out->samples[i].half_points[seat] =
			number_up_to(json_array_get(half_points, i), UINT8_MAX);
		out->samples[i].chances[seat] = number_up_to(json_array_get(chances, i), 100);
	}
}

bool recap_load(const json_t *saved, int players, struct recap *out)
{
	const json_t *rolls = json_object_get(saved, "rolls");
	const json_t *seats = json_object_get(saved, "seats");

	*out = (struct recap){ .turns = number_up_to(json_object_get(saved, "turns"), MOST) };
	if (out->turns == 0 || json_array_size(seats) != (size_t)players)
		return false;
	for (int sum = 2; sum <= 12; sum++)
		out->tally.rolls[sum] = number_up_to(json_array_get(rolls, sum - 2), MOST);
	for (int seat = 0; seat < players; seat++)
		load_seat(json_array_get(seats, seat), seat, out);
	return true;
}
