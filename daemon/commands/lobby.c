/* `!join`, `!colour`, `!bot` and `!start`: filling a lobby. */
#include "daemon/commands/shared.h"
#include "daemon/play/arguments.h"
#include "daemon/play/hosting.h"
#include "daemon/play/opening.h"
#include "daemon/play/restart.h"
#include "daemon/play/table_map.h"
#include "daemon/play/vote_texts.h"
#include "daemon/play/voting.h"

static bool has_free_seat(struct context *ctx)
{
	int most = table_seats(ctx).most;

	return ctx->table->roster.count < most ||
	       refuse(ctx, "lobby.no_room", NUMBER("most", most));
}

static bool may_arrange(struct context *ctx)
{
	if (ctx->table->hosted)
		return host_allows(ctx);
	return ctx->seat != NO_SEAT || refuse(ctx, "lobby.join_first", SENDER(ctx, "player"));
}

static bool ask_to_be_let_in(struct context *ctx)
{
	int people = __builtin_popcount(roster_people(&ctx->table->roster));

	if (!may_restart(ctx->table) || people == 0 || people == table_seats(ctx).most)
		return refuse(ctx, "lobby.started");
	if (!may_take_a_seat(ctx))
		return false;
	tell_vote(ctx, "restart.asked", propose_as_newcomer(ctx, VOTE_RESTART, NO_SEAT));
	return true;
}

/* Someone who has stepped away from a running game may well say `!join` to come back. */
static bool join_running_game(struct context *ctx)
{
	if (ctx->seat == NO_SEAT)
		return ask_to_be_let_in(ctx);
	return is_playing(ctx) ? refuse(ctx, "need.lobby") : command_sub.run(ctx, "");
}

static bool run_join(struct context *ctx, const char *args)
{
	struct roster *roster = &ctx->table->roster;
	bool choosy = !text_is_blank(args);
	enum colour colour = 0;

	if (ctx->table->phase == PHASE_PLAYING)
		return join_running_game(ctx);
	if (g_str_equal(ctx->table->barred_user, ctx->line->user))
		return refuse(ctx, "lobby.barred", SENDER(ctx, "player"));
	if (ctx->table->hosted && !is_playing(ctx))
		return refuse(ctx, "host.reserved", SENDER(ctx, "player"));
	if (choosy && !read_colour(ctx, args, &colour))
		return false;
	int holder = choosy ? roster_find_colour(roster, colour) : NO_SEAT;

	if (ctx->seat != NO_SEAT && !roster->seats[ctx->seat].unasked &&
	    (!choosy || holder == ctx->seat))
		return refuse(
			ctx, ctx->table->hosted ? "host.confirmed_already" : "lobby.already_seated",
			SENDER(ctx, "player"));
	if (holder != NO_SEAT && holder != ctx->seat && roster->seats[holder].user[0])
		return refuse(ctx, "lobby.colour_taken", SEAT(ctx, "player", holder),
		              TEXT("colour", colour_word(colour)));
	if (ctx->seat == NO_SEAT) {
		if (!has_free_seat(ctx) || !may_take_a_seat(ctx))
			return false;
		seat_sender(ctx);
	}
	roster->seats[ctx->seat].unasked = false;
	if (choosy)
		roster_give_colour(roster, ctx->seat, colour);
	ctx->table->stamp++;
	start_if_all_confirmed(ctx);
	return true;
}

const struct command command_join = {
	.name = "join",
	.group = GROUP_STARTING,
	.needs = NEEDS_TABLE,
	.run = run_join,
};

/* Once the game has started, nobody else's colour changes. */
static bool run_colour(struct context *ctx, const char *args)
{
	struct table *t = ctx->table;
	enum colour colour;

	if (!read_colour(ctx, args, &colour))
		return false;
	if (t->phase == PHASE_LOBBY)
		return run_join(ctx, args);
	if (!is_playing(ctx))
		return refuse(ctx, "leave.not_seated", SENDER(ctx, "player"));
	int holder = roster_find_colour(&t->roster, colour);

	if (holder != NO_SEAT)
		return refuse(ctx, "colour.taken", SEAT(ctx, "player", holder),
		              TEXT("colour", colour_word(colour)));
	roster_give_colour(&t->roster, ctx->seat, colour);
	t->board_changed = true;
	say_line(&ctx->narrator, ctx->public, "colour.changed", SENDER(ctx, "player"),
	         TEXT("colour", colour_word(colour)));
	return true;
}

const struct command command_colour = {
	.name = "colour",
	.group = GROUP_STARTING,
	.needs = NEEDS_TABLE,
	.run = run_colour,
};

/* What `!bot` asks for: "2 hard", "remove all". */
struct bot_order {
	bool remove;
	int count;
	unsigned levels; /* a bit for the one that was named, if any */
};

static bool parse_bot_order(const struct ruleset *rules, const char *args, struct bot_order *out)
{
	*out = (struct bot_order){ .remove = skip_listed(rules, &args, "words.remove") };
	for (struct token t = token_next_solid(&args); t.type != TOKEN_END;
	     t = token_next_solid(&args)) {
		unsigned levels =
			match_names(rules, t.text, level_names, LEVELS) & ~(1U << LEVEL_RANDOM);
		int count = is_listed(rules, t.text, "words.all_bots") ? MAX_SEATS
		            : t.type == TOKEN_NUMBER                   ? t.number
		                                     : number_in_words(rules, t.text);

		if (count > 0 && !out->count)
			out->count = count;
		else if (__builtin_popcount(levels) == 1 && !out->levels)
			out->levels = levels;
		else if (!is_listed(rules, t.text, "words.bots"))
			return false;
	}
	out->count = MAX(out->count, 1);
	return true;
}

/* The ones that were added last go first. */
static bool remove_computers(struct context *ctx, const struct bot_order *order)
{
	struct roster *roster = &ctx->table->roster;
	int removed = 0;

	for (int seat = roster->count - 1; seat >= 0 && removed < order->count; seat--) {
		const struct seat *s = &roster->seats[seat];

		if (s->user[0] || (order->levels && order->levels != 1U << s->level))
			continue;
		unseat(ctx, seat);
		removed++;
	}
	return removed > 0 || refuse(ctx, "lobby.no_computer");
}

static bool run_bot(struct context *ctx, const char *args)
{
	struct roster *roster = &ctx->table->roster;
	struct bot_order order;

	if (!parse_bot_order(ctx->narrator.rules, args, &order))
		return refuse_usage(ctx);
	if (!may_arrange(ctx))
		return false;
	if (order.remove)
		return remove_computers(ctx, &order);
	if (!ctx->table->options.bots)
		return refuse(ctx, "lobby.no_bots");
	if (!has_free_seat(ctx))
		return false;
	for (int i = 0; i < order.count && roster->count < table_seats(ctx).most; i++)
		roster_add_computer(roster,
		                    order.levels ? g_bit_nth_lsf(order.levels, -1) : LEVEL_NORMAL);
	ctx->table->stamp++;
	return true;
}

const struct command command_bot = {
	.name = "bot",
	.group = GROUP_STARTING,
	.needs = NEEDS_LOBBY,
	.run = run_bot,
};

static bool run_start(struct context *ctx, const char *args)
{
	int missing = table_seats(ctx).least - ctx->table->roster.count;

	if (!may_arrange(ctx) || !map_suits_table(ctx))
		return false;
	if (missing > 0 && ctx->table->hosted)
		return refuse(ctx, "host.needs_more", NUMBER("count", missing));
	if (missing > 0)
		return refuse(ctx,
		              ctx->table->options.bots ? "lobby.needs_more"
		                                       : "lobby.needs_more.no_bots",
		              NUMBER("count", missing));
	if (ctx->table->hosted)
		start_hosted_game(ctx);
	else
		start_game(ctx);
	return true;
}

const struct command command_start = {
	.name = "start",
	.group = GROUP_STARTING,
	.needs = NEEDS_LOBBY,
	.run = run_start,
};
