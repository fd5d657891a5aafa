#include "daemon/parse/players.h"

#include <string.h>

#include "daemon/parse/cards.h"
#include "daemon/parse/tokens.h"

enum { FITS_NOT, FITS_LATER_WORD, FITS_BEGINNING, FITS_WHOLE, FITS_COLOUR, FITS_MENTION };

static char *without_accents(const char *text)
{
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
		return FITS_MENTION;
	if (g_str_equal(typed, shown) || g_str_equal(typed, account + strspn(account, "@")))
		return FITS_WHOLE;
	g_autofree char *bare_typed = without_accents(typed);
	g_autofree char *bare_shown = without_accents(shown);

	return *bare_typed ? beginning_fit(bare_typed, bare_shown) : FITS_NOT;
}

/* A colour beats a name, so that there is always a word that means one seat and no other. */
static int seat_fit(const struct seat *seat, const char *text)
{
	g_autofree char *typed = trimmed(text);
	g_autofree char *folded = text_fold(seat->name);
	g_autofree char *in_full = g_strdup_printf("%s (%s)", folded, colour_names[seat->colour]);

	if (g_str_equal(typed, colour_names[seat->colour]) || g_str_equal(typed, in_full))
		return FITS_COLOUR;
	return name_fit(text, seat->user, seat->name);
}

unsigned match_player(const struct roster *roster, const char *text)
{
	unsigned matches = 0;
	int best = FITS_LATER_WORD;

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

const char *player_word(const struct narrator *n, int seat)
{
	const struct seat *named = &n->roster->seats[seat];
	const char *folded = arena_own(n, text_fold(named->name));
	bool easy = g_regex_match_simple("^[A-Za-z][A-Za-z0-9]{1,11}$", named->name, 0, 0);

	if (easy && !word_among(folded, narrator_find(n, "words.not_names")) &&
	    match_player(n->roster, folded) == seat_bit(seat))
		return named->name;
	return colour_names[named->colour];
}

bool read_player(struct context *ctx, const char *text, int *seat)
{
	const struct narrator *n = &ctx->narrator;
	unsigned matches = match_player(n->roster, text);
	struct list *colours = list_new(n);

	*seat = g_bit_nth_lsf(matches, -1);
	if (__builtin_popcount(matches) == 1)
		return true;
	if (!matches)
		return refuse(ctx, "read.player_unknown",
		              PHRASE("players", list_and(seat_list(n, ~0U))));
	for (int each = 0; each < n->roster->count; each++) {
		if (matches & seat_bit(each))
			list_add(colours, "read.player_by_colour",
			         QUOTED("player", stranger_name(n, n->roster->seats[each].name)),
			         TEXT("colour", colour_names[n->roster->seats[each].colour]));
	}
	return refuse(ctx, "read.player_unclear", PHRASE("players", list_or(colours)));
}

bool read_colour(struct context *ctx, const char *text, enum colour *colour)
{
	unsigned matches =
		match_names(&ctx->narrator, token_next_solid(&text).text, colour_names, COLOURS);
	struct list *colours = list_new(&ctx->narrator);

	*colour = MAX(g_bit_nth_lsf(matches, -1), 0);
	if (__builtin_popcount(matches) == 1 && text_is_blank(text))
		return true;
	for (int each = 0; each < COLOURS; each++)
		list_add(colours, "as_is", TEXT("it", colour_names[each]));
	return refuse(ctx, "read.colour_unknown", PHRASE("colours", list_and(colours)));
}
