"""Whole games of classic through `settlerd console --json`, by following `!hint`."""

import json

import pytest

from support import run

USERS = ["ann", "bo", "cy", "di", "ed", "flo", "gus", "hal"]


def refereed(record):
    """The referee's last answer to a record, all of which it must accept."""
    result = run("referee", record)
    assert result.returncode == 0, result.stdout[-500:]
    return json.loads(result.stdout.splitlines()[-1])


@pytest.mark.parametrize("players", [2, 3, 4, 6, 8])
def test_following_hints_finishes_a_game_that_the_referee_accepts(open_console, players):
    console = open_console(seed=players, board="text")
    users = USERS[:players]
    console.start_game(users)
    replies = [reply for _, _, reply in console.follow_hints(users)]
    record = console.say("ann", "!export").files[0]

    end = refereed(record)
    names = json.loads(record.read_text().splitlines()[0])["players"]
    assert sorted(names) == users
    assert end["points"][end["winner"]] >= 10
    assert f"{names[end['winner']]} wins" in replies[-1].public
    assert not any("Your hand" in reply.public for reply in replies)


def test_one_person_can_play_against_computers(open_console):
    console = open_console(seed=5, board="text")
    console.start_game(["ann"], bots=["easy", "normal", "hard"])
    assert refereed(console.finish_game(["ann"]))["winner"] is not None
    assert "1 game" in console.say("ann", "!stats").public


def test_an_expert_plays_the_same_game_across_kills(open_console, tmp_path):
    calm = open_console(seed=3, board="text")
    calm.start_game(["ann"], "points=5", bots=["expert", "expert"])
    wanted = calm.finish_game(["ann"]).read_text()

    flags = {"seed": 3, "board": "text", "db": tmp_path / "games.db"}
    console = open_console(**flags)
    console.start_game(["ann"], "points=5", bots=["expert", "expert"])
    for _ in range(2):
        assert len(list(zip(range(7), console.follow_hints(["ann"]), strict=False))) == 7
        console.kill()
        console = open_console(**flags)
    assert console.finish_game(["ann"]).read_text() == wanted


def test_kills_and_other_channels_change_nothing_about_a_game(open_console, tmp_path):
    users = USERS[:2]
    calm = open_console(seed=7, board="text")
    calm.start_game(users, "points=6", bots=["normal"])
    wanted = calm.finish_game(users).read_text()

    flags = {"seed": 7, "board": "text", "db": tmp_path / "games.db"}
    console = open_console(**flags)
    console.start_game(["cy", "di"], channel="attic")
    console.start_game(users, "points=6", bots=["normal"])
    kills = 0
    while list(zip(range(9), console.follow_hints(users), strict=False)):
        next(console.follow_hints(["cy", "di"], "attic"))
        status = console.say("ann", "!status").public
        console.kill()
        kills += 1
        console = open_console(**flags)
        assert console.say("ann", "!status").public.endswith(status)
    assert kills > 3
    assert console.say("ann", "!export").files[0].read_text() == wanted
