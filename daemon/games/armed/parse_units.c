#include "daemon/games/armed/parse_units.h"

#include "daemon/games/armed/unit_text.h"
#include "daemon/play/arguments.h"
#include "daemon/text/word_lists.h"
#include "engine/games/armed/movement.h"

/* A word that is a hex's label means a type only as the letter of a unit's name. */
static int type_named(const struct narrator *n, const char *word, bool numbered)
{
	for (int type = 0; type < UNIT_TYPES && numbered; type++) {
		if (!word[1] && g_ascii_toupper(*word) == *unit_names[first_unit_of(type)])
			return type;
	}
	unsigned types = match_names(n->rules, word, unit_type_names, UNIT_TYPES);

	if (hex_with_label(word) != NO_HEX || __builtin_popcount(types) != 1)
		return NO_TYPE;
	return g_bit_nth_lsf(types, -1);
}

bool skip_named_unit(const struct narrator *n, const char **text, struct named_unit *out)
{
	const char *after_word = *text;
	struct token word = token_next_solid(&after_word);
	const char *after_number = after_word;
	struct token number = token_next(&after_number);
	bool numbered = number.type == TOKEN_NUMBER;

	*out = (struct named_unit){ .unit = NO_UNIT, .type = NO_TYPE };
	if (word.type == TOKEN_WORD)
		out->type = type_named(n, word.text, numbered);
	if (out->type == NO_TYPE)
		return false;
	*text = numbered ? after_number : after_word;
	if (numbered) {
		int unit = first_unit_of(out->type) + number.number - 1;
		bool exists = number.number > 0 && unit < UNITS && (int)type_of(unit) == out->type;

		out->unit = exists ? unit : UNITS; /* for the caller to refuse */
	}
	return true;
}

static bool add_named_unit(struct context *ctx, struct named_units *said,
                           struct named_unit named_unit)
{
	if (named_unit.unit == UNITS)
		return refuse(ctx, "refusal.no_such_unit");
	if (said->count == UNITS)
		return refuse_usage(ctx);
	said->items[said->count++] = named_unit;
	return true;
}

static bool is_filler(const struct context *ctx, const char *word)
{
	return word_among(word, narrator_find(&ctx->narrator, "words.around_units"));
}

/* "at" and "a" are hexes too, and are read as such where nothing else names one. */
bool read_named_units(struct context *ctx, const char *text, struct named_units *out)
{
	g_autoptr(GString) place = g_string_new(NULL);
	struct token doubtful = { 0 };
	struct named_unit named_unit;

	*out = (struct named_units){ 0 };
	while (!text_is_blank(text)) {
		if (skip_named_unit(&ctx->narrator, &text, &named_unit)) {
			if (!add_named_unit(ctx, out, named_unit))
				return false;
			continue;
		}
		struct token t = token_next_solid(&text);
		const char *ahead = text;
		bool is_article =
			word_among(t.text, narrator_find(&ctx->narrator, "words.articles")) &&
			skip_named_unit(&ctx->narrator, &ahead, &named_unit) &&
			named_unit.unit == NO_UNIT;

		if (!is_filler(ctx, t.text))
			g_string_append_printf(place, "%s ", t.text);
		else if (hex_with_label(t.text) != NO_HEX && !is_article)
			doubtful = t;
	}
	out->place =
		arena_own(&ctx->narrator, g_strdup(place->len > 0 ? place->str : doubtful.text));
	return true;
}

/* Where `text` begins with a type's word and a lone number, it moves past the word only. */
static bool skip_type_before_amount(const struct narrator *n, const char **text,
                                    struct named_unit *out)
{
	const char *after_word = *text, *rest = *text;
	bool is_letter = strlen(token_next_solid(&after_word).text) == 1;

	if (is_letter || !skip_named_unit(n, &rest, out) || out->unit == NO_UNIT)
		return false;
	skip_words(&rest, narrator_find(n, "words.around_amounts"));
	if (token_next_solid(&rest).type == TOKEN_NUMBER)
		return false;
	out->unit = NO_UNIT;
	*text = after_word;
	return true;
}

bool read_amounts(struct context *ctx, const char *text, enum number_after_type number,
                  struct named_units *out)
{
	struct named_unit named_unit;
	int waiting = 0; /* an amount that stands before its unit */
	bool amounts_lead = false;

	*out = (struct named_units){ .place = "" };
	while (!text_is_blank(text)) {
		if ((number == NUMBER_IS_AMOUNT && !amounts_lead &&
		     skip_type_before_amount(&ctx->narrator, &text, &named_unit)) ||
		    skip_named_unit(&ctx->narrator, &text, &named_unit)) {
			named_unit.amount = waiting;
			waiting = 0;
			if (!add_named_unit(ctx, out, named_unit))
				return false;
			continue;
		}
		struct token t = token_next_solid(&text);

		if (word_among(t.text, narrator_find(&ctx->narrator, "words.around_amounts")))
			continue;
		amounts_lead |= out->count == 0;
		int *amount = amounts_lead ? &waiting : &out->items[out->count - 1].amount;

		if (t.type != TOKEN_NUMBER || t.number == 0 || *amount > 0)
			return refuse_usage(ctx);
		*amount = t.number;
	}
	return waiting == 0 || refuse_usage(ctx);
}

bool read_named_hex(struct context *ctx, const struct named_units *said, struct move *m)
{
	const char *text = said->place;

	m->hex = NO_HEX;
	if (text_is_blank(text))
		return true;
	return read_hex(ctx, &text, m) &&
	       ((m->hex != NO_HEX && text_is_blank(text)) || refuse_usage(ctx));
}

bool resolve_named_unit(struct context *ctx, int seat, unsigned suitable,
                        struct named_unit *named_unit)
{
	struct list *names = list_new(&ctx->narrator);
	unsigned present = 0;

	if (named_unit->unit != NO_UNIT)
		return true;
	for (int unit = 0; unit < UNITS; unit++) {
		if ((int)type_of(unit) == named_unit->type &&
		    unit_of(known_game(ctx), seat, unit)->hex != NO_HEX)
			present |= 1U << unit;
	}
	if (!present)
		return refuse(ctx, "read.no_such_type",
		              UNIT_TYPE(&ctx->narrator, "type", named_unit->type));

	/* Where none would do, any one lets the rules say why. */
	unsigned meant = present & suitable ? present & suitable : present & -present;

	named_unit->unit = g_bit_nth_lsf(meant, -1);
	for (int unit = 0; unit < UNITS; unit++) {
		if (meant & 1U << unit)
			list_add_post(names, unit_and_hex(&ctx->narrator, seat, unit));
	}
	return list_length(names) == 1 ||
	       refuse(ctx, "read.unit_unclear", PHRASE("units", list_or(names)));
}

unsigned units_reaching(const struct game *g, int seat, hex_id hex)
{
	unsigned units = 0;

	for (int unit = 0; unit < UNITS; unit++)
		units |= (unsigned)has_hex(unit_reach(g, seat, unit), hex) << unit;
	return units;
}

unsigned units_standing_at(const struct game *g, int seat, hex_id hex)
{
	unsigned units = 0;

	for (int unit = 0; unit < UNITS; unit++)
		units |= (unsigned)(hex != NO_HEX && unit_of(g, seat, unit)->hex == hex) << unit;
	return units;
}
