/* `!join`, `!bot` and `!start`: filling a lobby. */
#include "daemon/commands/shared.h"
#include "daemon/commands/votes.h"
#include "daemon/parse/cards.h"
#include "daemon/parse/players.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/opening.h"

static bool has_free_seat(struct sitting *s)
{
	int most = s->voice.rules->max_players;

	return s->table->roster.count < most || refuse(s, "lobby.no_room", NUMBER("most", most));
}

static bool is_seated(struct sitting *s)
{
	return s->seat != NO_SEAT || refuse(s, "lobby.join_first", SENDER(s, "player"));
}

/* Someone who has stepped away from a running game may well say `!join` to come back. */
static bool join_running_game(struct sitting *s)
{
	if (s->seat == NO_SEAT)
		return refuse(s, "lobby.started");
	return is_playing(s) ? refuse(s, "need.lobby") : command_sub.run(s, "");
}

static bool run_join(struct sitting *s, const char *args)
{
	struct roster *roster = &s->table->roster;
	bool choosy = !text_is_blank(args);
	enum colour colour = 0;

	if (s->table->phase == PHASE_PLAYING)
		return join_running_game(s);
	if (choosy && !read_colour(s, args, &colour))
		return false;
	int holder = choosy ? roster_find_colour(roster, colour) : NO_SEAT;

	if (s->seat != NO_SEAT && (!choosy || holder == s->seat))
		return refuse(s, "lobby.already_seated", SENDER(s, "player"));
	if (holder != NO_SEAT && roster->seats[holder].user[0])
		return refuse(s, "lobby.colour_taken", SEAT(s, "player", holder),
		              TEXT("colour", colour_names[colour]));
	if (s->seat == NO_SEAT) {
		if (!has_free_seat(s) || !may_take_a_seat(s))
			return false;
		seat_sender(s);
	}
	if (choosy)
		roster_give_colour(roster, s->seat, colour);
	s->table->stamp++;
	return true;
}

const struct command command_join = {
	.name = "join",
	.usage = "[COLOUR]",
	.example = "blue",
	.fillers = "in the game as",
	.group = GROUP_STARTING,
	.needs = NEEDS_TABLE,
	.run = run_join,
};

static bool run_bot(struct sitting *s, const char *args)
{
	enum level level = LEVEL_NORMAL;

	if (!text_is_blank(args)) {
		unsigned matches =
			match_names(&s->voice, token_next_solid(&args).text, level_names, LEVELS);

		if (__builtin_popcount(matches) != 1 || matches == 1U << LEVEL_RANDOM ||
		    !text_is_blank(args))
			return refuse_usage(s);
		level = g_bit_nth_lsf(matches, -1);
	}
	if (!is_seated(s) || !has_free_seat(s))
		return false;
	roster_add_computer(&s->table->roster, level);
	s->table->stamp++;
	return true;
}

const struct command command_bot = {
	.name = "bot",
	.aliases = "add bot, add a bot, computer",
	.usage = "[easy|normal|hard]",
	.example = "easy",
	.group = GROUP_STARTING,
	.needs = NEEDS_LOBBY,
	.run = run_bot,
};

static bool run_start(struct sitting *s, const char *args)
{
	int missing = s->voice.rules->min_players - s->table->roster.count;

	if (!is_seated(s))
		return false;
	if (missing > 0)
		return refuse(s, "lobby.needs_more", NUMBER("count", missing));
	start_game(s);
	return true;
}

const struct command command_start = {
	.name = "start",
	.aliases = "begin",
	.fillers = "the game",
	.group = GROUP_STARTING,
	.needs = NEEDS_LOBBY,
	.run = run_start,
};
