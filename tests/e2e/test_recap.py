"""`!recap`, `!replay` and `!stats` in whole games, through `settlerd console --json`."""

import json
import lzma
import re

import pytest

from support import ROOT

USERS = ["ann", "bo"]


def card_figures(text):
    return re.findall(r"produced \d+, .* traded \d+", text)


def rolls_in(record):
    moves = [json.loads(line) for line in record.read_text().splitlines()[1:]]
    return [sum(move["dice"]) for move in moves if move["do"] == "roll"]


def rolls_told(text):
    return {int(number): int(times) for number, times in re.findall(r"(\d+) came (\d+)", text)}


@pytest.mark.parametrize(
    "options", ["points=5", "seafarers map=fog points=6", "knights points=7", "inca", "armed"]
)
def test_a_replay_is_the_board_as_it_was_when_the_turn_ended(open_console, options):
    console = open_console(seed=1, board="text")
    console.start_game(USERS, options, bots=["easy"] if options == "inca" else [])
    boards, board = {}, None
    for _, command, _ in console.follow_hints(USERS):
        if command == "!end" and board:
            boards[board[0]] = board[1]
        turn = re.search(r"Turn (\d+) of", console.say("ann", "!status").public)
        board = turn and (int(turn[1]), console.say("ann", "!board text").public)
        if turn and int(turn[1]) > 24:
            break

    assert len(set(boards.values())) > 1
    if "fog" in options:
        assert boards[min(boards)].count("fog") > boards[max(boards)].count("fog")
    for turn, board in boards.items():
        assert console.say("ann", f"!replay {turn} text").public.endswith(board), turn
    assert "Luck" in console.say("ann", "!recap").public


def test_the_end_of_a_game_posts_the_recap_that_can_be_asked_for_later(open_console, tmp_path):
    console = open_console(seed=2, db=tmp_path / "games.db")
    console.start_game(["ann"], "points=4", bots=["normal"])
    *_, (_, _, end) = console.follow_hints(["ann"])
    assert [path.name for path in end.files if path.name != "board.png"] == ["recap.png"]
    assert end[-1]["files"] == [str(end.files[-1])] and " wins with " in end[-1]["text"]
    picture = end.files[-1].read_bytes()

    console.close()
    console = open_console(db=tmp_path / "games.db")
    assert console.say("zed", "!recap").files[0].read_bytes() == picture


def test_stats_average_only_the_last_five_games(open_console):
    console = open_console(seed=3, board="text")
    produced = []
    for _ in range(6):
        console.start_game(["ann"], "points=3", bots=["normal"])
        console.finish_game(["ann"])
        produced += re.findall(r"ann: produced (\d+)", console.say("ann", "!recap").public)
    average = int(sum(map(int, produced[1:])) / 5 + 0.5)
    stats = console.say("bo", "!stats ann").public
    assert "in 6 games" in stats and "the last 5 games" in stats
    assert f"produced {average}," in stats


def test_a_game_that_the_first_release_finished_can_be_looked_back_at(open_console, tmp_path):
    database = tmp_path / "games.db"
    database.write_bytes(lzma.decompress((ROOT / "tests/fixtures/0.1.0.db.xz").read_bytes()))
    console = open_console(db=database)

    rolls = rolls_in(console.say("ann", "!export", "won").files[0])
    recap = console.say("ann", "!recap text", "won").public
    assert rolls_told(recap) == {number: rolls.count(number) for number in range(2, 13)}
    assert card_figures(console.say("ann", "!stats", "won").public)[0] in card_figures(recap)
    assert console.say("ann", "!recap", "won").files[0].name == "recap.png"
    assert f"rolls {rolls[2]} " in console.say("ann", "!replay 3", "won").public
