/*
 * daemon/picture/palette.h: reduces an image to 256 colours. Flat artwork looks the same in them,
 * and its PNG is a third of the size and takes a third of the time.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { PALETTE_SIZE = 256, SHADES = 1 << 15 };

struct palette {
	int count;
	uint8_t colours[PALETTE_SIZE][3]; /* red, green and blue */
	uint8_t nearest[SHADES]; /* for each shade in the image, an index into `colours` */
};

/* Pixels are 0xRRGGBB; their top bytes are ignored. */
void palette_choose(struct palette *palette, const uint32_t *pixels, size_t count);

/* Colours that agree in the top five bits of each channel are one shade. */
static inline unsigned shade_of(uint32_t pixel)
{
	return (pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x3e0) | (pixel >> 3 & 0x1f);
}
