"""A room for one table. tests/tools/open_matrix_room.c asks for it in the daemon's place."""

import dataclasses
import json
import subprocess

import pytest

from support import PATIENCE, SETTLERD, environment

from .proxy import BAD_GATEWAY, Reply

pytestmark = pytest.mark.xdist_group("matrix")

NAME = "Round 1, table 2"


@pytest.fixture(scope="module")
def opener():
    subprocess.run(["ninja", "-C", SETTLERD.parent, "tests/open-matrix-room"], check=True)
    return SETTLERD.parent / "tests/open-matrix-room"


@pytest.mark.parametrize("version", ["11", "12"])
def test_it_is_made_once_encrypted_and_has_the_parents_moderators(harness, opener, version):
    ann, bo, cy = (harness.person(name, encrypts=True) for name in ("ann", "bo", "cy"))
    proxy, runs = harness.proxy(), []
    daemon = harness.start()
    parent = harness.room(ann, bo, cy, room_version=version)
    ann.set_power(parent, cy.id, 50)
    ann.ask(parent, "!costs", "Road")
    daemon.stop()

    def create_but_fail(request):
        wish = {**json.loads(request.body), "room_version": version}
        proxy.forward(dataclasses.replace(request, body=json.dumps(wish).encode()))
        return runs[-1].kill() if version == "12" else BAD_GATEWAY

    def open_room():
        account = [daemon.database, harness.homeserver, harness.bot.token]
        command = [opener, *account, "k" * 24, NAME, parent, bo.id, "@nobody:elsewhere", cy.id]
        runs.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment()))
        return runs[-1].communicate(timeout=PATIENCE)[0].strip()

    proxy.script("/createRoom", create_but_fail, 1)
    proxy.script("/invite", Reply(429, {"retry_after_ms": 100}), 1)
    proxy.script("/invite", lambda request: proxy.forward(request) and runs[-1].kill(), 1)
    while not (room := open_room()):
        assert runs[-1].returncode == -9
    assert open_room() == room
    assert len(proxy.seen("/createRoom")) == 1
    assert ann.hear(parent, "This way").text.endswith(f"https://matrix.to/#/{room}?via=localhost")
    assert ann.transcript(parent).count("This way") == 1

    for player in bo, cy:
        assert player.next_invitation() == room
        player.do("join", room)
        player.hear(room, "The table is open")
    assert not ann.invitations
    ann.do("join", room)
    with pytest.raises(AssertionError, match="M_FORBIDDEN"):
        harness.person("stranger").do("join", room)
    assert bo.state(room, "m.room.name") == {"name": NAME}

    harness.resume()
    bo.ask(room, "!set points 9", "moderator")
    cy.ask(room, "!set points 9", "points=9")
    ann.ask(room, "!set points 11", "points=11")
    assert "Hello" not in bo.transcript(room)
    assert {bo.event(room, post.id)["type"] for post in bo.posts[room]} == {"m.room.encrypted"}
