/* `!tournament standings`: the ranking in words and as a picture. */
#include "daemon/picture/standings.h"

#include "base/log.h"
#include "daemon/commands/tournament.h"
#include "daemon/text/tokens.h"

enum { ROWS_AT_ONCE = 16, NAMES_AT_ONCE = 64 };

static const char *share_text(const struct narrator *n, const struct standing *standing)
{
	return arena_own(
		n, g_strdup_printf("%d.%02d%%", standing->share / 100, standing->share % 100));
}

static void tell_row(struct context *ctx, const struct tournament *t,
                     const struct standing *standing, int place)
{
	const struct narrator *n = &ctx->narrator;
	const struct entrant *entrant = entrant_at(t, standing->player);

	reply(ctx, entrant->dropped ? "standings.row.out" : "standings.row", NUMBER("place", place),
	      ENTRANT("player", entrant), NUMBER("wins", standing->wins),
	      TEXT("points", points_text(n, standing->half_points)),
	      TEXT("share", share_text(n, standing)));
}

static struct standings_row row_of(const struct narrator *n, const struct tournament *t,
                                   const struct standing *standing, int place)
{
	const struct entrant *entrant = entrant_at(t, standing->player);

	return (struct standings_row){
		{ plain(n, "as_is", NUMBER("it", place)), entrant->name,
		  plain(n, "as_is", NUMBER("it", standing->wins)),
		  points_figure(n, standing->half_points), share_text(n, standing) },
		.leads = !entrant->dropped && place <= (tournament_is_over(t) ? 1 : USUAL_TABLE),
		.is_out = entrant->dropped,
	};
}

/* Its description has all the names, which is how `settlerd erase` finds it while it waits. */
static void attach_picture(struct context *ctx, const char *title,
                           const struct standings_row rows[], int count)
{
	struct list *names = list_new(&ctx->narrator);
	struct picture picture;
	struct error err;

	if (!standings_draw(title, rows, count, &picture, &err)) {
		log_warning("the standings go without their picture: %s", err.text);
		return;
	}
	for (int i = 1; i < count; i++)
		list_add(names, "as_is", QUOTED("it", rows[i].cells[STANDING_NAME]));
	const char *alt =
		plain(&ctx->narrator, "standings.alt", PHRASE("players", list_commas(names)));

	post_attach(reply_item(ctx)->post,
	            &(struct attachment){ (char *)"standings.png", (char *)"image/png", (char *)alt,
	                                  picture.width, picture.height, picture.png });
	g_bytes_unref(picture.png);
}

static const char *title_of(const struct narrator *n, const struct tournament *t)
{
	const char *key =
		list_length(unscored_tables(n, t)) > 0 ? "standings.during" : "standings.after";

	if (is_in_final(t))
		key = list_length(unscored_tables(n, t)) > 0 ? "standings.before_final"
		                                             : "standings.final";
	return plain(n, key, NUMBER("round", t->round), NUMBER("rounds", t->rounds));
}

static void tell_stage(struct context *ctx, const struct tournament *t,
                       const struct standing *ranking)
{
	struct list *unscored = unscored_tables(&ctx->narrator, t);

	if (t->cancelled)
		reply(ctx, "standings.cancelled");
	else if (tournament_is_over(t))
		reply(ctx, "standings.won", ENTRANT("player", entrant_at(t, ranking->player)));
	else if (list_length(unscored) > 0)
		reply(ctx, "standings.playing", NUMBER("count", list_length(unscored)),
		      PHRASE("tables", list_and(unscored)));
}

static void tell_entrants(struct context *ctx, const struct tournament *t)
{
	struct list *names = list_new(&ctx->narrator);
	guint first = t->entrants->len - MIN(t->entrants->len, NAMES_AT_ONCE);

	for (guint player = first; player < t->entrants->len; player++)
		list_add(names, "as_is", ENTRANT("it", entrant_at(t, player)));
	if (t->entrants->len > 0)
		reply(ctx, first > 0 ? "standings.entrants.latest" : "standings.entrants",
		      NUMBER("count", t->entrants->len), PHRASE("players", list_commas(names)));
	reply(ctx, t->cancelled ? "standings.cancelled" : "tournament.how_to_join");
}

static void tell_places(struct context *ctx, const struct tournament *t, int first)
{
	const struct narrator *n = &ctx->narrator;
	const struct standing *ranking = tournament_ranking(n, t);
	int players = t->entrants->len, last = MIN(first + ROWS_AT_ONCE - 1, players), count = 1;
	struct standings_row rows[1 + ROWS_AT_ONCE] = {
		{ { "", plain(n, "standings.name"), plain(n, "standings.wins"),
		    plain(n, "standings.points"), plain(n, "standings.share") } },
	};

	reply(ctx, "standings.title", TEXT("title", title_of(n, t)));
	for (int place = 1; place <= players; place++) {
		const struct standing *standing = &ranking[place - 1];
		bool is_shown = place >= first && place <= last;

		if (is_shown || g_str_equal(entrant_at(t, standing->player)->user, ctx->line->user))
			tell_row(ctx, t, standing, place);
		if (is_shown)
			rows[count++] = row_of(n, t, standing, place);
	}
	if (last < players)
		reply(ctx, "standings.more", NUMBER("place", last + 1));
	tell_stage(ctx, t, ranking);
	attach_picture(ctx, title_of(n, t), rows, count);
}

bool show_standings(struct context *ctx, struct tournament *t, const char *args)
{
	struct token place = token_next_solid(&args);
	int first = place.type == TOKEN_END ? 1 : place.number;

	if (t->round == 0 || t->entrants->len == 0)
		tell_entrants(ctx, t);
	else if (first < 1 || first > (int)t->entrants->len || !text_is_blank(args))
		return refuse(ctx, "standings.no_such_place", NUMBER("most", t->entrants->len));
	else
		tell_places(ctx, t, first);
	return true;
}
