/* A command for each progress card of the science deck that can be played. */
#include "daemon/commands/shared.h"
#include "daemon/games/knights/commands.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "daemon/play/suggest.h"

/* These two have too many choices for a menu, so each gets a button that asks for fewer. */
static void suggest_alchemist(struct context *ctx, struct post *post, int seat)
{
	suggest_commands(ctx, post, command_alchemist.name);
}

static void suggest_inventor(struct context *ctx, struct post *post, int seat)
{
	suggest_commands(ctx, post, command_inventor.name);
}

/* The dice for a sum, with the red one as low as can be, since that draws the most cards. */
static struct move alchemy(int seat, int sum)
{
	struct move m = knights_move(&move_alchemist, seat);

	m.dice[1] = MAX(1, MIN(sum, UINT8_MAX) - 6);
	m.dice[0] = MAX(0, MIN(sum, UINT8_MAX) - m.dice[1]);
	return m;
}

static const char *label_dice(const struct narrator *n, const struct move *m)
{
	return plain(n, "alchemist.dice", NUMBER("sum", m->dice[0] + m->dice[1]),
	             NUMBER("red", m->dice[1]));
}

static bool ask_for_sum(struct context *ctx)
{
	const struct narrator *n = &ctx->narrator;
	struct post *post = secret_item(ctx, ctx->seat)->post;

	say_line(n, post, "choose.alchemist");
	for (int sum = 2; sum <= 12; sum++) {
		struct move m = alchemy(ctx->seat, sum);

		suggest_choice(ctx, post, &m, label_dice(n, &m));
	}
	ctx->chain_broken = true;
	return true;
}

/* It takes the white and then the red die, or only their sum. */
static bool run_alchemist(struct context *ctx, const char *args)
{
	const char *between = narrator_find(&ctx->narrator, "words.around_dice");
	struct token dice[2];

	if (!may_begin(ctx))
		return false;
	if (text_is_blank(args))
		return ask_for_sum(ctx);
	for (int i = 0; i < 2; i++) {
		skip_words(&args, between);
		dice[i] = token_next_solid(&args);
	}
	if (dice[0].type != TOKEN_NUMBER || dice[1].type == TOKEN_WORD || !text_is_blank(args))
		return refuse_usage(ctx);
	struct move m = alchemy(ctx->seat, dice[0].number);

	for (int i = 0; i < 2 && dice[1].type == TOKEN_NUMBER; i++)
		m.dice[i] = MIN(dice[i].number, UINT8_MAX);
	return play(ctx, m);
}

static const char *spell_dice(const struct narrator *n, const struct move *m)
{
	return arena_own(n, g_strdup_printf("%d %d", m->dice[0], m->dice[1]));
}

const struct command command_alchemist = {
	.name = "alchemist",
	.answer = "number",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_alchemist,
	.move = &move_alchemist,
	.spell = spell_dice,
	.suggest = suggest_alchemist,
};

static const char *spell_inventor(const struct narrator *n, const struct move *m)
{
	hex_id second = KNIGHTS_MOVE(m)->second_hex;

	return arena_own(n, g_strjoin(" ", spell_place(n, m),
	                              second == NO_HEX ? NULL : hex_label(second).text, NULL));
}

/* Offers the first hex or, once `so_far` has that, the second. */
static bool ask_for_token(struct context *ctx, struct move so_far)
{
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	const struct game *g = &n->view->known;
	const struct moves *examples = choices_of(n, ctx->seat, &move_inventor);

	if (examples->count == 0)
		return show_own_choices(ctx);
	struct post *post = secret_item(ctx, ctx->seat)->post;

	say_line(n, post, "choose.inventor", TEXT("command", spell_move(n, examples->items)));
	for (hex_id hex = 0; hex < g->board.hex_count; hex++) {
		struct move m = so_far;

		*(so_far.hex == NO_HEX ? &m.hex : &KNIGHTS_MOVE(&m)->second_hex) = hex;
		if (so_far.hex == NO_HEX ? inventor_may_take(g, hex) : !game_check(g, &m).why)
			suggest_choice(ctx, post, &m, hex_text(n, hex));
	}
	ctx->chain_broken = true;
	return true;
}

static bool run_inventor(struct context *ctx, const char *args)
{
	struct move m = blank_move(ctx), second = m;

	if (!may_begin(ctx) || (!text_is_blank(args) && !read_hex(ctx, &args, &m)))
		return false;
	skip_words(&args, narrator_find(&ctx->narrator, "words.between_tokens"));
	if (text_is_blank(args) && (m.hex == NO_HEX || inventor_may_take(&ctx->table->game, m.hex)))
		return ask_for_token(ctx, m);
	if (!text_is_blank(args) && !read_hex(ctx, &args, &second))
		return false;
	KNIGHTS_MOVE(&m)->second_hex = second.hex;
	return text_is_blank(args) ? play(ctx, m) : refuse_usage(ctx);
}

const struct command command_inventor = {
	.name = "inventor",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_inventor,
	.move = &move_inventor,
	.spell = spell_inventor,
	.suggest = suggest_inventor,
};

static bool run_road_building(struct context *ctx, const char *args)
{
	return run_with_nothing(ctx, "") && place_free_links(ctx, args);
}

const struct command command_road_building = {
	.name = "roads",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_road_building,
	.move = &move_road_building,
};

/* `!smith 12 17` promotes both. */
static bool run_smith(struct context *ctx, const char *args)
{
	const char *second = args;
	struct token first = token_next_solid(&second);
	struct move m = knights_move(&move_promote, ctx->seat);

	if (first.type != TOKEN_NUMBER || text_is_blank(second))
		return run_at_corner(ctx, args);
	if (!run_at_corner(ctx, first.text))
		return false;
	if (game_duty(&ctx->table->game, ctx->seat) != &duty_smith)
		return refuse(ctx, "smith.no_second");
	return read_corner(ctx, second, &m) && play(ctx, m);
}

const struct command command_smith = {
	.name = "smith",
	.answer = "corner",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_smith,
	.move = &move_smith,
	.spell = spell_place,
};

const struct command command_crane = {
	.name = "crane",
	.answer = "track",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_with_track,
	.move = &move_crane,
	.spell = spell_track,
	.label = label_track,
};

const struct command command_engineer = {
	.name = "engineer",
	.answer = "corner",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_at_corner,
	.move = &move_engineer,
	.spell = spell_place,
};

const struct command command_irrigation = {
	.name = "irrigation",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_with_nothing,
	.move = &move_irrigation,
};

const struct command command_medicine = {
	.name = "medicine",
	.answer = "corner",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_at_corner,
	.move = &move_medicine,
	.spell = spell_place,
};

const struct command command_mining = {
	.name = "mining",
	.verb = "play",
	.group = GROUP_CARDS,
	.needs = NEEDS_PLAY,
	.run = run_with_nothing,
	.move = &move_mining,
};
