"""An organiser's commands at the console: what programs read, and what `erase` reaches."""

import csv
import io

from PIL import Image

from service.disk import files_holding
from support import run


def order(console, text, channel="den"):
    return console.say("mo", text, channel, moderator=True)


def open_tournament(console, users, options):
    order(console, f"!tournament new {options}")
    for user in users:
        console.say(user, "!tournament join")


def next_round(console):
    (tables,) = [line["tables"] for line in order(console, "!tournament next") if "tables" in line]
    return tables


def resign_to_the_first(console, table):
    for text, users in ("!join", table["players"]), ("!resign", table["players"][1:]):
        for user in users:
            reply = console.say(user, text, table["channel"])
    return reply


def test_sixteen_players_meet_nobody_twice_and_the_best_four_play_the_final(open_console):
    console = open_console(seed=1, board="text")
    users = [f"p{number}" for number in range(16)]
    open_tournament(console, users, "draft=auto")
    pairs, places, channels, winners = [], [], [], []
    for _ in range(3):
        for table in next_round(console):
            players = table["players"]
            pairs += [(one, other) for one in players for other in players if one < other]
            places += enumerate(players)
            channels.append(table["channel"])
            winners.append(players[0])
            assert f"🏆 {players[0]} 2" in resign_to_the_first(console, table).public
    assert len(set(pairs)) == 72 and len(set(places)) == 48 and len(set(channels)) == 12

    (final,) = next_round(console)
    assert final["players"] == sorted(winners, key=users.index)[:4]
    for user in final["players"]:
        start = console.say(user, "!join", final["channel"])
    assert f"The order is {', '.join(final['players'])}." in start.public
    assert "wins the tournament" in resign_to_the_first(console, final).public
    standings = console.say("p0", "!tournament standings")
    assert f"1. {final['players'][0]}: 1 win" in standings.public
    assert Image.open(standings.files[0]).width == 800
    assert console.say("p0", "!results").public.count("🏆") == 10


def test_a_computer_fills_the_sixth_seat_where_five_cannot_share_a_table(open_console):
    console = open_console(seed=1, board="text")
    open_tournament(console, ["ann", "bo", "cy", "di", "ed"], "inca draft=auto")
    full, short = next_round(console)
    assert len(full["players"]) == 3 and len(short["players"]) == 2

    console.say(full["players"][1], "!join", full["channel"])
    assert full["players"][1] in order(console, "!tournament start 1").mentions
    assert "computer" in order(console, "!status", short["channel"]).public


def test_no_name_in_the_results_can_act_as_a_formula(open_console):
    console = open_console(seed=1, board="text")
    names = ["=1+1", "+1", "-1", "@SUM(A1)", 'a";=2', "＝1"]
    for number, name in enumerate(names):
        console.say(f"={number}", "!join" if number else "!new order=joined", name=name)
    console.say("=0", "!start")
    for number in range(1, len(names)):
        console.say(f"={number}", "!resign")

    text = console.say("ann", "!results csv").files[0].read_text()
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["name"].replace("'", "") for row in rows] == names
    assert [row["won"] for row in rows] == list("100000")
    for delimiter in ",;":
        for row in csv.reader(io.StringIO(text), delimiter=delimiter):
            assert not [cell for cell in row if cell.startswith(tuple("=+-@＝"))]


def test_erase_reaches_seasons_ladders_and_tournaments(open_console, tmp_path):
    database = tmp_path / "league.db"
    console = open_console(seed=1, board="text", db=database)
    order(console, "!set ladder league")
    open_tournament(console, ["ann", "bo", "cy", "di", "zebedee"], "draft=auto")
    (table,) = next_round(console)
    assert "unfinished game" in run("erase", "--db", database, "zebedee").stderr
    resign_to_the_first(console, table)
    order(console, "!season")
    before = console.say("ann", "!tournament standings").public

    assert run("erase", "--db", database, "zebedee").returncode == 0
    assert not files_holding(database, "zebedee")
    after = console.say("ann", "!tournament standings").public
    assert "zebedee" in before and len(after.splitlines()) == len(before.splitlines()) - 1
    assert all(line.partition(". ")[2] in before for line in after.splitlines())
    assert sorted(next_round(console)[0]["players"]) == ["ann", "bo", "cy", "di"]
