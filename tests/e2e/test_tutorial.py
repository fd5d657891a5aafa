"""A newcomer who only ever types what the tutorial shows gets to the end of it."""

import re
from collections import Counter

import pytest

from support.console import Console

MOST_COMMANDS = 400
# Commands that are shown with all that they need, as opposed to being named.
EXAMPLE = re.compile(r"`(!(?:settle|road|city|bank|offer|plenty|monopoly) [^`]+|!buy)`")


def lessons_in(text):
    return [line for line in text.splitlines() if line.startswith("🎓")]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_each_lesson_comes_once_and_its_example_works(tmp_path, seed):
    database = tmp_path / "games.db"
    with Console(tmp_path, seed=seed, db=database) as console:
        reply = console.say("ann", "!tutorial")
        assert reply.files
        assert reply.mentions == ["ann"]
    told = lessons_in(reply.public)

    with Console(tmp_path, seed=seed, db=database) as console:
        for _ in range(MOST_COMMANDS):
            shown = EXAMPLE.search("\n".join(lessons_in(reply.public)))
            if not (command := shown[1] if shown else console.hint("ann")):
                break
            reply = console.say("ann", command)
            assert not shown or re.match(r"ann (builds|gives|buys|plays)|Offer", reply.public)
            assert reply.private("ann") == ""
            told += lessons_in(reply.public)

        assert "That was a whole game" in reply.public
        assert "not finished a game" in console.say("ann", "!stats").public

    assert len(told) >= 10
    assert max(Counter(lesson[:30] for lesson in told).values()) == 1
