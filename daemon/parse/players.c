#include "daemon/parse/players.h"

#include <glib.h>
#include <string.h>

#include "daemon/text/catalogue.h"
#include "daemon/text/word_lists.h"

enum { FITS_NOT, FITS_LATER_WORD, FITS_BEGINNING, FITS_WHOLE, FITS_SURELY };

static char *without_accents(const char *text)
{
	if (g_str_is_ascii(text))
		return g_strdup(text);
	g_autofree char *parts = g_utf8_normalize(text, -1, G_NORMALIZE_NFD);
	GString *bare = g_string_new(NULL);

	for (const char *at = parts; at && *at; at = g_utf8_next_char(at)) {
		if (g_unichar_type(g_utf8_get_char(at)) != G_UNICODE_NON_SPACING_MARK)
			g_string_append_unichar(bare, g_utf8_get_char(at));
	}
	return g_string_free(bare, FALSE);
}

/* Takes off the space, the @ and the punctuation that people put around a name. */
static char *trimmed(const char *text)
{
	char *name = g_strdup(text + strspn(text, " ,:@"));

	for (size_t length = strlen(name); length > 1 && strchr(" ,.!?:", name[length - 1]);)
		name[--length] = '\0';
	return name;
}

/* "smith" begins a word of "jo smith", and "bo" one of "🔥bo". */
static int beginning_fit(const char *typed, const char *name)
{
	const char *rest = name;

	if (g_str_has_prefix(name, typed))
		return FITS_BEGINNING;
	for (struct token t = token_next(&rest); t.type != TOKEN_END; t = token_next(&rest)) {
		if (t.type == TOKEN_WORD && g_str_has_prefix(t.start, typed))
			return FITS_LATER_WORD;
	}
	return FITS_NOT;
}

int name_fit(const char *text, const char *user, const char *name)
{
	g_autofree char *typed = trimmed(text);
	g_autofree char *account = text_fold(user);
	g_autofree char *mention = g_strconcat("<@", account, ">", NULL);
	g_autofree char *folded = text_fold(name);
	g_autofree char *shown = trimmed(folded);

	if (!*typed)
		return FITS_NOT;
	if (*user && g_str_equal(typed, mention))
		return FITS_SURELY;
	if (g_str_equal(typed, shown) || g_str_equal(typed, account + strspn(account, "@")))
		return FITS_WHOLE;
	g_autofree char *bare_typed = without_accents(typed);
	g_autofree char *bare_shown = without_accents(shown);

	return *bare_typed ? beginning_fit(bare_typed, bare_shown) : FITS_NOT;
}

static char *colour_in_full(const struct seat *seat)
{
	return words("name.by_colour", TEXT("colour", colour_word(seat->colour)));
}

/* A colour ties with a whole name, so "white player" is there to mean one seat and no other. */
static int seat_fit(const struct seat *seat, const char *text)
{
	const char *colour = colour_word(seat->colour);
	int fit = name_fit(text, seat->user, seat->name);

	if (!strstr(text, colour))
		return fit;
	g_autofree char *typed = trimmed(text);
	g_autofree char *folded = text_fold(seat->name);
	g_autofree char *as_shown = g_strconcat(folded, " (", colour, ")", NULL);
	g_autofree char *in_full = colour_in_full(seat);

	if (g_str_equal(typed, in_full) || g_str_equal(typed, as_shown))
		return FITS_SURELY;
	return g_str_equal(typed, colour) ? MAX(fit, FITS_WHOLE) : fit;
}

static unsigned best_fitting(const struct roster *roster, const char *text, int least)
{
	unsigned matches = 0;
	int best = least;

	for (int seat = 0; seat < roster->count; seat++) {
		int fit = seat_fit(&roster->seats[seat], text);

		if (fit > best)
			matches = 0;
		if (fit >= best)
			matches |= seat_bit(seat);
		best = MAX(best, fit);
	}
	return matches;
}

unsigned match_player(const struct roster *roster, const char *text)
{
	return best_fitting(roster, text, FITS_LATER_WORD);
}

unsigned match_whole_name(const struct roster *roster, const char *text)
{
	return best_fitting(roster, text, FITS_WHOLE);
}

char *player_by_colour(const struct roster *roster, int seat)
{
	const char *colour = colour_word(roster->seats[seat].colour);

	return match_player(roster, colour) == seat_bit(seat)
	               ? g_strdup(colour)
	               : colour_in_full(&roster->seats[seat]);
}

bool parse_player(const struct roster *roster, const char *text, int *seat, struct parse_error *err)
{
	unsigned matches = match_player(roster, text);

	*seat = g_bit_nth_lsf(matches, -1);
	if (__builtin_popcount(matches) == 1)
		return true;
	parse_fail(err, matches ? PARSE_PLAYER_UNCLEAR : PARSE_PLAYER_UNKNOWN);
	err->candidates = matches;
	return false;
}

bool parse_colour(const struct ruleset *rules, const char *text, enum colour *colour,
                  struct parse_error *err)
{
	unsigned matches = match_names(rules, token_next_solid(&text).text, colour_names, COLOURS);

	*colour = MAX(g_bit_nth_lsf(matches, -1), 0);
	return (__builtin_popcount(matches) == 1 && text_is_blank(text)) ||
	       parse_fail(err, PARSE_COLOUR_UNKNOWN);
}
