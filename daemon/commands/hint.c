/* `!hint`: privately, exactly one command that is ready to send, or none if there is nothing to
 * decide. */
#include "daemon/commands/shared.h"
#include "daemon/sitting/play.h"
#include "daemon/table/computer.h"

struct hint {
	const char *command, *motive;
};

static struct hint hint_on_offer(struct sitting *s, const struct offer *offer)
{
	const struct table *t = s->table;
	const struct voice *v = &s->voice;
	int taker = g_bit_nth_lsf(offer->takers, -1);

	if (offer->from == s->seat && taker >= 0)
		return (struct hint){ keep(v, g_strdup_printf(
						      "deal %d %s", offer->number,
						      colour_names[t->roster.seats[taker].colour])),
			              "hint.deal" };
	if (!offer_is_for(offer, s->seat) ||
	    ((offer->takers | offer->refusers) & seat_bit(s->seat)))
		return (struct hint){ 0 };
	if (computer_takes_offer(t, s->seat, offer))
		return (struct hint){ keep(v, g_strdup_printf("accept %d", offer->number)),
			              "hint.accept" };
	/* Whoever is on turn can simply let it lapse. */
	if (s->seat != t->game.turn)
		return (struct hint){ keep(v, g_strdup_printf("reject %d", offer->number)),
			              "hint.reject" };
	return (struct hint){ 0 };
}

static struct hint find_hint(struct sitting *s)
{
	const struct table *t = s->table;
	const struct voice *v = &s->voice;
	struct advice advice;

	if (!t || !table_is_lively(t) || s->seat == NO_SEAT ||
	    !seat_is_person(&t->roster.seats[s->seat]))
		return (struct hint){ 0 };
	for (int i = 0; i < t->offers.count && game_duty(&t->game, t->game.turn) == &duty_act;
	     i++) {
		struct hint hint = hint_on_offer(s, &t->offers.open[i]);

		if (hint.command)
			return hint;
	}
	if (!advise(s, &advice))
		return (struct hint){ 0 };
	return (struct hint){ spell_move(voice_of(s, s->seat), &advice.move),
		              advice.motive ? key_of(v, "motive", advice.motive) : NULL };
}

static bool run_hint(struct sitting *s, const char *args)
{
	struct hint hint = find_hint(s);
	struct letter *letter = hint.command ? secret_letter(s, s->seat)
	                                     : user_letter(s, s->line->user, sender_name(s));

	say_line(&s->voice, letter->post, hint.command ? "hint.command" : "hint.nothing",
	         TEXT("command", hint.command));
	if (hint.motive)
		say(&s->voice, letter->post, hint.motive);
	return true;
}

const struct command command_hint = {
	.name = "hint",
	.group = GROUP_LOOKING,
	.run = run_hint,
};
