#include "adapters/discord/modal.h"

#include "adapters/discord/components.h"
#include "adapters/discord/fields.h"

enum { MAX_TITLE = 45, MAX_TEXT = 100 };

static json_t *entries_of(const struct form_field *field)
{
	json_t *entries = json_array();

	for (const struct form_choice *c = field->choices; c < field->choices + field->count; c++)
		json_array_append_new(entries, json_pack("{s:o, s:s, s:b}", "label",
		                                         text_clipped(c->label, MAX_TEXT), "value",
		                                         c->words, "default", c->chosen));
	return entries;
}

/* A menu's custom id is a digit, which makes it unique, and then the field's lead. */
static json_t *labelled_menu(const struct form_field *field, int number)
{
	json_t *menu = json_pack("{s:i, s:o, s:o, s:b, s:i, s:i}", "type", COMPONENT_MENU,
	                         "custom_id", json_sprintf("%d%s", number, field->lead), "options",
	                         entries_of(field), "required", field->required, "min_values",
	                         field->required, "max_values", MIN(field->most, field->count));

	return json_pack("{s:i, s:o, s:o*, s:o}", "type", COMPONENT_LABEL, "label",
	                 text_clipped(field->label, MAX_TITLE), "description",
	                 *field->hint ? text_clipped(field->hint, MAX_TEXT) : NULL, "component",
	                 menu);
}

json_t *modal_of(const struct form *form)
{
	json_t *menus = json_array();

	for (int i = 0; i < form->count; i++)
		if (form->fields[i].count > 0)
			json_array_append_new(menus, labelled_menu(&form->fields[i], i));
	return json_pack("{s:s, s:o, s:o}", "custom_id", form->command, "title",
	                 text_clipped(form->title, MAX_TITLE), "components", menus);
}

static void add_words(GString *text, const char *words)
{
	if (words && *words)
		g_string_append_printf(text, " %s", words);
}

static void add_answer(GString *text, const json_t *menu)
{
	const json_t *values = json_object_get(menu, "values"), *value;
	const char *id = field_text(menu, "custom_id");
	size_t i;

	if (id && g_ascii_isdigit(*id) && json_array_size(values) > 0)
		add_words(text, id + 1);
	json_array_foreach(values, i, value)
		add_words(text, json_string_value(value));
}

char *modal_text(const json_t *data)
{
	const char *command = field_text(data, "custom_id");
	const json_t *label;
	size_t i;

	if (!command)
		return NULL;
	GString *text = g_string_new(command);

	json_array_foreach(json_object_get(data, "components"), i, label)
		add_answer(text, json_object_get(label, "component"));
	return g_string_free(text, false);
}
