#include "daemon/table/replay.h"

#include "engine/json/record.h"

static json_t *parse_line(const char *text, struct error *err)
{
	json_t *line = text ? json_loads(text, 0, NULL) : NULL;

	if (!line)
		error_set(err, text ? "it is not JSON" : "the record is empty");
	return line;
}

static bool give_up(struct replay *r, int line)
{
	r->broken = true;
	return error_prefix(&r->err, "line %d: ", line);
}

struct replay *replay_new(const struct ruleset *const *games, char **lines)
{
	struct replay *r = g_new0(struct replay, 1);
	json_t *header = parse_line(lines[0], &r->err);
	struct setup setup;

	r->lines = lines;
	if (header && record_read_header(games, header, &setup, &r->err))
		game_start(&r->game, &setup);
	else
		give_up(r, 1);
	json_decref(header);
	return r;
}

void replay_free(struct replay *r)
{
	if (r)
		g_strfreev(r->lines);
	g_free(r);
}

bool replay_read(struct replay *r)
{
	if (r->broken || !r->lines[r->played + 1])
		return false;
	json_t *line = parse_line(r->lines[r->played + 1], &r->err);
	bool is_move = line && record_read_move(&r->game, line, &r->move, &r->err);

	json_decref(line);
	return is_move || give_up(r, r->played + 2);
}

bool replay_play(struct replay *r)
{
	r->events.count = 0;
	const struct reason *why = game_play(&r->game, &r->move, &r->events).why;

	if (why) {
		error_set(&r->err, "the rules refuse this move: %s", why->rule);
		return give_up(r, r->played + 2);
	}
	r->played++;
	return true;
}

bool replay_step(struct replay *r)
{
	return replay_read(r) && replay_play(r);
}
