#include "daemon/games/armed/nouns.h"

hex_id hex_with_label(const char *word)
{
	for (int hex = 0; hex < MAP_HEXES; hex++) {
		if (g_ascii_strcasecmp(word, hex_label(hex).text) == 0)
			return hex;
	}
	return NO_HEX;
}

const char *hex_letters(const struct voice *v, hex_id hex)
{
	return keep(v, g_strdup(hex_label(hex).text));
}

struct list *hex_list(const struct voice *v, hex_set hexes)
{
	struct list *list = list_new(v);

	while (hexes)
		list_add(list, "as_is", TEXT("it", hex_letters(v, take_hex(&hexes))));
	return list;
}

struct post *unit_and_hex(const struct voice *v, int seat, int unit)
{
	return phrase(v, "unit.at", UNIT("unit", unit),
	              TEXT("hex", hex_letters(v, unit_of(&v->view->known, seat, unit)->hex)));
}

struct post *fighters_phrase(const struct voice *v, const struct fight *f, int seat)
{
	struct list *list = list_new(v);

	for (const struct fighter *who = f->fighters; who < f->fighters + f->count; who++) {
		if (who->seat == seat)
			list_add(list, "unit.described", UNIT("unit", who->unit),
			         UNIT_TYPE(v, "type", type_of(who->unit)),
			         NUMBER("strength", who->strength));
	}
	return list_and(list);
}

struct post *homeland_phrase(const struct voice *v, const struct homeland *h)
{
	struct list *plots = list_new(v), *posts = list_new(v);

	for (int hex = 0; hex < MAP_HEXES; hex++) {
		for (const struct plot *p = h->plots; p < h->plots + HOMELAND_HEXES; p++) {
			if (p->hex == hex)
				list_add(plots, "homeland.plot", TEXT("hex", hex_letters(v, hex)),
				         TEXT("terrain", kind_name(v, p->terrain)),
				         NUMBER("number", p->number));
		}
	}
	for (int type = UNIT_TYPES - 1; type >= 0; type--)
		list_add(posts, "homeland.post", UNIT_TYPE(v, "type", type),
		         UNIT("unit", first_unit_of(type)),
		         TEXT("hex", hex_letters(v, h->posts[type])));
	return phrase(v, "homeland.whole", PHRASE("plots", list_commas(plots)),
	              PHRASE("posts", list_commas(posts)));
}

void say_unit_facts(const struct voice *v, struct post *post, const struct facts *f,
                    const char *key)
{
	const struct armed_facts *own = &f->own.armed;

	say_facts(v, post, f, key, UNIT("unit", own->unit), UNIT_TYPE(v, "type", own->type),
	          TARGET(v, "target", own->target), NUMBER("strength", own->strength),
	          TEXT("letters", f->hex == NO_HEX ? "" : hex_letters(v, f->hex)));
}

const char *half_points_text(const struct voice *v, int half_points)
{
	return half_points == 1 ? plain(v, "points.half") : points_text(v, half_points);
}

const char *spoils_text(const struct voice *v, int piece)
{
	return half_points_text(v, spoils_half_points(&v->view->known, piece));
}
