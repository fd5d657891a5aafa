#include "daemon/narration/dead_end.h"

#include "daemon/narration/sites.h"

void warn_of_dead_end(const struct voice *v, struct post *post, const struct options *options)
{
	int safe = v->edition->safe_points;

	if (safe > 0 && options->points > safe)
		say_line(v, post, "dead_end.warning", NUMBER("points", safe));
}

static bool has_place_for(const struct voice *v, int seat, int piece)
{
	return v->view->known.players[seat].stock[piece] > 0 &&
	       sites_of(v, seat, v->rules->pieces[piece].move)->count > 0;
}

bool is_at_dead_end(const struct voice *v)
{
	const struct game *g = &v->view->known;

	if (v->edition->safe_points == 0 || game_deck_size(g) > 0 || g->winner != NO_SEAT)
		return false;
	for (int seat = 0; seat < g->player_count; seat++) {
		if (has_place_for(v, seat, PIECE_SETTLEMENT) || has_place_for(v, seat, PIECE_CITY))
			return false;
	}
	return true;
}

void tell_dead_end(const struct voice *v, struct post *post)
{
	say_line(v, post, "dead_end.reached",
	         NUMBER("points", game_points_to_win(&v->view->known)));
}
