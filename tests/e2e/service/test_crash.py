"""SIGKILL at any moment loses no answered move, plays none twice and rolls no die again.

With a seed, the same commands make the same game. So a game is played once in peace, and then again
under fire, where it must come out move for move the same. CRASH_KILLS sets the number of kills.
"""

import json
import os
import random
import shutil
import time
from itertools import count

import pytest

from support import Console, wait_until

from .disk import moves, query_copy

RULES = ["classic", "inca", "armed"]
KILLS = int(os.environ.get("CRASH_KILLS", 90))
USERS = ["ann", "bo"]


def posts_in(lines):
    """Posts that wait are merged, so they are compared line by line."""
    return {
        (post.get("user"), text) for post in lines for text in post.get("text", "").splitlines()
    }


def rehearse(folder, rules, seed, length):
    """The lines of a game's first `length` commands, each with its posts and how long it took."""
    script = []

    def say(user, text):
        line = {"id": f"m{len(script)}", "channel": "den", "user": user, "text": text}
        start = time.monotonic()
        script.append((line, posts_in(console.send(line)), time.monotonic() - start))

    with Console(folder, db=folder / "peace.db", seed=seed, board="text") as console:
        for user, text in ("ann", f"!new {rules}"), ("bo", "!join"), ("ann", "!bot easy"):
            say(user, text)
        say("ann", "!start")
        while len(script) < length:
            hints = ((user, console.hint(user)) for user in USERS)
            user, command = next((pair for pair in hints if pair[1]), (None, None))
            if not command:
                break
            say(user, command)
    return script


def last_words(console):
    console.kill()
    return list(iter(console.read, None))


def replay_under_fire(folder, script, seed, kills):
    chance = random.Random(seed)
    doomed = set(chance.sample(range(len(script)), kills))
    database = folder / "fire.db"
    lines = iter(enumerate(script))
    unfinished = None

    for _ in range(kills + 1):
        with Console(folder, db=database, seed=seed, board="text") as console:
            if unfinished:
                line, posts, heard = unfinished
                # A platform sends again what was not answered, and sometimes what was.
                if not heard or chance.random() < 0.5:
                    heard += console.send(line)
                heard += console.say("ann", "!status")
                assert posts <= posts_in(heard), line
            for number, (line, posts, seconds) in lines:
                if number in doomed:
                    console.write(line)
                    time.sleep(chance.uniform(0, 1.2 * seconds))
                    heard = last_words(console)
                    unfinished = line, posts, heard if posts & posts_in(heard) else []
                    assert query_copy(database, "PRAGMA integrity_check") == [("ok",)]
                    break
                assert posts_in(console.send(line)) == posts, line
    assert moves(database) == moves(folder / "peace.db")


@pytest.mark.parametrize("rules", RULES)
def test_kills_at_random_moments_change_nothing(tmp_path, rules):
    left = -(-KILLS // len(RULES))
    for seed in count(1):
        folder = tmp_path / str(seed)
        folder.mkdir()
        script = rehearse(folder, rules, seed, length=3 * left + 10)
        kills = min(left, len(script) // 2)
        replay_under_fire(folder, script, seed, kills)
        if not (left := left - kills):
            break


def wait_until_the_start_is_over(console, database, before):
    """Its last write comes on a timer, and folds the log into the file. Steps count from there."""
    wait_until(lambda: database.read_bytes() != before.read_bytes(), "the log to be folded in")
    console.send(b"")


def test_a_kill_at_each_step_between_commit_and_send_changes_nothing(open_table, faults, tmp_path):
    before, peace = tmp_path / "before.db", tmp_path / "peace.db"
    roll = {"id": "r", "channel": "den", "user": "ann", "text": "!roll"}
    console = open_table(db=before)
    console.start_game(USERS, "draft=auto order=joined")
    console.close()
    shutil.copy(before, peace)
    posts = posts_in(open_table(db=peace).send(roll))
    assert json.loads(moves(peace)[-1][1])["do"] == "roll"
    outcomes = set()

    for step in count(1):
        database = tmp_path / f"{step}.db"
        shutil.copy(before, database)
        console = open_table(db=database, env=faults.env)
        wait_until_the_start_is_over(console, database, before)
        faults.order("kill", step)
        console.write(roll)
        heard = []
        while (line := console.read()) and "done" not in line:
            heard.append(line)
        console.kill()
        faults.clear()
        if line:
            break

        committed = moves(database) == moves(peace)
        assert committed or (moves(database) == moves(before) and not posts & posts_in(heard))
        outcomes.add((committed, bool(posts & posts_in(heard))))
        console = open_table(db=database)
        heard += console.send(roll) + console.say("ann", "!status")
        console.close()
        assert posts <= posts_in(heard) and moves(database) == moves(peace)
    assert outcomes == {(False, False), (True, False), (True, True)}
