"""How long players wait for the bot on a Synapse with its default rate limits.

    .venv/bin/python tests/bench/matrix_pace.py [--pace SECONDS] [--turns N] [--show]

Three people who are new to the bot open a table and play. Each takes --pace seconds to read an
answer and type the next command. Their moves come from a rehearsal at the console with the same
seed, because asking for hints would spend the bot's allowance. Waits are by the homeserver's clock.
The target is a median under 1 s and nothing over 10 s; the exit status says whether it was met.
"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))

from matrix.harness import Harness
from matrix.homeserver import Synapse
from matrix.people import Person, Post
from support import Console, Daemon

NAMES = ["ann", "bo", "cy"]
OPENING = [
    ("ann", "!new order=joined draft=auto"),
    ("bo", "!join"),
    ("cy", "!join"),
    ("ann", "!start"),
]


def rehearse(folder, room, turns):
    """The opening and the commands of `turns` turns, as (name, command)."""
    script = list(OPENING)
    with Console(folder, seed=1) as console:  # the dice follow from the seed and the room's id
        for name, command in OPENING:
            console.say(name, command, room)
        for name, command, _ in console.follow_hints(NAMES, room):
            script.append((name, command))
            if sum(command == "!end" for _, command in script) == turns:
                break
    return script


@dataclass
class Step:
    person: Person
    command: str
    sent_at: float
    answer: Post
    hand: Post | None


def play(person, room, command):
    """Whoever rolls waits to see their hand before they think about the next move."""
    person.catch_up(room)
    event = person.call("GET", f"/rooms/{room}/event/{person.say(room, command)}")
    sent_at, hand = event["origin_server_ts"] / 1000, None
    answer = person.hear(
        room, where=lambda post: post.has_words and not is_only_an_invitation(post)
    )
    if command == "!roll":
        private = person.private_room or person.accept_private_room()
        hand = person.hear(private, "Your hand", lambda post: post.sent_at > sent_at)
    return Step(person, command, sent_at, answer, hand)


def is_only_an_invitation(post):
    return "I've invited you" in post.text and "\n" not in post.text


def perform(people, room, script, pace):
    steps = []
    for name, command in script:
        time.sleep(pace)
        steps.append(play(people[name], room, command))
    for person in people.values():
        person.sync()
    return steps


def report(people, room, steps, turns):
    """Prints the figures, and returns whether they meet the target."""
    began = steps[len(OPENING)].sent_at
    public = [post for post in people["ann"].posts[room] if post.sent_at > began]
    private = sum(len(person.posts[person.private_room]) for person in people.values())
    commands = len(steps) - len(OPENING)
    print(
        f"each turn: {commands / turns:.1f} commands, {len(public) / turns:.1f} posts in the room, "
        f"{private / turns:.1f} in private"
    )
    rolls = [step for step in steps if step.command == "!roll"]
    assert all(" rolls " in step.answer.text for step in rolls), "the rehearsal went differently"
    answers = [step.answer.sent_at - step.sent_at for step in steps]
    hands = [step.hand.sent_at - step.sent_at for step in steps if step.hand]
    for what, waits in ("an answer", answers), ("a hand after a roll", hands):
        print(
            f"wait for {what}: median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s"
        )
    return statistics.median(answers) < 1 and max(answers + hands) <= 10


def show(people, room, steps):
    lines = [(step.sent_at, step.person.name, step.command) for step in steps]
    lines += [(post.sent_at, "bot", post.text) for post in people["ann"].posts[room]]
    for person in people.values():
        hands = person.posts[person.private_room]
        lines += [(post.sent_at, f"to {person.name}", post.text) for post in hands]
    for at, who, text in sorted(lines):
        print(f"{at - steps[0].sent_at:6.1f} {who:7}", text.replace("\n", "\n" + " " * 15))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pace", type=float, default=8, metavar="SECONDS")
    parser.add_argument("--turns", type=int, default=10, metavar="N")
    parser.add_argument("--show", action="store_true", help="print the conversation too")
    flags = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        synapse = stack.enter_context(Synapse(folder))
        harness = Harness(
            synapse,
            stack,
            lambda **setup: stack.enter_context(Daemon(folder, **setup)),
            limited=True,
        )
        people = {name: harness.person(name) for name in NAMES}
        harness.start()
        room = harness.room(*people.values())
        steps = perform(people, room, rehearse(folder, room, flags.turns), flags.pace)
        if flags.show:
            show(people, room, steps)
        return 0 if report(people, room, steps, flags.turns) else 1


if __name__ == "__main__":
    sys.exit(main())
