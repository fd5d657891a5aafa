#include "daemon/picture/sprites.h"

#include <math.h>

#include "daemon/picture/shapes.h"

struct sprite {
	struct design design;
	cairo_matrix_t matrix; /* its scale and turn, with the origin in the middle of the image */
	cairo_surface_t *image;
};

static void clear_sprite(void *made)
{
	cairo_surface_destroy(((struct sprite *)made)->image);
}

GArray *sprites_new(void)
{
	GArray *sprites = g_array_new(FALSE, FALSE, sizeof(struct sprite));

	g_array_set_clear_func(sprites, clear_sprite);
	return sprites;
}

static bool matches(const struct sprite *made, const struct design *design,
                    const cairo_matrix_t *matrix)
{
	return made->design.paint == design->paint && made->design.subject == design->subject &&
	       made->design.variant == design->variant &&
	       fabs(made->matrix.xx - matrix->xx) + fabs(made->matrix.yx - matrix->yx) < 0.01;
}

static struct sprite make(const struct design *design, cairo_matrix_t matrix)
{
	int half = (int)ceil(design->reach * hypot(matrix.xx, matrix.yx));
	cairo_surface_t *image =
		cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * half, 2 * half);
	cairo_t *cr = start_painting(image);

	matrix.x0 = matrix.y0 = half;
	cairo_set_matrix(cr, &matrix);
	design->paint(cr, design);
	cairo_destroy(cr);
	return (struct sprite){ *design, matrix, image };
}

static const struct sprite *find_or_make(GArray *sprites, const struct design *design,
                                         const cairo_matrix_t *matrix)
{
	unsigned i = 0;

	while (i < sprites->len &&
	       !matches(&g_array_index(sprites, struct sprite, i), design, matrix))
		i++;
	if (i == sprites->len) {
		struct sprite made = make(design, *matrix);

		g_array_append_val(sprites, made);
	}
	return &g_array_index(sprites, struct sprite, i);
}

void paint_sprite(GArray *sprites, cairo_t *cr, struct design design)
{
	cairo_matrix_t matrix;

	cairo_get_matrix(cr, &matrix);

	const struct sprite *made = find_or_make(sprites, &design, &matrix);

	cairo_save(cr);
	cairo_identity_matrix(cr);
	cairo_set_source_surface(cr, made->image, round(matrix.x0) - made->matrix.x0,
	                         round(matrix.y0) - made->matrix.y0);
	cairo_paint(cr);
	cairo_restore(cr);
}
