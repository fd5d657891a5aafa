"""Plays one game through both referees, and compares them after every line."""

import json
import subprocess
from random import Random

from support import SETTLERD, environment

from . import notation
from .chance import Chance
from .mistakes import Mistakes
from .player import Player
from .referee import Referee
from .state import Pick

MOST_LINES = 10_000
MISTAKE_RATE = 0.15


def play_match(header, seed, record):
    """Plays to a win, and returns a count of the moves and of the rare rules that came up.

    Every line that is sent also goes to the file `record`, so `settlerd referee` can be given a
    game that ended in a disagreement.
    """
    referee, random = Referee(header), Random(seed)
    chance, player = Chance(referee.game, random), Player(referee.game, random)
    mistakes, seen = Mistakes(referee, chance, random), referee.game.seen
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with (
        record.open("w") as log,
        subprocess.Popen([SETTLERD, "referee"], env=environment(), **pipes) as program,
    ):

        def send(line, faults_in):
            text = json.dumps(line)
            print(text, file=log)
            print(text, file=program.stdin, flush=True)
            seen["lines"] += 1
            faults = list(faults_in(referee, json.loads(program.stdout.readline())))
            assert not faults, "\n".join([f"line {seen['lines']} of {record}: {text}", *faults])

        send(header, differences)
        while referee.winner is None:
            assert seen["lines"] < MOST_LINES, f"nobody wins in {record}"
            if random.random() < MISTAKE_RATE:
                send(notation.write(mistakes.make()), missing_refusal)
                seen["refusals"] += 1
                continue
            move = chance.added_to(player.choose(referee.legal))
            chance.note(move)
            referee.play(move)
            send(notation.write(move), differences)
            seen[move[1]] += 1
        send(notation.write(mistakes.make()), missing_refusal)
    assert program.returncode == 1, "the exit status after a refusal"
    return +seen


def missing_refusal(_referee, answer):
    if answer["ok"]:
        yield "settlerd accepts this illegal move"


def differences(referee, answer):
    if not answer["ok"]:
        yield f"settlerd refuses this legal move: {answer['error']}"
        return
    for key, expected in referee.state().items():
        if answer.get(key) != expected:
            yield f"{key}: settlerd has {answer.get(key)}, and the second referee {expected}"
    yield from differences_in_legal(referee, [notation.read(entry) for entry in answer["legal"]])


def differences_in_legal(referee, listed):
    legal = referee.legal
    if len(listed) != len(set(listed)):
        yield "settlerd lists a move twice"
    unexpected, unlisted = set(listed).difference(legal), set(legal).difference(listed)
    for move in unexpected:
        if not referee.allows(move):
            yield f"settlerd lists the illegal move {notation.write(move)}"
    for move in unlisted:
        if not is_represented(referee.game, move, listed):
            yield f"settlerd does not list {notation.write(move)}"


def is_represented(game, move, listed):
    """Whether the format lets `legal` leave out this move, given what it does list."""
    if move[1] == "trade":
        return True
    if isinstance(move[-1], Pick):
        return any(other[:2] == move[:2] for other in listed)
    robs_empty_hand = (
        move[1] in ("robber", "pirate") and move[3] is not None and not game.hand_size(move[3])
    )
    if move[1] == "inventor" or robs_empty_hand:
        return any(other[:3] == move[:3] for other in listed)
    return False
