#include "daemon/outbox/item.h"

#include <sodium.h>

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
	g_free(item);
}

bool outbox_item_is_empty(const struct outbox_item *item)
{
	return post_is_empty(item->post) && !item->hand && !item->scene;
}

/* A new post with the lines of both. `second` may be NULL. */
static struct post *joined(const struct post *first, const struct post *second)
{
	struct post *both = post_copy(first);

	if (second && second->spans->len > 0)
		post_break(both);
	if (second)
		post_append(both, second);
	return both;
}

struct post *outbox_item_text(const struct outbox_item *item)
{
	return joined(item->post, item->hand);
}

bool outbox_item_merge(struct outbox_item *earlier, struct outbox_item *later,
                       bool (*fits)(const struct post *))
{
	if (earlier->new_channel || later->new_channel ||
	    g_strcmp0(earlier->thread, later->thread) ||
	    g_strcmp0(earlier->table_channel, later->table_channel))
		return false;
	if (later->hand)
		g_clear_pointer(&earlier->hand, post_free);
	if (later->scene)
		g_clear_pointer(&earlier->scene, g_free);

	/* A hand that is not replaced stays in front of what was said after it. */
	struct post *first = outbox_item_text(earlier);
	struct post *merged = joined(first, later->post);
	struct post *whole = joined(merged, later->hand);
	bool fitting = !fits || fits(whole);

	post_free(first);
	post_free(whole);
	if (!fitting) {
		post_free(merged);
		return false;
	}
	post_free(later->post);
	later->post = merged;
	if (!later->scene)
		later->scene = g_steal_pointer(&earlier->scene);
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
	};
	json_decref(saved);
	if (item->post && key && g_strlcpy(item->key, key, sizeof item->key) == KEY_LENGTH)
		return item;
	outbox_item_free(item);
	return NULL;
}
