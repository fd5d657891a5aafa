/* daemon/picture/png.h: writes an image as a PNG of at most 256 colours. */
#pragma once

#include <glib.h>
#include <stdint.h>

struct image {
	size_t width, height; /* at least 1 */
	uint32_t *pixels; /* 0xRRGGBB, row after row */
};

GBytes *png_encode(const struct image *image); /* the caller owns the result */
