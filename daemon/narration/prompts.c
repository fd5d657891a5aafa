#include "daemon/narration/prompts.h"

#include "daemon/narration/sites.h"
#include "engine/rules/sea.h"

enum { CHOICES_SHOWN = 8, TIMES_IN_FULL = 3 };

static const struct prompt shared_prompts[] = {
	{ .duty = &duty_draft_settle, .needs_board = true, .choices = &move_settle },
	{ .duty = &duty_draft_road, .choices = &move_road, .or_else = &move_ship },
	{ .duty = &duty_roll, .needs_board = true, .buttons = "roll play hand" },
	{ .duty = &duty_act, .buttons = "build bank play sail hand end" },
	{ .duty = &duty_discard,
	  .needs_hand = true,
	  .answered_by = &move_discard,
	  .buttons = "discard hand" },
	{ .duty = &duty_robber,
	  .needs_board = true,
	  .choices = &move_robber,
	  .or_else = &move_pirate,
	  .buttons = "board" },
	{ .duty = &duty_free_road, .choices = &move_road, .or_else = &move_ship },
	{ .duty = &duty_gold,
	  .needs_hand = true,
	  .answered_by = &move_gold,
	  .buttons = "gold hand" },
	{ .duty = &duty_special,
	  .needs_board = true,
	  .needs_hand = true,
	  .buttons = "build hand end" },
	{ 0 },
};

static const struct prompt *find_in(const struct prompt *list, const struct duty *duty)
{
	for (; list && list->duty; list++) {
		if (list->duty == duty)
			return list;
	}
	return NULL;
}

const struct prompt *prompt_for(const struct narrator *n, int seat)
{
	static const struct prompt bare = { 0 };
	static const struct prompt paired = {
		.needs_board = true,
		.needs_hand = true,
		.buttons = "build bank play sail hand end",
	};
	const struct duty *duty = game_duty(&n->view->known, seat);
	const struct prompt *prompt = find_in(n->ui->prompts, duty);

	if (duty == &duty_act && n->view->known.paired)
		return &paired;
	if (!prompt)
		prompt = find_in(shared_prompts, duty);
	return prompt ? prompt : &bare;
}

/* The sentences of a duty may have a version for turns that have no deals. */
static const char *duty_key(const struct narrator *n, const char *group, int seat)
{
	const struct game *g = &n->view->known;
	const char *key = key_of(n, group, game_duty(g, seat)->name);

	return game_allows_deals(g) ? key : version_of(n, key, g->paired ? "paired" : "no_deals");
}

static struct post *duty_phrase(const struct narrator *n, const char *group, int seat,
                                struct blank player)
{
	const struct game *g = &n->view->known;
	const struct prompt *prompt = prompt_for(n, seat);
	struct moves *choices =
		prompt->choices ? choices_of(n, seat, prompt->choices) : moves_new(n);
	struct post *all = list_or(site_labels(n, choices, CHOICES_SHOWN));

	return phrase(n, duty_key(n, group, seat), player,
	              NUMBER("count", game_discard_owed(g, seat) + gold_owed(g, seat)),
	              PHRASE("choices", all), TEXT("example", spell_site(n, choices)));
}

struct post *task_phrase(const struct narrator *n, int seat)
{
	return duty_phrase(n, "task", seat, PLAYER(n, "player", seat));
}

int routine_of(const struct duty *duty)
{
	static const struct duty *const duties[ROUTINE_OWN] = {
		[ROUTINE_ACT] = &duty_act,
		[ROUTINE_DISCARD] = &duty_discard,
		[ROUTINE_ROBBER] = &duty_robber,
		[ROUTINE_SPECIAL] = &duty_special,
	};

	for (int routine = 0; routine < ROUTINE_OWN; routine++) {
		if (duties[routine] == duty)
			return routine;
	}
	return find_in(shared_prompts, duty) ? -1 : ROUTINE_OWN;
}

bool knows_prompt(const struct narrator *n, int seat)
{
	int routine = routine_of(game_duty(&n->view->known, seat));

	return routine >= 0 && n->roster->seats[seat].asked[routine] >= TIMES_IN_FULL;
}

static bool gets_short_form(const struct narrator *n, int seat)
{
	return knows_prompt(n, seat) &&
	       narrator_find(n, key_of(n, "brief", game_duty(&n->view->known, seat)->name));
}

static void tell_alternative(const struct narrator *n, struct post *post, int seat,
                             const struct move_rule *rule)
{
	const struct moves *choices = choices_of(n, seat, rule);
	const char *duty = game_duty(&n->view->known, seat)->name;
	const char *key = key_of(n, key_of(n, "or_else", duty), move_name(rule));

	if (choices->count > 0 && narrator_find(n, key))
		say(n, post, version_of(n, key, gets_short_form(n, seat) ? "brief" : NULL),
		    PHRASE("choices", list_or(site_labels(n, choices, CHOICES_SHOWN))),
		    TEXT("example", spell_site(n, choices)));
}

void tell_prompt(const struct narrator *n, struct post *post, int seat, bool ping)
{
	const struct prompt *prompt = prompt_for(n, seat);
	struct blank player = PLAYER(n, "player", seat);

	if (ping)
		player = MENTION("player", n->roster->seats[seat].user, player.text);
	post_break(post);
	say_post(post, duty_phrase(n, gets_short_form(n, seat) ? "brief" : "prompt", seat, player));
	if (prompt->or_else)
		tell_alternative(n, post, seat, prompt->or_else);
	if (prompt->add)
		prompt->add(n, post, seat);
}

void tell_waiting(const struct narrator *n, struct post *post)
{
	for (int seat = 0; seat < n->roster->count; seat++) {
		if (game_duty(&n->view->known, seat))
			say_line(n, post, "status.waiting", PLAYER(n, "player", seat),
			         PHRASE("task", task_phrase(n, seat)));
	}
}
