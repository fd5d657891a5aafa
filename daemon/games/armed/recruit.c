/* `!recruit`, `!reinforce` and `!soldier`: spending gold and soldier cards. */
#include "daemon/games/armed/parse_units.h"
#include "daemon/games/armed/unit_text.h"
#include "daemon/narration/sites.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"
#include "daemon/text/word_lists.h"

static hex_set recruit_sites(const struct narrator *n, int seat, int type)
{
	const struct moves *sites = sites_of(n, seat, &move_recruit);
	hex_set hexes = 0;

	for (const struct move *m = sites->items; m < sites->items + sites->count; m++) {
		if (armed_move(m)->type == type)
			hexes |= hex_bit(m->hex);
	}
	return hexes;
}

/* Of one type, or with NO_TYPE of all. Types with the same hexes are told together. */
static hex_set tell_recruit_sites(const struct narrator *n, struct post *post, int seat, int only)
{
	struct list *groups = list_new(n);
	hex_set sites[UNIT_TYPES], all = 0;

	for (int type = 0; type < UNIT_TYPES; type++)
		sites[type] = only == NO_TYPE || only == type ? recruit_sites(n, seat, type) : 0;
	for (int first = UNIT_TYPES - 1; first >= 0; first--) {
		hex_set hexes = sites[first];
		struct list *types = list_new(n);

		for (int type = first; type >= 0 && hexes; type--) {
			if (sites[type] != hexes)
				continue;
			list_add(types, "as_is", UNIT_TYPE(n, "it", type));
			sites[type] = 0;
		}
		if (hexes)
			list_add(groups, "recruit.sites", PHRASE("types", list_or(types)),
			         PHRASE("hexes", list_or(hex_list(n, hexes))));
		all |= hexes;
	}
	say(n, post, all ? "where.recruit" : "nowhere.recruit", PHRASE("sites", list_dots(groups)));
	return all;
}

static bool where_recruit(struct context *ctx, const char *args, struct places *marked)
{
	struct named_unit wanted;

	skip_named_unit(&ctx->narrator, &args, &wanted);
	for (hex_set hexes = tell_recruit_sites(&ctx->narrator, reply_item(ctx)->post,
	                                        asking_seat(ctx), wanted.type);
	     hexes;)
		marked->hexes[take_hex(&hexes)] = true;
	return true;
}

static bool show_recruiting(struct context *ctx)
{
	struct post *post = reply_item(ctx)->post;

	if (game_duty(known_game(ctx), ctx->seat) != &duty_soldier)
		reply(ctx, "recruit.prices", NUMBER("gold", gold_of(known_game(ctx), ctx->seat)));
	if (suggest_moves(ctx, post, &ctx->narrator, ctx->seat, &move_recruit) > 0)
		tell_recruit_sites(&ctx->narrator, post, ctx->seat, NO_TYPE);
	suggest_moves(ctx, post, &ctx->narrator, ctx->seat, &move_reinforce);
	return true;
}

static bool ask_where(struct context *ctx, const struct move *m, hex_set sites)
{
	const char *type = unit_type_names[armed_move(m)->type];
	g_autofree char *command = g_strjoin(" ", ctx->command->name, type, "{}", NULL);

	expect_answer(ctx, ctx->seat, "hex", command);
	return refuse(ctx, "recruit.where",
	              PHRASE("hexes", list_or(hex_list(&ctx->narrator, sites))),
	              TEXT("command", ctx->command->name), TEXT("type", type),
	              TEXT("example", hex_letters(&ctx->narrator, m->hex)));
}

static bool recruit(struct context *ctx, const struct named_units *said)
{
	struct move m = move_of(&move_recruit, ctx->seat);

	if (said->count != 1)
		return refuse_usage(ctx);
	if (!read_named_hex(ctx, said, &m))
		return false;
	armed_move(&m)->type = said->items[0].type;

	hex_set sites = recruit_sites(&ctx->narrator, ctx->seat, armed_move(&m)->type);

	if (m.hex != NO_HEX)
		return play(ctx, m);
	/* With no site, any base lets the rules say why. */
	m.hex = first_hex(sites ? sites : base_hexes(known_game(ctx), ctx->seat));
	return count_hexes(sites) > 1 ? may_play(ctx, &m) && ask_where(ctx, &m, sites)
	                              : play(ctx, m);
}

static bool begins_with_unit(const struct narrator *n, const char *args)
{
	struct named_unit named_unit;

	return skip_named_unit(n, &args, &named_unit) ||
	       (skip_listed(n->rules, &args, "words.articles") &&
	        skip_named_unit(n, &args, &named_unit));
}

static bool run_recruit(struct context *ctx, const char *args)
{
	struct named_units said;

	if (!is_time_for(ctx, &move_recruit))
		return false;
	if (text_is_blank(args))
		return show_recruiting(ctx);
	return read_named_units(ctx, args, &said) && recruit(ctx, &said);
}

static const char *spell_recruit(const struct narrator *n, const struct move *m)
{
	return arena_own(n, g_strconcat(unit_type_names[armed_move(m)->type], " ",
	                                hex_letters(n, m->hex), NULL));
}

static const char *label_recruit(const struct narrator *n, const struct move *m)
{
	return plain(n, "label.recruit", UNIT_TYPE(n, "type", armed_move(m)->type),
	             TEXT("hex", hex_text(n, m->hex)));
}

const struct command command_recruit = {
	.name = "recruit",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_recruit,
	.move = &move_recruit,
	.spell = spell_recruit,
	.label = label_recruit,
	.takes = begins_with_unit,
	.where = where_recruit,
};

static unsigned units_below_full_strength(const struct game *g, int seat)
{
	unsigned units = 0;

	for (int unit = 0; unit < UNITS; unit++)
		units |= (unsigned)(unit_of(g, seat, unit)->strength < MAX_STRENGTH) << unit;
	return units;
}

static bool reinforce(struct context *ctx, struct named_unit named_unit)
{
	struct move m = move_of(&move_reinforce, ctx->seat);

	if (!resolve_named_unit(ctx, ctx->seat,
	                        units_below_full_strength(known_game(ctx), ctx->seat), &named_unit))
		return false;
	armed_move(&m)->unit = named_unit.unit;
	bool allowed = true;

	ctx->quiet = true; /* the last step tells where they all lead */
	for (int step = 1; step < named_unit.amount && allowed; step++)
		allowed = play(ctx, m);
	ctx->quiet = false;
	return allowed && play(ctx, m);
}

static bool run_reinforce(struct context *ctx, const char *args)
{
	struct named_units said;

	if (!is_time_for(ctx, &move_reinforce) || !read_amounts(ctx, args, NUMBER_IS_AMOUNT, &said))
		return false;
	for (int i = 0; i < said.count; i++) {
		if (!reinforce(ctx, said.items[i]))
			return false;
	}
	return said.count > 0 || show_recruiting(ctx);
}

static const char *spell_reinforce(const struct narrator *n, const struct move *m)
{
	return unit_names[armed_move(m)->unit];
}

static const char *label_reinforce(const struct narrator *n, const struct move *m)
{
	int8_t unit = armed_move(m)->unit;

	return plain(n, "label.reinforce", UNIT("unit", unit), UNIT_TYPE(n, "type", type_of(unit)),
	             NUMBER("strength", unit_of(&n->view->known, m->seat, unit)->strength + 1));
}

const struct command command_reinforce = {
	.name = "reinforce",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_reinforce,
	.move = &move_reinforce,
	.spell = spell_reinforce,
	.label = label_reinforce,
	.takes = begins_with_unit,
};

/* A type is recruited, and a unit that is named is reinforced. */
static bool run_soldier(struct context *ctx, const char *args)
{
	struct named_units said;

	if (!read_named_units(ctx, args, &said) || !play(ctx, move_of(&move_soldier, ctx->seat)))
		return false;
	if (text_is_blank(args))
		return true;
	if (said.count == 1 && said.items[0].unit != NO_UNIT && text_is_blank(said.place))
		return reinforce(ctx, said.items[0]);
	return recruit(ctx, &said);
}

const struct command command_soldier = {
	.name = "soldier",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_soldier,
	.move = &move_soldier,
};
