#include "daemon/picture/png.h"

#include <libdeflate.h>
#include <stdint.h>

#include "daemon/picture/palette.h"

enum { LEVEL = 1, BIT_DEPTH = 8, INDEXED = 3, FILTER_NONE = 0 };

static void append_number(GByteArray *out, uint32_t number)
{
	uint32_t big_endian = GUINT32_TO_BE(number);

	g_byte_array_append(out, (const uint8_t *)&big_endian, sizeof big_endian);
}

static void append_chunk(GByteArray *png, const char type[4], const void *data, size_t size)
{
	append_number(png, size);

	size_t start = png->len;

	g_byte_array_append(png, (const uint8_t *)type, 4);
	g_byte_array_append(png, data, size);
	append_number(png, libdeflate_crc32(0, png->data + start, png->len - start));
}

static void append_header(GByteArray *png, const struct image *image)
{
	g_autoptr(GByteArray) header = g_byte_array_new();
	const uint8_t format[5] = { BIT_DEPTH, INDEXED };

	append_number(header, image->width);
	append_number(header, image->height);
	g_byte_array_append(header, format, sizeof format);
	append_chunk(png, "IHDR", header->data, header->len);
}

/* Flat colours compress best as they are, so no row is filtered. */
static uint8_t *scanlines(const struct image *image, const struct palette *palette)
{
	uint8_t *lines = g_malloc_n(image->height, 1 + image->width), *out = lines;
	const uint32_t *pixel = image->pixels;

	for (size_t y = 0; y < image->height; y++) {
		*out++ = FILTER_NONE;
		for (size_t x = 0, width = image->width; x < width; x++)
			*out++ = palette->nearest[shade_of(*pixel++)];
	}
	return lines;
}

static void append_pixels(GByteArray *png, const struct image *image, const struct palette *palette)
{
	struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(LEVEL);

	if (!compressor)
		g_error("out of memory");

	size_t size = image->height * (1 + image->width);
	g_autofree uint8_t *lines = scanlines(image, palette);
	size_t room = libdeflate_zlib_compress_bound(compressor, size);
	g_autofree uint8_t *packed = g_malloc(room);

	append_chunk(png, "IDAT", packed,
	             libdeflate_zlib_compress(compressor, lines, size, packed, room));
	libdeflate_free_compressor(compressor);
}

GBytes *png_encode(const struct image *image)
{
	static const uint8_t signature[] = { 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n' };
	g_autofree struct palette *palette = g_new(struct palette, 1);
	GByteArray *png = g_byte_array_new();

	palette_choose(palette, image->pixels, image->width * image->height);
	g_byte_array_append(png, signature, sizeof signature);
	append_header(png, image);
	append_chunk(png, "PLTE", palette->colours, palette->count * sizeof palette->colours[0]);
	append_pixels(png, image, palette);
	append_chunk(png, "IEND", "", 0);
	return g_byte_array_free_to_bytes(png);
}
