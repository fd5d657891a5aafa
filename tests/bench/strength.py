#!/usr/bin/env python3
"""Plays each level of computer player against the one below, and prints its share of the wins."""

import argparse
import json
import math
import subprocess
import sys

LEVELS = ["random", "easy", "normal", "hard", "expert"]
PLAYERS = {"classic": 4, "seafarers": 4, "knights": 4, "inca": 4, "armed": 2}
# Where no share is named here, the whole interval must lie above an even share.
TARGETS = {("classic", "easy"): 0.85} | {("classic", level): 0.40 for level in LEVELS[2:]}


def interval(wins, games, z=1.96):
    """Wilson's 95% interval for the chance of a win."""
    share = wins / games
    middle = share + z * z / (2 * games)
    spread = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return [(middle + sign * spread) / (1 + z * z / games) for sign in (-1, 1)]


def play_match(arguments, rules, level, below):
    """Prints one row, and returns whether its target is met. An unfinished game counts as lost."""
    players = PLAYERS[rules]
    bots = ",".join([level] + [below] * (players - 1))
    flags = {"rules": rules, "bots": bots, "games": arguments.games, "seed": arguments.seed}
    command = [arguments.settlerd, "simulate", "--json", *(f"--{k}={v}" for k, v in flags.items())]
    result = json.loads(subprocess.check_output(command))
    share = result["wins"][0] / result["games"]
    low, high = interval(result["wins"][0], result["games"])
    target = TARGETS.get((rules, level))
    met = share >= target if target else low > 1 / players
    wanted = f"{target:.0%}" if target else f"over {1 / players:.0%}"
    print(
        f"| {rules} | {level} against {players - 1} {below} | {share:.1%} "
        f"| {low:.1%} to {high:.1%} | {result['finished']} of {result['games']} "
        f"| {wanted}{'' if met else ', missed'} |",
        flush=True,
    )
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settlerd", help="the program, built without sanitizers")
    parser.add_argument("--rules", choices=PLAYERS, action="append", help="default: all")
    parser.add_argument("--level", choices=LEVELS[1:], action="append", help="default: all")
    parser.add_argument("--games", type=int, default=1000, help="for each match (%(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    print("| rules | match | wins | 95% interval | finished | target |")
    print("| --- | --- | --- | --- | --- | --- |")
    try:
        met = [
            play_match(arguments, rules, level, below)
            for rules in arguments.rules or PLAYERS
            for below, level in zip(LEVELS, LEVELS[1:], strict=False)
            if level in (arguments.level or LEVELS)
        ]
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"strength.py: {error}")
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
