#include "daemon/picture/icon.h"

enum { ICON_PIXELS = 128 };

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned length)
{
	g_byte_array_append(bytes, data, length);
	return CAIRO_STATUS_SUCCESS;
}

/* Cairo writes it, because png_encode() knows no transparency. */
GBytes *icon_draw(const struct art *art, int kind)
{
	const struct terrain_art *terrain = kind_art(art, kind);
	cairo_surface_t *surface =
		cairo_image_surface_create(CAIRO_FORMAT_ARGB32, ICON_PIXELS, ICON_PIXELS);
	cairo_t *cr = cairo_create(surface);
	GByteArray *png = g_byte_array_new();

	cairo_translate(cr, ICON_PIXELS / 2.0, ICON_PIXELS / 2.0);
	cairo_scale(cr, ICON_PIXELS / 2.0, ICON_PIXELS / 2.0);
	cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
	fill(cr, terrain->colour);
	cairo_scale(cr, 0.8, 0.8);
	if (terrain->emblem)
		terrain->emblem(cr);
	cairo_surface_write_to_png_stream(surface, append_bytes, png);
	cairo_destroy(cr);
	cairo_surface_destroy(surface);
	return g_byte_array_free_to_bytes(png);
}
