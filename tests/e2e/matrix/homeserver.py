"""A real Synapse on loopback: SQLite, no federation, and its default limits on messages."""

import hashlib
import hmac
import json
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import count
from urllib.parse import quote

from support import PATIENCE, environment, wait_until

CLIENT = "/_matrix/client/v3"
SECRET = "for registering test accounts"
GENEROUS = {"per_second": 1000, "burst_count": 1000}

direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Account:
    id: str
    password: str
    token: str
    device: str


@contextmanager
def reserved_port():
    """Nothing listens there, and only a server that asks for this very port is given it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def synapse_config(folder, port):
    return {
        "server_name": "localhost",
        "listeners": [
            {
                "port": port,
                "bind_addresses": ["127.0.0.1"],
                "type": "http",
                "resources": [{"names": ["client"]}],
            }
        ],
        "database": {"name": "sqlite3", "args": {"database": str(folder / "synapse.db")}},
        "media_store_path": str(folder / "media"),
        "signing_key": "ed25519 a " + "A" * 43,
        "macaroon_secret_key": SECRET,
        "registration_shared_secret": SECRET,
        "report_stats": False,
        "trusted_key_servers": [],
        "federation_domain_whitelist": [],
        "presence": {"enabled": False},
        "user_directory": {"enabled": False},
        "bcrypt_rounds": 4,
        "rc_login": {"address": GENEROUS, "account": GENEROUS},  # tests log in often
        "refreshable_access_token_lifetime": "2s",
        "log_config": str(folder / "log.yaml"),
    }


class Synapse:
    def __init__(self, folder, **config):
        """`config` adds to, or replaces, the keys of synapse_config()."""
        self.folder = folder
        self._config = config
        self._numbers = count(1)

    def __enter__(self):
        with ExitStack() as stack:
            port = stack.enter_context(reserved_port())
            self.url = f"http://127.0.0.1:{port}"
            (self.folder / "log.yaml").write_text("{version: 1, disable_existing_loggers: false}")
            config = synapse_config(self.folder, port)
            config["listeners"] += self._config.get("listeners", [])
            config = {**config, **self._config, "listeners": config["listeners"]}
            (self.folder / "synapse.yaml").write_text(json.dumps(config))
            stack.callback(self.stop)
            self.start()
            self.admin = self.register("admin", admin=True, limited=True)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def start(self):
        with (self.folder / "synapse.log").open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "synapse.app.homeserver", "-c", "synapse.yaml"],
                cwd=self.folder,
                env=environment(),
                stdout=log,
                stderr=log,
            )
        wait_until(self._answers, "Synapse to start")

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "synapse.log").read_text()
        try:
            return self.call("GET", "/_matrix/client/versions")
        except OSError:
            return None

    def fetch(self, method, path, body=None, token=None):
        request = urllib.request.Request(
            self.url + quote(path if path.startswith("/_") else CLIENT + path, safe="/?=&"),
            method=method,
            data=None if body is None else json.dumps(body).encode(),
            headers={"Authorization": f"Bearer {token}"} if token else {},
        )
        with direct.open(request, timeout=PATIENCE) as reply:
            return reply.read()

    def call(self, method, path, body=None, token=None):
        return json.loads(self.fetch(method, path, body, token))

    def register(self, name, admin=False, limited=False):
        """A new account that shows as `name`. Unless `limited`, its rate limits are lifted."""
        path = "/_synapse/admin/v1/register"
        nonce = self.call("GET", path)["nonce"]
        user, password = f"{name}{next(self._numbers)}", f"pass {nonce[:16]}"
        signed = "\0".join([nonce, user, password, "admin" if admin else "notadmin"])
        form = {"nonce": nonce, "username": user, "password": password, "displayname": name}
        mac = hmac.new(SECRET.encode(), signed.encode(), hashlib.sha1).hexdigest()
        made = self.call("POST", path, {**form, "admin": admin, "mac": mac})
        if not limited:
            self.lift_limits(made["user_id"])
        return Account(made["user_id"], password, made["access_token"], made["device_id"])

    def log_in(self, account):
        """The same account on a new device."""
        who = {"type": "m.id.user", "user": account.id}
        form = {"type": "m.login.password", "identifier": who, "password": account.password}
        made = self.call("POST", "/login", form)
        return Account(account.id, account.password, made["access_token"], made["device_id"])

    def lift_limits(self, user_id):
        path = f"/_synapse/admin/v1/users/{user_id}/override_ratelimit"
        self.call("POST", path, {"messages_per_second": 0, "burst_count": 0}, self.admin.token)

    def restore_limits(self, user_id):
        path = f"/_synapse/admin/v1/users/{user_id}/override_ratelimit"
        self.call("DELETE", path, token=self.admin.token)

    def download(self, uri, account):
        path = "/_matrix/client/v1/media/download/" + uri.removeprefix("mxc://")
        return self.fetch("GET", path, token=account.token)

    def stored_bytes(self):
        """Its database and its media."""
        files = [*self.folder.glob("synapse.db*"), *(self.folder / "media").rglob("*")]
        return b"".join(path.read_bytes() for path in files if path.is_file())

    def devices(self, account):
        path = f"/_synapse/admin/v2/users/{account.id}/devices"
        return [
            device["device_id"]
            for device in self.call("GET", path, None, self.admin.token)["devices"]
        ]
