/*
 * Plays each file of tests/transcripts/ and compares what the bot says with what the file says.
 * usage: transcripts [--update] FOLDER-OR-FILE...
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>
#include <string.h>

#include "storage/games.h"
#include "tests/unit/daemon/staging.h"

static bool updating;

struct run {
	struct rig *rig;
	GString *out;
	char *channel;
	bool show_buttons, show_names;
	GHashTable *buttons; /* the latest command for each label */
	GHashTable *private_messages; /* the message of each of those, or NULL if all see that */
	GHashTable *closed; /* users and channels that cannot be reached */
	struct table *frozen; /* the position that each line starts from, or NULL */
};

static struct send_result judge(struct rig *rig, const struct envelope *to, const struct post *post)
{
	const struct run *run = rig->arg;
	bool closed = g_hash_table_contains(run->closed, to->channel ? to->channel : to->user);

	return (struct send_result){ closed ? SEND_UNREACHABLE : SEND_DELIVERED };
}

static void write_buttons(const struct post *post, GString *text)
{
	const char *menu = NULL;

	for (guint i = 0; i < post->suggestions->len; i++) {
		const struct suggestion *s = post_suggestion(post, i);

		if (i == 0 || g_strcmp0(menu, s->menu) != 0)
			g_string_append_printf(text, "\n%s", s->menu ? s->menu : "Buttons:");
		g_string_append_printf(text, " [%s]", s->label);
		menu = s->menu;
	}
}

/* Marks the spans that an adapter keeps from pinging, formatting and linking. */
static void mark_names(struct post *post)
{
	for (guint i = 0; i < post->spans->len; i++) {
		struct span *span = post_span(post, i);
		g_autofree char *text = span->text;

		span->text = span->style == SPAN_QUOTED ? g_strconcat("‹", text, "›", NULL)
		                                        : g_strdup(text);
	}
}

/* The post as a transcript shows it, with "[board]" for the sketch that it may begin with. */
static char *shown(const struct run *run, struct post *post)
{
	bool has_board = post->spans->len > 0 && post_span(post, 0)->style == SPAN_BLOCK;

	while (post->spans->len > 0 && post_span(post, 0)->style == SPAN_BLOCK)
		g_array_remove_index(post->spans, 0);
	if (run->show_names)
		mark_names(post);
	g_autofree char *written = post_plain(post);
	g_autoptr(GRegex) hash = g_regex_new("\\b[0-9a-f]{64}\\b", 0, 0, NULL);
	g_autofree char *plain = g_regex_replace_literal(hash, written, -1, 0, "…", 0, NULL);
	GString *text = g_string_new(g_strchug(plain));

	if (has_board)
		g_string_append(text, "\n[board]");
	for (guint i = 0; i < post->files->len; i++)
		g_string_append_printf(text, "\n[%s]", post_file(post, i)->name);
	if (run->show_buttons)
		write_buttons(post, text);
	g_string_replace(text, "\n", "\n    ", 0);
	return g_string_free(text, FALSE);
}

static void note_buttons(struct run *run, const struct sent *sent)
{
	for (guint i = 0; i < sent->post->suggestions->len; i++) {
		const struct suggestion *s = post_suggestion(sent->post, i);

		g_hash_table_insert(run->buttons, g_strdup(s->label), g_strdup(s->command));
		g_hash_table_insert(run->private_messages, g_strdup(s->label),
		                    sent->user && run->rig->ops.edit ? g_strdup(sent->message)
		                                                     : NULL);
	}
}

static void write_posts(struct run *run, bool quietly)
{
	for (guint i = 0; i < run->rig->sent->len; i++) {
		const struct sent *sent = g_ptr_array_index(run->rig->sent, i);
		g_autofree char *text = shown(run, sent->post);

		note_buttons(run, sent);
		if (quietly || sent->outcome != SEND_DELIVERED)
			continue;
		g_string_append(run->out, "  > ");
		if (sent->user)
			g_string_append_printf(run->out, "(to %s) ", sent->user);
		else if (!g_str_equal(sent->channel, run->channel))
			g_string_append_printf(run->out, "(in %s) ", sent->channel);
		if (sent->thread)
			g_string_append_printf(run->out, "(thread %s) ", sent->thread);
		if (run->rig->ops.edit)
			g_string_append_printf(run->out, sent->is_edit ? "(edits %s) " : "(%s) ",
			                       sent->message);
		g_string_append_printf(run->out, "%s\n",
		                       sent->is_edit && !*text ? "[no buttons]" : text);
	}
	rig_forget(run->rig);
}

static int64_t milliseconds(const char *text)
{
	char *unit;
	int64_t amount = strtol(text, &unit, 10) * 1000;

	return amount * (*unit == 'm' ? 60 : *unit == 'h' ? 3600 : *unit == 'd' ? 86400 : 1);
}

static const char *after(const char *text, const char *start)
{
	return g_str_has_prefix(text, start) ? text + strlen(start) : NULL;
}

static void start_game(struct run *run, const char *arguments)
{
	g_auto(GStrv) parts = g_strsplit(arguments, " with ", 2);

	rig_start_game(run->rig, run->channel, parts[0], parts[1] ? parts[1] : "");
}

static void configure(struct run *run, const char *text)
{
	g_autofree char *file = g_strcompress(text);

	rig_configure(run->rig, file);
}

static void speak(struct run *run, const char *written);

static void repeat(struct run *run, const char *arguments)
{
	char *line;
	long times = strtol(arguments, &line, 10);

	for (long i = 1; i <= times; i++) {
		g_autoptr(GString) numbered = g_string_new(line + 1);
		g_autofree char *number = g_strdup_printf("%ld", i);

		g_string_replace(numbered, "#", number, 0);
		speak(run, numbered->str);
	}
}

static void direct(struct run *run, const char *text)
{
	struct chat_sink *sink = run->rig->sink;
	const char *rest;

	if ((rest = after(text, "game "))) {
		start_game(run, rest);
	} else if ((rest = after(text, "channel "))) {
		g_free(run->channel);
		run->channel = g_strdup(rest);
	} else if ((rest = after(text, "wait "))) {
		rig_wait(run->rig, milliseconds(rest));
	} else if ((rest = after(text, "restart"))) {
		rig_restart(run->rig, milliseconds(rest));
	} else if ((rest = after(text, "config "))) {
		configure(run, rest);
	} else if ((rest = after(text, "buttons "))) {
		run->show_buttons = g_str_equal(rest, "on");
	} else if ((rest = after(text, "names "))) {
		run->show_names = g_str_equal(rest, "on");
	} else if (g_str_equal(text, "edits on")) {
		rig_allow_edits(run->rig);
	} else if ((rest = after(text, "threads "))) {
		rig_allow_threads(run->rig);
		run->rig->refuses_threads = g_str_equal(rest, "refused");
	} else if ((rest = after(text, "close "))) {
		g_hash_table_add(run->closed, g_strdup(rest));
	} else if ((rest = after(text, "open "))) {
		g_hash_table_remove(run->closed, rest);
		sink->reachable(sink, rest, true);
	} else if ((rest = after(text, "depart "))) {
		sink->departed(sink, run->channel, rest);
	} else if ((rest = after(text, "arrive "))) {
		sink->arrived(sink, run->channel, rest);
	} else if ((rest = after(text, "move to "))) {
		sink->moved(sink, run->channel, rest);
	} else if (g_str_equal(text, "freeze") || g_str_equal(text, "thaw")) {
		g_free(run->frozen);
		run->frozen = g_str_equal(text, "freeze") ? rig_load(run->rig, run->channel) : NULL;
	} else if (g_str_equal(text, "guard floods")) {
		run->rig->ops.trusted = false;
	} else if ((rest = after(text, "repeat "))) {
		repeat(run, rest);
	} else if (!stage(run->rig, run->channel, text)) {
		fail_msg("there is no direction \"%s\"", text);
	}
	rig_settle(run->rig);
}

/* Returns whether the text is to be completed rather than sent. */
static bool apply_manner(struct run *run, struct line *line, const char *manner)
{
	const char *rest;

	if (g_str_equal(manner, "private")) {
		line->channel = NULL;
	} else if (g_str_equal(manner, "moderator")) {
		line->moderator = true;
	} else if (g_str_equal(manner, "slash") || g_str_equal(manner, "typing")) {
		line->addressed = line->private_reply = true;
	} else if (g_str_equal(manner, "presses")) {
		line->addressed = line->private_reply = true;
		line->private_message = g_hash_table_lookup(run->private_messages, line->text);
		line->text = g_hash_table_lookup(run->buttons, line->text);
		assert_non_null(line->text);
	} else if ((rest = after(manner, "late "))) {
		line->late = true;
		line->sent_at = rig_now() - milliseconds(rest);
	} else if ((rest = after(manner, "named "))) {
		line->name = rest;
	} else if ((rest = after(manner, "id "))) {
		line->id = rest;
	} else if ((rest = after(manner, "thread "))) {
		line->thread = rest;
	} else if ((rest = after(manner, "in "))) {
		line->channel = rest;
	} else if ((rest = after(manner, "under "))) {
		line->parent = rest;
	} else {
		fail_msg("there is no manner \"%s\"", manner);
	}
	return g_str_equal(manner, "typing");
}

static void write_completions(struct run *run, const struct line *line)
{
	struct completion found[25];
	int count = run->rig->sink->complete(run->rig->sink, line, found, G_N_ELEMENTS(found));

	for (int i = 0; i < count; i++)
		g_string_append_printf(run->out, "  > %s = %s\n", found[i].arguments,
		                       found[i].label);
}

/* Returns whether the line opens a form. Each entry shows the words that it stands for. */
static bool write_form(struct run *run, const struct line *line)
{
	struct form *form = &(struct form){ 0 };

	if (!run->rig->ops.has_forms || !run->rig->sink->form(run->rig->sink, line, form))
		return false;
	g_string_append_printf(run->out, "  > (form) %s: %s\n", form->title, form->command);
	for (const struct form_field *f = form->fields; f < form->fields + form->count; f++) {
		g_string_append_printf(run->out, "    %s (%s)%s%s", f->label, f->hint,
		                       *f->lead ? " " : "", f->lead);
		for (const struct form_choice *c = f->choices; c < f->choices + f->count; c++) {
			g_string_append_printf(run->out, " [%s%s", c->chosen ? "✓ " : "", c->words);
			g_string_append_printf(run->out, strstr(c->words, c->label) ? "]" : ": %s]",
			                       c->label);
		}
		g_string_append_c(run->out, '\n');
	}
	return true;
}

/* Reads \n and \uXXXX, so that a transcript can show what is invisible. */
static char *unescaped(const char *text)
{
	GString *plain = g_string_new(NULL);

	while (*text) {
		if (g_str_has_prefix(text, "\\u") && strlen(text) >= 6) {
			g_autofree char *digits = g_strndup(text + 2, 4);

			g_string_append_unichar(plain, strtol(digits, NULL, 16));
			text += 6;
		} else if (g_str_has_prefix(text, "\\n")) {
			g_string_append_c(plain, '\n');
			text += 2;
		} else {
			g_string_append_c(plain, *text++);
		}
	}
	return g_string_free(plain, FALSE);
}

static void speak(struct run *run, const char *written)
{
	g_autofree char *text = unescaped(written);
	g_auto(GStrv) parts =
		g_regex_split_simple("^([^ :]+)(?: \\((.*?)\\))?: ", text, G_REGEX_DOTALL, 0);
	guint count = g_strv_length(parts);

	if (count < 3)
		fail_msg("\"%s\" is neither a direction nor something said", written);
	g_auto(GStrv) manners = g_strsplit(count > 3 ? parts[2] : "", ", ", -1);
	struct line line = { .channel = run->channel, .user = parts[1], .text = parts[count - 1] };
	bool typing = false;

	for (char **manner = manners; *manner; manner++)
		typing |= apply_manner(run, &line, *manner);
	if (typing)
		write_completions(run, &line);
	else if (!write_form(run, &line))
		rig_hear(run->rig, line);
	rig_settle(run->rig);
	assert_int_equal(run->rig->unsettled, 0);
	if (run->frozen) {
		store_cut_record(run->rig->store, run->frozen->id, run->frozen->lines);
		rig_save(run->rig, g_memdup2(run->frozen, sizeof *run->frozen));
	}
}

static char *play_script(const char *script, bool uncached)
{
	g_auto(GStrv) lines = g_strsplit(script, "\n", -1);
	struct run run = {
		.rig = rig_new(),
		.out = g_string_new(NULL),
		.channel = g_strdup("den"),
		.buttons = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
		.private_messages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
		.closed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
	};

	run.rig->uncached = uncached;
	rig_restart(run.rig, 0);
	run.rig->judge = judge;
	run.rig->arg = &run;
	for (char **line = lines; *line && (line[1] || **line); line++) {
		const char *quiet = after(*line, "~ "), *text = quiet ? quiet : *line;

		if (**line == ' ')
			continue;
		g_string_append_printf(run.out, "%s\n", *line);
		if (after(text, "@ "))
			direct(&run, text + 2);
		else if (*text && *text != '#')
			speak(&run, text);
		write_posts(&run, quiet != NULL);
	}
	rig_free(run.rig);
	g_free(run.channel);
	g_free(run.frozen);
	g_hash_table_destroy(run.buttons);
	g_hash_table_destroy(run.private_messages);
	g_hash_table_destroy(run.closed);
	return g_string_free(run.out, FALSE);
}

static void assert_same_lines(const char *path, const char *script, const char *played)
{
	g_auto(GStrv) wanted = g_strsplit(script, "\n", -1);
	g_auto(GStrv) got = g_strsplit(played, "\n", -1);

	for (int i = 0; wanted[i] && got[i]; i++) {
		if (!g_str_equal(wanted[i], got[i]))
			fail_msg("%s:%d has\n%s\nbut the bot says\n%s", path, i + 1, wanted[i],
			         got[i]);
	}
	assert_int_equal(g_strv_length(wanted), g_strv_length(got));
}

/* Without the cache, each line meets its table as it would after a restart. */
static void the_bot_says_what_the_transcript_says(void **state)
{
	const char *path = *state;
	g_autofree char *script = NULL;

	assert_true(g_file_get_contents(path, &script, NULL, NULL));
	g_autofree char *played = play_script(script, false);
	g_autofree char *uncached = play_script(script, true);

	if (updating)
		assert_true(g_file_set_contents(path, played, -1, NULL));
	else
		assert_same_lines(path, script, played);
	assert_same_lines(path, played, uncached);
}

static int by_name(const void *a, const void *b)
{
	return strcmp(*(char *const *)a, *(char *const *)b);
}

static void add_paths(GPtrArray *paths, const char *path)
{
	g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

	if (!folder)
		g_ptr_array_add(paths, g_strdup(path));
	for (const char *name; folder && (name = g_dir_read_name(folder));) {
		if (g_str_has_suffix(name, ".txt"))
			g_ptr_array_add(paths, g_build_filename(path, name, NULL));
	}
}

int main(int argc, char **argv)
{
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

	updating = argc > 1 && g_str_equal(argv[1], "--update");
	for (int i = 1 + updating; i < argc; i++)
		add_paths(paths, argv[i]);
	g_ptr_array_sort(paths, by_name);
	g_autofree struct CMUnitTest *tests = g_new0(struct CMUnitTest, paths->len);

	for (guint i = 0; i < paths->len; i++) {
		char *path = g_ptr_array_index(paths, i);

		tests[i] =
			(struct CMUnitTest){ basename(path), the_bot_says_what_the_transcript_says,
			                     .initial_state = path };
	}
	return paths->len == 0 ||
	       _cmocka_run_group_tests("transcripts", tests, paths->len, NULL, NULL);
}
