#include "daemon/games/armed/unit_text.h"

hex_id hex_with_label(const char *word)
{
	for (int hex = 0; hex < MAP_HEXES; hex++) {
		if (g_ascii_strcasecmp(word, hex_label(hex).text) == 0)
			return hex;
	}
	return NO_HEX;
}

const char *hex_letters(const struct narrator *n, hex_id hex)
{
	return arena_own(n, g_strdup(hex_label(hex).text));
}

struct list *hex_list(const struct narrator *n, hex_set hexes)
{
	struct list *list = list_new(n);

	while (hexes)
		list_add(list, "as_is", TEXT("it", hex_letters(n, take_hex(&hexes))));
	return list;
}

struct post *unit_and_hex(const struct narrator *n, int seat, int unit)
{
	return phrase(n, "unit.at", UNIT("unit", unit),
	              TEXT("hex", hex_letters(n, unit_of(&n->view->known, seat, unit)->hex)));
}

struct post *fighters_phrase(const struct narrator *n, const struct fight *f, int seat)
{
	struct list *list = list_new(n);

	for (const struct fighter *who = f->fighters; who < f->fighters + f->count; who++) {
		if (who->seat == seat)
			list_add(list, "unit.described", UNIT("unit", who->unit),
			         UNIT_TYPE(n, "type", type_of(who->unit)),
			         NUMBER("strength", who->strength));
	}
	return list_and(list);
}

struct post *homeland_phrase(const struct narrator *n, const struct homeland *h)
{
	struct list *tiles = list_new(n), *unit_hexes = list_new(n);

	for (int hex = 0; hex < MAP_HEXES; hex++) {
		for (const struct tile *p = h->tiles; p < h->tiles + HOMELAND_HEXES; p++) {
			if (p->hex == hex)
				list_add(tiles, "homeland.tile", TEXT("hex", hex_letters(n, hex)),
				         TEXT("terrain", kind_name(n, p->terrain)),
				         NUMBER("number", p->number));
		}
	}
	for (int type = UNIT_TYPES - 1; type >= 0; type--)
		list_add(unit_hexes, "homeland.unit", UNIT_TYPE(n, "type", type),
		         UNIT("unit", first_unit_of(type)),
		         TEXT("hex", hex_letters(n, h->unit_hexes[type])));
	return phrase(n, "homeland.whole", PHRASE("tiles", list_commas(tiles)),
	              PHRASE("units", list_commas(unit_hexes)));
}

void say_unit_facts(const struct narrator *n, struct post *post, const struct facts *f,
                    const char *key)
{
	const struct armed_facts *own = armed_facts(f);

	say_facts(n, post, f, key, UNIT("unit", own->unit), UNIT_TYPE(n, "type", own->type),
	          TARGET(n, "target", own->target), NUMBER("strength", own->strength),
	          TEXT("letters", f->hex == NO_HEX ? "" : hex_letters(n, f->hex)));
}

const char *half_points_text(const struct narrator *n, int half_points)
{
	return half_points == 1 ? plain(n, "points.half") : points_text(n, half_points);
}

const char *removal_points_text(const struct narrator *n, int piece)
{
	return half_points_text(n, removal_half_points(&n->view->known, piece));
}
