#include "daemon/narration/facts.h"

#include <string.h>

#include "daemon/narration/game_ui.h"

enum { MOST_BLANKS = 32 };

static const char *bare_label(const struct narrator *n, const struct facts *f)
{
	if (f->corner != NO_CORNER)
		return arena_own(n, g_strdup(corner_label(f->corner).text));
	if (f->edge != NO_EDGE)
		return edge_text(n, f->edge);
	return f->hex != NO_HEX ? arena_own(n, g_strdup(hex_label(f->hex).text))
	                        : hex_text(n, f->hex);
}

struct post *facts_phrase(const struct narrator *n, const struct facts *f, const char *key,
                          const struct blank more[])
{
	const char *sentence = narrator_find(n, key);
	struct blank blanks[MOST_BLANKS];
	int filled = 0;

	for (; more[filled].name; filled++)
		blanks[filled] = more[filled];
	if (sentence && n->ui->own_blanks)
		filled += n->ui->own_blanks(n, f, sentence, blanks + filled);

/* A fact that the sentence does not ask for may be unset, so its words are not even worked out. */
#define OFFER(kind, name, value) \
	if (sentence && strstr(sentence, "{" name "}")) \
	blanks[filled++] = kind(name, value)

	OFFER(QUOTED, "player", seat_name(n, f->seat));
	OFFER(QUOTED, "other", seat_name(n, f->other));
	OFFER(TEXT, "corner", corner_text(n, f->corner));
	OFFER(TEXT, "edge", edge_text(n, f->edge));
	OFFER(TEXT, "hex", hex_text(n, f->hex));
	OFFER(TEXT, "place", place_text(n, f->corner, f->edge, f->hex));
	OFFER(TEXT, "at", bare_label(n, f));
	OFFER(TEXT, "piece", noun(n, "piece", n->rules->pieces[f->piece]->name));
	OFFER(TEXT, "pieces", noun(n, "pieces", n->rules->pieces[f->piece]->name));
	OFFER(TEXT, "kind", kind_name(n, f->kind));
	OFFER(TEXT, "dev", noun(n, "dev", dev_card_names[f->dev]));
	OFFER(TEXT, "award", noun(n, "award", n->rules->awards[f->award].name));
	OFFER(TEXT, "give", cards_text(n, &f->give));
	OFFER(TEXT, "get", cards_text(n, &f->get));
#undef OFFER

	blanks[filled++] = NUMBER("count", f->count);
	blanks[filled++] = NUMBER("die", f->dice[0]);
	blanks[filled++] = NUMBER("other_die", f->dice[1]);
	blanks[filled] = (struct blank){ 0 };
	return narrator_phrase(n, key, blanks);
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
