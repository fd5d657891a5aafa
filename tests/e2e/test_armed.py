"""Armed Settlers from the outside: played by hints across restarts, refereed and verified."""

import json

import pytest

from support import Console, run
from test_fairness import Dealer, as_text, first_player

USERS = ["ann", "bo"]
ISLAND = [(0, -1), (1, -1), (-2, 0), (-1, 0), (1, 0), (2, 0), (-1, 1), (0, 1)]
EASTERN_HARBORS = [[(3, -1), (2, 0)], [(2, 1), (2, 0)], [(2, -1), (1, -1)], [(1, 1), (0, 1)]]


def play_until(console, is_time_to_stop):
    """Follows hints. Returns the public posts, and whether the game goes on."""
    posts = []
    for _, command, reply in console.follow_hints(USERS):
        assert reply.public, f"{command} was refused: {reply.text}"
        posts.append(reply.public)
        if is_time_to_stop(reply.public):
            return posts, True
    return posts, False


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """The posts and the record of a game in which the console is killed at awkward moments."""
    folder = tmp_path_factory.mktemp("armed")
    stops = ["has arranged", "Battle at", "Round 2", "has to leave", "no such words"]
    posts = []
    for stop in stops:
        with Console(folder, seed=1, db=folder / "games.db", board="text") as console:
            if not posts:
                console.start_game(USERS, "armed")
            more, goes_on = play_until(console, lambda post, stop=stop: stop in post)
            posts += more
            assert goes_on == (stop != stops[-1]), f"the game ended before '{stop}'"
            if goes_on:
                console.kill()
            else:
                record = console.say("ann", "!export").files[0].read_text()
    return posts, [json.loads(line) for line in record.splitlines()]


def test_hints_lead_to_a_win_across_restarts(game):
    posts, (_, *moves) = game
    assert "wins" in posts[-1]
    made = {move["do"] for move in moves}
    assert made >= {"arrange", "recruit", "move", "fire", "retreat", "capture"}


def test_every_die_of_every_battle_is_shown(game):
    posts, (_, *moves) = game
    shown = [
        [int(die) for die in part.split(":")[0].split()]
        for post in posts
        for part in post.split(", 🎲 ")[1:]
    ]
    assert shown == [move["dice"] for move in moves if move["do"] == "fire"]


def test_the_export_passes_the_referee(game):
    result = run("referee", stdin=as_text(game[1]))
    assert result.returncode == 0, result.stdout
    end = json.loads(result.stdout.splitlines()[-1])
    assert f"{game[1][0]['players'][end['winner']]} wins" in game[0][-1]


def test_the_referee_refuses_a_die_too_many_and_reads_on(game):
    lines = game[1]
    shot = next(n for n, line in enumerate(lines) if line.get("do") == "fire")
    wrong = {**lines[shot], "dice": [*lines[shot]["dice"], 1]}
    result = run("referee", stdin=as_text([*lines[:shot], wrong, lines[shot]]))
    answers = [json.loads(line)["ok"] for line in result.stdout.splitlines()]
    assert (result.returncode, answers[-2:]) == (1, [False, True])


def test_verify_accepts_the_export_but_not_a_changed_battle_die(game):
    lines = json.loads(json.dumps(game[1]))
    assert run("verify", "-", stdin=as_text(lines)).returncode == 0
    shot = next(n for n, line in enumerate(lines) if line.get("do") == "fire")
    lines[shot]["dice"][0] = lines[shot]["dice"][0] % 6 + 1
    result = run("verify", "-", stdin=as_text(lines))
    assert result.returncode == 1
    assert f"line {shot + 1}:" in result.stdout + result.stderr


def check_board(dealer, board):
    hexes = {tuple(h["at"]): h for h in board["hexes"]}
    terrains = ["wood", "wood", "sheep", "sheep", "wheat", "wheat", "brick", "ore"]
    assert [hexes[at]["terrain"] for at in ISLAND] == dealer.shuffled(terrains)
    while abs(ISLAND[(numbers := dealer.shuffled([2, 8, 9, 9, 10, 11, 11, 12])).index(8)][0]) < 2:
        pass
    assert [hexes[at]["number"] for at in ISLAND] == numbers
    places = [{(s * q, s * r) for q, r in edge} for edge in EASTERN_HARBORS for s in (1, -1)]
    trades = dealer.shuffled(["wood", "brick", "sheep", "wheat", "ore", "any", "any", None])
    dealt = [({tuple(at) for at in h["at"]}, h["trades"]) for h in board["harbors"][2:]]
    assert dealt == [pair for pair in zip(places, trades, strict=True) if pair[1]]


def test_the_documented_draws_give_the_whole_game(game):
    header, *moves = game[1]
    dealer = Dealer(header["chance"])
    deck = {"knight": 14, "point": 5, "roads": 2, "plenty": 2, "monopoly": 2}
    check_board(dealer, header["board"])
    assert header["chance"]["first"] == first_player(dealer, 2)
    for move in moves:
        if move["do"] == "roll":
            assert move["dice"] == [die + 1 for die in divmod(dealer.below(36), 6)]
        elif move["do"] == "fire":
            assert move["dice"] == [dealer.below(6) + 1 for _ in move["dice"]]
        elif move["do"] == "buy":
            assert move["drawn"] == dealer.pick(deck)
            deck[move["drawn"]] -= 1


def test_what_the_others_see_does_not_depend_on_a_secret_arrangement(open_console):
    def seen_after(arrangement):
        console = open_console(seed=1)
        console.start_game(USERS, "armed order=joined")
        texts = [console.whisper("ann", f"!arrange {arrangement}").public]
        questions = ["board text", "status", "units", "log", "hint", "arrange", "odds", "export"]
        texts += [console.say("bo", f"!{question}").text for question in questions]
        return texts, console.say("bo", "!board").files[0].read_bytes()

    assert seen_after("wood 3 brick 4 sheep 5 wheat 6 ore 10") == seen_after(
        "ore 6 wheat 10 sheep 3 brick 5 wood 4 infantry F air G"
    )


def test_with_standing_orders_a_battle_against_a_computer_is_one_post(open_console):
    console = open_console(seed=1, board="text")
    console.start_game(["ann"], "armed", bots=["easy"])
    console.say("ann", "!orders all")
    for _, command, reply in console.follow_hints(["ann"]):
        if command.startswith(("!move", "!attack")) and "Battle at" in reply.public:
            (post,) = (line["text"] for line in reply if "channel" in line)
            assert "Bot's" in post
            assert "fires at" in post
            assert "holds" in post
            return
    pytest.fail("the hints never attacked")


def test_a_computers_turn_is_one_post_where_orders_answer_its_attacks(open_console):
    console = open_console(seed=1, board="text")
    console.start_game(["ann"], "armed", bots=["easy"])
    console.say("ann", "!orders all")
    attacked = 0
    for _, command, reply in console.follow_hints(["ann"]):
        if command == "!end" and "Battle at" in reply.public:
            (post,) = (line["text"] for line in reply if "channel" in line)
            assert "holds" in post
            attacked += 1
    assert attacked > 0
