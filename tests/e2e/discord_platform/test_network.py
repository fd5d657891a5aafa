"""The bot on networks that are unusual or broken."""

import select
import socket
import socketserver
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from .standin import Discord
from .talk import ask

NAME = "discord.invalid"  # reserved, so no server has it


def test_a_refused_connection_is_logged_with_its_cause(discord, start):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        discord.advertised_gateway = f"wss://127.0.0.1:{port}"
        start(online=False).wait_for_log(f"Failed to connect to 127.0.0.1 port {port}")


@pytest.mark.parametrize("part", ["api", "gateway"])
def test_a_hung_name_look_up_does_not_hold_up_a_stop(discord, start_daemon, tmp_path, part):
    library, source = tmp_path / "hung.so", Path(__file__).with_name("hung_lookup.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source], check=True)
    env = {"LD_PRELOAD": library, "ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0"}
    if part == "api":
        env["DISCORD_API"] = f"https://{NAME}/api/v10"
    discord.advertised_gateway = f"wss://{NAME}"
    daemon = start_daemon(env=discord.env | env)
    daemon.wait_for_log(f"looking up {NAME}")
    assert daemon.stop() == 0


def test_the_gateway_needs_no_default_route():
    """Runs another test again, in a network that has nothing but its loopback."""
    isolated = ["unshare", "--net", "sh", "-ec", 'ip link set lo up; exec "$@"', "sh"]
    if subprocess.run([*isolated, "true"], capture_output=True).returncode:
        pytest.skip("making a network namespace needs root and iproute2")
    test = f"{Path(__file__).with_name('test_gateway.py')}::test_the_usual_ssl_cert_file_is_trusted"
    subprocess.run(
        [*isolated, sys.executable, "-m", "pytest", "-p", "no:cacheprovider", test], check=True
    )


class Tunnel(socketserver.StreamRequestHandler):
    """Answers CONNECT with that port of this machine, whatever the host's name."""

    def handle(self):
        port = int(self.rfile.readline().split()[1].rpartition(b":")[2])
        while self.rfile.readline().strip():
            pass
        with socket.create_connection(("127.0.0.1", port)) as server:
            self.wfile.write(b"HTTP/1.1 200 Connected\r\n\r\n")
            other = {server: self.connection, self.connection: server}
            while data := (source := select.select(list(other), [], [])[0][0]).recv(1 << 16):
                other[source].sendall(data)


@contextmanager
def proxy():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}"
        server.shutdown()


def test_requests_and_the_gateway_both_go_through_https_proxy(start_daemon, tmp_path):
    with Discord(tmp_path, host=NAME) as discord, proxy() as address:
        daemon = start_daemon(env=discord.env | {"https_proxy": address})
        daemon.wait_online("discord")
        assert "ann" in ask(discord, discord.add_user("ann"), "!new").content
        assert daemon.stop() == 0
