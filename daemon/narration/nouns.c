#include "daemon/narration/nouns.h"

#include <string.h>

#include "adapters/direction.h"
#include "daemon/parse/tokens.h"

/* Whether a name reads like a piece of our own sentences: "bo rolls 7", "ann. cy" or "the bank". */
static bool could_pass_for_ours(const struct voice *v, const char *name)
{
	g_autofree char *folded = text_fold(name);
	const char *rest = folded;
	int spaces = 0;

	for (const char *at = folded; *at; at++)
		spaces += *at == ' ';
	if (spaces > 2 || (spaces > 0 && strpbrk(folded, "0123456789.,:;!?(")))
		return true;
	skip_words(&rest, voice_find(v, "words.articles"));
	return word_among(rest + strspn(rest, " "), voice_find(v, "words.not_names"));
}

static const char *isolated(const struct voice *v, const char *name)
{
	g_autoptr(GString) bare = g_string_new(name);

	/* The quotation marks around a name are ours alone. */
	g_string_replace(bare, "“", "", 0);
	g_string_replace(bare, "”", "", 0);
	const char *confined = keep(v, direction_confined(bare->str));

	if (could_pass_for_ours(v, bare->str))
		return plain(v, "name.quoted", QUOTED("it", confined));
	return confined;
}

const char *seat_name(const struct voice *v, int seat)
{
	const struct seat *s = &v->roster->seats[seat];
	const char *name = isolated(v, s->name);

	if (!roster_name_is_unclear(v->roster, seat))
		return name;
	return plain(v, "name.with_colour", QUOTED("name", name),
	             TEXT("colour", colour_names[s->colour]));
}

const char *stranger_name(const struct voice *v, const char *name)
{
	char clean[NAME_BYTES];

	name_clean(clean, name);
	return isolated(v, clean);
}

struct list *seat_list(const struct voice *v, unsigned seats)
{
	struct list *names = list_new(v);

	for (int seat = 0; seat < v->roster->count; seat++) {
		if (seats & seat_bit(seat))
			list_add(names, "as_is", PLAYER(v, "it", seat));
	}
	return names;
}

const char *noun(const struct voice *v, const char *group, const char *name)
{
	return plain(v, key_of(v, group, name));
}

const char *kind_name(const struct voice *v, int kind)
{
	return noun(v, "kind", v->rules->kinds[kind]);
}

const char *cards_text(const struct voice *v, const struct cards *cards)
{
	struct list *list = list_new(v);

	for (int kind = 0; kind < v->rules->kind_count; kind++) {
		if (cards->of[kind] > 0)
			list_add(list, key_of(v, "cards", v->rules->kinds[kind]),
			         NUMBER("count", cards->of[kind]));
	}
	return list_length(list) > 0 ? post_text(v, list_commas(list)) : plain(v, "cards.none");
}

const char *points_text(const struct voice *v, int half_points)
{
	const char *key = half_points % 2 ? "points.and_a_half" : "points.whole";

	return plain(v, key, NUMBER("count", half_points / 2));
}

const char *duration_text(const struct voice *v, int seconds)
{
	enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

	if (seconds >= 2 * DAY)
		return plain(v, "time.days", NUMBER("count", seconds / DAY));
	if (seconds >= 2 * HOUR)
		return plain(v, "time.hours", NUMBER("count", seconds / HOUR));
	if (seconds >= 2 * MINUTE)
		return plain(v, "time.minutes", NUMBER("count", seconds / MINUTE));
	return plain(v, "time.seconds", NUMBER("count", seconds));
}

const char *hex_yield(const struct voice *v, hex_id hex)
{
	const struct hex *h = &v->view->known.board.hexes[hex];
	const char *terrain = noun(v, "terrain", v->rules->terrains[h->terrain].name);

	if (h->number == 0)
		return terrain;
	return plain(v, "hex.with_token", TEXT("terrain", terrain), NUMBER("token", h->number));
}

const char *hex_text(const struct voice *v, hex_id hex)
{
	if (hex == NO_HEX)
		return plain(v, "hex.nowhere");
	return plain(v, "place.described", TEXT("label", hex_label(hex).text),
	             TEXT("about", hex_yield(v, hex)));
}

const char *harbor_text(const struct voice *v, const struct harbor *harbor)
{
	if (harbor->kind == NO_KIND)
		return plain(v, "harbor.any");
	return plain(v, "harbor.kind", TEXT("kind", kind_name(v, harbor->kind)));
}

const char *corner_text(const struct voice *v, corner_id corner)
{
	const struct board *b = &v->view->known.board;
	const struct harbor *harbor = board_harbor_at(b, corner);
	struct list *about = list_new(v);

	for (int i = 0; i < 3; i++) {
		hex_id hex = b->corners[corner].hexes[i];

		if (hex == NO_HEX)
			continue;
		if (b->hexes[hex].number || !v->rules->terrains[b->hexes[hex].terrain].water)
			list_add(about, "as_is", TEXT("it", hex_yield(v, hex)));
	}
	if (harbor)
		list_add(about, "as_is", TEXT("it", harbor_text(v, harbor)));
	if (list_length(about) == 0)
		return keep(v, g_strdup(corner_label(corner).text));
	return plain(v, "place.described", TEXT("label", corner_label(corner).text),
	             PHRASE("about", list_commas(about)));
}

const char *edge_text(const struct voice *v, edge_id edge)
{
	return keep(v, g_strdup(edge_label(&v->view->known.board, edge).text));
}

const char *place_text(const struct voice *v, corner_id corner, edge_id edge, hex_id hex)
{
	if (corner != NO_CORNER)
		return corner_text(v, corner);
	if (edge != NO_EDGE)
		return edge_text(v, edge);
	return hex_text(v, hex);
}
