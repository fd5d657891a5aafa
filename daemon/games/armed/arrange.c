/* `!arrange`: a homeland and its units, in private (A5, A7). */
#include "daemon/games/armed/parse_units.h"
#include "daemon/games/armed/unit_text.h"
#include "daemon/play/play.h"
#include "daemon/play/suggest.h"
#include "daemon/text/word_lists.h"

struct typed_homeland {
	struct context *context;
	int count; /* of the tiles that have been begun */
	struct tile tiles[HOMELAND_HEXES];
	hex_id unit_hexes[UNIT_TYPES]; /* NO_HEX where none was named */
};

static const char *spell_arrange(const struct narrator *n, const struct move *m)
{
	const struct homeland *h = &armed_move(m)->homeland;
	struct homeland plain_one = homeland_plain(m->seat);
	GString *text = g_string_new(NULL);

	for (int hex = 0; hex < MAP_HEXES; hex++) {
		for (const struct tile *p = h->tiles; p < h->tiles + HOMELAND_HEXES; p++) {
			if (p->hex == hex)
				g_string_append_printf(text, "%s%s %s %d", text->len ? ", " : "",
				                       hex_label(hex).text,
				                       n->rules->kinds[p->terrain], p->number);
		}
	}
	for (int type = 0; type < UNIT_TYPES; type++) {
		if (h->unit_hexes[type] != plain_one.unit_hexes[type])
			g_string_append_printf(text, ", %s %s", unit_type_names[type],
			                       hex_label(h->unit_hexes[type]).text);
	}
	return arena_own(n, g_string_free(text, FALSE));
}

static void tell_how(struct context *ctx, struct post *post)
{
	const struct narrator *n = &ctx->narrator;
	struct move example = move_of(&move_arrange, ctx->seat);
	hex_set twice = hex_bit(homeland_hex(ctx->seat, 1)) | hex_bit(homeland_hex(ctx->seat, 3)) |
	                hex_bit(homeland_hex(ctx->seat, 4));

	armed_move(&example)->homeland = homeland_plain(ctx->seat);
	say_line(n, post, "arrange.how",
	         PHRASE("hexes", list_and(hex_list(n, homeland_hexes(ctx->seat)))),
	         PHRASE("twice", list_and(hex_list(n, twice))),
	         TEXT("example", spell_arrange(n, &example)),
	         TEXT("hex", hex_letters(n, homeland_hex(ctx->seat, 1))));
	suggest(ctx, post, noun(n, "button", "arrange_auto"), NULL, "arrange auto");
}

static bool refuse_reading(struct context *ctx)
{
	refuse(ctx, "arrange.unread");
	tell_how(ctx, ctx->refusal);
	return false;
}

/* A tile goes on until something is said of it for the second time. */
static bool add_to_tiles(struct typed_homeland *d, struct tile said)
{
	const struct tile *last = d->count > 0 ? &d->tiles[d->count - 1] : NULL;

	if (!last || (said.hex != NO_HEX && last->hex != NO_HEX) ||
	    (said.terrain != NO_KIND && last->terrain != NO_KIND) ||
	    (said.number && last->number)) {
		if (d->count == HOMELAND_HEXES)
			return false;
		d->tiles[d->count++] = said;
		return true;
	}
	struct tile *tile = &d->tiles[d->count - 1];

	if (said.hex != NO_HEX)
		tile->hex = said.hex;
	else if (said.terrain != NO_KIND)
		tile->terrain = said.terrain;
	else
		tile->number = said.number;
	return true;
}

static bool read_tile_word(struct typed_homeland *d, struct token t)
{
	const struct narrator *n = &d->context->narrator;
	struct tile said = { hex_with_label(t.text), NO_KIND };
	unsigned kinds = match_names(n->rules, t.text, n->rules->kinds, n->rules->kind_count);

	if (has_hex(homeland_hexes(d->context->seat), said.hex))
		return add_to_tiles(d, said);
	if (word_among(t.text, narrator_find(n, "words.around_units")))
		return true;
	if (t.type == TOKEN_NUMBER && t.number > 0 && t.number <= UINT8_MAX)
		said.number = t.number;
	else if (said.hex == NO_HEX && __builtin_popcount(kinds) == 1)
		said.terrain = g_bit_nth_lsf(kinds, -1);
	else
		return false;
	return add_to_tiles(d, said);
}

static bool read_homeland(struct typed_homeland *d, const char *text)
{
	const struct narrator *n = &d->context->narrator;
	struct named_unit named_unit;

	while (!text_is_blank(text)) {
		if (!skip_named_unit(n, &text, &named_unit)) {
			if (!read_tile_word(d, token_next_solid(&text)))
				return false;
			continue;
		}
		skip_words(&text, narrator_find(n, "words.before_start_hex"));
		d->unit_hexes[named_unit.type] = hex_with_label(token_next_solid(&text).text);
		if (d->unit_hexes[named_unit.type] == NO_HEX)
			return false;
	}
	return true;
}

/* Tiles without an item take the hexes that are left, in reading order. */
static void fill_in(const struct typed_homeland *d, struct homeland *h)
{
	hex_set left = homeland_hexes(d->context->seat);

	for (int i = 0; i < d->count; i++)
		left &= ~hex_bit(d->tiles[i].hex);
	for (int i = 0; i < d->count; i++) {
		h->tiles[i] = d->tiles[i];
		if (h->tiles[i].hex == NO_HEX)
			h->tiles[i].hex = take_hex(&left);
	}
	for (int type = 0; type < UNIT_TYPES; type++) {
		if (d->unit_hexes[type] != NO_HEX)
			h->unit_hexes[type] = d->unit_hexes[type];
	}
}

static const struct homeland *own_plan(struct context *ctx)
{
	const struct homeland *plan =
		&armed_state(&narrator_of(ctx, ctx->seat)->view->known)->sides[ctx->seat].plan;

	return plan->tiles[0].hex == NO_HEX ? NULL : plan;
}

/* Never through secret_item(), which is the channel's where hands are open. */
static struct post *private_post(struct context *ctx)
{
	return user_item(ctx, ctx->line->user, sender_name(ctx))->post;
}

static void tell_plan(struct context *ctx)
{
	if (own_plan(ctx))
		say_line(&ctx->narrator, private_post(ctx), "arrange.yours",
		         PHRASE("homeland", homeland_phrase(&ctx->narrator, own_plan(ctx))));
}

static bool run_arrange(struct context *ctx, const char *args)
{
	struct quick_chance ai_random = fair_chance_for_ai(&ctx->table->chance, ctx->table->lines);
	struct typed_homeland d = { ctx, .unit_hexes = { NO_HEX, NO_HEX, NO_HEX, NO_HEX } };
	struct move m = move_of(&move_arrange, ctx->seat);

	if (known_game(ctx)->turn_number > 0)
		return refuse(ctx, "refusal.revealed");
	if (text_is_blank(args)) {
		tell_plan(ctx);
		tell_how(ctx, private_post(ctx));
		return true;
	}
	bool automatic = skip_listed(ctx->narrator.rules, &args, "words.auto"),
	     gives_away = !text_is_blank(args);

	if (!read_homeland(&d, args) || d.count % HOMELAND_HEXES != 0 ||
	    (d.count == 0 && !automatic && !own_plan(ctx)))
		return refuse_reading(ctx);
	armed_move(&m)->homeland = own_plan(ctx) && !automatic
	                                   ? *own_plan(ctx)
	                                   : homeland_sensible(ctx->seat, &ai_random.chance);
	fill_in(&d, &armed_move(&m)->homeland);
	if (!play(ctx, m))
		return false;
	tell_plan(ctx);
	if (own_plan(ctx) && gives_away && ctx->line->channel && !ctx->line->private_reply)
		announce(ctx, "arrange.exposed", SENDER(ctx, "player"));
	return true;
}

const struct command command_arrange = {
	.name = "arrange",
	.answer = "auto",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_arrange,
	.move = &move_arrange,
	.spell = spell_arrange,
};
