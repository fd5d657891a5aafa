/* `!sub`: coming back to one's seat, asking for another's, and agreeing to such a request. */
#include "daemon/commands/shared.h"
#include "daemon/commands/votes.h"
#include "daemon/parse/players.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/absence.h"
#include "daemon/play/opening.h"

static bool substitute(struct sitting *s, int seat, const char *user, const char *name)
{
	const struct voice *v = &s->voice;
	bool returning = g_str_equal(s->table->roster.seats[seat].user, user);

	say_line(v, s->public, returning ? "sub.back" : "sub.done",
	         QUOTED("newcomer", stranger_name(v, name)), SEAT(s, "player", seat));
	fill_seat(s, seat, keep(v, g_strdup(user)), keep(v, g_strdup(name)));
	return true;
}

/* One player and a friend of theirs are not enough to unseat someone who is still playing. */
static bool others_may_decide(const struct sitting *s, int seat)
{
	return __builtin_popcount(voters(s, seat)) >=
	       (seat_is_person(&s->table->roster.seats[seat]) ? 2 : 1);
}

static bool has_a_say(const struct sitting *s, const struct motion *m)
{
	if (m->type != MOTION_SUB || g_str_equal(m->user, s->line->user))
		return false;
	return s->line->moderator || is_playing(s) ||
	       (s->seat == m->seat && s->table->roster.seats[m->seat].presence != KICKED);
}

/* A bit for each open request that `args` could mean, by its seat or by its newcomer. */
static unsigned match_requests(const struct sitting *s, const char *args)
{
	const struct motions *all = &s->table->motions;
	unsigned by_seat = 0, by_name = 0;
	int best = 1;

	for (int i = 0; i < all->count; i++) {
		const struct motion *m = &all->open[i];
		int fit = name_fit(args, m->user, m->name);

		if (!has_a_say(s, m))
			continue;
		if ((text_is_blank(args) && is_playing(s)) ||
		    match_player(&s->table->roster, args) == seat_bit(m->seat))
			by_seat |= 1U << i;
		if (fit > best)
			by_name = 0;
		if (fit >= best)
			by_name |= 1U << i;
		best = MAX(best, fit);
	}
	return by_seat | by_name;
}

static bool ask_which_request(struct sitting *s, unsigned matches)
{
	const struct motions *all = &s->table->motions;
	struct list *requests = list_new(&s->voice);

	for (int i = 0; i < all->count; i++) {
		if (matches & 1U << i)
			list_add(requests, "sub.request", SEAT(s, "player", all->open[i].seat),
			         QUOTED("newcomer", stranger_name(&s->voice, all->open[i].name)));
	}
	return refuse(s, "sub.which_request", PHRASE("requests", list_or(requests)));
}

static bool agree(struct sitting *s, struct motion *request)
{
	if (!s->line->moderator && s->seat != request->seat) {
		if (!others_may_decide(s, request->seat))
			return refuse(s, "sub.owner_only", SEAT(s, "player", request->seat));
		if (!vote(s, request))
			return tell_vote(s, "sub.vote", request);
	}
	return substitute(s, request->seat, request->user, request->name);
}

static bool ask_for_seat(struct sitting *s, int seat)
{
	const struct seat *wanted = &s->table->roster.seats[seat];
	bool owner_decides = wanted->user[0] && wanted->presence != KICKED;
	const char *key = "sub.asked.moderator";

	if (s->line->moderator)
		return substitute(s, seat, s->line->user, sender_name(s));
	if (others_may_decide(s, seat))
		key = owner_decides ? "sub.asked.owner_or_table" : "sub.asked.table";
	else if (owner_decides)
		key = "sub.asked.owner";
	return tell_vote(s, key, propose(s, MOTION_SUB, seat));
}

static bool read_wanted_seat(struct sitting *s, const char *args, int *seat)
{
	const struct roster *roster = &s->table->roster;
	unsigned vacant = (seat_bit(roster->count) - 1) & ~roster_people(roster);

	if (!text_is_blank(args) || match_player(roster, args))
		return read_player(s, args, seat);
	*seat = g_bit_nth_lsf(vacant, -1);
	return __builtin_popcount(vacant) == 1 ||
	       refuse(s, "sub.which_seat",
	              PHRASE("players", list_or(seat_list(&s->voice, vacant ? vacant : ~0U))));
}

static bool run_sub(struct sitting *s, const char *args)
{
	const struct seat *seats = s->table->roster.seats;
	int seat = s->seat;
	unsigned requests = match_requests(s, args);

	if (__builtin_popcount(requests) > 1)
		return ask_which_request(s, requests);
	if (requests)
		return agree(s, &s->table->motions.open[g_bit_nth_lsf(requests, -1)]);
	if (is_playing(s))
		return refuse(s, "sub.nobody_asked", SENDER(s, "player"));
	if (seat != NO_SEAT && seats[seat].presence != KICKED)
		return substitute(s, seat, s->line->user, seats[seat].name);
	if (seat == NO_SEAT && (!read_wanted_seat(s, args, &seat) || !may_take_a_seat(s)))
		return false;
	return ask_for_seat(s, seat);
}

const struct command command_sub = {
	.name = "sub",
	.aliases = "substitute",
	.usage = "[PLAYER]",
	.example = "bo",
	.fillers = "in for",
	.group = GROUP_TABLE,
	.needs = NEEDS_GAME,
	.run = run_sub,
};
