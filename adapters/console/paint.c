#include "adapters/console/paint.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

struct painter {
	GString *out;
	const char *margin;
	int width; /* the last column stays free, since terminals differ on filling it */
	int column; /* 0 until the line has its margin */
	gsize gap; /* where in `out` the line may be broken, or 0 */
	int gap_column;
};

static int cells_of(gunichar c)
{
	if (g_unichar_iszerowidth(c))
		return 0;
	return g_unichar_iswide(c) ? 2 : 1;
}

/* These could move the cursor, or turn the text around. */
static bool is_unsafe(gunichar c)
{
	return g_unichar_iscntrl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

static int margin_end(const struct painter *p)
{
	return 1 + g_utf8_strlen(p->margin, -1);
}

static void end_line(struct painter *p)
{
	g_string_append_c(p->out, '\n');
	p->column = 0;
	p->gap = 0;
}

static void begin_line(struct painter *p)
{
	if (p->column > 0)
		return;
	g_string_append(p->out, p->margin);
	p->column = margin_end(p);
}

static void wrap_at_gap(struct painter *p)
{
	p->out->str[p->gap] = '\n';
	g_string_insert(p->out, p->gap + 1, p->margin);
	p->column = margin_end(p) + p->column - p->gap_column;
	p->gap = 0;
}

static void put(struct painter *p, gunichar c, bool may_wrap)
{
	begin_line(p);
	p->column += cells_of(c);
	if (c == ' ' && may_wrap) {
		p->gap = p->out->len;
		p->gap_column = p->column;
	}
	g_string_append_unichar(p->out, c);
	if (p->width > 0 && p->column > p->width && p->gap)
		wrap_at_gap(p);
}

static void put_text(struct painter *p, const char *text, enum span_style style)
{
	bool one_line = style == SPAN_QUOTED || style == SPAN_MENTION;

	for (; *text; text = g_utf8_next_char(text)) {
		gunichar c = g_utf8_get_char(text);

		if (c == '\n' && !one_line)
			end_line(p);
		else
			put(p, is_unsafe(c) ? ' ' : c, style != SPAN_BLOCK && style != SPAN_CODE);
	}
}

/* The nearest step of the 6x6x6 colour cube, whose levels are 0, 95, 135, 175, 215 and 255. */
static int cube_step(int level)
{
	if (level < 115)
		return level >= 48;
	return (level - 35) / 40;
}

/* Returns whether there is anything to reset afterwards. */
static bool put_style(struct painter *p, const struct span *span, const struct screen *screen)
{
	int red = span->tint >> 16 & 0xff, green = span->tint >> 8 & 0xff, blue = span->tint & 0xff;
	gsize before = p->out->len;

	if (screen->colours == COLOURS_NONE)
		return false;
	if (span->style == SPAN_BOLD || span->style == SPAN_MENTION)
		g_string_append(p->out, "\033[1m");
	if (span->style == SPAN_CODE)
		g_string_append(p->out, "\033[36m");
	if (span->tint && screen->colours == COLOURS_ALL)
		g_string_append_printf(p->out, "\033[38;2;%d;%d;%dm", red, green, blue);
	else if (span->tint)
		g_string_append_printf(p->out, "\033[38;5;%dm",
		                       16 + 36 * cube_step(red) + 6 * cube_step(green) +
		                               cube_step(blue));
	return p->out->len > before;
}

static void put_span(struct painter *p, const struct span *span, const struct screen *screen)
{
	bool styled = put_style(p, span, screen);
	bool ticked = span->style == SPAN_CODE && !styled;

	if (ticked)
		put(p, '`', false);
	put_text(p, span->text, span->style);
	if (ticked)
		put(p, '`', false);
	if (styled)
		g_string_append(p->out, "\033[0m");
}

char *paint_post(const struct post *post, const char *margin, const struct screen *screen)
{
	struct painter p = { g_string_new(NULL), margin, screen->width ? screen->width() : 0 };
	bool in_block = false;

	for (guint i = 0; i < post->spans->len; i++) {
		const struct span *span = post_span(post, i);

		/* A block has its lines to itself. */
		if (in_block != (span->style == SPAN_BLOCK) && p.column > 0 && *span->text != '\n')
			end_line(&p);
		in_block = span->style == SPAN_BLOCK;
		put_span(&p, span, screen);
	}
	if (p.column > 0)
		end_line(&p);
	return g_string_free(p.out, FALSE);
}

static int terminal_width(void)
{
	struct winsize size;

	return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

struct screen screen_detect(void)
{
	const char *unwanted = g_getenv("NO_COLOR"), *depth = g_getenv("COLORTERM");
	struct screen screen = { COLOURS_256, terminal_width };

	if (!isatty(STDOUT_FILENO) || (unwanted && *unwanted) ||
	    g_strcmp0(g_getenv("TERM"), "dumb") == 0)
		screen.colours = COLOURS_NONE;
	else if (g_strcmp0(depth, "truecolor") == 0 || g_strcmp0(depth, "24bit") == 0)
		screen.colours = COLOURS_ALL;
	return screen;
}
