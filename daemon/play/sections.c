#include "daemon/play/sections.h"

static bool has_own_message(enum subject subject)
{
	return subject != ABOUT_TABLE && subject != ABOUT_NEXT_STEP;
}

static void take_buttons(struct context *ctx, const struct section *section)
{
	GArray *all = ctx->public->suggestions;

	for (guint i = section->first_suggestion; i < all->len; i++) {
		const struct suggestion *s = post_suggestion(ctx->public, i);

		post_suggest(section->buttons, s->label, s->command, s->emoji, s->menu);
	}
	g_array_set_size(all, MIN(all->len, section->first_suggestion));
}

void begin_offer_section(struct context *ctx, enum subject subject, int number)
{
	const struct section *last = ctx->section;

	if (!ctx->env->ops->edit ||
	    (last ? last->subject == subject && last->offer == number : subject == ABOUT_TABLE))
		return;
	if (last && last->buttons)
		take_buttons(ctx, last);
	struct section *section = arena_own(&ctx->narrator, g_new(struct section, 1));

	*section = (struct section){
		.subject = subject,
		.offer = number,
		.start = post_length(ctx->public),
		.first_suggestion = ctx->public->suggestions->len,
		.buttons = has_own_message(subject) ? arena_post(&ctx->narrator) : NULL,
		.previous = last,
	};
	ctx->section = section;
	ctx->last_line.seat = NO_SEAT; /* so that no later move rewrites the text before `start` */
}

void begin_section(struct context *ctx, enum subject subject)
{
	begin_offer_section(ctx, subject, 0);
}

struct post *text_of_sections(struct context *ctx, section_test *test, int number)
{
	static const struct section opening = { ABOUT_TABLE };
	struct post *text = arena_post(&ctx->narrator);
	g_autoptr(GPtrArray) excerpts = g_ptr_array_new_with_free_func((GDestroyNotify)post_free);
	size_t end = post_length(ctx->public);

	for (const struct section *s = ctx->section; end > 0; s = s->previous) {
		s = s ? s : &opening;
		if (test(ctx, s, number))
			g_ptr_array_insert(excerpts, 0, post_excerpt(ctx->public, s->start, end));
		end = s->start;
	}
	for (guint i = 0; i < excerpts->len; i++) {
		if (!post_is_empty(g_ptr_array_index(excerpts, i)))
			post_break(text);
		post_append(text, g_ptr_array_index(excerpts, i));
	}
	return text;
}
