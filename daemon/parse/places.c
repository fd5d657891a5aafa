#include "daemon/parse/places.h"

#include <string.h>

#include "daemon/commands/command.h"
#include "daemon/narration/refusals.h"
#include "daemon/narration/sites.h"
#include "daemon/parse/cards.h"
#include "daemon/parse/players.h"
#include "daemon/parse/tokens.h"

enum { MOST_CLUES = 3, MOST_TERRAINS = 32, SITES_SHOWN = 8 };

/* What was said of one hex. Zero stands for anything. */
struct clue {
	unsigned terrains;
	int number;
};

static const struct board *board_of(const struct context *ctx)
{
	return &ctx->narrator.view->known.board;
}

static unsigned match_terrain(const struct context *ctx, const char *word)
{
	const struct ruleset *rules = ctx->narrator.rules;
	const char *names[MOST_TERRAINS];

	if (strlen(word) < 2) /* a lone letter is a hex's label, or a slip for one */
		return 0;
	for (int terrain = 0; terrain < rules->terrain_count; terrain++)
		names[terrain] = rules->terrains[terrain].name;
	return match_names(&ctx->narrator, word, names, rules->terrain_count);
}

static struct clue clue_of(const struct context *ctx, const struct token *t)
{
	/* A typed 0 fits nothing. */
	if (t->type == TOKEN_NUMBER)
		return (struct clue){ .number = t->number ? t->number : -1 };
	return (struct clue){ .terrains = match_terrain(ctx, t->text) };
}

static bool hex_fits(const struct hex *hex, const struct clue *clue)
{
	return (!clue->terrains || (clue->terrains & 1U << hex->terrain)) &&
	       (!clue->number || clue->number == hex->number);
}

static bool same_place(const struct move *a, const struct move *b)
{
	return a->corner == b->corner && a->edge == b->edge && a->hex == b->hex;
}

/* Where no place would do, say for want of cards, there is no use in asking for one. */
static bool all_are_refused(const struct context *ctx, const struct moves *sites)
{
	for (const struct move *m = sites->items; m < sites->items + sites->count; m++) {
		const struct reason *why = game_check(&ctx->table->game, m).why;

		if (why != &why_cannot_pay && why != &why_out_of_pieces)
			return false;
	}
	return sites->count > 0;
}

/* Narrows `fitting`, which is not empty, to the one place that is meant. */
static bool choose(struct context *ctx, const struct moves *fitting, struct move *m)
{
	const struct moves *sites = sites_of(&ctx->narrator, m->seat, m->rule);
	struct moves *legal = moves_new(&ctx->narrator);

	for (const struct move *f = fitting->items; f < fitting->items + fitting->count; f++) {
		const struct move *site = sites->items;

		while (site < sites->items + sites->count && !same_place(site, f))
			site++;
		if (site < sites->items + sites->count)
			legal->items[legal->count++] = *f;
	}
	if (legal->count > 1 && !all_are_refused(ctx, legal))
		return refuse(ctx, "read.place_unclear",
		              PHRASE("places", list_or(site_descriptions(&ctx->narrator, legal,
		                                                         SITES_SHOWN))),
		              TEXT("command", ctx->command->name),
		              TEXT("example", spell_place(&ctx->narrator, &legal->items[0])));
	*m = legal->count > 0 ? legal->items[0] : fitting->items[0];
	return true;
}

static struct move *add_place(struct moves *moves, const struct move *m)
{
	moves->items[moves->count] = *m;
	return &moves->items[moves->count++];
}

static bool take_only_site(struct context *ctx, struct move *m)
{
	const struct moves *sites = sites_of(&ctx->narrator, m->seat, m->rule);

	if (sites->count == 1 || all_are_refused(ctx, sites)) {
		*m = sites->items[0];
		return true;
	}
	if (sites->count > 0)
		refuse(ctx, "read.place_needed", TEXT("command", ctx->command->name),
		       TEXT("example", spell_place(&ctx->narrator, &sites->items[0])));
	tell_other_sites(&ctx->narrator, ctx->refusal, m);
	return false;
}

static bool has_tokens(const struct context *ctx, unsigned terrains)
{
	const struct board *b = board_of(ctx);

	for (const struct hex *hex = b->hexes; hex < b->hexes + b->hex_count; hex++) {
		if (hex->number && (terrains & 1U << hex->terrain))
			return true;
	}
	return false;
}

/* Joins a terrain and a number that stand side by side, in either order. */
static bool join_clues(const struct context *ctx, struct clue *last, struct clue next)
{
	if ((last->number && next.number) || (last->terrains && next.terrains) ||
	    !has_tokens(ctx, last->terrains | next.terrains))
		return false;
	last->terrains |= next.terrains;
	last->number |= next.number;
	return true;
}

/* Reads "6 9 3" or "wood 6, ore 9". Returns how many hexes that speaks of, or -1. */
static int read_clues(const struct context *ctx, const char *text, struct clue clues[MOST_CLUES])
{
	int count = 0;

	for (struct token t = token_next_solid(&text); t.type != TOKEN_END;
	     t = token_next_solid(&text)) {
		if (word_among(t.text, narrator_find(&ctx->narrator, "words.around_places")))
			continue;
		struct clue clue = clue_of(ctx, &t);

		if (!clue.terrains && !clue.number)
			return -1;
		if (count > 0 && join_clues(ctx, &clues[count - 1], clue))
			continue;
		if (count == MOST_CLUES)
			return -1;
		clues[count++] = clue;
	}
	return count;
}

/* How many of the corner's tokens the clues leave out; -1 unless each fits a hex of its own. */
static int corner_misfit(const struct board *b, corner_id corner, const struct clue clues[],
                         int count)
{
	static const int orders[6][3] = { { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 2 },
		                          { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 } };

	for (int order = 0; order < 6; order++) {
		int fitted = 0, left_out = 0;

		for (int i = 0; i < 3; i++) {
			hex_id hex = b->corners[corner].hexes[orders[order][i]];

			if (hex != NO_HEX && i < count)
				fitted += hex_fits(&b->hexes[hex], &clues[i]);
			else if (hex != NO_HEX)
				left_out += b->hexes[hex].number != 0;
		}
		if (fitted == count)
			return left_out;
	}
	return -1;
}

/* "6 9" is the corner with just those tokens if there is one, and else any that has them. */
static struct moves *corners_fitting(struct context *ctx, const struct clue clues[], int count,
                                     const struct move *m)
{
	struct moves *exact = moves_new(&ctx->narrator), *loose = moves_new(&ctx->narrator);

	for (corner_id corner = 0; corner < board_of(ctx)->corner_count; corner++) {
		int misfit = corner_misfit(board_of(ctx), corner, clues, count);

		if (misfit >= 0)
			add_place(misfit == 0 && count > 1 ? exact : loose, m)->corner = corner;
	}
	return exact->count > 0 ? exact : loose;
}

static bool is_label(const struct clue *clue)
{
	return !clue->terrains;
}

static bool corner_labelled(struct context *ctx, const struct clue *clue, corner_id *corner)
{
	*corner = clue->number - 1;
	if (clue->number < 1 || clue->number > board_of(ctx)->corner_count)
		return refuse(ctx, "read.corner_unknown",
		              NUMBER("last", board_of(ctx)->corner_count));
	return true;
}

/* The corners that the clues could mean; none if it has refused. */
static struct moves *read_corners(struct context *ctx, const struct clue clues[], int count,
                                  const struct move *m)
{
	struct moves *corners = moves_new(&ctx->narrator);
	corner_id corner;

	if (count == 1 && is_label(&clues[0])) {
		if (corner_labelled(ctx, &clues[0], &corner))
			add_place(corners, m)->corner = corner;
		return corners;
	}
	corners = corners_fitting(ctx, clues, count, m);
	if (corners->count == 0)
		refuse(ctx, "read.tokens_unknown");
	return corners;
}

bool read_corner(struct context *ctx, const char *text, struct move *m)
{
	struct clue clues[MOST_CLUES];
	int count = read_clues(ctx, text, clues);

	if (count <= 0)
		return count == 0 ? take_only_site(ctx, m) : refuse_usage(ctx);
	const struct moves *corners = read_corners(ctx, clues, count, m);

	return corners->count > 0 && choose(ctx, corners, m);
}

static bool read_ends(struct context *ctx, const struct clue ends[2], struct move *m)
{
	struct list *neighbours = list_new(&ctx->narrator);
	corner_id from, to;

	if (!corner_labelled(ctx, &ends[0], &from) || !corner_labelled(ctx, &ends[1], &to))
		return false;
	m->edge = board_edge_between(board_of(ctx), from, to);
	if (m->edge != NO_EDGE)
		return true;
	for (int i = 0; i < 3; i++) {
		corner_id neighbour = board_of(ctx)->corners[from].neighbours[i];

		if (neighbour != NO_CORNER)
			list_add(neighbours, "as_is", NUMBER("it", neighbour + 1));
	}
	return refuse(ctx, "read.not_neighbours", NUMBER("from", from + 1), NUMBER("to", to + 1),
	              PHRASE("neighbours", list_and(neighbours)));
}

bool read_edge(struct context *ctx, const char *text, struct move *m)
{
	struct clue clues[MOST_CLUES];
	int count = read_clues(ctx, text, clues);

	if (count <= 0)
		return count == 0 ? take_only_site(ctx, m) : refuse_usage(ctx);
	if (count == 2 && is_label(&clues[0]) && is_label(&clues[1]))
		return read_ends(ctx, clues, m);
	const struct moves *far_ends = read_corners(ctx, clues, count, m);
	struct moves *edges = moves_new(&ctx->narrator);

	for (const struct move *end = far_ends->items; end < far_ends->items + far_ends->count;
	     end++) {
		for (int i = 0; i < 3; i++) {
			edge_id edge = board_of(ctx)->corners[end->corner].edges[i];

			if (edge != NO_EDGE)
				add_place(edges, m)->edge = edge;
		}
	}
	return edges->count > 0 && choose(ctx, edges, m);
}

static hex_id hex_labelled(const struct context *ctx, const char *word)
{
	for (hex_id hex = 0; hex < board_of(ctx)->hex_count; hex++) {
		if (g_ascii_strcasecmp(word, hex_label(hex).text) == 0)
			return hex;
	}
	return NO_HEX;
}

/* Reads "ore 8", "8 ore", "8" or "desert". A word that could begin a player's name is left. */
static struct clue read_hex_clue(const struct context *ctx, const char **text)
{
	struct token first = token_next_solid(text);
	struct clue clue = clue_of(ctx, &first);
	const char *after = *text;
	struct token second = token_next_solid(&after);

	if (!match_player(ctx->narrator.roster, *text) && second.type != TOKEN_END) {
		struct clue more = clue_of(ctx, &second);

		if ((more.terrains || more.number) && join_clues(ctx, &clue, more))
			*text = after;
	}
	return clue;
}

bool read_hex(struct context *ctx, const char **text, struct move *m)
{
	const char *after = *text;
	struct token first = token_next_solid(&after);

	if (hex_labelled(ctx, first.text) == NO_HEX) {
		skip_words(text, narrator_find(&ctx->narrator, "words.around_places"));
		after = *text;
		first = token_next_solid(&after);
	}
	if (first.type == TOKEN_END)
		return take_only_site(ctx, m);
	m->hex = hex_labelled(ctx, first.text);
	if (m->hex != NO_HEX ||
	    word_among(first.text, narrator_find(&ctx->narrator, "names.nowhere"))) {
		*text = after;
		return true;
	}
	struct clue clue = read_hex_clue(ctx, text);
	struct moves *hexes = moves_new(&ctx->narrator);

	for (hex_id hex = 0; hex < board_of(ctx)->hex_count && (clue.terrains || clue.number);
	     hex++) {
		if (hex_fits(&board_of(ctx)->hexes[hex], &clue))
			add_place(hexes, m)->hex = hex;
	}
	if (hexes->count == 0)
		return refuse(ctx, "read.hex_unknown",
		              TEXT("last", hex_label(board_of(ctx)->hex_count - 1).text));
	return choose(ctx, hexes, m);
}
