/* `!ladder`: which channels share this one's ladder, and admitting or removing them. */
#include "daemon/play/ladder.h"

#include <string.h>

#include "daemon/commands/shared.h"
#include "daemon/text/word_lists.h"

enum { MEMBERS_LISTED = 30 };

static struct blank name_of(const struct ladder_member *member)
{
	return QUOTED("channel", member->channel_name);
}

/* Anyone's channel can ask, under any name, so a request also shows the channel's id. */
static void tell_members(struct context *ctx, const GArray *members)
{
	static const char *const keys[] = {
		[LADDER_STRANGER] = "ladder.member.asking",
		[LADDER_ASKING] = "ladder.member.asking",
		[LADDER_GUEST] = "ladder.member.guest",
		[LADDER_KEEPER] = "ladder.member.keeper",
	};

	for (guint i = members->len - MIN(members->len, MEMBERS_LISTED); i < members->len; i++) {
		const struct ladder_member *member =
			&g_array_index(members, struct ladder_member, i);

		reply(ctx, keys[member->role], NUMBER("number", member->number), name_of(member),
		      QUOTED("id", stranger_name(&ctx->narrator, member->channel)));
	}
}

static bool is_meant(const struct ladder_member *member, const char *text)
{
	g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, member->number);
	g_autofree char *id = text_fold(member->channel);

	return g_str_equal(text, number) || g_str_equal(text, id);
}

static bool change_role(struct context *ctx, GArray *members, const char *args,
                        enum ladder_role role)
{
	struct ladder ladder = named_ladder(ctx);

	if (!ctx->line->channel || !ctx->line->moderator)
		return refuse(ctx, "need.moderator.organising");
	if (role_on_ladder(ctx) != LADDER_KEEPER)
		return refuse(ctx, "ladder.keepers_only", QUOTED("ladder", ladder.name));
	for (guint i = 0; i < members->len; i++) {
		struct ladder_member *member = &g_array_index(members, struct ladder_member, i);

		if (member->role == LADDER_KEEPER || !is_meant(member, args + strspn(args, " ")))
			continue;
		member->role = role;
		store_set_ladder_member(ctx->env->store, &ladder, member);
		say_line(&ctx->narrator, ctx->public,
		         role == LADDER_GUEST ? "ladder.admitted" : "ladder.removed",
		         name_of(member), QUOTED("ladder", ladder.name));
		return true;
	}
	return refuse(ctx, "ladder.no_such_member");
}

static bool run_ladder(struct context *ctx, const char *args)
{
	struct ladder ladder = named_ladder(ctx);
	g_autoptr(GArray) members = store_ladder_members(ctx->env->store, &ladder);

	if (skip_listed(ctx->narrator.rules, &args, "words.admit"))
		return change_role(ctx, members, args, LADDER_GUEST);
	if (skip_listed(ctx->narrator.rules, &args, "words.delete"))
		return change_role(ctx, members, args, LADDER_STRANGER);
	if (!text_is_blank(args))
		return refuse_usage(ctx);
	if (!*ladder.name) {
		reply(ctx, "ladder.own");
	} else if (role_on_ladder(ctx) < LADDER_GUEST) {
		reply(ctx, "ladder.not_admitted", QUOTED("ladder", ladder.name));
	} else {
		reply(ctx, "ladder.guest", QUOTED("ladder", ladder.name));
		tell_members(ctx, members);
	}
	return true;
}

const struct command command_ladder = {
	.name = "ladder",
	.group = GROUP_ORGANISING,
	.needs = NEEDS_CHANNEL,
	.run = run_ladder,
};
