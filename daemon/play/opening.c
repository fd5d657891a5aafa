#include "daemon/play/opening.h"

#include "daemon/commands/suggest.h"
#include "daemon/play/channel.h"
#include "daemon/play/ending.h"
#include "daemon/play/play.h"
#include "daemon/table/deal.h"
#include "storage/games.h"

static struct dealer new_dealer(const struct sitting *s)
{
	const struct venue *venue = s->venue;

	if (!venue->seed)
		return dealer_random();
	g_autofree char *phrase = g_strdup_printf(
		"%" G_GUINT64_FORMAT " %d %s", *venue->seed,
		store_count_games(venue->store, venue->platform, s->channel), s->channel);

	return dealer_repeatable(phrase);
}

void open_lobby(struct sitting *s, const struct options *options)
{
	g_autofree struct table *t = g_new0(struct table, 1);

	t->dealer = new_dealer(s);
	t->id = store_add_game(s->venue->store, s->venue->platform, s->channel, s->now);
	t->options = *options;
	t->undoer = NO_SEAT;
	options_drop_unfit(&t->options);
	name_clean(t->channel_name, s->line->channel_name ? s->line->channel_name : s->channel);
	g_strlcpy(t->thread, s->line->thread ? s->line->thread : "", sizeof t->thread);
	sitting_lay_table(s, t);
}

bool has_room_for_a_seat(const struct sitting *s, const char *user)
{
	g_autoptr(GArray) games = store_games_of(s->venue->store, s->venue->platform, user);

	return games->len < MAX_TABLES_EACH;
}

bool may_take_a_seat(struct sitting *s)
{
	return has_room_for_a_seat(s, s->line->user) ||
	       refuse(s, "lobby.too_many_tables", NUMBER("count", MAX_TABLES_EACH));
}

int seat_person(struct sitting *s, const char *user, const char *name)
{
	char clean[NAME_BYTES];

	name_clean(clean, name);
	int seat = roster_add(&s->table->roster, user, clean);

	store_seat(s->venue->store, s->table->id, user, true);
	sitting_refresh(s);
	return seat;
}

void seat_sender(struct sitting *s)
{
	seat_person(s, s->line->user, sender_name(s));
}

void unseat(struct sitting *s, int seat)
{
	struct table *t = s->table;

	if (t->roster.seats[seat].user[0])
		store_seat(s->venue->store, t->id, t->roster.seats[seat].user, false);
	roster_remove(&t->roster, seat);
	t->stamp++;
	sitting_refresh(s);
	if (roster_people(&t->roster))
		return;
	announce(s, "lobby.emptied");
	close_lobby(s);
}

void tell_lobby(struct sitting *s, struct post *post)
{
	const struct voice *v = &s->voice;
	int missing = v->rules->min_players - v->roster->count;
	bool full = v->roster->count == v->rules->max_players;
	struct list *seats = list_new(v);

	for (const struct seat *seat = v->roster->seats; seat < v->roster->seats + v->roster->count;
	     seat++)
		list_add(seats, seat->user[0] ? "lobby.seat" : "lobby.seat.computer",
		         QUOTED("player", stranger_name(v, seat->name)),
		         TEXT("colour", colour_names[seat->colour]),
		         TEXT("level", level_names[seat->level]));
	say_line(v, post, "lobby.seats", PHRASE("seats", list_commas(seats)));
	if (missing > 0)
		say_line(v, post, "lobby.needs_more", NUMBER("count", missing));
	else
		say_line(v, post, full ? "lobby.full" : "lobby.ready");
	if (!full)
		suggest_commands(s, post, "join bot");
	if (missing <= 0)
		suggest_commands(s, post, "start");
	suggest_commands(s, post, "leave");
}

static void tell_opening_roll(struct sitting *s, const struct opening_roll *roll)
{
	struct list *rolls = list_new(&s->voice);

	for (int seat = 0; seat < s->table->roster.count; seat++)
		list_add(rolls, "start.roll", SEAT(s, "player", seat),
		         NUMBER("total", roll->totals[seat]));
	announce(s, roll->tied ? "start.rolls.tied" : "start.rolls",
	         PHRASE("rolls", list_commas(rolls)), SEAT(s, "player", roll->first));
}

static void record_header(struct sitting *s, const struct deal *deal)
{
	const struct table *t = s->table;
	const char *names[MAX_SEATS];

	for (int seat = 0; seat < t->roster.count; seat++)
		names[seat] = t->roster.seats[seat].name;
	json_t *header = deal_header(deal, &t->dealer, names);
	g_autofree char *json = json_dumps(header, JSON_COMPACT);

	store_add_record_line(s->venue->store, t->id, 0, json, NULL);
	json_decref(header);
}

static void draft_for_everyone(struct sitting *s)
{
	const struct game *g = &s->table->game;
	struct list *hands = list_new(&s->voice);
	struct move m;

	s->quiet = true;
	while (g->turn_number == 0 && player_choose_even_draft(voice_of(s, g->turn)->view, &m) &&
	       play(s, m))
		;
	s->quiet = false;
	/* Everyone has just seen what the board paid, so these hands are no secret yet. */
	for (int seat = 0; seat < g->player_count; seat++)
		list_add(hands, "event.produced", SEAT(s, "player", seat),
		         CARDS(&s->voice, "get", &g->players[seat].hand));
	say_line(&s->voice, s->public, "start.drafted", PHRASE("each", list_dots(hands)));
	s->table->recent = (struct places){ 0 };
}

void start_game(struct sitting *s)
{
	struct table *t = s->table;
	const struct voice *v = &s->voice;
	struct deal deal;

	if (!s->venue->seed && s->line->id)
		g_strlcpy(t->dealer.salt, s->line->id, sizeof t->dealer.salt);
	deal_game(&deal, &t->options, t->roster.count, &t->dealer);
	game_start(&t->game, &deal.setup);
	say_line(v, s->public, "start.begins", TEXT("game", noun(v, "game", v->rules->name)),
	         NUMBER("points", game_points_to_win(&t->game)));
	struct list *rules = house_rules(v, &t->options);

	if (list_length(rules) > 0)
		announce(s, "start.house_rules", PHRASE("rules", list_commas(rules)));
	post_break(s->public);
	if (t->options.order == ORDER_ROLL)
		tell_opening_roll(s, &deal.roll);
	roster_rotate(&t->roster, deal.roll.first);
	t->phase = PHASE_PLAYING;
	t->lines = 1;
	t->stamp++;
	t->board_changed = true;
	if (s->late)
		t->blind_before = s->now;
	record_header(s, &deal);
	sitting_refresh(s);
	announce(s, "start.order", PHRASE("players", list_commas(seat_list(v, ~0U))));
	if (t->options.draft == DRAFT_AUTO)
		draft_for_everyone(s);
}
