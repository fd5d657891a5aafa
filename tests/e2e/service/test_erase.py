"""`settlerd erase` removes all of a user, or says what remains."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from discord_platform.standin import Fault
from discord_platform.talk import ask, await_post
from support import run

from .disk import files_holding, query

START = "draft=auto order=joined"
ZEBEDEE = "@zebedee:example.org"


def erase(database, *arguments):
    return run("erase", "--db", database, *arguments)


def test_a_player_is_erased_beside_the_running_bot(open_table, database):
    console = open_table()
    users = ["ann", ZEBEDEE]
    console.start_game(users, "draft=auto points=3")
    console.say(ZEBEDEE, "!me autoroll on")
    for flags in [], ["--force"]:
        refused = erase(database, *flags, ZEBEDEE)
        assert refused.returncode == 1 and "unfinished game in den" in refused.stderr

    console.finish_game(users)
    assert "zebedee" in console.say("ann", "!top").public
    assert "Games: 1" in erase(database, ZEBEDEE).stdout
    assert not files_holding(database, "zebedee")
    top = console.say("ann", "!top").public
    assert "ann" in top and "zebedee" not in top
    assert "Nothing is stored" in erase(database, ZEBEDEE).stdout


@pytest.mark.parametrize(
    "user, typed",
    [
        ("4242424242", " <@4242424242> "),
        ("4242424242", "<@!4242424242>"),
        (ZEBEDEE, f"\u00a0{ZEBEDEE}\n"),
        (ZEBEDEE, f"<@{ZEBEDEE}>"),
        (ZEBEDEE, f"<{ZEBEDEE}>"),
    ],
)
def test_the_id_may_be_a_mention_or_have_spaces_around_it(open_table, database, user, typed):
    open_table().say(user, "!me autoroll on")
    assert erase(database, typed).stdout.startswith(f"Erased {user}.")
    assert not files_holding(database, user)


def test_an_onlookers_request_for_a_seat_goes_and_the_game_stays(open_table, database):
    console = open_table()
    console.start_game(["ann", "bo", "cy"], START)
    console.say(ZEBEDEE, "!sub bo", name="Zebedee Z")
    console.say("cy", "!abandon")
    assert erase(database, ZEBEDEE).returncode == 0
    assert "ann rolls" in console.say("ann", "!roll").public
    assert not files_holding(database, "ebedee")
    assert query(database, "SELECT json_array_length(state, '$.motions') FROM games") == [(1,)]


def test_another_reader_is_named_and_holds_up_no_player(open_table, database):
    console = open_table()
    console.say(ZEBEDEE, "!me autoroll on")
    with closing(sqlite3.connect(database)) as reader:
        reader.executescript("BEGIN; SELECT * FROM games")
        with ThreadPoolExecutor() as pool:
            erasing = pool.submit(erase, database, ZEBEDEE)
            while not erasing.done():
                assert "not done" not in console.say("ann", "!me autoroll on").public
                time.sleep(0.1)
        assert erasing.result().returncode == 1 and "-wal" in erasing.result().stderr
    assert erase(database, ZEBEDEE).returncode == 0
    assert not files_holding(database, "zebedee")


def test_a_stale_copy_in_a_page_is_blanked_beside_the_running_bot(open_table, database):
    """SQLite leaves such copies now and then as it moves rows. Here one is put there."""
    console = open_table()
    console.start_game(["ann", "bo"], START)
    console.close()
    ((page, size),) = query(
        database,
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'players'",
    )
    with database.open("r+b") as file:
        file.seek((page - 1) * size + 100)
        file.write(ZEBEDEE.encode())
    console = open_table()
    console.say("ann", "!games")

    assert erase(database, ZEBEDEE).returncode == 0
    assert "`!join`" in console.say("cy", "!new", "attic").public  # writes that page again
    assert not files_holding(database, "zebedee")
    assert query(database, "PRAGMA integrity_check") == [("ok",)]


def test_force_tells_the_channel_once(open_table, database):
    console = open_table()
    console.start_game(["ann", ZEBEDEE], START)
    console.close()
    assert "Games: 1" in erase(database, "--force", ZEBEDEE).stdout
    console = open_table()
    said = console.say("ann", "!status").public + console.say("ann", "!status").public
    assert said.count("The operator has closed this table") == 1
    assert not files_holding(database, "zebedee")


def test_old_copies_are_erased_too_or_named(open_table, released, released_copy):
    open_table().close()
    run("restore", "--db", released, released_copy, check=True)
    broken = released.with_name(f"{released.name}.before-restore-2")
    broken.write_bytes(b"what is left of zebedee")
    assert len(files_holding(released, "zebedee")) == 4

    result = erase(released, "zebedee")
    assert result.returncode == 1 and f"remains in {broken}" in result.stderr
    assert files_holding(released, "zebedee") == [broken.name]
    broken.unlink()
    assert erase(released, "zebedee").returncode == 0
    assert query(f"{released}.v1", "PRAGMA user_version") == [(1,)]
    assert query(f"{released}.v1", "SELECT count(*) FROM games") == [(10,)]


def test_the_notes_and_posts_of_a_released_database_are_erased(released):
    def seated(platform):
        sql = "SELECT min(user) FROM players JOIN games ON id = game WHERE platform = ?"
        return query(released, sql, platform)[0][0]

    on_discord, on_matrix = seated("discord"), seated("matrix")
    ((channels,),) = query(released, "SELECT value FROM notes WHERE key = 'private-channels'")
    for user in on_discord, on_matrix:
        assert erase(released, "--force", user).returncode == 0
    for trace in on_discord, on_matrix, *channels.split():
        assert not files_holding(released, trace)
    posts = str(query(released, "SELECT letter FROM outbox"))
    assert '"ann"' not in posts and "jsonl" not in posts and '"zed"' in posts
    assert files_holding(released, "@bo") and query(released, "PRAGMA user_version") == [(1,)]


def test_on_discord_unsent_posts_and_the_private_channel_go(discord, start_daemon):
    ann, zed = discord.add_user("ann"), discord.add_user("Zebedee")
    daemon = start_daemon(env=discord.env)
    daemon.wait_online("discord")
    ask(discord, ann, f"!new {START}; bot; start")
    for user in ann, zed:
        ask(discord, user, "!help", user.dm)
    outage = Fault(f"POST .*/channels/{discord.channel.id}/messages", 503, times=float("inf"))
    discord.faults.append(outage)
    discord.say(zed, "!roll")  # is refused by name, which nothing else has stored
    discord.wait(lambda: discord.calls_to(outage.pattern, 503), "the refusal to fail")

    assert erase(daemon.database, zed.mention).returncode == 0
    cy = discord.add_user("cy")
    ask(discord, cy, "!help", cy.dm)  # has the list of private channels written again
    discord.faults.clear()
    await_post(discord, "someone")
    daemon.restart()
    daemon.wait_online("discord")
    for trace in "Zebedee", str(zed.id), str(zed.dm.id):
        assert not files_holding(daemon.database, trace)
    assert query(daemon.database, "SELECT 1 FROM notes WHERE key = ?", f"position/{ann.dm.id}")


def test_an_id_that_remains_anywhere_is_named_but_a_longer_one_is_not(open_table, database):
    console = open_table()
    console.say(f"{ZEBEDEE}.uk", "!me autoroll on")
    assert erase(database, ZEBEDEE).returncode == 0
    query(database, "INSERT INTO notes VALUES ('bridge', 'friends', json_array(?))", ZEBEDEE)
    result = erase(database, ZEBEDEE)
    assert result.returncode == 1 and "remains in the table 'notes'" in result.stderr
