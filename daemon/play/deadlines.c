#include "daemon/play/deadlines.h"

#include "storage/games.h"

struct table_deadlines deadlines_of(const struct context *ctx)
{
	const struct pending_pass *pass = &ctx->table->pass;
	int64_t stored = store_deadline(ctx->env->store, ctx->table->id);

	if (!pass->is_set)
		return (struct table_deadlines){ .clock = stored };
	return (struct table_deadlines){ pass->has_clock ? stored + pass->clock_lag_ms : 0,
		                         stored + pass->lag_ms };
}

static void set_deadlines(struct context *ctx, struct table_deadlines d)
{
	int64_t first = d.clock && d.autopass ? MIN(d.clock, d.autopass) : MAX(d.clock, d.autopass);

	ctx->table->pass = (struct pending_pass){ 0 };
	if (d.autopass)
		ctx->table->pass = (struct pending_pass){
			.is_set = true,
			.has_clock = d.clock != 0,
			.lag_ms = d.autopass - first,
			.clock_lag_ms = MAX(d.clock - first, 0),
		};
	store_set_deadline(ctx->env->store, ctx->env->platform, ctx->table->id, first);
}

void set_clock_deadline(struct context *ctx, int64_t at)
{
	int64_t autopass = ctx->table->pass.is_set ? deadlines_of(ctx).autopass : 0;

	set_deadlines(ctx, (struct table_deadlines){ at, autopass });
}

void set_autopass_deadline(struct context *ctx, int64_t at)
{
	set_deadlines(ctx, (struct table_deadlines){ deadlines_of(ctx).clock, at });
}
