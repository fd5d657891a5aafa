#!/usr/bin/env python3
"""Lets computers play on map files, and shows whether the games end and the seats are even.

Usage: map_trial.py SETTLERD GAMES FILE...

A .map file is tried with every number of players that it takes, and a .game file with the number
that it names. A star marks a share that is off by more than five points and two standard errors.
"""

import json
import math
import re
import subprocess
import sys
from pathlib import Path


def share(wins: int, games: int, players: int) -> str:
    even = 1 / players
    allowed = 0.05 + 2 * math.sqrt(even * (1 - even) / games)
    return f"{wins / games:.0%}" + "*" * (abs(wins / games - even) > allowed)


def try_map(settlerd: str, games: str, path: Path) -> None:
    check = subprocess.run([settlerd, "check-map", path], capture_output=True, text=True)
    if check.returncode:
        print(check.stderr, end="")
        return
    sizes = re.findall(r"^(?:(\d) to )?(\d) players", check.stdout, re.MULTILINE)
    most = int(sizes[-1][1])
    least = most if path.suffix == ".game" else int(sizes[0][0] or sizes[0][1])
    for players in range(least, most + 1):
        flags = [f"--map={path}", f"--players={players}", f"--games={games}", "--json"]
        result = json.loads(subprocess.check_output([settlerd, "simulate", *flags]))
        won, turns = result["finished"], result["turns"] / result["games"]
        shares = " ".join(share(wins, max(won, 1), players) for wins in result["seat_wins"])
        print(f"{path.stem}, {players}: {won} won, {turns:.0f} turns, {shares}", flush=True)


if __name__ == "__main__":
    for name in sys.argv[3:]:
        try_map(sys.argv[1], sys.argv[2], Path(name))
