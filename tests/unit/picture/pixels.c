#include "tests/unit/picture/pixels.h"

#include <math.h>
#include <string.h>

#include "daemon/picture/land.h"
#include "tests/unit/picture/scenes.h"
#include "tests/unit/picture/suite.h"

struct reader {
	const uint8_t *data;
	size_t left;
};

static cairo_status_t read_bytes(void *closure, unsigned char *out, unsigned length)
{
	struct reader *reader = closure;

	if (length > reader->left)
		return CAIRO_STATUS_READ_ERROR;
	memcpy(out, reader->data, length);
	reader->data += length;
	reader->left -= length;
	return CAIRO_STATUS_SUCCESS;
}

struct image image_from_png(GBytes *png)
{
	struct reader reader = { g_bytes_get_data(png, NULL), g_bytes_get_size(png) };
	cairo_surface_t *surface = cairo_image_surface_create_from_png_stream(read_bytes, &reader);
	struct image image = { cairo_image_surface_get_width(surface),
		               cairo_image_surface_get_height(surface) };

	assert_int_equal(cairo_surface_status(surface), CAIRO_STATUS_SUCCESS);
	assert_int_equal(reader.left, 0);
	image.pixels = g_memdup2(cairo_image_surface_get_data(surface),
	                         image.width * image.height * sizeof *image.pixels);
	cairo_surface_destroy(surface);
	return image;
}

struct image image_of(const struct scene *scene)
{
	g_autoptr(GBytes) png = png_of(scene);

	return image_from_png(png);
}

static void compare_pixels(struct change *change, uint32_t one, uint32_t other, struct point at)
{
	/* Each picture has its own palette, so small differences are everywhere. */
	enum { PLAINLY = 72 };
	int red = (int)(one >> 16 & 0xff) - (int)(other >> 16 & 0xff);
	int green = (int)(one >> 8 & 0xff) - (int)(other >> 8 & 0xff);
	int blue = (int)(one & 0xff) - (int)(other & 0xff);

	if (abs(red) < PLAINLY && abs(green) < PLAINLY && abs(blue) < PLAINLY)
		return;
	change->count++;
	change->count_in_grey += fabs(0.3 * red + 0.59 * green + 0.11 * blue) >= PLAINLY;
	box_include(&change->box, at, 0, 0);
}

struct change change_between(const struct scene *one, const struct scene *other)
{
	struct image first = image_of(one), second = image_of(other);
	struct change change = { .box = { INFINITY, INFINITY, -INFINITY, -INFINITY } };

	assert_int_equal(first.height, second.height);
	for (size_t y = 0, i = 0; y < first.height; y++) {
		for (size_t x = 0; x < first.width; x++, i++) {
			if (first.pixels[i] != second.pixels[i])
				compare_pixels(&change, first.pixels[i], second.pixels[i],
				               (struct point){ x, y });
		}
	}
	g_free(first.pixels);
	g_free(second.pixels);
	return change;
}

static struct box extent_of(const struct scene *scene)
{
	const struct game *g = &scene->view.known;

	return land_extent(
		&(struct canvas){ .game = g, .board = &g->board, .art = art_for(scene) });
}

/* What differs, in the units of the board. */
static struct box changed_part(const struct scene *one, const struct scene *other)
{
	struct change change = change_between(one, other);
	struct box extent = extent_of(one);
	double unit = (extent.right - extent.left) / PICTURE_WIDTH;

	assert_true(change.count > 20);
	return (struct box){
		extent.left + change.box.left * unit,
		extent.top + change.box.top * unit,
		extent.left + change.box.right * unit,
		extent.top + change.box.bottom * unit,
	};
}

void assert_changed_at(const struct scene *one, const struct scene *other, struct point at,
                       double reach)
{
	struct box part = changed_part(one, other);

	assert_true(part.left >= at.x - reach && part.right <= at.x + reach);
	assert_true(part.top >= at.y - reach && part.bottom <= at.y + reach);
}

void assert_changed_in_strip(const struct scene *one, const struct scene *other)
{
	assert_true(changed_part(one, other).top >= extent_of(one).bottom);
}

struct scene *scene_copy(const struct scene *scene)
{
	return g_memdup2(scene, sizeof *scene);
}

void assert_sketch_has(const struct scene *scene, const char *text)
{
	g_autofree char *sketch = sketch_of(scene);

	if (!strstr(sketch, text))
		fail_msg("\"%s\" is missing from\n%s", text, sketch);
}
