#include "daemon/loop/looking.h"

#include <string.h>

#include "base/array.h"
#include "daemon/commands/hint.h"
#include "daemon/play/dispatch.h"

struct line *line_copy(const struct line *line)
{
	struct line copy = *line;
	const char **strings[] = { &copy.id,     &copy.channel, &copy.channel_name,
		                   &copy.parent, &copy.thread,  &copy.user,
		                   &copy.name,   &copy.text,    &copy.private_message };
	size_t size = sizeof copy;

	for (int i = 0; i < COUNT_OF(strings); i++)
		size += *strings[i] ? strlen(*strings[i]) + 1 : 0;
	struct line *block = g_malloc(size);
	char *next = (char *)(block + 1);

	for (int i = 0; i < COUNT_OF(strings); i++) {
		const char *original = *strings[i];

		if (original) {
			*strings[i] = next;
			next = g_stpcpy(next, original) + 1;
		}
	}
	*block = copy;
	return block;
}

/* Even looking updates the table, with the sender's name for one. That can be done without. */
static bool only_looked(const struct context *ctx, const struct request *request)
{
	if (request->first && request->first == ctx->command && !strchr(request->text, ';') &&
	    request->first->group == GROUP_LOOKING)
		return true;
	g_autofree char *state = ctx->table ? table_save(ctx->table) : NULL;

	return g_strcmp0(state, ctx->saved) == 0;
}

bool answer_without_saving(struct platform *p, const struct line *line, struct line_ref *line_ref)
{
	struct store *store = p->env.store;
	unsigned writes = store_count_writes(store);
	struct counters counted = *p->env.counters;
	struct request request;

	store_forbid_writes(store, true);
	struct context *ctx = context_new(&p->env, line, line_ref);
	bool for_bot = read_request(ctx, &request);

	if (for_bot)
		run_request(ctx, &request);
	ctx->unsaved = for_bot && store_count_writes(store) == writes && !store_has_failed(store) &&
	               only_looked(ctx, &request);
	bool answered = ctx->unsaved;

	if (answered && ctx->hint_due) /* a worker's answer would need a commit */
		give_hint_at_once(ctx);
	if (answered)
		context_end(ctx);
	context_free(ctx);
	store_forbid_writes(store, false);
	*p->env.counters = counted;
	return answered;
}
