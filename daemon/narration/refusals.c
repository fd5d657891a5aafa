#include "daemon/narration/refusals.h"

#include "daemon/narration/facts.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/sea.h"
#include "daemon/narration/sites.h"
#include "engine/rules/sea.h"

enum { SITES_SHOWN = 8 };

static void explain_turn(const struct narrator *n, struct post *post, const struct move *m,
                         const struct facts *f)
{
	const struct game *g = &n->view->known;
	bool next = g->turn_number > 0 && game_next_turn(g) == m->seat;

	say_facts(n, post, f, next ? "refusal.not_your_turn.next" : "refusal.not_your_turn");
}

static void explain_debt(const struct narrator *n, struct post *post, const struct move *m,
                         const struct facts *f)
{
	say_facts(n, post, f, f->other == m->seat ? "refusal.owed_first.own" : "refusal.owed_first",
	          PHRASE("task", task_phrase(n, f->other)));
}

static void explain_price(const struct narrator *n, struct post *post, const struct move *m,
                          const struct facts *f)
{
	say_facts(n, post, f, version_of(n, "refusal.cannot_pay", move_name(m->rule)));
}

static void explain_victim(const struct narrator *n, struct post *post, const struct move *m,
                           const struct facts *f)
{
	const struct moves *choices = choices_of(n, m->seat, m->rule);
	/* A refused `!knight HEX` leaves the card unplayed, so `!robber` would not do. */
	struct blank command = TEXT("command", n->command ? n->command : move_name(m->rule));
	unsigned victims = 0;

	for (const struct move *c = choices->items; c < choices->items + choices->count; c++) {
		if (c->hex == m->hex && c->other != NO_SEAT)
			victims |= seat_bit(c->other);
	}
	if (m->other != NO_SEAT)
		say_facts(n, post, f,
		          game_is_sheltered(&n->view->known, m->other)
		                  ? "refusal.sheltered"
		                  : version_of(n, "refusal.not_a_victim", move_name(m->rule)),
		          PLAYER(n, "other", m->other));
	if (victims == 0) {
		say_facts(n, post, f, "refusal.no_victims", command);
		return;
	}
	say_facts(n, post, f, "refusal.victim_needed", command,
	          PHRASE("victims", list_or(seat_list(n, victims))),
	          TEXT("example", player_word(n, g_bit_nth_lsf(victims, -1))));
}

/* Harbors are public, so this tells nothing about the hand. */
static void explain_rate(const struct narrator *n, struct post *post, const struct move *m,
                         const struct facts *f)
{
	struct list *rates = list_new(n);

	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		struct cards lot = cards_of(kind, game_bank_rate(&n->view->known, m->seat, kind));

		if (m->give.of[kind] > 0 || cards_total(&m->give) == 0)
			list_add(rates, "as_is", CARDS(n, "it", &lot));
	}
	say_facts(n, post, f, "refusal.wrong_rate", PHRASE("rates", list_or(rates)));
}

static void explain_special(const struct narrator *n, struct post *post, const struct move *m,
                            const struct facts *f)
{
	bool paired = game_has_extra_turns(&n->view->known, EXTRA_TURN_PAIRED);

	say_facts(n, post, f,
	          paired ? "refusal.no_special_step.paired" : "refusal.no_special_step");
}

static void explain_roll(const struct narrator *n, struct post *post, const struct move *m,
                         const struct facts *f)
{
	say_facts(n, post, f,
	          n->view->known.paired ? "refusal.already_rolled.paired"
	                                : "refusal.already_rolled");
}

static const struct refusal_wording shared_refusal_wordings[] = {
	{ &why_not_your_turn, explain_turn },
	{ &why_owed_first, explain_debt },
	{ &why_cannot_pay, explain_price },
	{ &why_victim_needed, explain_victim },
	{ &why_not_a_victim, explain_victim },
	{ &why_wrong_rate, explain_rate },
	{ &why_no_special_step, explain_special },
	{ &why_already_rolled, explain_roll },
	{ 0 },
};

static const struct refusal_wording *find_in(const struct refusal_wording *list,
                                             const struct reason *why)
{
	for (; list && list->why; list++) {
		if (list->why == why)
			return list;
	}
	return NULL;
}

void tell_other_sites(const struct narrator *n, struct post *post, const struct move *m)
{
	const struct moves *sites = m->rule == &move_move_ship
	                                    ? sites_of_ship(n, m->seat, ship_origin(m))
	                                    : sites_of(n, m->seat, m->rule);
	const char *key = key_of(n, sites->count > 0 ? "where" : "nowhere", move_name(m->rule));

	say(n, post, key, PHRASE("sites", list_or(site_labels(n, sites, SITES_SHOWN))));
}

void tell_refusal(const struct narrator *n, struct post *post, const struct move *m,
                  const struct verdict *verdict)
{
	const struct refusal_wording *how = find_in(n->ui->refusals, verdict->why);
	const char *key = version_of(n, key_of(n, "refusal", verdict->why->name), n->command);

	if (!how)
		how = find_in(shared_refusal_wordings, verdict->why);
	if (how) {
		how->explain(n, post, m, &verdict->facts);
		return;
	}
	struct post *instead = arena_post(n);
	const char *sentence = narrator_find(n, key);

	if (sentence && strstr(sentence, "{instead}"))
		tell_other_sites(n, instead, m);
	say_facts(n, post, &verdict->facts, key, PHRASE("instead", instead));
}
