#include "daemon/picture/png.h"

#include <png.h>

#include "daemon/picture/palette.h"

static uint8_t *palette_indexes(const struct image *image, const struct palette *palette)
{
	size_t count = image->width * image->height;
	uint8_t *indexes = g_malloc(count);

	for (size_t i = 0; i < count; i++)
		indexes[i] = palette->nearest[shade_of(image->pixels[i])];
	return indexes;
}

GBytes *png_encode(const struct image *image)
{
	g_autofree struct palette *palette = g_new(struct palette, 1);

	palette_choose(palette, image->pixels, image->width * image->height);

	g_autofree uint8_t *indexes = palette_indexes(image, palette);
	png_image png = {
		.version = PNG_IMAGE_VERSION,
		.width = image->width,
		.height = image->height,
		.format = PNG_FORMAT_RGB_COLORMAP,
		.flags = PNG_IMAGE_FLAG_FAST,
		.colormap_entries = palette->count,
	};
	png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
	void *data = g_malloc(size);

	if (!png_image_write_to_memory(&png, data, &size, 0, indexes, 0, palette->colours))
		g_error("libpng cannot write the picture: %s", png.message);
	return g_bytes_new_take(g_realloc(data, size), size);
}
