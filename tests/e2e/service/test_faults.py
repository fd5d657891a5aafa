"""When the disk fails, players are told, nothing is half done, and play resumes afterwards."""

import errno
import json
import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from support import run

from .disk import moves, query

START = "draft=auto order=joined"


@contextmanager
def injected(faults, kind, number):
    faults.order(kind, number)
    yield
    faults.clear()


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database, timeout=60)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def over_quota(console):
    pid = console.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("fault", ["full", "read-only", "bad write", "bad sync", "quota", "locked"])
def test_a_move_that_cannot_be_saved_is_not_made(open_table, faults, database, fault):
    console = open_table(env=faults.env)
    console.start_game(["ann", "bo"], START)
    status, hand = console.say("ann", "!status"), console.whisper("ann", "!hand")
    trouble = {
        "full": injected(faults, "write", errno.ENOSPC),
        "read-only": injected(faults, "write", errno.EROFS),
        "bad write": injected(faults, "write", errno.EIO),
        "bad sync": injected(faults, "sync", errno.EIO),
        "quota": over_quota(console),
        "locked": locked(database),
    }
    with trouble[fault]:
        for attempt in "first", "second":
            reply = console.say("ann", "!roll", id=attempt)
            assert "not done" in reply.public and "rolls" not in reply.text
    assert "error" in console.log
    assert console.say("ann", "!status") == status and console.whisper("ann", "!hand") == hand
    assert not console.say("ann", "!roll", id="first")  # as a platform might deliver it again
    assert "ann rolls" in console.say("ann", "!roll", id="third").public
    console.kill()
    assert [json.loads(line).get("do") for _, line in moves(database)].count("roll") == 1


def test_looking_works_on_a_full_disk(open_table, faults):
    console = open_table(env=faults.env)
    console.start_game(["ann", "bo"], START)
    looks = ["!status", "!hand", "!board", "!log", "!top", "!games", "!settings", "!help"]
    usual = [console.say("ann", look) for look in looks]
    with injected(faults, "write", errno.ENOSPC):
        assert [console.say("ann", look) for look in looks] == usual
        assert "Your hand" in console.whisper("bo", "!hand").private("bo")
        assert "!roll" in console.say("ann", "!hint").private("ann")
        for change in "!pause", "!me autoroll on", "!status; roll", "!status; pause; status":
            reply = console.say("ann", change)
            assert len(reply) == 1 and "not done" in reply.public, change
    assert console.say("ann", "!status") == usual[0]


def test_an_emptied_database_does_not_pass_for_a_new_one(open_table, database):
    database.touch()
    assert "FAIL  database" not in run("doctor", "--db", database).stdout
    console = open_table()
    console.start_game(["ann", "bo"], START)
    console.close()
    database.write_bytes(b"")
    for command in ["console"], ["games"], ["backup", database.with_name("copy")]:
        result = run(*command, "--db", database)
        assert result.returncode == 1 and "emptied" in result.stderr
    assert "emptied" in run("doctor", "--db", database).stdout
    database.unlink()
    assert "`!join`" in open_table().say("ann", "!new").public


def test_a_database_that_is_emptied_under_the_bot_takes_no_moves(open_table, database):
    console = open_table()
    console.start_game(["ann", "bo"], START)
    database.write_bytes(b"")
    assert "not done" in console.say("ann", "!roll").public
    assert "emptied" in console.log
    console.close()
    assert "emptied" in run("console", "--db", database).stderr


def test_a_database_that_is_deleted_under_the_bot_is_rescued(open_table, database):
    console = open_table()
    console.start_game(["ann", "bo"], START)
    console.say("ann", "!roll")
    hand = console.whisper("ann", "!hand").text
    for file in list(database.parent.glob(f"{database.name}*")):
        if "rescued" not in file.name:
            file.unlink()
    assert "not done" in console.say("ann", "!end").public
    assert "deleted" in console.log
    assert "FAIL  database" in run("doctor", "--db", database).stdout
    console.close()
    assert "deleted while the bot ran" in run("console", "--db", database).stderr

    assert run("restore", "--db", database, f"{database}.rescued").returncode == 0
    assert hand in open_table().whisper("ann", "!hand").text


@pytest.mark.parametrize(
    "damage",
    ["substr(state, 1, 200)", "'[]'", "replace(state, '\"wood\"', '\"cork\"')", "x'ff00fe'"],
)
def test_one_damaged_game_is_set_aside_and_the_others_go_on(open_table, database, damage):
    console = open_table()
    for channel in "den", "attic":
        console.start_game(["ann", "bo"], START, channel=channel)
    console.close()
    query(database, f"UPDATE games SET state = {damage} WHERE channel = 'den'")
    remains = "SELECT hex(state) FROM games WHERE id = 1"
    before = query(database, remains)

    console = open_table()
    assert "damaged" in console.say("ann", "!roll").public
    assert "damaged" in console.log
    assert "ann rolls" in console.say("ann", "!roll", "attic").public
    assert "`!join`" in console.say("ann", "!new").public
    assert query(database, remains) == before
    assert "set aside as damaged: 1" in run("doctor", "--db", database).stdout


def cut_short(database):
    database.write_bytes(database.read_bytes()[:10_000])


def scribble(database):
    data = database.read_bytes()
    database.write_bytes(data[:8192] + b"?" * 4096 + data[8192 + 4096 :])


@pytest.mark.parametrize(
    "spoil, cause",
    [
        (cut_short, "damaged"),
        (scribble, "damaged"),
        (lambda database: database.write_text("Dear diary" * 100), "damaged"),
        (lambda database: query(database, "PRAGMA user_version = 999"), "a newer settlerd"),
    ],
    ids=["cut short", "scribbled on", "no database", "newer"],
)
def test_a_database_that_cannot_be_trusted_is_left_untouched(open_table, database, spoil, cause):
    console = open_table()
    console.start_game(["ann", "bo"])
    console.close()
    spoil(database)
    before = database.read_bytes()
    result = run("console", "--db", database, stdin="new\n")
    assert result.returncode == 1 and cause in result.stderr
    assert database.read_bytes() == before


def test_a_second_daemon_is_refused_and_the_first_goes_on(open_table, database):
    first = open_table()
    first.say("ann", "!new")
    second = run("console", "--db", database, stdin="new\n")
    assert second.returncode == 1 and "another settlerd is using it" in second.stderr
    assert "bo" in first.say("bo", "!join").public
