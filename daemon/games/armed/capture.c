/* `!capture`: takes a piece that the sender's units surround (A26, A27). */
#include "daemon/games/armed/parse_units.h"
#include "daemon/games/armed/unit_text.h"
#include "daemon/narration/sites.h"
#include "daemon/play/arguments.h"
#include "daemon/play/play.h"
#include "daemon/play/suggest.h"

static struct facts captured_piece_facts(const struct game *g, const struct move *m)
{
	struct facts facts = facts_of_move(m);

	facts.other = enemy_of(m->seat);
	facts.piece = m->corner != NO_CORNER ? g->corners[m->corner].type : g->edges[m->edge].type;
	return facts;
}

static void offer_capture(struct context *ctx, const struct move *m)
{
	const struct narrator *n = &ctx->narrator;
	struct facts facts = captured_piece_facts(known_game(ctx), m);
	const char *points = removal_points_text(n, facts.piece);
	struct post *label = facts_phrase(
		n, &facts,
		KEY_AND_BLANKS(
			key_of(n, "capture", capture_choice_names[armed_move(m)->capture_choice]),
			TEXT("points", points)));

	say_line(n, ctx->refusal, "capture.choice", PHRASE("what", label),
	         TEXT("command", spell_move(n, m)));
	suggest_choice(ctx, ctx->refusal, m, post_text(n, label));
}

/* Makes the one capture that fits what was said, and otherwise asks which. */
static bool capture_fitting(struct context *ctx, struct move said, unsigned capture_choices)
{
	const struct moves *legal = choices_of(&ctx->narrator, ctx->seat, &move_capture);
	struct moves *fitting = moves_new(&ctx->narrator);
	bool anywhere = said.corner == NO_CORNER && said.edge == NO_EDGE;

	for (const struct move *m = legal->items; m < legal->items + legal->count; m++) {
		if (capture_choices & 1U << armed_move(m)->capture_choice &&
		    (anywhere || (m->corner == said.corner && m->edge == said.edge)))
			fitting->items[fitting->count++] = *m;
	}
	armed_move(&said)->capture_choice = g_bit_nth_lsf(capture_choices, -1);
	if (fitting->count == 0)
		return anywhere ? refuse(ctx, "nowhere.capture") : play(ctx, said);
	if (fitting->count == 1)
		return play(ctx, fitting->items[0]);
	refuse(ctx, "capture.which");
	for (int i = 0; i < fitting->count; i++)
		offer_capture(ctx, &fitting->items[i]);
	return false;
}

/* Two bare numbers are an edge, and anything else is a corner. */
static bool read_piece_place(struct context *ctx, const char *text, struct move *m)
{
	const char *rest = text;
	int numbers = 0, words = 0;

	for (struct token t = token_next_solid(&rest); t.type != TOKEN_END;
	     t = token_next_solid(&rest)) {
		numbers += t.type == TOKEN_NUMBER;
		words += t.type == TOKEN_WORD;
	}
	if (numbers + words == 0)
		return true;
	return numbers == 2 && words == 0 ? read_edge(ctx, text, m) : read_corner(ctx, text, m);
}

static bool run_capture(struct context *ctx, const char *args)
{
	g_autoptr(GString) place = g_string_new(NULL);
	struct move m = move_of(&move_capture, ctx->seat);
	unsigned capture_choices = 0;

	if (!is_time_for(ctx, m.rule))
		return false;
	for (struct token t = token_next_solid(&args); t.type != TOKEN_END;
	     t = token_next_solid(&args)) {
		unsigned named = match_names(ctx->narrator.rules, t.text, capture_choice_names,
		                             CAPTURE_CHOICES);

		if (word_among(t.text, narrator_find(&ctx->narrator, "words.around_capture")))
			continue;
		capture_choices |= named;
		if (!named)
			g_string_append_printf(place, "%s ", t.text);
	}
	return read_piece_place(ctx, place->str, &m) &&
	       capture_fitting(ctx, m,
	                       capture_choices ? capture_choices : (1U << CAPTURE_CHOICES) - 1);
}

static const char *spell_capture(const struct narrator *n, const struct move *m)
{
	return arena_own(n, g_strconcat(spell_place(n, m), " ",
	                                capture_choice_names[armed_move(m)->capture_choice], NULL));
}

static bool where_capture(struct context *ctx, const char *args, struct places *marked)
{
	const struct moves *sites = sites_of(&ctx->narrator, asking_seat(ctx), &move_capture);

	mark_sites(marked, sites);
	reply(ctx, sites->count > 0 ? "where.capture" : "nowhere.capture",
	      PHRASE("sites", list_or(site_labels(&ctx->narrator, sites, sites->count))));
	return true;
}

const struct command command_capture = {
	.name = "capture",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_capture,
	.move = &move_capture,
	.spell = spell_capture,
	.where = where_capture,
};
