#include "daemon/commands/suggest.h"

#include <stdlib.h>

#include "daemon/commands/shared.h"
#include "daemon/narration/facts.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/sites.h"

enum { LONGEST_MENU = 25 };

enum life { FOR_THE_GAME, FOR_THE_TURN, FOR_THE_MOMENT };

static void add(struct sitting *s, struct post *post, const struct suggestion *suggestion,
                enum life life)
{
	g_autoptr(GString) command = g_string_new(NULL);

	if (s->table)
		g_string_printf(command, "at %" G_GINT64_FORMAT, s->table->id);
	if (s->table && life == FOR_THE_TURN)
		g_string_append_printf(command, "/%d", table_turn(s->table));
	if (s->table && life == FOR_THE_MOMENT)
		g_string_append_printf(command, ".%d", s->table->stamp);
	g_string_append_printf(command, s->table ? " %s" : "%s", suggestion->command);
	for (guint i = 0; i < post->suggestions->len; i++) {
		if (g_str_equal(post_suggestion(post, i)->command, command->str))
			return;
	}
	post_suggest(post, suggestion->label, command->str, suggestion->emoji, suggestion->menu);
}

static char *emoji_for(const struct voice *v, const char *name)
{
	return name ? (char *)voice_find(v, key_of(v, "emoji", name)) : NULL;
}

void suggest(struct sitting *s, struct post *post, const char *label, const char *name,
             const char *command)
{
	const char *words = command;
	const struct command *c = read_command(&s->voice, &words);

	add(s, post,
	    &(struct suggestion){ (char *)label, (char *)command, emoji_for(&s->voice, name) },
	    c && c->move ? FOR_THE_TURN : FOR_THE_GAME);
}

/* Without its arguments a command only shows the choices, which does no harm at any time. */
static enum life life_of(const struct command *c)
{
	if (c == &command_special || c == &command_leave)
		return FOR_THE_TURN;
	return c->move && !c->usage ? FOR_THE_MOMENT : FOR_THE_GAME;
}

static void suggest_command(struct sitting *s, struct post *post, const struct command *c)
{
	const struct voice *v = &s->voice;

	add(s, post,
	    &(struct suggestion){ (char *)noun(v, "button", c->name), (char *)c->name,
	                          emoji_for(v, c->name) },
	    life_of(c));
}

void suggest_commands(struct sitting *s, struct post *post, const char *names)
{
	g_auto(GStrv) each = g_strsplit(names, " ", -1);

	for (char **name = each; *name; name++) {
		const struct command *command = command_named(&s->voice, *name);

		if (command)
			suggest_command(s, post, command);
	}
}

const char *choice_label(const struct voice *v, const struct move *m)
{
	const char *key = key_of(v, "choice", move_name(m->rule));
	const char *with_other = key_of(v, key, "other");
	const struct command *command = command_for_move(v, m->rule);
	struct facts facts = facts_of_move(m);

	if (command->label)
		return command->label(v, m);
	if (m->other != NO_SEAT && voice_find(v, with_other))
		key = with_other;
	if (voice_find(v, key))
		return post_text(v, facts_phrase(v, &facts, KEY_AND_BLANKS(key)));
	if (m->corner != NO_CORNER || m->edge != NO_EDGE)
		return post_text(v, site_phrase(v, m));
	return spell_move(v, m);
}

static void suggest_in_menu(struct sitting *s, struct post *post, const struct voice *v,
                            const struct move *m, const char *menu)
{
	add(s, post,
	    &(struct suggestion){ (char *)choice_label(v, m), (char *)spell_move(v, m),
	                          .menu = (char *)menu },
	    FOR_THE_MOMENT);
}

static int by_corner(const void *a, const void *b)
{
	return ((const struct move *)a)->corner - ((const struct move *)b)->corner;
}

/* Among so many corners, one that was seen on the picture is found only by its number. */
static void suggest_in_ranges(struct sitting *s, struct post *post, const struct voice *v,
                              struct moves *choices, const char *menu)
{
	int menus = (choices->count + LONGEST_MENU - 1) / LONGEST_MENU;

	qsort(choices->items, choices->count, sizeof choices->items[0], by_corner);
	for (int i = 0; i < menus; i++) {
		const struct move *first = &choices->items[choices->count * i / menus];
		const struct move *last = &choices->items[choices->count * (i + 1) / menus - 1];
		const char *title = plain(v, "menu_range", TEXT("menu", menu),
		                          TEXT("first", spell_place(v, first)),
		                          TEXT("last", spell_place(v, last)));

		for (const struct move *m = first; m <= last; m++)
			suggest_in_menu(s, post, v, m, title);
	}
}

int suggest_moves(struct sitting *s, struct post *post, const struct voice *v, int seat,
                  const struct move_rule *rule)
{
	struct moves *choices = choices_of(v, seat, rule);
	const struct command *command = command_for_move(v, rule);

	if (choices->count == 0)
		return 0;
	if (!command->spell) {
		add(s, post,
		    &(struct suggestion){ (char *)noun(v, "button", command->name),
		                          (char *)command->name },
		    FOR_THE_MOMENT);
		return choices->count;
	}
	bool has_menu = voice_find(v, key_of(v, "menu", move_name(rule)));
	const char *menu = has_menu ? noun(v, "menu", move_name(rule)) : NULL;

	if (menu && choices->count > LONGEST_MENU && choices->items[0].corner != NO_CORNER) {
		suggest_in_ranges(s, post, v, choices, menu);
		return choices->count;
	}
	for (const struct move *m = choices->items; m < choices->items + choices->count; m++)
		suggest_in_menu(s, post, v, m, menu);
	return choices->count;
}

/* How many development cards a player holds is public, but a rule set may have more to play. */
static bool may_have_cards(const struct voice *v, int seat)
{
	for (const struct command *const *c = v->edition->commands; c && *c; c++) {
		if (goes_with_verb(*c, "play"))
			return true;
	}
	return game_dev_count(&v->view->known, seat) > 0;
}

static void suggest_buttons(struct sitting *s, struct post *post, int seat, const char *names)
{
	g_auto(GStrv) each = g_strsplit(names, " ", -1);

	for (char **name = each; *name; name++) {
		if (!g_str_equal(*name, command_play.name) || may_have_cards(&s->voice, seat))
			suggest_commands(s, post, *name);
	}
}

void suggest_choice(struct sitting *s, struct post *post, const struct move *m, const char *label)
{
	struct suggestion suggestion = {
		.label = (char *)label,
		.command = (char *)spell_move(&s->voice, m),
		.menu = (char *)noun(&s->voice, "menu", move_name(m->rule)),
	};

	add(s, post, &suggestion, FOR_THE_MOMENT);
}

void suggest_next_steps(struct sitting *s, struct post *post)
{
	const struct table *t = s->table;
	const struct game *known = &s->voice.view->known;
	bool special_is_open = false;

	for (int seat = 0; seat < t->roster.count; seat++) {
		struct move special = move_of(&move_special, seat);

		if (!seat_is_person(&t->roster.seats[seat]))
			continue;
		special_is_open |= !game_check(known, &special).why;
		if (!game_duty(known, seat))
			continue;
		const struct prompt *prompt = prompt_for(&s->voice, seat);

		if (prompt->buttons)
			suggest_buttons(s, post, seat, prompt->buttons);
		if (prompt->choices)
			suggest_moves(s, post, &s->voice, seat, prompt->choices);
	}
	if (special_is_open)
		suggest_commands(s, post, "special");
}

void suggest_in_private(struct sitting *s)
{
	if (!s->line->discreet || s->seat == NO_SEAT || !table_is_lively(s->table) ||
	    !(table_waits_for(s->table) & roster_people(&s->table->roster) & seat_bit(s->seat)))
		return;
	struct letter *letter = reply_letter(s);
	const struct voice *v = voice_of(s, s->seat);
	bool gets_hand = s->hands_due & seat_bit(s->seat);

	if (letter->post->suggestions->len > 0 || (letter_is_empty(letter) && !gets_hand))
		return;
	for (const struct command **c = commands_of(v); *c && gets_hand; c++) {
		if (goes_with_verb(*c, "build"))
			suggest_moves(s, letter->post, v, s->seat, (*c)->move);
	}
	suggest_next_steps(s, letter->post);
}
