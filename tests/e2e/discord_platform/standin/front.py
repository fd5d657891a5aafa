"""What every request passes on its way to an endpoint: login, limits, validation and faults."""

import asyncio
import hashlib
import json
import math
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field

from aiohttp import web

from . import rules
from .api import Breach, Refusal, refuse_any
from .limits import Window
from .world import File

RESOURCES = ("channel_id", "guild_id", "webhook_token", "interaction_token")


@dataclass
class Call:
    """A request, and the status that it got."""

    method: str
    route: str
    url: str
    path: dict
    query: dict
    body: object = None
    files: list = field(default_factory=list, repr=False)
    status: int | None = None
    at: float = field(default_factory=time.monotonic)

    def matches(self, pattern):
        return re.search(pattern, f"{self.method} {self.url}")

    @property
    def by_token(self):
        return "webhook_token" in self.path or "interaction_token" in self.path


@dataclass
class Fault:
    """Strikes the next `times` requests in whose "METHOD /path" `pattern` is found."""

    pattern: str
    status: int | None = None  # with none, the connection is cut
    code: int = 0
    errors: dict | None = None  # what a 50035 says of each field
    times: float = 1
    retry_after: float = 0.2
    everywhere: bool = False  # a 429 for the global limit
    html: bool = False  # the answer of the firewall rather than of the API
    afterwards: bool = False  # the request has its effect first
    stall: bool = False  # until this is cleared, no answer comes, nor to a request sent again

    def strikes(self, call):
        return (self.times or self.stall) and call.matches(self.pattern)


def respond(value, status=200, headers=None):
    """discord.py wants the media type without a charset, as Discord gives it."""
    body = json.dumps(value).encode()
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")


def too_many(seconds, everywhere, headers=None):
    headers = {
        **(headers or {}),
        "Via": "1.1 google",
        "Retry-After": str(math.ceil(seconds)),
        "X-RateLimit-Scope": "global" if everywhere else "user",
        **({"X-RateLimit-Global": "true"} if everywhere else {}),
    }
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    return respond(body, 429, headers)


async def read_body(request, call):
    if request.content_type == "application/json":
        call.body = await request.json()
    elif request.content_type == "multipart/form-data":
        async for part in await request.multipart():
            data = bytes(await part.read())
            if part.name == "payload_json":
                call.body = json.loads(data)
            elif part.name == f"files[{len(call.files)}]" and part.filename:
                call.files.append(File(part.filename, part.headers.get("Content-Type"), data))
            else:
                raise Breach(f"a part is called {part.name}")


class Front:
    def __init__(self, discord):
        self.discord = discord
        self.buckets = defaultdict(Window)
        self.everything = Window()

    def handler(self, route, endpoint):
        async def handle(request):
            url = request.path.removeprefix("/api/v10")
            call = Call(request.method, route, url, dict(request.match_info), dict(request.query))
            try:
                await read_body(request, call)
                self.discord.calls.append(call)
                self.check(request, call)
                response = await self.serve(request, call, endpoint)
            except ConnectionError:
                return web.Response(status=400)  # the client died in mid-request
            except Refusal as refusal:
                response = self.refuse(call, refusal)
            except Exception as error:
                response = self.refuse(call, Breach(repr(error)))
            call.status = response.status
            self.discord.changed()
            return response

        return handle

    async def unknown(self, request):
        self.discord.breaches.append(f"no such endpoint: {request.method} {request.path}")
        return respond({"code": 0, "message": "404: Not Found"}, 404)

    def refuse(self, call, refusal):
        if isinstance(refusal, Breach):
            self.discord.breaches.append(f"{call.method} {call.route}: {refusal.json['message']}")
        return respond(refusal.json, refusal.status)

    def check(self, request, call):
        agent, login = request.headers.get("User-Agent", ""), request.headers.get("Authorization")
        if not call.by_token and not re.match(r"DiscordBot \(.+\)", agent):
            raise Breach("the User-Agent is not a bot's")
        if not call.by_token and login != f"Bot {self.discord.token}":
            raise Refusal(401, 0, "401: Unauthorized")
        parameters = call.path | call.query
        refuse_any(
            rules.against_description(
                call.method, call.route, parameters, request.content_type, call.body
            )
        )

    async def serve(self, request, call, endpoint):
        fault = next((f for f in self.discord.faults if f.strikes(call)), None)
        if not fault:
            return self.within_limits(call, endpoint)
        fault.times = max(0, fault.times - 1)
        response = self.within_limits(call, endpoint) if fault.afterwards else None
        if fault.stall:
            self.discord.changed()
            while fault.stall:
                await asyncio.sleep(0.05)
            return self.within_limits(call, endpoint) if response is None else response
        if not fault.status:
            request.transport.abort()
            return web.Response(status=500)
        if fault.html:
            headers = {"Retry-After": str(math.ceil(fault.retry_after))}
            return web.Response(status=fault.status, text="<html>No.</html>", headers=headers)
        if fault.status == 429:
            return too_many(fault.retry_after, fault.everywhere)
        refusal = Refusal(fault.status, fault.code, "A fault that the test asked for")
        refusal.json |= {"errors": fault.errors} if fault.errors else {}
        raise refusal

    def within_limits(self, call, endpoint):
        limits = self.discord.limits
        if not call.by_token and not self.everything.take(limits.global_per_second, 1):
            return too_many(self.everything.reset_after, everywhere=True)
        name = hashlib.sha256(f"{call.method} {call.route}".encode()).hexdigest()[:32]
        bucket = self.buckets[name, tuple(call.path.get(key) for key in RESOURCES)]
        allowed = bucket.take(limits.per_bucket, limits.bucket_seconds)
        headers = {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(limits.per_bucket),
            "X-RateLimit-Remaining": str(bucket.left(limits.per_bucket)),
            "X-RateLimit-Reset": f"{time.time() + bucket.reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{bucket.reset_after + 0.001:.3f}",
        }
        if not allowed:
            return too_many(bucket.reset_after, False, headers)
        if (result := endpoint(self.discord, call)) is None:
            return web.Response(status=204, headers=headers)
        return respond(result, headers=headers)
