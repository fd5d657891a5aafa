"""Every release leaves a database in tests/fixtures, whose games all later ones must finish."""

import lzma

import pytest

from support import ROOT, run

from .disk import query

FIXTURES = sorted((ROOT / "tests/fixtures").glob("*.db.xz"))


def test_the_present_release_has_left_one():
    assert f"{run('--version').stdout.split()[1]}.db.xz" in [path.name for path in FIXTURES]


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_its_games_are_played_to_the_end(open_table, database, fixture):
    database.write_bytes(lzma.decompress(fixture.read_bytes()))
    seats = query(
        database,
        "SELECT channel, group_concat(user) FROM games JOIN players ON game = id"
        " WHERE standing = 'open' AND seated GROUP BY id",
    )
    assert {"classic", "inca", "armed"} < {channel.split("-")[0] for channel, _ in seats}
    console = open_table()

    assert "deck" in console.say("ann", "!settings", "lobby").public
    assert "ann" in console.say("ann", "!top", "won").public
    assert run("verify", console.say("ann", "!export", "won").files[0]).returncode == 0
    assert "ann gives bo" in console.say("ann", "!deal bo", "offer").public
    console.say("ann", "!start", "lobby")
    console.say("ann", "!resume", "paused")

    for channel, users in seats:
        record = console.finish_game(users.split(","), channel)
        assert run("verify", record).returncode == 0, channel
    assert query(database, "SELECT DISTINCT standing FROM games") == [("won",)]


def test_preferences_are_migrated_after_a_backup(open_table, database):
    database.write_bytes((ROOT / "tests/fixtures/0.1.0-pending.db").read_bytes())
    console = open_table()

    assert "I roll for you" in console.say("flo", "!me autoroll").public
    assert "You roll for yourself" in console.say("ed", "!me autoroll").public
    assert ("flo", 1) in query(f"{database}.v1", "SELECT user, autoroll FROM users")
