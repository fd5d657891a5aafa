"""An erased user stays erased, though their private room names them."""

import pytest

from service.disk import files_holding, query
from support import run, wait_until


@pytest.mark.parametrize("running", [True, False], ids=["running", "stopped"])
def test_their_room_is_left_and_no_restart_writes_them_back(harness, ann, bo, running):
    daemon = harness.start()
    room = harness.game(ann, bo)
    harness.open_private_rooms(room, ann, bo)
    run("end", "--db", daemon.database, "1", check=True)
    bo.hear(room, "has closed this table")
    if not running:
        assert daemon.stop() == 0
    result = run("erase", "--db", daemon.database, ann.id)
    assert result.returncode == 0, result.stderr
    assert not files_holding(daemon.database, ann.id)

    if not running:
        harness.resume()
    notes = "SELECT 1 FROM notes WHERE instr(key || value, ?)"
    wait_until(lambda: not query(daemon.database, notes, ann.private_room), "the bot to leave")
    assert ann.state(ann.private_room, "m.room.member", harness.bot.id)["membership"] == "leave"
    daemon.kill()
    harness.resume()
    bo.ask(bo.private_room, "!help")
    assert not files_holding(daemon.database, ann.id)
    assert query(daemon.database, notes, bo.id)
