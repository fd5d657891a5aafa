"""Games of Seafarers, played by following `!hint` and killed at awkward moments."""

import json

import pytest

from support import Console, run

USERS = ["ann", "bo", "cy", "dee"]
MOMENTS = ["Or a ship", "for your gold", "Or the pirate", "builds a ship", "moves a ship"]
GAMES = {
    "shores": {"players": 4, "points": 14, "seed": 1, "moments": [*MOMENTS, "new island"]},
    "fog": {"players": 3, "points": 12, "seed": 1, "moments": [*MOMENTS, "The fog lifts"]},
}


def play(folder, name):
    """Returns the moments at which the program was killed, and the record's lines."""
    users, moments = USERS[: GAMES[name]["players"]], GAMES[name]["moments"]
    flags = {"db": folder / "games.db", "seed": GAMES[name]["seed"], "board": "text"}
    killed_at = []
    with Console(folder, **flags) as console:
        console.start_game(users, f"seafarers map={name}")
        before = console.say("ann", "!status; board text")
    while True:
        with Console(folder, **flags) as console:
            assert console.say("ann", "!status; board text").public == before.public
            for _, _, reply in console.follow_hints(users):
                if due := [m for m in moments if m in reply.public and m not in killed_at]:
                    killed_at += due
                    before = console.say("ann", "!status; board text")
                    console.kill()
                    break
            else:
                record = console.say("ann", "!export").files[0].read_text()
                return killed_at, record.splitlines()


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return {name: play(tmp_path_factory.mktemp(name), name) for name in GAMES}


@pytest.mark.parametrize("name", GAMES)
def test_the_game_is_won_across_restarts_and_its_export_verifies(games, name):
    killed_at, record = games[name]
    assert sorted(killed_at) == sorted(GAMES[name]["moments"])
    assert run("verify", "-", stdin="\n".join(record)).returncode == 0

    result = run("referee", stdin="\n".join(record))
    assert result.returncode == 0
    end = json.loads(result.stdout.splitlines()[-1])
    assert end["points"][end["winner"]] >= GAMES[name]["points"]


def test_verify_notices_another_find_in_the_fog(games):
    record = list(games["fog"][1])
    number = next(n for n, line in enumerate(record) if "reveal" in json.loads(line))
    move = json.loads(record[number])
    was_sea = move["reveal"]["terrain"] == "sea"
    other = {"terrain": "gold", "number": 5} if was_sea else {"terrain": "sea"}
    move["reveal"] = {"at": move["reveal"]["at"], **other}
    changed = "\n".join([*record[:number], json.dumps(move)])
    assert run("referee", stdin=changed).returncode == 0
    assert run("verify", "-", stdin=changed).returncode == 1
