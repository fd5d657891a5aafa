"""The players, options and board of each numbered game."""

import json
from random import Random

from support import Console

NAMES = ["ann", "bo", "cy", "di", "ed", "flo"]
TABLES = [  # how many play, and on which map
    (4, None),
    (3, "shores"),
    (6, None),
    (4, "desert"),
    (2, None),
    (5, "shores"),
    (3, None),
    (5, None),
    (6, "desert"),
    (2, "shores"),
    (4, "shores"),
    (3, "desert"),
    (4, None),
]
OPTIONS = {
    "trading": ["before-build", "around-build"],
    "deals": ["off"],
    "gifts": ["on"],
    "hand-limit": [5, 9, "off"],
    "robber": ["friendly"],
    "dice": ["deck"],
    "points": [10, 17],
}


def header_of(number, folder):
    """The header that settlerd exports for that game, abandoned before its first move."""
    random = Random(number)
    players, map_name = TABLES[number % len(TABLES)]
    options = {key: random.choice(values) for key, values in OPTIONS.items()}
    options = {key: value for key, value in options.items() if random.random() < 0.2}
    if map_name:
        options["map"] = map_name
    if players > 4 and number % 2:
        options["extra-turn"] = "paired"
    with Console(folder, seed=number + 1, board="text") as console:
        settings = " ".join(f"{key}={value}" for key, value in options.items())
        console.start_game(NAMES[:players], f"knights {settings}")
        console.say(NAMES[0], "!abandon", moderator=True)
        (record,) = console.say(NAMES[0], "!export").files
    header = json.loads(record.read_text().splitlines()[0])
    assert header["rules"] == "knights"
    assert len(header["players"]) == players
    expected = {"points": 16} | options if map_name else options  # K41
    assert header["options"] == expected
    return header
