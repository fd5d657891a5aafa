/*
 * storage/check.h: looks for damage in the database's file before anything is written to it.
 *
 * That takes longer as the file grows. So where the file is as the last daemon left it, and only a
 * failing disk could have spoiled it, a thread reads it while the daemon serves. That thread's open
 * read transaction keeps all commits in the write-ahead log, and out of the file, until the file is
 * known to be sound.
 */
#pragma once

#include "storage/store.h"

/* As store_check(), without the path in the error. */
bool check_pages(struct store *s, struct error *err);
/* Starts that thread, or returns false if it cannot. Nothing may have been written yet. */
bool check_in_background(struct store *s);
/* Sets `s->damaged` if that thread has found damage by now. */
void check_take_verdict(struct store *s);
/* Waits for the thread, if there is one, and closes its connection. */
void check_end(struct store *s);
