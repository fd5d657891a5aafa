#include "daemon/picture/stamps.h"

#include <math.h>

#include "daemon/picture/shapes.h"

struct stamp {
	struct design design;
	cairo_matrix_t matrix; /* its scale and turn, with the origin in the middle of the image */
	cairo_surface_t *image;
};

static void clear_stamp(void *made)
{
	cairo_surface_destroy(((struct stamp *)made)->image);
}

GArray *stamps_new(void)
{
	GArray *stamps = g_array_new(FALSE, FALSE, sizeof(struct stamp));

	g_array_set_clear_func(stamps, clear_stamp);
	return stamps;
}

static bool matches(const struct stamp *made, const struct design *design,
                    const cairo_matrix_t *matrix)
{
	return made->design.paint == design->paint && made->design.subject == design->subject &&
	       made->design.variant == design->variant &&
	       fabs(made->matrix.xx - matrix->xx) + fabs(made->matrix.yx - matrix->yx) < 0.01;
}

static struct stamp make(const struct design *design, cairo_matrix_t matrix)
{
	int half = (int)ceil(design->reach * hypot(matrix.xx, matrix.yx));
	cairo_surface_t *image =
		cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * half, 2 * half);
	cairo_t *cr = start_painting(image);

	matrix.x0 = matrix.y0 = half;
	cairo_set_matrix(cr, &matrix);
	design->paint(cr, design);
	cairo_destroy(cr);
	return (struct stamp){ *design, matrix, image };
}

static const struct stamp *find_or_make(GArray *stamps, const struct design *design,
                                        const cairo_matrix_t *matrix)
{
	unsigned i = 0;

	while (i < stamps->len && !matches(&g_array_index(stamps, struct stamp, i), design, matrix))
		i++;
	if (i == stamps->len) {
		struct stamp made = make(design, *matrix);

		g_array_append_val(stamps, made);
	}
	return &g_array_index(stamps, struct stamp, i);
}

void stamp(GArray *stamps, cairo_t *cr, struct design design)
{
	cairo_matrix_t matrix;

	cairo_get_matrix(cr, &matrix);

	const struct stamp *made = find_or_make(stamps, &design, &matrix);

	cairo_save(cr);
	cairo_identity_matrix(cr);
	cairo_set_source_surface(cr, made->image, round(matrix.x0) - made->matrix.x0,
	                         round(matrix.y0) - made->matrix.y0);
	cairo_paint(cr);
	cairo_restore(cr);
}
