/* C9 and C17: the robber, moved after a 7 or by a knight. */
#include "engine/rules/modules.h"

const struct duty duty_robber = { "robber", WHEN_ROBBING };
const struct event_type event_robber_moved = { "robber_moved" };
const struct event_type event_stole = { "stole", .reveals = true };
const struct reason why_robber_must_move = { "robber_must_move", "C9: the robber must move" };
const struct reason why_robber_not_there = { "robber_not_there", "C9: the robber cannot go there" };
const struct reason why_robber_friendly = {
	"robber_friendly",
	"robber=friendly: an opponent there shows no more points than the draft gives",
};
const struct reason why_victim_needed = {
	"victim_needed",
	"C9: an opponent there has a card, so a victim must be named",
};
const struct reason why_not_a_victim = {
	"not_a_victim",
	"C9: the victim must be an opponent who can be robbed there",
};

static unsigned opponents_at(const struct game *g, int thief, hex_id hex)
{
	return hex == NO_HEX ? 0 : seats_at_hex(g, hex) & ~(1U << thief);
}

static bool is_victim(const struct game *g, unsigned opponents, int seat)
{
	return seat >= 0 && seat < g->player_count && (opponents >> seat & 1) &&
	       !game_is_sheltered(g, seat);
}

/* A bit for each of `seats` that can be robbed. */
static unsigned victims_among(const struct game *g, unsigned seats)
{
	unsigned victims = 0;

	for (int seat = 0; seat < g->player_count; seat++)
		victims |= (unsigned)is_victim(g, seats, seat) << seat;
	return victims;
}

static unsigned seats_with_cards(const struct game *g)
{
	unsigned seats = 0;

	for (int seat = 0; seat < g->player_count; seat++)
		seats |= (unsigned)(game_hand_size(g, seat) > 0) << seat;
	return seats;
}

static bool any_victim_has_a_card(const struct game *g, unsigned opponents)
{
	return opponents && victims_among(g, opponents & seats_with_cards(g));
}

int spared_among(const struct game *g, unsigned opponents)
{
	int starting_points = g->rules->drafts_a_city ? 3 : 2;

	for (int seat = 0; seat < g->player_count; seat++) {
		if ((opponents >> seat & 1) &&
		    game_public_half_points(g, seat) <= 2 * starting_points)
			return seat;
	}
	return NO_SEAT;
}

static bool has_friendly_hex(const struct game *g, int thief)
{
	for (int hex = 0; hex < g->board.hex_count; hex++) {
		if (hex != g->robber && g->rules->admits_robber(&g->options, &g->board, hex) &&
		    spared_among(g, opponents_at(g, thief, hex)) == NO_SEAT)
			return true;
	}
	return false;
}

inline struct verdict check_victim(const struct game *g, const struct move *m, unsigned opponents)
{
	if (m->other == NO_SEAT && any_victim_has_a_card(g, opponents))
		return REFUSED(why_victim_needed, .hex = m->hex);
	if (m->other != NO_SEAT && !is_victim(g, opponents, m->other))
		return REFUSED(why_not_a_victim, .hex = m->hex, .other = m->other);
	return ALLOWED;
}

inline struct verdict check_robber_hex(const struct game *g, const struct move *m)
{
	bool admitted = (m->hex < g->board.hex_count || m->hex == NO_HEX) &&
	                g->rules->admits_robber(&g->options, &g->board, m->hex);

	if (!admitted && m->hex >= g->board.hex_count)
		return REFUSED_FOR(why_no_such_place);
	if (!admitted)
		return REFUSED(why_robber_not_there, .hex = m->hex);
	if (m->hex == g->robber)
		return REFUSED(why_robber_must_move, .hex = m->hex);
	if (g->options.robber == ROBBER_FRIENDLY) {
		int spared = spared_among(g, opponents_at(g, m->seat, m->hex));

		if (spared != NO_SEAT && has_friendly_hex(g, m->seat))
			return REFUSED(why_robber_friendly, .hex = m->hex, .other = spared);
	}
	return ALLOWED;
}

static struct verdict check_robber(const struct game *g, const struct move *m)
{
	struct verdict hex = check_robber_hex(g, m);

	return hex.why ? hex : check_victim(g, m, opponents_at(g, m->seat, m->hex));
}

static int cards_to_steal(const struct game *g, const struct move *m)
{
	return m->other == NO_SEAT ? 0 : cards_total(&g->players[m->other].hand);
}

bool draw_theft(const struct game *g, struct move *m, struct chance *chance)
{
	int cards = cards_to_steal(g, m);

	m->stolen = NO_KIND;
	if (cards == 0)
		return false;
	for (int card = chance->below(chance, cards); card >= 0;)
		card -= g->players[m->other].hand.of[++m->stolen];
	return true;
}

bool check_theft(const struct game *g, const struct move *m)
{
	if (cards_to_steal(g, m) == 0)
		return m->stolen == NO_KIND;
	return m->stolen >= 0 && m->stolen < MAX_KINDS &&
	       g->players[m->other].hand.of[m->stolen] > 0;
}

void apply_theft(struct game *g, const struct move *m, struct events *out)
{
	if (m->stolen == NO_KIND)
		return;

	g->players[m->other].hand.of[m->stolen]--;
	g->players[m->seat].hand.of[m->stolen]++;
	struct event *theft = EMIT(out, event_stole, .seat = m->seat, .other = m->other);
	theft->secret.kind = m->stolen;
	theft->secret.dev = NO_DEV;
	set_witnesses(g, theft, m->seat, m->other);
}

static void apply_robber(struct game *g, const struct move *m, struct events *out)
{
	g->robber = m->hex;
	owed_done(g, m->seat);
	EMIT(out, event_robber_moved, .seat = m->seat, .hex = m->hex);
	apply_theft(g, m, out);
}

void list_victims(const struct game *g, struct move *m, unsigned opponents, struct moves *out)
{
	if (!any_victim_has_a_card(g, opponents)) {
		m->other = NO_SEAT;
		list_if_allowed(g, m, out);
		return;
	}
	for (m->other = 0; opponents >> m->other; m->other++) {
		if (opponents >> m->other & 1)
			list_if_allowed(g, m, out);
	}
}

static void list_robber(const struct game *g, struct move *m, struct moves *out)
{
	unsigned victims = victims_among(g, ~0U), with_cards = seats_with_cards(g);

	for (int hex = 0; hex <= g->board.hex_count; hex++) {
		m->hex = hex < g->board.hex_count ? hex : NO_HEX;
		if (check_robber_hex(g, m).why)
			continue;
		unsigned here = opponents_at(g, m->seat, m->hex) & victims;

		here = here & with_cards ? here : 0;
		do {
			struct move *theft = list_next(out, m->rule, m->seat);

			theft->hex = m->hex;
			theft->other = here ? __builtin_ctz(here) : NO_SEAT;
			list_keep(g, out);
		} while (here &= here - 1);
	}
}

const struct field fields_theft[] = {
	{ "at", FIELD_HEX, FIELD_NULLABLE, AT(struct move, hex) },
	{ "victim", FIELD_SEAT, AT(struct move, other) },
	{ "stolen", FIELD_KIND, AT(struct move, stolen) },
	{ NULL },
};

const struct move_rule move_robber = {
	.name = "robber",
	.fields = fields_theft,
	.when = WHEN_ROBBING,
	.check = check_robber,
	.draw = draw_theft,
	.check_chance = check_theft,
	.apply = apply_robber,
	.list = list_robber,
};

static struct verdict check_knight(const struct game *g, const struct move *m)
{
	return check_playable(g, m->seat, DEV_KNIGHT);
}

static void apply_knight(struct game *g, const struct move *m, struct events *out)
{
	play_card(g, m->seat, DEV_KNIGHT, out);
	owe(g, &duty_robber, m->seat);
}

const struct move_rule move_knight = {
	.name = "knight",
	.when = WHEN_ROLLING | WHEN_ACTING,
	.check_means = check_knight,
	.apply = apply_knight,
};

static void react(struct game *g, const struct event *event, struct events *out)
{
	if (event->type == &event_rolled && event->facts.count == 7)
		owe(g, &duty_robber, event->facts.seat);
}

const struct rule_module module_robber = {
	.moves = MOVES(&move_robber, &move_knight),
	.duties = DUTIES(&duty_robber),
	.react = react,
	.topics = 1 << TOPIC_DICE,
};
