/* `!arrange`: a homeland and its units, in private (A5, A7). */
#include "daemon/games/armed/nouns.h"
#include "daemon/games/armed/reading.h"
#include "daemon/commands/suggest.h"
#include "daemon/parse/cards.h"
#include "daemon/parse/tokens.h"
#include "daemon/play/play.h"

struct draft {
	struct sitting *sitting;
	int count; /* of the plots that have been begun */
	struct plot plots[HOMELAND_HEXES];
	hex_id posts[UNIT_TYPES]; /* NO_HEX where none was named */
};

static const char *spell_arrange(const struct voice *v, const struct move *m)
{
	const struct homeland *h = &m->own.armed.homeland;
	struct homeland plain_one = homeland_plain(m->seat);
	GString *text = g_string_new(NULL);

	for (int hex = 0; hex < MAP_HEXES; hex++) {
		for (const struct plot *p = h->plots; p < h->plots + HOMELAND_HEXES; p++) {
			if (p->hex == hex)
				g_string_append_printf(text, "%s%s %s %d", text->len ? ", " : "",
				                       hex_label(hex).text,
				                       v->rules->kinds[p->terrain], p->number);
		}
	}
	for (int type = 0; type < UNIT_TYPES; type++) {
		if (h->posts[type] != plain_one.posts[type])
			g_string_append_printf(text, ", %s %s", unit_type_names[type],
			                       hex_label(h->posts[type]).text);
	}
	return keep(v, g_string_free(text, FALSE));
}

static void tell_how(struct sitting *s, struct post *post)
{
	const struct voice *v = &s->voice;
	struct move example = move_of(&move_arrange, s->seat);
	hex_set twice = hex_bit(homeland_hex(s->seat, 1)) | hex_bit(homeland_hex(s->seat, 3)) |
	                hex_bit(homeland_hex(s->seat, 4));

	example.own.armed.homeland = homeland_plain(s->seat);
	say_line(v, post, "arrange.how",
	         PHRASE("hexes", list_and(hex_list(v, homeland_hexes(s->seat)))),
	         PHRASE("twice", list_and(hex_list(v, twice))),
	         TEXT("example", spell_arrange(v, &example)),
	         TEXT("hex", hex_letters(v, homeland_hex(s->seat, 1))));
	suggest(s, post, noun(v, "button", "arrange_auto"), NULL, "arrange auto");
}

static bool refuse_reading(struct sitting *s)
{
	refuse(s, "arrange.unread");
	tell_how(s, s->refusal);
	return false;
}

/* A plot goes on until something is said of it for the second time. */
static bool add_to_plots(struct draft *d, struct plot said)
{
	const struct plot *last = d->count > 0 ? &d->plots[d->count - 1] : NULL;

	if (!last || (said.hex != NO_HEX && last->hex != NO_HEX) ||
	    (said.terrain != NO_KIND && last->terrain != NO_KIND) ||
	    (said.number && last->number)) {
		if (d->count == HOMELAND_HEXES)
			return false;
		d->plots[d->count++] = said;
		return true;
	}
	struct plot *plot = &d->plots[d->count - 1];

	if (said.hex != NO_HEX)
		plot->hex = said.hex;
	else if (said.terrain != NO_KIND)
		plot->terrain = said.terrain;
	else
		plot->number = said.number;
	return true;
}

static bool read_plot_word(struct draft *d, struct token t)
{
	const struct voice *v = &d->sitting->voice;
	struct plot said = { hex_with_label(t.text), NO_KIND };
	unsigned kinds = match_names(v, t.text, v->rules->kinds, v->rules->kind_count);

	if (has_hex(homeland_hexes(d->sitting->seat), said.hex))
		return add_to_plots(d, said);
	if (word_among(t.text, voice_find(v, "words.around_units")))
		return true;
	if (t.type == TOKEN_NUMBER && t.number > 0 && t.number <= UINT8_MAX)
		said.number = t.number;
	else if (said.hex == NO_HEX && __builtin_popcount(kinds) == 1)
		said.terrain = g_bit_nth_lsf(kinds, -1);
	else
		return false;
	return add_to_plots(d, said);
}

static bool read_draft(struct draft *d, const char *text)
{
	const struct voice *v = &d->sitting->voice;
	struct mention mention;

	while (!text_is_blank(text)) {
		if (!skip_mention(v, &text, &mention)) {
			if (!read_plot_word(d, token_next_solid(&text)))
				return false;
			continue;
		}
		skip_words(&text, voice_find(v, "words.before_post"));
		d->posts[mention.type] = hex_with_label(token_next_solid(&text).text);
		if (d->posts[mention.type] == NO_HEX)
			return false;
	}
	return true;
}

/* Plots without a letter take the hexes that are left, in reading order. */
static void fill_in(const struct draft *d, struct homeland *h)
{
	hex_set left = homeland_hexes(d->sitting->seat);

	for (int i = 0; i < d->count; i++)
		left &= ~hex_bit(d->plots[i].hex);
	for (int i = 0; i < d->count; i++) {
		h->plots[i] = d->plots[i];
		if (h->plots[i].hex == NO_HEX)
			h->plots[i].hex = take_hex(&left);
	}
	for (int type = 0; type < UNIT_TYPES; type++) {
		if (d->posts[type] != NO_HEX)
			h->posts[type] = d->posts[type];
	}
}

static const struct homeland *own_plan(struct sitting *s)
{
	const struct homeland *plan =
		&voice_of(s, s->seat)->view->known.own.armed.sides[s->seat].plan;

	return plan->plots[0].hex == NO_HEX ? NULL : plan;
}

/* Never through secret_letter(), which is the channel's where hands are open. */
static struct post *private_post(struct sitting *s)
{
	return user_letter(s, s->line->user, sender_name(s))->post;
}

static void tell_plan(struct sitting *s)
{
	if (own_plan(s))
		say_line(&s->voice, private_post(s), "arrange.yours",
		         PHRASE("homeland", homeland_phrase(&s->voice, own_plan(s))));
}

static bool run_arrange(struct sitting *s, const char *args)
{
	struct quick_chance whim = dealer_whim(&s->table->dealer, s->table->lines);
	struct draft d = { s, .posts = { NO_HEX, NO_HEX, NO_HEX, NO_HEX } };
	struct move m = move_of(&move_arrange, s->seat);

	if (known_game(s)->turn_number > 0)
		return refuse(s, "refusal.revealed");
	if (text_is_blank(args)) {
		tell_plan(s);
		tell_how(s, private_post(s));
		return true;
	}
	bool automatic = skip_phrase(&args, "auto"), gives_away = !text_is_blank(args);

	if (!read_draft(&d, args) || d.count % HOMELAND_HEXES != 0 ||
	    (d.count == 0 && !automatic && !own_plan(s)))
		return refuse_reading(s);
	m.own.armed.homeland =
		own_plan(s) && !automatic ? *own_plan(s) : homeland_sensible(s->seat, &whim.chance);
	fill_in(&d, &m.own.armed.homeland);
	if (!play(s, m))
		return false;
	tell_plan(s);
	if (own_plan(s) && gives_away && s->line->channel && !s->line->discreet)
		announce(s, "arrange.exposed", SENDER(s, "player"));
	return true;
}

const struct command command_arrange = {
	.name = "arrange",
	.aliases = "homeland, setup",
	.usage = "[auto|HEX KIND NUMBER…] [TYPE HEX…]",
	.example = "auto",
	.fillers = "my homeland",
	.group = GROUP_MOVES,
	.needs = NEEDS_PLAY,
	.run = run_arrange,
	.move = &move_arrange,
	.spell = spell_arrange,
};
