/*
 * daemon/play/auto_answers.h: the answers to an offer that nobody types: those of computers, of
 * people who are away, and of people who have turned offers off.
 *
 * A computer that stands in for a person plays a hand that is still that person's secret. So it
 * makes no offers, fills none in, and says whether it takes one only when that binds its maker.
 */
#pragma once

#include "daemon/play/context.h"

unsigned seats_that_answer_unasked(struct context *ctx);
void give_automatic_answers(struct context *ctx, int number);
/* A bit for each seat whose stand-in would answer `!deal` on that offer. */
unsigned awaited_stand_ins(const struct context *ctx, const struct offer *offer);
/* Concludes the offer with the first of those that takes it. False after a refusal. */
bool put_to_stand_ins(struct context *ctx, struct offer *offer, unsigned seats);

/* Lets one computer make an offer to the person on turn, if any has one. */
void let_computers_offer(struct context *ctx);
/* Has the computer at `seat` tell the sender what it would trade. False after a refusal. */
bool ask_computer(struct context *ctx, int seat);
