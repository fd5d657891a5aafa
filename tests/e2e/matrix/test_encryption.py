"""Playing on a homeserver that encrypts every room, with clients that do too."""

import dataclasses
import io
import json
import sqlite3
import threading
from contextlib import closing

import pytest
from PIL import Image

from service.disk import files_holding, query
from support import run, wait_until

from .harness import probe
from .proxy import Reply
from .signing import Identity
from .test_game import next_move
from .test_sync import probes_answered

pytestmark = pytest.mark.xdist_group("matrix-encryption")


@pytest.fixture
def synapse(encrypting_synapse):
    return encrypting_synapse


@pytest.fixture
def ann(harness):
    return harness.person("ann", encrypts=True)


@pytest.fixture
def bo(harness):
    return harness.person("bo", encrypts=True)


class Killer:
    """Kills the daemon at one request, before the server has it or before its reply."""

    def __init__(self, proxy, daemon):
        self._proxy, self._daemon = proxy, daemon
        self.struck = threading.Event()

    def _strike(self):
        self._daemon.kill()
        self.struck.set()

    def before(self, pattern):
        self._proxy.script(pattern, lambda request: self._strike(), 1)

    def after(self, pattern):
        self._proxy.script(
            pattern, lambda request: self._proxy.forward(request) and self._strike(), 1
        )

    def as_a_key_is_acknowledged(self, pattern):
        """The server deletes the key, and the daemon never hears another word."""

        def watch(request):
            reply = self._proxy.forward(request)
            if b"m.olm.v1" in reply.body and rule.left:
                rule.left = 0
                self.after(pattern)
            return reply

        rule = self._proxy.script(pattern, watch)


KILLS = [
    (Killer.as_a_key_is_acknowledged, "/sync"),
    (Killer.after, "/keys/claim"),
    (Killer.before, "/sendToDevice/"),
    (Killer.after, "/sendToDevice/"),
    (Killer.before, "/send/"),
    (Killer.after, "/send/"),
]


def test_a_whole_game_through_kills_leaves_no_card_or_command_on_the_server(harness, ann, bo):
    proxy, players = harness.proxy(), [ann, bo]
    daemon = harness.start()
    room = harness.game(*players, options="points=3")
    harness.open_private_rooms(room, *players)
    ann.ask(room, probe("ready"), "ready")
    posts_before, commands, kills = len(ann.words(room)), [], list(KILLS)

    while "🏆" not in ann.words(room)[-1].text:
        player, command = next_move(players, room)
        commands.append(command)
        if kills:
            killer, (moment, pattern) = Killer(proxy, daemon), kills.pop(0)
            daemon.kill()  # after a start, every step of sharing a key happens anew
            player.discard_session(room)
            player.say(room, command)
            moment(killer, pattern)
            daemon.start()
            wait_until(killer.struck.is_set, f"the kill at {pattern}")
            daemon.start()
        else:
            player.say(room, command)
        ann.hear(room)
    assert not kills

    ann.ask(room, "!export", "The record")
    record = ann.download(ann.hear(room, where=lambda post: post["msgtype"] == "m.file"))
    assert run("referee", stdin=record).returncode == 0
    assert len(ann.words(room)) - posts_before == len(commands) + 1
    bo.sync()
    assert [post.id for post in bo.posts[room][-40:]] == [post.id for post in ann.posts[room][-40:]]
    assert not [event for p in players for event in p.unreadable + p.plain_posts]
    rolled = players[: commands.count("!roll")]  # a point card can win in the first turn
    assert all(p.transcript(p.private_room).count("Your hand") > 1 for p in rolled)
    stored = harness.synapse.stored_bytes()
    assert b"Your Catan cards" in stored, "the room's name shows that the search would find text"
    for text in (
        "Your hand",
        "wheat",
        "builds a",
        "!hint",
        "!roll",
        "!settle",
        "board.png",
        "IHDR\0",
    ):
        assert text.encode() not in stored, text


def test_pictures_threads_and_reactions_work_and_plain_text_plays_nothing(harness, ann):
    harness.start()
    room = harness.game(ann, options="draft=auto", until="🎲 Roll")
    turn, first = ann.words(room)[-1], ann.see_picture(room)
    assert Image.open(io.BytesIO(ann.download(first))).size == (
        first["info"]["w"],
        first["info"]["h"],
    )
    ann.say(room, "!board")
    second = ann.see_picture(room)
    assert "url" not in first
    assert all(first["file"][field] != second["file"][field] for field in ("key", "iv", "url"))

    ann.send_as_is(room, {"msgtype": "m.text", "body": probe("probe0")}, "m.room.message")
    ann.hear(room, "your message wasn't")
    ann.react(room, turn, "🎲")
    ann.hear(room, "ann rolls")
    thread = {"rel_type": "m.thread", "event_id": turn.id}
    answer = ann.ask(room, probe("probe1"), "probe1", **{"m.relates_to": thread})
    assert ann.event(room, answer.id)["content"]["m.relates_to"].items() >= thread.items()
    assert probes_answered(ann, room) == ["probe1"]
    assert not ann.plain_posts


class LateKeys:
    """Takes messages for the bot's device out of the sync, until they are released."""

    def __init__(self, proxy):
        self.kept, self.released = [], False
        self._proxy = proxy
        proxy.script("/sync", self._answer)

    def _answer(self, request):
        was_released = self.released
        if was_released and self.kept:
            request = dataclasses.replace(request, path=request.path.replace("=30000", "=0"))
        batch = json.loads(self._proxy.forward(request).body)
        self.kept += batch.pop("to_device", {}).get("events", [])
        if was_released and self.released:
            batch["to_device"], self.kept = {"events": self.kept}, []
        return Reply(200, batch)


def test_commands_wait_in_order_for_a_late_key_even_across_a_kill(harness, ann, bo):
    keys = LateKeys(harness.proxy())
    keys.released = True
    daemon = harness.start()
    room = harness.room(ann, bo)
    bo.ask(room, "!new", "opens a table")
    keys.released = False
    for word in "probe0", "probe1":
        ann.say(room, probe(word))
    bo.ask(room, "!status", "Seated")
    daemon.kill()
    harness.resume()
    assert not probes_answered(ann, room)
    keys.released = True
    ann.ask(room, probe("probe2"), "probe2")
    assert probes_answered(ann, room) == ["probe0", "probe1", "probe2"]
    assert "decrypt" not in ann.transcript(room)


def test_a_command_whose_key_is_too_late_is_reported_once_and_never_played(harness, ann):
    proxy = harness.proxy()
    keys = LateKeys(proxy)
    harness.start()
    room = harness.room(ann)
    claims = len(proxy.seen("/keys/claim"))
    for word in "probe0", "probe1":
        ann.say(room, probe(word))
    assert ann.hear(room, "couldn't decrypt").mentions == [ann.id]
    assert len(proxy.seen("/keys/claim")) == claims + 1, "a new Olm session, for m.dummy"
    keys.released = True
    ann.ask(room, probe("probe2"), "probe2")
    assert "probe0" not in probes_answered(ann, room)
    assert ann.transcript(room).count("couldn't decrypt") == 1


def test_no_key_is_acknowledged_before_it_is_on_disk(harness, ann):
    proxy = harness.proxy()
    daemon = harness.start()
    room = harness.room(ann)
    daemon.kill()
    ann.say(room, "Just talk, under a new key.")
    stall = proxy.hold("/sync", 1)
    daemon.start()
    wait_until(lambda: not stall.left, "the first sync")
    with closing(sqlite3.connect(daemon.database, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        syncs = len(proxy.seen("/sync"))
        stall.released.set()
        daemon.wait_for_log("cannot save")
        daemon.kill()
    assert len(proxy.seen("/sync")) == syncs
    harness.resume()
    ann.ask(room, probe("probe0"), "probe0")


def test_a_new_device_reads_on_and_plays_and_one_that_is_gone_gets_no_more(harness, ann):
    harness.start()
    room = harness.game(ann)
    harness.open_private_rooms(room, ann)
    phone = harness.new_device(ann)
    phone.ask(room, "!settle 1", "ann builds a settlement")
    phone.ask(ann.private_room, "hand", "Your hand")
    ann.hear(room, "ann builds a settlement")

    phone.call("POST", "/logout", {})
    post = ann.ask(room, probe("probe0"), "probe0")
    assert not phone.can_decrypt(room, ann.event(room, post.id))


def test_who_leaves_cannot_read_on_and_the_room_sets_how_long_a_key_lasts(harness, ann, bo):
    harness.start()
    room = harness.room(ann, bo)

    def answer(word):
        return ann.event(room, ann.ask(room, probe(word), word).id)

    before = answer("probe0")
    bo.do("room_leave", room)
    after = answer("probe1")
    bo.sync()
    assert bo.can_decrypt(room, before)
    assert not bo.can_decrypt(room, after)

    settings = {**ann.state(room, "m.room.encryption"), "rotation_period_msgs": 2}
    ann.set_state(room, "m.room.encryption", settings)
    events = [after, *(answer(f"probe{number}") for number in (2, 3, 4))]
    first, second, third, fourth = (event["content"]["session_id"] for event in events)
    assert first == second != third == fourth


def test_an_unsigned_device_gets_no_key_plays_nothing_and_is_told_why(harness, ann):
    identity = Identity(harness.synapse, ann.account)
    identity.sign(ann.account.device)
    harness.start()
    room = harness.game(ann)
    phone = harness.new_device(ann)
    phone.ask(room, "!settle 1", "a device that you haven't verified")
    harness.open_private_rooms(room, ann)
    phone.hear(ann.private_room, "can't read your cards")
    assert "Your hand" not in phone.transcript(ann.private_room)
    assert "m.unverified" in phone.withheld_codes()
    ann.ask(room, "!status", "Waiting for ann to place a settlement")

    identity.sign(phone.account.device)
    phone.ask(room, "!settle 1", "ann builds a settlement")
    phone.ask(ann.private_room, "hand", "Your hand")


def test_an_event_that_is_sent_again_plays_nothing_even_after_a_restart(harness, ann):
    daemon = harness.start()
    room = harness.room(ann)
    content = ann.event(room, ann.say(room, probe("probe0")))["content"]
    ann.hear(room, "probe0")
    daemon.restart()
    ann.send_as_is(room, content, "m.room.encrypted")
    ann.ask(room, probe("probe1"), "probe1")
    assert "repeats an earlier message" in daemon.log
    assert probes_answered(ann, room) == ["probe0", "probe1"]


def test_erase_removes_a_users_keys_and_they_can_come_back(harness, ann, bo):
    Identity(harness.synapse, bo.account).sign(bo.account.device)
    daemon = harness.start()
    room = harness.room(ann, bo)
    bo.ask(room, "!costs", "Road")
    notes = query(daemon.database, "SELECT key FROM notes WHERE instr(key, ?) ORDER BY key", bo.id)
    assert notes == [(f"{kind} {bo.id}",) for kind in ("master key", "olm sessions", "room keys")]
    device_key = ann.event(room, bo.say(room, "Goodbye."))["content"]["sender_key"]
    bo.do("room_leave", room)
    ann.ask(room, probe("probe0"), "probe0")

    assert run("erase", "--db", daemon.database, bo.id).returncode == 0
    ann.ask(room, probe("probe1"), "probe1")
    assert not files_holding(daemon.database, bo.id) + files_holding(daemon.database, device_key)

    ann.do("room_invite", room, bo.id)
    bo.do("join", room)
    bo.discard_session(room)
    bo.catch_up(room)
    ann.ask(room, probe("probe2"), "probe2")
    bo.hear(room, "probe2")
    bo.ask(room, "!costs", "Road")
