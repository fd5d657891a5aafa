"""`!review`, for games that were really played."""

import lzma
import re

import pytest

from support import ROOT
from support.console import Console

BUILDS = re.compile(r"!(city|settle|ship) ")


def play_idly(console, idle_turns):
    """ann follows the hints, but ends her turn in place of building. Then she gives up."""
    rolled = False
    while idle_turns and (command := console.hint("ann")):
        rolled |= command == "!roll"
        if rolled and BUILDS.match(command):
            command, idle_turns = "!end", idle_turns - 1
        console.say("ann", command)
    console.say("ann", "!abandon")


@pytest.mark.parametrize("rules", ["classic", "seafarers", "knights", "inca", "armed"])
def test_idle_turns_are_told_in_private_each_with_its_picture(console, rules):
    console.start_game(["ann"], rules, ["easy"] * (2 if rules == "inca" else 1))
    play_idly(console, 2)
    reply = console.say("ann", "!review")
    posts = [post for post in reply if post.get("user") == "ann"]
    mistakes = [post["text"] for post in posts if "Better: " in post["text"]]

    assert reply.public == "ann, I'll send you my review of game 1 in private."
    assert any("You end the turn." in text for text in mistakes)
    assert len(mistakes) <= 3 and len(posts) <= len(mistakes) + 1
    assert [len(post["files"]) for post in posts] == [1] * len(posts)
    costs = [
        int(better) - int(worse)
        for text in mistakes
        for worse, better in re.findall(r"about (\d+)%, where it could be (\d+)%", text)
    ]
    assert len(costs) == len(mistakes) and min(costs) >= 1


def test_a_game_that_the_first_release_finished_gets_the_same_review_after_a_restart(tmp_path):
    database = tmp_path / "games.db"
    database.write_bytes(lzma.decompress((ROOT / "tests/fixtures/0.1.0.db.xz").read_bytes()))
    reviews = []
    for _ in range(2):
        with Console(tmp_path, db=database) as console:
            reviews.append(console.say("ann", "!review", "won").private("ann"))

    assert re.search(r"I weighed [1-9]\d* decisions", reviews[0])
    assert reviews[0] == reviews[1]
