#!/usr/bin/env python3
"""Random four-player moves a second, beside catanatron and fastcatan, as Markdown rows.

Each figure is moves over CPU time on one thread, the median of runs that take turns. The peers
count a move differently: fastcatan takes one for each discarded card, one each for the robber and
the theft, and several to put an offer together. Offers are left out, as they are in the other two.
"""

import argparse
import importlib.util
import json
import os
import random
import resource
import statistics
import subprocess
import time

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def settlerd_rate(program):
    start = children_seconds()
    report = subprocess.check_output(
        [program, "simulate", "--bots=random", "--games=1000", "--json"]
    )
    return json.loads(report)["moves"] / (children_seconds() - start)


def catanatron_rate():
    from catanatron import Color, Game, RandomPlayer

    start, moves = time.process_time(), 0
    for seed in range(1, 16):
        game = Game([RandomPlayer(color) for color in Color], seed=seed)
        game.play()
        moves += len(game.state.actions)
    return moves / (time.process_time() - start)


def fastcatan_loop_rate():
    """One game at a time, with each move picked in Python."""
    import fastcatan

    first_offer = fastcatan.action.TRADE_ADD_GIVE_BASE
    start, moves, dice, game = time.process_time(), 0, random.Random(1), fastcatan.Env()
    for seed in range(100):
        game.reset(seed=seed)
        while not game.done:
            game.step(dice.choice([move for move in game.legal_actions() if move < first_offer]))
            moves += 1
    return moves / (time.process_time() - start)


def fastcatan_native_rate(games=256, steps=2000):
    """Many games at once. Only its own calls are timed, so picking the moves costs it nothing."""
    import fastcatan
    import numpy as np

    batch, dice, seconds = fastcatan.BatchedEnv(games, seed=1), np.random.default_rng(1), 0
    masks, ended = np.zeros((games, fastcatan.MASK_WORDS), np.uint64), np.zeros(games, np.uint8)
    batch.reset()
    batch.write_masks(masks)
    for _ in range(steps):
        legal = np.unpackbits(masks.view(np.uint8), axis=1, bitorder="little")
        game_of, move_of = np.nonzero(legal[:, : fastcatan.action.TRADE_ADD_GIVE_BASE])
        counts = np.bincount(game_of, minlength=games)
        moves = move_of[np.cumsum(counts) - counts + dice.integers(counts)].astype(np.uint32)
        start = time.process_time()
        batch.step_autoreset(moves, ended)
        batch.write_masks(masks)
        seconds += time.process_time() - start
    return games * steps / seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settlerd", help="the program, built without sanitizers")
    parser.add_argument("--runs", type=int, default=3, help="of each engine (%(default)s)")
    arguments = parser.parse_args()

    engines = [lambda: settlerd_rate(arguments.settlerd), catanatron_rate]
    if importlib.util.find_spec("fastcatan"):
        engines += [fastcatan_native_rate, fastcatan_loop_rate]
    runs = [[rate() for rate in engines] for _ in range(arguments.runs)]
    ours, catanatron, *fastcatan = map(statistics.median, zip(*runs, strict=True))

    def beside(rate):
        return f"{ours / rate:.{0 if ours > 10 * rate else 2}f} times its {rate:,.0f}"

    print(
        "| random four-player moves a second, beside catanatron "
        f"| {ours:,.0f}: {beside(catanatron)} | 100 times |"
    )
    figure = "not measured: it needs Python 3.12"
    if fastcatan:
        native, loop = map(beside, fastcatan)
        figure = f"{native} in its native calls alone; {loop} when driven from Python"
    print(f"| the same beside fastcatan | {figure} | 1.25 times its native calls |")


if __name__ == "__main__":
    main()
