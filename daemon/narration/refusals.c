#include "daemon/narration/refusals.h"

#include "daemon/narration/facts.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/sites.h"
#include "daemon/parse/players.h"

enum { SITES_SHOWN = 8 };

static void explain_turn(const struct voice *v, struct post *post, const struct move *m,
                         const struct facts *f)
{
	const struct game *g = &v->view->known;
	bool next = g->turn_number > 0 && (g->turn + 1) % g->player_count == m->seat;

	say_facts(v, post, f, next ? "refusal.not_your_turn.next" : "refusal.not_your_turn");
}

static void explain_debt(const struct voice *v, struct post *post, const struct move *m,
                         const struct facts *f)
{
	say_facts(v, post, f, f->other == m->seat ? "refusal.owed_first.own" : "refusal.owed_first",
	          PHRASE("task", task_phrase(v, f->other)));
}

static void explain_price(const struct voice *v, struct post *post, const struct move *m,
                          const struct facts *f)
{
	say_facts(v, post, f, version_of(v, "refusal.cannot_pay", move_name(m->rule)));
}

static void explain_victim(const struct voice *v, struct post *post, const struct move *m,
                           const struct facts *f)
{
	const struct moves *choices = choices_of(v, m->seat, m->rule);
	/* A refused `!knight HEX` leaves the card unplayed, so `!robber` would not do. */
	struct blank command = TEXT("command", v->command ? v->command : move_name(m->rule));
	unsigned victims = 0;

	for (const struct move *c = choices->items; c < choices->items + choices->count; c++) {
		if (c->hex == m->hex && c->other != NO_SEAT)
			victims |= seat_bit(c->other);
	}
	if (m->other != NO_SEAT)
		say_facts(v, post, f,
		          game_is_sheltered(&v->view->known, m->other) ? "refusal.sheltered"
		                                                       : "refusal.not_a_victim",
		          PLAYER(v, "other", m->other));
	if (victims == 0) {
		say_facts(v, post, f, "refusal.no_victims", command);
		return;
	}
	say_facts(v, post, f, "refusal.victim_needed", command,
	          PHRASE("victims", list_or(seat_list(v, victims))),
	          TEXT("example", player_word(v, g_bit_nth_lsf(victims, -1))));
}

/* Harbors are public, so this tells nothing about the hand. */
static void explain_rate(const struct voice *v, struct post *post, const struct move *m,
                         const struct facts *f)
{
	struct list *rates = list_new(v);

	for (int kind = 0; kind < v->rules->kind_count; kind++) {
		struct cards lot = cards_of(kind, game_bank_rate(&v->view->known, m->seat, kind));

		if (m->give.of[kind] > 0 || cards_total(&m->give) == 0)
			list_add(rates, "as_is", CARDS(v, "it", &lot));
	}
	say_facts(v, post, f, "refusal.wrong_rate", PHRASE("rates", list_or(rates)));
}

static const struct explanation shared_explanations[] = {
	{ &why_not_your_turn, explain_turn },
	{ &why_owed_first, explain_debt },
	{ &why_cannot_pay, explain_price },
	{ &why_victim_needed, explain_victim },
	{ &why_not_a_victim, explain_victim },
	{ &why_wrong_rate, explain_rate },
	{ 0 },
};

static const struct explanation *find_in(const struct explanation *list, const struct reason *why)
{
	for (; list && list->why; list++) {
		if (list->why == why)
			return list;
	}
	return NULL;
}

void tell_other_sites(const struct voice *v, struct post *post, const struct move *m)
{
	const struct moves *sites = sites_of(v, m->seat, m->rule);
	const char *key = key_of(v, sites->count > 0 ? "where" : "nowhere", move_name(m->rule));

	say(v, post, key, PHRASE("sites", list_or(site_labels(v, sites, SITES_SHOWN))));
}

void tell_refusal(const struct voice *v, struct post *post, const struct move *m,
                  const struct verdict *verdict)
{
	const struct explanation *how = find_in(v->edition->explanations, verdict->why);
	const char *key = version_of(v, key_of(v, "refusal", verdict->why->name), v->command);

	if (!how)
		how = find_in(shared_explanations, verdict->why);
	if (how) {
		how->explain(v, post, m, &verdict->facts);
		return;
	}
	struct post *instead = scratch_post(v);
	const char *sentence = voice_find(v, key);

	if (sentence && strstr(sentence, "{instead}"))
		tell_other_sites(v, instead, m);
	say_facts(v, post, &verdict->facts, key, PHRASE("instead", instead));
}
