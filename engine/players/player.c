#include "engine/players/player.h"

#include <string.h>

#include "engine/pieces.h"
#include "engine/players/choose.h"
#include "engine/players/draft.h"
#include "engine/rules/sea.h"

const char *const level_names[LEVELS] = { "random", "easy", "normal", "hard", "expert" };

bool level_named(const char *name, enum level *out)
{
	for (*out = 0; *out < LEVELS; ++*out) {
		if (strcmp(name, level_names[*out]) == 0)
			return true;
	}
	return false;
}

/* What the game waits for from the view's seat; NULL too if, being damaged, it allows no move. */
static const struct duty *duty_of(const struct view *view)
{
	const struct duty *duty =
		view->seat == NO_SEAT ? NULL : game_duty(&view->known, view->seat);
	struct moves moves;

	if (!duty || duty == &duty_roll || duty == &duty_act)
		return duty;
	game_legal(&view->known, view->seat, &moves);
	return moves.count > 0 ? duty : NULL;
}

bool player_choose_random(const struct game *g, int seat, struct chance *chance, struct move *out)
{
	struct moves moves;

	if (seat == NO_SEAT || !game_duty(g, seat))
		return false;
	game_legal(g, seat, &moves);
	if (moves.count == 0)
		return false;
	*out = moves.items[chance->below(chance, moves.count)];
	return true;
}

bool player_choose(const struct view *view, enum level level, struct chance *chance,
                   struct advice *out)
{
	return player_choose_with(view, level, &(struct aids){ 0 }, chance, out);
}

bool player_choose_with(const struct view *view, enum level level, const struct aids *aids,
                        struct chance *chance, struct advice *out)
{
	struct planner planner;

	if (!duty_of(view))
		return false;
	*out = (struct advice){ 0 };
	if (level == LEVEL_RANDOM)
		return player_choose_random(&view->known, view->seat, chance, &out->move);
	planner_init(&planner, view, level, chance);
	planner_take_aids(&planner, aids);
	if (planner.strategy->choose)
		planner.strategy->choose(&planner, out);
	else
		choose_by_search(&planner, out);
	return out->move.rule != NULL;
}

static bool allows(const struct view *view, const struct move_rule *rule, struct move *out)
{
	*out = move_of(rule, view->seat);
	return !game_check(&view->known, out).why;
}

/* A place for the robber where it robs nobody and blocks nobody. */
static bool find_harmless_robber(const struct view *view, struct move *out)
{
	const struct game *g = &view->known;
	struct moves moves;

	game_legal_of(g, view->seat, &move_robber, &moves);
	for (int i = 0; i < moves.count; i++) {
		*out = moves.items[i];
		if (out->hex == NO_HEX || !seats_at_hex(g, out->hex))
			return true;
	}
	return false;
}

bool player_choose_idle(const struct view *view, struct move *out)
{
	struct quick_chance chance = quick_chance(0);
	struct advice advice;

	if (!duty_of(view))
		return false;
	if (allows(view, &move_roll, out) || allows(view, &move_end, out) ||
	    find_harmless_robber(view, out))
		return true;
	if (!player_choose(view, LEVEL_NORMAL, &chance.chance, &advice))
		return false;
	*out = advice.move;
	return true;
}

bool player_choose_even_draft(const struct view *view, struct move *out)
{
	struct quick_chance chance = quick_chance(0);
	struct planner planner;

	if (!is_draft_duty(duty_of(view)))
		return view->known.turn_number == 0 && player_choose_idle(view, out);
	planner_init(&planner, view, LEVEL_HARD, &chance.chance);
	*out = draft_even(&planner);
	return out->rule != NULL;
}

static bool has_site(const struct view *view, const struct move_rule *rule, int piece)
{
	const struct game *g = &view->known;
	const struct player *player = &g->players[view->seat];
	struct moves sites;

	if (player->stock[piece] == 0 ||
	    !cards_cover(&player->hand, &g->rules->pieces[piece]->price))
		return false;
	game_sites(g, view->seat, rule, &sites);
	return sites.count > 0;
}

bool player_wants_special(const struct view *view)
{
	const struct game *g = &view->known;
	struct move ask;

	if (view->seat == NO_SEAT || !allows(view, &move_special, &ask))
		return false;
	return has_site(view, &move_city, PIECE_CITY) ||
	       has_site(view, &move_settle, PIECE_SETTLEMENT) ||
	       has_site(view, &move_road, PIECE_ROAD) ||
	       has_site(view, &move_ship, piece_built_by(g->rules, &move_ship)) ||
	       (game_deck_size(g) > 0 &&
	        cards_cover(&g->players[view->seat].hand, &g->rules->dev_card_price));
}
