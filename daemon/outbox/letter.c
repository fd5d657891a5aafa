#include "daemon/outbox/letter.h"

#include <sodium.h>

#include "daemon/table/scene_save.h"

struct letter *letter_new(void)
{
	struct letter *letter = g_new0(struct letter, 1);
	uint8_t key[KEY_LENGTH / 2];

	randombytes_buf(key, sizeof key);
	sodium_bin2hex(letter->key, sizeof letter->key, key, sizeof key);
	letter->post = post_new();
	return letter;
}

void letter_free(struct letter *letter)
{
	if (!letter)
		return;
	g_free(letter->thread);
	g_free(letter->cause);
	post_free(letter->post);
	post_free(letter->hand);
	g_free(letter->scene);
	g_free(letter->table_channel);
	g_free(letter->addressee);
	g_free(letter);
}

bool letter_is_empty(const struct letter *letter)
{
	return post_is_empty(letter->post) && !letter->hand && !letter->scene;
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

struct post *letter_text(const struct letter *letter)
{
	return joined(letter->post, letter->hand);
}

bool letter_merge(struct letter *earlier, struct letter *later, bool (*fits)(const struct post *))
{
	if (g_strcmp0(earlier->thread, later->thread) ||
	    g_strcmp0(earlier->table_channel, later->table_channel))
		return false;
	if (later->hand)
		g_clear_pointer(&earlier->hand, post_free);
	if (later->scene)
		g_clear_pointer(&earlier->scene, g_free);

	/* A hand that is not replaced stays in front of what was said after it. */
	struct post *first = letter_text(earlier);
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

char *letter_save(const struct letter *letter)
{
	struct json_writer w = { 0 };

	jw_object(&w, NULL);
	jw_string(&w, "key", letter->key);
	jw_string(&w, "thread", letter->thread);
	jw_string(&w, "cause", letter->cause);
	post_save(&w, "post", letter->post);
	if (letter->hand)
		post_save(&w, "hand", letter->hand);
	if (letter->scene)
		scene_save(&w, "scene", letter->scene);
	jw_string(&w, "table_channel", letter->table_channel);
	jw_string(&w, "addressee", letter->addressee);
	jw_end_object(&w);
	return jw_finish(&w);
}

/* NULL if there is none, or it is damaged: the words are worth sending without it. */
static struct scene *scene_in(const json_t *saved)
{
	struct scene scene;

	return saved && scene_load(saved, &scene) ? g_memdup2(&scene, sizeof scene) : NULL;
}

static char *string_at(const json_t *saved, const char *name)
{
	return g_strdup(json_string_value(json_object_get(saved, name)));
}

struct letter *letter_load(const char *text)
{
	json_t *saved = json_loads(text, 0, NULL);
	g_autofree char *key = string_at(saved, "key");
	struct letter *letter = g_new(struct letter, 1);

	*letter = (struct letter){
		.thread = string_at(saved, "thread"),
		.cause = string_at(saved, "cause"),
		.post = post_load(json_object_get(saved, "post")),
		.hand = post_load(json_object_get(saved, "hand")),
		.scene = scene_in(json_object_get(saved, "scene")),
		.table_channel = string_at(saved, "table_channel"),
		.addressee = string_at(saved, "addressee"),
	};
	json_decref(saved);
	if (letter->post && key && g_strlcpy(letter->key, key, sizeof letter->key) == KEY_LENGTH)
		return letter;
	letter_free(letter);
	return NULL;
}
