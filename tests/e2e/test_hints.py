"""A program that follows `!hint` finishes its game, whomever it asks and whatever else is said."""

import random

import pytest

from support.console import command_in

KINDS = ["wood", "brick", "sheep", "wheat", "ore"]
MOST_COMMANDS = 3000


def haggle(console, users, dice):
    """Somebody makes an offer or takes one, sensible or not."""
    give, get = dice.sample(KINDS, 2)
    to = dice.choice(["", "", f" to {dice.choice(users)}"])
    text = dice.choice([f"!offer {give} for {get}{to}"] * 3 + ["!accept"])
    console.say(dice.choice(users), text)


@pytest.mark.parametrize(
    ("people", "bots", "options"),
    [
        (3, [], "trading=before-build"),
        (2, ["easy"], "trading=around-build hands=open robber=friendly"),
        (5, [], "gifts=on hand-limit=4"),
    ],
)
def test_hints_in_any_order_and_among_offers_end_in_a_win(console, people, bots, options):
    users = ["ann", "bo", "cy", "dee", "eve"][:people]
    dice = random.Random(people)
    refused = set()  # hints that were followed, and have changed nothing in the channel
    console.start_game(users, f"points=5 {options}", bots)

    for _ in range(MOST_COMMANDS):
        if dice.random() < 0.4:
            haggle(console, users, dice)
        hints = ((user, console.hint(user)) for user in dice.sample(users, people))
        user, command = next((pair for pair in hints if pair[1]), (None, None))
        if not command:
            break
        # A refusal of something sent in private comes back in private.
        reply = console.whisper(user, command)
        if not reply.public:
            refused.add((command, reply.text))

    assert refused == set()
    assert "wins" in console.say("ann", "!status").public


def test_hints_lead_through_several_games_in_private(console):
    for channel in "den", "attic":
        console.start_game(["ann"], "points=4 draft=auto", ["easy"], channel)

    for _ in range(MOST_COMMANDS):
        hint = console.whisper("ann", "!hint").private("ann")
        if not (command := command_in(hint)):
            break
        assert hint.count("`") == 2
        assert console.whisper("ann", command).public

    for channel in "den", "attic":
        assert "wins" in console.say("ann", "!status", channel).public
