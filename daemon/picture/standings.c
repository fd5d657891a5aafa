#include "daemon/picture/standings.h"

#include "daemon/picture/lettering.h"
#include "daemon/picture/names.h"

enum { TITLE_HEIGHT = 84, ROW_HEIGHT = 52, MARGIN = 20 };

/* A name starts at its `x`, and the figures are centred on theirs. */
static const struct {
	double x, room;
} columns[STANDING_CELLS] = {
	[STANDING_PLACE] = { 48, 64 },   [STANDING_NAME] = { 96, 330 },
	[STANDING_WINS] = { 480, 90 },   [STANDING_POINTS] = { 590, 110 },
	[STANDING_SHARE] = { 720, 130 },
};

static void paint_band(cairo_t *cr, double top, double height, uint32_t colour)
{
	cairo_rectangle(cr, 0, top, PICTURE_WIDTH, height);
	fill(cr, colour);
}

static void paint_row(cairo_t *cr, const struct standings_row *row, int index)
{
	double top = TITLE_HEIGHT + index * ROW_HEIGHT;
	uint32_t ground = blend(PAPER, row->leads ? HIGHLIGHT : SAND, index % 2 ? 0.2 : 0.4);

	paint_band(cr, top, ROW_HEIGHT, index == 0 ? SAND : ground);
	for (int cell = 0; cell < STANDING_CELLS; cell++) {
		g_autofree char *text = name_for_one_line(row->cells[cell], "");

		letter(cr, (struct point){ columns[cell].x, top + ROW_HEIGHT / 2.0 }, text,
		       (struct lettering){ .size = index == 0 ? 24 : 30,
		                           .colour = row->is_out ? blend(INK, PAPER, 0.5) : INK,
		                           .room = columns[cell].room,
		                           .from_left = cell == STANDING_NAME,
		                           .shorten = cell == STANDING_NAME });
	}
}

bool standings_draw(const char *title, const struct standings_row rows[], int count,
                    struct picture *out, struct error *err)
{
	struct image image = { PICTURE_WIDTH, TITLE_HEIGHT + count * ROW_HEIGHT };

	if (!picture_check_fonts(err))
		return false;
	image.pixels = g_new0(uint32_t, image.width * image.height);
	cairo_t *cr = paint_on(&image);

	paint_band(cr, 0, TITLE_HEIGHT, INK);
	letter(cr, (struct point){ PICTURE_WIDTH / 2.0, TITLE_HEIGHT / 2.0 }, title,
	       (struct lettering){
		       .size = 36, .colour = WHITE, .room = PICTURE_WIDTH - 2 * MARGIN });
	for (int i = 0; i < count; i++)
		paint_row(cr, &rows[i], i);
	return finish_painting(cr, &image, out, err);
}
