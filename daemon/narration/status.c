#include "daemon/narration/status.h"

#include "daemon/narration/purchases.h"
#include "daemon/narration/sites.h"
#include "daemon/table/point_cards.h"

/* `cards` counts the seat's point cards. Their names are added only if the view shows them all. */
static struct post *with_point_card_names(const struct narrator *n, int seat, struct post *cards)
{
	struct list *names = list_new(n);

	for (int i = 0; i < POINT_CARD_NAMES; i++) {
		if (n->roster->seats[seat].point_cards >> i & 1)
			list_add(names, key_of(n, "point_card", point_card_names[i]));
	}
	if (list_length(names) != n->view->known.players[seat].dev[DEV_POINT])
		return cards;
	return phrase(n, "point_cards.named", PHRASE("cards", cards),
	              PHRASE("names", list_and(names)));
}

static void list_dev_cards(const struct narrator *n, struct list *list, int seat)
{
	const struct player *p = &n->view->known.players[seat];

	for (int dev = 0; dev < DEV_CARDS; dev++) {
		if (p->dev[dev] == 0)
			continue;
		struct post *cards = phrase(n, key_of(n, "devs", dev_card_names[dev]),
		                            NUMBER("count", p->dev[dev]));
		int fresh = p->dev_new[dev];

		if (dev == DEV_POINT)
			cards = with_point_card_names(n, seat, cards);
		else if (fresh > 0)
			cards = phrase(n, fresh == p->dev[dev] ? "hand.all_new" : "hand.some_new",
			               PHRASE("cards", cards), NUMBER("count", fresh));
		list_add_post(list, cards);
	}
}

static void list_holdings(const struct narrator *n, struct list *list, int seat)
{
	const struct game *g = &n->view->known;

	if (g->options.hands == HANDS_OPEN) {
		list_add(list, "as_is", CARDS(n, "it", &g->players[seat].hand));
		list_dev_cards(n, list, seat);
		return;
	}
	list_add(list, "status.cards", NUMBER("count", game_hand_size(g, seat)));
	if (game_dev_count(g, seat) > 0)
		list_add(list, "status.dev_cards", NUMBER("count", game_dev_count(g, seat)));
}

static void list_awards(const struct narrator *n, struct list *list, int seat)
{
	for (int award = 0; award < AWARDS; award++) {
		if (n->view->known.awards[award] == seat)
			list_add(list, key_of(n, "award", n->rules->awards[award].name));
	}
}

static const char *seat_key(const struct seat *seat)
{
	if (seat_is_person(seat))
		return "status.seat";
	return seat->user[0] ? "status.seat.away" : "status.seat.computer";
}

void tell_score(const struct narrator *n, struct post *post, int seat)
{
	const struct game *g = &n->view->known;
	const struct seat *s = &n->roster->seats[seat];
	const struct player *p = &g->players[seat];
	struct list *list = list_new(n);

	list_add(list, "as_is", TEXT("it", points_text(n, game_half_points(g, seat))));
	list_holdings(n, list, seat);
	if (p->played[DEV_KNIGHT] > 0)
		list_add(list, "status.army", NUMBER("count", p->played[DEV_KNIGHT]));
	if (p->route_length + 2 >= n->rules->awards[AWARD_ROUTE].minimum && p->route_length > 1)
		list_add(list, "status.route", NUMBER("count", p->route_length));
	list_awards(n, list, seat);
	if (n->ui->list_seat)
		n->ui->list_seat(n, list, seat);
	say_line(n, post, seat_key(s), QUOTED("player", stranger_name(n, s->name)),
	         TEXT("colour", colour_word(s->colour)), PHRASE("facts", list_commas(list)));
}

void tell_scores(const struct narrator *n, struct post *post)
{
	for (int seat = 0; seat < n->view->known.player_count; seat++)
		tell_score(n, post, seat);
}

static void tell_final_score(const struct narrator *n, struct post *post, int seat)
{
	const struct game *g = &n->view->known;
	struct list *sources = list_new(n);
	int standing[MAX_PIECES] = { 0 };

	for (corner_id corner = 0; corner < g->board.corner_count; corner++)
		standing[g->corners[corner].type] += g->corners[corner].owner == seat;
	for (int piece = PIECE_SETTLEMENT; piece <= PIECE_CITY; piece++) {
		if (standing[piece] > 0)
			list_add(sources, key_of(n, "counted", n->rules->pieces[piece]->name),
			         NUMBER("count", standing[piece]));
	}
	if (g->players[seat].dev[DEV_POINT] > 0) {
		struct post *cards = phrase(n, "result.point_cards",
		                            NUMBER("count", g->players[seat].dev[DEV_POINT]));

		list_add_post(sources, with_point_card_names(n, seat, cards));
	}
	list_awards(n, sources, seat);
	if (n->ui->list_seat)
		n->ui->list_seat(n, sources, seat);
	say_line(n, post, list_length(sources) > 0 ? "result.seat" : "result.seat.bare",
	         PLAYER(n, "player", seat),
	         TEXT("points", points_text(n, game_half_points(g, seat))),
	         PHRASE("sources", list_commas(sources)));
}

void tell_result(const struct narrator *n, struct post *post)
{
	const struct game *g = &n->view->known;
	bool by_points = game_half_points(g, g->winner) >= 2 * game_points_to_win(g);
	int best = 0;

	say_line(n, post, by_points ? "result.winner" : version_of(n, "result.winner", "otherwise"),
	         PLAYER(n, "player", g->winner),
	         TEXT("points", points_text(n, game_half_points(g, g->winner))),
	         NUMBER("turns", g->turn_number));
	for (int seat = 0; seat < g->player_count; seat++)
		best = MAX(best, game_half_points(g, seat));
	for (int half_points = best; half_points >= 0; half_points--) {
		for (int seat = 0; seat < g->player_count; seat++) {
			if (game_half_points(g, seat) == half_points)
				tell_final_score(n, post, seat);
		}
	}
}

void tell_hand(const struct narrator *n, struct post *post)
{
	const struct game *g = &n->view->known;
	int seat = n->view->seat;
	struct list *dev_cards = list_new(n);

	say_line(n, post, g->options.hands == HANDS_OPEN ? "hand.cards.open" : "hand.cards",
	         PLAYER(n, "player", seat), CARDS(n, "cards", &g->players[seat].hand));
	if (game_discard_owed(g, seat) > 0)
		say(n, post, "hand.discard", NUMBER("count", game_discard_owed(g, seat)));
	else
		tell_purchases(n, post);
	list_dev_cards(n, dev_cards, seat);
	if (list_length(dev_cards) > 0)
		say_line(n, post, "hand.dev_cards", PHRASE("cards", list_commas(dev_cards)));
	if (g->players[seat].dev[DEV_POINT] > 0)
		say(n, post, "hand.points",
		    TEXT("points", points_text(n, game_half_points(g, seat))));
	if (n->ui->tell_hand)
		n->ui->tell_hand(n, post);
}

void tell_costs(const struct narrator *n, struct post *post)
{
	for (int piece = PIECE_ROAD; piece < n->rules->piece_count; piece++) {
		const struct piece_kind *kind = n->rules->pieces[piece];

		if (kind->move)
			say_line(n, post, key_of(n, "cost", kind->name),
			         CARDS(n, "price", &kind->price));
	}
	if (ruleset_has_move(n->rules, &move_buy))
		say_line(n, post, "cost.dev_card", CARDS(n, "price", &n->rules->dev_card_price));
	if (n->ui->tell_costs)
		n->ui->tell_costs(n, post);
}
