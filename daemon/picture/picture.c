#include "daemon/picture/picture.h"

#include <math.h>

#include "daemon/picture/callouts.h"
#include "daemon/picture/faces.h"
#include "daemon/picture/framing.h"
#include "daemon/picture/harbors.h"
#include "daemon/picture/land.h"
#include "daemon/picture/marks.h"
#include "daemon/picture/pieces.h"
#include "daemon/picture/png.h"
#include "daemon/picture/strip.h"

static void paint_board(const struct canvas *c, struct box extent, double scale)
{
	enter(c->cr, (struct point){ -extent.left * scale, -extent.top * scale }, scale);
	paint_land(c, extent);
	if (c->art->paint_on_ground)
		c->art->paint_on_ground(c);
	paint_rings(c);
	paint_faces(c);
	paint_harbors(c);
	paint_edge_marks(c);
	paint_pieces(c);
	if (!c->scene->sample) {
		paint_corner_labels(c);
		paint_hex_labels(c);
	}
	if (c->art->paint_over_pieces)
		c->art->paint_over_pieces(c);
	if (c->scene->explained)
		paint_callouts(c, extent);
	cairo_restore(c->cr);
}

static struct box extent_of(const struct canvas *c)
{
	if (c->scene->explained)
		return extent_with_callouts(land_extent(c));
	return part_to_show(c);
}

bool picture_is_distant(const struct scene *scene, const struct art *art)
{
	const struct game *game = &scene->view.known;
	struct canvas c = { .scene = scene, .game = game, .board = &game->board, .art = art };

	return distance_of(&c, extent_of(&c)) > 1;
}

bool board_is_large(const struct game *g, const struct art *art)
{
	struct canvas c = { .game = g, .board = &g->board, .art = art };

	return distance_of(&c, whole_board(&c)) > 1;
}

bool picture_draw(const struct scene *scene, const struct art *art, struct picture *out,
                  struct error *err)
{
	if (!picture_check_fonts(err))
		return false;

	const struct game *game = &scene->view.known;
	struct canvas c = { .scene = scene, .game = game, .board = &game->board, .art = art };
	struct box extent = extent_of(&c);

	c.distance = scene->explained ? 1 : distance_of(&c, extent);
	double scale = PICTURE_WIDTH / (extent.right - extent.left);
	double strip_scale = (double)PICTURE_WIDTH / STRIP_WIDTH;
	int board_height = (int)floor((extent.bottom - extent.top) * scale);
	int strip = scene->close_up && scene->small ? 0 : (int)(strip_height(&c) * strip_scale);
	struct image image = { PICTURE_WIDTH, board_height + strip };

	image.pixels = g_new0(uint32_t, image.width * image.height);
	c.cr = paint_on(&image);
	c.sprites = sprites_new();
	paint_board(&c, extent, scale);
	cairo_translate(c.cr, 0, board_height);
	cairo_scale(c.cr, strip_scale, strip_scale);
	if (strip > 0)
		paint_strip(&c);
	g_array_unref(c.sprites);
	return finish_painting(c.cr, &image, out, err);
}
