#include "adapters/matrix/matrix.h"

#include "adapters/matrix/compose.h"
#include "adapters/matrix/doctor.h"
#include "adapters/matrix/erase.h"
#include "adapters/matrix/login.h"
#include "adapters/matrix/pictures.h"
#include "adapters/matrix/private_rooms.h"
#include "adapters/matrix/reset.h"
#include "adapters/matrix/send.h"
#include "adapters/matrix/sync.h"
#include "adapters/matrix/table_rooms.h"
#include "adapters/matrix/upload.h"
#include "adapters/net/url.h"
#include "base/log.h"

static void on_crypto_started(void *arg)
{
	struct matrix *matrix = arg;

	if (!matrix->sync)
		matrix->sync = sync_start(matrix);
}

static bool log_in_as_new_device(void *arg)
{
	return login_as_new_device(((struct matrix *)arg)->login);
}

static void on_ready(void *arg, const char *user, const char *device)
{
	struct matrix *matrix = arg;
	struct crypto_setup setup = {
		.api = matrix->api,
		.sink = matrix->sink,
		.password = matrix->settings.password,
		.owns_devices = !matrix->settings.token,
		.started = on_crypto_started,
		.log_in_as_new_device = log_in_as_new_device,
		.arg = matrix,
	};

	if (!matrix->account) {
		log_info("matrix: logged in as %s at %s", user, login_server(matrix->login));
		matrix->crypto = crypto_new(user, &setup);
		matrix->account =
			account_new(user, &matrix->settings, matrix->sink, matrix->crypto);
	}
	crypto_use_device(matrix->crypto, device);
}

static void on_failed(void *arg, const char *problem, const char *remedy)
{
	struct matrix *matrix = arg;
	g_autofree char *why = g_strdup_printf("%s; %s", problem, remedy);

	matrix->sink->finished(matrix->sink, why);
}

static bool matrix_check(GHashTable *values, struct error *err)
{
	struct matrix_settings settings;

	if (!matrix_settings_read(&settings, values, err))
		return false;
	matrix_settings_clear(&settings);
	return true;
}

static struct adapter *matrix_open(uv_loop_t *loop, GHashTable *values, struct chat_sink *sink,
                                   struct error *err)
{
	struct matrix_settings settings;

	if (!matrix_settings_read(&settings, values, err))
		return NULL;
	if (settings.homeserver && url_is_exposed(settings.homeserver))
		log_warning("matrix: %s is plain http, so the token and players' cards travel "
		            "unencrypted; use https unless that network is private",
		            settings.homeserver);

	struct matrix *matrix = g_new(struct matrix, 1);

	*matrix = (struct matrix){
		.adapter = { &matrix_adapter },
		.sink = sink,
		.settings = settings,
		.api = api_new(loop, settings.ca_file, sink),
		.requests_under_way = g_hash_table_new(NULL, NULL),
		.private_rooms = private_rooms_new(),
		.uploads = uploads_new(),
		.pictures = pictures_new(),
	};
	matrix->login = login_start(&(struct login_setup){
		.api = matrix->api,
		.settings = &matrix->settings,
		.sink = sink,
		.ready = on_ready,
		.failed = on_failed,
		.arg = matrix,
	});
	return &matrix->adapter;
}

static void matrix_send(struct adapter *adapter, const struct envelope *envelope,
                        const struct post *post, sent_fn *sent, void *arg)
{
	send_post((struct matrix *)adapter, envelope, post, sent, arg);
}

static void matrix_open_channel(struct adapter *adapter, const struct channel_request *request,
                                sent_fn *sent, void *arg)
{
	table_room_open((struct matrix *)adapter, request, sent, arg);
}

static void matrix_notes_saved(struct adapter *adapter, bool on_disk)
{
	api_notes_saved(((struct matrix *)adapter)->api, on_disk);
}

static void matrix_close(struct adapter *adapter, done_fn *done, void *arg)
{
	struct matrix *matrix = (struct matrix *)adapter;

	api_close(matrix->api, done, arg);
	sync_free(matrix->sync);
	account_free(matrix->account);
	crypto_free(matrix->crypto);
	pictures_free(matrix->pictures);
	login_free(matrix->login);
	uploads_free(matrix->uploads);
	private_rooms_free(matrix->private_rooms);
	g_hash_table_unref(matrix->requests_under_way);
	matrix_settings_clear(&matrix->settings);
	g_free(matrix);
}

const struct adapter_ops matrix_adapter = {
	.name = "matrix",
	.keys = matrix_keys,
	.small_pictures = true,
	.check = matrix_check,
	.open = matrix_open,
	.fits = compose_fits,
	.send = matrix_send,
	.open_channel = matrix_open_channel,
	.notes_saved = matrix_notes_saved,
	.erase_from_notes = matrix_erase_from_notes,
	.forget = matrix_forget,
	.close = matrix_close,
	.diagnose = matrix_diagnose,
	.reset_identity = matrix_reset_identity,
};
