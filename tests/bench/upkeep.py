"""What pruning and erasing cost a live command. Prints rows for docs/figures.md.

    upkeep.py SETTLERD [GAMES]

Two consoles get the same commands in turn, so that both meet the machine in the same state. One has
a database with GAMES finished games (20,000), and a twentieth as many of one user's. The other
has only the live game. The databases are made in the working folder.
"""

import os
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

os.environ["SETTLERD"] = sys.argv[1]
sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))

from support import SETTLERD, Console, environment  # noqa: E402

LIVE = ["ann", "bo", "cy", "di"]
ERASED = "@erased:example.org"
OLD_MS = 40 * 24 * 3600 * 1000


def add_finished_games(folder, database, count):
    """Copies of one real game of four, which ended 40 days ago."""
    with Console(folder, db=database, seed=1, board="text") as console:
        console.start_game(LIVE, channel="old")
        console.finish_game(LIVE, "old")
    with closing(sqlite3.connect(database)) as db, db:
        for game in range(2, count + 1):
            users = [ERASED if game % 21 == 0 else f"u{game}", f"v{game}"]
            db.execute(
                "INSERT INTO games SELECT ?, platform, ?, standing, replace(state, '\"ann\"', ?),"
                " updated - ? FROM games WHERE id = 1",
                (game, f"old{game % 500}", f'"{users[0]}"', OLD_MS),
            )
            db.execute(
                "INSERT INTO records SELECT ?, line, json, told FROM records WHERE game = 1",
                (game,),
            )
            db.executemany("INSERT INTO players VALUES (?, ?, 1)", [(game, user) for user in users])
        db.execute("UPDATE games SET updated = updated - ? WHERE id = 1", (OLD_MS,))


def live_commands(folder):
    """Whole games, one after another, as both consoles will deal them."""
    with Console(folder, seed=2, board="text") as console:
        while True:
            opening = [("ann", "!new"), *((user, "!join") for user in LIVE[1:]), ("ann", "!start")]
            for user, text in opening:
                console.say(user, text)
                yield user, text
            for user, text, _ in console.follow_hints(LIVE):
                yield user, text


def measure(what, busy, quiet, commands, is_over):
    """Commands come at random moments, so that they meet the upkeep at any point of its work."""
    pauses = random.Random(1)
    times = {busy: [], quiet: []}
    refused, began = 0, time.monotonic()
    while not is_over():
        user, text = next(commands)
        for console, taken in times.items():
            time.sleep(pauses.uniform(0, 0.006))
            start = time.perf_counter()
            reply = console.say(user, text)
            taken.append(1000 * (time.perf_counter() - start))
            refused += "not done" in reply.text
    slow, usual = (statistics.quantiles(times[console], n=100)[98] for console in (busy, quiet))
    print(
        f"| 99th percentile of {len(times[busy])} commands while {what} "
        f"({time.monotonic() - began:.0f} s), beside a quiet bot | {slow:.1f} ms beside "
        f"{usual:.1f} ms: {slow / usual:.1f} times; {refused} refused | at most 5 times; none |",
        flush=True,
    )


def main(folder, count):
    database, config = folder / "busy.db", folder / "retention.conf"
    config.write_text("[settlerd]\nretention-days = 30\n")
    add_finished_games(folder, database, count + count // 20)
    commands = live_commands(folder)
    size = database.stat().st_size

    def start(db, **more):
        console = Console(folder, db=db, seed=2, board="text", **more)
        console.say("ann", "!help")
        return console

    with start(folder / "quiet.db") as quiet:
        with start(database) as busy:
            erase = subprocess.Popen(
                [SETTLERD, "erase", "--db", database, ERASED], env=environment(), stdout=sys.stderr
            )
            measure(
                f"a user with {count // 20} games is erased",
                busy,
                quiet,
                commands,
                lambda: erase.poll() is not None,
            )
            assert erase.returncode == 0
        with start(database, config=config) as busy:
            measure(
                f"{count} games are pruned",
                busy,
                quiet,
                commands,
                lambda: "old games deleted" in busy.log,
            )
            print(busy.log, file=sys.stderr)
    commands.close()
    print(
        f"| the database before and after that | {size / 1e6:.0f} MB and "
        f"{database.stat().st_size / 1e6:.1f} MB | it shrinks |"
    )


with tempfile.TemporaryDirectory(dir=".") as name:
    main(Path(name).resolve(), int(sys.argv[2]) if len(sys.argv) > 2 else 20_000)
