/*
 * engine/players/description.h: puts a seat's situation into the numbers that a network reads. Each
 * is scaled to about 1. Any change here needs new weights, from tests/training/run.
 */
#pragma once

#include "engine/players/network.h"
#include "engine/players/position.h"

enum { INPUT_WORTH = 0 }; /* how the other levels judge the seat, beside the table's average */

/* Describes every seat as it stands when the next turn begins. */
void describe_seats(const struct planner *planner, const struct position *position,
                    float out[][NETWORK_INPUTS]);
