#include "daemon/play/lessons.h"

#include "daemon/narration/purchases.h"
#include "daemon/play/command.h"
#include "daemon/text/tokens.h"

/* The learner's position. A lesson that is due may put the move to show into `example`. */
struct moment {
	const struct table *table;
	const struct narrator *narrator; /* with the learner's view */
	const struct game *game;
	const struct player *learner;
	int seat;
	struct move example;
};

/* It is due when all that it names holds. Its words are "lesson.NAME". */
struct lesson {
	const char *name; /* saved with the table, once it is given */
	const struct duty *duty; /* that the learner has */
	const struct move_rule *move; /* that the learner can make */
	bool (*is_due)(struct moment *);
	bool urgent; /* the learner cannot go on without it */
};

static bool has_no_settlement(struct moment *now)
{
	return now->learner->placed[PIECE_SETTLEMENT] == 0;
}

static bool has_a_settlement(struct moment *now)
{
	return !has_no_settlement(now);
}

static bool has_an_offer_to_answer(struct moment *now)
{
	const struct offers *offers = &now->table->offers;

	for (int i = 0; i < offers->count; i++) {
		if (offer_is_for(&offers->open[i], now->seat))
			return true;
	}
	return false;
}

static bool seven_was_rolled(struct moment *now)
{
	return now->table->rolls[7] > 0;
}

static bool holds_too_many(struct moment *now)
{
	return game_hand_size(now->game, now->seat) > game_hand_limit(now->game, now->seat);
}

static bool player_could_help(struct moment *now)
{
	return find_trade_for_a_purchase(now->narrator, false, 1, &now->example);
}

static bool bank_could_help(struct moment *now)
{
	return find_trade_for_a_purchase(now->narrator, true, 2, &now->example);
}

/* Of the roads that the learner may build, it shows one that opens the most places to settle. */
static bool show_a_useful_road(struct moment *now)
{
	const struct moves *roads = choices_of(now->narrator, now->seat, &move_road);
	struct moves *sites = moves_new(now->narrator);
	struct game *after = arena_own(now->narrator, g_new(struct game, 1));
	int most = 0;

	for (const struct move *road = roads->items; road < roads->items + roads->count; road++) {
		*after = *now->game;
		game_play(after, road, NULL);
		game_sites(after, now->seat, &move_settle, sites);
		if (sites->count > most) {
			most = sites->count;
			now->example = *road;
		}
	}
	return true;
}

static bool has_a_harbor(struct moment *now)
{
	return cards_total(&now->learner->bank_rates) < cards_total(&now->game->rules->bank_rates);
}

static bool holds_a_point_card(struct moment *now)
{
	return now->learner->dev[DEV_POINT] > 0;
}

static bool someone_has(const struct game *g, bool (*test)(const struct game *, int seat))
{
	for (int seat = 0; seat < g->player_count; seat++) {
		if (test(g, seat))
			return true;
	}
	return false;
}

static bool has_a_long_road(const struct game *g, int seat)
{
	return g->players[seat].route_length + 1 >= g->rules->awards[AWARD_ROUTE].minimum;
}

static bool has_bought_a_card(const struct game *g, int seat)
{
	return game_dev_count(g, seat) > 0;
}

static bool has_played_a_knight(const struct game *g, int seat)
{
	return g->players[seat].played[DEV_KNIGHT] > 0;
}

static bool is_a_point_short(const struct game *g, int seat)
{
	return game_half_points(g, seat) >= 2 * (game_points_to_win(g) - 1);
}

static bool route_award_is_near(struct moment *now)
{
	return someone_has(now->game, has_a_long_road);
}

static bool a_card_was_bought(struct moment *now)
{
	return someone_has(now->game, has_bought_a_card);
}

static bool an_army_has_begun(struct moment *now)
{
	return someone_has(now->game, has_played_a_knight);
}

static bool end_is_near(struct moment *now)
{
	return someone_has(now->game, is_a_point_short);
}

/* Of those that are due and not urgent, a post has only the first. */
static const struct lesson lessons[] = {
	{ "first_settlement", &duty_draft_settle, &move_settle, has_no_settlement, .urgent = true },
	{ "first_road", &duty_draft_road, &move_road, .urgent = true },
	{ "second_settlement", &duty_draft_settle, &move_settle, has_a_settlement, .urgent = true },
	{ "seven", .is_due = seven_was_rolled, .urgent = true },
	{ "roll", &duty_roll, .urgent = true },
	{ "discard", &duty_discard, .urgent = true },
	{ "robber", &duty_robber, &move_robber, .urgent = true },
	{ "spend", &duty_act, .urgent = true },
	{ "answer", &duty_act, .is_due = has_an_offer_to_answer, .urgent = true },
	{ "point_card", .is_due = holds_a_point_card, .urgent = true },
	{ "city", &duty_act, &move_city },
	{ "settle", &duty_act, &move_settle },
	{ "road", &duty_act, &move_road, show_a_useful_road },
	{ "knight", &duty_act, &move_knight },
	{ "roads", &duty_act, &move_roads },
	{ "plenty", &duty_act, &move_plenty },
	{ "monopoly", &duty_act, &move_monopoly },
	{ "buy", &duty_act, &move_buy },
	{ "bank", &duty_act, .is_due = bank_could_help },
	{ "hand_limit", &duty_act, .is_due = holds_too_many },
	{ "offer", &duty_act, .is_due = player_could_help },
	{ "dev_cards", .is_due = a_card_was_bought },
	{ "harbor", .is_due = has_a_harbor },
	{ "longest_road", .is_due = route_award_is_near },
	{ "largest_army", .is_due = an_army_has_begun },
	{ "last_point", .is_due = end_is_near },
	{ 0 },
};

static struct moment moment_of(struct context *ctx, int seat)
{
	const struct narrator *n = narrator_of(ctx, seat);
	const struct game *g = &n->view->known;

	return (struct moment){ ctx->table, n, g, &g->players[seat], seat };
}

static bool find_example(struct moment *now, const struct move_rule *rule)
{
	const struct moves *choices = choices_of(now->narrator, now->seat, rule);

	if (choices->count > 0)
		now->example = choices->items[0];
	return choices->count > 0;
}

static bool is_due(const struct lesson *lesson, struct moment *now)
{
	now->example.rule = NULL;
	return (!lesson->duty || lesson->duty == game_duty(now->game, now->seat)) &&
	       (!lesson->move || find_example(now, lesson->move)) &&
	       (!lesson->is_due || lesson->is_due(now));
}

static void tell_lesson(struct post *post, const struct lesson *lesson, const struct moment *now)
{
	const struct narrator *n = now->narrator;
	const struct move *m = &now->example;
	bool has_place = m->rule && (m->corner != NO_CORNER || m->edge != NO_EDGE);

	say_line(n, post, key_of(n, "lesson", lesson->name),
	         TEXT("move", m->rule && m->rule != &move_trade ? spell_move(n, m) : ""),
	         PHRASE("place", has_place ? site_phrase(n, m) : arena_post(n)),
	         CARDS(n, "give", &m->give), CARDS(n, "get", &m->get),
	         TEXT("colour", colour_word(n->roster->seats[now->seat].colour)),
	         NUMBER("points", game_points_to_win(now->game)),
	         NUMBER("limit", game_hand_limit(now->game, now->seat)));
}

/* They tell what the learner holds, and an operator may have locked hands to be secret. */
static struct post *post_for_lessons(struct context *ctx, int seat)
{
	return ctx->table->options.hands == HANDS_OPEN ? ctx->public : secret_item(ctx, seat)->post;
}

void teach(struct context *ctx, int seat)
{
	struct moment now = moment_of(ctx, seat);
	struct tutorial *tutorial = &ctx->table->tutorial;
	bool may_digress = true;

	for (const struct lesson *lesson = lessons; lesson->name; lesson++) {
		if (word_among(lesson->name, tutorial->given) || !(lesson->urgent || may_digress) ||
		    !is_due(lesson, &now))
			continue;
		tell_lesson(post_for_lessons(ctx, seat), lesson, &now);
		g_strlcat(tutorial->given, lesson->name, sizeof tutorial->given);
		g_strlcat(tutorial->given, " ", sizeof tutorial->given);
		may_digress &= lesson->urgent;
	}
}

void teach_again(struct context *ctx, int seat)
{
	struct moment now = moment_of(ctx, seat);

	for (const struct lesson *lesson = lessons; lesson->name; lesson++) {
		if (lesson->urgent && lesson->duty && is_due(lesson, &now))
			tell_lesson(post_for_lessons(ctx, seat), lesson, &now);
	}
}

void close_tutorial(struct context *ctx)
{
	say_line(&ctx->narrator, ctx->public,
	         ctx->table->phase == PHASE_WON ? "tutorial.over" : "tutorial.stopped");
}
