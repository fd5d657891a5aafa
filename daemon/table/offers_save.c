#include "daemon/table/offers_save.h"

#include <glib.h>

/* Plain cards are an object, and any other side is a list of its choices. */
static void side_save(struct json_writer *w, const char *key, const struct ruleset *rules,
                      const struct trade_side *side)
{
	if (side->count == 1) {
		cards_save(w, key, rules, side->choices);
		return;
	}
	jw_list(w, key);
	for (int i = 0; i < side->count; i++)
		cards_save(w, NULL, rules, &side->choices[i]);
	jw_end_list(w);
}

void terms_save(struct json_writer *w, const struct ruleset *rules, const struct terms *terms)
{
	side_save(w, "give", rules, &terms->give);
	side_save(w, "get", rules, &terms->get);
}

static bool side_load(const struct ruleset *rules, const json_t *saved, struct trade_side *out,
                      struct error *err)
{
	if (!json_is_array(saved)) {
		out->count = 1;
		return cards_load(rules, saved, out->choices, err);
	}
	if (json_array_size(saved) > MAX_CHOICES)
		return error_set(err, "an offer has too many choices");
	out->count = json_array_size(saved);
	for (int i = 0; i < out->count; i++) {
		if (!cards_load(rules, json_array_get(saved, i), &out->choices[i], err))
			return false;
	}
	return true;
}

bool terms_load(const struct ruleset *rules, const json_t *saved, struct terms *out,
                struct error *err)
{
	return side_load(rules, json_object_get(saved, "give"), &out->give, err) &&
	       side_load(rules, json_object_get(saved, "get"), &out->get, err);
}

void speakers_save(struct json_writer *w, const struct offers *all)
{
	int count = MAX_SEATS;
	size_t start = w->length;

	while (count > 0 && all->spoke_at[count - 1] == 0)
		count--;
	jw_list(w, "spoke_at");
	for (int seat = 0; seat < count; seat++)
		jw_int(w, NULL, all->spoke_at[seat]);
	jw_end_list(w);
	jw_drop_if_empty(w, start);
}

void speakers_load(const json_t *saved, struct offers *all)
{
	const json_t *times = json_object_get(saved, "spoke_at");

	for (int seat = 0; seat < MAX_SEATS; seat++)
		all->spoke_at[seat] = MAX(json_integer_value(json_array_get(times, seat)), 0);
}
