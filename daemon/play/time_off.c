#include "daemon/play/time_off.h"

#include <string.h>

#include "daemon/play/preferences.h"
#include "daemon/text/word_lists.h"

enum { DAY_MINUTES = 24 * 60, LONGEST_QUIET_MINUTES = 12 * 60 };

/* Minutes since midnight. */
struct hours {
	int from, to;
};

static int minutes_from(int from, int to)
{
	return (to - from + DAY_MINUTES) % DAY_MINUTES;
}

/* Reads "22", "22:30" or "10 pm". Returns -1 for anything else. */
static int parse_time_of_day(const struct ruleset *rules, const char **text)
{
	struct token hour = token_next_solid(text), minute = { TOKEN_NUMBER };

	if (**text == ':' || **text == '.')
		minute = token_next(text);
	bool is_am = skip_listed(rules, text, "words.am"),
	     is_pm = skip_listed(rules, text, "words.pm");

	if (hour.type != TOKEN_NUMBER || minute.type != TOKEN_NUMBER || minute.number > 59 ||
	    hour.number > (is_am || is_pm ? 12 : 24))
		return -1;
	return (hour.number % (is_am || is_pm ? 12 : 24) + 12 * is_pm) * 60 + minute.number;
}

static bool parse_hours(const struct ruleset *rules, const char *text, struct hours *out)
{
	skip_listed(rules, &text, "words.around_hours");
	out->from = parse_time_of_day(rules, &text);
	skip_listed(rules, &text, "words.around_hours");
	out->to = parse_time_of_day(rules, &text);
	return out->from >= 0 && out->to >= 0 && out->from != out->to && text_is_blank(text);
}

const char *read_quiet_hours(struct context *ctx, const char *text)
{
	struct hours hours;

	if (!parse_hours(ctx->narrator.rules, text, &hours) ||
	    minutes_from(hours.from, hours.to) > LONGEST_QUIET_MINUTES) {
		refuse(ctx, "me.quiet.bad", NUMBER("most", LONGEST_QUIET_MINUTES / 60));
		return NULL;
	}
	return arena_own(&ctx->narrator,
	                 g_strdup_printf("%02d:%02d-%02d:%02d", hours.from / 60, hours.from % 60,
	                                 hours.to / 60, hours.to % 60));
}

/* An away time is written as a timer is, and has the same bounds. */
const char *read_away_time(struct context *ctx, const char *text)
{
	struct options trial = ctx->settings.options;
	struct error err;

	skip_listed(ctx->narrator.rules, &text, "words.for");
	if (!option_set(&trial, option_find(&trial, "timer"), text + strspn(text, " "), &err)) {
		refuse(ctx, "me.away.bad");
		return NULL;
	}
	return arena_own(&ctx->narrator, g_strdup_printf("%" G_GINT64_FORMAT,
	                                                 ctx->now + trial.timer * INT64_C(1000)));
}

const char *show_away_time(const struct context *ctx, const char *stored)
{
	int64_t left_ms = g_ascii_strtoll(stored, NULL, 10) - ctx->now;

	return left_ms > 0 ? duration_text(&ctx->narrator, MIN(left_ms / 1000, G_MAXINT)) : NULL;
}

static bool is_time_zone(const char *name)
{
	g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(name);

	return zone != NULL;
}

/* "america/new york" becomes "America/New_York". */
static char *capitalised(const char *region, const char *name)
{
	char *zone = g_strdelimit(g_strconcat(region, name, NULL), " ", '_');

	for (char *at = zone; *at; at++) {
		if (at == zone || strchr("/_-", at[-1]))
			*at = g_ascii_toupper(*at);
	}
	return zone;
}

/* GLib would also take a path or a POSIX rule, in which "UTC+2" lies to the west. */
static const char *find_time_zone(struct context *ctx, const char *text)
{
	static const char *const regions[] = { "",        "Europe/",    "America/", "Asia/",
		                               "Africa/", "Australia/", "Pacific/", "Atlantic/" };
	const struct narrator *n = &ctx->narrator;
	g_auto(GStrv) offset = g_regex_split_simple(
		"^(?:utc|gmt)? ?([-+])(0?[0-9]|1[0-4])(:[0-5][0-9])?$", text, 0, 0);

	if (g_strv_length(offset) > 1)
		return arena_own(n, g_strdup_printf("%s%s%s%s", offset[1], offset[2][1] ? "" : "0",
		                                    offset[2], *offset[3] ? offset[3] : ":00"));
	if (!g_regex_match_simple("^[a-z]+([/_ -][a-z]+)*$", text, 0, 0))
		return NULL;
	for (size_t i = 0; i < G_N_ELEMENTS(regions); i++) {
		const char *name = arena_own(n, capitalised(regions[i], text));

		if (is_time_zone(name))
			return name;
	}
	const char *typed = strcasestr(ctx->line->text, text); /* as in "America/Port_of_Spain" */
	const char *exact = arena_own(n, g_strndup(typed ? typed : text, strlen(text)));

	return is_time_zone(exact) ? exact : NULL;
}

const char *read_time_zone(struct context *ctx, const char *text)
{
	const char *zone = find_time_zone(ctx, text);

	if (!zone)
		refuse(ctx, "me.timezone.bad");
	return zone;
}

/* `at` itself, unless it lies within the user's quiet hours. */
static int64_t after_quiet_hours(const struct context *ctx, const char *user, int64_t at)
{
	struct hours hours;

	if (!parse_hours(ctx->narrator.rules, preference_of(ctx, user, "quiet"), &hours))
		return at;
	g_autoptr(GTimeZone) zone =
		g_time_zone_new_identifier(preference_of(ctx, user, "timezone"));
	g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(at / 1000);
	g_autoptr(GDateTime) local =
		zone ? g_date_time_to_timezone(utc, zone) : g_date_time_ref(utc);
	int minute = g_date_time_get_hour(local) * 60 + g_date_time_get_minute(local);

	if (minutes_from(hours.from, minute) >= minutes_from(hours.from, hours.to))
		return at;
	return at - at % 60000 + minutes_from(minute, hours.to) * INT64_C(60000);
}

int64_t time_off_ends(const struct context *ctx, const char *user)
{
	int64_t back = g_ascii_strtoll(preference_of(ctx, user, "away"), NULL, 10);
	int64_t end = after_quiet_hours(ctx, user, MAX(back, ctx->now));

	return end > ctx->now ? end : 0;
}
