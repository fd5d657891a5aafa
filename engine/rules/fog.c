/*
 * S4 and S21 to S23: a road or ship that touches fog lifts it. What lies under a hex is drawn only
 * then, so no game, view or save holds it before.
 */
#include <string.h>

#include "engine/map.h"
#include "engine/rules/modules.h"

const struct event_type event_fog_lifted = { "fog_lifted", .reveals = true };
const struct reason why_draft_in_fog = { "draft_in_fog", "S4: no draft settlement touches fog" };

const struct fog_stacks *fog_stacks(const struct game *g)
{
	return module_state(g, &module_fog);
}

static hex_id fog_at(const struct game *g, corner_id corner)
{
	for (int i = 0; i < 3; i++) {
		if (is_fog(g, g->board.corners[corner].hexes[i]))
			return g->board.corners[corner].hexes[i];
	}
	return NO_HEX;
}

/* The hex whose fog an allowed move lifts, or NO_HEX. */
static hex_id lifted_by(const struct game *g, const struct move *m)
{
	if (m->rule != &move_road && m->rule != &move_ship && m->rule != &move_move_ship)
		return NO_HEX;
	const corner_id *ends = g->board.edges[m->edge].ends;

	return fog_at(g, ends[0]) != NO_HEX ? fog_at(g, ends[0]) : fog_at(g, ends[1]);
}

static int stack_size(const uint8_t counts[], int kinds)
{
	int size = 0;

	for (int i = 0; i < kinds; i++)
		size += counts[i];
	return size;
}

static int draw_from(const uint8_t counts[], int kinds, struct chance *chance)
{
	int drawn = -1;

	for (int place = chance->below(chance, stack_size(counts, kinds)); place >= 0;)
		place -= counts[++drawn];
	return drawn;
}

static bool draw(const struct game *g, struct move *m, struct chance *chance)
{
	const struct fog_stacks *stacks = fog_stacks(g);

	m->reveal = (struct reveal){ lifted_by(g, m), NO_TERRAIN };
	if (m->reveal.hex == NO_HEX)
		return false;
	m->reveal.terrain = draw_from(stacks->terrains, MAX_TERRAINS, chance);
	if (terrain_produces(&g->rules->terrains[m->reveal.terrain]))
		m->reveal.number = draw_from(stacks->tokens, TOKEN_NUMBERS, chance);
	return true;
}

static bool check_chance(const struct game *g, const struct move *m)
{
	const struct fog_stacks *stacks = fog_stacks(g);
	struct reveal reveal = m->reveal;

	if (reveal.hex != lifted_by(g, m))
		return false;
	if (reveal.hex == NO_HEX)
		return true;
	if (reveal.terrain < 0 || reveal.terrain >= MAX_TERRAINS ||
	    stacks->terrains[reveal.terrain] == 0)
		return false;
	if (!terrain_produces(&g->rules->terrains[reveal.terrain]))
		return reveal.number == 0;
	return reveal.number < TOKEN_NUMBERS && stacks->tokens[reveal.number] > 0;
}

static void apply(struct game *g, const struct move *m, struct events *out)
{
	if (m->reveal.hex == NO_HEX)
		return;
	struct fog_stacks *stacks = module_state(g, &module_fog);
	struct hex *hex = &g->board.hexes[m->reveal.hex];
	const struct terrain *found = &g->rules->terrains[m->reveal.terrain];

	hex->terrain = m->reveal.terrain;
	hex->number = m->reveal.number;
	stacks->terrains[hex->terrain]--;
	if (hex->number)
		stacks->tokens[hex->number]--;
	EMIT(out, event_fog_lifted, .seat = m->seat, .hex = m->reveal.hex);
	if (found->gold)
		owe_gold(g, m->seat, 1, out);
	else if (found->yields != NO_KIND && g->bank.of[found->yields] > 0)
		take_from_bank(g, m->seat, cards_of(found->yields, 1), out);
}

static struct verdict check_draft(const struct game *g, const struct move *m)
{
	if (g->turn_number == 0 && m->rule == &move_settle && fog_at(g, m->corner) != NO_HEX)
		return REFUSED(why_draft_in_fog, .corner = m->corner);
	return ALLOWED;
}

void fog_take_map(struct setup *setup, const struct map_extras *map)
{
	struct fog_stacks *stacks = (void *)setup_state(setup, &module_fog);

	memcpy(stacks->terrains, map->fog_terrains, sizeof stacks->terrains);
	memcpy(stacks->tokens, map->fog_tokens, sizeof stacks->tokens);
}

static const char *fault(const struct game *g)
{
	const struct fog_stacks *stacks = fog_stacks(g);
	int hexes = 0, producing = 0;

	for (int hex = 0; hex < g->board.hex_count; hex++)
		hexes += is_fog(g, hex);
	for (int terrain = 0; terrain < g->rules->terrain_count; terrain++) {
		if (g->rules->terrains[terrain].fog && stacks->terrains[terrain] > 0)
			return "the fog's stack cannot hold fog";
		if (terrain_produces(&g->rules->terrains[terrain]))
			producing += stacks->terrains[terrain];
	}
	if (stack_size(stacks->terrains, MAX_TERRAINS) != hexes)
		return "the fog's stack needs one terrain for each fog hex";
	if (stack_size(stacks->tokens, TOKEN_NUMBERS) != producing)
		return "the fog's stack needs one token for each of its terrains that produces";
	return stacks->tokens[7] > 0 ? "there is no token 7" : NULL;
}

static const struct field stack_fields[] = {
	{ "terrains", FIELD_TERRAINS, AT(struct fog_stacks, terrains), .max = MAX_HEXES },
	{ "numbers", FIELD_BAG, AT(struct fog_stacks, tokens), .min = 2, .max = MAX_HEXES },
	{ NULL },
};

static const struct field saved[] = {
	{ "fog", FIELD_GROUP, .size = sizeof(struct fog_stacks), .fields = stack_fields },
	{ NULL },
};

static const struct field reveal_fields[] = {
	{ "at", FIELD_HEX, FIELD_REQUIRED, AT(struct reveal, hex) },
	{ "terrain", FIELD_TERRAIN, FIELD_REQUIRED, AT(struct reveal, terrain) },
	{ "number", FIELD_NUMBER, AT(struct reveal, number), .max = TOKEN_NUMBERS - 1 },
	{ NULL },
};

static const struct field move_fields[] = {
	{ "reveal", FIELD_GROUP, AT(struct move, reveal), .fields = reveal_fields },
	{ NULL },
};

const struct rule_module module_fog = {
	.state_size = sizeof(struct fog_stacks),
	.state_fields = saved,
	.board_fields = saved,
	.fault = fault,
	.check_move = check_draft,
	.added_chance = &(const struct added_chance){ move_fields, draw, check_chance, apply },
};
