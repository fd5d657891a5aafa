#include "daemon/picture/lettering.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "daemon/picture/picture.h"

#define CAPITAL_HEIGHT 0.72 /* of the size, in both families */

static const char *const families[] = { "Noto Sans", "DejaVu Sans", NULL };

/*
 * All threads take turns with one layout. A font map for each would load every font again, and
 * cairo 1.16 shares its glyph caches between threads anyway.
 */
static GMutex lock;

static PangoLayout *shared_layout(void)
{
	static PangoLayout *layout;

	if (layout)
		return layout;

	PangoFontMap *fonts = pango_cairo_font_map_new();
	PangoContext *context = pango_font_map_create_context(fonts);
	cairo_font_options_t *options = cairo_font_options_create();

	/* Neither the main loop's screen settings nor its locale may change a picture. */
	cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
	cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
	pango_cairo_context_set_font_options(context, options);
	cairo_font_options_destroy(options);
	pango_context_set_language(context, pango_language_from_string("en"));

	layout = pango_layout_new(context);
	pango_layout_set_single_paragraph_mode(layout, TRUE);
	pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
	g_object_unref(context);
	g_object_unref(fonts);
	return layout;
}

/* Sizes are whole pixels, so that few fonts are ever made. */
static PangoRectangle measure(PangoLayout *layout, double pixels)
{
	g_autoptr(PangoFontDescription) font = pango_font_description_new();
	g_autofree char *family = g_strjoinv(",", (char **)families);
	PangoRectangle extent;

	pango_font_description_set_family(font, family);
	pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
	pango_font_description_set_absolute_size(font, fmax(1, floor(pixels)) * PANGO_SCALE);
	pango_layout_set_font_description(layout, font);
	pango_layout_line_get_pixel_extents(pango_layout_get_line_readonly(layout, 0), NULL,
	                                    &extent);
	return extent;
}

/* As letter(), in pixels. */
static double show(cairo_t *cr, struct point at, const char *text, struct lettering how)
{
	G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
	PangoLayout *layout = shared_layout();

	pango_layout_set_width(layout, how.shorten ? pango_units_from_double(how.room) : -1);
	pango_layout_set_text(layout, text, -1);

	int width = measure(layout, how.size).width;

	if (how.room > 0 && width > how.room) {
		how.size *= how.room / width;
		width = measure(layout, how.size).width;
	}
	use_colour(cr, how.colour, 1);
	cairo_move_to(cr, round(how.from_left ? at.x : at.x - width / 2.0),
	              round(at.y + how.size * CAPITAL_HEIGHT / 2));
	pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(layout, 0));
	cairo_new_path(cr);
	return width;
}

double letter(cairo_t *cr, struct point at, const char *text, struct lettering how)
{
	cairo_matrix_t matrix;

	cairo_get_matrix(cr, &matrix);
	cairo_user_to_device(cr, &at.x, &at.y);
	how.size *= matrix.xx;
	how.room *= matrix.xx;

	cairo_identity_matrix(cr);
	double width = show(cr, at, text, how);
	cairo_set_matrix(cr, &matrix);
	return width / matrix.xx;
}

bool picture_check_fonts(struct error *err)
{
	G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
	PangoFontMap *fonts = pango_context_get_font_map(pango_layout_get_context(shared_layout()));

	for (const char *const *family = families; *family; family++) {
		if (pango_font_map_get_family(fonts, *family))
			return true;
	}
	return error_set(err, "pictures need the font Noto Sans or DejaVu Sans: "
	                      "install fonts-noto-core or fonts-dejavu-core");
}

/*
 * For LeakSanitizer, in builds that have it. Fontconfig holds its caches by offsets rather than
 * pointers, so they look lost.
 */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void)
{
	return "leak:libfontconfig.so";
}

const char *__lsan_default_options(void)
{
	return "print_suppressions=0";
}
