#include "daemon/picture/recap.h"

#include "daemon/picture/charts.h"
#include "daemon/picture/names.h"
#include "daemon/text/catalogue.h"

enum { HEADING_HEIGHT = 64, COLUMN_HEADS_HEIGHT = 62, ROW_HEIGHT = 44, NAME_WIDTH = 154 };

static const struct {
	const char *heading;
	int width;
} columns[] = {
	{ "recap.column.produced", 114 },  { "recap.column.blocked", 98 },
	{ "recap.column.stole", 66 },      { "recap.column.robbed", 90 },
	{ "recap.column.discarded", 116 }, { "recap.column.traded", 84 },
	{ "recap.column.luck", 60 },
};

enum { COLUMNS = COUNT_OF(columns), LUCK_COLUMN = COLUMNS - 1 };

static int heading_height(const struct scene *scene)
{
	return HEADING_HEIGHT;
}

static void paint_heading(cairo_t *cr, const struct scene *scene)
{
	int winner = scene->view.known.winner;
	g_autofree char *name = shown_name(scene, MAX(winner, 0));
	g_autofree char *text = words(winner == NO_SEAT ? "recap.title" : "recap.title.won",
	                              TEXT("player", name), NUMBER("turn", scene->recap.turns));

	cairo_rectangle(cr, 0, 0, PICTURE_WIDTH, HEADING_HEIGHT);
	cairo_clip_preserve(cr);
	fill(cr, ROW_ON_TURN);
	letter(cr, (struct point){ PICTURE_WIDTH / 2.0, HEADING_HEIGHT / 2.0 }, text,
	       (struct lettering){ 34, WHITE, PICTURE_WIDTH - 2 * CHART_MARGIN, .shorten = true });
}

static struct point column_point(int column, double y)
{
	struct point at = { NAME_WIDTH + columns[column].width / 2.0, y };

	for (int i = 0; i < column; i++)
		at.x += columns[i].width;
	return at;
}

static void paint_row(cairo_t *cr, const struct scene *scene, int seat)
{
	const struct card_flow *flow = &scene->recap.tally.cards[seat];
	const int figures[COLUMNS] = { flow->produced,     flow->blocked,   flow->stole,
		                       flow->robbed,       flow->discarded, flow->traded,
		                       cards_of_luck(flow) };
	double y = COLUMN_HEADS_HEIGHT + (seat + 0.5) * ROW_HEIGHT;

	slab(cr, PICTURE_WIDTH / 2.0, y, PICTURE_WIDTH - CHART_MARGIN, ROW_HEIGHT - 4, 10);
	fill(cr, seat == scene->view.known.winner ? ROW_ON_TURN : ROW);
	paint_seat_key(cr, scene, seat, (struct point){ 2 * CHART_MARGIN, y }, NAME_WIDTH - 30);
	for (int i = 0; i < COLUMNS; i++) {
		g_autofree char *text = i == LUCK_COLUMN ? signed_words(figures[i])
		                                         : g_strdup_printf("%d", figures[i]);

		letter(cr, column_point(i, y), text,
		       (struct lettering){ LARGE_LETTERS, i == LUCK_COLUMN ? HIGHLIGHT : WHITE,
		                           columns[i].width });
	}
}

static int cards_height(const struct scene *scene)
{
	return COLUMN_HEADS_HEIGHT + (scene->view.known.player_count + 1) * ROW_HEIGHT;
}

static void paint_cards(cairo_t *cr, const struct scene *scene)
{
	g_autofree char *title = words("recap.title.cards"), *note = words("recap.note.luck");
	double y = COLUMN_HEADS_HEIGHT - 18;

	letter(cr, (struct point){ CHART_MARGIN, y }, title,
	       (struct lettering){ LARGE_LETTERS, WHITE, NAME_WIDTH - CHART_MARGIN,
	                           .from_left = true });
	for (int i = 0; i < COLUMNS; i++) {
		g_autofree char *heading = words(columns[i].heading);

		letter(cr, column_point(i, y), heading,
		       (struct lettering){ SMALL_LETTERS, FAINT, columns[i].width - 8 });
	}
	for (int seat = 0; seat < scene->view.known.player_count; seat++)
		paint_row(cr, scene, seat);
	letter(cr, (struct point){ CHART_MARGIN, cards_height(scene) - ROW_HEIGHT / 2.0 - 2 }, note,
	       (struct lettering){ SMALL_LETTERS, FAINT, PICTURE_WIDTH - 2 * CHART_MARGIN,
	                           .from_left = true });
}

/* From the top down. */
static const struct part {
	int (*height)(const struct scene *);
	void (*paint)(cairo_t *, const struct scene *);
} parts[] = {
	{ heading_height, paint_heading },
	{ points_chart_height, paint_points_chart },
	{ chances_chart_height, paint_chances_chart },
	{ dice_chart_height, paint_dice_chart },
	{ cards_height, paint_cards },
};

bool recap_draw(const struct scene *scene, struct picture *out, struct error *err)
{
	struct image image = { PICTURE_WIDTH };

	if (!picture_check_fonts(err))
		return false;
	for (int i = 0; i < COUNT_OF(parts); i++)
		image.height += parts[i].height(scene);
	image.pixels = g_new0(uint32_t, image.width * image.height);
	cairo_t *cr = paint_on(&image);

	use_colour(cr, PANEL, 1);
	cairo_paint(cr);
	for (int i = 0; i < COUNT_OF(parts); i++) {
		cairo_save(cr);
		parts[i].paint(cr, scene);
		cairo_restore(cr);
		cairo_translate(cr, 0, parts[i].height(scene));
	}
	return finish_painting(cr, &image, out, err);
}
