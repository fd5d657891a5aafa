"""Looks at a database from outside the program."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path


def query(database, sql, *values):
    with closing(sqlite3.connect(database, timeout=60)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def query_copy(database, sql):
    """Leaves the log of a killed program for the next one to recover."""
    with tempfile.TemporaryDirectory() as folder:
        for part in "", "-wal":
            with suppress(FileNotFoundError):
                shutil.copy(f"{database}{part}", Path(folder, f"copy{part}"))
        return query(Path(folder, "copy"), sql)


def moves(database):
    """The lines of every game's record."""
    return query_copy(database, "SELECT game, json FROM records ORDER BY game, line")


def files_holding(database, text):
    """The names of the database's files, and of the copies beside it, whose bytes hold `text`."""
    files = database.parent.glob(f"{database.name}*")
    return sorted(file.name for file in files if text.encode() in file.read_bytes())


def rows_of(database):
    """Every row of every table, by the names of the table and the column."""
    with closing(sqlite3.connect(database)) as connection:
        connection.row_factory = sqlite3.Row
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: [dict(row) for row in connection.execute(f"SELECT * FROM {name}")]
            for (name,) in names
        }
