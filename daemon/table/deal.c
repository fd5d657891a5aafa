#include "daemon/table/deal.h"

#include <glib.h>

#include "engine/json/record.h"

void deal_game(struct deal *out, const struct options *options, const struct map *map, int players,
               struct fair_chance *chance)
{
	out->map = map;
	setup_deal_on(&out->setup, options, map, players, &chance->base);
	out->roll = (struct opening_roll){ .first = 0 };
	if (options->order == ORDER_ROLL)
		out->roll = roll_for_first(players, &chance->base);
}

json_t *deal_header(const struct deal *deal, const struct fair_chance *chance,
                    const char *const names[])
{
	g_autofree char *text = record_write_header(&deal->setup, names);
	json_t *header = json_loads(text, 0, NULL);

	json_object_set_new(header, "chance",
	                    json_pack("{ss ss ss si}", "hash", fair_chance_commitment(chance).text,
	                              "seed", fair_chance_seed(chance).text, "salt", chance->salt,
	                              "first", deal->roll.first));
	if (deal->map) {
		g_autofree char *map = map_write(deal->map);

		json_object_set_new(json_object_get(header, "chance"), "map", json_string(map));
	}
	return header;
}

bool deal_read_map(const json_t *header, const struct setup *setup, struct map *out,
                   struct error *err)
{
	const struct ruleset *rules = setup->options.rules;
	const struct ruleset *const games[] = { rules, rules->maps_of, NULL };
	const char *text =
		json_string_value(json_object_get(json_object_get(header, "chance"), "map"));

	if (!text)
		return error_set(err,
		                 "\"chance\" lacks the \"map\" from which the board was dealt");
	if (!map_read(games, options_map(&setup->options), text, out, err))
		return error_prefix(err, "\"chance\": \"map\": ");
	if (!map_suits(out, rules))
		return error_set(err, "\"chance\": \"map\": it is not for %s", rules->name);
	return map_size_for(out, setup->players) ||
	       error_set(err, "\"chance\": \"map\": it is not for %d players", setup->players);
}
