#include "daemon/table/deal.h"

#include <glib.h>

#include "engine/json/record.h"

void deal_game(struct deal *out, const struct options *options, int players,
               struct fair_chance *chance)
{
	setup_deal(&out->setup, options, players, &chance->base);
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
	return header;
}
