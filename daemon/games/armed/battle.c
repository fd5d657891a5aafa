/* `!fire`, `!hold`, `!retreat` and `!hits`: the answers within a battle. */
#include "daemon/games/armed/parse_units.h"
#include "daemon/games/armed/unit_text.h"
#include "daemon/narration/sites.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"
#include "daemon/text/word_lists.h"

/* By its own word, or by any unit that is such a target. */
static bool read_target(struct context *ctx, const char *text, struct move *m)
{
	struct named_unit named_unit;

	if (skip_named_unit(&ctx->narrator, &text, &named_unit)) {
		armed_move(m)->target =
			target_class(named_unit.type, present_fight(known_game(ctx)).at_sea);
	} else {
		unsigned targets = match_names(ctx->narrator.rules, token_next_solid(&text).text,
		                               target_names, TARGETS);

		if (__builtin_popcount(targets) != 1)
			return refuse_usage(ctx);
		armed_move(m)->target = g_bit_nth_lsf(targets, -1);
	}
	skip_words(&text, command_fillers(&ctx->narrator, ctx->command));
	return text_is_blank(text) || refuse_usage(ctx);
}

static bool run_fire(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_fire, ctx->seat);

	if (!is_time_for(ctx, m.rule))
		return false;
	if (!text_is_blank(args))
		return read_target(ctx, args, &m) && play(ctx, m);
	const struct moves *targets = choices_of(&ctx->narrator, ctx->seat, m.rule);

	if (targets->count == 1)
		return play(ctx, targets->items[0]);
	return refuse(ctx, "fire.which",
	              TEXT("one", target_names[armed_move(&targets->items[0])->target]),
	              TEXT("other", target_names[armed_move(&targets->items[1])->target]));
}

static const char *spell_fire(const struct narrator *n, const struct move *m)
{
	return target_names[armed_move(m)->target];
}

static const char *label_fire(const struct narrator *n, const struct move *m)
{
	return plain(n, "label.fire", TARGET(n, "target", armed_move(m)->target));
}

const struct command command_fire = {
	.name = "fire",
	.answer = "target",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_fire,
	.move = &move_fire,
	.spell = spell_fire,
	.label = label_fire,
};

const struct command command_hold = {
	.name = "hold",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_bare_move,
	.move = &move_hold,
};

static bool run_retreat(struct context *ctx, const char *args)
{
	struct move m = move_of(&move_retreat, ctx->seat);
	struct named_units said;

	if (!is_time_for(ctx, m.rule) || !read_named_units(ctx, args, &said) ||
	    !read_named_hex(ctx, &said, &m))
		return false;
	int8_t unit = battle_of(known_game(ctx))->unit;
	const struct moves *exits = choices_of(&ctx->narrator, ctx->seat, m.rule);

	for (const struct named_unit *named = said.items; named < said.items + said.count;
	     named++) {
		if (named->type != (int)type_of(unit) ||
		    (named->unit != NO_UNIT && named->unit != unit))
			return refuse(ctx, "retreat.not_its_slot", UNIT("unit", unit));
	}
	if (exits->count == 0)
		return refuse(ctx, "nowhere.retreat");
	if (m.hex != NO_HEX || exits->count == 1)
		return play(ctx, m.hex != NO_HEX ? m : exits->items[0]);
	expect_answer(ctx, ctx->seat, "hex", "retreat {}");
	refuse(ctx, "retreat.where", UNIT("unit", unit),
	       PHRASE("hexes", list_or(site_labels(&ctx->narrator, exits, exits->count))),
	       TEXT("example", hex_letters(&ctx->narrator, exits->items[0].hex)));
	suggest_moves(ctx, ctx->refusal, &ctx->narrator, ctx->seat, m.rule);
	return false;
}

const struct command command_retreat = {
	.name = "retreat",
	.answer = "hex",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_retreat,
	.move = &move_retreat,
	.spell = spell_place,
	.where = where_sites,
};

/* A lone name without an amount takes all that it can, and the other unit the rest. */
static void put_hits_on(const struct game *g, int unit, struct move *m)
{
	const struct battle *b = battle_of(g);
	int others = units_standing_at(g, m->seat, b->hex) & ~(1U << unit);

	armed_move(m)->hits[unit] = MIN(b->hits, MAX(unit_of(g, m->seat, unit)->strength, 1));
	armed_move(m)->hits[g_bit_nth_lsf(others, -1)] = b->hits - armed_move(m)->hits[unit];
}

static bool run_hits(struct context *ctx, const char *args)
{
	const struct game *g = known_game(ctx);
	struct move m = move_of(&move_hits, ctx->seat);
	struct named_units said;

	if (!is_time_for(ctx, m.rule))
		return false;
	if (skip_listed(ctx->narrator.rules, &args, "words.auto"))
		return text_is_blank(args) ? play(ctx, battle_ordered_move(g, ctx->seat))
		                           : refuse_usage(ctx);
	if (!read_amounts(ctx, args, NUMBER_NAMES_UNIT, &said))
		return false;
	for (struct named_unit *named = said.items; named < said.items + said.count; named++) {
		if (!resolve_named_unit(ctx, ctx->seat,
		                        units_standing_at(g, ctx->seat, battle_of(g)->hex), named))
			return false;
		armed_move(&m)->hits[named->unit] += CLAMP(named->amount, 1, MAX_STRENGTH + 1);
	}
	if (said.count == 1 && said.items[0].amount == 0)
		put_hits_on(g, said.items[0].unit, &m);
	return play(ctx, m);
}

static const char *spell_hits(const struct narrator *n, const struct move *m)
{
	GString *text = g_string_new(NULL);

	for (int unit = 0; unit < UNITS; unit++) {
		for (int hit = 0; hit < armed_move(m)->hits[unit]; hit++)
			g_string_append_printf(text, "%s ", unit_names[unit]);
	}
	return arena_own(n, g_string_free(text, FALSE));
}

static const char *label_hits(const struct narrator *n, const struct move *m)
{
	struct list *shares = list_new(n);

	for (int unit = 0; unit < UNITS; unit++) {
		if (armed_move(m)->hits[unit] > 0)
			list_add(shares, "label.hits", NUMBER("count", armed_move(m)->hits[unit]),
			         UNIT("unit", unit));
	}
	return post_text(n, list_commas(shares));
}

const struct command command_hits = {
	.name = "hits",
	.answer = "auto",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_hits,
	.move = &move_hits,
	.spell = spell_hits,
	.label = label_hits,
};
