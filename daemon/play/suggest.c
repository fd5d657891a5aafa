#include "daemon/play/suggest.h"

#include <stdlib.h>

#include "daemon/narration/facts.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/sites.h"

enum { LONGEST_MENU = 25 };

enum life { FOR_THE_GAME, FOR_THE_TURN, FOR_THE_MOMENT };

static void add(struct context *ctx, struct post *post, const struct suggestion *suggestion,
                enum life life)
{
	const struct table *t = ctx->table;
	char at[48] = "";

	if (t && life == FOR_THE_GAME)
		g_snprintf(at, sizeof at, "at %" G_GINT64_FORMAT " ", t->id);
	else if (t && life == FOR_THE_TURN)
		g_snprintf(at, sizeof at, "at %" G_GINT64_FORMAT "/%d ", t->id, table_turn(t));
	else if (t)
		g_snprintf(at, sizeof at, "at %" G_GINT64_FORMAT ".%d ", t->id, t->stamp);
	g_autofree char *command = g_strconcat(at, suggestion->command, NULL);

	for (guint i = 0; i < post->suggestions->len; i++) {
		if (g_str_equal(post_suggestion(post, i)->command, command))
			return;
	}
	post_suggest(post, suggestion->label, command, suggestion->emoji, suggestion->menu);
}

static char *emoji_for(const struct narrator *n, const char *name)
{
	return name ? (char *)narrator_find(n, key_of(n, "emoji", name)) : NULL;
}

void suggest(struct context *ctx, struct post *post, const char *label, const char *name,
             const char *command)
{
	const char *words = command;
	const struct command *c = read_command(ctx, &words);

	add(ctx, post,
	    &(struct suggestion){ (char *)label, (char *)command, emoji_for(&ctx->narrator, name) },
	    c && c->move ? FOR_THE_TURN : FOR_THE_GAME);
}

void suggest_in(struct context *ctx, struct post *post, const char *menu, const char *label,
                const char *command)
{
	add(ctx, post, &(struct suggestion){ (char *)label, (char *)command, .menu = (char *)menu },
	    FOR_THE_GAME);
}

/* Without its arguments a command only shows the choices, which does no harm at any time. */
static enum life life_of(const struct narrator *n, const struct command *c)
{
	if (c->button_lasts_a_turn)
		return FOR_THE_TURN;
	return c->move && !command_arguments(n, c) ? FOR_THE_MOMENT : FOR_THE_GAME;
}

static void suggest_command(struct context *ctx, struct post *post, const struct command *c)
{
	const struct narrator *n = &ctx->narrator;

	add(ctx, post,
	    &(struct suggestion){ (char *)noun(n, "button", c->name), (char *)c->name,
	                          emoji_for(n, c->name) },
	    life_of(n, c));
}

void suggest_commands(struct context *ctx, struct post *post, const char *names)
{
	g_auto(GStrv) each = g_strsplit(names, " ", -1);

	for (char **name = each; *name; name++) {
		const struct command *command = command_named(&ctx->narrator, *name);

		if (command)
			suggest_command(ctx, post, command);
	}
}

const char *choice_label(const struct narrator *n, const struct move *m)
{
	const char *key = key_of(n, "choice", move_name(m->rule));
	const char *with_other = key_of(n, key, "other");
	const struct command *command = command_for_move(n, m->rule);
	struct facts facts = facts_of_move(m);

	if (command->label)
		return command->label(n, m);
	if (m->other != NO_SEAT && narrator_find(n, with_other))
		key = with_other;
	if (narrator_find(n, key))
		return post_text(n, facts_phrase(n, &facts, KEY_AND_BLANKS(key)));
	if (m->corner != NO_CORNER || m->edge != NO_EDGE)
		return post_text(n, site_phrase(n, m));
	return spell_move(n, m);
}

static void suggest_in_menu(struct context *ctx, struct post *post, const struct narrator *n,
                            const struct move *m, const char *menu)
{
	add(ctx, post,
	    &(struct suggestion){ (char *)choice_label(n, m), (char *)spell_move(n, m),
	                          .menu = (char *)menu },
	    FOR_THE_MOMENT);
}

static int by_corner(const void *a, const void *b)
{
	return ((const struct move *)a)->corner - ((const struct move *)b)->corner;
}

/* Among so many corners, one that was seen on the picture is found only by its number. */
static void suggest_in_ranges(struct context *ctx, struct post *post, const struct narrator *n,
                              struct moves *choices, const char *menu)
{
	int menus = (choices->count + LONGEST_MENU - 1) / LONGEST_MENU;

	qsort(choices->items, choices->count, sizeof choices->items[0], by_corner);
	for (int i = 0; i < menus; i++) {
		const struct move *first = &choices->items[choices->count * i / menus];
		const struct move *last = &choices->items[choices->count * (i + 1) / menus - 1];
		const char *title = plain(n, "menu_range", TEXT("menu", menu),
		                          TEXT("first", spell_place(n, first)),
		                          TEXT("last", spell_place(n, last)));

		for (const struct move *m = first; m <= last; m++)
			suggest_in_menu(ctx, post, n, m, title);
	}
}

int suggest_moves(struct context *ctx, struct post *post, const struct narrator *n, int seat,
                  const struct move_rule *rule)
{
	struct moves *choices = choices_of(n, seat, rule);
	const struct command *command = command_for_move(n, rule);

	if (choices->count == 0)
		return 0;
	if (!command->spell) {
		add(ctx, post,
		    &(struct suggestion){ (char *)noun(n, "button", command->name),
		                          (char *)command->name },
		    FOR_THE_MOMENT);
		return choices->count;
	}
	bool has_menu = narrator_find(n, key_of(n, "menu", move_name(rule)));
	const char *menu = has_menu ? noun(n, "menu", move_name(rule)) : NULL;

	if (menu && choices->count > LONGEST_MENU && choices->items[0].corner != NO_CORNER) {
		suggest_in_ranges(ctx, post, n, choices, menu);
		return choices->count;
	}
	for (const struct move *m = choices->items; m < choices->items + choices->count; m++)
		suggest_in_menu(ctx, post, n, m, menu);
	return choices->count;
}

/* How many development cards a player holds is public, but a rule set may have more to play. */
static bool may_have_cards(const struct narrator *n, int seat)
{
	if (n->ui->count_cards_to_play)
		return n->ui->count_cards_to_play(&n->view->known, seat) > 0;
	for (const struct command *const *c = n->ui->commands; c && *c; c++) {
		if (goes_with_verb(*c, "play"))
			return true;
	}
	return game_dev_count(&n->view->known, seat) > 0;
}

static void suggest_buttons(struct context *ctx, struct post *post, int seat, const char *names)
{
	g_auto(GStrv) each = g_strsplit(names, " ", -1);

	for (char **name = each; *name; name++) {
		const struct command *c = command_named(&ctx->narrator, *name);

		if (g_str_equal(*name, "bank") && ctx->env->ops->has_forms &&
		    game_allows_deals(&ctx->table->game))
			suggest_commands(ctx, post, "offer");
		if (c && c->suggest)
			c->suggest(ctx, post, seat);
		else if (!g_str_equal(*name, "play") || may_have_cards(&ctx->narrator, seat))
			suggest_commands(ctx, post, *name);
	}
}

void suggest_choice(struct context *ctx, struct post *post, const struct move *m, const char *label)
{
	struct suggestion suggestion = {
		.label = (char *)label,
		.command = (char *)spell_move(&ctx->narrator, m),
		.menu = (char *)noun(&ctx->narrator, "menu", move_name(m->rule)),
	};

	add(ctx, post, &suggestion, FOR_THE_MOMENT);
}

void suggest_next_steps(struct context *ctx, struct post *post)
{
	const struct table *t = ctx->table;
	const struct game *known = &ctx->narrator.view->known;
	bool special_is_open = false;

	for (int seat = 0; seat < t->roster.count; seat++) {
		struct move special = move_of(&move_special, seat);

		if (!seat_is_person(&t->roster.seats[seat]))
			continue;
		special_is_open |= !game_check(known, &special).why;
		if (!game_duty(known, seat))
			continue;
		const struct prompt *prompt = prompt_for(&ctx->narrator, seat);

		if (prompt->buttons)
			suggest_buttons(ctx, post, seat, prompt->buttons);
		if (prompt->choices)
			suggest_moves(ctx, post, &ctx->narrator, seat, prompt->choices);
		if (prompt->or_else)
			suggest_moves(ctx, post, &ctx->narrator, seat, prompt->or_else);
	}
	if (special_is_open)
		suggest_commands(ctx, post, "special");
}

void suggest_in_private(struct context *ctx)
{
	/* A picker that has done its work turns into the hand. */
	if (ctx->line->private_message && ctx->seat != NO_SEAT && ctx->table->stamp != ctx->stamp &&
	    ctx->table->options.hands != HANDS_OPEN)
		ctx->hands_due |= seat_bit(ctx->seat);
	if (!ctx->line->private_reply || ctx->seat == NO_SEAT || !table_is_running(ctx->table) ||
	    !(table_waits_for(ctx->table) & roster_people(&ctx->table->roster) &
	      seat_bit(ctx->seat)))
		return;
	struct outbox_item *item = reply_item(ctx);
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	bool gets_hand = ctx->hands_due & seat_bit(ctx->seat);

	if (item->post->suggestions->len > 0 || (outbox_item_is_empty(item) && !gets_hand))
		return;
	for (const struct command **c = commands_of(n); *c && gets_hand; c++) {
		if (goes_with_verb(*c, "build"))
			suggest_moves(ctx, item->post, n, ctx->seat, (*c)->move);
	}
	suggest_next_steps(ctx, item->post);
}
