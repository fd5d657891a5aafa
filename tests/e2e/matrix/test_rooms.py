"""Private rooms, moderators, invitations, upgrades, kicks, and mutes."""

import dataclasses
from contextlib import suppress
from urllib.error import HTTPError

import pytest

from support import wait_until

from .harness import ENCRYPTION, probe
from .proxy import BAD_GATEWAY, Reply

pytestmark = pytest.mark.xdist_group("matrix")


def direct_chat(harness, person, **options):
    return person.create_room(harness.bot.id, is_direct=True, **options)


def direct_rooms_of_bot(harness):
    with suppress(HTTPError):  # there is no list yet
        path = f"/user/{harness.bot.id}/account_data/m.direct"
        return harness.synapse.call("GET", path, token=harness.bot.token)
    return None


def test_a_private_room_is_made_once_is_direct_and_keeps_what_came_before_the_join(harness, ann):
    daemon = harness.start()
    room = harness.game(ann)
    ann.ask(room, "!hand", "ann, I've invited you")
    daemon.restart()
    ann.say(room, "!hint")
    private = ann.next_invitation()
    invitation = ann.call("GET", "/sync")["rooms"]["invite"][private]["invite_state"]["events"]
    assert any(event["content"].get("is_direct") for event in invitation)
    ann.do("join", private)
    ann.hear(private, "Your hand")
    ann.hear(private, "Try `!settle")
    assert not ann.invitations
    assert wait_until(lambda: direct_rooms_of_bot(harness), "m.direct") == {ann.id: [private]}
    assert ann.state(private, "m.room.power_levels")["invite"] == 100

    ann.say(private, "settle 1")
    ann.hear(room, "ann builds a settlement")


def test_who_declines_or_leaves_is_invited_anew_but_not_for_ever(harness, ann):
    harness.start()
    room = harness.game(ann)
    harness.open_private_rooms(room, ann)
    ann.do("room_leave", ann.private_room)
    for _ in range(2):
        ann.say(room, "!hand")
        ann.do("room_leave", ann.next_invitation())
    post = ann.ask(room, "!hand", "can't reach you in private")
    assert post.mentions == [ann.id]

    chat = direct_chat(harness, ann)
    ann.hear(chat, "Your cards and hints come to this room")
    ann.say(room, "!hand")
    ann.hear(chat, "Your hand")
    assert "Your hand" not in ann.transcript(room)


def test_a_room_that_is_no_longer_private_gets_no_secret(harness, ann, bo):
    proxy = harness.proxy()
    harness.start()
    room = harness.game(ann)
    harness.open_private_rooms(room, ann)
    history = {"history_visibility": "world_readable"}
    flaws = [
        lambda chat: ann.do("room_invite", chat, bo.id),
        lambda chat: ann.set_state(chat, "m.room.history_visibility", history),
        lambda chat: ann.set_state(chat, "m.room.join_rules", {"join_rule": "public"}),
    ]
    for make_unfit in flaws:
        chat = direct_chat(harness, ann)
        ann.hear(chat, "Your cards and hints")
        ann.ask(chat, "hand", "Your hand")
        make_unfit(chat)
        ann.catch_up(ann.private_room)
        ann.say(room, "!hand")
        ann.hear(ann.private_room, "Your hand")
        assert ann.transcript(chat).count("Your hand") == 1

    # Only the bot may invite to its own room. The sync hides it here, as a lagging one would.
    def without_members(request):
        path = request.path.replace("m.room.member", "hidden")
        return proxy.forward(dataclasses.replace(request, path=path))

    proxy.script("/sync", without_members)
    ann.ask(room, probe("polled"), "polled")
    old = ann.private_room
    hands = ann.transcript(old).count("Your hand")
    harness.synapse.call("POST", f"/rooms/{old}/invite", {"user_id": bo.id}, harness.bot.token)
    harness.open_private_rooms(room, ann)
    assert ann.private_room != old
    assert ann.transcript(old).count("Your hand") == hands


def test_moderators_are_those_with_the_power_level(harness, ann, bo):
    harness.start(moderator_level=40)
    room = harness.room(ann, bo)
    ann.set_power(room, bo.id, 39)
    bo.ask(room, "!set points 8", "moderator")
    ann.set_power(room, bo.id, 40)
    bo.ask(room, "!set points 8", "points=8")


def test_the_operator_can_limit_who_invites_the_bot(harness, ann, bo):
    harness.start(invite_from=f"{ann.id}, friends.example")
    refused = bo.create_room(harness.bot.id)
    bo.wait_until(
        lambda: bo.state(refused, "m.room.member", harness.bot.id)["membership"] == "leave",
        "the bot to decline",
    )
    bo.ask(harness.room(ann, bo), "!new", "opens a table")


def test_a_game_follows_an_upgrade_even_if_a_stranger_to_the_operator_invites(harness, ann, bo):
    daemon = harness.start(invite_from=ann.id)
    old = harness.game(ann, bo)
    new = ann.call("POST", f"/rooms/{old}/upgrade", {"new_version": "11"})["replacement_room"]
    ann.do("room_invite", new, bo.id)
    bo.do("join", new)
    daemon.kill()
    bo.do("room_invite", new, harness.bot.id)
    harness.resume()
    ann.hear(new, "has moved here")
    ann.ask(new, "!settle 1", "ann builds a settlement")


def test_a_game_follows_the_upgrade_of_a_public_room_by_itself(harness, ann):
    harness.start()
    old = harness.game(ann)
    ann.set_state(old, "m.room.join_rules", {"join_rule": "public"})
    new = ann.call("POST", f"/rooms/{old}/upgrade", {"new_version": "12"})["replacement_room"]
    ann.hear(new, "has moved here")
    ann.ask(new, "!settle 1", "ann builds a settlement")


def test_a_mute_or_a_kick_pauses_that_table_only(harness, ann):
    daemon = harness.start()
    room, other = harness.game(ann), harness.game(ann)

    ann.set_power(room, harness.bot.id, -1)
    ann.say(room, "!settle 1")
    ann.ask(other, "!settle 1", "builds a settlement")
    daemon.wait_for_log("its table waits")
    ann.set_power(room, harness.bot.id, 0)
    ann.ask(room, "!status", "Waiting for ann to place a settlement")

    ann.do("room_kick", room, harness.bot.id)
    ann.ask(other, "!status", "Waiting for ann to place a road")
    ann.catch_up(room)
    ann.do("room_invite", room, harness.bot.id)
    ann.hear(room)
    ann.ask(room, "!settle 1", "builds a settlement")


def test_a_player_who_leaves_the_room_has_their_seat_again_on_coming_back(harness, ann, bo):
    harness.start()
    room = harness.game(ann, bo)
    bo.do("room_leave", room)
    ann.hear(room, "bo has left")
    ann.do("room_invite", room, bo.id)
    bo.do("join", room)
    ann.hear(room, "bo is back")


def test_a_join_that_the_other_server_does_not_allow_yet_is_tried_again(harness, ann):
    proxy = harness.proxy()
    proxy.script("/join/", Reply(403, {"errcode": "M_FORBIDDEN"}), 1)
    proxy.script("/join/", Reply(404, {"errcode": "M_NOT_FOUND"}), 1)
    harness.start()
    harness.room(ann)


def test_a_private_room_whose_creation_or_invitation_fails_is_not_made_twice(harness, ann):
    proxy = harness.proxy()
    proxy.script("/createRoom", lambda request: proxy.forward(request) and BAD_GATEWAY, 1)
    proxy.script("/state/m.room.member/", BAD_GATEWAY, 1)
    harness.start()
    harness.open_private_rooms(harness.game(ann), ann)
    assert len(proxy.seen("/createRoom")) == 1


def test_a_private_room_becomes_encrypted_once_its_player_can_decrypt(harness, ann):
    harness.start()
    room = harness.game(ann)
    harness.open_private_rooms(room, ann)
    phone = harness.new_device(ann)
    phone.catch_up(ann.private_room)
    phone.ask(room, probe("polled"), "polled")
    phone.say(room, "!hand")
    post = phone.hear(ann.private_room, "Your hand")
    assert phone.event(ann.private_room, post.id)["type"] == "m.room.encrypted"


def test_a_game_goes_on_in_a_room_that_turns_encryption_on(harness):
    ann = harness.person("ann", encrypts=True)
    harness.start()
    room = harness.game(ann)
    ann.see_picture(room)
    ann.set_state(room, ENCRYPTION["type"], ENCRYPTION["content"])
    ann.plain_posts.clear()
    ann.ask(room, "!settle 1", "ann builds a settlement")
    ann.set_state(room, ENCRYPTION["type"], {})
    ann.ask(room, "!status", "Waiting for ann")
    assert not ann.plain_posts
