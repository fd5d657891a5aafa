/* Runs a request's commands: checks what each needs, and puts all back where one is refused. */
#include "daemon/commands/dispatch.h"

#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/commands/suggest.h"
#include "daemon/narration/prompts.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/absence.h"
#include "daemon/play/play.h"
#include "storage/games.h"

static bool has_table(struct sitting *s)
{
	if (table_is_open(s->table))
		return true;
	if (s->table)
		return refuse(s, "refusal.game_over");
	return refuse(s, s->channel ? "need.table" : "private.no_table");
}

static bool has_game(struct sitting *s)
{
	return has_table(s) && (s->table->phase == PHASE_PLAYING || refuse(s, "need.game"));
}

static bool has_seat(struct sitting *s)
{
	if (!has_game(s))
		return false;
	if (s->seat == NO_SEAT)
		return refuse(s, "need.seat", SENDER(s, "player"));
	if (s->table->roster.seats[s->seat].presence == KICKED)
		return refuse(s, "need.presence.kicked", SENDER(s, "player"));
	return seat_is_person(&s->table->roster.seats[s->seat]) ||
	       refuse(s, "need.presence", SENDER(s, "player"));
}

static bool may_move(struct sitting *s)
{
	if (!has_seat(s))
		return false;
	if (s->table->paused)
		return refuse(s, "need.resume");
	if (s->typed_blind)
		return refuse(s, "late.typed_blind",
		              MENTION("player", s->line->user, sender_name(s)),
		              TEXT("command", s->command->name));
	return true;
}

static bool needs_are_met(struct sitting *s, enum needs needs)
{
	switch (needs) {
	case NEEDS_NOTHING:
		return true;
	case NEEDS_CHANNEL:
		return s->channel || refuse(s, "private.no_channel");
	case NEEDS_MODERATOR:
		if (!s->line->channel)
			return refuse(s, "need.channel");
		return s->line->moderator || refuse(s, "need.moderator");
	case NEEDS_BOARD:
		return (!table_is_open(s->table) && sitting_take_last_game(s)) || has_game(s);
	case NEEDS_TABLE:
		return has_table(s);
	case NEEDS_LOBBY:
		return has_table(s) && (s->table->phase == PHASE_LOBBY || refuse(s, "need.lobby"));
	case NEEDS_GAME:
		return has_game(s);
	case NEEDS_SEAT:
		return has_seat(s);
	case NEEDS_PLAY:
		return may_move(s);
	}
	return false;
}

static bool was_just_won(const struct sitting *s)
{
	return s->table && s->table->phase == PHASE_WON && s->table->stamp != s->stamp;
}

static bool run_command(struct sitting *s, const char *text)
{
	/* A bare mention of the bot asks what it can do. */
	const struct command *command = *text ? read_command(&s->voice, &text) : &command_help;

	if (!command) {
		const char *meant = nearest_command(s, text);

		return meant ? refuse(s, "usage.did_you_mean", TEXT("command", meant))
		             : refuse(s, "usage.unknown");
	}
	s->command = command;
	s->voice.command = command->name;
	if (command->needs == NEEDS_PLAY && was_just_won(s))
		return true; /* `!city 23; end` has done all that it was meant to */
	if (!needs_are_met(s, command->needs))
		return false;
	if (command_named(&s->voice, command->name) != command)
		return refuse(s, "usage.other_rules", TEXT("command", command->name),
		              TEXT("game", noun(&s->voice, "game", s->voice.rules->name)));
	skip_words(&text, command->fillers);
	g_autofree char *args =
		without_last_words(text + strspn(text, " "), voice_find(&s->voice, "words.polite"));

	if (!command->usage && !text_is_blank(args))
		return refuse_usage(s);
	if (!command->run(s, args))
		return false;
	if (command->needs == NEEDS_PLAY)
		s->table->roster.seats[s->seat].misses = 0;
	play_what_is_automatic(s);
	return true;
}

/* A command such as `!knight A bo` is several moves, of which the last may be refused. */
static bool run_or_put_back(struct sitting *s, const char *text)
{
	struct table *before = table_has_game(s->table)
	                               ? keep(&s->voice, g_memdup2(s->table, sizeof *s->table))
	                               : NULL;
	struct post *said = scratch_post(&s->voice);
	struct move_line last_line = s->last_line;
	bool restart_clock = s->restart_clock;

	post_append(said, s->public);
	if (run_command(s, text))
		return true;
	if (before && s->table->id == before->id) {
		if (s->table->lines != before->lines)
			store_cut_record(s->venue->store, before->id, before->lines);
		*s->table = *before;
		s->last_line = last_line;
		s->restart_clock = restart_clock;
		post_clear(s->public);
		post_append(s->public, said);
		sitting_refresh(s);
	}
	return false;
}

static struct list *list_commands(struct sitting *s, char *const commands[])
{
	struct list *list = list_new(&s->voice);

	for (; *commands; commands++)
		list_add(list, "chain.command", QUOTED("command", *commands));
	return list;
}

/* The commands of a chain, without their prefixes. The caller frees them. */
static char **split_chain(const struct sitting *s, const char *text)
{
	g_auto(GStrv) parts = g_strsplit(text, ";", -1);
	g_autoptr(GStrvBuilder) chain = g_strv_builder_new();

	for (char **part = parts; *part; part++) {
		const char *command = g_strchomp(*part);

		if (part > parts)
			skip_any_prefix(s, &command);
		if (part == parts || !text_is_blank(command))
			g_strv_builder_add(chain, command + strspn(command, " "));
	}
	if (!parts[0])
		g_strv_builder_add(chain, "");
	return g_strv_builder_end(chain);
}

static bool run_chain(struct sitting *s, const char *text)
{
	g_auto(GStrv) chain = split_chain(s, text);

	if (g_strv_length(chain) > MAX_CHAIN)
		return refuse(s, "chain.too_long", NUMBER("most", MAX_CHAIN));
	for (char **command = chain; *command; command++) {
		if (!s->chain_broken && run_or_put_back(s, *command))
			continue;
		if (chain[1])
			refuse(s, "chain.stopped",
			       PHRASE("commands", list_commas(list_commands(s, command))));
		return false;
	}
	return true;
}

/* A seat follows its owner's name in the channel, and the table the thread that they play in. */
static void note_presence(struct sitting *s)
{
	const struct line *line = s->line;
	struct table *t = s->table;
	char name[NAME_BYTES];

	if (!table_is_open(t) || s->seat == NO_SEAT)
		return;
	if (line->channel) {
		name_clean(name, line->name ? line->name : "");
		if (*name)
			g_strlcpy(t->roster.seats[s->seat].name, name, NAME_BYTES);
		g_strlcpy(t->thread, line->thread ? line->thread : "", sizeof t->thread);
	}
	if (t->phase == PHASE_PLAYING)
		wake_table(s);
	s->typed_blind = line->late && line->sent_at < t->blind_before;
}

static bool is_fresh(struct sitting *s, const struct request *request)
{
	if ((request->stamp < 0 || request->stamp == s->table->stamp) &&
	    (request->turn < 0 || request->turn == table_turn(s->table)))
		return true;
	refuse(s, "button.stale");
	if (s->table->phase == PHASE_PLAYING)
		tell_waiting(&s->voice, s->refusal);
	return false;
}

static bool run(struct sitting *s, const struct request *request)
{
	if (request->too_long)
		return refuse(s, "usage.too_long", NUMBER("most", MAX_COMMAND_CHARACTERS));
	if (!find_table(s, request) || !is_fresh(s, request))
		return false;
	note_presence(s);
	return run_chain(s, request->text);
}

void run_request(struct sitting *s, const struct request *request)
{
	bool accepted = run(s, request);

	if (!accepted && !s->mute_refusal) {
		struct post *post =
			(s->refusal_is_secret ? secret_letter(s, s->seat) : reply_letter(s))->post;

		post_break(post);
		post_append(post, s->refusal);
	} else if (accepted && !s->line->channel && !s->line->discreet && !s->hands_due &&
	           letter_is_empty(reply_letter(s))) {
		reply(s, "private.done");
	}
	suggest_in_private(s);
}
