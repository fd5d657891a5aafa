#include "adapters/matrix/upload.h"

#include "adapters/matrix/common/event.h"
#include "adapters/matrix/crypto/attachment.h"

/* Beyond these, a table is better served by the picture's words than by waiting. */
enum { MOST_FAILURES = 2, LONGEST_WAIT_MS = 5000 };
enum { MOST_REMEMBERED = 256 };

struct uploads {
	json_t *places; /* by the digest of the file, and what it was encrypted for */
	int failures; /* in a row */
};

struct transfer {
	struct uploads *uploads;
	char *name; /* in `places` */
	json_t *encryption; /* or NULL */
	uploaded_fn *uploaded;
	void *arg;
};

struct uploads *uploads_new(void)
{
	struct uploads *uploads = g_new0(struct uploads, 1);

	uploads->places = json_object();
	return uploads;
}

void uploads_free(struct uploads *uploads)
{
	json_decref(uploads->places);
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

static json_t *place_of(const struct transfer *transfer, const char *uri)
{
	if (!transfer->encryption)
		return json_pack("{ss}", "url", uri);
	json_object_set_new(transfer->encryption, "url", json_string(uri));
	return json_pack("{sO}", "file", transfer->encryption);
}

static void on_stored(void *arg, const struct api_reply *reply)
{
	struct transfer *transfer = arg;
	struct uploads *uploads = transfer->uploads;
	const char *uri = field_text(reply->json, "content_uri");

	if (reply->outcome == API_OK && uri) {
		json_auto_t *place = place_of(transfer, uri);

		if (json_object_size(uploads->places) == MOST_REMEMBERED)
			json_object_clear(uploads->places);
		json_object_set(uploads->places, transfer->name, place);
		uploads->failures = 0;
		transfer->uploaded(transfer->arg, place, NULL);
	} else {
		struct send_result failure = { outcome_of(uploads, reply), reply->wait_ms,
			                       reply->why };

		transfer->uploaded(transfer->arg, NULL, &failure);
	}
	g_free(transfer->name);
	json_decref(transfer->encryption);
	g_free(transfer);
}

/* Takes `path`. */
static void store(struct matrix *matrix, char *path, const struct attachment *file,
                  const struct transfer *transfer)
{
	api_call(matrix->api, &(struct api_request){ .method = "POST", .path = path, .file = file },
	         on_stored, g_memdup2(transfer, sizeof *transfer));
	g_free(path);
}

void upload(struct matrix *matrix, const struct attachment *file, const char *encrypt_for,
            uploaded_fn *uploaded, void *arg)
{
	g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file->data);
	g_autofree char *name = g_strconcat(digest, encrypt_for, NULL);
	json_t *place = json_object_get(matrix->uploads->places, name);

	if (place) {
		uploaded(arg, place, NULL);
		return;
	}
	struct transfer transfer = { matrix->uploads, g_steal_pointer(&name), NULL, uploaded, arg };

	if (encrypt_for) {
		g_autoptr(GBytes) data = attachment_encrypt(file->data, &transfer.encryption);
		struct attachment nameless = { .media_type = (char *)"application/octet-stream",
			                       .data = data };

		store(matrix, api_path("/_matrix/media/v3/upload"), &nameless, &transfer);
	} else {
		store(matrix, api_path("/_matrix/media/v3/upload?filename=%s", file->name), file,
		      &transfer);
	}
}
