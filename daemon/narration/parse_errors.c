#include "daemon/narration/parse_errors.h"

#include "base/nearest.h"
#include "daemon/narration/sites.h"
#include "daemon/table/terms.h"

enum { SITES_SHOWN = 8 };

static struct list *kind_list(const struct narrator *n, unsigned kinds)
{
	struct list *names = list_new(n);

	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		if (kinds & 1U << kind)
			list_add(names, "as_is", TEXT("it", kind_name(n, kind)));
	}
	return names;
}

static void tell_unknown_kind(const struct narrator *n, struct post *post, const char *word)
{
	struct nearest nearest = { .typed = word };

	for (int kind = 0; kind < n->rules->kind_count; kind++)
		nearest_consider(&nearest, kind_name(n, kind));
	if (nearest.best)
		say(n, post, "read.kind_misspelt", QUOTED("word", word),
		    TEXT("kind", nearest.best));
	else
		say(n, post, "read.kind_unknown", QUOTED("word", word),
		    PHRASE("kinds", list_and(kind_list(n, ~0U))));
}

static void ask_which_player(const struct narrator *n, struct post *post, unsigned seats)
{
	struct list *players = list_new(n);

	for (int seat = 0; seat < n->roster->count; seat++) {
		if (seats & seat_bit(seat))
			list_add(players, "read.player_by_colour",
			         QUOTED("player", stranger_name(n, n->roster->seats[seat].name)),
			         TEXT("colour", seat_word(n, seat)));
	}
	say(n, post, "read.player_unclear", PHRASE("players", list_or(players)));
}

static void tell_colours(const struct narrator *n, struct post *post)
{
	struct list *colours = list_new(n);

	for (int colour = 0; colour < COLOURS; colour++)
		list_add(colours, "as_is", TEXT("it", colour_word(colour)));
	say(n, post, "read.colour_unknown", PHRASE("colours", list_and(colours)));
}

void tell_parse_error(const struct narrator *n, struct post *post, const struct parse_error *err)
{
	switch (err->fault) {
	case PARSE_KIND_UNKNOWN:
		tell_unknown_kind(n, post, err->word);
		break;
	case PARSE_KIND_UNCLEAR:
		say(n, post, "read.kind_unclear", QUOTED("word", err->word),
		    PHRASE("kinds", list_or(kind_list(n, err->candidates))));
		break;
	case PARSE_AMOUNT_UNCLEAR:
		say(n, post, "read.amount_unclear");
		break;
	case PARSE_AMOUNT_TOO_LARGE:
		say(n, post, "read.amount_too_large", NUMBER("most", MAX_CARDS_OF_A_KIND));
		break;
	case PARSE_ALTERNATIVES:
		say(n, post, "read.alternatives");
		break;
	case PARSE_TOO_MANY_CHOICES:
		say(n, post, "read.too_many_choices", NUMBER("most", MAX_CHOICES));
		break;
	case PARSE_PLAYER_UNKNOWN:
		say(n, post, "read.player_unknown", PHRASE("players", list_and(seat_list(n, ~0U))));
		break;
	case PARSE_PLAYER_UNCLEAR:
		ask_which_player(n, post, err->candidates);
		break;
	case PARSE_COLOUR_UNKNOWN:
		tell_colours(n, post);
		break;
	default:
		break;
	}
}

static void tell_neighbours(const struct narrator *n, struct post *post, corner_id from,
                            corner_id to)
{
	struct list *neighbours = list_new(n);

	for (int i = 0; i < 3; i++) {
		corner_id neighbour = n->view->known.board.corners[from].neighbours[i];

		if (neighbour != NO_CORNER)
			list_add(neighbours, "as_is", NUMBER("it", neighbour + 1));
	}
	say(n, post, "read.not_neighbours", NUMBER("from", from + 1), NUMBER("to", to + 1),
	    PHRASE("neighbours", list_and(neighbours)));
}

void tell_place_error(const struct narrator *n, struct post *post, const struct place_query *q,
                      const struct parse_error *err)
{
	const struct board *b = &n->view->known.board;

	switch (err->fault) {
	case PARSE_MALFORMED:
	case PARSE_PLACE_NEEDED:
		if (sites_of(n, q->move.seat, q->move.rule)->count > 0)
			say(n, post, "place.needed");
		break;
	case PARSE_PLACE_UNCLEAR:
		say(n, post, "place.unclear",
		    PHRASE("places", list_or(site_descriptions(n, q->candidates, SITES_SHOWN))));
		break;
	case PARSE_CORNER_UNKNOWN:
		say(n, post, "read.corner_unknown", NUMBER("last", b->corner_count));
		break;
	case PARSE_TOKENS_UNKNOWN:
		say(n, post, "read.tokens_unknown");
		break;
	case PARSE_NOT_NEIGHBOURS:
		tell_neighbours(n, post, err->from, err->to);
		break;
	case PARSE_HEX_UNKNOWN:
		say(n, post, "place.hex_unknown", TEXT("last", hex_label(b->hex_count - 1).text));
		break;
	default:
		break;
	}
}
