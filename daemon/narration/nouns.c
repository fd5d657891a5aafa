#include "daemon/narration/nouns.h"

#include <string.h>

#include "adapters/direction.h"
#include "daemon/parse/players.h"
#include "daemon/text/tokens.h"

/* Whether a name reads like a piece of our own sentences: "bo rolls 7", "ann. cy" or "the bank". */
static bool could_pass_for_ours(const struct narrator *n, const char *name)
{
	g_autofree char *folded = text_fold(name);
	const char *rest = folded;
	int spaces = 0;

	for (const char *at = folded; *at; at++)
		spaces += *at == ' ';
	if (spaces > 2 || (spaces > 0 && strpbrk(folded, "0123456789.,:;!?(")))
		return true;
	skip_words(&rest, narrator_find(n, "words.articles"));
	return word_among(rest + strspn(rest, " "), narrator_find(n, "words.not_names"));
}

static const char *isolated(const struct narrator *n, const char *name)
{
	g_autoptr(GString) bare = g_string_new(name);

	/* The quotation marks around a name are ours alone. */
	if (!g_str_is_ascii(name)) {
		g_string_replace(bare, "“", "", 0);
		g_string_replace(bare, "”", "", 0);
	}
	const char *confined = arena_own(n, direction_confined(bare->str));

	if (could_pass_for_ours(n, bare->str))
		return plain(n, "name.quoted", QUOTED("it", confined));
	return confined;
}

const char *seat_name(const struct narrator *n, int seat)
{
	const struct seat *s = &n->roster->seats[seat];
	const char *name = isolated(n, s->name);

	if (!roster_name_is_unclear(n->roster, seat))
		return name;
	return plain(n, "name.with_colour", QUOTED("name", name),
	             TEXT("colour", colour_word(s->colour)));
}

const char *seat_word(const struct narrator *n, int seat)
{
	return arena_own(n, player_by_colour(n->roster, seat));
}

const char *player_word(const struct narrator *n, int seat)
{
	const struct seat *named = &n->roster->seats[seat];
	const char *folded = arena_own(n, text_fold(named->name));
	bool easy = g_regex_match_simple("^[A-Za-z][A-Za-z0-9]{1,11}$", named->name, 0, 0);

	if (easy && !word_among(folded, narrator_find(n, "words.not_names")) &&
	    match_player(n->roster, folded) == seat_bit(seat))
		return named->name;
	return seat_word(n, seat);
}

const char *stranger_name(const struct narrator *n, const char *name)
{
	char clean[NAME_BYTES];

	name_clean(clean, name);
	return isolated(n, clean);
}

struct list *seat_list(const struct narrator *n, unsigned seats)
{
	struct list *names = list_new(n);

	for (int seat = 0; seat < n->roster->count; seat++) {
		if (seats & seat_bit(seat))
			list_add(names, "as_is", PLAYER(n, "it", seat));
	}
	return names;
}

const char *noun(const struct narrator *n, const char *group, const char *name)
{
	return plain(n, key_of(n, group, name));
}

const char *kind_name(const struct narrator *n, int kind)
{
	return noun(n, "kind", n->rules->kinds[kind]);
}

const char *cards_text(const struct narrator *n, const struct cards *cards)
{
	struct list *list = list_new(n);

	for (int kind = 0; kind < n->rules->kind_count; kind++) {
		if (cards->of[kind] > 0)
			list_add(list, key_of(n, "cards", n->rules->kinds[kind]),
			         NUMBER("count", cards->of[kind]));
	}
	return list_length(list) > 0 ? post_text(n, list_commas(list)) : plain(n, "cards.none");
}

const char *points_text(const struct narrator *n, int half_points)
{
	const char *key = half_points % 2 ? "points.and_a_half" : "points.whole";

	return plain(n, key, NUMBER("count", half_points / 2));
}

struct post *countdown_phrase(const struct narrator *n, int64_t now_ms, int seconds)
{
	struct post *post = arena_post(n);
	const char *text = plain(n, "timer.in", TEXT("time", duration_text(n, seconds)));

	post_add_span(post, &(struct span){ .text = (char *)text,
	                                    .countdown_to = now_ms / 1000 + seconds });
	return post;
}

const char *points_figure(const struct narrator *n, int half_points)
{
	return arena_own(n, g_strdup_printf("%d%s", half_points / 2, half_points % 2 ? ".5" : ""));
}

const char *duration_text(const struct narrator *n, int seconds)
{
	enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

	if (seconds >= 2 * DAY)
		return plain(n, "time.days", NUMBER("count", seconds / DAY));
	if (seconds >= 2 * HOUR)
		return plain(n, "time.hours", NUMBER("count", seconds / HOUR));
	if (seconds >= 2 * MINUTE)
		return plain(n, "time.minutes", NUMBER("count", seconds / MINUTE));
	return plain(n, "time.seconds", NUMBER("count", seconds));
}

const char *hex_yield(const struct narrator *n, hex_id hex)
{
	const struct hex *h = &n->view->known.board.hexes[hex];
	const char *terrain = noun(n, "terrain", n->rules->terrains[h->terrain].name);

	if (h->number == 0)
		return terrain;
	return plain(n, "hex.with_token", TEXT("terrain", terrain), NUMBER("token", h->number));
}

const char *hex_text(const struct narrator *n, hex_id hex)
{
	if (hex == NO_HEX)
		return plain(n, "hex.nowhere");
	return plain(n, "place.described", TEXT("label", hex_label(hex).text),
	             TEXT("about", hex_yield(n, hex)));
}

const char *harbor_text(const struct narrator *n, const struct harbor *harbor)
{
	if (harbor->kind == NO_KIND)
		return plain(n, "harbor.any");
	return plain(n, "harbor.kind", TEXT("kind", kind_name(n, harbor->kind)));
}

const char *corner_text(const struct narrator *n, corner_id corner)
{
	const struct board *b = &n->view->known.board;
	const struct harbor *harbor = board_harbor_at(b, corner);
	struct list *about = list_new(n);

	for (int i = 0; i < 3; i++) {
		hex_id hex = b->corners[corner].hexes[i];

		if (hex == NO_HEX)
			continue;
		if (b->hexes[hex].number || !n->rules->terrains[b->hexes[hex].terrain].water)
			list_add(about, "as_is", TEXT("it", hex_yield(n, hex)));
	}
	if (harbor)
		list_add(about, "as_is", TEXT("it", harbor_text(n, harbor)));
	if (list_length(about) == 0)
		return arena_own(n, g_strdup(corner_label(corner).text));
	return plain(n, "place.described", TEXT("label", corner_label(corner).text),
	             PHRASE("about", list_commas(about)));
}

const char *edge_text(const struct narrator *n, edge_id edge)
{
	return arena_own(n, g_strdup(edge_label(&n->view->known.board, edge).text));
}

const char *place_text(const struct narrator *n, corner_id corner, edge_id edge, hex_id hex)
{
	if (corner != NO_CORNER)
		return corner_text(n, corner);
	if (edge != NO_EDGE)
		return edge_text(n, edge);
	return hex_text(n, hex);
}
