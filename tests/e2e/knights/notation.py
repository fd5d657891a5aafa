"""Turns moves into the lines of a record, and the entries of `legal` into moves."""

from collections import Counter

from .board import read_hex, read_place

# For each move, the keys that its player chooses and what each of them holds.
KEYS = {
    **{name: {} for name in ("roll", "end", "special", "pass", "roads", "harbor")},
    **{name: {} for name in ("irrigation", "mining", "warlord", "saboteur", "wedding")},
    **{name: {"at": "corner"} for name in ("settle", "city", "wall", "metropolis", "lose-city")},
    **{name: {"at": "corner"} for name in ("promote", "activate", "retreat", "chase", "desert")},
    **{name: {"at": "corner"} for name in ("engineer", "medicine", "smith", "intrigue")},
    **{name: {"at": "edge"} for name in ("road", "ship", "diplomat")},
    **{name: {"at": "hex"} for name in ("merchant", "bishop")},
    **{name: {"at": "hex", "victim": "seat"} for name in ("robber", "pirate")},
    **{name: {"victim": "seat"} for name in ("master-merchant", "deserter", "spy")},
    **{name: {"cards": "cards"} for name in ("discard", "gold", "give", "take")},
    **{name: {"card": "card"} for name in ("drop", "take-card")},
    **{name: {"track": "track"} for name in ("improve", "crane")},
    **{name: {"kind": "kind"} for name in ("aqueduct", "fleet")},
    **{name: {"kind": "kind"} for name in ("resource-monopoly", "trade-monopoly")},
    "draw": {"deck": "track"},
    "knight": {"at": "corner", "strength": "strength"},
    "move-knight": {"from": "corner", "to": "corner"},
    "move-ship": {"from": "edge", "to": "edge"},
    "alchemist": {"dice": "dice"},
    "inventor": {"at": "hex", "with": "hex"},
    "visit": {"with": "seat", "kind": "kind"},
    "bank": {"give": "cards", "get": "cards"},
    "trade": {"with": "seat", "give": "cards", "get": "cards"},
}
# The keys that chance adds after those.
CHANCE_KEYS = {
    "roll": ["dice", "event"],
    "alchemist": ["event"],
    "draw": ["drawn"],
    "robber": ["stolen"],
    "pirate": ["stolen"],
    "bishop": ["stolen"],
}
READERS = {
    "corner": read_place,
    "edge": read_place,
    "hex": read_hex,
    "dice": tuple,
    "cards": lambda cards: tuple(kind for kind, count in cards.items() for _ in range(count)),
    "strength": lambda strength: strength or 1,
}
WRITERS = {"corner": sorted, "edge": sorted, "cards": Counter}


def read(entry):
    move = [entry["seat"], entry["do"]]
    for key, sort in KEYS[entry["do"]].items():
        value = entry.get(key)
        move.append(READERS[sort](value) if sort in READERS else value)
    return tuple(move)


def write(move):
    seat, name, *values = move
    line = {"seat": seat, "do": name}
    for key, value in zip([*KEYS[name], *CHANCE_KEYS.get(name, ())], values, strict=False):
        sort = KEYS[name].get(key)
        if (value is not None or key == "at") and (key, value) != ("strength", 1):
            line[key] = WRITERS[sort](value) if sort in WRITERS else value
    return line
