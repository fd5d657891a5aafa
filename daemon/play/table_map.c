#include "daemon/play/table_map.h"

#include "daemon/narration/map_text.h"
#include "daemon/table/sample.h"

const struct map *chosen_map(const struct context *ctx, const struct options *options)
{
	const struct map *map = config_map(ctx->env->config, options_map(options));

	return map && map_suits(map, options->rules) ? map : NULL;
}

struct seat_range seats_for(const struct context *ctx, const struct options *options)
{
	const struct map *map = chosen_map(ctx, options);
	struct seat_range range = { options->rules->min_players, options->rules->max_players };

	if (map)
		range = (struct seat_range){ map_least_players(map), map_most_players(map) };
	if (options->players >= range.least && options->players <= range.most)
		range.least = range.most = options->players;
	return range;
}

struct seat_range table_seats(const struct context *ctx)
{
	return seats_for(ctx, &ctx->table->options);
}

int points_for(const struct context *ctx, const struct options *options)
{
	const struct map *map = chosen_map(ctx, options);
	int seated = table_is_open(ctx->table) ? ctx->table->roster.count : 0;

	if (seated > 0 && ctx->table->phase == PHASE_PLAYING)
		return game_points_to_win(&ctx->table->game);
	if (options->points || !map)
		return options->points ? options->points : options_ruleset(options)->points;
	return sample_points(ctx->env->rulesets, map,
	                     CLAMP(seated, map_least_players(map), map_most_players(map)));
}

void tell_table_map(struct context *ctx, struct post *post)
{
	const struct options *options = &ctx->table->options;
	const struct map *map = chosen_map(ctx, options);

	if (!map)
		return;
	post_break(post);
	tell_map(&ctx->narrator, post, map, points_for(ctx, options));
}

bool map_suits_table(struct context *ctx)
{
	const struct options *options = &ctx->table->options;
	int most = table_seats(ctx).most;

	if (options_map(options) && !chosen_map(ctx, options))
		return refuse(ctx, "map.gone", TEXT("map", options_map(options)));
	if (options->players && options->players != most)
		return refuse(ctx, "map.other_size", TEXT("map", options_map(options)),
		              NUMBER("count", options->players));
	return ctx->table->roster.count <= most ||
	       refuse(ctx, "map.too_many_seated", TEXT("map", options_map(options)),
	              NUMBER("most", most));
}

void drop_unsuitable_map(struct context *ctx)
{
	struct options *options = &ctx->table->options;
	const struct map *map = chosen_map(ctx, options);

	if (!options->map[0] || (map && map_size_for(map, ctx->table->roster.count)))
		return;
	say_line(&ctx->narrator, ctx->public, map ? "map.unfit.ignored" : "map.gone.ignored",
	         TEXT("map", options->map), NUMBER("count", ctx->table->roster.count));
	memset(options->map, 0, sizeof options->map);
}
