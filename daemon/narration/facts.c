#include "daemon/narration/facts.h"

#include <string.h>

enum { MOST_BLANKS = 32 };

static const char *bare_label(const struct voice *v, const struct facts *f)
{
	if (f->corner != NO_CORNER)
		return keep(v, g_strdup(corner_label(f->corner).text));
	if (f->edge != NO_EDGE)
		return edge_text(v, f->edge);
	return f->hex != NO_HEX ? keep(v, g_strdup(hex_label(f->hex).text)) : hex_text(v, f->hex);
}

struct post *facts_phrase(const struct voice *v, const struct facts *f, const char *key,
                          const struct blank more[])
{
	const char *sentence = voice_find(v, key);
	struct blank blanks[MOST_BLANKS];
	int n = 0;

	for (; more[n].name; n++)
		blanks[n] = more[n];

/* A fact that the sentence does not ask for may be unset, so its words are not even worked out. */
#define OFFER(kind, name, value) \
	if (sentence && strstr(sentence, "{" name "}")) \
	blanks[n++] = kind(name, value)

	OFFER(QUOTED, "player", seat_name(v, f->seat));
	OFFER(QUOTED, "other", seat_name(v, f->other));
	OFFER(TEXT, "corner", corner_text(v, f->corner));
	OFFER(TEXT, "edge", edge_text(v, f->edge));
	OFFER(TEXT, "hex", hex_text(v, f->hex));
	OFFER(TEXT, "place", place_text(v, f->corner, f->edge, f->hex));
	OFFER(TEXT, "at", bare_label(v, f));
	OFFER(TEXT, "piece", noun(v, "piece", v->rules->pieces[f->piece].name));
	OFFER(TEXT, "pieces", noun(v, "pieces", v->rules->pieces[f->piece].name));
	OFFER(TEXT, "kind", kind_name(v, f->kind));
	OFFER(TEXT, "dev", noun(v, "dev", dev_card_names[f->dev]));
	OFFER(TEXT, "award", noun(v, "award", v->rules->awards[f->award].name));
	OFFER(TEXT, "give", cards_text(v, &f->give));
	OFFER(TEXT, "get", cards_text(v, &f->get));
#undef OFFER

	blanks[n++] = NUMBER("count", f->count);
	blanks[n++] = NUMBER("die", f->dice[0]);
	blanks[n++] = NUMBER("other_die", f->dice[1]);
	blanks[n] = (struct blank){ 0 };
	return voice_phrase(v, key, blanks);
}

struct facts facts_of_move(const struct move *m)
{
	return (struct facts){
		.seat = m->seat,
		.other = m->other,
		.hex = m->hex,
		.corner = m->corner,
		.edge = m->edge,
		.kind = m->kind,
		.give = m->give,
		.get = m->get,
	};
}
