#include "adapters/discord/components.h"

#include "adapters/discord/fields.h"

enum {
	MAX_ROWS = 5,
	MAX_BUTTONS = 5,
	MAX_ENTRIES = 25,
	MAX_BUTTON_LABEL = 80,
	MAX_ENTRY_LABEL = 100,
	MAX_PLACEHOLDER = 150,
	MAX_COMMAND = 100,
};

enum { STYLE_PRIMARY = 1, STYLE_SECONDARY = 2 };

struct layout {
	const struct emoji *emoji;
	json_t *rows;
	json_t *buttons; /* of the latest row of buttons, or NULL */
	GHashTable *commands; /* Discord refuses a message that has one twice */
};

/* Returns the new row's list of components, or NULL if the message is full. */
static json_t *add_row(struct layout *layout)
{
	json_t *components;

	if (json_array_size(layout->rows) == MAX_ROWS)
		return NULL;
	components = json_array();
	json_array_append_new(layout->rows, json_pack("{s:i, s:o}", "type", COMPONENT_ROW,
	                                              "components", components));
	return components;
}

static bool claim(struct layout *layout, char *command)
{
	return *command && strlen(command) <= MAX_COMMAND &&
	       g_hash_table_add(layout->commands, command);
}

/* Its emoji goes in the label: in its own field, one that Discord doesn't know fails the post. */
static json_t *label_of(const struct suggestion *suggestion, size_t most)
{
	const char *words = *suggestion->label ? suggestion->label : suggestion->command;
	g_autofree char *label = suggestion->emoji ? g_strjoin(" ", suggestion->emoji, words, NULL)
	                                           : g_strdup(words);

	return text_clipped(label, most);
}

static void add_button(struct layout *layout, const struct suggestion *suggestion)
{
	int style = json_array_size(layout->rows) == 0 ? STYLE_PRIMARY : STYLE_SECONDARY;

	if (!claim(layout, suggestion->command))
		return;
	if (!layout->buttons || json_array_size(layout->buttons) == MAX_BUTTONS)
		layout->buttons = add_row(layout);
	if (!layout->buttons)
		return;
	json_t *icon = emoji_for_label(layout->emoji, suggestion->label);
	json_t *label = icon ? text_clipped(suggestion->label, MAX_BUTTON_LABEL)
	                     : label_of(suggestion, MAX_BUTTON_LABEL);

	json_array_append_new(layout->buttons,
	                      json_pack("{s:i, s:i, s:o, s:s, s:o*}", "type", COMPONENT_BUTTON,
	                                "style", style, "label", label, "custom_id",
	                                suggestion->command, "emoji", icon));
}

static void add_menu(struct layout *layout, const char *title, json_t *entries)
{
	json_t *row = add_row(layout);
	g_autofree char *id = g_strdup_printf("(menu %zu)", json_array_size(layout->rows));

	if (row)
		json_array_append_new(row, json_pack("{s:i, s:s, s:o, s:O}", "type", COMPONENT_MENU,
		                                     "custom_id", id, "placeholder",
		                                     text_clipped(title, MAX_PLACEHOLDER),
		                                     "options", entries));
}

/* Spreads the entries evenly over as few menus as hold them, numbered if there are several. */
static void add_menus(struct layout *layout, const char *title, const json_t *entries)
{
	size_t count = json_array_size(entries), menus = (count + MAX_ENTRIES - 1) / MAX_ENTRIES;

	for (size_t menu = 0; menu < menus; menu++) {
		g_autofree char *numbered = g_strdup_printf("%s (%zu/%zu)", title, menu + 1, menus);
		json_auto_t *share = json_array();

		for (size_t i = count * menu / menus; i < count * (menu + 1) / menus; i++)
			json_array_append(share, json_array_get(entries, i));
		add_menu(layout, menus > 1 ? numbered : title, share);
	}
}

/* Takes the suggestions from `first` that share its menu, and returns the index after them. */
static guint add_menu_run(struct layout *layout, const struct post *post, guint first)
{
	const char *title = post_suggestion(post, first)->menu;
	json_auto_t *entries = json_array();
	guint i;

	for (i = first; i < post->suggestions->len; i++) {
		const struct suggestion *entry = post_suggestion(post, i);

		if (g_strcmp0(entry->menu, title) != 0)
			break;
		if (claim(layout, entry->command))
			json_array_append_new(entries, json_pack("{s:o, s:s}", "label",
			                                         label_of(entry, MAX_ENTRY_LABEL),
			                                         "value", entry->command));
	}
	add_menus(layout, title, entries);
	return i;
}

json_t *components_of(const struct post *post, const struct emoji *emoji)
{
	g_autoptr(GHashTable) commands = g_hash_table_new(g_str_hash, g_str_equal);
	struct layout layout = { .emoji = emoji, .rows = json_array(), .commands = commands };

	for (guint i = 0; i < post->suggestions->len;) {
		if (post_suggestion(post, i)->menu)
			i = add_menu_run(&layout, post, i);
		else
			add_button(&layout, post_suggestion(post, i++));
	}
	return layout.rows;
}
