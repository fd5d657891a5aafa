/* storage/ladders.h: ladders, their seasons, and the channels that share the named ones. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "storage/store.h"

/* Either `channel` or `name` is empty. A ladder is stored when it is first written to. */
struct ladder {
	const char *platform, *channel, *name;
};

/* A keeper admits and removes guests, and closes seasons. The games of both count. */
enum ladder_role { LADDER_STRANGER, LADDER_ASKING, LADDER_GUEST, LADDER_KEEPER };

struct ladder_member {
	int64_t number; /* no other member of any ladder has had it */
	char *channel, *channel_name;
	enum ladder_role role;
};

/* The present one, from 1. */
int store_season(struct store *s, const struct ladder *ladder);
void store_set_season(struct store *s, const struct ladder *ladder, int season);

enum ladder_role store_ladder_role(struct store *s, const struct ladder *ladder,
                                   const char *channel);
/* It ignores the member's number. */
void store_set_ladder_member(struct store *s, const struct ladder *ladder,
                             const struct ladder_member *member);
/* Of struct ladder_member, oldest first. The caller frees it. */
GArray *store_ladder_members(struct store *s, const struct ladder *ladder);
/* Whether it has ever had a member or a score. */
bool store_has_ladder(struct store *s, const struct ladder *ladder);

/* For the files of storage/. */
#define LADDER_ID "(SELECT id FROM ladders WHERE platform = ?1 AND channel = ?2 AND name = ?3)"
#define LADDER(ladder) STR((ladder)->platform), STR((ladder)->channel), STR((ladder)->name)
void ensure_ladder(struct store *s, const struct ladder *ladder);
