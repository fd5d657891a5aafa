/* What a game keeps for Cities & Knights: its start, its saved form, and pieces of its moves. */
#include <string.h>

#include "engine/games/knights/modules.h"

const char *const track_names[TRACKS] = { "science", "trade", "politics" };
const char *const face_names[FACES] = { "science", "trade", "politics", "ship" };
static const char *const stage_names[] = { "settled", "event", "discards", "payout", "aqueducts" };

struct move knights_move(const struct move_rule *rule, int seat)
{
	struct move m = move_of(rule, seat);

	*KNIGHTS_MOVE(&m) = (struct knights_move){ NO_CORNER, NO_HEX, NO_TRACK, NO_CARD };
	memset(KNIGHTS_MOVE(&m)->stolen, NO_KIND, KNIGHTS_SEATS);
	return m;
}

const struct field fields_track[] = {
	{ "track", FIELD_NAME, FIELD_REQUIRED, MOVE_AT(track), NAMED(track_names) },
	{ NULL },
};

const struct field fields_card[] = {
	{ "card", FIELD_NAME, FIELD_REQUIRED, MOVE_AT(card), NAMED(progress_names) },
	{ NULL },
};

const struct field fields_kind[] = {
	{ "kind", FIELD_KIND, FIELD_REQUIRED, AT(struct move, kind) },
	{ NULL },
};

const struct field fields_victim[] = {
	{ "victim", FIELD_SEAT, FIELD_REQUIRED, AT(struct move, other) },
	{ NULL },
};

void list_tracks(const struct game *g, struct move *m, struct moves *out)
{
	*m = knights_move(m->rule, m->seat);
	for (int track = 0; track < TRACKS; track++) {
		KNIGHTS_MOVE(m)->track = track;
		list_if_allowed(g, m, out);
	}
}

void list_cards(const struct game *g, struct move *m, struct moves *out)
{
	for (int card = 0; card < PROGRESS_CARDS; card++) {
		KNIGHTS_MOVE(m)->card = card;
		list_if_allowed(g, m, out);
	}
}

void list_kinds(const struct game *g, struct move *m, struct moves *out)
{
	for (m->kind = 0; m->kind < KNIGHTS_KINDS; m->kind++)
		list_if_allowed(g, m, out);
}

void list_hexes(const struct game *g, struct move *m, struct moves *out)
{
	*m = knights_move(m->rule, m->seat);
	for (m->hex = 0; m->hex < g->board.hex_count; m->hex++)
		list_if_allowed(g, m, out);
}

void list_opponents(const struct game *g, struct move *m, struct moves *out)
{
	for (m->other = 0; m->other < g->player_count; m->other++)
		list_if_allowed(g, m, out);
}

void list_reached(const struct game *g, struct move *m, struct moves *out)
{
	for (m->corner = 0; m->corner < g->board.corner_count; m->corner++) {
		if (links_at(g, m->seat, m->corner) > 0)
			list_if_allowed(g, m, out);
	}
}

bool has_corner_for(const struct game *g, struct move m)
{
	for (m.corner = 0; m.corner < g->board.corner_count; m.corner++) {
		if (!check_choice(g, &m).why)
			return true;
	}
	return false;
}

static void start(struct game *g)
{
	struct knights_state *s = state_of(g);

	for (struct domain *d = s->of; d < s->of + KNIGHTS_SEATS; d++) {
		memset(d->army.at, UINT8_MAX, sizeof d->army.at);
		memset(d->walls, UINT8_MAX, sizeof d->walls);
		d->dropped = NO_CARD;
	}
	for (int card = 0; card < PROGRESS_CARDS; card++)
		s->decks.fresh[card] = progress_kinds[card].copies;
	memset(s->decks.below, NO_CARD, sizeof s->decks.below);
	memset(s->metropolises, UINT8_MAX, sizeof s->metropolises);
	s->robber_start = s->pirate_start = s->merchant = NO_HEX;
	s->merchant_holder = s->victim = NO_SEAT;
	s->lifted_from = NO_EDGE;
	s->face = NO_FACE;
	pieces_recount(g); /* until now, seat 0 seemed to hold the merchant */
}

#define PROGRESS_TALLY NAMED(progress_names), .max = DECK_CARDS
#define TRACK_TALLY NAMED(track_names)
#define STATE_AT(member) OWN_AT(struct game, struct knights_state, member)
#define STATE_LIST_AT(member) OWN_LIST_AT(struct game, struct knights_state, member)

static const struct field domain_fields[] = {
	{ "knights", FIELD_CORNER, LIST_AT(struct domain, army.at) },
	{ "active", FIELD_SET, AT(struct domain, army.active) },
	{ "just_activated", FIELD_SET, AT(struct domain, army.just_activated) },
	{ "just_promoted", FIELD_SET, AT(struct domain, army.just_promoted) },
	{ "walls", FIELD_CORNER, LIST_AT(struct domain, walls) },
	{ "levels", FIELD_TALLY, AT(struct domain, levels), TRACK_TALLY, .max = TOP_LEVEL },
	{ "defender_points", FIELD_NUMBER, AT(struct domain, defender_points), .max = UINT8_MAX },
	{ "cards", FIELD_TALLY, AT(struct domain, cards), PROGRESS_TALLY },
	{ "unseen", FIELD_TALLY, AT(struct domain, unseen_cards), TRACK_TALLY, .max = DECK_CARDS },
	{ "dropped", FIELD_NAME, AT(struct domain, dropped), NAMED(progress_names) },
	{ "harbor_visits", FIELD_NUMBER, AT(struct domain, harbor_visits), .max = DECK_CARDS },
	{ NULL },
};

static const struct field decks_fields[] = {
	{ "fresh", FIELD_TALLY, AT(struct decks, fresh), PROGRESS_TALLY },
	{ "below", FIELD_NAME, LIST_AT(struct decks, below), NAMED(progress_names) },
	{ "unseen", FIELD_TALLY, AT(struct decks, unseen), TRACK_TALLY, .max = DECK_CARDS },
	{ NULL },
};

static const struct field saved[] = {
	{ "domains", FIELD_GROUP, STATE_LIST_AT(of), .fields = domain_fields },
	{ "progress_decks", FIELD_GROUP, STATE_AT(decks), .fields = decks_fields },
	{ "metropolises", FIELD_CORNER, STATE_LIST_AT(metropolises) },
	{ "barbarian_steps", FIELD_NUMBER, STATE_AT(barbarian_steps), .max = BARBARIAN_STEPS - 1 },
	{ "attacked", FIELD_FLAG, STATE_AT(attacked) },
	{ "robber_start", FIELD_HEX, STATE_AT(robber_start) },
	{ "pirate_start", FIELD_HEX, STATE_AT(pirate_start) },
	{ "merchant", FIELD_HEX, STATE_AT(merchant) },
	{ "merchant_holder", FIELD_SEAT, STATE_AT(merchant_holder) },
	{ "fleets", FIELD_SET, STATE_AT(fleets) },
	{ "roll_stage", FIELD_CHOICE, STATE_AT(stage), NAMED(stage_names) },
	{ "red_die", FIELD_NUMBER, STATE_AT(red_die), .max = 6 },
	{ "roll_sum", FIELD_NUMBER, STATE_AT(roll_sum), .max = 12 },
	{ "event_die", FIELD_NAME, STATE_AT(face), NAMED(face_names) },
	{ "paid", FIELD_NUMBER, STATE_AT(paid), .max = UINT8_MAX },
	{ "victim", FIELD_SEAT, STATE_AT(victim) },
	{ "shown", FIELD_CARDS, STATE_AT(shown) },
	{ "was_active", FIELD_FLAG, STATE_AT(was_active) },
	{ "lifted_piece", FIELD_NUMBER, STATE_AT(lifted_piece), .max = MAX_PIECES - 1 },
	{ "lifted_from", FIELD_EDGE, STATE_AT(lifted_from) },
	{ NULL },
};

const struct rule_module module_knights_state = { .fields = saved, .start = start };
