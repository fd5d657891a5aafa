/*
 * tests/bench/crowd.h: many tables that all play one recorded game of four people, over and over.
 * The commands are known beforehand, so that choosing them is no part of what is measured.
 */
#pragma once

#include "tests/unit/daemon/rig.h"

struct crowd {
	struct rig *rig;
	int tables;
	struct table *opening; /* every game starts as this one did */
	GPtrArray *users, *commands;
	int *next; /* for each table, its place in the commands */
};

/* Its database is in the working folder. The tables stand at different points of the game. */
struct crowd *crowd_new(int tables);
void crowd_free(struct crowd *crowd);
/* Starts the table's next game, if its last is over. */
void crowd_prepare(struct crowd *crowd, int table);
/* Hands in the table's next command, without waiting. */
void crowd_speak(struct crowd *crowd, int table);
