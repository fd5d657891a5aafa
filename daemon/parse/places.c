#include "daemon/parse/places.h"

#include "daemon/parse/clues.h"
#include "daemon/text/word_lists.h"

static struct move *add_place(struct moves *moves, const struct move *m)
{
	moves->items[moves->count] = *m;
	return &moves->items[moves->count++];
}

bool has_place(const struct moves *moves, const struct move *place)
{
	for (const struct move *m = moves->items; m < moves->items + moves->count; m++) {
		if (m->corner == place->corner && m->edge == place->edge && m->hex == place->hex)
			return true;
	}
	return false;
}

/* Where no place would do, say for want of cards, there is no use in asking for one. */
static bool all_are_refused(const struct place_query *q, const struct moves *sites)
{
	for (const struct move *m = sites->items; m < sites->items + sites->count; m++) {
		const struct reason *why = game_check(&q->view->known, m).why;

		if (why != &why_cannot_pay && why != &why_out_of_pieces)
			return false;
	}
	return sites->count > 0;
}

/* Narrows `fitting`, which is not empty, to the one place that is meant. */
static bool choose(struct place_query *q, const struct moves *fitting, struct parse_error *err)
{
	struct moves sites, *legal = q->candidates;

	game_sites(&q->view->known, q->move.seat, q->move.rule, &sites);
	legal->count = 0;
	for (const struct move *m = fitting->items; m < fitting->items + fitting->count; m++) {
		if (has_place(&sites, m))
			add_place(legal, m);
	}
	if (legal->count > 1 && !all_are_refused(q, legal))
		return parse_fail(err, PARSE_PLACE_UNCLEAR);
	q->move = legal->count > 0 ? legal->items[0] : fitting->items[0];
	return true;
}

static bool take_only_site(struct place_query *q, struct parse_error *err)
{
	struct moves sites;

	game_sites(&q->view->known, q->move.seat, q->move.rule, &sites);
	if (sites.count != 1 && !all_are_refused(q, &sites))
		return parse_fail(err, PARSE_PLACE_NEEDED);
	q->move = sites.items[0];
	return true;
}

static void add_corners(const struct place_query *q, const struct clue clues[], int count,
                        int most_left_out, struct moves *out)
{
	const struct board *b = &q->view->known.board;

	for (corner_id corner = 0; corner < b->corner_count; corner++) {
		int left_out = tokens_left_out(b, corner, clues, count);

		if (left_out >= 0 && left_out <= most_left_out)
			add_place(out, &q->move)->corner = corner;
	}
}

static bool is_label(const struct clue *clue)
{
	return !clue->terrains;
}

static bool corner_labelled(const struct place_query *q, const struct clue *clue, corner_id *corner,
                            struct parse_error *err)
{
	*corner = clue->number - 1;
	return (clue->number >= 1 && clue->number <= q->view->known.board.corner_count) ||
	       parse_fail(err, PARSE_CORNER_UNKNOWN);
}

/* "6 9" is the corner with just those tokens if there is one, and else any that has them. */
static bool find_corners(const struct place_query *q, const struct clue clues[], int count,
                         struct moves *out, struct parse_error *err)
{
	if (count == 1 && is_label(&clues[0]))
		return corner_labelled(q, &clues[0], &add_place(out, &q->move)->corner, err);
	if (count > 1)
		add_corners(q, clues, count, 0, out);
	if (out->count == 0)
		add_corners(q, clues, count, MOST_CLUES, out);
	return out->count > 0 || parse_fail(err, PARSE_TOKENS_UNKNOWN);
}

bool parse_corner(struct place_query *q, const char *text, struct parse_error *err)
{
	struct clue clues[MOST_CLUES];
	int count = parse_clues(&q->view->known, text, clues);

	if (count <= 0)
		return count == 0 ? take_only_site(q, err) : parse_fail(err, PARSE_MALFORMED);
	struct moves corners = { 0 };

	return find_corners(q, clues, count, &corners, err) && choose(q, &corners, err);
}

static bool take_edge_between(struct place_query *q, const struct clue ends[2],
                              struct parse_error *err)
{
	corner_id from, to;

	if (!corner_labelled(q, &ends[0], &from, err) || !corner_labelled(q, &ends[1], &to, err))
		return false;
	q->move.edge = board_edge_between(&q->view->known.board, from, to);
	if (q->move.edge == NO_EDGE)
		*err = (struct parse_error){ PARSE_NOT_NEIGHBOURS, .from = from, .to = to };
	return q->move.edge != NO_EDGE;
}

/* In the draft, the far corner is enough to name a road. */
static bool take_edge_to(struct place_query *q, const struct moves *ends, struct parse_error *err)
{
	struct moves edges = { 0 };

	for (const struct move *end = ends->items; end < ends->items + ends->count; end++) {
		for (int i = 0; i < 3; i++) {
			edge_id edge = q->view->known.board.corners[end->corner].edges[i];

			if (edge != NO_EDGE)
				add_place(&edges, &q->move)->edge = edge;
		}
	}
	return edges.count > 0 ? choose(q, &edges, err) : parse_fail(err, PARSE_MALFORMED);
}

bool parse_edge(struct place_query *q, const char *text, struct parse_error *err)
{
	struct clue clues[MOST_CLUES];
	int count = parse_clues(&q->view->known, text, clues);

	if (count <= 0)
		return count == 0 ? take_only_site(q, err) : parse_fail(err, PARSE_MALFORMED);
	if (count == 2 && is_label(&clues[0]) && is_label(&clues[1]))
		return take_edge_between(q, clues, err);
	struct moves ends = { 0 };

	return find_corners(q, clues, count, &ends, err) && take_edge_to(q, &ends, err);
}

static bool take_described_hex(struct place_query *q, const char **text, struct parse_error *err)
{
	const struct board *b = &q->view->known.board;
	struct clue clue = parse_hex_clue(&q->view->known, q->roster, text);
	struct moves hexes = { 0 };

	for (hex_id hex = 0; hex < b->hex_count && (clue.terrains || clue.number); hex++) {
		if (hex_fits(&b->hexes[hex], &clue))
			add_place(&hexes, &q->move)->hex = hex;
	}
	return hexes.count > 0 ? choose(q, &hexes, err) : parse_fail(err, PARSE_HEX_UNKNOWN);
}

bool parse_hex(struct place_query *q, const char **text, struct parse_error *err)
{
	if (skip_hex_label(&q->view->known, text, &q->move.hex))
		return true;
	return text_is_blank(*text) ? take_only_site(q, err) : take_described_hex(q, text, err);
}
