"""The second half of deploy/try-matrix: runs Synapse and the bot until it is interrupted."""

import hashlib
import hmac
import json
import secrets
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

PLAYERS = ["ann", "bo", "cy"]
CLIENT = "/_matrix/client/v3"
BOT = "@settlerd:localhost"
ENCRYPTION = {"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}
# The bot says hello before any player has a device, so none of them could decrypt that.
NO_HISTORY = {"type": "m.room.history_visibility", "content": {"history_visibility": "joined"}}


class Homeserver:
    def __init__(self, port: int) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.secret = secrets.token_hex()

    def config(self) -> dict[str, Any]:
        listener = {"port": self.port, "bind_addresses": ["127.0.0.1"], "type": "http"}
        return {
            "server_name": "localhost",
            "public_baseurl": self.url,
            "listeners": [{**listener, "resources": [{"names": ["client"]}]}],
            "database": {"name": "sqlite3", "args": {"database": "synapse.db"}},
            "signing_key": f"ed25519 a {secrets.token_hex()[:42]}A",
            "macaroon_secret_key": self.secret,
            "registration_shared_secret": self.secret,
            "report_stats": False,
            "trusted_key_servers": [],
            "federation_domain_whitelist": [],
            "enable_authenticated_media": False,  # or Debian 12's nheko shows no picture
            "rc_login": {"address": {"per_second": 1, "burst_count": 50}},
        }

    def call(self, path: str, body: object = None, token: str = "") -> Any:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(urllib.request.Request(self.url + quote(path), data, headers)) as reply:
            return json.load(reply)

    def answers(self) -> bool:
        with suppress(OSError):
            return bool(self.call("/_matrix/client/versions"))
        return False

    def register(self, name: str, password: str, admin: bool = False) -> str:
        """Returns the new account's access token."""
        path = "/_synapse/admin/v1/register"
        nonce = self.call(path)["nonce"]
        signed = "\0".join([nonce, name, password, "admin" if admin else "notadmin"])
        mac = hmac.new(self.secret.encode(), signed.encode(), hashlib.sha1).hexdigest()
        form = {"nonce": nonce, "username": name, "password": password, "admin": admin, "mac": mac}
        return str(self.call(path, form)["access_token"])


@contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    """In a session of its own, so that Ctrl-C stops the bot before its homeserver."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            process.wait()  # after an interrupt, leaving the `with` would not


def create_accounts(server: Homeserver, password: str) -> str:
    """Makes the accounts and their room, lifts the bot's rate limit, and returns its token."""
    admin = server.register("admin", secrets.token_hex(), admin=True)
    bot = server.register("settlerd", secrets.token_hex())
    for name in PLAYERS:
        server.register(name, password)
    server.call(f"/_synapse/admin/v1/users/{BOT}/override_ratelimit", {}, admin)
    players = [f"@{name}:localhost" for name in PLAYERS]
    options = {
        "name": "Catan",
        "preset": "trusted_private_chat",  # which makes them all moderators
        "invite": [BOT, *players],
        "initial_state": [ENCRYPTION, NO_HISTORY],
    }
    server.call(f"{CLIENT}/createRoom", options, admin)
    return bot


def serve(server: Homeserver, settlerd: str, folder: Path) -> int:
    password = secrets.token_hex(4)
    env = {
        "LANG": "C.UTF-8",
        "XDG_CACHE_HOME": str(folder),
        "MATRIX_HOMESERVER": server.url,
        "MATRIX_TOKEN": create_accounts(server, password),
        "MATRIX_SEED_REACTIONS": "on",
    }
    print(
        "\nSign in with a Matrix client on this machine, such as Element Desktop:\n\n"
        f"    homeserver  {server.url}\n"
        f"    users       {', '.join(PLAYERS)}\n"
        f"    password    {password}\n\n"
        'Accept the invitation to the encrypted room "Catan". There, type !new, then !bot for a\n'
        "computer player, then !start.\n"
        "Ctrl-C ends it all.\n",
        flush=True,
    )
    command = [settlerd, "--config", "/dev/null", "--db", str(folder / "settlerd.db")]
    with running(command, env=env) as bot:
        return bot.wait()


def main(port: int, settlerd: str, folder: Path) -> int:
    server = Homeserver(port)
    log = folder / "synapse.log"
    (folder / "synapse.yaml").write_text(json.dumps(server.config()))
    command = [sys.executable, "-m", "synapse.app.homeserver", "-c", "synapse.yaml"]
    print("==> Starting Synapse", file=sys.stderr)
    with log.open("w") as out, running(command, cwd=folder, stdout=out, stderr=out) as synapse:
        while not server.answers():
            if synapse.poll() is not None:
                sys.exit(f"error: Synapse did not start:\n{log.read_text()}")
            time.sleep(0.2)
        return serve(server, settlerd, folder)


if __name__ == "__main__":
    for ending in signal.SIGTERM, signal.SIGHUP:
        signal.signal(ending, signal.default_int_handler)
    with suppress(KeyboardInterrupt), tempfile.TemporaryDirectory(prefix="try-matrix-") as scratch:
        sys.exit(main(int(sys.argv[1]), sys.argv[2], Path(scratch)))
