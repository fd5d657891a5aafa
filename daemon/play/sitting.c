#include "daemon/play/sitting.h"

#include "base/log.h"
#include "daemon/edition.h"
#include "daemon/play/channel.h"
#include "daemon/play/clock.h"
#include "daemon/play/next.h"
#include "storage/games.h"

struct addressed_letter {
	struct address to;
	struct letter *letter;
};

static void clear_letter(void *item)
{
	letter_free(((struct addressed_letter *)item)->letter);
}

void sitting_enter_channel(struct sitting *s, const char *channel)
{
	s->channel = keep(&s->voice, g_strdup(channel));
	s->settings = channel_settings(s->venue, channel, s->line ? s->line->parent : NULL);
	sitting_refresh(s);
}

struct sitting *sitting_new(const struct venue *venue, const struct line *line,
                            struct errand *errand)
{
	struct sitting *s = g_new(struct sitting, 1);

	*s = (struct sitting){
		.venue = venue,
		.line = line,
		.errand = errand,
		.now = venue->now(),
		.late = line && line->late,
		.last_line.seat = NO_SEAT,
		.voice.scratch = scratch_new(),
		.letters = g_array_new(FALSE, FALSE, sizeof(struct addressed_letter)),
	};
	g_array_set_clear_func(s->letters, clear_letter);
	s->public = channel_letter(s)->post;
	s->refusal = scratch_post(&s->voice);
	sitting_enter_channel(s, line ? line->channel : NULL);
	return s;
}

void sitting_free(struct sitting *s)
{
	g_array_unref(s->letters);
	scratch_free(s->voice.scratch);
	g_free((struct view *)s->voice.view);
	g_free(s->saved);
	g_free(s->table);
	g_free(s);
}

void sitting_refresh(struct sitting *s)
{
	const struct table *t = s->table;
	const struct options *options = t ? &t->options : &s->settings.options;
	struct view *view = (struct view *)s->voice.view;

	if (table_has_game(t)) {
		view = view ? view : g_new(struct view, 1);
		game_view(&t->game, NO_SEAT, view);
	} else {
		g_clear_pointer(&view, g_free);
	}
	s->seat = t && s->line ? roster_find(&t->roster, s->line->user) : NO_SEAT;
	s->voice.view = view;
	s->voice.prefix = table_is_open(t) ? options->prefix : s->settings.options.prefix;
	s->voice.rules = options_ruleset(options);
	s->voice.edition = edition_of(s->voice.rules);
	s->voice.roster = t ? &t->roster : NULL;
}

const struct voice *voice_of(struct sitting *s, int seat)
{
	struct voice *v = keep(&s->voice, g_memdup2(&s->voice, sizeof s->voice));
	struct view *view = keep(v, g_new(struct view, 1));

	game_view(&s->table->game, seat, view);
	v->view = view;
	return v;
}

static void save_table(struct sitting *s)
{
	if (!s->table)
		return;
	g_autofree char *state = table_save(s->table);

	if (g_strcmp0(state, s->saved) == 0)
		return;
	store_save_game(s->venue->store, s->table->id, state, s->now);
	table_cache_keep(s->venue->tables, s->table, state);
}

/* Takes `table` and `saved`. */
static void replace_table(struct sitting *s, struct table *table, char *saved)
{
	save_table(s);
	g_free(s->table);
	g_free(s->saved);
	s->table = table;
	s->saved = saved;
	s->stamp = table->stamp;
	s->hands_due = 0;
	for (int seat = 0; seat < MAX_SEATS; seat++)
		s->duties[seat] = table_waits_for(table) & seat_bit(seat)
		                          ? game_duty(&table->game, seat)
		                          : NULL;
	sitting_refresh(s);
}

void sitting_lay_table(struct sitting *s, const struct table *table)
{
	replace_table(s, g_memdup2(table, sizeof *table), NULL);
}

static void set_aside(struct sitting *s, int64_t id, const struct error *why)
{
	log_error("game %" G_GINT64_FORMAT " is damaged, and is set aside in the database: %s", id,
	          why->text);
	store_close_game(s->venue->store, id, STANDING_DAMAGED);
	announce(s, "trouble.damaged", NUMBER("game", id));
}

bool sitting_take_table(struct sitting *s, int64_t id)
{
	struct stored_game stored;
	struct error err;

	if (id == 0 || !store_load_game(s->venue->store, id, &stored))
		return false;
	struct table *t = g_new(struct table, 1);
	bool loaded = table_cache_load(s->venue->tables, id, stored.state, t, &err);

	if (g_strcmp0(s->channel, stored.channel) != 0)
		sitting_enter_channel(s, stored.channel);
	if (loaded) {
		replace_table(s, t, g_steal_pointer(&stored.state));
	} else {
		g_free(t);
		set_aside(s, id, &err);
	}
	stored_game_clear(&stored);
	return loaded;
}

int64_t last_game_in_channel(const struct sitting *s)
{
	const struct venue *venue = s->venue;
	int64_t won = store_find_game(venue->store, venue->platform, s->channel, STANDING_WON);
	int64_t abandoned =
		store_find_game(venue->store, venue->platform, s->channel, STANDING_ABANDONED);

	return MAX(won, abandoned);
}

bool sitting_take_last_game(struct sitting *s)
{
	int64_t last = last_game_in_channel(s);

	return (s->table && s->table->id == last) || sitting_take_table(s, last);
}

static struct letter *letter_to(struct sitting *s, bool private, const char *name)
{
	struct addressed_letter fresh = { { s->venue->platform, private } };

	for (guint i = 0; i < s->letters->len; i++) {
		const struct addressed_letter *a =
			&g_array_index(s->letters, struct addressed_letter, i);

		if (g_strcmp0(a->to.name, name) == 0)
			return a->letter;
	}
	fresh.to.name = keep(&s->voice, g_strdup(name));
	fresh.letter = letter_new();
	g_array_append_val(s->letters, fresh);
	return fresh.letter;
}

/* It has no address until the end, because a private line may lead to any table. */
struct letter *channel_letter(struct sitting *s)
{
	return letter_to(s, false, NULL);
}

struct letter *user_letter(struct sitting *s, const char *user, const char *name)
{
	struct letter *letter = letter_to(s, true, user);

	if (!letter->addressee)
		letter->addressee = g_strdup(name);
	return letter;
}

struct letter *secret_letter(struct sitting *s, int seat)
{
	if (s->table->options.hands == HANDS_OPEN)
		return seat == s->seat ? reply_letter(s) : channel_letter(s);
	return user_letter(s, s->table->roster.seats[seat].user, seat_name(&s->voice, seat));
}

struct letter *reply_letter(struct sitting *s)
{
	if (s->line->channel && !s->line->discreet)
		return channel_letter(s);
	return user_letter(s, s->line->user, sender_name(s));
}

bool sitting_refuse(struct sitting *s, bool secretly, const char *key, const struct blank blanks[])
{
	s->refusal_is_secret |= secretly;
	voice_say(&s->voice, s->refusal, key, blanks);
	return false;
}

const char *sender_name(const struct sitting *s)
{
	if (s->seat != NO_SEAT)
		return seat_name(&s->voice, s->seat);
	const char *name = stranger_name(&s->voice, s->line->name ? s->line->name : "");

	if (!*name)
		name = stranger_name(&s->voice, s->line->user);
	return *name ? name : plain(&s->voice, "name.none");
}

static void post_letter(struct sitting *s, struct addressed_letter *a)
{
	const struct line *line = s->line;
	struct letter *letter = a->letter;

	if (a->to.private) {
		letter->table_channel = g_strdup(s->channel);
	} else {
		a->to.name = s->channel;
		if (line && line->channel)
			letter->thread = g_strdup(line->thread);
		else if (s->table && s->table->thread[0])
			letter->thread = g_strdup(s->table->thread);
	}
	if (line && (!a->to.private || g_str_equal(a->to.name, line->user)))
		letter->cause = g_strdup(line->id);
	if (a->to.name && !letter_is_empty(letter))
		outbox_add(s->venue->outbox, &a->to, g_steal_pointer(&a->letter), s->errand);
}

void sitting_end(struct sitting *s)
{
	if (s->table) {
		say_what_is_next(s);
		wind_clock(s);
		save_table(s);
	}
	for (guint i = 0; i < s->letters->len; i++)
		post_letter(s, &g_array_index(s->letters, struct addressed_letter, i));
}
