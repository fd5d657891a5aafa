#include "daemon/narration/board_text.h"

#include "daemon/narration/nouns.h"

static void tell_hex(const struct voice *v, struct post *post, hex_id hex)
{
	const struct hex *h = &v->view->known.board.hexes[hex];
	struct list *corners = list_new(v);

	for (int i = 0; i < 6; i++) {
		if (h->corners[i] != NO_CORNER)
			list_add(corners, "as_is", TEXT("it", corner_label(h->corners[i]).text));
	}
	say(v, post, list_length(corners) > 0 ? "board.hex" : "board.bare_hex",
	    TEXT("label", hex_label(hex).text), TEXT("yield", hex_yield(v, hex)),
	    PHRASE("corners", list_commas(corners)));
}

static void tell_hexes(const struct voice *v, struct post *post)
{
	const struct board *b = &v->view->known.board;

	say_line(v, post, "board.intro");
	for (int hex = 0, row = 0; hex < b->hex_count; hex++) {
		if (hex == 0 || b->hexes[hex].at.r != b->hexes[hex - 1].at.r)
			say_line(v, post, "board.row", NUMBER("row", ++row));
		tell_hex(v, post, hex);
	}
}

static void tell_harbors(const struct voice *v, struct post *post)
{
	const struct board *b = &v->view->known.board;
	struct list *harbors = list_new(v);

	for (const struct harbor *h = b->harbors; h < b->harbors + b->harbor_count; h++)
		list_add(harbors, "board.harbor", TEXT("harbor", harbor_text(v, h)),
		         TEXT("edge", edge_text(v, h->edge)));
	if (b->harbor_count > 0)
		say_line(v, post, "board.harbors", PHRASE("harbors", list_commas(harbors)));
}

static struct list *places_of(const struct voice *v, int seat, int piece)
{
	const struct game *g = &v->view->known;
	struct list *places = list_new(v);

	for (corner_id corner = 0; corner < g->board.corner_count; corner++) {
		if (g->corners[corner].type == piece && g->corners[corner].owner == seat)
			list_add(places, "as_is", TEXT("it", corner_text(v, corner)));
	}
	for (edge_id edge = 0; edge < g->board.edge_count; edge++) {
		if (g->edges[edge].type == piece && g->edges[edge].owner == seat)
			list_add(places, "as_is", TEXT("it", edge_text(v, edge)));
	}
	return places;
}

static void tell_pieces(const struct voice *v, struct post *post, int seat)
{
	post_break(post);
	for (int piece = v->rules->piece_count - 1; piece > PIECE_NONE; piece--) {
		struct list *places = places_of(v, seat, piece);
		const char *counted = key_of(v, "counted", v->rules->pieces[piece].name);

		if (list_length(places) > 0)
			say(v, post, "board.pieces", PLAYER(v, "player", seat),
			    PHRASE("pieces",
			           phrase(v, counted, NUMBER("count", list_length(places)))),
			    PHRASE("places", list_and(places)));
	}
}

static void tell_robber(const struct voice *v, struct post *post)
{
	if (ruleset_has_move(v->rules, &move_robber))
		say(v, post, "board.robber", TEXT("hex", hex_text(v, v->view->known.robber)));
}

void tell_board(const struct voice *v, struct post *post)
{
	tell_hexes(v, post);
	tell_harbors(v, post);
	post_break(post);
	tell_robber(v, post);
	for (int seat = 0; seat < v->roster->count; seat++)
		tell_pieces(v, post, seat);
	if (v->edition->tell_board)
		v->edition->tell_board(v, post);
}

static void tell_alt_text(const struct voice *v, struct post *post)
{
	struct list *scores = list_new(v);

	for (int seat = 0; seat < v->roster->count; seat++)
		list_add(scores, "alt.seat", PLAYER(v, "player", seat),
		         TEXT("points", points_text(v, game_half_points(&v->view->known, seat))));
	say(v, post, "alt.board", PHRASE("scores", list_and(scores)));
	tell_robber(v, post);
	say(v, post, "alt.more");
}

static struct post *told_of(const struct scene *scene,
                            void (*tell)(const struct voice *, struct post *))
{
	const struct game *g = &scene->view.known;
	struct roster roster = { .count = g->player_count };
	struct voice v = {
		.scratch = scratch_new(),
		.prefix = g->options.prefix,
		.rules = g->rules,
		.edition = edition_of(g->rules),
		.roster = &roster,
		.view = &scene->view,
	};
	struct post *post = post_new();

	for (int seat = 0; seat < roster.count; seat++) {
		g_strlcpy(roster.seats[seat].name, scene->seats[seat].name, NAME_BYTES);
		roster.seats[seat].colour = scene->seats[seat].colour;
	}
	tell(&v, post);
	scratch_free(v.scratch);
	return post;
}

struct post *scene_in_words(const struct scene *scene)
{
	return told_of(scene, tell_board);
}

char *scene_alt_text(const struct scene *scene)
{
	struct post *post = told_of(scene, tell_alt_text);
	char *text = post_plain(post);

	post_free(post);
	return text;
}
