"""Maps as files: the operator's folder, `settlerd check-map`, and games that outlive their file."""

import itertools
import json
import re
from pathlib import Path

import pytest

from support import Console, run
from test_fairness import KINDS, Dealer

MANUAL = Path(__file__).parents[2] / "docs/maps.md"
POND = re.search(r"```\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
STRIP = """title Strip
desc *Two* rows, @everyone
strict-trade
domestic-trade
num-players 3
victory-points 6
num-roads 12
num-bridges 2
num-settlements 6
num-cities 3
resource-count 15
develop-soldier 8
develop-library 2
random-terrain
chits 5,9,4,10,6,3,8,11,5
map
s?0,t0,h1,p2,f3,m4
s,f5,d6,t7,h8,p9,sw3
.
"""


@pytest.fixture
def maps(tmp_path):
    """A folder that `settlerd.conf` beside it names."""
    (tmp_path / "settlerd.conf").write_text("[settlerd]\nmaps = maps\n")
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps/The Pond.map").write_text(POND)
    (tmp_path / "maps/strip.game").write_text(STRIP)
    return tmp_path / "maps"


def console_for(maps):
    folder = maps.parent
    return Console(folder, config=folder / "settlerd.conf", db=folder / "games.db", board="text")


def test_check_map_describes_and_draws_the_manuals_example(maps):
    picture = maps / "pond.png"
    result = run("check-map", maps / "The Pond.map", "--draw", "--picture", picture, check=True)
    assert "name: the-pond\n" in result.stdout
    assert "2 players: 7 hexes, 3 harbors, 8 points" in result.stdout
    assert re.search(r"\bore\b", result.stdout) and "(5)" in result.stdout
    assert picture.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("name", ["The Pond.map", "strip.game"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(maps, name, encoding):
    clean = run("check-map", "--convert", maps / name, check=True).stdout
    text = (maps / name).read_text().replace(" ", "\u00a0").replace("\n", " \r\n").rstrip()
    (maps / name).write_bytes(text.encode(encoding))
    assert run("check-map", "--convert", maps / name, check=True).stdout == clean


def test_check_map_names_the_line_and_the_cause(maps):
    (maps / "bad.map").write_text(POND.replace("or5", "or7"))
    result = run("check-map", maps / "bad.map")
    assert result.returncode == 1 and 'bad.map: line 12: "or7" in column 13' in result.stderr
    assert run("check-map", maps / "none.map").returncode == 1
    assert run("check-map").returncode == 2


def test_check_map_says_which_rules_are_lacking(maps):
    assert "there are no bridges" in run("check-map", maps / "strip.game", check=True).stdout


def test_a_bad_file_is_left_out_and_a_missing_map_is_a_mistake_in_the_config(maps):
    config = maps.parent / "settlerd.conf"
    (maps / "bad.map").write_text("pionts 8")
    (maps / "lake.map").write_text(POND)
    warnings = run("check-config", config, check=True).stderr
    assert "bad.map: line 1" in warnings and 'the name "lake" is taken' in warnings
    config.write_text(config.read_text() + "[defaults]\nmap = stirp\n")
    result = run("check-config", config)
    assert result.returncode == 1 and ":4: " in result.stderr and "strip" in result.stderr


def test_a_game_goes_on_and_verifies_after_its_file_has_gone(maps):
    with console_for(maps) as console:
        opening = console.say("ann", "!new map=strip").public
        assert "trading=before-build" in opening and "no bridges" in opening
        console.say("ann", "!bot 2; start")
        for _ in itertools.islice(console.follow_hints(["ann"]), 6):
            pass
        console.say("bo", "!new strip trading=any; bot", channel="hall")
    (maps / "strip.game").unlink()
    with console_for(maps) as console:
        assert "no longer offered" in console.say("bo", "!start", channel="hall").text
        assert "The game begins" in console.say("bo", "!options map=lake; start", "hall").text
        header, *moves = console.finish_game(["ann"]).read_text().splitlines()
    record = json.loads(header)
    assert record["options"] == {"map": "strip", "points": 6, "trading": "before-build"}
    assert record["box"]["deck"] == {"knight": 8, "point": 2}
    result = run("verify", "-", stdin="\n".join([header, *moves]), check=True)
    assert "ends before anyone has won" not in result.stdout

    record["chance"]["map"] = record["chance"]["map"].replace("tokens A 5 9", "tokens A 9 5")
    result = run("verify", "-", stdin="\n".join([json.dumps(record), *moves]))
    assert result.returncode == 1 and "another board" in result.stderr


def test_a_tutorial_starts_even_if_the_locked_map_is_too_small(maps):
    config = maps.parent / "settlerd.conf"
    config.write_text(config.read_text() + "[defaults]\nmap = the-pond\nlocked = map\n")
    with console_for(maps) as console:
        console.say("ann", "!tutorial")
        assert console.hint("ann").startswith("!settle")


def test_the_documented_method_gives_a_board_from_a_map(tmp_path):
    with Console(tmp_path, seed=1, board="text") as console:
        console.start_game(["ann"], "map=lake points=3", bots=["easy"])
        header = json.loads(console.finish_game(["ann"]).read_text().splitlines()[0])
    dealer, board = Dealer(header["chance"]), header["board"]
    assert [h["terrain"] for h in board["hexes"]] == dealer.shuffled(
        sorted(KINDS * 4, key=KINDS.index)
    )

    places = [tuple(h["at"]) for h in board["hexes"]]
    listed = re.search("tokens A (.*)", header["chance"]["map"])[1].split()
    tokens = dict(zip(places, dealer.shuffled(sorted(map(int, listed))), strict=True))

    def is_beside_red(at, but=None):
        steps = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
        around = {(at[0] + q, at[1] + r) for q, r in steps} - {but}
        return any(tokens.get(other) in (6, 8) for other in around)

    swaps = 0
    for at in places:
        if tokens[at] in (6, 8) and is_beside_red(at):
            free = [p for p in places if tokens[p] not in (6, 8) and not is_beside_red(p, but=at)]
            other = free[dealer.below(len(free))]
            tokens[at], tokens[other] = tokens[other], tokens[at]
            swaps += 1
    assert swaps > 0 and [h["number"] for h in board["hexes"]] == list(tokens.values())
    assert [h["trades"] for h in board["harbors"]] == dealer.shuffled(KINDS + ["any"] * 5)
