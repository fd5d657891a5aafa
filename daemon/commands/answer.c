/* `!accept`, `!reject`, `!cancel` and `!deal`. Each works out which offer is meant, and never
 * guesses. */
#include "daemon/commands/shared.h"
#include "daemon/reading/players.h"
#include "daemon/reading/tokens.h"
#include "daemon/sitting/haggling.h"

/* For this long, a bare `!accept` may have been typed for the terms that an offer replaced. */
enum { CHANGE_UNSEEN_MS = 5000 };

typedef bool offer_test(const struct offer *offer, int seat);

static bool is_own(const struct offer *offer, int seat)
{
	return offer->from == seat;
}

static bool is_unanswered(const struct offer *offer, int seat)
{
	return offer_is_for(offer, seat) && !((offer->takers | offer->refusers) & seat_bit(seat));
}

/* Returns how many of the open offers pass `test`; `*found` is the last of them. */
static int count_offers(struct sitting *s, offer_test *test, int seat, struct offer **found)
{
	struct offers *offers = &s->table->offers;
	int count = 0;

	for (struct offer *offer = offers->open; offer < offers->open + offers->count; offer++) {
		if (test(offer, seat)) {
			*found = offer;
			count++;
		}
	}
	return count;
}

static struct offer *ask_which(struct sitting *s, offer_test *test, int seat)
{
	struct offers *offers = &s->table->offers;
	struct offer *last = NULL;

	count_offers(s, test, seat, &last);
	refuse(s, "offer.which", TEXT("command", s->command->name), NUMBER("number", last->number));
	for (struct offer *offer = offers->open; offer < offers->open + offers->count; offer++) {
		if (test(offer, seat))
			tell_offer(s, s->refusal, offer);
	}
	return NULL;
}

/* Takes an offer's number off the front of `*args`. Returns 0 if there is none. */
static int take_number(const char **args)
{
	const char *after = *args;

	skip_words(&after, "offer number no");
	struct token t = token_next_solid(&after);

	if (t.type != TOKEN_NUMBER)
		return 0;
	*args = after;
	return t.number ? t.number : -1;
}

/* These return NULL once they have worded a refusal. */
static struct offer *numbered_offer(struct sitting *s, int number, offer_test *test)
{
	struct offer *offer = offers_find(&s->table->offers, number);

	if (!offer)
		refuse(s, "offer.not_open", NUMBER("number", MAX(number, 0)));
	else if (!test(offer, s->seat))
		refuse(s, test == is_own ? "offer.not_yours" : "offer.not_for_you",
		       NUMBER("number", number), SEAT(s, "player", offer->from));
	else
		return offer;
	return NULL;
}

static struct offer *only_offer(struct sitting *s, offer_test *test)
{
	struct offer *offer = NULL;
	int count = count_offers(s, test, s->seat, &offer);

	if (count == 0)
		refuse(s, test == is_own ? "offer.none_of_yours" : "offer.none_for_you",
		       SENDER(s, "player"));
	return count > 1 ? ask_which(s, test, s->seat) : offer;
}

static struct offer *read_offer(struct sitting *s, const char *args, offer_test *test)
{
	int number = take_number(&args);
	struct offer *unanswered = NULL;

	if (!text_is_blank(args)) {
		refuse_usage(s);
		return NULL;
	}
	if (number)
		return numbered_offer(s, number, test);
	if (test == offer_is_for && count_offers(s, is_unanswered, s->seat, &unanswered) == 1)
		return unanswered;
	return only_offer(s, test);
}

static bool run_accept(struct sitting *s, const char *args)
{
	struct offer *offer = read_offer(s, args, offer_is_for);
	int64_t typed_at = s->line->late ? s->line->sent_at : s->now;

	if (!offer)
		return false;
	if (text_is_blank(args) && offer->changed_at &&
	    typed_at < offer->changed_at + CHANGE_UNSEEN_MS) {
		refuse(s, "offer.just_changed", NUMBER("number", offer->number));
		tell_offer(s, s->refusal, offer);
		return false;
	}
	return take_offer(s, offer, s->seat);
}

const struct command command_accept = {
	.name = "accept",
	.aliases = "yes",
	.usage = "[N]",
	.example = "4",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_accept,
};

static bool run_reject(struct sitting *s, const char *args)
{
	struct offer *offer = read_offer(s, args, offer_is_for);

	if (offer)
		turn_down_offer(s, offer, s->seat);
	return offer != NULL;
}

const struct command command_reject = {
	.name = "reject",
	.aliases = "decline, no",
	.usage = "[N]",
	.example = "4",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_reject,
};

static bool run_cancel(struct sitting *s, const char *args)
{
	struct offer *offer = read_offer(s, args, is_own);

	if (!offer)
		return false;
	say_line(&s->voice, s->public, "offer.withdrawn", SENDER(s, "player"),
	         NUMBER("number", offer->number));
	offers_remove(&s->table->offers, offer);
	return true;
}

const struct command command_cancel = {
	.name = "cancel",
	.aliases = "withdraw",
	.usage = "[N]",
	.example = "4",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_cancel,
};

static bool run_deal(struct sitting *s, const char *args)
{
	struct offers *offers = &s->table->offers;
	int number = match_player(s->voice.roster, args) ? 0 : take_number(&args);
	struct list *deals = list_new(&s->voice);
	struct offer *found = NULL;
	int taker = NO_SEAT, named = NO_SEAT;

	if (number && !numbered_offer(s, number, is_own))
		return false;
	if ((!text_is_blank(args) || match_player(s->voice.roster, args)) &&
	    !read_player(s, args, &named))
		return false;
	for (struct offer *offer = offers->open; offer < offers->open + offers->count; offer++) {
		for (int seat = 0;
		     seat < s->table->roster.count && (!number || number == offer->number);
		     seat++) {
			if (offer->from != s->seat || !(offer->takers & seat_bit(seat)) ||
			    (named != NO_SEAT && named != seat))
				continue;
			found = offer;
			taker = seat;
			list_add(deals, "offer.deal_choice", NUMBER("number", offer->number),
			         SEAT(s, "player", seat),
			         TEXT("colour", colour_names[s->table->roster.seats[seat].colour]));
		}
	}
	if (list_length(deals) > 1)
		return refuse(s, "offer.which_deal", PHRASE("deals", list_or(deals)));
	if (found)
		return conclude_offer(s, found, taker);
	return named != NO_SEAT ? refuse(s, "offer.not_a_taker", SEAT(s, "player", named))
	                        : refuse(s, "offer.no_taker_yet");
}

const struct command command_deal = {
	.name = "deal",
	.usage = "[N] [PLAYER]",
	.example = "bo",
	.fillers = "with",
	.group = GROUP_HAGGLING,
	.needs = NEEDS_PLAY,
	.run = run_deal,
};
