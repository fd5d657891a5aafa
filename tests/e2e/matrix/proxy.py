"""A reverse proxy on loopback that can be scripted to do what Synapse will not."""

import http.client
import json
import re
import ssl
import threading
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import trustme

from support import PATIENCE


@dataclass
class Request:
    method: str
    path: str
    headers: dict
    body: bytes


@dataclass
class Reply:
    status: int
    body: bytes | dict = b""
    headers: dict = field(default_factory=dict)


@dataclass
class Rule:
    pattern: str
    answer: object
    left: float
    released: threading.Event = field(default_factory=threading.Event)


BAD_GATEWAY = Reply(502, b"<html><h1>502 Bad Gateway</h1></html>", {"Content-Type": "text/html"})


class Handler(BaseHTTPRequestHandler):
    def handle_one_request(self):
        with suppress(OSError, http.client.HTTPException):  # either side may go at any time
            super().handle_one_request()

    def relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = self.server.proxy.answer(Request(self.command, self.path, dict(self.headers), body))
        if not reply:
            return
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        for name, value in {**reply.headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = relay

    def log_message(self, *_):
        pass


class Proxy:
    """With `ca_file`, it speaks TLS, and writes there the authority that vouches for it."""

    def __init__(self, upstream, ca_file=None):
        self.requests = []
        self._upstream = upstream.removeprefix("http://")
        self._rules = []
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.proxy = self
        self.name = f"127.0.0.1:{self._server.server_port}"
        self.url = f"{'https' if ca_file else 'http'}://{self.name}"
        if ca_file:
            authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            authority.cert_pem.write_to_path(ca_file)
            authority.issue_cert("127.0.0.1").configure_cert(context)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        for rule in self._rules:
            rule.released.set()
        self._server.shutdown()
        self._server.server_close()

    def script(self, pattern, answer, times=float("inf")):
        """`answer` is a Reply, or a function from a Request to a Reply, or to None to hang up."""
        rule = Rule(pattern, answer, times)
        with self._lock:
            self._rules.append(rule)
        return rule

    def hold(self, pattern, times=float("inf")):
        """Such requests reach the server only once the rule that this returns is `released`."""
        released = threading.Event()
        rule = self.script(pattern, lambda r: released.wait(PATIENCE) and self.forward(r), times)
        rule.released = released
        return rule

    def seen(self, pattern):
        return [request for request in self.requests if re.search(pattern, request.path)]

    def answer(self, request):
        with self._lock:
            self.requests.append(request)
            rules = (r for r in self._rules if r.left > 0 and re.search(r.pattern, request.path))
            if rule := next(rules, None):
                rule.left -= 1
        if not rule:
            return self.forward(request)
        return rule.answer(request) if callable(rule.answer) else rule.answer

    def forward(self, request):
        headers = {k: v for k, v in request.headers.items() if k != "Content-Length"}
        with closing(http.client.HTTPConnection(self._upstream, timeout=PATIENCE)) as upstream:
            upstream.request(request.method, request.path, request.body or None, headers)
            reply = upstream.getresponse()
            return Reply(reply.status, reply.read())
