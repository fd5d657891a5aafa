#include "daemon/narration/board_text.h"

#include "daemon/narration/nouns.h"
#include "daemon/narration/recap_text.h"
#include "engine/rules/sea.h"

static void tell_hex(const struct narrator *n, struct post *post, hex_id hex)
{
	const struct hex_links *h = &n->view->known.board.hex_links[hex];
	struct list *corners = list_new(n);

	for (int i = 0; i < 6; i++) {
		if (h->corners[i] != NO_CORNER)
			list_add(corners, "as_is", TEXT("it", corner_label(h->corners[i]).text));
	}
	say(n, post, list_length(corners) > 0 ? "board.hex" : "board.bare_hex",
	    TEXT("label", hex_label(hex).text), TEXT("yield", hex_yield(n, hex)),
	    PHRASE("corners", list_commas(corners)));
}

static void tell_hexes(const struct narrator *n, struct post *post)
{
	const struct board *b = &n->view->known.board;

	say_line(n, post, "board.intro");
	for (int hex = 0, row = 0; hex < b->hex_count; hex++) {
		if (hex == 0 || b->hexes[hex].at.r != b->hexes[hex - 1].at.r)
			say_line(n, post, "board.row", NUMBER("row", ++row));
		tell_hex(n, post, hex);
	}
}

void tell_harbors(const struct narrator *n, struct post *post)
{
	const struct board *b = &n->view->known.board;
	struct list *harbors = list_new(n);

	for (const struct harbor *h = b->harbors; h < b->harbors + b->harbor_count; h++)
		list_add(harbors, "board.harbor", TEXT("harbor", harbor_text(n, h)),
		         TEXT("edge", edge_text(n, h->edge)));
	if (b->harbor_count > 0)
		say_line(n, post, "board.harbors", PHRASE("harbors", list_commas(harbors)));
}

static struct list *places_of(const struct narrator *n, int seat, int piece)
{
	const struct game *g = &n->view->known;
	struct list *places = list_new(n);

	for (corner_id corner = 0; corner < g->board.corner_count; corner++) {
		if (g->corners[corner].type == piece && g->corners[corner].owner == seat)
			list_add(places, "as_is", TEXT("it", corner_text(n, corner)));
	}
	for (edge_id edge = 0; edge < g->board.edge_count; edge++) {
		if (g->edges[edge].type == piece && g->edges[edge].owner == seat)
			list_add(places, "as_is", TEXT("it", edge_text(n, edge)));
	}
	return places;
}

static void tell_pieces(const struct narrator *n, struct post *post, int seat)
{
	post_break(post);
	for (int piece = n->rules->piece_count - 1; piece > PIECE_NONE; piece--) {
		struct list *places = places_of(n, seat, piece);
		const char *counted = key_of(n, "counted", n->rules->pieces[piece]->name);

		if (list_length(places) > 0)
			say(n, post, "board.pieces", PLAYER(n, "player", seat),
			    PHRASE("pieces",
			           phrase(n, counted, NUMBER("count", list_length(places)))),
			    PHRASE("places", list_and(places)));
	}
}

static void tell_robber(const struct narrator *n, struct post *post)
{
	if (ruleset_has_move(n->rules, &move_robber))
		say(n, post, "board.robber", TEXT("hex", hex_text(n, n->view->known.robber)));
	if (ruleset_has_move(n->rules, &move_pirate))
		say(n, post, "board.pirate", TEXT("hex", hex_text(n, pirate_hex(&n->view->known))));
}

static void tell_terrain(const struct narrator *n, struct post *post)
{
	tell_hexes(n, post);
	tell_harbors(n, post);
}

void tell_board(const struct narrator *n, struct post *post)
{
	tell_terrain(n, post);
	post_break(post);
	tell_robber(n, post);
	for (int seat = 0; seat < n->roster->count; seat++)
		tell_pieces(n, post, seat);
	if (n->ui->tell_board)
		n->ui->tell_board(n, post);
}

static void tell_scene(const struct narrator *n, struct post *post, const struct scene *scene)
{
	if (scene_is_recap(scene))
		tell_recap(n, post, &scene->recap);
	else if (scene->sample)
		tell_terrain(n, post);
	else
		tell_board(n, post);
}

static void tell_alt_text(const struct narrator *n, struct post *post, const struct scene *scene)
{
	struct list *scores = list_new(n);

	if (scene_is_recap(scene)) {
		tell_recap_alt_text(n, post, &scene->recap);
		return;
	}
	for (int seat = 0; seat < n->roster->count; seat++)
		list_add(scores, "alt.seat", PLAYER(n, "player", seat),
		         TEXT("points", points_text(n, game_half_points(&n->view->known, seat))));
	say(n, post, "alt.board", PHRASE("scores", list_and(scores)));
	tell_robber(n, post);
	say(n, post, scene->past ? "alt.more.past" : "alt.more");
}

static struct post *told_of(const struct scene *scene, const struct game_ui *ui,
                            void (*tell)(const struct narrator *, struct post *,
                                         const struct scene *))
{
	const struct game *g = &scene->view.known;
	struct roster roster = { .count = g->player_count };
	struct narrator n = {
		.arena = arena_new(),
		.prefix = g->options.prefix,
		.rules = g->rules,
		.ui = ui,
		.roster = &roster,
		.view = &scene->view,
	};
	struct post *post = post_new();

	for (int seat = 0; seat < roster.count; seat++) {
		g_strlcpy(roster.seats[seat].name, scene->seats[seat].name, NAME_BYTES);
		roster.seats[seat].colour = scene->seats[seat].colour;
	}
	tell(&n, post, scene);
	arena_free(n.arena);
	return post;
}

struct post *scene_in_words(const struct scene *scene, const struct game_ui *ui)
{
	return told_of(scene, ui, tell_scene);
}

char *scene_alt_text(const struct scene *scene, const struct game_ui *ui)
{
	if (scene->sample)
		return words("alt.sample");
	struct post *post = told_of(scene, ui, tell_alt_text);
	char *text = post_plain(post);

	post_free(post);
	return text;
}
