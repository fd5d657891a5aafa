#include "daemon/picture/sheet.h"

#include <math.h>
#include <string.h>

enum { TERMINAL_WIDTH = 80, WIDE_HEX = 12, NARROW_HEX = 10, HEX_LINES = 4 };

struct glyph {
	char character; /* 0 for a space */
	uint32_t tint;
};

void sheet_init(struct sheet *sheet, const struct board *b)
{
	struct box box = { 0 };

	for (int hex = 0; hex < b->hex_count; hex++)
		box_include(&box, hex_point(b, hex), 1.5 * HEX_WIDTH, 3);

	/* The sea takes a hex on each side, about half of which is written on. */
	double across = (box.right - box.left) / HEX_WIDTH;
	int hex_width = (across - 0.5) * WIDE_HEX <= TERMINAL_WIDTH ? WIDE_HEX : NARROW_HEX;

	*sheet = (struct sheet){
		.hex_width = hex_width,
		.origin = { (int)lround(-box.left / HEX_WIDTH * hex_width),
		            (int)lround(-box.top / 1.5 * HEX_LINES) },
		.columns = (int)lround(across * hex_width),
		.lines = (int)lround((box.bottom - box.top) / 1.5 * HEX_LINES),
	};
	sheet->last = (struct cell){ sheet->columns, sheet->lines };
	sheet->glyphs = g_new0(struct glyph, (size_t)sheet->columns * sheet->lines);
}

void sheet_keep_to(struct sheet *sheet, struct box part)
{
	sheet->first = sheet_cell(sheet, (struct point){ part.left, part.top });
	sheet->last = sheet_cell(sheet, (struct point){ part.right, part.bottom });
}

void sheet_clear(struct sheet *sheet)
{
	g_clear_pointer(&sheet->glyphs, g_free);
}

/*
 * Rounding squeezes a hex into seven lines: its top and bottom corners come three lines from its
 * middle, its slanted edges two, and its other corners one.
 */
struct cell sheet_cell(const struct sheet *sheet, struct point at)
{
	return (struct cell){
		sheet->origin.column + (int)floor(at.x / HEX_WIDTH * sheet->hex_width + 0.6),
		sheet->origin.line + (int)lround(at.y / 1.5 * HEX_LINES),
	};
}

static struct glyph *glyph_at(const struct sheet *sheet, int column, int line)
{
	return &sheet->glyphs[line * sheet->columns + column];
}

void sheet_write(struct sheet *sheet, struct cell at, int down, const char *text, uint32_t tint)
{
	g_autofree char *converted = g_str_is_ascii(text) ? NULL : g_str_to_ascii(text, "C");
	const char *ascii = converted ? converted : text;
	int line = at.line + down, column = at.column - (int)strlen(ascii) / 2;

	if (line < 0 || line >= sheet->lines || at.line < sheet->first.line ||
	    at.line > sheet->last.line || at.column < sheet->first.column ||
	    at.column > sheet->last.column)
		return;
	for (const char *p = ascii; *p; p++, column++) {
		if (column >= 0 && column < sheet->columns)
			*glyph_at(sheet, column, line) = (struct glyph){ *p == ' ' ? 0 : *p, tint };
	}
}

void add_tinted(struct post *out, const char *text, uint32_t tint)
{
	post_add_span(out, &(struct span){ SPAN_BLOCK, (char *)text, .tint = tint });
}

static void print_line(const struct sheet *sheet, int line, int margin, struct post *out)
{
	g_autoptr(GString) run = g_string_sized_new(sheet->columns);
	uint32_t tint = TINT_NONE;
	int end = sheet->columns;

	while (end > margin && !glyph_at(sheet, end - 1, line)->character)
		end--;
	for (int column = margin; column < end; column++) {
		const struct glyph *glyph = glyph_at(sheet, column, line);

		if (glyph->character && glyph->tint != tint) {
			if (run->len)
				add_tinted(out, run->str, tint);
			g_string_truncate(run, 0);
			tint = glyph->tint;
		}
		g_string_append_c(run, glyph->character ? glyph->character : ' ');
	}
	g_string_append_c(run, '\n');
	add_tinted(out, run->str, tint);
}

void sheet_print(const struct sheet *sheet, struct post *out)
{
	int margin = sheet->columns, first = sheet->lines, last = 0;

	for (int line = 0; line < sheet->lines; line++) {
		for (int column = 0; column < sheet->columns; column++) {
			if (!glyph_at(sheet, column, line)->character)
				continue;
			margin = MIN(margin, column);
			first = MIN(first, line);
			last = line;
		}
	}
	for (int line = first; line <= last; line++)
		print_line(sheet, line, margin, out);
}
