"""`settlerd backup` and `restore` as they treat files. test_rewind.py has what becomes of games."""

import errno
import gzip
import lzma
import resource
import shutil
import signal
import sqlite3
from contextlib import closing

import pytest

from support import run

from .disk import moves, query, rows_of

START = "draft=auto order=joined"


@pytest.fixture
def backup(open_table, database, tmp_path):
    """Of a game that is still being played in the test's database, alone in its folder."""
    open_table().start_game(["ann", "bo"], START)
    path = tmp_path / "backups/backup.db"
    path.parent.mkdir()
    assert run("backup", path, env={"SETTLERD_DATABASE": database}).returncode == 0
    return path


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def assert_not_replaced(file, cause, *arguments, **options):
    before = file.read_bytes()
    result = run("backup", file, *arguments, **options)
    assert (result.returncode, result.stdout) == (1, "") and cause in result.stderr
    assert file.read_bytes() == before


def test_a_backup_is_one_private_file_and_replaces_an_earlier_one(backup, database):
    assert run("backup", "--db", database, backup).returncode == 0
    assert query(backup, "PRAGMA journal_mode") == [("delete",)]
    assert names_in(backup.parent) == [backup.name] and backup.stat().st_mode & 0o077 == 0
    assert moves(backup) == moves(database)


def test_nothing_but_a_backup_is_replaced(backup, database, open_table, tmp_path):
    foreign, text, other = (tmp_path / name for name in ("recipes.db", "notes.txt", "other.db"))
    query(foreign, "CREATE TABLE recipes (name)")
    text.write_text("Dear diary")
    second_bot = open_table(db=other)
    second_bot.say("ann", "!new")

    assert_not_replaced(foreign, "another program's", "--db", database)
    assert_not_replaced(text, "no backup", "--db", database)
    assert_not_replaced(other, "in use", "--db", database)
    for part in "", "-wal":
        assert_not_replaced(tmp_path / f"{database.name}{part}", "itself", "--db", database)
    second_bot.close()
    assert_not_replaced(other, "swapped", "--db", backup)
    assert_not_replaced(other, "the bot's own", "--db", database, env={"SETTLERD_DATABASE": other})


def test_a_backup_that_someone_is_reading_is_not_replaced(backup, database):
    with closing(sqlite3.connect(backup)) as reader:
        reader.executescript("BEGIN; SELECT * FROM games")
        assert "in use" in run("backup", "--db", database, backup).stderr


def test_a_stale_log_spoils_neither_a_backup_nor_a_restore(backup, database, open_table, tmp_path):
    other = open_table(db=tmp_path / "other.db")
    other.start_game(["cy", "di", "ed"], START)
    other.kill()
    shutil.copy(tmp_path / "other.db-wal", f"{backup}-wal")
    assert run("restore", "--db", tmp_path / "new.db", backup).returncode == 0
    assert moves(tmp_path / "new.db") == moves(database)
    assert run("backup", "--db", database, backup).returncode == 0
    assert names_in(backup.parent) == [backup.name] and moves(backup) == moves(database)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_partial_copy(backup, database, faults, number):
    before = backup.read_bytes()
    faults.order("signal", int(number))
    result = run(
        *("backup", "--db", database, backup),
        env=faults.env,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    assert result.returncode == -number
    assert names_in(backup.parent) == [backup.name] and backup.read_bytes() == before


def test_what_a_kill_leaves_is_cleared_by_the_next_backup(backup, database, faults):
    faults.order("kill", 5)
    assert run("backup", "--db", database, backup, env=faults.env).returncode == -signal.SIGKILL
    assert run("backup", "--db", database, backup).returncode == 0
    assert names_in(backup.parent) == [backup.name] and moves(backup) == moves(database)


def test_a_full_disk_keeps_the_earlier_backup(backup, database, faults):
    before = backup.read_bytes()
    faults.order("write", errno.ENOSPC)
    result = run("backup", "--db", database, backup, env=faults.env)
    assert result.returncode == 1 and "the disk is full" in result.stderr
    assert names_in(backup.parent) == [backup.name] and backup.read_bytes() == before


def test_a_restore_without_room_changes_nothing(backup, released_copy):
    before = released_copy.read_bytes()
    result = run(
        *("restore", "--db", released_copy, backup),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192)),
    )
    assert result.returncode == 1 and released_copy.read_bytes() == before
    assert names_in(released_copy.parent) == [released_copy.name]


def test_a_restore_only_reads_the_backup_and_makes_the_folder(released_copy, tmp_path):
    """So it works from read-only media, even for a released backup, which is in WAL mode."""
    before = released_copy.read_bytes(), released_copy.parent.stat().st_mtime_ns
    target = tmp_path / "new/machine/settlerd.db"
    assert run("restore", "--db", target, released_copy).returncode == 0
    assert (released_copy.read_bytes(), released_copy.parent.stat().st_mtime_ns) == before
    assert names_in(target.parent) == [target.name] and moves(target) == moves(released_copy)
    assert query(target, "PRAGMA user_version") == [(1,)]


def test_a_released_database_is_backed_up_as_it_is(released, released_copy):
    assert run("backup", "--db", released, released_copy).returncode == 0
    assert rows_of(released_copy) == rows_of(released)
    assert query(released, "PRAGMA user_version") == [(1,)]


def test_links_are_followed_and_kept(backup, tmp_path):
    link, real = tmp_path / "link.db", tmp_path / "backups/real.db"
    link.symlink_to("backups/real.db")
    for _ in "dangling", "there":
        assert run("restore", "--db", link, backup).returncode == 0
        assert link.is_symlink() and moves(real) == moves(backup)
    assert run("backup", "--db", backup, link).returncode == 0 and link.is_symlink()


def test_a_gzipped_backup_is_restored_and_other_files_are_named(backup, tmp_path):
    sound, file, target = backup.read_bytes(), tmp_path / "file", tmp_path / "new.db"
    for content, cause in [
        (gzip.compress(sound)[:-100], "cut short"),
        (lzma.compress(sound), "compressed with xz"),
        (b"junk" * 1000, "no backup"),
        (b"", "empty"),
        (sound[:10_000], "damaged"),
    ]:
        file.write_bytes(content)
        result = run("restore", "--db", target, file)
        assert result.returncode == 1 and cause in result.stderr
        assert not list(tmp_path.glob("new.db*"))
    file.write_bytes(gzip.compress(sound))
    assert run("restore", "--db", target, file).returncode == 0
    assert moves(target) == moves(backup)


def test_what_a_restore_replaces_is_kept_with_its_log(open_table, database, released_copy):
    console = open_table()
    console.start_game(["ann", "bo"], START)
    refused = run("restore", "--db", database, released_copy)
    assert refused.returncode == 1 and "another settlerd is using it" in refused.stderr
    console.kill()
    played = moves(database)
    assert run("restore", "--db", database, released_copy).returncode == 0
    assert moves(database) == moves(released_copy)
    assert run("restore", "--db", database, f"{database}.before-restore").returncode == 0
    assert moves(database) == played


def test_a_missing_database_is_not_backed_up(database, tmp_path):
    missing = run("backup", "--db", database, tmp_path / "backup.db")
    assert missing.returncode == 1 and "No such file" in missing.stderr
    assert not names_in(tmp_path)
