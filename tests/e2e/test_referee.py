"""`settlerd referee`, as other programs use it."""

import json
import random
import subprocess

import pytest

from support import PATIENCE, SETTLERD, environment, run

KINDS = ["wood", "brick", "sheep", "wheat", "ore"]
PLACES = [[q, r] for r in range(-2, 3) for q in range(-2, 3) if abs(q + r) <= 2 and (q or r)]
HEADER = {
    "record": 1,
    "rules": "classic",
    "options": {"points": 4},
    "players": ["ann", "bö"],
    "board": {
        "hexes": [{"at": [0, 0], "terrain": "desert"}]
        + [
            {"at": at, "terrain": KINDS[i % 5], "number": [3, 4, 5, 6, 8, 9, 10, 11, 2][i % 9]}
            for i, at in enumerate(PLACES)
        ],
        "harbors": [{"at": [[2, 0], [3, 0]], "trades": "any"}],
        "robber": [0, 0],
    },
}
SETTLE = {"seat": 0, "do": "settle", "at": [[0, 0], [1, 0], [0, 1]]}
ROAD = {"seat": 0, "do": "road", "at": [[1, 0], [0, 0]]}


def as_text(*lines):
    texts = (x if isinstance(x, str) else json.dumps(x, ensure_ascii=False) for x in lines)
    return "".join(f"{text}\n" for text in texts)


def judge(*lines):
    result = run("referee", stdin=as_text(*lines))
    return result.returncode, [json.loads(line) for line in result.stdout.splitlines()]


def test_each_line_is_answered_with_the_state():
    status, (start, settled, built) = judge(HEADER, SETTLE, ROAD)
    assert status == 0
    assert len(start["legal"]) == 54
    assert [move["do"] for move in settled["legal"]] == ["road"] * 3
    assert len(built.pop("legal")) == 50
    assert built == {
        "ok": True,
        "turn": 1,
        "winner": None,
        "robber": [0, 0],
        "hands": [{}, {}],
        "points": [1, 0],
        "road_lengths": [1, 0],
        "longest_road": None,
        "largest_army": None,
    }


def test_a_bad_line_is_refused_with_its_cause_and_reading_goes_on():
    causes = {
        json.dumps(SETTLE | {"seat": 1}): "C7",
        '{"seat":0,"do":': "not JSON",
        "[1,2]": "one JSON object",
        '{"seat":0,"seat":1,"do":"end"}': '"seat" comes twice',
        '{"seat":0,"do":"dance"}': 'no move "dance"',
        '{"seat":1,"do":"advise"}': "waits for nothing from seat 1",
        '{"seat":0,"do":"advise","level":"divine"}': '"level"',
        json.dumps(SETTLE | {"note": "x" * 70_000}): "65536",
    }
    status, (_, *refusals, last) = judge(HEADER, *causes, SETTLE)
    assert status == 1
    for number, (answer, cause) in enumerate(zip(refusals, causes.values(), strict=True), 2):
        assert (answer["ok"], answer["line"]) == (False, number)
        assert cause in answer["error"]
    assert last == judge(HEADER, SETTLE)[1][-1]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "empty"),
        ([SETTLE, SETTLE], "starts with a header"),
        ([HEADER | {"players": ["ann"]}, SETTLE], "2 to 8 names"),
    ],
)
def test_an_unusable_header_ends_the_run(lines, cause):
    status, (answer,) = judge(*lines)
    assert status == 2
    assert cause in answer["error"]


def test_a_missing_file_is_named(tmp_path):
    result = run("referee", tmp_path / "gone.jsonl")
    assert (result.returncode, result.stdout) == (2, "")
    assert "gone.jsonl" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_reads_like_a_clean_one(tmp_path, encoding):
    text = as_text("", HEADER, " \t", SETTLE, ROAD).rstrip().replace("\n", "\r\n")
    (tmp_path / "game.jsonl").write_bytes(text.encode(encoding))
    result = run("referee", tmp_path / "game.jsonl")
    assert result.returncode == 0
    assert result.stdout == run("referee", stdin=as_text(HEADER, SETTLE, ROAD)).stdout


def with_chance(move, state, dice):
    """The ways in which a move could turn out, of which the referee accepts at least one."""
    if move["do"] == "roll":
        return [move | {"dice": [dice.randint(1, 6), dice.randint(1, 6)]}]
    if move["do"] == "buy":
        return [move | {"drawn": card} for card in ["point", "knight", "roads", "plenty"]]
    if "victim" in move:
        return [move | {"stolen": next(iter(state["hands"][move["victim"]]), None)}]
    return [move]


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_a_program_can_play_a_whole_game_by_advice_over_a_pipe(level):
    dice = random.Random(1)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([SETTLERD, "referee"], env=environment(), **pipes) as referee:

        def ask(line):
            referee.stdin.write(as_text(line))
            referee.stdin.flush()
            return json.loads(referee.stdout.readline())

        state = ask(HEADER)
        while state["winner"] is None:
            question = {"seat": state["legal"][0]["seat"], "do": "advise", "level": level}
            advice = ask(question)
            assert advice == ask(question)
            answers = (ask(move) for move in with_chance(advice["move"], state, dice))
            state = next(answer for answer in answers if answer["ok"])
        assert state["points"][state["winner"]] >= 4
        assert state["legal"] == []
        referee.stdin.close()
        assert referee.wait(PATIENCE) in (0, 1)
