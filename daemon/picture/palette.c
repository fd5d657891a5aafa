#include "daemon/picture/palette.h"

#include <glib.h>
#include <string.h>

/* A shade that the image holds. */
struct sample {
	uint16_t shade;
	uint8_t colour[3]; /* of its longest run, which keeps flat areas exact */
	uint32_t longest_run, pixels;
	uint32_t distance; /* to the nearest colour chosen so far */
};

static void count_run(struct sample *sample, uint32_t pixel, uint32_t run)
{
	sample->pixels += run;
	if (run <= sample->longest_run)
		return;
	sample->longest_run = run;
	for (int i = 0; i < 3; i++)
		sample->colour[i] = pixel >> (16 - 8 * i);
}

static GArray *take_samples(const uint32_t *pixels, size_t count)
{
	GArray *samples = g_array_new(FALSE, FALSE, sizeof(struct sample));
	uint16_t *numbers = g_new0(uint16_t, SHADES); /* from 1, of the samples */

	for (size_t start = 0, end = 0; start < count; start = end) {
		unsigned shade = shade_of(pixels[start]);

		while (end < count && pixels[end] == pixels[start])
			end++;
		if (!numbers[shade]) {
			struct sample sample = { shade, .distance = UINT32_MAX };

			g_array_append_val(samples, sample);
			numbers[shade] = samples->len;
		}
		count_run(&g_array_index(samples, struct sample, numbers[shade] - 1), pixels[start],
		          end - start);
	}
	g_free(numbers);
	return samples;
}

static uint32_t distance(const uint8_t one[3], const uint8_t other[3])
{
	int red = one[0] - other[0], green = one[1] - other[1], blue = one[2] - other[2];

	return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* Returns the sample that the palette now serves worst, or NULL if it has them all. */
static const struct sample *add_colour(struct palette *palette, GArray *samples,
                                       const uint8_t colour[3])
{
	const struct sample *worst = NULL;
	uint64_t worst_error = 0;

	for (unsigned i = 0; i < samples->len; i++) {
		struct sample *sample = &g_array_index(samples, struct sample, i);
		uint32_t away = distance(sample->colour, colour);

		if (away < sample->distance) {
			sample->distance = away;
			palette->nearest[sample->shade] = palette->count;
		}

		uint64_t error = (uint64_t)sample->distance * sample->pixels;

		if (error > worst_error) {
			worst_error = error;
			worst = sample;
		}
	}
	memcpy(palette->colours[palette->count++], colour, 3);
	return worst;
}

void palette_choose(struct palette *palette, const uint32_t *pixels, size_t count)
{
	g_autoptr(GArray) samples = take_samples(pixels, count);
	const struct sample *next = &g_array_index(samples, struct sample, 0);

	palette->count = 0;
	while (next && palette->count < PALETTE_SIZE)
		next = add_colour(palette, samples, next->colour);
}
