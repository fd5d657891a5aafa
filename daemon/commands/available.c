#include "daemon/commands/available.h"

#include "daemon/commands/shared.h"
#include "daemon/play/restart.h"
#include "daemon/play/shelving.h"
#include "daemon/play/voting.h"

enum { PLENTY = 20 }; /* cards of each kind, which is more than any price or discard */

static bool is_playing_phase(const struct context *ctx)
{
	return ctx->table && ctx->table->phase == PHASE_PLAYING;
}

static bool is_seated(const struct context *ctx)
{
	return table_is_open(ctx->table) && is_playing(ctx);
}

static bool has_what_it_needs(const struct context *ctx, enum needs needs)
{
	switch (needs) {
	case NEEDS_NOTHING:
		return true;
	case NEEDS_CHANNEL:
		return ctx->channel;
	case NEEDS_MODERATOR:
		return ctx->line->channel && ctx->line->moderator;
	case NEEDS_BOARD:
		return table_is_open(ctx->table) ? is_playing_phase(ctx)
		                                 : ctx->channel && last_game_in_channel(ctx);
	case NEEDS_TABLE:
		return table_is_open(ctx->table);
	case NEEDS_LOBBY:
		return ctx->table && ctx->table->phase == PHASE_LOBBY;
	case NEEDS_GAME:
		return is_playing_phase(ctx);
	case NEEDS_SEAT:
		return is_playing_phase(ctx) && is_seated(ctx);
	case NEEDS_PLAY:
		return is_playing_phase(ctx) && is_seated(ctx) && !ctx->table->paused;
	}
	return false;
}

/* It supposes that the sender's hidden cards are whatever the move takes. */
static bool could_move(const struct context *ctx, const struct move_rule *rule)
{
	const struct narrator *n = &ctx->narrator;
	struct game *rich = arena_own(n, g_memdup2(&n->view->known, sizeof n->view->known));
	struct player *player = &rich->players[ctx->seat];
	struct moves *legal = moves_new(n);
	bool has_hidden_cards = player->unseen_dev > 0;

	for (int kind = 0; kind < n->rules->kind_count; kind++)
		player->hand.of[kind] = PLENTY;
	for (int dev = 0; dev < DEV_CARDS && has_hidden_cards; dev++)
		player->dev[dev] = player->dev_new[dev] + 1;
	game_legal_of(rich, ctx->seat, rule, legal);
	return legal->count > 0;
}

static bool could_use_verb(const struct context *ctx, const char *verb)
{
	const struct game *g = &ctx->table->game;

	if (g_str_equal(verb, "play") && ctx->narrator.ui->count_cards_to_play &&
	    game_duty(g, ctx->seat) == &duty_act)
		return ctx->narrator.ui->count_cards_to_play(g, ctx->seat) > 0;
	for (const struct command **c = commands_of(&ctx->narrator); *c; c++) {
		if (goes_with_verb(*c, verb) && could_move(ctx, (*c)->move))
			return true;
	}
	return false;
}

static bool channel_is_free(const struct context *ctx)
{
	return ctx->line->channel && !table_is_open(ctx->table);
}

static bool follows_a_game(const struct context *ctx)
{
	return last_game_in_channel(ctx) != 0;
}

static bool may_rematch(const struct context *ctx)
{
	return channel_is_free(ctx) && follows_a_game(ctx);
}

static bool may_join(const struct context *ctx)
{
	const struct table *t = ctx->table;

	if (t->phase == PHASE_LOBBY && t->hosted)
		return is_seated(ctx) && t->roster.seats[ctx->seat].unasked;
	return t->phase == PHASE_LOBBY && ctx->seat == NO_SEAT;
}

static bool may_start(const struct context *ctx)
{
	return ctx->table->hosted ? ctx->line->moderator : is_seated(ctx);
}

static bool may_add_computers(const struct context *ctx)
{
	return may_start(ctx) && ctx->table->options.bots;
}

static bool is_time_to_trade(const struct context *ctx)
{
	const struct game *g = &ctx->table->game;

	return game_duty(g, g->turn) == &duty_act && game_allows_deals(g);
}

static bool an_offer_is_open(const struct context *ctx)
{
	return ctx->table->offers.count > 0;
}

static bool has_made_an_offer(const struct context *ctx)
{
	return offers_count_from(&ctx->table->offers, ctx->seat) > 0;
}

static bool another_has_made_an_offer(const struct context *ctx)
{
	return ctx->table->offers.count > offers_count_from(&ctx->table->offers, ctx->seat);
}

static bool may_undo(const struct context *ctx)
{
	return ctx->table->options.undo && ctx->table->undoer == ctx->seat;
}

static bool may_pause(const struct context *ctx)
{
	return (is_seated(ctx) || ctx->line->moderator) && !ctx->table->paused;
}

static bool may_resume(const struct context *ctx)
{
	if (table_is_open(ctx->table))
		return is_playing_phase(ctx) && !table_is_running(ctx->table);
	return shelved_game_of_sender(ctx) != 0;
}

static bool runs_table(const struct context *ctx)
{
	return is_seated(ctx) || ctx->line->moderator;
}

static bool may_ask_to_restart(const struct context *ctx)
{
	return runs_table(ctx) && (may_restart(ctx->table) || was_rushed(ctx));
}

static bool may_resign(const struct context *ctx)
{
	return is_playing_phase(ctx) && is_seated(ctx);
}

static bool a_vote_is_open(const struct context *ctx)
{
	return ctx->table->votes.count > 0;
}

static bool waits_for_another(const struct context *ctx)
{
	return table_waits_for(ctx->table) & voters(ctx->table, ctx->seat);
}

static bool is_drafting(const struct context *ctx)
{
	const struct duty *duty = game_duty(&ctx->table->game, ctx->table->game.turn);

	return duty == &duty_draft_settle || duty == &duty_draft_road;
}

/* What some commands take beyond their `needs` and their move. */
static const struct {
	const struct command *command;
	bool (*holds)(const struct context *);
} conditions[] = {
	{ &command_new, channel_is_free },
	{ &command_tutorial, channel_is_free },
	{ &command_rematch, may_rematch },
	{ &command_join, may_join },
	{ &command_leave, is_seated },
	{ &command_bot, may_add_computers },
	{ &command_start, may_start },
	{ &command_offer, is_time_to_trade },
	{ &command_want, is_time_to_trade },
	{ &command_accept, another_has_made_an_offer },
	{ &command_reject, another_has_made_an_offer },
	{ &command_counter, another_has_made_an_offer },
	{ &command_deal, has_made_an_offer },
	{ &command_cancel, has_made_an_offer },
	{ &command_offers, an_offer_is_open },
	{ &command_hint, is_playing_phase },
	{ &command_undo, may_undo },
	{ &command_pause, may_pause },
	{ &command_resume, may_resume },
	{ &command_kick, runs_table },
	{ &command_abandon, runs_table },
	{ &command_restart, may_ask_to_restart },
	{ &command_resign, may_resign },
	{ &command_shelve, is_deserted },
	{ &command_vote, a_vote_is_open },
	{ &command_timer, runs_table },
	{ &command_colour, is_seated },
	{ &command_nudge, waits_for_another },
	{ &command_queue, is_drafting },
	{ &command_export, follows_a_game },
};

bool command_is_in_play(const struct context *ctx, const struct command *c)
{
	const struct options *options =
		table_is_open(ctx->table) ? &ctx->table->options : &ctx->settings.options;

	return !c->option || !option_is_default(options, option_find(options, c->option));
}

bool command_is_available(const struct context *ctx, const struct command *c)
{
	if (!command_is_in_play(ctx, c) || !has_what_it_needs(ctx, c->needs))
		return false;
	if (c->is_due)
		return c->is_due(ctx);
	if (c->move)
		return could_move(ctx, c->move);
	if (c->acts_as_verb)
		return could_use_verb(ctx, c->acts_as_verb);
	for (size_t i = 0; i < G_N_ELEMENTS(conditions); i++) {
		if (conditions[i].command == c)
			return conditions[i].holds(ctx);
	}
	return true;
}
