/*
 * adapters/matrix/clocks.h: tells when an event was sent, by the daemon's own clock.
 *
 * An event bears the time of its sender's server, which may be minutes off, and Synapse passes on
 * no age over federation. So the quickest event from each server shows how far its clock is from
 * ours, and whatever took longer than that was delayed. Times are Unix milliseconds.
 */
#pragma once

#include "adapters/matrix/account.h"

/* Learns from an event that has just come. One that is not `live` may have waited for the bot. */
void clocks_observe(struct account *account, const json_t *event, int64_t now, bool live);
/* It is always before `now`. */
int64_t clocks_sent_at(struct account *account, const json_t *event, int64_t now);
