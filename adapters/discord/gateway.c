#include "adapters/discord/gateway.h"

#include "adapters/discord/fields.h"
#include "adapters/discord/version.h"
#include "adapters/net/timer.h"
#include "base/array.h"
#include "base/backoff.h"
#include "base/log.h"

enum opcode {
	OP_DISPATCH = 0,
	OP_HEARTBEAT = 1,
	OP_IDENTIFY = 2,
	OP_RESUME = 6,
	OP_RECONNECT = 7,
	OP_INVALID_SESSION = 9,
	OP_HELLO = 10,
	OP_HEARTBEAT_ACK = 11,
};

enum {
	INTENT_GUILDS = 1 << 0,
	INTENT_GUILD_MESSAGES = 1 << 9,
	INTENT_DIRECT_MESSAGES = 1 << 12,
	INTENT_MESSAGE_CONTENT = 1 << 15,
};

enum {
	CLOSE_FOR_GOOD = 1000,
	CLOSE_TO_RESUME = 4000, /* any but 1000 and 1001 keeps the session */
	CLOSE_NOT_AUTHENTICATED = 4003,
	CLOSE_BAD_SEQUENCE = 4007,
	CLOSE_SESSION_TIMED_OUT = 4009,
};

enum { HELLO_WITHIN_MS = 20000, MAX_RESUME_TRIES = 3, MIN_BEAT_MS = 100, MAX_BEAT_MS = 600000 };

struct gateway {
	const struct gateway_setup *setup;
	struct gateway_status status;
	struct websocket *socket;
	struct timer *heartbeat, *retry;
	struct backoff backoff;

	unsigned beat_ms; /* 0 before the hello */
	bool beat_unanswered;
	bool beat_since_event; /* a heartbeat has gone out since the hello or the latest event */

	char *session, *resume_url; /* NULL without a session */
	json_int_t sequence;
	int resume_tries;
};

static void set_state(struct gateway *gateway, enum gateway_state state)
{
	gateway->status.state = state;
	gateway->setup->changed(gateway->setup->arg, &gateway->status);
}

static void send_frame(struct gateway *gateway, enum opcode opcode, json_t *data)
{
	json_auto_t *frame = json_pack("{s:i, s:o}", "op", opcode, "d", data);
	char *text = json_dumps(frame, JSON_COMPACT);

	websocket_send(gateway->socket, text);
	free(text);
}

static void forget_session(struct gateway *gateway)
{
	g_clear_pointer(&gateway->session, g_free);
	g_clear_pointer(&gateway->resume_url, g_free);
	gateway->sequence = 0;
}

static void disconnect(struct gateway *gateway)
{
	websocket_drop(gateway->socket, gateway->session ? CLOSE_TO_RESUME : CLOSE_FOR_GOOD);
	gateway->socket = NULL;
	timer_stop(gateway->heartbeat);
}

static void reconnect(struct gateway *gateway, const char *why)
{
	/* Discord ends healthy connections every few hours, so the first loss is no news. */
	enum log_level level = gateway->status.state == GATEWAY_LIVE ? LEVEL_INFO : LEVEL_WARNING;

	log_at(level, "discord: shard %d has no gateway: %s; trying again", gateway->status.shard,
	       why);
	if (gateway->resume_tries >= MAX_RESUME_TRIES)
		forget_session(gateway);
	disconnect(gateway);
	timer_start(gateway->retry, backoff_next(&gateway->backoff));
	set_state(gateway, GATEWAY_WAITING);
}

static void send_heartbeat(struct gateway *gateway, const json_t *frame)
{
	send_frame(gateway, OP_HEARTBEAT,
	           gateway->sequence ? json_integer(gateway->sequence) : json_null());
}

static void on_heartbeat_due(void *arg)
{
	struct gateway *gateway = arg;

	if (!gateway->beat_ms) {
		reconnect(gateway, "no hello came");
	} else if (gateway->beat_unanswered) {
		reconnect(gateway, "a heartbeat was not acknowledged");
	} else if (gateway->status.state != GATEWAY_LIVE && gateway->beat_since_event) {
		reconnect(gateway, gateway->session ? "no RESUMED came" : "no READY came");
	} else {
		send_heartbeat(gateway, NULL);
		gateway->beat_unanswered = gateway->beat_since_event = true;
		timer_start(gateway->heartbeat, gateway->beat_ms);
	}
}

static void on_heartbeat_ack(struct gateway *gateway, const json_t *frame)
{
	gateway->beat_unanswered = false;
	if (gateway->status.state == GATEWAY_LIVE)
		backoff_reset(&gateway->backoff);
}

static void identify(struct gateway *gateway)
{
	const struct gateway_setup *setup = gateway->setup;
	int intents = INTENT_GUILDS | INTENT_GUILD_MESSAGES | INTENT_DIRECT_MESSAGES |
	              (setup->message_content ? INTENT_MESSAGE_CONTENT : 0);
	json_t *properties = json_pack("{s:s, s:s, s:s}", "os", "linux", "browser", "settlerd",
	                               "device", "settlerd");

	gateway->status.identified_at = uv_now(setup->loop);
	gateway->status.asked_for_content = setup->message_content;
	send_frame(gateway, OP_IDENTIFY,
	           json_pack("{s:s, s:i, s:[i,i], s:o}", "token", setup->token, "intents", intents,
	                     "shard", gateway->status.shard, setup->shard_count, "properties",
	                     properties));
}

static void resume(struct gateway *gateway)
{
	send_frame(gateway, OP_RESUME,
	           json_pack("{s:s, s:s, s:I}", "token", gateway->setup->token, "session_id",
	                     gateway->session, "seq", gateway->sequence));
}

static void on_hello(struct gateway *gateway, const json_t *frame)
{
	double interval = json_number_value(
		json_object_get(json_object_get(frame, "d"), "heartbeat_interval"));

	if (gateway->beat_ms || interval <= 0)
		return;
	gateway->beat_ms = CLAMP(interval, MIN_BEAT_MS, MAX_BEAT_MS);
	timer_start(gateway->heartbeat, g_random_int_range(0, gateway->beat_ms));
	if (gateway->session)
		resume(gateway);
	else
		identify(gateway);
}

static void on_dispatch(struct gateway *gateway, const json_t *frame)
{
	const char *name = field_text(frame, "t");
	const json_t *data = json_object_get(frame, "d");
	bool ready = g_strcmp0(name, "READY") == 0;

	gateway->beat_since_event = false;
	if (ready) {
		forget_session(gateway);
		gateway->resume_url = g_strdup(field_text(data, "resume_gateway_url"));
		if (gateway->resume_url)
			gateway->session = g_strdup(field_text(data, "session_id"));
	}
	gateway->sequence = MAX(gateway->sequence, field_number(frame, "s"));
	if (name)
		gateway->setup->dispatch(gateway->setup->arg, gateway->status.shard, name, data);
	if (ready || g_strcmp0(name, "RESUMED") == 0) {
		gateway->resume_tries = 0;
		gateway->status.has_been_live = true;
		set_state(gateway, GATEWAY_LIVE);
	}
}

static void on_reconnect(struct gateway *gateway, const json_t *frame)
{
	reconnect(gateway, "Discord asked for a new connection");
}

static void on_invalid_session(struct gateway *gateway, const json_t *frame)
{
	if (!field_flag(frame, "d"))
		forget_session(gateway);
	reconnect(gateway, "Discord called the session invalid");
}

static void (*const opcode_handlers[])(struct gateway *, const json_t *frame) = {
	[OP_DISPATCH] = on_dispatch,   [OP_HEARTBEAT] = send_heartbeat,
	[OP_RECONNECT] = on_reconnect, [OP_INVALID_SESSION] = on_invalid_session,
	[OP_HELLO] = on_hello,         [OP_HEARTBEAT_ACK] = on_heartbeat_ack,
};

static void on_message(void *arg, const char *text, size_t size)
{
	struct gateway *gateway = arg;
	json_auto_t *frame = json_from_network(text, size);
	json_int_t opcode = field_number(frame, "op");

	gateway->status.heard_at = uv_now(gateway->setup->loop);
	if (!frame)
		log_warning("discord: skipped an event that is not JSON");
	else if (opcode >= 0 && opcode < COUNT_OF(opcode_handlers) && opcode_handlers[opcode])
		opcode_handlers[opcode](gateway, frame);
}

static void on_closed(void *arg, int code, const char *why)
{
	struct gateway *gateway = arg;
	g_autofree char *coded = g_strdup_printf("closed with code %d", code);

	gateway->socket = NULL;
	if (code == CLOSE_BAD_TOKEN ||
	    (code >= CLOSE_BAD_SHARD && code <= CLOSE_FORBIDDEN_INTENTS)) {
		forget_session(gateway);
		disconnect(gateway);
		gateway->status.refusal = code;
		set_state(gateway, GATEWAY_REFUSED);
		return;
	}
	if (code == CLOSE_NOT_AUTHENTICATED || code == CLOSE_BAD_SEQUENCE ||
	    code == CLOSE_SESSION_TIMED_OUT)
		forget_session(gateway);
	reconnect(gateway, code ? coded : why);
}

struct websocket *gateway_connect(uv_loop_t *loop, const char *url, const char *ca_file,
                                  const struct websocket_handler *handler, void *arg)
{
	const struct websocket_setup setup = { loop, DISCORD_USER_AGENT, ca_file };
	g_autofree char *address =
		g_strdup_printf("%.*s?v=10&encoding=json", (int)strcspn(url, "?#"), url);

	return websocket_open(&setup, address, handler, arg);
}

static void start_connection(struct gateway *gateway, const char *url, enum gateway_state state)
{
	static const struct websocket_handler handler = { on_message, on_closed };
	const struct gateway_setup *setup = gateway->setup;

	gateway->socket = gateway_connect(setup->loop, url, setup->ca_file, &handler, gateway);
	gateway->beat_ms = 0;
	gateway->beat_unanswered = gateway->beat_since_event = false;
	timer_start(gateway->heartbeat, HELLO_WITHIN_MS);
	set_state(gateway, state);
}

static void on_retry(void *arg)
{
	struct gateway *gateway = arg;

	if (gateway->session) {
		gateway->resume_tries++;
		start_connection(gateway, gateway->resume_url, GATEWAY_RESUMING);
	} else {
		set_state(gateway, GATEWAY_IDLE);
	}
}

void gateway_start(struct gateway *gateway, const char *url)
{
	start_connection(gateway, url, GATEWAY_STARTING);
}

const struct gateway_status *gateway_status(const struct gateway *gateway)
{
	return &gateway->status;
}

struct gateway *gateway_new(const struct gateway_setup *setup, int shard)
{
	struct gateway *gateway = g_new0(struct gateway, 1);

	gateway->setup = setup;
	gateway->status.shard = shard;
	gateway->heartbeat = timer_new(setup->loop, on_heartbeat_due, gateway);
	gateway->retry = timer_new(setup->loop, on_retry, gateway);
	gateway->backoff = (struct backoff){ .first_ms = 500, .most_ms = 60000 };
	return gateway;
}

void gateway_free(struct gateway *gateway)
{
	forget_session(gateway);
	disconnect(gateway);
	timer_free(gateway->heartbeat);
	timer_free(gateway->retry);
	g_free(gateway);
}
