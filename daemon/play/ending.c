#include "daemon/play/ending.h"

#include "daemon/commands/suggest.h"
#include "daemon/narration/standings.h"
#include "daemon/play/next.h"
#include "daemon/play/scores.h"
#include "storage/games.h"

static void close_game(struct sitting *s, enum phase phase, enum standing standing)
{
	struct table *t = s->table;

	t->phase = phase;
	t->offers.count = 0;
	t->undoer = NO_SEAT;
	store_close_game(s->venue->store, t->id, standing);
	say_line(&s->voice, s->public, "end.seed", TEXT("seed", dealer_seed(&t->dealer).text));
	sitting_refresh(s);
	say_line(&s->voice, s->public, "end.next");
	suggest_commands(s, s->public, "rematch export");
}

void end_with_a_win(struct sitting *s)
{
	tell_result(&s->voice, s->public);
	enter_scores(s);
	close_game(s, PHASE_WON, STANDING_WON);
	show_board(s, channel_letter(s), NULL);
}

void end_abandoned(struct sitting *s)
{
	announce(s, "end.abandoned");
	close_game(s, PHASE_ABANDONED, STANDING_ABANDONED);
}

void close_lobby(struct sitting *s)
{
	store_delete_game(s->venue->store, s->table->id);
	g_clear_pointer(&s->table, g_free);
	sitting_refresh(s);
}
