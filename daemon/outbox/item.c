#include "daemon/outbox/item.h"

#include <sodium.h>

#include "daemon/outbox/slots.h"
#include "daemon/table/scene_save.h"

struct outbox_item *outbox_item_new(void)
{
	struct outbox_item *item = g_new0(struct outbox_item, 1);
	uint8_t key[KEY_LENGTH / 2];

	randombytes_buf(key, sizeof key);
	sodium_bin2hex(item->key, sizeof item->key, key, sizeof key);
	item->post = post_new();
	return item;
}

struct outbox_item *outbox_item_copy(const struct outbox_item *item)
{
	struct outbox_item *copy = g_memdup2(item, sizeof *item);

	copy->thread = g_strdup(item->thread);
	copy->cause = g_strdup(item->cause);
	copy->post = post_copy(item->post);
	copy->hand = item->hand ? post_copy(item->hand) : NULL;
	copy->scene = g_memdup2(item->scene, sizeof *item->scene);
	copy->table_channel = g_strdup(item->table_channel);
	copy->addressee = g_strdup(item->addressee);
	copy->new_channel = new_channel_copy(item->new_channel);
	copy->slot = g_strdup(item->slot);
	copy->footer = item->footer ? post_copy(item->footer) : NULL;
	copy->overwrites = g_strdup(item->overwrites);
	return copy;
}

void outbox_item_free(struct outbox_item *item)
{
	if (!item)
		return;
	g_free(item->thread);
	g_free(item->cause);
	post_free(item->post);
	post_free(item->hand);
	g_free(item->scene);
	g_free(item->table_channel);
	g_free(item->addressee);
	new_channel_free(item->new_channel);
	g_free(item->slot);
	post_free(item->footer);
	g_free(item->overwrites);
	g_free(item);
}

bool outbox_item_is_empty(const struct outbox_item *item)
{
	return post_is_empty(item->post) && !item->hand && !item->scene && !item->footer;
}

struct post *outbox_item_text(const struct outbox_item *item)
{
	struct post *text = post_joined(item->post, item->hand);

	post_append_lines(text, item->footer);
	return text;
}

/* A post without a slot can join a new message, but an edit would hide it. */
static bool slots_agree(const struct outbox_item *earlier, const struct outbox_item *later)
{
	if (earlier->overwrites || later->overwrites)
		return is_same_message(earlier->overwrites, later->overwrites);
	if (earlier->slot && later->slot)
		return g_str_equal(earlier->slot, later->slot);
	return earlier->slot_use == SLOT_REPLACE && later->slot_use == SLOT_REPLACE;
}

static bool stands_alone(const struct outbox_item *item)
{
	return item->new_channel || (item->scene && item->scene->past);
}

static bool may_merge(const struct outbox_item *earlier, const struct outbox_item *later)
{
	return !stands_alone(earlier) && !stands_alone(later) && slots_agree(earlier, later) &&
	       g_strcmp0(earlier->thread, later->thread) == 0 &&
	       g_strcmp0(earlier->table_channel, later->table_channel) == 0;
}

static void inherit_slot(struct outbox_item *earlier, struct outbox_item *later)
{
	if (earlier->slot && later->slot) {
		later->slot_use = MIN(earlier->slot_use, later->slot_use);
	} else if (earlier->slot) {
		later->slot = g_steal_pointer(&earlier->slot);
		later->footer = g_steal_pointer(&earlier->footer);
	}
}

bool outbox_item_merge(struct outbox_item *earlier, struct outbox_item *later,
                       bool (*fits)(const struct post *))
{
	if (!may_merge(earlier, later))
		return false;
	if (later->hand)
		g_clear_pointer(&earlier->hand, post_free);
	if (later->scene)
		g_clear_pointer(&earlier->scene, g_free);

	/* A hand that is not replaced stays in front of what was said after it. */
	g_autoptr(post_t) first = post_joined(earlier->post, earlier->hand);

	if (earlier->slot && later->slot)
		g_array_set_size(first->suggestions, 0);
	g_autoptr(post_t) merged = post_joined(first, later->post);
	g_autoptr(post_t) whole = outbox_item_text(
		&(struct outbox_item){ .post = merged,
	                               .hand = later->hand,
	                               .footer = (later->slot ? later : earlier)->footer });

	if (fits && !fits(whole))
		return false;
	post_free(later->post);
	later->post = g_steal_pointer(&merged);
	if (!later->scene)
		later->scene = g_steal_pointer(&earlier->scene);
	inherit_slot(earlier, later);
	return true;
}

char *outbox_item_save(const struct outbox_item *item)
{
	struct json_writer w = { 0 };

	jw_object(&w, NULL);
	jw_string(&w, "key", item->key);
	jw_string(&w, "thread", item->thread);
	jw_string(&w, "cause", item->cause);
	post_save(&w, "post", item->post);
	if (item->hand)
		post_save(&w, "hand", item->hand);
	if (item->scene)
		scene_save(&w, "scene", item->scene);
	jw_string(&w, "table_channel", item->table_channel);
	jw_string(&w, "addressee", item->addressee);
	if (item->new_channel)
		new_channel_save(&w, "new_channel", item->new_channel);
	jw_string(&w, "slot", item->slot);
	if (item->slot_use != SLOT_REPLACE)
		jw_int(&w, "slot_use", item->slot_use);
	if (item->footer)
		post_save(&w, "footer", item->footer);
	jw_string(&w, "overwrites", item->overwrites);
	jw_end_object(&w);
	return jw_finish(&w);
}

char *outbox_item_digest(const struct outbox_item *item)
{
	struct outbox_item shown = *item;

	shown.key[0] = '\0';
	shown.cause = NULL;
	g_autofree char *saved = outbox_item_save(&shown);

	return g_compute_checksum_for_string(G_CHECKSUM_SHA256, saved, -1);
}

/* NULL if there is none, or it is damaged: the words are worth sending without it. */
static struct scene *scene_in(const struct ruleset *const *games, const json_t *saved)
{
	struct scene scene;

	return saved && scene_load(games, saved, &scene) ? g_memdup2(&scene, sizeof scene) : NULL;
}

static char *string_at(const json_t *saved, const char *name)
{
	return g_strdup(json_string_value(json_object_get(saved, name)));
}

struct outbox_item *outbox_item_load(const struct ruleset *const *games, const char *text)
{
	json_t *saved = json_loads(text, 0, NULL);
	g_autofree char *key = string_at(saved, "key");
	json_int_t use = json_integer_value(json_object_get(saved, "slot_use"));
	struct outbox_item *item = g_new(struct outbox_item, 1);

	*item = (struct outbox_item){
		.thread = string_at(saved, "thread"),
		.cause = string_at(saved, "cause"),
		.post = post_load(json_object_get(saved, "post")),
		.hand = post_load(json_object_get(saved, "hand")),
		.scene = scene_in(games, json_object_get(saved, "scene")),
		.table_channel = string_at(saved, "table_channel"),
		.addressee = string_at(saved, "addressee"),
		.new_channel = new_channel_load(json_object_get(saved, "new_channel")),
		.slot = string_at(saved, "slot"),
		.slot_use = CLAMP(use, SLOT_REPLACE, SLOT_EDIT_OR_DROP),
		.footer = post_load(json_object_get(saved, "footer")),
		.overwrites = string_at(saved, "overwrites"),
	};
	json_decref(saved);
	if (item->post && key && g_strlcpy(item->key, key, sizeof item->key) == KEY_LENGTH)
		return item;
	outbox_item_free(item);
	return NULL;
}
