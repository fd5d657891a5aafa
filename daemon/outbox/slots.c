#include "daemon/outbox/slots.h"

#include <string.h>

void slots_init(struct slots *slots, struct store *store, const struct address *at)
{
	*slots = (struct slots){ store, at,
		                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free) };
}

void slots_clear(struct slots *slots)
{
	g_hash_table_unref(slots->unsaved);
}

/* NULL if there is no such slot. The caller frees it. */
static char *state_of(const struct slots *slots, const char *name)
{
	void *state;

	if (g_hash_table_lookup_extended(slots->unsaved, name, NULL, &state))
		return g_strdup(state);
	return store_slot(slots->store, slots->at, name);
}

bool slots_has(const struct slots *slots, const char *name)
{
	g_autofree char *state = state_of(slots, name);

	return state != NULL;
}

void slots_forget(struct slots *slots, const char *name)
{
	if (slots_has(slots, name))
		g_hash_table_insert(slots->unsaved, g_strdup(name), NULL);
}

bool is_same_message(const char *one, const char *other)
{
	return one && other && strcspn(one, " ") == strcspn(other, " ") &&
	       strncmp(one, other, strcspn(one, " ")) == 0;
}

static bool can_add(const struct post *text, const struct outbox_item *item,
                    bool (*fits)(const struct post *))
{
	g_autoptr(post_t) more = outbox_item_text(item);
	g_autoptr(post_t) whole = post_joined(text, more);

	return more->files->len == 0 && (item->scene || !post_is_empty(whole)) &&
	       (!fits || fits(whole));
}

static struct step step_on(int kind, const char *message)
{
	return (struct step){ kind, g_strdup(message) };
}

struct step slots_plan(const struct slots *slots, const struct outbox_item *item,
                       bool (*fits)(const struct post *))
{
	g_autofree char *state = state_of(slots, item->slot);
	json_auto_t *saved = state ? json_loads(state, 0, NULL) : NULL;
	const char *message = json_string_value(json_object_get(saved, "message"));
	g_autoptr(post_t) text = post_load(json_object_get(saved, "text"));
	g_autoptr(post_t) nothing = post_new();
	bool may_edit = !g_str_equal(item->key, slots->uneditable);

	if (may_edit && item->overwrites && can_add(nothing, item, fits) &&
	    (!message || is_same_message(message, item->overwrites)))
		return step_on(STEP_EDIT, item->overwrites);
	if (may_edit && item->slot_use != SLOT_REPLACE && message && text &&
	    can_add(text, item, fits))
		return (struct step){ STEP_EDIT, g_strdup(message), g_steal_pointer(&text) };
	if (message)
		return step_on(STEP_REMOVE_BUTTONS, message);
	if (outbox_item_is_empty(item) || item->slot_use == SLOT_EDIT_OR_DROP)
		return step_on(STEP_NONE, NULL);
	return step_on(STEP_SEND, NULL);
}

void step_clear(struct step *step)
{
	g_free(step->message);
	post_free(step->text);
	*step = (struct step){ 0 };
}

/* A private message is only ever overwritten, so its secrets need not be kept. */
static void save_text(struct json_writer *w, const struct slots *slots,
                      const struct outbox_item *item, const struct step *step)
{
	if (slots->at->private || item->post->files->len > 0)
		return;
	g_autoptr(post_t) text =
		step->text ? post_joined(step->text, item->post) : post_copy(item->post);

	g_array_set_size(text->suggestions, 0);
	post_save(w, "text", text);
}

void slots_note_delivery(struct slots *slots, const struct outbox_item *item,
                         const struct step *step, const char *id)
{
	struct json_writer w = { 0 };

	if (!id || item->post->suggestions->len == 0) {
		slots_forget(slots, item->slot);
		return;
	}
	jw_object(&w, NULL);
	jw_string(&w, "message", id);
	save_text(&w, slots, item, step);
	jw_end_object(&w);
	g_hash_table_insert(slots->unsaved, g_strdup(item->slot), jw_finish(&w));
}

void slots_note_refusal(struct slots *slots, const struct outbox_item *item, bool message_is_gone)
{
	g_strlcpy(slots->uneditable, item->key, sizeof slots->uneditable);
	if (message_is_gone)
		slots_forget(slots, item->slot);
}

void slots_save(struct slots *slots)
{
	GHashTableIter iter;
	char *name, *state;

	g_hash_table_iter_init(&iter, slots->unsaved);
	while (g_hash_table_iter_next(&iter, (void **)&name, (void **)&state)) {
		store_begin(slots->store, NOT_SYNCED);
		store_set_slot(slots->store, slots->at, name, state);
	}
}

void slots_saved(struct slots *slots)
{
	g_hash_table_remove_all(slots->unsaved);
}

bool slots_are_saved(const struct slots *slots)
{
	return g_hash_table_size(slots->unsaved) == 0;
}
