#include "daemon/picture/shapes.h"

#include <math.h>

static double channel(uint32_t colour, int shift)
{
	return (colour >> shift & 0xff) / 255.0;
}

uint32_t blend(uint32_t from, uint32_t to, double part)
{
	uint32_t mixed = 0;

	for (int shift = 0; shift <= 16; shift += 8) {
		double level = channel(from, shift) * (1 - part) + channel(to, shift) * part;

		mixed |= (uint32_t)lround(level * 255) << shift;
	}
	return mixed;
}

uint32_t ink_on(uint32_t ground)
{
	double luma =
		0.3 * channel(ground, 16) + 0.59 * channel(ground, 8) + 0.11 * channel(ground, 0);

	return luma > 0.55 ? INK : WHITE;
}

cairo_t *start_painting(cairo_surface_t *surface)
{
	cairo_t *cr = cairo_create(surface);

	cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
	cairo_set_tolerance(cr, 0.2);
	cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
	cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
	return cr;
}

cairo_t *paint_on(const struct image *image)
{
	cairo_surface_t *surface = cairo_image_surface_create_for_data(
		(unsigned char *)image->pixels, CAIRO_FORMAT_RGB24, image->width, image->height,
		image->width * sizeof *image->pixels);
	cairo_t *cr = start_painting(surface);

	cairo_surface_destroy(surface); /* `cr` keeps it */
	return cr;
}

bool finish_painting(cairo_t *cr, const struct image *image, struct picture *out, struct error *err)
{
	cairo_status_t status = cairo_status(cr);

	cairo_destroy(cr);
	if (status == CAIRO_STATUS_SUCCESS)
		*out = (struct picture){ png_encode(image), image->width, image->height };
	else
		error_set(err, "cairo failed: %s", cairo_status_to_string(status));
	g_free(image->pixels);
	return status == CAIRO_STATUS_SUCCESS;
}

void enter(cairo_t *cr, struct point at, double scale)
{
	cairo_save(cr);
	cairo_translate(cr, at.x, at.y);
	cairo_scale(cr, scale, scale);
}

void disc(cairo_t *cr, double x, double y, double radius)
{
	cairo_new_sub_path(cr);
	cairo_arc(cr, x, y, radius, 0, 2 * M_PI);
	cairo_close_path(cr);
}

void oval(cairo_t *cr, double x, double y, double rx, double ry, double degrees)
{
	enter(cr, (struct point){ x, y }, 1);
	cairo_rotate(cr, degrees * M_PI / 180);
	cairo_scale(cr, rx, ry);
	disc(cr, 0, 0, 1);
	cairo_restore(cr);
}

void slab(cairo_t *cr, double x, double y, double width, double height, double rounding)
{
	double dx = width / 2 - rounding, dy = height / 2 - rounding;

	cairo_new_sub_path(cr);
	cairo_arc(cr, x + dx, y + dy, rounding, 0, M_PI_2);
	cairo_arc(cr, x - dx, y + dy, rounding, M_PI_2, M_PI);
	cairo_arc(cr, x - dx, y - dy, rounding, M_PI, 3 * M_PI_2);
	cairo_arc(cr, x + dx, y - dy, rounding, 3 * M_PI_2, 2 * M_PI);
	cairo_close_path(cr);
}

void hexagon(cairo_t *cr, struct point centre, double radius)
{
	const double side = HEX_WIDTH / 2;

	enter(cr, centre, radius);
	polygon(cr, 0, -1, side, -0.5, side, 0.5, 0, 1, -side, 0.5, -side, -0.5);
	cairo_restore(cr);
}

void segment(cairo_t *cr, double x0, double y0, double x1, double y1)
{
	cairo_move_to(cr, x0, y0);
	cairo_line_to(cr, x1, y1);
}

void polygon_through(cairo_t *cr, const double *xy, int count)
{
	cairo_new_sub_path(cr);
	for (int i = 0; i < count; i++, xy += 2)
		cairo_line_to(cr, xy[0], xy[1]);
	cairo_close_path(cr);
}

void use_colour(cairo_t *cr, uint32_t colour, double opacity)
{
	cairo_set_source_rgba(cr, channel(colour, 16), channel(colour, 8), channel(colour, 0),
	                      opacity);
}

void fill(cairo_t *cr, uint32_t colour)
{
	use_colour(cr, colour, 1);
	cairo_fill(cr);
}

void stroke(cairo_t *cr, uint32_t colour, double width)
{
	use_colour(cr, colour, 1);
	cairo_set_line_width(cr, width);
	cairo_stroke(cr);
}

void fill_rimmed(cairo_t *cr, uint32_t colour, uint32_t rim, double width)
{
	use_colour(cr, rim, 1);
	cairo_set_line_width(cr, 2 * width);
	cairo_stroke_preserve(cr);
	fill(cr, colour);
}
