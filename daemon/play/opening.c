#include "daemon/play/opening.h"

#include "daemon/narration/dead_end.h"
#include "daemon/play/channel.h"
#include "daemon/play/ending.h"
#include "daemon/play/hosting.h"
#include "daemon/play/ladder.h"
#include "daemon/play/play.h"
#include "daemon/play/shelving.h"
#include "daemon/play/suggest.h"
#include "daemon/play/table_map.h"
#include "daemon/table/deal.h"
#include "storage/games.h"
#include "storage/subchannels.h"

static struct fair_chance new_fair_chance(const struct context *ctx)
{
	const struct environment *env = ctx->env;

	if (!env->seed)
		return fair_chance_random();
	g_autofree char *phrase = g_strdup_printf(
		"%" G_GUINT64_FORMAT " %d %s", *env->seed,
		store_count_games(env->store, env->platform, ctx->channel), ctx->channel);

	return fair_chance_repeatable(phrase);
}

void open_lobby(struct context *ctx, const struct options *options)
{
	const struct line *line = ctx->line;
	g_autofree struct table *t = g_new0(struct table, 1);

	t->chance = new_fair_chance(ctx);
	t->id = store_add_game(ctx->env->store, ctx->env->platform, ctx->channel, ctx->now);
	t->options = *options;
	t->undoer = NO_SEAT;
	t->follows_prefix = g_str_equal(options->prefix, ctx->settings.options.prefix);
	t->moved_at = ctx->now;
	options_drop_unfit(&t->options);
	name_clean(t->channel_name, line && line->channel_name ? line->channel_name : ctx->channel);
	g_strlcpy(t->thread, line && line->thread ? line->thread : "", sizeof t->thread);
	if (ctx->parent) {
		store_note_subchannel(ctx->env->store, ctx->env->platform, ctx->channel,
		                      ctx->parent);
		store_set_parent(ctx->env->store, t->id, ctx->parent);
	}
	context_set_table(ctx, t);
	judge_rules(ctx);
}

bool channel_is_free_for_a_table(struct context *ctx)
{
	if (!ctx->line->channel)
		return refuse(ctx, "need.channel");
	if (table_is_open(ctx->table) && is_deserted(ctx))
		return refuse(ctx, "new.deserted");
	if (table_is_open(ctx->table))
		return refuse(ctx, ctx->table->phase == PHASE_LOBBY ? "new.lobby_open"
		                                                    : "new.game_running");
	return true;
}

bool has_room_for_a_seat(const struct context *ctx, const char *user)
{
	g_autoptr(GArray) games = store_games_of(ctx->env->store, ctx->env->platform, user);

	return games->len < MAX_TABLES_EACH;
}

bool may_take_a_seat(struct context *ctx)
{
	return has_room_for_a_seat(ctx, ctx->line->user) ||
	       refuse(ctx, "lobby.too_many_tables", NUMBER("count", MAX_TABLES_EACH));
}

int seat_person(struct context *ctx, const char *user, const char *name)
{
	char clean[NAME_BYTES];

	name_clean(clean, name);
	int seat = roster_add(&ctx->table->roster, user, clean);

	store_seat(ctx->env->store, ctx->table->id, user, true);
	context_refresh(ctx);
	return seat;
}

void seat_sender(struct context *ctx)
{
	seat_person(ctx, ctx->line->user, sender_name(ctx));
}

void unseat(struct context *ctx, int seat)
{
	struct table *t = ctx->table;

	if (t->roster.seats[seat].user[0])
		store_seat(ctx->env->store, t->id, t->roster.seats[seat].user, false);
	roster_remove(&t->roster, seat);
	t->stamp++;
	context_refresh(ctx);
	if (roster_people(&t->roster))
		return;
	announce(ctx, "lobby.emptied");
	close_lobby(ctx);
}

void seat_again(struct context *ctx, const struct seat *old, bool unasked)
{
	struct roster *roster = &ctx->table->roster;
	int seat = NO_SEAT;

	if (roster->count >= table_seats(ctx).most ||
	    (!old->user[0] && !ctx->table->options.bots) ||
	    roster_find(roster, old->user) != NO_SEAT)
		return;
	if (!old->user[0])
		seat = roster_add_computer(roster, old->level);
	else if (old->presence == PRESENT && has_room_for_a_seat(ctx, old->user))
		seat = seat_person(ctx, old->user, old->name);
	if (seat == NO_SEAT)
		return;
	roster_give_colour(roster, seat, old->colour);
	roster->seats[seat].unasked = unasked && old->user[0];
}

void bar_from_lobby(struct context *ctx, const char *user)
{
	g_strlcpy(ctx->table->barred_user, user, sizeof ctx->table->barred_user);
	/* The row lets `settlerd erase` find the table that holds the id. */
	store_seat(ctx->env->store, ctx->table->id, user, false);
}

int lobby_opener(const struct table *t)
{
	return g_bit_nth_lsf(roster_people(&t->roster), -1);
}

bool runs_lobby(const struct context *ctx)
{
	return ctx->line->moderator ||
	       (!ctx->table->hosted && ctx->seat == lobby_opener(ctx->table));
}

static void tell_house_rules(struct context *ctx)
{
	struct list *rules = house_rules(&ctx->narrator, &ctx->table->options);

	if (list_length(rules) > 0)
		announce(ctx, "start.house_rules", PHRASE("rules", list_commas(rules)));
}

void tell_lobby_rules(struct context *ctx)
{
	tell_house_rules(ctx);
	tell_if_unrated(ctx);
	warn_of_dead_end(&ctx->narrator, ctx->public, &ctx->table->options);
}

/* Says which option means nothing at a table of this size, and returns it; or NULL. */
static const struct option *tell_unfit_option(struct context *ctx, struct post *post)
{
	const struct table *t = ctx->table;
	const char *name = ruleset_box(t->options.rules, t->roster.count)->unfit_option;
	const struct option *option = name ? option_find(&t->options, name) : NULL;
	struct options plain = options_default(t->options.games);

	if (!option || option_is_default(&t->options, option))
		return NULL;
	say_line(&ctx->narrator, post, "lobby.size_overrides", NUMBER("count", t->roster.count),
	         PHRASE("wanted", option_pair(&ctx->narrator, &t->options, option)),
	         PHRASE("kept", option_pair(&ctx->narrator, &plain, option)));
	return option;
}

static void drop_unfit_option(struct context *ctx)
{
	const struct option *option = tell_unfit_option(ctx, ctx->public);
	struct options plain = options_default(ctx->env->rulesets);

	if (option)
		option_copy(&ctx->table->options, option, &plain);
}

void tell_commitment(struct context *ctx)
{
	say_line(&ctx->narrator, ctx->public, "new.commitment",
	         TEXT("hash", fair_chance_commitment(&ctx->table->chance).text));
}

void tell_lobby(struct context *ctx, struct post *post)
{
	const struct narrator *n = &ctx->narrator;
	int missing = table_seats(ctx).least - n->roster->count;
	bool full = n->roster->count >= table_seats(ctx).most;
	const char *without = ctx->table->options.bots ? NULL : "no_bots";
	struct list *seats = list_new(n);

	for (const struct seat *seat = n->roster->seats; seat < n->roster->seats + n->roster->count;
	     seat++)
		list_add(seats, seat->user[0] ? "lobby.seat" : "lobby.seat.computer",
		         QUOTED("player", stranger_name(n, seat->name)),
		         TEXT("colour", colour_word(seat->colour)),
		         TEXT("level", noun(n, "level", level_names[seat->level])));
	say_line(n, post, "lobby.seats", PHRASE("seats", list_commas(seats)));
	if (n->roster->count > n->rules->boxes[0].max_players) /* a smaller table may yet grow */
		tell_unfit_option(ctx, post);
	if (ctx->table->hosted) {
		tell_who_must_confirm(ctx, post);
		return;
	}
	if (missing > 0)
		say_line(n, post, version_of(n, "lobby.needs_more", without),
		         NUMBER("count", missing));
	else
		say_line(n, post, full ? "lobby.full" : version_of(n, "lobby.ready", without));
	if (!full)
		suggest_commands(ctx, post, without ? "join" : "join bot");
	if (missing <= 0)
		suggest_commands(ctx, post, "start");
	suggest_commands(ctx, post, "leave");
}

static void tell_opening_roll(struct context *ctx, const struct opening_roll *roll)
{
	struct list *rolls = list_new(&ctx->narrator);

	for (int seat = 0; seat < ctx->table->roster.count; seat++)
		list_add(rolls, "start.roll", SEAT(ctx, "player", seat),
		         NUMBER("total", roll->totals[seat]));
	announce(ctx, roll->tied ? "start.rolls.tied" : "start.rolls",
	         PHRASE("rolls", list_commas(rolls)), SEAT(ctx, "player", roll->first));
}

static void record_header(struct context *ctx, const struct deal *deal)
{
	const struct table *t = ctx->table;
	const char *names[MAX_SEATS];

	for (int seat = 0; seat < t->roster.count; seat++)
		names[seat] = t->roster.seats[seat].name;
	json_t *header = deal_header(deal, &t->chance, names);
	g_autofree char *json = json_dumps(header, JSON_COMPACT);

	store_add_record_line(ctx->env->store, t->id, 0, json, NULL);
	json_decref(header);
}

static void draft_for_everyone(struct context *ctx)
{
	const struct game *g = &ctx->table->game;
	struct list *hands = list_new(&ctx->narrator);
	struct move m;

	ctx->quiet = true;
	while (g->turn_number == 0 &&
	       player_choose_even_draft(narrator_of(ctx, g->turn)->view, &m) && play(ctx, m))
		;
	ctx->quiet = false;
	/* Everyone has just seen what the board paid, so these hands are no secret yet. */
	for (int seat = 0; seat < g->player_count; seat++)
		list_add(hands, "event.produced", SEAT(ctx, "player", seat),
		         CARDS(&ctx->narrator, "get", &g->players[seat].hand));
	say_line(&ctx->narrator, ctx->public, "start.drafted", PHRASE("each", list_dots(hands)));
	ctx->table->recent = (struct places){ 0 };
}

static void mark_seats_at_start(struct context *ctx)
{
	struct table *t = ctx->table;

	for (struct seat *seat = t->roster.seats; seat < t->roster.seats + t->roster.count; seat++)
		seat->yet_to_move = seat->yet_to_build = seat->user[0];
	if (!t->hosted) {
		t->roster.seats[lobby_opener(t)].opened_table = true;
		t->started_by_guest = ctx->seat != lobby_opener(t);
	}
	if (ctx->seat != NO_SEAT)
		t->roster.seats[ctx->seat].unasked = false;
	t->votes.count = 0;
	t->barred_user[0] = '\0';
	t->moved_at = ctx->now;
}

void start_game(struct context *ctx)
{
	struct table *t = ctx->table;
	const struct narrator *n = &ctx->narrator;
	struct deal deal;

	drop_unfit_option(ctx);
	if (!ctx->env->seed && ctx->line && ctx->line->id)
		g_strlcpy(t->chance.salt, ctx->line->id, sizeof t->chance.salt);
	drop_unsuitable_map(ctx);
	deal_game(&deal, &t->options, chosen_map(ctx, &t->options), t->roster.count, &t->chance);
	game_start(&t->game, &deal.setup);
	say_line(n, ctx->public, "start.begins", TEXT("game", noun(n, "game", n->rules->name)),
	         NUMBER("points", game_points_to_win(&t->game)));
	tell_house_rules(ctx);
	post_break(ctx->public);
	if (t->options.order == ORDER_ROLL)
		tell_opening_roll(ctx, &deal.roll);
	mark_seats_at_start(ctx);
	roster_rotate(&t->roster, deal.roll.first);
	t->phase = PHASE_PLAYING;
	t->lines = 1;
	t->stamp++;
	t->board_changed = true;
	t->blind_before = ctx->now;
	record_header(ctx, &deal);
	context_refresh(ctx);
	announce(ctx, "start.order", PHRASE("players", list_commas(seat_list(n, ~0U))));
	if (t->options.draft == DRAFT_AUTO)
		draft_for_everyone(ctx);
}
