#include "daemon/play/next.h"

#include "daemon/commands/suggest.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/sites.h"
#include "daemon/narration/standings.h"
#include "daemon/play/haggling.h"
#include "daemon/play/opening.h"
#include "daemon/table/computer.h"

static void mark_open_places(const struct voice *v, struct places *open, int seat)
{
	const struct prompt *prompt = prompt_for(v, seat);

	if (prompt->choices) {
		mark_sites(open, choices_of(v, seat, prompt->choices));
		return;
	}
	mark_sites(open, sites_of(v, seat, &move_settle));
	mark_sites(open, sites_of(v, seat, &move_city));
	mark_sites(open, sites_of(v, seat, &move_road));
}

void show_board(struct sitting *s, struct letter *letter, const struct places *marked)
{
	const struct table *t = s->table;
	struct scene *scene = g_new0(struct scene, 1);
	int asked = g_bit_nth_lsf(table_waits_for(t), -1);

	scene->view = *s->voice.view;
	scene->recent = t->recent;
	for (int seat = 0; seat < t->roster.count; seat++) {
		g_strlcpy(scene->seats[seat].name, t->roster.seats[seat].name, NAME_BYTES);
		scene->seats[seat].colour = t->roster.seats[seat].colour;
	}
	if (marked)
		scene->marked = *marked;
	else if (asked >= 0)
		mark_open_places(&s->voice, &scene->open, asked);
	g_free(letter->scene);
	letter->scene = scene;
}

void show_hand(struct sitting *s, int seat)
{
	struct letter *letter = secret_letter(s, seat);

	if (s->table->options.hands == HANDS_OPEN) {
		tell_hand(voice_of(s, seat), letter->post);
		return;
	}
	post_free(letter->hand);
	letter->hand = post_new();
	tell_hand(voice_of(s, seat), letter->hand);
}

static unsigned waited_for(const struct sitting *s)
{
	unsigned seats = 0;

	for (int seat = 0; seat < MAX_SEATS; seat++)
		seats |= s->duties[seat] ? seat_bit(seat) : 0;
	return seats;
}

static bool duty_is_new(const struct sitting *s, int seat)
{
	return game_duty(&s->table->game, seat) != s->duties[seat];
}

static void show_hands(struct sitting *s)
{
	const struct table *t = s->table;

	for (int seat = 0; seat < t->roster.count; seat++) {
		bool needed = game_duty(&t->game, seat) && duty_is_new(s, seat) &&
		              prompt_for(&s->voice, seat)->needs_hand;

		if (seat_is_person(&t->roster.seats[seat]) &&
		    (needed || (s->hands_due & seat_bit(seat))))
			show_hand(s, seat);
	}
}

/* Returns whether that player is about to decide on the board. */
static bool ask(struct sitting *s, int seat, bool ping)
{
	bool acting = game_duty(&s->table->game, seat) == &duty_act;

	/* Someone in the middle of their turn knows that it is still theirs. */
	if (ping || !acting || duty_is_new(s, seat) || post_is_empty(s->public))
		tell_prompt(&s->voice, s->public, seat, ping);
	return prompt_for(&s->voice, seat)->needs_board || (ping && acting);
}

static void ask_everyone(struct sitting *s)
{
	struct table *t = s->table;
	unsigned waiting = table_waits_for(t);
	bool ping = s->ask_again || waiting != waited_for(s);
	bool board_needed = false;

	for (int seat = 0; seat < t->roster.count; seat++) {
		if (waiting & seat_bit(seat))
			board_needed |= ask(s, seat, ping);
	}
	if (board_needed && t->board_changed) {
		show_board(s, channel_letter(s), NULL);
		t->board_changed = false;
		t->recent = (struct places){ 0 };
	}
}

void say_what_is_next(struct sitting *s)
{
	const struct table *t = s->table;
	bool moved_on = t->stamp != s->stamp || s->ask_again;

	if (t->phase == PHASE_LOBBY && moved_on)
		tell_lobby(s, s->public);
	if (t->phase != PHASE_PLAYING)
		return;
	show_hands(s);
	/* Where a computer is to move, the post that tells of its moves will ask. */
	if (!table_is_lively(t) || computer_is_due(t))
		return;
	if (s->rolled && game_duty(&t->game, t->game.turn) == &duty_act)
		let_computers_offer(s);
	if (moved_on)
		ask_everyone(s);
	if (moved_on || s->public->suggestions->len > 0)
		suggest_next_steps(s, s->public);
}
