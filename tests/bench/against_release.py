#!/usr/bin/env python3
"""Plays one `expert` against three `hard` of another build, in classic and through `advise`.

Both builds referee every move, and each advises its own seats. Nobody trades with a player.
"""

import argparse
import json
import math
import random
import subprocess

from strength import interval

SEATS = 4
STEPS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
HEXES = [(q, r) for q in range(-2, 3) for r in range(-2, 3) if abs(q + r) <= 2]
TERRAINS = ["wood", "sheep", "wheat"] * 4 + ["brick", "ore"] * 3 + ["desert"]
TOKENS = [2, 12] + [3, 4, 5, 6, 8, 9, 10, 11] * 2
HARBORS = ["any"] * 4 + ["wood", "brick", "sheep", "wheat", "ore"]
DECK = ["knight"] * 14 + ["point"] * 5 + ["roads", "plenty", "monopoly"] * 2


class Referee:
    def __init__(self, settlerd):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen([settlerd, "referee"], **pipes)

    def ask(self, line):
        print(json.dumps(line), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        if not answer["ok"]:
            raise SystemExit(f"{self.process.args[0]} refused {line}: {answer['error']}")
        return answer


def shuffled(items, chance):
    return chance.sample(items, len(items))


def neighbours(at):
    return [(at[0] + q, at[1] + r) for q, r in STEPS]


def angle_of(edge):
    q, r = (edge[0][i] + edge[1][i] for i in (0, 1))
    return math.atan2(math.sqrt(3) * r, 2 * q + r)


def deal_board(chance):
    """A random board, on which no 6 or 8 touches another."""
    terrains = dict(zip(HEXES, shuffled(TERRAINS, chance), strict=True))
    paying = [at for at in HEXES if terrains[at] != "desert"]
    while True:
        numbers = dict(zip(paying, shuffled(TOKENS, chance), strict=True))
        reds = {at for at in paying if numbers[at] in (6, 8)}
        if not any(reds.intersection(neighbours(at)) for at in reds):
            break
    coast = sorted(((a, b) for a in HEXES for b in neighbours(a) if b not in HEXES), key=angle_of)
    return {
        "hexes": [{"at": at, "terrain": terrains[at], "number": numbers.get(at)} for at in HEXES],
        "harbors": [
            {"at": coast[round(i * len(coast) / len(HARBORS))], "trades": trades}
            for i, trades in enumerate(shuffled(HARBORS, chance))
        ],
        "robber": next(at for at in HEXES if at not in numbers),
    }


def with_chance(move, state, deck, chance):
    if move["do"] == "roll":
        return move | {"dice": [chance.randint(1, 6), chance.randint(1, 6)]}
    if move["do"] == "buy":
        return move | {"drawn": deck.pop()}
    hand = state["hands"][move["victim"]] if move.get("victim") is not None else {}
    cards = [kind for kind, count in hand.items() for _ in range(count)]
    return move | {"stolen": chance.choice(cards)} if cards else move


def expert_wins(ours, theirs, seat, chance):
    referees = Referee(ours), Referee(theirs)
    deck = shuffled(DECK, chance)
    line = {"record": 1, "rules": "classic", "players": list("abcd"), "board": deal_board(chance)}
    while True:
        state, _ = (referee.ask(line) for referee in referees)
        if state["winner"] is not None:
            break
        mover = state["legal"][0]["seat"]
        adviser, level = (referees[0], "expert") if mover == seat else (referees[1], "hard")
        move = adviser.ask({"seat": mover, "do": "advise", "level": level})["move"]
        line = with_chance(move, state, deck, chance)
    for referee in referees:
        referee.process.communicate()
    return state["winner"] == seat


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settlerd", help="the program that has `expert`")
    parser.add_argument("release", help="the program whose `hard` it plays against")
    parser.add_argument("--games", type=int, default=800, help="(%(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    wins = sum(
        expert_wins(
            arguments.settlerd,
            arguments.release,
            game % SEATS,
            random.Random(arguments.seed << 32 | game),
        )
        for game in range(arguments.games)
    )
    low, high = interval(wins, arguments.games)
    print(f"{wins} of {arguments.games}: {wins / arguments.games:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
