"""Encrypted rooms, while the bot has a token with which it cannot encrypt."""

import dataclasses
import json

import pytest

from .harness import ENCRYPTION, probe
from .proxy import BAD_GATEWAY
from .test_rooms import direct_chat

pytestmark = pytest.mark.xdist_group("matrix")

CIPHERTEXT = {"algorithm": "m.megolm.v1.aes-sha2", "ciphertext": "x", "session_id": "x"}


@pytest.fixture(autouse=True)
def shared_token(harness):
    harness.share_token_with_a_client()


def test_an_encrypted_room_is_told_once_and_its_inviter_gets_a_plain_one(harness, ann):
    daemon = harness.start()
    locked = ann.create_room(harness.bot.id, initial_state=[ENCRYPTION])
    ann.hear(locked, "This room is encrypted")
    plain = ann.next_invitation()
    ann.do("join", plain)
    ann.hear(plain, "Hello")
    ann.ask(plain, probe("made"), "made")
    daemon.restart()
    ann.send(locked, CIPHERTEXT, "m.room.encrypted")
    ann.ask(plain, "!set points 8", "points=8")
    assert len(ann.posts[locked]) == 1
    assert not ann.invitations


def test_an_encrypted_direct_chat_leads_to_the_private_room(harness, ann):
    harness.start()
    locked = direct_chat(harness, ann, initial_state=[ENCRYPTION])
    ann.hear(locked, "This chat is encrypted")
    private = ann.accept_private_room()
    ann.hear(private, "Your cards and hints")
    ann.say(harness.game(ann), "!hand")
    ann.hear(private, "Your hand")
    assert len(ann.posts[locked]) == 1


def test_a_game_moves_out_of_a_room_that_turns_encryption_on(harness, ann, bo):
    proxy = harness.proxy()

    def make_version_12_but_fail(request):
        options = {**json.loads(request.body), "room_version": "12"}
        proxy.forward(dataclasses.replace(request, body=json.dumps(options).encode()))
        return BAD_GATEWAY

    harness.start()
    room = harness.game(ann, bo)
    proxy.script("/createRoom", make_version_12_but_fail, 1)
    ann.set_state(room, ENCRYPTION["type"], ENCRYPTION["content"])
    bo.hear(room, "This room is encrypted")
    plain = bo.next_invitation()
    assert ann.next_invitation() == plain
    ann.do("join", plain)
    ann.hear(plain, "has moved here")
    ann.ask(plain, "!settle 1", "ann builds a settlement")
    bo.do("join", plain)
    bo.ask(plain, "!set points 8", "moderator")
    ann.ask(plain, "!set points 8", "points=8")
    assert (
        len(harness.synapse.call("GET", "/joined_rooms", token=harness.bot.token)["joined_rooms"])
        == 2
    )


def test_a_server_that_encrypts_every_new_room_is_reported_and_gets_no_secret(harness, ann):
    proxy = harness.proxy()

    def encrypt(request):
        wish = json.loads(request.body)
        wish["initial_state"].append(ENCRYPTION)
        return proxy.forward(dataclasses.replace(request, body=json.dumps(wish).encode()))

    proxy.script("/createRoom", encrypt)
    daemon = harness.start()
    room = harness.game(ann)
    ann.ask(room, "!hand", "can't reach you in private")
    daemon.wait_for_log("the homeserver encrypts every new room")
    ann.say(room, "!hand")
    ann.ask(room, probe("after"), "after")
    assert len(proxy.seen("/createRoom")) == 1
    assert not [request for request in proxy.seen("/send/") if b"Your hand" in request.body]
