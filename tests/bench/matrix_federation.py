"""Plays some encrypted turns across two Synapses that federate on loopback.

    .venv/bin/python tests/bench/matrix_federation.py [--turns N]

The bot and ann are on the first server. bo is on the second, and makes the room. In the end bo's
server is stopped for a while, which must hold up nobody else. It takes a minute or two.
"""

import argparse
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import trustme

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))

from matrix.harness import Harness
from matrix.homeserver import Synapse, reserved_port
from matrix.signing import Identity
from matrix.test_game import next_move
from support import Daemon


def start_servers(stack, folder):
    """Each trusts a throwaway authority, and federates with the other alone."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        folder / "tls.pem"
    )
    ports = [stack.enter_context(reserved_port()) for _ in range(2)]
    for port in ports:
        (folder / str(port)).mkdir()
        listener = {"port": port, "bind_addresses": ["127.0.0.1"], "type": "http", "tls": True}
        yield stack.enter_context(
            Synapse(
                folder / str(port),
                server_name=f"127.0.0.1:{port}",
                listeners=[{**listener, "resources": [{"names": ["federation"]}]}],
                tls_certificate_path=str(folder / "tls.pem"),
                tls_private_key_path=str(folder / "tls.pem"),
                federation_custom_ca_list=[str(folder / "ca.pem")],
                federation_domain_whitelist=[f"127.0.0.1:{each}" for each in ports],
                ip_range_blacklist=[],  # its whitelist does not cover a name that is an address
                encryption_enabled_by_default_for_room_type="all",
            )
        )


def read_first_hand_from_afar(player, room):
    """What came before the join reaches their server only when their client scrolls back."""
    player.say(room, "!hand")
    player.wait_until(lambda: player.invitations, "an invitation")
    time.sleep(3)  # as a person would, so that the hand is there before them
    private = player.accept_private_room()

    def can_read():
        events = player.call("GET", f"/rooms/{private}/messages?dir=b&limit=50")["chunk"]
        encrypted = [event for event in events if event["type"] == "m.room.encrypted"]
        return encrypted and all(player.can_decrypt(private, event) for event in encrypted)

    player.wait_until(can_read, "the hand")
    print(f"{player.name} can read the hand that was sent before they accepted.")


def play(players, room, turns):
    while turns:
        player, command = next_move(players, room)
        for each in players:
            each.catch_up(room)
        player.say(room, command)
        posts = [each.hear(room) for each in players]
        assert posts[0].id == posts[1].id
        print(f"{player.name}: {command}\n    {posts[0].text.splitlines()[0]}")
        turns -= command == "!end"


def outlast_the_far_server(harness, far, room, ann, bo):
    far.stop()
    harness.daemon.stop()
    harness.resume()  # it now knows nobody's devices
    for _ in range(2):
        began = time.monotonic()
        post = ann.ask(room, "!status", "Waiting for")
        print(f"With bo's server down, ann waits {time.monotonic() - began:.1f} s for an answer.")
    far.start()

    def has_the_key():
        ann.ask(room, "!costs", "Road")
        bo.say(room, "I am back.")
        bo.sync(2000)
        return bo.can_decrypt(room, ann.event(room, post.id))

    bo.wait_until(has_the_key, "the key to what was posted meanwhile")
    print("Once it is back, bo can read what was posted meanwhile.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=4, metavar="N")
    flags = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        near, far = start_servers(stack, folder)
        harness = Harness(near, stack, lambda **setup: stack.enter_context(Daemon(folder, **setup)))
        ann = harness.person("ann", encrypts=True)
        bo = harness.person("bo", encrypts=True, synapse=far)
        Identity(far, bo.account).sign(bo.account.device)
        harness.start()
        room = harness.game(bo, ann, options="draft=auto", until="your turn")
        harness.open_private_rooms(room, ann)
        read_first_hand_from_afar(bo, room)
        play([ann, bo], room, flags.turns)
        assert bo.download(next(post for post in bo.posts[room] if "file" in post))[1:4] == b"PNG"
        assert not ann.plain_posts + bo.plain_posts
        for server in near, far:
            assert not any(text in server.stored_bytes() for text in (b"Your hand", b"!roll"))
        outlast_the_far_server(harness, far, room, ann, bo)


if __name__ == "__main__":
    main()
