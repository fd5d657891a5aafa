#include "daemon/narration/dead_end.h"

#include "daemon/narration/sites.h"

void warn_of_dead_end(const struct narrator *n, struct post *post, const struct options *options)
{
	int safe = n->ui->safe_points;

	if (safe > 0 && options->points > safe)
		say_line(n, post, "dead_end.warning", NUMBER("points", safe));
}

static bool has_place_for(const struct narrator *n, int seat, int piece)
{
	return n->view->known.players[seat].stock[piece] > 0 &&
	       sites_of(n, seat, n->rules->pieces[piece]->move)->count > 0;
}

bool is_at_dead_end(const struct narrator *n)
{
	const struct game *g = &n->view->known;

	if (n->ui->safe_points == 0 || game_deck_size(g) > 0 || g->winner != NO_SEAT)
		return false;
	for (int seat = 0; seat < g->player_count; seat++) {
		if (has_place_for(n, seat, PIECE_SETTLEMENT) || has_place_for(n, seat, PIECE_CITY))
			return false;
	}
	return true;
}

void tell_dead_end(const struct narrator *n, struct post *post)
{
	say_line(n, post, "dead_end.reached",
	         NUMBER("points", game_points_to_win(&n->view->known)));
}
