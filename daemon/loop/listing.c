#include "daemon/loop/listing.h"

#include "daemon/games/list.h"
#include "daemon/picture/icon.h"
#include "daemon/play/command.h"
#include "daemon/text/tokens.h"

/* Takes over `text`. */
static const char *keep(struct listing *listing, char *text)
{
	const char *kept = g_string_chunk_insert_const(listing->strings, text);

	g_free(text);
	return kept;
}

static const char *key_in(struct listing *listing, const char *group, const char *name)
{
	return keep(listing, g_strconcat(group, ".", name, NULL));
}

/* The first game that has it as a command of its own, or NULL. */
static const char *game_of(const struct command *command)
{
	for (const struct game_ui *const *ui = game_uis; *ui; ui++) {
		for (const struct command *const *c = (*ui)->commands; c && *c; c++) {
			if (*c == command)
				return (*ui)->rules->name;
		}
	}
	return NULL;
}

static const char *own_group_key(struct listing *listing, const char *game, const struct command *c)
{
	return key_in(listing, key_in(listing, "slash.group", game), group_names[c->group]);
}

/* daemon/text/slash.txt gives the rules. */
static void choose_group(struct listing *listing, const struct command *c,
                         struct command_info *info)
{
	const char *game = game_of(c);

	if (word_among(c->name, catalogue_find("slash.top")))
		return;
	if (game && catalogue_find(own_group_key(listing, game, c))) {
		info->group = catalogue_find(own_group_key(listing, game, c));
		info->group_help = catalogue_find(key_in(listing, "slash.help", info->group));
	} else if (game) {
		const char *title = keep(listing, words(key_in(listing, "game", game)));

		info->group = game;
		info->group_help = keep(listing, words("slash.game", TEXT("game", title)));
	} else {
		info->group = catalogue_find(key_in(listing, "slash.group", group_names[c->group]));
		info->group_help = catalogue_find(key_in(listing, "slash.help", info->group));
	}
}

static struct command_info *list_commands(struct listing *listing)
{
	g_autofree const struct command **commands = all_commands(game_uis);
	GArray *list = g_array_new(TRUE, TRUE, sizeof(struct command_info));

	for (const struct command **c = commands; *c; c++) {
		const char *usage = catalogue_find(key_in(listing, "arguments", (*c)->name));
		struct command_info info = {
			.name = (*c)->name,
			.help = keep(listing, words(key_in(listing, "help", (*c)->name))),
			.usage = usage ? usage : "",
			.needs_arguments = usage && *usage != '[',
		};

		choose_group(listing, *c, &info);
		g_array_append_val(list, info);
	}
	return (struct command_info *)g_array_free(list, FALSE);
}

/* The first game with a card of that name, whose kind there is put in `*kind`. */
static const struct game_ui *game_with_card(const char *name, int *kind)
{
	for (const struct game_ui *const *ui = game_uis; *ui; ui++) {
		for (*kind = 0; *kind < (*ui)->rules->kind_count; ++*kind) {
			if (g_str_equal((*ui)->rules->kinds[*kind], name))
				return *ui;
		}
	}
	g_assert_not_reached();
}

static const char *card_word(struct listing *listing, const char *name, int count)
{
	const char *amount =
		keep(listing, words(key_in(listing, "cards", name), NUMBER("count", count)));

	return amount + strspn(amount, "0123456789 ");
}

static struct icon *list_icons(struct listing *listing)
{
	GArray *list = g_array_new(TRUE, TRUE, sizeof(struct icon));

	for (const struct game_ui *const *ui = game_uis; *ui; ui++) {
		for (int kind = 0, same; kind < (*ui)->rules->kind_count; kind++) {
			const char *name = (*ui)->rules->kinds[kind];
			struct icon icon = {
				name, { card_word(listing, name, 1), card_word(listing, name, 2) }
			};

			if (game_with_card(name, &same) == *ui)
				g_array_append_val(list, icon);
		}
	}
	return (struct icon *)g_array_free(list, FALSE);
}

GBytes *listing_draw_icon(struct chat_sink *sink, const struct icon *icon)
{
	int kind = 0;
	const struct game_ui *ui = game_with_card(icon->name, &kind);

	return icon_draw(ui->art, kind);
}

void listing_init(struct listing *listing)
{
	listing->strings = g_string_chunk_new(4096);
	listing->commands = list_commands(listing);
	listing->icons = list_icons(listing);
}

void listing_clear(struct listing *listing)
{
	g_free(listing->commands);
	g_free(listing->icons);
	g_string_chunk_free(listing->strings);
}
