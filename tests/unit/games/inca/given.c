#include "tests/unit/games/inca/given.h"

void given_tribe(struct game *g, int seat, const int *corners)
{
	for (; *corners != NO_CORNER; corners++) {
		given_settlement(g, seat, *corners);
		inca_state(g)->players[seat].points++;
	}
}

void given_old_tribe(struct game *g, int seat, const int *corners)
{
	for (; *corners != NO_CORNER; corners++) {
		given_settlement(g, seat, *corners);
		inca_state(g)->overgrown[*corners] = true;
	}
	inca_state(g)->players[seat].points += POINTS_TO_DECLINE;
}
