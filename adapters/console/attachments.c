#include "adapters/console/attachments.h"

#include <errno.h>
#include <sys/stat.h>

/* Each post gets a folder of its own, so that files keep their names. */
static char *make_folder(struct attachments *attachments, struct error *err)
{
	g_autoptr(GError) error = NULL;

	if (!attachments->folder)
		attachments->folder = g_dir_make_tmp("settlerd-XXXXXX", &error);
	if (error) {
		error_set(err, "%s", error->message);
		return NULL;
	}
	g_autofree char *folder =
		g_strdup_printf("%s/%d", attachments->folder, ++attachments->posts);

	if (mkdir(folder, 0700) == 0)
		return g_canonicalize_filename(folder, NULL);
	error_set(err, "cannot make %s: %s", folder, g_strerror(errno));
	g_clear_pointer(&attachments->folder, g_free); /* someone may have tidied it away */
	return NULL;
}

char **attachments_save(struct attachments *attachments, const struct post *post, struct error *err)
{
	g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
	g_autofree char *folder = NULL;
	g_autoptr(GError) error = NULL;

	if (post->files->len > 0 && !(folder = make_folder(attachments, err)))
		return NULL;
	for (guint i = 0; i < post->files->len; i++) {
		g_autofree char *name = g_path_get_basename(post_file(post, i)->name);
		gsize size;
		const char *data = g_bytes_get_data(post_file(post, i)->data, &size);
		g_autofree char *path = g_build_filename(folder, name, NULL);

		g_strv_builder_add(paths, path);
		if (!g_file_set_contents_full(path, data, size, G_FILE_SET_CONTENTS_NONE, 0600,
		                              &error)) {
			error_set(err, "%s", error->message);
			return NULL;
		}
	}
	return g_strv_builder_end(paths);
}
