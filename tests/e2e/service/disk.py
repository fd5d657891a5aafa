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
