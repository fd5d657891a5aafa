#include "adapters/matrix/upload.h"

#include "adapters/matrix/common/event.h"

/* Beyond these, a table is better served by the picture's words than by waiting. */
enum { MOST_FAILURES = 2, LONGEST_WAIT_MS = 5000 };
enum { MOST_REMEMBERED = 256 };

struct uploads {
	GHashTable *uris; /* by the digest of the file */
	int failures; /* in a row */
};

struct transfer {
	struct uploads *uploads;
	char *digest;
	uploaded_fn *uploaded;
	void *arg;
};

struct uploads *uploads_new(void)
{
	struct uploads *uploads = g_new0(struct uploads, 1);

	uploads->uris = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	return uploads;
}

void uploads_free(struct uploads *uploads)
{
	g_hash_table_unref(uploads->uris);
	g_free(uploads);
}

static enum send_outcome outcome_of(struct uploads *uploads, const struct api_reply *reply)
{
	if (reply->outcome == API_CLOSED)
		return SEND_UNSURE;
	if (reply->outcome == API_LIMITED)
		return reply->wait_ms > LONGEST_WAIT_MS ? SEND_FILES_REFUSED : SEND_LIMITED;
	if (reply->outcome == API_REFUSED || reply->status == 413)
		return SEND_FILES_REFUSED;
	return ++uploads->failures > MOST_FAILURES ? SEND_FILES_REFUSED : SEND_UNSURE;
}

static void on_stored(void *arg, const struct api_reply *reply)
{
	struct transfer *transfer = arg;
	struct uploads *uploads = transfer->uploads;
	const char *uri = field_text(reply->json, "content_uri");

	if (reply->outcome == API_OK && uri) {
		if (g_hash_table_size(uploads->uris) == MOST_REMEMBERED)
			g_hash_table_remove_all(uploads->uris);
		g_hash_table_insert(uploads->uris, g_strdup(transfer->digest), g_strdup(uri));
		uploads->failures = 0;
		transfer->uploaded(transfer->arg, uri, NULL);
	} else {
		struct send_result failure = { outcome_of(uploads, reply), reply->wait_ms,
			                       reply->why };

		transfer->uploaded(transfer->arg, NULL, &failure);
	}
	g_free(transfer->digest);
	g_free(transfer);
}

void upload(struct matrix *matrix, const struct attachment *file, uploaded_fn *uploaded, void *arg)
{
	g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file->data);
	const char *uri = g_hash_table_lookup(matrix->uploads->uris, digest);

	if (uri) {
		uploaded(arg, uri, NULL);
		return;
	}
	g_autofree char *path = api_path("/_matrix/media/v3/upload?filename=%s", file->name);
	struct transfer transfer = { matrix->uploads, g_steal_pointer(&digest), uploaded, arg };

	api_call(matrix->api, &(struct api_request){ .method = "POST", .path = path, .file = file },
	         on_stored, g_memdup2(&transfer, sizeof transfer));
}
