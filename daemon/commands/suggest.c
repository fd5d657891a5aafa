#include "daemon/commands/suggest.h"

#include "daemon/narration/facts.h"
#include "daemon/narration/prompts.h"
#include "daemon/narration/sites.h"

static void add(struct sitting *s, struct post *post, const struct suggestion *suggestion,
                bool stamped)
{
	g_autoptr(GString) command = g_string_new(NULL);

	if (s->table)
		g_string_printf(command, "at %" G_GINT64_FORMAT, s->table->id);
	if (s->table && stamped)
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
	add(s, post,
	    &(struct suggestion){ (char *)label, (char *)command, emoji_for(&s->voice, name) },
	    false);
}

static void suggest_command(struct sitting *s, struct post *post, const struct command *c)
{
	const struct voice *v = &s->voice;

	add(s, post,
	    &(struct suggestion){ (char *)noun(v, "button", c->name), (char *)c->name,
	                          emoji_for(v, c->name) },
	    c->move && !c->usage);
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
	struct facts facts = facts_of_move(m);

	if (m->other != NO_SEAT && voice_find(v, with_other))
		key = with_other;
	if (voice_find(v, key))
		return post_text(v, facts_phrase(v, &facts, KEY_AND_BLANKS(key)));
	if (m->corner != NO_CORNER || m->edge != NO_EDGE)
		return post_text(v, site_phrase(v, m));
	return spell_move(v, m);
}

int suggest_moves(struct sitting *s, struct post *post, const struct voice *v, int seat,
                  const struct move_rule *rule)
{
	const struct moves *choices = choices_of(v, seat, rule);
	const struct command *command = command_for_move(v, rule);

	for (const struct move *m = choices->items; m < choices->items + choices->count; m++) {
		struct suggestion suggestion = { .command = (char *)spell_move(v, m) };

		if (command->spell) {
			suggestion.label = (char *)choice_label(v, m);
			suggestion.menu = (char *)noun(v, "menu", move_name(rule));
		} else {
			suggestion.label = (char *)noun(v, "button", command->name);
		}
		add(s, post, &suggestion, true);
	}
	return choices->count;
}

void suggest_choice(struct sitting *s, struct post *post, const struct move *m, const char *label)
{
	struct suggestion suggestion = {
		.label = (char *)label,
		.command = (char *)spell_move(&s->voice, m),
		.menu = (char *)noun(&s->voice, "menu", move_name(m->rule)),
	};

	add(s, post, &suggestion, true);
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
			suggest_commands(s, post, prompt->buttons);
		if (prompt->choices)
			suggest_moves(s, post, &s->voice, seat, prompt->choices);
	}
	if (special_is_open)
		suggest_commands(s, post, "special");
}
