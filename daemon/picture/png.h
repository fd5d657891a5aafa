/* daemon/picture/png.h: writes a PNG with libdeflate, several times as fast as cairo does. */
#pragma once

#include <glib.h>
#include <stdint.h>

struct image {
	size_t width, height; /* at least 1 */
	uint32_t *pixels; /* 0xRRGGBB, row after row */
};

GBytes *png_encode(const struct image *image); /* the caller owns the result */
