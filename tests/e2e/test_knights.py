"""Games of Cities & Knights, played by following `!hint` and killed in the middle of decisions."""

import json

import pytest

from support import Console, run

PLAYERS = ["ann", "bo", "cy"]
MOMENTS = ["!aqueduct", "!lose", "!drop", "!takecard", "!pick", "!desert", "!gift", "!retreat"]


def play_across_restarts(folder, options, seed):
    """Returns the moments at which the program was killed, and the record."""
    flags = {"db": folder / "games.db", "seed": seed, "board": "text"}
    killed_at = []
    with Console(folder, **flags) as console:
        console.start_game(PLAYERS, options)
        status = console.say("ann", "!status")
    while True:
        with Console(folder, **flags) as console:
            assert console.say("ann", "!status").public == status.public
            for _, _, reply in console.follow_hints(PLAYERS):
                if due := [m for m in MOMENTS if m in reply.public and m not in killed_at]:
                    killed_at += due
                    status = console.say("ann", "!status")
                    console.kill()
                    break
            else:
                return killed_at, console.say("ann", "!export").files[0].read_text()


@pytest.mark.parametrize(("options", "points"), [("knights", 13), ("knights map=shores", 16)])
def test_a_game_is_won_across_restarts_and_its_export_verifies(tmp_path, options, points):
    killed_at, record = play_across_restarts(tmp_path, options, seed=4)
    assert len(killed_at) >= 3

    end = json.loads(run("referee", stdin=record).stdout.splitlines()[-1])
    assert end["points"][end["winner"]] >= points
    assert run("verify", "-", stdin=record).returncode == 0
    assert run("verify", "-", stdin=record.replace('"ship"}', '"trade"}', 1)).returncode == 1
