"""Every command is answered once and in order, whatever happens to the daemon or the server."""

import dataclasses
import json
import re
import threading

import pytest

from support import PATIENCE, wait_until

from .harness import probe
from .proxy import BAD_GATEWAY, Reply

pytestmark = pytest.mark.xdist_group("matrix")


def probes_answered(person, room):
    return re.findall(r"probe\d+", person.transcript(room))


def test_a_hundred_messages_while_down_and_a_restart_of_synapse_in_mid_game(harness, ann, bo):
    proxy = harness.proxy()
    daemon = harness.start()
    room = harness.game(ann, bo)
    words = [f"probe{number}" for number in range(103)]

    daemon.kill()
    for number, word in enumerate(words[:100]):
        ann.say(room, probe(word))
        if number % 2:
            bo.say(room, "Is it back yet?")
    harness.resume()
    ann.hear(room, words[99])
    assert len(proxy.seen("/messages")) >= 2, "the gap should have taken several pages"
    assert "lazy_load_members" in proxy.seen("/sync")[0].path

    ann.say(room, probe(words[100]))
    harness.synapse.stop()
    daemon.wait_for_log("cannot sync")
    harness.synapse.start()
    ann.say(room, probe(words[101]))
    ann.ask(room, probe(words[102]), words[102])
    assert probes_answered(ann, room) == words
    ann.ask(room, "!settle 1", "builds a settlement")


def test_nothing_is_played_from_before_the_first_start_the_join_or_the_rejoin(harness, ann):
    old = ann.create_room(harness.bot.id)
    harness.synapse.call("POST", f"/join/{old}", {}, harness.bot.token)
    ann.say(old, probe("probe0"))
    room = ann.create_room(harness.bot.id)
    ann.say(room, probe("probe1"))
    harness.start()
    ann.hear(room, "Hello")

    ann.do("room_kick", room, harness.bot.id)
    ann.say(room, probe("probe2"))
    ann.do("room_invite", room, harness.bot.id)
    ann.hear(room, "Hello")
    for each in old, room:
        ann.ask(each, probe("probe3"), "probe3")
        assert probes_answered(ann, each) == ["probe3"]


def test_a_new_name_for_the_bot_is_not_a_rejoin(harness, ann):
    daemon = harness.start()
    room = harness.room(ann)
    daemon.kill()
    ann.say(room, probe("probe0"))
    path = f"/rooms/{room}/state/m.room.member/{harness.bot.id}"
    harness.synapse.call(
        "PUT", path, {"membership": "join", "displayname": "Ref"}, harness.bot.token
    )
    harness.resume()
    ann.hear(room, "probe0")
    ann.ask(room, "Ref: set probe1 on", "probe1")


def test_moves_typed_blind_while_it_was_down_are_skipped(harness, ann):
    daemon = harness.start()
    room = harness.game(ann, options="draft=auto", until="your turn")
    daemon.kill()
    ann.say(room, "!roll")
    ann.say(room, "!end")
    harness.resume()
    ann.hear(room, "skipped")
    assert "Waiting for ann" in ann.ask(room, "!status", "Turn 1 ").text


def test_a_server_that_fails_in_many_ways_is_tried_until_it_works(harness, ann):
    proxy = harness.proxy()
    proxy.script("/whoami", Reply(401, b"<html>Log in to the proxy</html>"), 1)
    proxy.script("/join/", BAD_GATEWAY, 1)
    daemon = harness.start()
    room = harness.room(ann)
    faults = [BAD_GATEWAY, Reply(200, b'{"next_batch": "cut sh'), Reply(200, {"rooms": 7})]
    rules = [proxy.script("/sync", fault, 1) for fault in faults]
    proxy.script("/send/", Reply(403, b"<html>Forbidden</html>"), 1)
    ann.say(room, probe("probe0"))
    wait_until(lambda: not rules[-1].left, "every fault to strike")
    ann.ask(room, probe("probe1"), "probe1")
    assert probes_answered(ann, room) == ["probe0", "probe1"]
    assert daemon.log.count("cannot sync: HTTP 502") == 1


def test_a_slow_room_holds_up_no_other(harness, ann):
    proxy = harness.proxy()
    harness.start()
    slow, quick = harness.room(ann), harness.room(ann)
    stall = proxy.hold("/send/", 1)
    ann.say(slow, probe("probe0"))
    wait_until(lambda: not stall.left, "the answer to be stuck")
    ann.ask(quick, probe("probe1"), "probe1")
    stall.released.set()
    ann.hear(slow, "probe0")


def test_json_that_is_hard_to_read_stops_nothing(harness, ann):
    harness.start()
    room = harness.room(ann)
    ann.say(room, "a \0 in the text", **{"and in a \0 key": 1})
    ann.ask(room, probe("probe0"), "probe0")


def test_a_position_that_the_server_has_forgotten_is_given_up(harness, ann):
    proxy = harness.proxy()
    daemon = harness.start()
    room = harness.room(ann)
    ann.ask(room, probe("probe0"), "probe0")
    daemon.stop()
    proxy.script("full_state", Reply(400, {"errcode": "M_UNKNOWN", "error": "Invalid token"}), 1)
    harness.resume()
    assert "does not know the saved position" in daemon.log
    ann.ask(room, probe("probe1"), "probe1")
    assert probes_answered(ann, room) == ["probe0", "probe1"]


@pytest.mark.parametrize("server_forgets", [False, True])
def test_a_crash_after_a_post_has_arrived_does_not_double_it(harness, ann, server_forgets):
    proxy, crashed = harness.proxy(), threading.Event()
    daemon = harness.start()
    room = harness.room(ann)

    def deliver_in_silence(request):
        other = dataclasses.replace(request, path=request.path + "-forgotten")
        proxy.forward(other if server_forgets else request)
        crashed.wait(PATIENCE)

    def hide_own_posts(request):
        batch = json.loads(proxy.forward(request).body)
        for news in batch.get("rooms", {}).get("join", {}).values():
            events = news["timeline"]["events"]
            events[:] = [e for e in events if e["sender"] != harness.bot.id or "state_key" in e]
        return Reply(200, batch)

    # Each of the two safeguards must do alone: the transaction id, and the echo in the sync.
    if not server_forgets:
        proxy.script("/sync", hide_own_posts)
    proxy.script("/send/", deliver_in_silence, 1)
    ann.ask(room, probe("probe0"), "probe0")
    daemon.kill()
    crashed.set()
    harness.resume()
    ann.ask(room, probe("probe1"), "probe1")
    assert probes_answered(ann, room) == ["probe0", "probe1"]


def test_a_server_that_pages_back_too_far_replays_nothing(harness, ann, bo):
    proxy = harness.proxy()

    def ignore_to(request):
        return proxy.forward(dataclasses.replace(request, path=request.path.replace("&to=", "&x=")))

    proxy.script("/messages", ignore_to)
    daemon = harness.start()
    room = harness.room(ann, bo)
    bo.do("room_leave", room)
    ann.do("room_invite", room, bo.id)
    bo.do("join", room)
    ann.ask(room, "!new", "opens a table")
    bo.ask(room, "!join", "Seated")
    daemon.stop()
    ann.say(room, probe("probe0"))
    for _ in range(50):
        ann.say(room, "Is it back yet?")
    harness.resume()
    ann.hear(room, "probe0")
    assert proxy.seen("/messages")
    assert "bo" in ann.ask(room, "!status", "Seated").text
    assert "has left" not in ann.transcript(room)


@pytest.mark.parametrize("clock_error", [-600, 600])
def test_a_delayed_move_is_skipped_but_a_wrong_clock_delays_nothing(harness, ann, clock_error):
    proxy = harness.proxy()

    def restamp(request):
        batch = json.loads(proxy.forward(request).body)
        for update in batch.get("rooms", {}).get("join", {}).values():
            for event in update["timeline"]["events"]:
                event["origin_server_ts"] += 1000 * (clock_error - event["content"].get("delay", 0))
        return Reply(200, batch)

    proxy.script("/sync", restamp)
    harness.start()
    room = harness.game(ann, options="draft=auto", until="your turn")
    ann.ask(room, "!roll", "ann rolls")
    ann.ask(room, "!end", "skipped", delay=3600)
    assert "Waiting for ann" in ann.ask(room, "!status", "Turn 1 ").text
