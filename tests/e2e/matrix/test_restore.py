"""Catching up after a restore."""

from support import run


def test_each_room_is_told_once_and_old_commands_are_not_answered(harness, ann, bo, tmp_path):
    daemon = harness.start()
    room, later = harness.game(ann, bo), harness.room(ann)
    run("backup", "--db", daemon.database, tmp_path / "backup.db", check=True)
    ann.ask(room, "!costs", "Road")
    ann.ask(later, "!new", "opens a table")
    ann.ask(later, "!bot")
    assert daemon.stop() == 0
    daemon.database.unlink()  # as on a new machine

    run("restore", "--db", daemon.database, tmp_path / "backup.db", check=True)
    harness.resume()
    for place in room, later:
        ann.ask(place, "!set marker on", "marker")
        assert ann.transcript(place).count("restored a backup") == 1
    assert ann.transcript(room).count("Road:") == 1
    assert ann.transcript(later).count("ann opens a table") == 1
