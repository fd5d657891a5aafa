/* The refusals that speak of a unit, or offer a way forward that depends on one. */
#include "daemon/games/armed/unit_text.h"
#include "daemon/games/armed/wording.h"
#include "daemon/narration/sites.h"
#include "engine/games/armed/battle.h"
#include "engine/games/armed/movement.h"

/* Explanations are not told the reason, but a public view gives the same verdict as the game. */
static const char *refusal_key(const struct narrator *n, const struct move *m)
{
	return key_of(n, "refusal", game_check(&n->view->known, m).why->name);
}

static void tell_other_hexes(const struct narrator *n, struct post *post, const struct move *m)
{
	const struct moves *sites = sites_of(n, m->seat, m->rule);
	hex_set hexes = 0;

	for (const struct move *site = sites->items; site < sites->items + sites->count; site++) {
		if (armed_move(site)->unit == armed_move(m)->unit &&
		    armed_move(site)->type == armed_move(m)->type)
			hexes |= hex_bit(site->hex);
	}
	if (m->rule == &move_march && type_of(armed_move(m)->unit) == AIR) /* too many to list */
		say(n, post, "instead.air", UNIT("unit", armed_move(m)->unit));
	else
		say(n, post, key_of(n, hexes ? "instead" : "instead.none", move_name(m->rule)),
		    PHRASE("hexes", list_or(hex_list(n, hexes))));
}

static void explain_unit(const struct narrator *n, struct post *post, const struct move *m,
                         const struct facts *f)
{
	say_unit_facts(n, post, f, refusal_key(n, m));
}

/* A sentence may have a version for the type of unit. */
static void explain_hex(const struct narrator *n, struct post *post, const struct move *m,
                        const struct facts *f)
{
	const char *type = unit_type_names[armed_facts(f)->type];

	say_unit_facts(n, post, f, version_of(n, refusal_key(n, m), type));
	tell_other_hexes(n, post, m);
}

static void explain_way(const struct narrator *n, struct post *post, const struct move *m,
                        const struct facts *f)
{
	const struct armed_facts *own = armed_facts(f);

	say_facts(n, post, f, refusal_key(n, m), UNIT("unit", own->unit),
	          NUMBER("range", unit_ranges[own->type]),
	          TEXT("blocker", own->from == NO_HEX ? "" : hex_letters(n, own->from)));
	tell_other_hexes(n, post, m);
}

static void explain_gold(const struct narrator *n, struct post *post, const struct move *m,
                         const struct facts *f)
{
	say_facts(n, post, f, "refusal.no_gold", NUMBER("gold", gold_of(&n->view->known, m->seat)));
}

static void explain_start_hex(const struct narrator *n, struct post *post, const struct move *m,
                              const struct facts *f)
{
	say(n, post, "refusal.wrong_start_hex",
	    PHRASE("hexes", list_or(hex_list(n, homeland_hexes(m->seat)))),
	    TEXT("sea", hex_letters(n, home_waters(m->seat))));
}

static void explain_homeland(const struct narrator *n, struct post *post, const struct move *m,
                             const struct facts *f)
{
	say(n, post, "refusal.wrong_homeland",
	    PHRASE("hexes", list_and(hex_list(n, homeland_hexes(m->seat)))));
}

static void explain_not_surrounded(const struct narrator *n, struct post *post,
                                   const struct move *m, const struct facts *f)
{
	const struct board *b = &n->view->known.board;
	hex_set ring =
		f->corner != NO_CORNER ? hexes_around(b, f->corner) : hexes_beside(b, f->edge);

	say_facts(n, post, f, "refusal.not_surrounded", PHRASE("ring", list_and(hex_list(n, ring))),
	          PHRASE("missing",
	                 list_and(hex_list(n, ring & ~capturing_hexes(&n->view->known, m->seat)))));
}

const struct refusal_wording armed_refusal_wordings[] = {
	{ &why_wrong_homeland, explain_homeland },
	{ &why_wrong_start_hex, explain_start_hex },
	{ &why_no_gold, explain_gold },
	{ &why_no_reserve, explain_unit },
	{ &why_no_base, explain_hex },
	{ &why_wrong_ground, explain_hex },
	{ &why_enemy_there, explain_hex },
	{ &why_hex_full, explain_hex },
	{ &why_off_the_map, explain_unit },
	{ &why_full_strength, explain_unit },
	{ &why_moved_already, explain_unit },
	{ &why_there_already, explain_hex },
	{ &why_no_ship, explain_hex },
	{ &why_no_way, explain_hex },
	{ &why_too_far, explain_way },
	{ &why_way_blocked, explain_way },
	{ &why_canal_closed, explain_way },
	{ &why_battle_waits, explain_unit },
	{ &why_no_such_target, explain_unit },
	{ &why_no_retreat_there, explain_hex },
	{ &why_wrong_hits, explain_unit },
	{ &why_not_surrounded, explain_not_surrounded },
	{ 0 },
};
