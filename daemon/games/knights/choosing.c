/* Reads the one thing that most moves have to choose, and shows the choices when it is left out. */
#include "daemon/games/knights/commands.h"
#include "daemon/play/arguments.h"
#include "daemon/play/next.h"
#include "daemon/play/play.h"
#include "daemon/play/questions.h"
#include "daemon/play/suggest.h"

struct move blank_move(const struct context *ctx)
{
	return knights_move(ctx->command->move, ctx->seat);
}

/* A public refusal would show whether the sender has the card, or what else their hand lacks (K32).
 */
bool may_begin(struct context *ctx)
{
	int card = card_played_by(ctx->command->move);

	if (!is_time_for(ctx, ctx->command->move))
		return false;
	ctx->refusal_is_secret |= card != NO_CARD || ctx->command->move == &move_visit;
	return card == NO_CARD || is_in_hand(&ctx->table->game, ctx->seat, card) ||
	       refuse_secretly(ctx, "refusal.no_such_card",
	                       TEXT("card", noun(&ctx->narrator, "card", progress_names[card])));
}

bool show_own_choices(struct context *ctx)
{
	const struct command *c = ctx->command;
	const struct narrator *n = narrator_of(ctx, ctx->seat);
	const struct moves *choices = choices_of(n, ctx->seat, c->move);
	struct places places = { 0 };

	if (choices->count == 0)
		return refuse_secretly(ctx, version_of(n, "no_choice", c->name));
	struct outbox_item *item = secret_item(ctx, ctx->seat);

	say_line(n, item->post, key_of(n, "choose", c->name),
	         TEXT("command", spell_move(n, choices->items)));
	suggest_moves(ctx, item->post, n, ctx->seat, c->move);
	mark_sites(&places, choices);
	if (ctx->line->private_reply && places_any(&places))
		show_board(ctx, item, &places);
	if (c->answer)
		expect_answer(ctx, ctx->seat, c->answer,
		              arena_own(n, g_strconcat(c->name, " {}", NULL)));
	ctx->chain_broken = true;
	return true;
}

typedef bool reader(struct context *, const char *args, struct move *);

/* Without arguments, a move that has one choice is made, unless it would spend a card. */
static bool run_reading(struct context *ctx, const char *args, reader *read)
{
	struct move m = blank_move(ctx);

	if (!may_begin(ctx))
		return false;
	if (!text_is_blank(args))
		return read(ctx, args, &m) && play(ctx, m);
	const struct moves *choices = choices_of(narrator_of(ctx, ctx->seat), ctx->seat, m.rule);

	if (choices->count == 1 && card_played_by(m.rule) == NO_CARD && !ctx->pressed)
		return play(ctx, choices->items[0]);
	return show_own_choices(ctx);
}

static bool read_only_hex(struct context *ctx, const char *args, struct move *m)
{
	return read_hex(ctx, &args, m) && (text_is_blank(args) || refuse_usage(ctx));
}

static bool read_opponent(struct context *ctx, const char *args, struct move *m)
{
	int seat;

	if (!match_player(ctx->narrator.roster, args))
		skip_words(&args, narrator_find(&ctx->narrator, "words.before_victim"));
	if (!read_player(ctx, args, &seat))
		return false;
	m->other = seat;
	return true;
}

static bool read_one_kind(struct context *ctx, const char *args, struct move *m)
{
	int kind;

	if (!read_kind(ctx, args, &kind))
		return false;
	m->kind = kind;
	return true;
}

static bool read_track(struct context *ctx, const char *args, struct move *m)
{
	const char *around = narrator_find(&ctx->narrator, "words.around_tracks");

	skip_words(&args, around);
	unsigned named =
		match_names(ctx->narrator.rules, token_next_solid(&args).text, track_names, TRACKS);

	skip_words(&args, around);
	KNIGHTS_MOVE(m)->track = g_bit_nth_lsf(named, -1);
	return (__builtin_popcount(named) == 1 && text_is_blank(args)) ||
	       refuse(ctx, "track.unknown");
}

int card_named(const struct narrator *n, const char *text)
{
	skip_words(&text, narrator_find(n, "words.articles"));
	for (int card = 0; card < PROGRESS_CARDS; card++) {
		const char *rest = text;

		if (!skip_any_phrase(&rest,
		                     narrator_find(n, key_of(n, "called", progress_names[card]))))
			continue;
		skip_words(&rest, narrator_find(n, "words.around_cards"));
		if (text_is_blank(rest))
			return card;
	}
	return NO_CARD;
}

static bool read_card(struct context *ctx, const char *args, struct move *m)
{
	struct knights_move *own = KNIGHTS_MOVE(m);

	own->card = card_named(&ctx->narrator, args);
	if (own->card == NO_CARD)
		return refuse(ctx, "card.unknown");
	const struct reason *why = game_check(&ctx->table->game, m).why;

	return (why != &why_no_such_card && why != &why_not_shown) ||
	       refuse_secretly(ctx, key_of(&ctx->narrator, "refusal", why->name),
	                       TEXT("card", label_card(&ctx->narrator, m)));
}

bool run_at_corner(struct context *ctx, const char *args)
{
	return run_reading(ctx, args, read_corner);
}

bool run_at_edge(struct context *ctx, const char *args)
{
	return run_reading(ctx, args, read_edge);
}

bool run_at_hex(struct context *ctx, const char *args)
{
	return run_reading(ctx, args, read_only_hex);
}

bool run_against(struct context *ctx, const char *args)
{
	return run_reading(ctx, args, read_opponent);
}

bool run_with_kind(struct context *ctx, const char *args)
{
	return run_reading(ctx, args, read_one_kind);
}

bool run_with_track(struct context *ctx, const char *args)
{
	return run_reading(ctx, args, read_track);
}

bool run_with_card(struct context *ctx, const char *args)
{
	return run_reading(ctx, args, read_card);
}

bool run_with_nothing(struct context *ctx, const char *args)
{
	return may_begin(ctx) && play(ctx, blank_move(ctx));
}

const char *spell_opponent(const struct narrator *n, const struct move *m)
{
	return seat_word(n, m->other);
}

const char *spell_kind(const struct narrator *n, const struct move *m)
{
	return n->rules->kinds[m->kind];
}

const char *spell_track(const struct narrator *n, const struct move *m)
{
	return track_names[KNIGHTS_MOVE(m)->track];
}

const char *spell_card(const struct narrator *n, const struct move *m)
{
	return progress_names[KNIGHTS_MOVE(m)->card];
}

const char *label_track(const struct narrator *n, const struct move *m)
{
	return noun(n, "track", spell_track(n, m));
}

const char *label_card(const struct narrator *n, const struct move *m)
{
	return noun(n, "card", spell_card(n, m));
}
