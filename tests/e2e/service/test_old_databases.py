"""Every release leaves a database in tests/fixtures, whose games all later ones must finish."""

import errno
import lzma

import pytest

from support import ROOT, run

from .disk import query, rows_of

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


def test_the_migration_copies_the_file_first_and_keeps_every_field(released):
    before = rows_of(released)
    assert run("unignore", "--db", released, "nobody").returncode == 0  # it starts no platform
    after = rows_of(released)

    copy = f"{released}.v1"
    assert rows_of(copy) == before and query(copy, "PRAGMA user_version") == [(1,)]
    assert query(released, "PRAGMA user_version") == [(2,)]
    assert query(released, "PRAGMA auto_vacuum") == [(2,)]
    assert [user["autoroll"] for user in before.pop("users")] == [0, 1]
    assert [tuple(row.values()) for row in after["preferences"]] == [
        ("console", "flo", "autoroll", "on")
    ]
    assert [tuple(score.values()) for score in before.pop("scores")] == query(
        released,
        "SELECT platform, channel, with_computers, user, scores.name, games, wins, rating"
        " FROM scores JOIN boards ON boards.id = board JOIN ladders ON ladders.id = ladder"
        " ORDER BY 1, 2, 3, 4",
    )
    for table, rows in before.items():
        assert rows, f"the fixture has no {table}"
        kept = [{column: row[column] for column in rows[0]} for row in after[table]]
        assert kept == rows, table


def test_without_room_for_the_copy_nothing_is_migrated(released, faults):
    before = rows_of(released)
    faults.order("write", errno.ENOSPC)
    assert run("console", "--db", released, env=faults.env).returncode == 1
    assert rows_of(released) == before
    assert not list(released.parent.glob("*.v1*"))


def test_what_was_pending_can_be_concluded(open_table, released):
    console = open_table()
    assert "ann gives bo" in console.say("ann", "!deal bo", "offers").public
    assert "zebedee" in console.say("cy", "!sub zebedee", "votes").public
    assert "votes" in console.whisper("zebedee", "!games").private("zebedee")
    assert "1016" in console.say("cy", "!stats An", "won").public
    assert "offers" in console.whisper("di", "!games").private("di")
    assert console.say("ann", "!undo", "undo").public
    assert query(released, "SELECT count(*) FROM records WHERE game = 4") == [(1,)]


def test_the_posts_that_waited_are_sent(released, discord, start_daemon):
    ((channel, user),) = query(
        released,
        "SELECT public.address, own.address FROM outbox public, outbox own"
        " WHERE own.private AND NOT public.private LIMIT 1",
    )
    assert channel == str(discord.channel.id)
    ann = discord.add_user("ann", id=user)
    start_daemon(env=discord.env)
    discord.wait(lambda: any("rolls" in p.content for p in discord.channel.posts), "the roll")
    discord.wait(lambda: any(p.files for p in discord.channel.posts), "the export")
    discord.wait(lambda: any("Your hand" in p.content for p in ann.inbox), "the hand")
