"""After a restore, no game goes on with chance that its players may have seen."""

import hashlib
import json
import re
import shutil

from discord_platform.talk import ask, await_post, text_of
from support import run

from .disk import query

START = "draft=auto order=joined points=4"
USERS = ["ann", "bo"]


def lines_of(record):
    return [json.loads(line) for line in record.read_text().splitlines()]


def dice_of(record):
    return [line["dice"] for line in lines_of(record) if "dice" in line]


def told(console):
    """What the channel hears before and with the answer to a command."""
    return console.say("cy", "!top").public + console.say("cy", "!top").public


def test_a_finished_game_goes_on_with_new_dice_and_still_verifies(open_table, database, tmp_path):
    backup = tmp_path / "backup.db"
    console = open_table()
    console.start_game(USERS, START)
    console.say("ann", "!roll")
    run("backup", "--db", database, backup, check=True)
    futures, hashes = [dice_of(console.finish_game(USERS))], set()

    for _ in range(2):
        console.close()
        run("restore", "--db", database, backup, check=True)
        console = open_table()
        notice = told(console)
        assert notice.count("restored a backup") == 1 and "@ann" in notice
        console.kill()
        console = open_table()
        assert "restored" not in told(console)

        record = console.finish_game(USERS)
        (rewind,) = lines_of(record)[0]["chance"]["rewinds"]
        assert hashlib.sha256(rewind["seed"].encode()).hexdigest() in notice
        verdict = run("verify", record)
        assert verdict.returncode == 0 and rewind["hash"] in verdict.stdout
        assert dice_of(record)[0] == futures[0][0] and dice_of(record) not in futures
        futures.append(dice_of(record))
        hashes.add(rewind["hash"])
    assert len(hashes) == 2


def test_a_lobby_gets_a_new_seal_and_needs_no_rewind_in_its_record(open_table, database, tmp_path):
    console = open_table()
    (old,) = re.findall("[0-9a-f]{64}", console.say("ann", f"!new {START}; bot").public)
    run("backup", "--db", database, tmp_path / "backup.db", check=True)
    console.close()
    shutil.copy(tmp_path / "backup.db", database)  # without `restore`

    console = open_table()
    (new,) = re.findall("[0-9a-f]{64}", told(console))
    console.say("ann", "!start; abandon")
    record = console.say("ann", "!export").files[0]
    assert lines_of(record)[0]["chance"].items() >= {"hash": new}.items() and new != old
    assert "rewinds" not in lines_of(record)[0]["chance"] and run("verify", record).returncode == 0


def test_every_open_table_of_a_released_backup_is_rewound(open_table, database, released_copy):
    seeds = "SELECT standing, platform, state ->> '$.chance.seed' FROM games ORDER BY id"
    before = query(released_copy, seeds)
    run("restore", "--db", database, released_copy, check=True)
    console = open_table()
    posts = console.say("cy", "!top", "won") + console.say("cy", "!top", "won")

    for old, new in zip(before, query(database, seeds), strict=True):
        assert (old == new) == (old[0] != "open")
    channels = [post["channel"] for post in posts if "restored a backup" in post["text"]]
    assert sorted(channels) == ["absences", "offers", "orders", "silence", "undo", "votes"]
    assert query(database, "SELECT count(*) FROM requests") == [(2,)]  # for the other platforms
    assert query(database, "SELECT 1 FROM notes WHERE platform = 'matrix' AND key = 'restored'")


def test_what_was_typed_since_the_backup_is_dropped_quietly(discord, start_daemon, tmp_path):
    ann, bo = discord.add_user("ann"), discord.add_user("bo")
    attic = discord.add_channel("attic")
    daemon = start_daemon(env=discord.env)
    daemon.wait_online("discord")
    for user, text in (ann, f"!new {START}"), (bo, "!join"), (ann, "!start"):
        ask(discord, user, text)
    ask(discord, ann, "!status")  # so that the posts before it are no longer in the outbox
    run("backup", "--db", daemon.database, tmp_path / "backup.db", check=True)
    saved = query(daemon.database, "SELECT count(*) FROM records")
    for user, text in (ann, "!roll"), (ann, "!end"), (ann, "!abandon"), (bo, "!abandon"):
        ask(discord, user, text)
    for user, text in (ann, "!new"), (bo, "!join"):
        ask(discord, user, text, attic)
    assert daemon.stop() == 0
    seen = len(discord.channel.posts)

    run("restore", "--db", daemon.database, tmp_path / "backup.db", check=True)
    daemon.start()
    daemon.wait_online("discord")
    await_post(discord, "restored a backup", since=seen)
    discord.say(ann, "!set marker on")  # its refusal comes after all that was caught up on
    await_post(discord, "moderator", since=seen)
    said = text_of(discord.channel.posts[seen:])
    assert said.count("restored a backup") == 1 and "skipped" not in said and "rolls " not in said
    assert query(daemon.database, "SELECT count(*) FROM records") == saved
    assert query(daemon.database, "SELECT count(*) FROM games") == [(1,)]
    await_post(discord, "no table is open here", attic)
