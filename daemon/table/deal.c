#include "daemon/table/deal.h"

#include <glib.h>

#include "engine/record.h"

void deal_game(struct deal *out, const struct options *options, int players, struct dealer *dealer)
{
	setup_deal(&out->setup, options, players, &dealer->chance);
	out->roll = (struct opening_roll){ .first = 0 };
	if (options->order == ORDER_ROLL)
		out->roll = roll_for_first(players, &dealer->chance);
}

json_t *deal_header(const struct deal *deal, const struct dealer *dealer, const char *const names[])
{
	g_autofree char *text = record_write_header(&deal->setup, names);
	json_t *header = json_loads(text, 0, NULL);

	json_object_set_new(header, "chance",
	                    json_pack("{ss ss ss si}", "hash", dealer_commitment(dealer).text,
	                              "seed", dealer_seed(dealer).text, "salt", dealer->salt,
	                              "first", deal->roll.first));
	return header;
}
