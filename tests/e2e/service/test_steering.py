"""`settlerd games`, `end`, `ignore`, `unignore` and `reset-score`, beside the running bot."""

import pytest

from support import run

from .disk import query

START = "draft=auto order=joined"


@pytest.fixture
def operator(database):
    return lambda command, *arguments: run(command, "--db", database, *arguments)


def test_games_lists_the_tables_without_their_secrets(open_table, operator):
    console = open_table()
    console.say("ann", "!help")
    assert operator("games").stdout == "No table is open.\n"
    console.start_game(["ann", "bo"], START, bots=["easy"])
    console.say("u7", "!new inca", "attic\x1b[2J", name="Zoë")
    console.start_game(["cy"], START, bots=["easy"], channel="over")
    console.say("cy", "!abandon", "over")

    heading, den, attic = operator("games").stdout.splitlines()
    assert heading.split()[0] == "GAME" and "\x1b" not in attic
    assert den.split()[:5] == ["1", "console", "den", "classic", "playing"]
    assert "ann, bo, computer" in den and "inca     lobby" in attic and attic.endswith("u7 (Zoë)")
    assert "abandoned" in operator("games", "--all").stdout.splitlines()[3]


def test_games_reads_a_released_database_without_changing_it(released, operator):
    assert len(operator("games").stdout.splitlines()) == 9
    assert query(released, "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize("running", [True, False], ids=["running", "stopped"])
def test_end_closes_a_game_or_a_lobby_and_tells_its_channel(open_table, operator, running):
    console = open_table()
    console.start_game(["ann", "bo"], START)
    console.say("cy", "!new", "attic")
    if not running:
        console.close()
    for name in "1", "attic":
        assert operator("end", name).returncode == 0
    assert operator("games").stdout == "No table is open.\n"
    assert "no open table" in operator("end", "1").stderr

    console = console if running else open_table()
    posts = console.say("ann", "!top") + console.say("cy", "!top", "attic")
    closed = [post["channel"] for post in posts if "operator has closed" in post["text"]]
    assert sorted(closed) == ["attic", "den"]
    assert run("verify", console.say("ann", "!export").files[0]).returncode == 0
    assert "`!join`" in console.say("cy", "!new", "attic").public


def test_an_ignored_user_gets_no_answer_until_that_is_lifted(open_table, operator):
    console = open_table()
    console.say("ann", "!new")
    assert operator("ignore", " <@troll> ").stdout == "troll is now ignored.\n"
    assert operator("ignore").stdout == "troll\n"
    assert not console.say("troll", "!join", id="m1") and not console.whisper("troll", "!help")
    assert "bo" in console.say("bo", "!join").public
    console.kill()
    console = open_table()
    console.say("ann", "!status")
    assert not console.say("troll", "!join")

    assert operator("unignore", "troll").stdout == "troll is no longer ignored.\n"
    assert not console.say("troll", "!join", id="m1")  # as a platform might deliver it again
    assert "troll" in console.say("troll", "!join").public


def test_a_score_is_reset_and_the_others_stay(open_table, released, operator):
    console = open_table()
    assert "ann" in console.say("cy", "!top", "won").public
    assert operator("reset-score", "ann", "elsewhere").returncode == 1
    assert operator("reset-score", "ann", "won").returncode == 0
    top = console.say("cy", "!top", "won").public
    assert "ann" not in top and "1. bo" in top
    assert operator("reset-score", "bo").returncode == 0
    assert "has no score" in operator("reset-score", "bo").stderr


def test_a_shelved_game_counts_as_unfinished_until_it_is_ended(open_table, database, operator):
    console = open_table()
    console.start_game(["ann", "bo"], START)
    for user in "ann", "bo":
        console.say(user, "!leave")
    console.say("cy", "!shelve")
    console.say("cy", "!new")
    assert "shelved" in operator("games").stdout
    assert "settlerd end 1" in operator("erase", "ann").stderr
    assert operator("end", "1").stdout == "Ended game 1.\n"
    assert "Games: 1" in operator("erase", "ann").stdout
    assert query(database, "SELECT id, standing FROM games") == [(2, "open")]
