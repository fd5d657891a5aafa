"""`settlerd verify`, and a second checker that is written from docs/fairness.md alone."""

import hashlib
import hmac
import itertools
import json
import re

import pytest

from support import Console, run

KINDS = ["wood", "brick", "sheep", "wheat", "ore"]
DECK = {"knight": 14, "point": 5, "roads": 2, "plenty": 2, "monopoly": 2}
TERRAINS = (
    "ore sheep wood wheat brick sheep brick wheat wood desert "
    "wood ore wood ore wheat sheep brick wheat sheep"
)
TOKENS = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11]
HARBORS = "any wheat ore any sheep any any brick wood"


class Dealer:
    def __init__(self, chance):
        self.seeds = [{"draw": 0, **chance}, *chance.get("rewinds", [])]
        self.salt, self.count = chance["salt"], 0
        assert all(hashlib.sha256(s["seed"].encode()).hexdigest() == s["hash"] for s in self.seeds)

    def below(self, limit):
        seed = [entry["seed"] for entry in self.seeds if entry["draw"] <= self.count][-1]
        digest = hmac.digest(bytes.fromhex(seed), f"{self.salt}:{self.count}".encode(), "sha256")
        self.count += 1
        return int.from_bytes(digest[:8], "big") % limit

    def shuffled(self, items):
        items = list(items)
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]
        return items

    def pick(self, counts):
        row = [name for name, count in counts.items() for _ in range(count)]
        return row[self.below(len(row))]


def reds_touch(numbers):
    reds = {at for at, number in numbers.items() if number in (6, 8)}
    return any((q + dq, r + dr) in reds for q, r in reds for dq, dr in [(1, 0), (0, 1), (-1, 1)])


def check_board(dealer, board):
    hexes = sorted(board["hexes"], key=lambda h: h["at"][::-1])
    assert [h["terrain"] for h in hexes] == dealer.shuffled(TERRAINS.split())
    places = [tuple(h["at"]) for h in hexes if h["terrain"] != "desert"]
    while reds_touch(numbers := dict(zip(places, dealer.shuffled(TOKENS), strict=True))):
        pass
    assert numbers == {tuple(h["at"]): h["number"] for h in hexes if "number" in h}
    assert [h["trades"] for h in board["harbors"]] == dealer.shuffled(HARBORS.split())


def first_player(dealer, players):
    rolling = list(range(players))
    while len(rolling) > 1:
        totals = [dealer.below(6) + dealer.below(6) for _ in rolling]
        rolling = [p for p, total in zip(rolling, totals, strict=True) if total == max(totals)]
    return rolling[0]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """A game with a real, secret seed: what `!new` said, the last post, and the record's lines."""
    with Console(tmp_path_factory.mktemp("fairness"), board="text") as console:
        opening = console.say("ann", "!new").public
        console.say("ann", "!bot; bot; bot")
        console.say("ann", "!start", id="$start:example.org")
        posts = [reply.public for _, _, reply in console.follow_hints(["ann"])]
        record = console.say("ann", "!export").files[0].read_text()
    return opening, posts, [json.loads(line) for line in record.splitlines()]


def as_text(lines):
    return "".join(json.dumps(line) + "\n" for line in lines)


def test_the_seed_is_sealed_at_the_start_and_shown_only_at_the_end(game):
    opening, posts, (header, *_) = game
    seed = header["chance"]["seed"]
    assert re.findall("[0-9a-f]{64}", opening) == [hashlib.sha256(seed.encode()).hexdigest()]
    assert [seed in post for post in posts] == [False] * (len(posts) - 1) + [True]
    assert header["chance"]["salt"] == "$start:example.org"


@pytest.fixture(scope="module")
def rewound(tmp_path_factory):
    """The record of a game that was restored from a backup twice."""
    folder = tmp_path_factory.mktemp("rewound")
    database, backup = folder / "games.db", folder / "backup.db"
    for restores in range(2):
        with Console(folder, db=database, board="text") as console:
            if restores == 0:
                console.start_game(["ann"], "points=7", bots=["easy", "easy"])
            for _ in itertools.islice(console.follow_hints(["ann"]), 8):
                pass
        run("backup", "--db", database, backup, check=True)
        run("restore", "--db", database, backup, check=True)
    with Console(folder, db=database, board="text") as console:
        record = console.finish_game(["ann"]).read_text()
    return [json.loads(line) for line in record.splitlines()]


def test_the_documented_method_gives_the_whole_game(game):
    check_record(game[2])


def test_a_rewound_game_is_checked_by_all_its_seeds(rewound):
    first, second = rewound[0]["chance"]["rewinds"]
    check_record(rewound)
    result = run("verify", "-", stdin=as_text(rewound))
    assert result.returncode == 0 and first["hash"] in result.stdout

    for rewinds, status, cause in [
        ([first], 1, "by the seed, this move is"),
        ([first, {**second, "seed": "0" * 64}], 1, "not the one that its hash sealed"),
        ([second, first], 2, "in order"),
        ("none", 2, "must be a list"),
    ]:
        header = {**rewound[0], "chance": {**rewound[0]["chance"], "rewinds": rewinds}}
        result = run("verify", "-", stdin=as_text([header, *rewound[1:]]))
        assert result.returncode == status and cause in result.stderr


def check_record(lines):
    header, *moves = lines
    states = run("referee", stdin=as_text(lines)).stdout.splitlines()
    dealer, deck = Dealer(header["chance"]), dict(DECK)
    check_board(dealer, header["board"])
    assert header["chance"]["first"] == first_player(dealer, len(header["players"]))
    for move, before in zip(moves, states, strict=False):
        if "dice" in move:
            outcome = dealer.below(36)
            assert move["dice"] == [1 + outcome // 6, 1 + outcome % 6]
        elif "drawn" in move:
            assert move["drawn"] == dealer.pick(deck)
            deck[move["drawn"]] -= 1
        elif "stolen" in move:
            hand = json.loads(before)["hands"][move["victim"]]
            assert move["stolen"] == dealer.pick({kind: hand.get(kind, 0) for kind in KINDS})


def test_verify_accepts_a_real_export(game):
    result = run("verify", "-", stdin=as_text(game[2]))
    assert result.returncode == 0, result.stderr
    assert game[2][0]["chance"]["hash"] in result.stdout


def test_a_whole_number_may_have_a_decimal_point_in_every_field(game):
    lines = json.loads(json.dumps(game[2]), parse_int=float)
    lines[0]["revision"] = 1.0
    for subcommand in "verify", "referee":
        result = run(subcommand, "-", stdin=as_text(lines))
        assert result.returncode == 0, result.stderr


def change_a_die(lines):
    number = max(n for n, line in enumerate(lines) if "dice" in line)
    lines[number]["dice"][0] = lines[number]["dice"][0] % 6 + 1
    return f"line {number + 1}: by the seed, this move is"


def swap_two_harbors(lines):
    harbors = lines[0]["board"]["harbors"]
    one, other = (next(h for h in harbors if h["trades"] == kind) for kind in ("ore", "wood"))
    one["trades"], other["trades"] = "wood", "ore"
    return "line 1: the seed deals another board"


def change_the_seed(lines):
    lines[0]["chance"]["seed"] = "0" * 64
    return "not the one that the hash sealed"


def change_who_is_first(lines):
    lines[0]["chance"]["first"] = (lines[0]["chance"]["first"] + 1) % 4
    return "another player goes first"


@pytest.mark.parametrize(
    "tamper", [change_a_die, swap_two_harbors, change_the_seed, change_who_is_first]
)
def test_verify_rejects_a_record_that_was_changed(game, tamper):
    lines = json.loads(json.dumps(game[2]))
    cause = tamper(lines)
    result = run("verify", "-", stdin=as_text(lines))
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr


def test_verify_says_why_it_cannot_use_a_file(game):
    header = {key: value for key, value in game[2][0].items() if key != "chance"}
    for text, cause in [("", "empty"), ("{", "not JSON"), (as_text([header]), '"chance"')]:
        result = run("verify", "-", stdin=text)
        assert result.returncode == 2
        assert cause in result.stderr
