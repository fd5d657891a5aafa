"""A game of Rise of the Inca, played by following `!hint` and killed at awkward moments."""

import json

import pytest

from support import Console, run

PLAYERS = ["ann", "bo", "cy"]
MOMENTS = ["found your next tribe", "take a priest", "discard"]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """The public posts, the moments at which the program was killed, and the record's lines."""
    folder = tmp_path_factory.mktemp("inca")
    flags = {"db": folder / "games.db", "seed": 3, "board": "text"}
    posts, killed_at = [], []
    with Console(folder, **flags) as console:
        console.start_game(PLAYERS, "inca priests=on")
        status = console.say("ann", "!status")
    while True:
        with Console(folder, **flags) as console:
            assert console.say("ann", "!status").public == status.public
            for _, _, reply in console.follow_hints(PLAYERS):
                posts.append(reply.public)
                if due := [m for m in MOMENTS if m in reply.public and m not in killed_at]:
                    killed_at += due
                    status = console.say("ann", "!status")
                    console.kill()
                    break
            else:
                record = console.say("ann", "!export").files[0].read_text()
                return posts, killed_at, record.splitlines()


def test_the_game_is_won_across_restarts_and_its_export_passes_the_referee(game):
    posts, killed_at, record = game
    assert sorted(killed_at) == sorted(MOMENTS)
    assert "11 points" in posts[-1]

    result = run("referee", stdin="\n".join(record))
    assert result.returncode == 0
    end = json.loads(result.stdout.splitlines()[-1])
    assert end["points"][end["winner"]] == 11


def test_the_winner_was_warned_before_each_decline(game):
    posts, _, record = game
    winner = json.loads(record[0])["players"][json.loads(record[-1])["seat"]]
    story = "\n".join(posts)
    for tribe in ["first", "second"]:
        warning = story.index(f"{winner}'s {tribe} tribe is one point from")
        assert warning < story.index(f"{winner}'s {tribe} tribe declines")


def test_verify_accepts_the_export_but_not_one_changed_die(game):
    record = list(game[2])
    assert run("verify", "-", stdin="\n".join(record)).returncode == 0

    number = next(n for n, line in enumerate(record) if json.loads(line).get("do") == "roll")
    roll = json.loads(record[number])
    roll["dice"][0] = roll["dice"][0] % 6 + 1
    record[number] = json.dumps(roll)
    assert run("verify", "-", stdin="\n".join(record)).returncode == 1
