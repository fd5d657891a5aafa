#include "daemon/games/knights/reports.h"

#include <string.h>

#include "daemon/games/knights/commands.h"
#include "daemon/narration/facts.h"

int own_blanks(const struct narrator *n, const struct facts *f, const char *sentence,
               struct blank out[])
{
	const struct knights_facts *own = KNIGHTS_FACTS(f);
	int count = 0;

	if (strstr(sentence, "{card}"))
		out[count++] = TEXT("card", noun(n, "card", progress_names[f->dev]));
	if (strstr(sentence, "{use}"))
		out[count++] = PHRASE("use", phrase(n, key_of(n, "use", progress_names[f->dev])));
	if (strstr(sentence, "{track}"))
		out[count++] = TEXT("track", noun(n, "track", track_names[own->track]));
	if (strstr(sentence, "{from_corner}"))
		out[count++] =
			TEXT("from_corner", arena_own(n, g_strdup(corner_label(own->from).text)));
	if (strstr(sentence, "{second_hex}"))
		out[count++] = TEXT("second_hex", hex_text(n, own->second_hex));
	out[count++] = NUMBER("defence", own->defence);
	return count;
}

struct post *next_level_phrase(const struct narrator *n, int seat, enum track track)
{
	return phrase(n, "track.level", TEXT("track", noun(n, "track", track_names[track])),
	              NUMBER("level", domain_of(&n->view->known, seat)->levels[track] + 1));
}

static struct list *defenders(const struct narrator *n)
{
	struct list *list = list_new(n);

	for (int seat = 0; seat < n->view->known.player_count; seat++)
		list_add(list, "barbarians.defender", PLAYER(n, "player", seat),
		         NUMBER("count", defence_of(&n->view->known, seat)));
	return list;
}

void tell_barbarians(const struct narrator *n, struct post *post)
{
	const struct game *g = &n->view->known;
	seat_set losers = seats_plundered(g), best = best_defenders(g);

	say_line(n, post, "barbarians.strengths",
	         NUMBER("steps", BARBARIAN_STEPS - knights_state(g)->barbarian_steps),
	         NUMBER("strength", barbarian_strength(g)), NUMBER("defence", total_defence(g)),
	         PHRASE("defenders", list_commas(defenders(n))));
	if (losers)
		say(n, post, "barbarians.would_plunder",
		    PHRASE("players", list_and(seat_list(n, losers))));
	else if (best)
		say(n, post,
		    __builtin_popcount(best) == 1 ? "barbarians.would_reward"
		                                  : "barbarians.would_share",
		    PHRASE("players", list_and(seat_list(n, best))));
}

static struct list *cards_of_seat(const struct narrator *n, int seat, const char *key)
{
	struct list *list = list_new(n);

	for (int card = 0; card < PROGRESS_CARDS; card++) {
		const struct command *c = command_for_move(n, progress_kinds[card].move);

		for (int i = 0; c && i < domain_of(&n->view->known, seat)->cards[card]; i++)
			list_add(list, key, TEXT("card", noun(n, "card", progress_names[card])),
			         TEXT("command", c->name));
	}
	return list;
}

static void list_progress_cards(const struct narrator *n, struct list *list, int seat)
{
	const struct game *g = &n->view->known;
	struct list *decks = list_new(n);

	for (int deck = 0; deck < TRACKS; deck++) {
		if (progress_count_from(g, seat, deck) > 0)
			list_add(decks, "status.from_deck",
			         NUMBER("count", progress_count_from(g, seat, deck)),
			         TEXT("track", noun(n, "track", track_names[deck])));
	}
	if (g->options.hands == HANDS_OPEN)
		decks = cards_of_seat(n, seat, "card.named");
	if (list_length(decks) > 0 && g->winner == NO_SEAT)
		list_add(list, "status.progress", NUMBER("count", progress_count(g, seat)),
		         PHRASE("decks", list_commas(decks)));
}

static void list_points(const struct narrator *n, struct list *list, int seat)
{
	const struct game *g = &n->view->known;
	const struct domain *d = domain_of(g, seat);

	for (int track = 0; track < TRACKS; track++) {
		if (metropolis_holder(g, track) == seat)
			list_add(list, "status.metropolis",
			         TEXT("track", noun(n, "track", track_names[track])));
	}
	if (d->defender_points > 0)
		list_add(list, "status.defender", NUMBER("count", d->defender_points));
	if (knights_state(g)->merchant_holder == seat)
		list_add(list, "status.merchant");
	for (int card = 0; card < PROGRESS_CARDS; card++) {
		if (!progress_kinds[card].move && d->cards[card] > 0)
			list_add(list, key_of(n, "card", progress_names[card]));
	}
	if (g->players[seat].placed[PIECE_RUIN] > 0)
		list_add(list, "counted.ruin",
		         NUMBER("count", g->players[seat].placed[PIECE_RUIN]));
}

/* The result of a game lists only what scores. */
void list_domain(const struct narrator *n, struct list *list, int seat)
{
	const struct game *g = &n->view->known;
	const struct domain *d = domain_of(g, seat);

	list_progress_cards(n, list, seat);
	for (int track = 0; track < TRACKS && g->winner == NO_SEAT; track++) {
		if (d->levels[track] > 0)
			list_add(list, "track.level",
			         TEXT("track", noun(n, "track", track_names[track])),
			         NUMBER("level", d->levels[track]));
	}
	if (wall_count(g, seat) > 0 && g->winner == NO_SEAT)
		list_add(list, "status.walls", NUMBER("count", wall_count(g, seat)));
	list_points(n, list, seat);
}

static void tell_corners(const struct narrator *n, struct post *post, const char *key,
                         bool (*holds)(const struct game *, corner_id))
{
	struct list *corners = list_new(n);

	for (corner_id corner = 0; corner < n->view->known.board.corner_count; corner++) {
		if (holds(&n->view->known, corner))
			list_add(corners, "as_is", TEXT("it", corner_label(corner).text));
	}
	if (list_length(corners) > 0)
		say_line(n, post, key, PHRASE("corners", list_and(corners)));
}

static bool has_active_knight(const struct game *g, corner_id corner)
{
	return knight_strength(g, corner) && knight_is_active(g, corner);
}

void tell_knights_board(const struct narrator *n, struct post *post)
{
	const struct knights_state *s = knights_state(&n->view->known);

	tell_corners(n, post, "board.active", has_active_knight);
	tell_corners(n, post, "board.walls", has_wall);
	for (int track = 0; track < TRACKS; track++) {
		if (s->metropolises[track] != NO_CORNER)
			say_line(n, post, "board.metropolis",
			         TEXT("track", noun(n, "track", track_names[track])),
			         TEXT("corner", corner_label(s->metropolises[track]).text));
	}
	if (s->merchant != NO_HEX)
		say_line(n, post, "board.merchant", PLAYER(n, "player", s->merchant_holder),
		         TEXT("hex", hex_text(n, s->merchant)));
	tell_barbarians(n, post);
}

static bool could_pay_for(const struct narrator *n, const struct move_rule *rule,
                          const struct cards *price)
{
	return cards_cover(&n->view->known.players[n->view->seat].hand, price) &&
	       sites_of(n, n->view->seat, rule)->count > 0;
}

static void tell_further_purchases(const struct narrator *n, struct post *post)
{
	const struct moves *levels = sites_of(n, n->view->seat, &move_improve);
	struct list *things = list_new(n);

	for (const struct move *m = levels->items; m < levels->items + levels->count; m++)
		list_add(things, "hand.level",
		         PHRASE("level", next_level_phrase(n, m->seat, KNIGHTS_MOVE(m)->track)),
		         TEXT("command", spell_move(n, m)));
	if (could_pay_for(n, &move_activate, &price_of_activation))
		list_add(things, "hand.activation");
	if (could_pay_for(n, &move_promote, &price_of_knight))
		list_add(things, "hand.promotion");
	if (could_pay_for(n, &move_wall, &price_of_wall))
		list_add(things, "hand.wall");
	if (list_length(things) > 0)
		say_line(n, post, "hand.further", PHRASE("things", list_or(things)));
}

/* What a Spy or a Master Merchant shows comes with the hand, which is private. */
static void tell_what_is_shown(const struct narrator *n, struct post *post)
{
	const struct knights_state *s = knights_state(&n->view->known);
	const struct duty *duty = game_duty(&n->view->known, n->view->seat);

	if (duty == &duty_spy)
		say_line(n, post, "hand.spied", PLAYER(n, "other", s->victim),
		         PHRASE("cards", list_and(cards_of_seat(n, s->victim, "card.named"))));
	else if (duty == &duty_take)
		say_line(n, post, "hand.shown", PLAYER(n, "other", s->victim),
		         CARDS(n, "cards", &s->shown));
}

void tell_knights_hand(const struct narrator *n, struct post *post)
{
	struct list *cards = cards_of_seat(n, n->view->seat, "card.with_command");
	const struct duty *duty = game_duty(&n->view->known, n->view->seat);

	if (!duty || duty == &duty_roll || duty == &duty_act || duty == &duty_special)
		tell_further_purchases(n, post);
	if (list_length(cards) > 0)
		say_line(n, post, "hand.progress", PHRASE("cards", list_commas(cards)));
	tell_what_is_shown(n, post);
}

void tell_knights_costs(const struct narrator *n, struct post *post)
{
	say_line(n, post, "cost.promotion", CARDS(n, "price", &price_of_knight));
	say_line(n, post, "cost.activation", CARDS(n, "price", &price_of_activation));
	say_line(n, post, "cost.wall", CARDS(n, "price", &price_of_wall));
	say_line(n, post, "cost.levels");
}

bool tell_card_rule(const struct narrator *n, struct post *post, const char *text)
{
	int card = card_named(n, text);

	if (card != NO_CARD)
		say_line(n, post, "card.explained",
		         TEXT("card", noun(n, "card", progress_names[card])),
		         PHRASE("use", phrase(n, key_of(n, "use", progress_names[card]))));
	return card != NO_CARD;
}
