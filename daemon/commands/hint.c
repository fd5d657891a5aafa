/*
 * `!hint`: privately, exactly one command that is ready to send, or none if there is nothing to
 * decide. Each hint is accepted and gets the game further, so a program can play by them alone.
 */
#include "daemon/commands/shared.h"
#include "daemon/play/absence.h"
#include "daemon/play/haggling.h"
#include "daemon/play/play.h"
#include "daemon/play/tables.h"
#include "daemon/table/computer.h"

struct hint {
	const char *command, *motive;
};

static struct hint hint_to_deal(struct sitting *s, const struct offer *offer)
{
	int taker = g_bit_nth_lsf(offer->takers, -1);

	if (taker < 0 || !offer_is_allowed(s, offer, taker))
		return (struct hint){ 0 };
	char *command = g_strdup_printf("deal %d %s", offer->number,
	                                colour_names[s->table->roster.seats[taker].colour]);

	return (struct hint){ keep(&s->voice, command), "hint.deal" };
}

static struct hint hint_to_answer(struct sitting *s, const struct offer *offer)
{
	const struct voice *v = &s->voice;

	if (!offer_is_for(offer, s->seat) || !offer_is_allowed(s, offer, s->seat) ||
	    ((offer->takers | offer->refusers) & seat_bit(s->seat)))
		return (struct hint){ 0 };
	if (computer_takes_offer(s->table, s->seat, offer))
		return (struct hint){ keep(v, g_strdup_printf("accept %d", offer->number)),
			              "hint.accept" };
	/* Whoever is on turn can simply let it lapse. */
	if (s->seat == s->table->game.turn)
		return (struct hint){ 0 };
	return (struct hint){ keep(v, g_strdup_printf("reject %d", offer->number)), "hint.reject" };
}

static struct hint find_hint(struct sitting *s)
{
	const struct table *t = s->table;
	const struct voice *v = &s->voice;
	struct advice advice;

	if (!t || !table_is_lively(t) || s->seat == NO_SEAT ||
	    !seat_is_person(&t->roster.seats[s->seat]))
		return (struct hint){ 0 };
	for (const struct offer *offer = t->offers.open; offer < t->offers.open + t->offers.count;
	     offer++) {
		struct hint hint =
			offer->from == s->seat ? hint_to_deal(s, offer) : hint_to_answer(s, offer);

		if (hint.command)
			return hint;
	}
	if (!advise(s, &advice))
		return (struct hint){ 0 };
	return (struct hint){ spell_move(voice_of(s, s->seat), &advice.move),
		              advice.motive ? key_of(v, "motive", advice.motive) : NULL };
}

/* Of several tables that wait, it takes the oldest. Returns whether the sender has several. */
static bool choose_among_tables(struct sitting *s)
{
	g_autoptr(GArray) tables = tables_of_sender(s);

	for (guint i = 0; i < tables->len && !s->table; i++) {
		const struct glimpse *t = &g_array_index(tables, struct glimpse, i);

		if (t->waits_for_sender && sitting_take_table(s, t->id))
			wake_table(s);
	}
	return tables->len > 1;
}

static bool run_hint(struct sitting *s, const char *args)
{
	bool names_table = !s->line->channel && choose_among_tables(s);
	struct hint hint = find_hint(s);
	struct letter *letter = user_letter(s, s->line->user, sender_name(s));

	if (hint.command)
		say_line(&s->voice, letter->post, names_table ? "hint.command.at" : "hint.command",
		         TEXT("command", hint.command), NUMBER("game", s->table->id));
	else
		say_line(&s->voice, letter->post, "hint.nothing");
	if (hint.motive)
		say(&s->voice, letter->post, hint.motive);
	return true;
}

const struct command command_hint = {
	.name = "hint",
	.group = GROUP_LOOKING,
	.run = run_hint,
};
