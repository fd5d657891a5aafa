#include "daemon/table/roster.h"

#include <string.h>

#include "daemon/text/catalogue.h"
#include "daemon/text/tokens.h"

int roster_find(const struct roster *r, const char *user)
{
	for (int seat = 0; seat < r->count && *user; seat++) {
		if (strcmp(r->seats[seat].user, user) == 0)
			return seat;
	}
	return NO_SEAT;
}

int roster_find_colour(const struct roster *r, enum colour colour)
{
	for (int seat = 0; seat < r->count; seat++) {
		if (r->seats[seat].colour == colour)
			return seat;
	}
	return NO_SEAT;
}

unsigned roster_people(const struct roster *r)
{
	unsigned people = 0;

	for (int seat = 0; seat < r->count; seat++) {
		if (seat_is_person(&r->seats[seat]))
			people |= seat_bit(seat);
	}
	return people;
}

int roster_add(struct roster *r, const char *user, const char *name)
{
	struct seat seat = { .level = LEVEL_NORMAL };

	while (roster_find_colour(r, seat.colour) != NO_SEAT)
		seat.colour++;
	g_strlcpy(seat.user, user, sizeof seat.user);
	g_strlcpy(seat.name, name, sizeof seat.name);
	r->seats[r->count] = seat;
	return r->count++;
}

static bool has_name(const struct roster *r, const char *name)
{
	for (int seat = 0; seat < r->count; seat++) {
		if (strcmp(r->seats[seat].name, name) == 0)
			return true;
	}
	return false;
}

int roster_add_computer(struct roster *r, enum level level)
{
	g_auto(GStrv) names = g_strsplit(catalogue_find("computer.names"), " ", -1);
	char **name = names;

	while (name[1] && has_name(r, *name))
		name++;
	int seat = roster_add(r, "", *name);

	r->seats[seat].level = level;
	return seat;
}

void roster_give_colour(struct roster *r, int seat, enum colour colour)
{
	int holder = roster_find_colour(r, colour);

	if (holder != NO_SEAT)
		r->seats[holder].colour = r->seats[seat].colour;
	r->seats[seat].colour = colour;
}

void roster_remove(struct roster *r, int seat)
{
	r->count--;
	memmove(&r->seats[seat], &r->seats[seat + 1], (r->count - seat) * sizeof r->seats[0]);
}

void roster_rotate(struct roster *r, int first)
{
	struct roster joined = *r;

	for (int seat = 0; seat < r->count; seat++)
		r->seats[seat] = joined.seats[(first + seat) % r->count];
}

bool roster_name_is_unclear(const struct roster *r, int seat)
{
	g_autofree char *name = text_fold(r->seats[seat].name);

	for (int other = 0; other < r->count; other++) {
		if (other == seat)
			continue;
		g_autofree char *theirs = text_fold(r->seats[other].name);

		if (g_str_equal(name, theirs) ||
		    g_str_equal(name, colour_word(r->seats[other].colour)))
			return true;
	}
	return false;
}
