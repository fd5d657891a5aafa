"""Whole games through the daemon: with crashes, under default limits, and beside Discord."""

import json
import re
from collections import Counter

import pytest

from discord_platform.standin import Discord, Fault
from support import run, wait_until

from .harness import probe
from .proxy import Reply

pytestmark = pytest.mark.xdist_group("matrix")


def next_move(players, room):
    """Asks for hints, beginning with whoever the bot mentioned last."""
    mentioned = [user for post in players[0].posts[room] for user in post.mentions]
    for player in sorted(players, key=lambda player: player.id != mentioned[-1]):
        if command := player.hint():
            return player, command
    raise AssertionError("nobody has anything to decide")


def test_three_people_play_to_a_win_through_two_kills(harness, ann, bo, cy):
    players = [ann, bo, cy]
    daemon = harness.start()
    room = harness.game(*players, options="points=3")
    harness.open_private_rooms(room, *players)
    ann.ask(room, probe("ready"), "ready")
    posts_before, commands = len(ann.words(room)), []

    while "🏆" not in ann.words(room)[-1].text:
        player, command = next_move(players, room)
        commands.append(command)
        if len(commands) == 11:
            daemon.kill()
            player.say(room, command)
            daemon.start()
        else:
            player.say(room, command)
        if len(commands) in (5, 13):
            daemon.restart()
        ann.hear(room)
    assert len(commands) > 13

    ann.ask(room, "!export", "The record")
    lines = ann.download(ann.hear(room, where=lambda post: post["msgtype"] == "m.file"))
    assert len(ann.words(room)) - posts_before == len(commands) + 1
    assert run("referee", stdin=lines).returncode == 0
    played = Counter(json.loads(line).get("do") for line in lines.splitlines())
    typed = Counter(command.split()[0][1:] for command in commands)
    for verb in "roll", "settle", "road", "city", "buy", "end":
        assert played[verb] == typed[verb], verb
    assert not re.search("Your hand|You drew|You stole|from you|Try `", ann.transcript(room))
    # A hand comes with each player's own roll, and a point card can win in the first turn.
    for player in players[: played["roll"]]:
        told = player.transcript(player.private_room)
        assert told.count("Your hand") > 1, told


def test_under_synapses_default_limit_it_waits_as_told_and_loses_nothing(harness, ann):
    proxy, statuses = harness.proxy(), []

    def watch(request):
        reply = proxy.forward(request)
        statuses.append(reply.status)
        return reply

    harness.start()
    room = harness.room(ann)
    harness.synapse.restore_limits(harness.bot.id)
    proxy.script("/send/", watch)
    words = []
    while 429 not in statuses:
        words.append(f"probe{len(words)}")
        ann.ask(room, probe(words[-1]), words[-1])
    assert statuses.count(429) <= 2
    assert re.findall(r"probe\d+", ann.transcript(room)) == words


def test_posts_that_wait_for_the_limit_are_merged_and_keep_the_newest_picture(harness, ann, bo):
    """Two share the typing, since answers to a heavy user wait apart from the game's posts."""
    proxy = harness.proxy()
    harness.start(captions="on")
    room = harness.game(ann, bo)
    limited = Reply(429, {"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": 500})
    proxy.script("/send/", lambda r: proxy.forward(r) if b"finally" in r.body else limited)
    bo.say(room, "!board")
    ann.say(room, "!settle 1")
    ann.say(room, "!status")
    bo.say(room, "!board")
    ann.say(room, probe("finally"))
    post = ann.hear(room)
    assert re.search("builds a settlement.*Waiting for.*finally", post.text, re.S)
    assert post["msgtype"] == "m.image"
    assert re.findall(r"The board, with ann at (\d)", post.text) == ["1"]
    ann.ask(room, probe("finally2"), "finally2")
    assert ann.posts[room][-2] is post


def test_one_daemon_serves_discord_too_and_trouble_on_one_holds_up_neither(harness, ann, tmp_path):
    proxy = harness.proxy()
    with Discord(tmp_path) as discord:
        daemon = harness.start(env=discord.env)
        daemon.wait_online("discord")
        room, dee = harness.room(ann), discord.add_user("dee")

        def discord_said(words):
            return any(words in post.content for post in discord.channel.posts)

        stall = proxy.hold("/send/", 1)
        ann.say(room, "!new")
        wait_until(lambda: not stall.left, "Matrix to be stuck")
        discord.say(dee, "!new")
        discord.wait(lambda: discord_said("opens a table"), "an answer on Discord")
        stall.released.set()
        ann.hear(room, "opens a table")

        fault = Fault("POST .*/messages", stall=True)
        discord.faults.append(fault)
        discord.say(dee, "!bot; start")
        wait_until(lambda: not fault.times, "Discord to be stuck")
        ann.ask(room, "!bot; start", "The game begins")
        assert not discord_said("The game begins")
        fault.stall = False
        discord.wait(lambda: discord_said("The game begins"), "Discord's answer")
        assert daemon.stop() == 0
