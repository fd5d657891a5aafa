/* `!tournament start`, `end`, `replay` and `score`: a moderator's ways past a table's troubles. */
#include "daemon/commands/tournament.h"
#include "daemon/play/ending.h"
#include "daemon/play/hosting.h"
#include "daemon/play/table_map.h"
#include "daemon/play/tables.h"
#include "daemon/text/word_lists.h"

/* One of the present round, by its number, or else the one that it is typed at. NULL if refused. */
static struct tournament_table *read_table_number(struct context *ctx, const struct tournament *t,
                                                  const char *args)
{
	skip_words(&args, narrator_find(&ctx->narrator, "words.before_table"));
	struct token number = token_next_solid(&args);

	FOR_EACH_TABLE(table, t) {
		bool is_here = is_in_final(t) || (ctx->table && ctx->table->id == table->game);

		if (table->round == t->round && text_is_blank(args) &&
		    (number.type == TOKEN_END ? is_here : number.number == table->number))
			return table;
	}
	refuse(ctx, t->round == 0 ? "tournament.not_begun" : "tournament.which_table");
	return NULL;
}

struct starts {
	int begun, deserted;
};

static void start_without_waiting(struct context *there, void *arg)
{
	struct starts *starts = arg;

	if (there->table->phase != PHASE_LOBBY)
		return;
	if (!has_anyone_confirmed(there->table) ||
	    there->table->roster.count < table_seats(there).least || !map_suits_table(there)) {
		starts->deserted++;
		return;
	}
	starts->begun++;
	start_hosted_game(there);
}

bool start_tables(struct context *ctx, struct tournament *t, const char *args)
{
	struct tournament_table *one = NULL;
	struct list *deserted = list_new(&ctx->narrator);
	struct starts starts = { 0 };

	if ((t->round == 0 || !text_is_blank(args)) && !(one = read_table_number(ctx, t, args)))
		return false;
	FOR_EACH_TABLE(table, t) {
		if (one ? table == one : table->round == t->round)
			visit_table(ctx, table->game, start_without_waiting, &starts);
		if (starts.deserted > list_length(deserted))
			list_add(deserted, "as_is", NUMBER("it", table->number));
	}
	if (starts.begun + starts.deserted == 0)
		return refuse(ctx, "tournament.none_waiting");
	if (starts.begun > 0)
		say_line(&ctx->narrator, ctx->public, "tournament.started",
		         NUMBER("count", starts.begun));
	if (starts.deserted > 0)
		say_line(&ctx->narrator, ctx->public, "tournament.deserted",
		         NUMBER("count", starts.deserted), PHRASE("tables", list_and(deserted)));
	return true;
}

static void close_table(struct context *there, void *key)
{
	say_line(&there->narrator, there->public, key);
	if (there->table->phase == PHASE_LOBBY)
		close_lobby(there);
	else
		end_abandoned(there);
}

/* Whoever alone has the most points, of the people who still play their own seats. */
static int leader_of(const struct table *game)
{
	int leader = NO_SEAT, most = -1;

	for (int seat = 0; table_has_game(game) && seat < game->roster.count; seat++) {
		const struct seat *s = &game->roster.seats[seat];
		int points = game_half_points(&game->game, seat);

		if (!seat_is_person(s) || s->handed_over || points < most)
			continue;
		leader = points > most ? seat : NO_SEAT;
		most = points;
	}
	return leader;
}

bool end_table_early(struct context *ctx, struct tournament *t, const char *args)
{
	struct tournament_table *table = read_table_number(ctx, t, args);

	if (!table)
		return false;
	if (table->scored)
		return refuse(ctx, "tournament.scored_already");
	const struct table *game = ctx->table && ctx->table->id == table->game
	                                   ? ctx->table
	                                   : peek_at_table(ctx, table->game);

	score_table(ctx, t, table, game, leader_of(game));
	visit_table(ctx, table->game, close_table, (char *)"tournament.ended_early");
	tell_table_result(&ctx->narrator, post_for_home(ctx), t, table);
	return true;
}

bool replay_a_table(struct context *ctx, struct tournament *t, const char *args)
{
	struct tournament_table *table = read_table_number(ctx, t, args);
	int64_t old_game = table ? table->game : 0;

	if (!table || !replay_table(ctx, t, table))
		return false;
	visit_table(ctx, old_game, close_table, (char *)"tournament.to_be_replayed");
	return true;
}

/* "PLAYER POINTS [win] [round N]" */
struct correction {
	const struct entrant *entrant;
	int half_points;
	bool won;
	int round; /* 0 for their latest */
};

static bool read_correction(struct context *ctx, const struct tournament *t, const char *args,
                            struct correction *out)
{
	const struct narrator *n = &ctx->narrator;
	g_autofree char *pattern = g_strdup_printf(
		"^(.+?),? (\\d{1,2}(?:\\.5)?)((?:,? %s)?)(?:,? %s[ =]*(\\d{1,2}))?[.!]?$",
		narrator_find(n, "words.win_pattern"), narrator_find(n, "words.rounds_pattern"));
	g_auto(GStrv) parts = g_regex_split_simple(pattern, args, 0, 0);
	guint count = g_strv_length(parts);

	if (count < 4)
		return refuse(ctx, "tournament.score_usage");
	*out = (struct correction){ read_entrant(ctx, t, parts[1]),
		                    (int)(2 * g_ascii_strtod(parts[2], NULL)), *parts[3],
		                    count > 4 ? (int)g_ascii_strtoll(parts[4], NULL, 10) : 0 };
	return out->entrant != NULL;
}

static struct tournament_table *table_to_correct(const struct tournament *t,
                                                 const struct correction *c)
{
	struct tournament_table *latest = NULL;

	FOR_EACH_TABLE(table, t) {
		for (int i = 0; i < table->count && table->scored; i++) {
			if (table->seats[i].entrant == c->entrant->id &&
			    (!c->round || c->round == table->round))
				latest = table;
		}
	}
	return latest;
}

bool correct_score(struct context *ctx, struct tournament *t, const char *args)
{
	struct correction c = { 0 };

	if (!read_correction(ctx, t, args, &c) || !c.entrant)
		return false;
	struct tournament_table *table = table_to_correct(t, &c);

	if (!table)
		return refuse(ctx, "tournament.no_score", ENTRANT("player", c.entrant));
	for (struct tournament_seat *s = table->seats; s < table->seats + table->count; s++) {
		if (s->entrant == c.entrant->id)
			*s = (struct tournament_seat){ s->entrant, c.half_points, c.won };
		else if (c.won)
			s->won = false;
	}
	store_set_tournament_table(ctx->env->store, t, table);
	say_line(&ctx->narrator, ctx->public, "tournament.corrected", SENDER(ctx, "player"));
	tell_table_result(&ctx->narrator, post_for_home(ctx), t, table);
	return true;
}
