"""The gateway: connections, sessions that outlive them, and the replay of what was missed."""

import asyncio
import json
import secrets
import socket
import struct
import time
from collections import defaultdict
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from .limits import Window

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION = 0, 1, 2, 6, 7, 9
HELLO, HEARTBEAT_ACK = 10, 11
GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES, MESSAGE_CONTENT = 1 << 0, 1 << 9, 1 << 12, 1 << 15
OTHER_PRIVILEGED_INTENTS = 1 << 1 | 1 << 8
CONTINUATION, TEXT, CLOSE, PING, FINAL = 0, 1, 8, 9, 0x80


def frame(first_byte, payload):
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", first_byte, size) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", first_byte, 126, size) + payload
    return struct.pack("!BBQ", first_byte, 127, size) + payload


@dataclass(eq=False)
class Session:
    shard: tuple
    intents: int
    connection: "Connection | None" = None
    events: list = field(default_factory=list)
    id: str = field(default_factory=lambda: secrets.token_hex(16))

    def serves(self, guild):
        number, count = self.shard
        return number == ((int(guild.id) >> 22) % count if guild else 0)

    def dispatch(self, name, data):
        self.events.append({"op": DISPATCH, "s": len(self.events) + 1, "t": name, "d": data})
        if self.connection:
            self.connection.send(self.events[-1])


class Connection:
    """Writes its own frames, because aiohttp cannot fragment a message."""

    def __init__(self, gateway, request, asked_at):
        self.gateway = gateway
        self.path = request.path
        self.transport = request.transport
        self.asked_at = asked_at
        self.session = None
        self.received = []
        self.open = True
        self.zombie = False  # it seems open, but nothing gets through
        self.goodbye = None  # the client's close code
        self.window = Window()

    def send(self, payload):
        if not self.open or self.zombie or self.transport.is_closing():
            return
        text = payload if isinstance(payload, str) else json.dumps(payload, ensure_ascii=False)
        data = text.encode(errors="backslashreplace")
        size = self.gateway.fragment_size or len(data)
        frames = [
            frame(
                (CONTINUATION if at else TEXT) | (FINAL if at + size >= len(data) else 0),
                data[at : at + size],
            )
            for at in range(0, len(data), size)
        ]
        if len(frames) > 1:
            frames.insert(1, frame(PING | FINAL, b"between fragments"))
        self.transport.write(b"".join(frames))

    def send_op(self, op, data=None):
        self.send({"op": op, "d": data, "s": None, "t": None})

    def close(self, code=None):
        """With no code, the socket just dies."""
        if self.open and not self.transport.is_closing():
            if code:
                self.transport.write(frame(CLOSE | FINAL, struct.pack("!H", code)))
            else:
                self.transport.abort()
        self.open = False

    def reset(self, code):
        """A close frame, and at once a TCP reset. Returns the socket."""
        raw = self.transport.get_extra_info("socket")
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.close(code)
        self.transport.abort()
        return raw

    def sent(self, op):
        return [payload["d"] for payload in self.received if payload["op"] == op]


class Gateway:
    def __init__(self, discord):
        self.discord = discord
        self.connections = []  # all that there have been
        self.sessions = []  # those that can be resumed
        self.identifies = []  # what each said
        self.starts = Window()
        self.start_buckets = defaultdict(Window)

        self.shards = 1
        self.fragment_size = None
        self.refusals = []  # close codes for the next identifies
        self.ignored_logins = 0  # how many of the next identifies and resumes get no answer
        self.failing_shards = set()  # the numbers of those that get no session
        self.extra_headers = []
        self.accepting = True
        self.accepting_resumes = True
        self.holding_resumes = False
        self.resume_delay = 0  # seconds
        self.turned_away = []  # when each connection came that was not accepted

    async def serve(self, request):
        if not self.accepting or (request.path == "/resume" and not self.accepting_resumes):
            self.turned_away.append(time.monotonic())
            return web.Response(status=503)
        if request.path == "/resume":
            await asyncio.sleep(self.resume_delay)
            while self.holding_resumes:
                await asyncio.sleep(0.05)
        if not request.headers.get("User-Agent", "").startswith("DiscordBot ("):
            self.discord.breaches.append("the gateway's User-Agent is not a bot's")
        asked_at, stream = time.monotonic(), web.WebSocketResponse(compress=False)
        stream.headers.extend(self.extra_headers)
        await stream.prepare(request)
        connection = Connection(self, request, asked_at)
        self.connections.append(connection)
        if (request.query.get("v"), request.query.get("encoding")) != ("10", "json"):
            self.breach(connection, 4012, f"the gateway was asked for {request.query_string}")
        interval = int(self.discord.limits.heartbeat_seconds * 1000)
        connection.send_op(HELLO, {"heartbeat_interval": interval})
        while (message := await stream.receive()).type == WSMsgType.TEXT:
            if connection.open and not connection.zombie:
                self.receive(connection, message.data)
            self.discord.changed()
        if message.type == WSMsgType.CLOSE and connection.open:
            connection.goodbye = message.data
        if connection.goodbye in (1000, 1001) and connection.session in self.sessions:
            self.sessions.remove(connection.session)
        connection.open = False
        self.discord.changed()
        return stream

    def breach(self, connection, code, what):
        self.discord.breaches.append(what)
        connection.close(code)

    def receive(self, connection, text):
        payload = json.loads(text)
        connection.received.append(payload)
        handlers = {HEARTBEAT: self.heartbeat, IDENTIFY: self.identify, RESUME: self.resume}
        if len(text.encode()) > 4096:
            self.breach(connection, 4002, "a gateway payload is over 4096 bytes")
        elif not connection.window.take(120, 60):
            self.breach(connection, 4008, "more than 120 gateway payloads in a minute")
        elif payload["op"] not in handlers:
            self.breach(connection, 4001, f"unknown opcode {payload['op']}")
        elif payload["op"] != HEARTBEAT and connection.session:
            self.breach(connection, 4005, "a second login on one connection")
        elif payload["op"] != HEARTBEAT and payload["d"]["token"] != self.discord.token:
            connection.close(4004)
        elif payload["op"] != HEARTBEAT and self.ignored_logins:
            self.ignored_logins -= 1
        else:
            handlers[payload["op"]](connection, payload["d"])

    def heartbeat(self, connection, sequence):
        connection.send_op(HEARTBEAT_ACK)

    def refusal(self, shard, intents):
        if self.refusals:
            return self.refusals.pop(0)
        if not 0 <= shard[0] < shard[1]:
            return 4010
        if shard[1] < self.shards:
            return 4011
        forbidden = OTHER_PRIVILEGED_INTENTS | (
            0 if self.discord.content_intent else MESSAGE_CONTENT
        )
        return 4014 if intents & forbidden else None

    def identify(self, connection, data):
        limits = self.discord.limits
        shard = tuple(data.get("shard", (0, 1)))
        bucket = self.start_buckets[shard[0] % limits.max_concurrency]
        self.identifies.append(data)
        if not {"os", "browser", "device"} <= data["properties"].keys():
            self.breach(connection, 4002, "an identify lacks its properties")
        elif not self.starts.take(limits.session_starts, limits.session_starts_seconds):
            self.breach(connection, 4004, "the session starts ran out, so the token was reset")
        elif shard[0] in self.failing_shards or not bucket.take(
            1, limits.identify_seconds, since=connection.asked_at
        ):
            connection.send_op(INVALID_SESSION, False)
        elif code := self.refusal(shard, data["intents"]):
            connection.close(code)
        else:
            self.start_session(connection, Session(shard, data["intents"], connection))

    def start_session(self, connection, session):
        discord = self.discord
        guilds = [guild for guild in discord.guilds if session.serves(guild)]
        connection.session = session
        self.sessions = [s for s in self.sessions if s.shard != session.shard] + [session]
        ready = {
            "v": 10,
            "user": discord.bot.json(),
            "guilds": [{"id": guild.id, "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": discord.gateway_url + "/resume",
            "shard": session.shard,
            "application": {"id": discord.application, "flags": discord.application_flags},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if guild.available:
                session.dispatch("GUILD_CREATE", guild.json())

    def resume(self, connection, data):
        session = next((s for s in self.sessions if s.id == data["session_id"]), None)
        if connection.path != "/resume":
            self.breach(connection, 4000, "a resume did not go to the resume address")
        elif not session:
            connection.send_op(INVALID_SESSION, False)
        elif data["seq"] > len(session.events):
            self.breach(connection, 4007, "a resume names an event that was never sent")
        else:
            session.connection, connection.session = connection, session
            for event in session.events[data["seq"] :]:
                if event["t"] != "RESUMED":
                    connection.send(event)
            session.dispatch("RESUMED", {})

    def dispatch(self, name, data, guild, intent=GUILDS):
        """`data` may be a function of the session's intents."""
        if guild and not guild.available:
            return
        for session in self.sessions:
            if session.serves(guild) and session.intents & intent == intent:
                session.dispatch(name, data(session.intents) if callable(data) else data)

    @property
    def open_connections(self):
        return [connection for connection in self.connections if connection.open]
