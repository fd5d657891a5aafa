"""`settlerd simulate`: its report, its seats and its refusals."""

import json

import pytest

from support import run


def simulate(*flags):
    done = run("simulate", "--json", *flags)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_report_adds_up():
    report = simulate("--games", 6, "--players", 3, "--bots", "easy")
    assert report["games"] == report["finished"] == 6
    assert report["bots"] == ["easy"] * 3
    assert sum(report["wins"]) == sum(report["seat_wins"]) == 6
    assert report["moves"] > report["turns"] > 0
    assert report["seconds"] > 0


def test_wins_follow_the_players_through_the_seats():
    report = simulate("--games", 6, "--bots", "random, Normal,random")
    assert report["wins"] == [0, 6, 0]
    assert report["seat_wins"] == [2, 2, 2]


def test_a_seed_repeats_its_games():
    def games(seed):
        report = simulate("--games", 2, "--bots", "hard,easy", "--set", "points=6", "--seed", seed)
        return report["moves"], report["turns"], report["wins"]

    assert games(7) == games(7) != games(8)


def test_options_reach_the_game():
    short, usual = (simulate("--games", 2, "--set", f"points={n}") for n in (4, 10))
    assert short["turns"] < usual["turns"]


def test_the_plain_report_lists_players_and_seats():
    done = run("simulate", "--games", 2, "--bots", "easy,random")
    rows = [line.split() for line in done.stdout.splitlines()]
    assert "2 of 2 games finished" in done.stdout
    assert ["easy", "2", "100.0%"] in rows
    assert ["2", "1", "50.0%"] in rows


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--rules chess", "classic"),
        ("--players 9", "from 2 to 8, not '9'"),
        ("--players four", "not 'four'"),
        ("--games 0", "--games must be a whole number from 1"),
        ("--games 99999999999999999999", "--games must be"),
        ("--seed -1", "--seed must be"),
        ("--bots genius", "no level 'genius'"),
        ("--bots easy,,hard", "no level ''"),
        ("--bots=", "no level ''"),
        ("--bots easy,hard --players 3", "names 2 players, but --players is 3"),
        ("--bots easy,easy,easy,easy,easy,easy,easy,easy,easy", "at most 8"),
        ("--set points", "option=value"),
        ("--set ponts=8", "did you mean 'points'?"),
        ("--set robber=kind", "friendly"),
        ("--set priests=on", "priests=on does not fit the rules 'classic'"),
        ("--fast", "--fast"),
        ("classic", "unexpected 'classic'"),
    ],
)
def test_a_bad_flag_is_refused_with_its_cause(flags, cause):
    done = run("simulate", *flags.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
