#include "daemon/table/recap.h"

#include <math.h>

#include "engine/players/win_chances.h"

enum { LEAST_SWING = 5 }; /* in percent */

static int turns_between_samples(const struct recap *recap)
{
	return (recap->turns - 1) / (MOST_SAMPLES - 1) + 1;
}

int recap_sample_count(const struct recap *recap)
{
	return (recap->turns - 1) / turns_between_samples(recap) + 2;
}

int recap_turn_of(const struct recap *recap, int sample)
{
	return MIN(sample * turns_between_samples(recap), recap->turns);
}

static struct recap_sample sample_of(const struct game *g, bool shows_point_cards)
{
	struct recap_sample sample = { 0 };
	float chances[MAX_SEATS] = { 0 };
	struct view view;

	game_view(g, NO_SEAT, &view);
	if (g->winner == NO_SEAT)
		win_chances(&view, chances);
	else
		chances[g->winner] = 1;
	for (int seat = 0; seat < g->player_count; seat++) {
		sample.half_points[seat] =
			game_half_points(shows_point_cards ? g : &view.known, seat);
		sample.chances[seat] = lroundf(100 * chances[seat]);
	}
	return sample;
}

bool recap_of(struct replay *r, const struct game *last, struct recap *out)
{
	bool is_won = last->winner != NO_SEAT;
	int taken = 0;

	*out = (struct recap){ .turns = last->turn_number };
	if (out->turns == 0)
		return false;
	while (tally_step(&out->tally, r) && r->game.turn_number <= out->turns) {
		if (r->game.turn_number > recap_turn_of(out, taken))
			out->samples[taken++] = sample_of(&r->game, is_won);
	}
	if (r->broken || r->game.turn_number != out->turns ||
	    r->game.player_count != last->player_count)
		return false;
	out->samples[taken] = sample_of(&r->game, is_won);
	return true;
}

struct swing recap_swing(const struct recap *recap, const struct game *last)
{
	int count = recap_sample_count(recap) - (last->winner != NO_SEAT);
	struct swing swing = { NO_SEAT };
	int greatest = LEAST_SWING - 1;

	for (int i = 1; i < count; i++) {
		for (int seat = 0; seat < last->player_count; seat++) {
			int rise = recap->samples[i].chances[seat] -
			           recap->samples[i - 1].chances[seat];

			if (rise > greatest) {
				greatest = rise;
				swing = (struct swing){ seat, i };
			}
		}
	}
	return swing;
}
