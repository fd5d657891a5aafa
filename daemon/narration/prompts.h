/*
 * daemon/narration/prompts.h: says what the game waits for.
 * "prompt.DUTY" asks the player, and "task.DUTY" completes "waiting for ann to ...". Both may use
 * {player}, {count} (cards to discard), {choices} and {example} (the first choice).
 */
#pragma once

#include "daemon/narration/game_ui.h"

/* For what the game waits for from `seat`, which must be something. */
const struct prompt *prompt_for(const struct narrator *n, int seat);
struct post *task_phrase(const struct narrator *n, int seat);
/* The duty's enum routine, or -1 if its prompt is not counted. */
int routine_of(const struct duty *duty);
/* Whether `seat` has had its present prompt often enough to get "brief.DUTY", if there is one. */
bool knows_prompt(const struct narrator *n, int seat);
void tell_prompt(const struct narrator *n, struct post *post, int seat, bool ping);
/* Names everyone whom the game waits for, and pings nobody. */
void tell_waiting(const struct narrator *n, struct post *post);
