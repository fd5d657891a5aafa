"""A tournament whose channel and tables are all encrypted rooms."""

import io
import re

import pytest
from PIL import Image

from .harness import ENCRYPTION

pytestmark = pytest.mark.xdist_group("matrix")


def go_to_tables(players):
    """Everyone follows their invitation. Returns the players by room."""
    tables = {}
    for player in players:
        while "m.room.name" not in state_kinds(player, room := player.next_invitation()):
            pass  # that was their private room
        tables.setdefault(room, []).append(player)
    return tables


def state_kinds(player, room):
    player.do("join", room)
    return [event["type"] for event in player.call("GET", f"/rooms/{room}/state")]


def play(room, players):
    """One turn is begun, and then all but its player resign. Returns that player."""
    for player in players:
        assert player.state(room, "m.room.encryption")
        prompt = player.ask(room, "!join")
    if "The game begins" not in prompt.text:
        prompt = players[-1].hear(room, "The game begins")
    (first,) = [player for player in players if player.id in prompt.mentions]
    first.ask(room, "!roll", "rolls")
    for player in players:
        if player is not first:
            player.ask(room, "!resign", "resigns")
    return first


def test_eight_players_play_two_rounds_and_a_final(harness):
    mo, *players = (harness.person(name, encrypts=True) for name in ["mo", *"abcdefgh"])
    daemon = harness.start()
    hall = harness.room(mo, *players, initial_state=[ENCRYPTION])
    mo.ask(hall, "!tournament new rounds=2 draft=auto hands=open", "opens a tournament")
    for player in players:
        player.say(hall, "!tournament join")
    mo.hear(hall, "has 8 players")
    winners = []

    for number in 1, 2:
        mo.ask(hall, "!tournament next", f"Round {number} of 2 begins")
        tables = go_to_tables(players)
        assert [len(seated) for seated in tables.values()] == [4, 4]
        winners += [play(room, seated) for room, seated in tables.items()]
        mo.hear(hall, f"Round {number} is over")
        daemon.restart()
        daemon.wait_online("matrix")

    mo.ask(hall, "!tournament next", "The final begins")
    ((room, finalists),) = go_to_tables(winners).items()
    champion = play(room, finalists)
    assert re.search(
        rf"🏆 {champion.name}\S* wins the tournament", mo.hear(hall, "wins the tournament").text
    )
    mo.say(hall, "!tournament standings")
    assert Image.open(io.BytesIO(mo.download(mo.see_picture(hall)))).width == 800
    assert not [post for person in (mo, *players) for post in person.plain_posts]
